"""The Show page and the projector, as the host drives them."""

import subprocess
import sys
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from risa_desktop.floor.bank.announcements import Announce
from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.settings import BOARD, Step
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from risa_desktop.office.requests.prizes import AddPrizes, Prizes
from risa_desktop.office.requests.show import IncludePart
from risa_desktop.ui.pages.show.page import ShowPage
from risa_desktop.ui.pages.station.screens.finale import ceremony, scene
from risa_desktop.ui.parts import paint
from tests.evenings import card_of, change_rules, move_to, register, spin
from tests.finale import enlist, go_to
from tests.programs import ROOT
from tests.ui.pages.show.host import Host


@pytest.fixture
def host(driver):
    return Host(driver)


@pytest.fixture
def drawn(monkeypatch):
    """`drawn(window)` paints it, and gives each line of text with its size."""
    lines = []

    class Painter(paint.QPainter):
        def drawText(self, at, text):
            lines.append((text, self.font().pixelSize()))

    def look(window):
        lines.clear()
        picture = window.grab()
        with Painter(picture) as painter:
            window.paint(painter)
        return dict(lines)

    return look


def test_one_key_leads_from_the_last_round_to_the_thanks(station, open_window):
    crews = {"Jana Malá": "Defiant", "Petr Rys": "Voyager", "Eva Nová": "Defiant", "Odo": ""}
    guests = [enlist(station, name, 47, crew) for name, crew in crews.items()]
    seats = [station.sit("roulette", badge=it.badge) for it in guests]
    spin(station, 17, (seats[0], 5, "17"), (seats[1], 5, "17"), (seats[2], 5, "black"))
    for name, way, count in (("Cup", "place", 1), ("Mug", "raffle", 2), ("Pin", "honour", 1)):
        station.ask(AddPrizes(name, 0, count, goes_to=way, honour="gain"))
    station.ask(AddPrizes("Poster", 5))
    move_to(station, "last_round")
    spin(station, 0, (seats[3], 5, "red"))
    for seat in seats:
        station.table.leave(seat)
    station.sync()
    station.close()
    command = [sys.executable, "-m", "tests.ui.pages.show.until_killed", station.folder.path]
    killed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert killed.returncode == 9, killed.stderr

    with open_station(station.folder.path) as again:
        driver = open_window(again)
        assert isinstance(driver.open("office").current, ShowPage)
        host = Host(driver)
        assert host.shown.step == Step("raffle", "prize", 2)
        assert host.scene.prize.winner == killed.stdout.strip()
        first = host.scene.winners[0].name
        host.press("F4")
        second = host.scene.winners[0].name
        assert second != first and f"Absent: {first[:3]}" in host.driver.text()
        host.press_until(Step("podium", "place", 1), "PgDown")
        assert "Jana Malá\nPetr Rys" in host.driver.text() and host.shown.board.frozen
        seen = host.press_until(Step("thanks"), "PgDown")
        assert [it.kind for it in seen] == ["prize", "lot", "lot", "opening"]  # it warns once
        assert not host.shown.board.frozen
        cup, mug, other_mug, pin, _ = (line.holder for line in again.ask(Prizes()))
        assert {cup, pin} <= {"Jana Malá", "Petr Rys"}
        assert len({first[:3], mug[:3], other_mug[:3]}) == 3 and mug[:3] == second[:3]
        host.driver.close()


def test_a_second_press_never_passes_over_a_draw(station, host):
    for name in ("Jana", "Petr", "Eva"):
        register(station, name)
    station.ask(AddPrizes("Mug", 0, 2, goes_to="raffle"))
    move_to(station, "closed")
    host.press_until(Step("raffle", "offer", 1))
    host.driver.press("Enter", "Space", wait=False)
    host.driver.wait_until(lambda: host.shown.ceremony.in_suspense)
    host.driver.press("PgDown")
    assert not host.shown.ceremony.in_suspense
    assert [bool(line.holder) for line in station.ask(Prizes())] == [True, False]


