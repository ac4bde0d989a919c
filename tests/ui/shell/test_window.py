import threading
import time

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.parts import theme
from risa_desktop.words import language, set_language
from tests.evenings import change_rules, register
from tests.fair import open_fair


def test_f1_shows_the_rules_with_the_numbers_in_force(driver, station):
    change_rules(station, "[roulette]\nmax_stake = 777")
    driver.press("Ctrl+1", "F1")
    assert "777" in driver.text() and "Spin the wheel" in driver.text()
    driver.press("Space", "F1")
    assert driver.sheet is None and driver.page.table.previous is None


def test_the_language_is_switched_in_mid_round_and_remembered(driver, station):
    driver.open("roulette")
    driver.scan(register(station, "Jana").badge)
    driver.press("5", "R", "F5", *["Tab"] * 7, "Esc")
    driver.click("Čeština")
    assert language() == station.preferences.get("language", "") == "cs"
    assert driver.button("Usadit") and len(driver.page.round.books) == 1
    driver.press("Space")
    assert driver.page.felt.round.status == "paid"


def test_a_page_keeps_its_language_until_it_is_replaced(driver):
    old = driver.window.console
    driver.window.switch_language()
    assert language() == "en"
    driver.settle()
    assert language() == "cs" and driver.window.console is not old


@pytest.mark.parametrize("spoken", ["cs", "en"])
def test_every_game_fits_a_small_window_and_is_named_for_screen_readers(
    station, open_window, spoken
):
    set_language(spoken)
    open_fair(station)
    driver = open_window(station)
    for game in GAMES:
        station.sit(game, badge=register(station, f"Guest {game}").badge)
        tab = driver.open(game)
        assert tab.felt.width() * tab.felt.height() >= 1280 * 720 * 2 / 3
        assert tab.bar.sentence.text() and tab.help().sections
        for control in (*tab.findChildren(QAbstractButton), *tab.findChildren(QLineEdit)):
            if control.isVisible():
                corner = control.mapTo(driver.window, control.rect().bottomRight())
                assert driver.window.rect().contains(corner), game
                assert control.accessibleName() and control.height() >= theme.TOUCH, game


def test_the_scale_follows_the_window(driver):
    driver.open("roulette")
    driver.window.resize(1920, 1080)
    driver.wait_until(lambda: theme.scale() == 1.5)
    driver.settle()
    assert driver.page.game == "roulette" and driver.page.bar.main.height() >= 66
    assert [theme.scale_for(*size) for size in ((1280, 649), (1920, 1009), (3840, 2160))] == [
        1,
        1.5,
        3,
    ]


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_an_idle_table_does_not_repaint(driver, station):
    driver.open("rings")
    driver.scan(register(station, "Jana").badge)
    station.sync()
    driver.settle()
    paints = Paints()
    for widget in driver.window.findChildren(QWidget):
        widget.installEventFilter(paints)
    for _ in range(3):
        station.sync()
        driver.services.announce("table")
        time.sleep(0.02)
        driver.settle()
    assert paints.count == 0
    driver.press("7")
    assert paints.count > 0


def test_a_job_reports_progress_and_stops_when_cancelled(driver):
    heard, ended = [], threading.Event()

    def work(job):
        try:
            while True:
                job.report(1, 4)
                time.sleep(0.001)
        finally:
            ended.set()

    started = threading.Event()
    job = driver.page.start_job(lambda job: started.wait() and work(job), heard.append)
    job.progressed.connect(heard.append)
    started.set()
    driver.wait_until(lambda: 0.25 in heard)
    job.cancel()
    driver.wait_until(lambda: ended.is_set() and not driver.services.worker.busy())
    assert heard[-1] == 0.25


def test_a_job_leaves_nothing_behind_however_it_ends(driver):
    worker, gone, go = driver.services.worker, QObject(), threading.Event()
    driver.wait_until(lambda: not worker.busy())
    before, heard = len(worker.children()), []
    worker.start_job(driver.page, lambda job: 47, heard.append, heard.append)
    worker.start_job(driver.page, lambda job: go.wait() and job.report(1), None, None).cancel()
    worker.start_job(gone, lambda job: go.wait(), heard.append, heard.append)
    gone.deleteLater()
    driver.settle()
    go.set()
    driver.wait_until(lambda: not worker.busy())
    assert (len(worker.children()), heard) == (before, [47])


def test_text_reads_against_its_ground():
    bright = (theme.TEXT, theme.DIM, theme.AMBER, theme.PEACH, theme.LILAC, theme.BLUE, theme.BAD)
    pairs = [(ink, ground) for ink in bright for ground in (theme.INK, theme.RAISED)]
    pairs += [(theme.ink_on(colour), colour) for colour in theme.PLACE_COLOURS]
    pairs += [(theme.IVORY, theme.GREEN.lighter(118)), (theme.IVORY, theme.RED)]
    assert min(theme.contrast(*pair) for pair in pairs) >= 4.5
    assert len({colour.name() for colour in theme.PLACE_COLOURS}) == 20


def test_an_error_in_a_games_key_is_reported_and_the_next_key_works(driver, qtbot, monkeypatch):
    tab = driver.open("roulette")
    with qtbot.capture_exceptions() as errors, monkeypatch.context() as patch:
        patch.setattr(tab, "key_pressed", lambda name: 1 / 0)
        driver.press("R")
    assert [kind for kind, _, _ in errors] == [ZeroDivisionError]
    driver.press("Space")
    assert len(tab.table.outcomes) == 1
