"""What keeps a page quick to open, and the window answering."""

import gc
import sys
import weakref
from threading import Event

import pytest
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.preferences import Preferences
from risa_desktop.ui.kit.curtain import paint_once
from risa_desktop.ui.kit.page import PageStack
from risa_desktop.ui.kit.worker import Worker
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, holder, row, scrolling
from risa_desktop.ui.parts.style import apply_style
from risa_desktop.ui.shell.garbage import Collector
from risa_desktop.ui.shell.warm_up import OFFICE_PAGES, STATION_PAGES


def test_a_stack_wraps_no_text_of_a_hidden_page(qtbot):
    wrapped = []

    class Counting(Label):
        def heightForWidth(self, width):
            wrapped.append(width)
            return super().heightForWidth(width)

    stack = PageStack()
    for kind in (Counting, Label, Label):
        stack.addWidget(holder(column(kind("A long text", wrap=True))))
    stack.setCurrentIndex(1)
    window = holder(column(stack))
    qtbot.addWidget(window)
    window.show()
    qtbot.wait(1)
    wrapped.clear()
    stack.setCurrentIndex(2)
    window.resize(470, 300)
    qtbot.wait(1)
    assert wrapped == []


def test_a_job_lets_the_banks_answer_be_painted_first(qtbot, monkeypatch):
    monkeypatch.setattr("risa_desktop.ui.kit.worker.DATA_WAIT_MS", 20_000)
    done = []

    class Painted(QWidget):
        def paintEvent(self, event):
            done.append("paint")

    worker, widget = Worker(), Painted()
    qtbot.addWidget(widget)
    with qtbot.waitExposed(widget):
        widget.show()
    qtbot.waitUntil(lambda: bool(done))
    done.clear()
    worker.start_job(widget, lambda job: done.append("job"), done.append, done.append)
    worker.submit("bank", widget, lambda: None, lambda _: widget.update(), done.append)
    qtbot.waitUntil(lambda: not worker.busy())
    worker.close()
    assert done == ["paint", "job", None]


def test_a_job_does_not_wait_for_a_silent_bank(qtbot):
    worker, answer, done = Worker(), Event(), []
    worker.submit("bank", worker, answer.wait, None, done.append)
    worker.start_job(worker, lambda job: 47, done.append, done.append)
    try:
        qtbot.waitUntil(lambda: done == [47])
    finally:
        answer.set()
        worker.close()


class Answer(QWidget):
    def __init__(self):
        super().__init__()
        self.text, self.painted = "", []

    def show_text(self, text):
        self.text = text
        self.update()

    def paintEvent(self, event):
        self.painted.append(self.text)


@pytest.mark.parametrize(("wait_ms", "painted"), [(20_000, ["47"]), (1, ["empty", "47"])])
def test_a_page_is_painted_once_unless_the_bank_is_late(qtbot, monkeypatch, wait_ms, painted):
    monkeypatch.setattr("risa_desktop.ui.kit.curtain.DATA_WAIT_MS", wait_ms)
    worker, page, answer = Worker(), Answer(), Event()
    qtbot.addWidget(page)
    page.show()
    qtbot.waitUntil(lambda: page.painted == [""])
    page.painted.clear()
    paint_once(page, worker)
    page.show_text("empty")
    worker.submit("bank", page, lambda: answer.wait() and "47", page.show_text, print)
    try:
        qtbot.wait(10)
        qtbot.waitUntil(lambda: page.painted == painted[:-1])
    finally:
        answer.set()
    qtbot.waitUntil(lambda: page.painted == painted)
    page.show_text("later")
    qtbot.waitUntil(lambda: page.painted[-1] == "later")
    worker.close()


def test_a_page_does_not_wait_for_the_disk_to_note_it(driver, monkeypatch):
    written, write = Event(), Preferences.set
    monkeypatch.setattr(Preferences, "set", lambda *given: written.wait() and write(*given))
    try:
        driver.press("F10", wait=False)
        driver.wait_until(lambda: driver.window.console.current == "standings")
        driver.wait_until(lambda: not driver.services.worker.busy("table", "bank"))
        assert driver.services.worker.busy()
    finally:
        written.set()
    driver.settle()
    assert driver.services.station.preferences.get("page", "") == "standings"


def test_the_pages_that_are_loaded_ahead_exist(driver):
    driver.press("F11", "F12")
    driver.finish_jobs()
    pages = *OFFICE_PAGES, *STATION_PAGES
    assert all(f"risa_desktop.ui.pages.{page}" in sys.modules for page in pages)


def test_what_was_imported_is_not_searched_again_and_garbage_still_goes(monkeypatch):
    class Circle:
        def __init__(self):
            self.me = self

    automatic = gc.isenabled()
    gc.disable()
    try:
        collector = Collector()
        imported, garbage = Circle(), weakref.ref(Circle())
        monkeypatch.setitem(sys.modules, "just_imported", imported)
        collector.collect()
        assert garbage() is None
        assert not any(each is imported for each in gc.get_objects())
        later = [weakref.ref(Circle()) for _ in range(gc.get_threshold()[0])]
        collector.collect()
        assert not any(each() for each in later)
    finally:
        gc.unfreeze()
        if automatic:
            gc.enable()


def test_a_label_keeps_its_latest_colour_through_new_parents(qapp, qtbot):
    apply_style(qapp)
    label = Label("█" * 9, "huge", theme.BAD)
    area = scrolling(column(label))
    area.grab()
    label.set_colour(theme.GOOD)
    window = holder(row(area))
    qtbot.addWidget(window)
    window.setEnabled(False)
    window.show()
    picture = label.grab().toImage()
    assert picture.pixelColor(20, picture.height() // 2) == theme.GOOD