def test_a_clicker_that_bounces_or_is_held_goes_one_step(station, host):
    for name, credits in (("Jana", 90), ("Petr", 80), ("Eva", 70)):
        register(station, name, credits)
    move_to(station, "closed")
    host.settle()
    host.driver.press("PgDown")
    host.settle()
    host.driver.press("PgDown", wait=False)
    host.settle()
    assert host.shown.step == Step("podium")
    host.press("PgUp")
    host.driver.hold("PgDown")
    host.settle()
    host.driver.repeat("PgDown", 3)
    host.settle()
    assert host.shown.step == Step("podium")


def test_a_press_cuts_the_suspense_short_while_the_projector_is_ahead_of_the_page(station, host):
    for name in ("Jana", "Petr", "Eva"):
        register(station, name)
    station.ask(AddPrizes("Mug", 0, 1, goes_to="raffle"))
    move_to(station, "closed")
    host.press_until(Step("raffle", "offer", 1))
    before = host.page.view
    host.driver.press("Space")
    host.driver.wait_until(lambda: host.shown.ceremony.in_suspense and host.page.view != before)
    host.driver.settle()
    host.page.view = before
    host.driver.press("PgDown")
    assert not host.shown.ceremony.in_suspense


def test_the_projector_takes_a_clicker_but_shows_no_podium_before_closing(station, host):
    register(station, "Jana")
    QTest.keyClick(host.shown, Qt.Key.Key_PageDown)
    host.settle()
    assert host.shown.step == BOARD
    move_to(station, "closed")
    for key, step in ((Qt.Key.Key_PageDown, Step("podium")), (Qt.Key.Key_PageUp, BOARD)):
        QTest.keyClick(host.shown, key)
        host.driver.wait_until(lambda step=step: host.shown.step == step)


def test_four_tied_winners_are_all_named_under_the_title_and_an_announcement(station, host, drawn):
    names = ["Jana", "Petr", "Eva", "Admirálka Bohuslava Nepomucká z Horní Dolní"]
    for number, name in enumerate(names):
        register(station, f"Guest {number}", 100, name)
    move_to(station, "closed")
    station.ask(Announce("The cloakroom closes"))
    host.press_until(Step("podium", "place", 1))
    host.driver.wait_until(lambda: host.shown.announcement)
    lines = " ".join(drawn(host.shown))
    assert all(it in lines for it in (*names, "The winners of the evening", "The cloakroom closes"))


def test_no_name_is_larger_than_the_winners(station, host, drawn):
    for name, credits in (("Jana", 90), ("Admirálka Bohuslava Nepomucká", 90), ("Q", 50)):
        register(station, "Guest", credits, name)
    move_to(station, "closed")
    host.press_until(Step("podium", "place", 1))
    sizes = drawn(host.shown)
    assert sizes["Jana"] >= sizes["Q"]


def test_an_auction_follows_the_podium_and_esc_keeps_its_bid(station, host, drawn):
    odo, driver = register(station, "Odo", 100), host.driver
    station.ask(AddPrizes("Tribble", 20))
    move_to(station, "closed")
    host.press_until(Step("auction", "lot", 1))
    driver.press("F8")
    driver.type("Odo")
    driver.wait_until(lambda: driver.sheet.finder.guest)
    driver.press("Enter", "Esc")
    host.settle()
    assert {"Tribble", "Highest bid", "20 credits", "Odo"} <= drawn(host.shown).keys()
    host.press("Space")
    assert "is not sold yet" in driver.text() and host.shown.step.part == "auction"
    driver.press("F8")
    assert "Highest bid: 20, Odo" in driver.text()
    driver.press("Ctrl+Enter")
    host.settle()
    assert "Sold" in drawn(host.shown) and card_of(station, odo).wallet == 80
    host.press("Ctrl+Z", "Enter")
    assert card_of(station, odo).wallet == 100


