"""The lesson on F1, on an idle laptop and on an idle display."""

import pytest

from risa_desktop.rules.lessons import LESSONS
from risa_desktop.ui.table import idle, lesson_view
from risa_desktop.ui.table.lesson_view import LessonView
from tests.evenings import change_rules


@pytest.mark.parametrize("game", LESSONS)
def test_f1_acts_it_out_on_the_games_own_felt_and_plays_nothing(station, driver, game):
    tab, version = driver.open(game), station.table.version
    driver.press("F1")
    view = driver.sheet.findChild(LessonView)
    assert type(view.felt) is type(tab.felt) and view.isVisible()
    for picture in view.lesson.pictures:
        assert view.accessibleDescription() == picture.line
        view.grab()
        driver.press("Right")
    driver.press("Left")
    assert view.felt.round.status == "paid" or view.picture.beats[1:]
    driver.press("Esc")
    assert driver.sheet is None and station.table.version == version


def test_an_idle_table_runs_it_under_the_rules_in_force(station, driver, monkeypatch):
    monkeypatch.setattr(idle, "IDLE_MS", 1)
    monkeypatch.setattr(lesson_view, "PICTURE_MS", 30)
    tab, ends = driver.open("rings"), []
    driver.wait_until(lambda: tab.idle.lesson and tab.idle.lesson.isVisible())
    tab.idle.lesson.ended.connect(lambda: ends.append(True))
    driver.wait_until(lambda: ends)
    change_rules(station, "[rings]\nthrows = 5")
    driver.wait_until(lambda: "5 real rings" in tab.idle.lesson.lesson.pictures[0].line)
    assert tab.idle.lesson.isVisible()


def test_an_empty_display_shows_it_at_once(driver):
    driver.open("dice")
    display = driver.wiring.screens.table_display
    display.show()
    driver.wait_until(lambda: display.idle and display.idle.lesson)
    assert display.idle.lesson.isVisible() and display.idle.lesson.game == "dice"
