import gc
import logging
import os
import sqlite3
import sys
import weakref
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.ui.shell.crashes import LOG_BYTES, OLD_LOGS, CrashLog
from risa_desktop.ui.shell.instance import OnlyWindow
from risa_desktop.ui.shell.problem import ProblemWindow
from risa_desktop.ui.shell.program import Program
from risa_desktop.ui.shell.window import Window
from tests.evenings import register
from tests.programs import risa


@pytest.fixture
def start(qapp, tmp_path):
    def started():
        program = stack.enter_context(Program(qapp, tmp_path, None, "en"))
        program.start()
        return program

    with ExitStack() as stack:
        yield started
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def said(program):
    return " ".join(each.text() for each in program.window.findChildren(QLabel) if each.isVisible())


def test_the_first_start_opens_at_the_cashier(start):
    assert start().window.console.current == "cashier"


def test_the_demo_shows_a_window_while_its_evening_is_played(qapp, tmp_path, qtbot):
    with Program(qapp, tmp_path, None, "en") as program:
        program.start_demo()
        assert said(program) == "Playing a sample evening…"
        qtbot.waitUntil(lambda: isinstance(program.window, Window), timeout=60_000)
        assert program.window.console.current == "roulette"
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_damaged_evening_is_explained_and_can_be_set_aside(start, tmp_path, qtbot):
    rubbish = b"not a database" * 1000
    Folder(tmp_path).bank_file.write_bytes(rubbish)
    program = start()
    assert "bank.sqlite is damaged" in said(program)
    buttons = {button.text(): button for button in program.window.findChildren(QAbstractButton)}
    qtbot.mouseClick(buttons["Set aside and start clean"], Qt.MouseButton.LeftButton)
    assert isinstance(program.window, Window)
    assert Folder(tmp_path).earlier_evenings()[0].bank_file.read_bytes() == rubbish


def test_an_evening_from_a_newer_version_is_explained(start, tmp_path):
    open_station(tmp_path).close()
    with closing(sqlite3.connect(Folder(tmp_path).bank_file)) as database, database:
        database.execute("update alembic_version set version_num = '9999'")
    program = start()
    assert isinstance(program.window, ProblemWindow) and "newer version" in said(program)


def test_the_window_reopens_on_another_evening(start, tmp_path, qtbot):
    program = start()
    first = program.window
    register(first.services.station, "Jana")
    first.services.reopen.emit(Folder(tmp_path).set_aside)
    qtbot.waitUntil(lambda: program.window is not first, timeout=20_000)
    assert program.window.services.station.ask(FindGuests()) == []


@pytest.mark.parametrize("refused_list", [False, True])
def test_an_evening_that_was_left_is_freed(start, qapp, qtbot, tmp_path, refused_list):
    program = start()
    if refused_list:
        (tmp_path / "guests.csv").touch()
        program.window.console.open_page("office/guest_list")
        program.window.console.page.current.open_file(tmp_path / "guests.csv")
        qtbot.waitUntil(lambda: "▲" in said(program))
    left = weakref.ref(program.window.services.station)
    program.window.services.reopen.emit(None)
    qtbot.waitUntil(lambda: program.window.services.station is not left(), timeout=20_000)

    def freed():
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return left() is None

    qtbot.waitUntil(freed)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_the_window_goes_on(start, tmp_path, qtbot):
    program, results = start(), []
    program.window.console.on_table(lambda: 1 / 0, refused=results.append)
    program.window.console.on_table(lambda: 47, results.append)
    qtbot.waitUntil(lambda: "All that was booked is safe" in said(program) and len(results) == 2)
    assert (results[0].code, results[1]) == ("unexpected", 47)
    assert "ZeroDivisionError" in (tmp_path / "logs" / "risa.log").read_text()


def test_the_log_rotates(qapp, tmp_path):
    with CrashLog(tmp_path):
        for _ in range(OLD_LOGS + 3):
            logging.getLogger("risa").error("x" * (LOG_BYTES - 100))
    assert len(list((tmp_path / "logs").glob("risa.log*"))) == OLD_LOGS + 1


def test_a_second_start_raises_the_first_window(tmp_path, qtbot):
    first = OnlyWindow(tmp_path)
    assert first.acquire()
    first.listen()
    with qtbot.waitSignal(first.knocked):
        assert risa("--data", tmp_path, timeout=60).returncode == 0
    assert not Folder(tmp_path).has_evening
    first.release()
    again = OnlyWindow(tmp_path)
    assert again.acquire()
    again.release()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen")
@pytest.mark.parametrize("screen", [{}, {"QT_QPA_PLATFORM": "absent"}])
def test_with_no_screen_one_line_says_so(tmp_path, screen):
    kept = os.environ.keys() - {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    ended = risa("--data", tmp_path, env={name: os.environ[name] for name in kept} | screen)
    assert ended.returncode == 1
    assert ended.stderr.startswith("risa: ") and ended.stderr.count("\n") == 1