def test_nothing_is_drawn_unseen_without_a_warning(station, host):
    for name in ("Jana", "Petr"):
        register(station, name)
    station.ask(AddPrizes("Mug", 0, goes_to="raffle"))
    move_to(station, "closed")
    host.press_until(Step("raffle", "offer", 1))
    assert host.driver.button("Draw").key == "Space"
    host.shown.close()
    host.driver.press("Space")
    assert "not showing the projector" in host.driver.text()
    assert not station.ask(Prizes())[0].holder
    host.driver.press("Space")
    assert station.ask(Prizes())[0].holder


def test_a_press_just_after_a_reveal_does_not_hide_it(station, host, monkeypatch):
    monkeypatch.setattr(scene, "_PAUSE_MS", 1)
    monkeypatch.setattr(ceremony, "_FRESH_MS", ceremony.CHEER_MS)
    register(station, "Jana")
    move_to(station, "closed")
    host.press_until(Step("podium"))
    host.driver.press("Space")
    host.driver.wait_until(lambda: host.scene.winners and not host.shown.ceremony.in_suspense)
    host.press("Space")
    assert host.shown.step == Step("podium", "place", 1)


def test_a_part_is_ticked_off_and_a_step_is_jumped_to(station, host):
    enlist(station, "Jana", 50, "Defiant")
    move_to(station, "closed")
    host.settle()
    host.driver.click(host.page.order.ticks["crews"])
    host.press("Space")
    assert host.shown.step == Step("podium")
    host.press("Down", "Down", "F7")
    assert host.shown.step == Step("thanks")


def test_the_closing_time_is_typed_and_counted_down(host):
    driver = host.driver
    driver.press("F6")
    driver.type("25:00")
    driver.press("Enter")
    assert "Write the time like 23:30." in driver.text()
    driver.sheet.closing.clear()
    driver.type(f"{datetime.now() + timedelta(hours=2, minutes=30):%H:%M}")
    driver.press("Enter")
    driver.wait_until(lambda: host.shown.clock_text().startswith("Closing in 2 h"))


def test_crews_and_honours_take_turns_beside_the_ranking_until_it_freezes(station, host, drawn):
    def beside_the_ranking():
        host.settle()
        texts = set()
        for _ in range(3):
            host.shown._opened -= 20
            host.shown._tick()
            texts |= drawn(host.shown).keys()
        return texts

    jana = enlist(station, "Jana", 47, "Defiant")
    spin(station, 1, (station.sit("roulette", badge=jana.badge), 5, "red"))
    station.ask(IncludePart("honours", included=True))
    contests = {"1. Defiant", "The greatest win", "+5"}
    assert {"The race", *contests} <= beside_the_ranking()
    station.ask(FreezeHall(True))
    assert not contests & beside_the_ranking()


def test_on_an_evening_with_chips_the_board_turns_through_what_it_knows(station, host, drawn):
    change_rules(station, "[packs]\nas_chips = true")
    jana, shy = register(station, "Jana"), register(station, "Zora")
    station.ask(EditGuest(jana.id, "Jana", "", False, "Defiant"))
    station.ask(EditGuest(shy.id, "Zora", "", unlisted=True))
    station.ask(PlanHall(3_600_000, 0, 100))
    station.ask(Announce("Cake at ten"))
    shown, turns, games = host.shown, {}, []
    host.driver.wait_until(lambda: shown.announcement)
    host.settle()
    for _ in range(10):
        turns[shown.rotation.turn] = " ".join(drawn(shown))
        if lesson := shown.rotation.lesson:
            assert lesson.isVisible()
            games.append(lesson.game)
        shown.rotation.end_turn()
        shown._tick()
    assert turns.keys() == {"announcement", "arrivals", "countdown", "crews", "lesson"}
    assert "Jana" in turns["arrivals"] and "Zora" not in turns["arrivals"]
    assert "Defiant" in turns["crews"] and games == ["roulette", "blackjack"]
    assert all("Cake at ten" in text for text in turns.values())
    while not shown.rotation.lesson:
        shown.rotation.end_turn()
        shown._tick()
    move_to(station, "closed")
    go_to(station, Step("podium"))
    host.settle()
    assert shown.rotation.lesson is None
