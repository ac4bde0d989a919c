from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QLabel

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.settings import Step
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import PlanHall
from risa_desktop.office.times import time_until
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.station.screens import awaited, ranking
from tests.evenings import move_to, register, seat_new_guest, spin
from tests.finale import go_to
from tests.ui.pages.show.host import Host

MARKUP = "<h1>Q</h1>"


@pytest.fixture
def panel(station, driver):
    register(station, "Petr", 200, MARKUP)
    register(station, "Odo", 100)
    return Host(driver).page


def names(shown):
    return [leader.name for leader in shown.board.leaders]


def test_a_big_win_is_announced_and_takes_the_lead(station, driver, panel):
    shown = panel.shown
    assert shown.isFullScreen() and names(shown) == [MARKUP, "Odo"]
    assert [label for label in shown.findChildren(QLabel) if label.isVisible()] == []
    spin(station, 17, (seat_new_guest(station, "roulette", "Jana"), 10, "17"))
    shown.feed.load()
    driver.wait_until(lambda: shown.fanfare)
    assert (shown.fanfare.name, shown.fanfare.credits) == ("Jana", 350)
    assert names(shown) == ["Jana", MARKUP, "Odo"]
    assert not shown.grab().isNull()


def test_it_freezes_by_itself_for_the_last_minutes(station, driver, panel):
    station.ask(PlanHall(5 * 60_000, 10, 100))
    driver.wait_until(lambda: panel.shown.feed.load() or panel.shown.board.frozen)
    assert station.ask(GetHallBoard()).frozen


@pytest.mark.parametrize(
    ("text", "minutes"), [("23:30", 90), ("24", 120), ("0.15", 135), ("ěš+é", 70), ("21:00", -60)]
)
def test_times_of_day(text, minutes):
    assert time_until(text, datetime(2026, 3, 7, 22)) == timedelta(minutes=minutes)


@pytest.mark.parametrize("text", ["25", "12:60", "soon", "-1"])
def test_what_is_no_time_of_day(text):
    with pytest.raises(Refused):
        time_until(text, datetime(2026, 3, 7, 22))


def test_a_reopened_leaderboard_never_shows_the_old_ranking(station, driver, panel):
    shown, seen = panel.shown, []
    shown.close()
    spin(station, 17, (seat_new_guest(station, "roulette", "Jana"), 10, "17"))
    shown.state_changed.connect(lambda: shown.board and seen.append(names(shown)[0]))
    panel.opener.open()
    driver.wait_until(lambda: "Jana" in seen)
    assert set(seen) == {"Jana"} and shown.fanfare is None


def test_two_odos_differ_at_the_table_on_the_board_and_on_the_podium(station, driver, panel):
    first = seat_new_guest(station, "roulette", "Jan Král", 300)
    station.sit("roulette", badge=register(station, "Jan Kos", 250).badge)
    station.sit("roulette", badge=register(station, "Eva Malá", 400, "Odo").badge)
    spin(station, 1, (first, 1, "red"))
    seated = [seat.who.title for seat in station.table.view("roulette").seats]
    assert seated == ["Jan Kr.", "Jan Kos", "Odo (Eva)"]
    shown = panel.shown
    shown.feed.load()
    driver.wait_until(lambda: len(shown.board.leaders) == 5)
    assert names(shown) == ["Odo (Eva)", "Jan Kr.", "Jan Kos", MARKUP, "Odo"]
    move_to(station, "closed")
    podium = go_to(station, Step("podium", "place", 1))
    assert [it.name for it in podium.winners] == ["Odo (Eva)", "Jan Kr.", "Jan Kos"]


def test_those_who_have_not_handed_in_are_called_out(station, driver, panel, monkeypatch):
    drawn = []
    monkeypatch.setattr(awaited, "draw_fitted", lambda _, area, name, *rest: drawn.append(name))
    jana, eva, petr = (register(station, name) for name in ("Jana Malá", "Eva", "Petr Rys"))
    for guest in (jana, eva, petr):
        station.ask(DrawChips(guest.id, 20))
    station.ask(EditGuest(eva.id, "Eva", "", unlisted=True))
    move_to(station, "cash_in")
    station.ask(HandInChips(petr.id, 5))
    panel.shown.feed.load()
    driver.wait_until(lambda: panel.shown.board.awaited)
    panel.shown.grab()
    assert set(drawn) == {"Jana M."}


@pytest.mark.parametrize("ends", [(1000, 734, 504, 401, 400), (1000,) * 5, (1000, 9, 0, 0, 0)])
def test_the_races_numbers_stand_one_under_another(ends):
    heights = ranking.tag_heights(ends, 100)
    assert heights[0] == ends[0] and heights[-1] >= 0
    assert all(upper - lower >= 100 for upper, lower in pairwise(heights))
