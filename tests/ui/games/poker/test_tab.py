"""Both poker games through the real window."""

import shutil
from random import Random

import pytest
from PySide6.QtTest import QTest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.game import HOUSE
from risa_desktop.rules.poker.ranking import CATEGORIES, best_hand
from risa_desktop.rules.poker.wording import EXAMPLES, hand_name
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.chart import ChartSheet
from tests.evenings import seat_new_guest, seeded
from tests.ui.driver import LEFT, PLAIN, credits


def sit(driver, game, mode, **guests):
    driver.station.table.set_mode(game, mode)
    ids = [seat_new_guest(driver.station, game, name, held) for name, held in guests.items()]
    return driver.open(game), ids


def faces(tab):
    return {player.id for player in tab.felt.view.players if any(player.cards)}


def enter(driver, cards):
    driver.press(*cards.replace(" ", "").upper())


def test_holdem_on_screen_to_a_showdown(driver):
    tab, (jana, petr) = sit(driver, "holdem", "screen", Jana=47, Petr=47)
    driver.press("Space")
    assert credits(tab) == [45, 45]
    assert (tab.view.turn, faces(tab)) == (jana, set())
    driver.press("1", "2", "Enter")
    assert "Call or fold." in driver.text()
    driver.press("R")
    assert "one bet a round" in driver.text()
    driver.press("F", "Space", "B", "9", "Enter")
    assert [pot.amount for pot in tab.view.pots] == [14 + 2 + 14 + 9]
    driver.press(*["Space"] * 6)
    shown = tab.felt.view
    assert faces(tab) == {jana, HOUSE}
    assert credits(tab) == [33 + shown.player(jana).won, 45]
    assert hand_name(shown.player(jana).best) in driver.text()
    steps = driver.station.table.past_rounds("holdem")[0].steps()
    assert not any(any(step.view.player(petr).cards) for step in steps if step.view.players)
    driver.press("Space")
    assert tab.view.turn == petr


def test_cards_show_only_while_their_owner_looks(driver):
    tab, (jana, petr) = sit(driver, "holdem", "screen", Jana=47, Petr=47)
    driver.press("Space")
    covered = tab.felt.grab().toImage()
    driver.hold("L")
    assert faces(tab) == {jana}
    assert tab.felt.grab().toImage() != covered
    driver.let_go("L")
    assert tab.felt.grab().toImage() == covered

    chair = layout.chairs_of(tab.view.terms, 2)[1]
    point = tab.felt.mapTo(driver.window, tab.felt.widget_point(chair.cards))
    QTest.mousePress(driver.window.windowHandle(), LEFT, PLAIN, point)
    driver.settle()
    assert faces(tab) == {petr}
    QTest.mouseRelease(driver.window.windowHandle(), LEFT, PLAIN, point)
    driver.settle()
    assert faces(tab) == set()

    driver.hold("L")
    driver.press("R")
    driver.repeat("L", 3)
    assert (tab.view.turn, faces(tab)) == (petr, set())


def test_draw_on_screen_by_mouse(driver):
    tab, (jana, _) = sit(driver, "draw", "screen", Jana=47, Petr=47)
    for label in ("Deal", "Call 1", "Check"):
        driver.click(label)

    def held():
        return driver.station.table.view("draw", jana).round.view.player(jana).cards

    before = held()
    for slot in (0, 2, 3, 2):
        driver.click_felt(layout.change_spot(slot))
    driver.click("Change 2 cards")
    assert [old != new for old, new in zip(before, held(), strict=True)] == [1, 0, 0, 1, 0]
    for label in ("Next player", "Keep all", "More", "Bet 10", "Fold", "Take the pot"):
        driver.click(label)
    assert (credits(tab), faces(tab)) == ([49, 45], set())


def test_a_raise_past_the_stack_is_refused_with_its_bound(driver):
    tab, _ = sit(driver, "draw", "screen", Jana=20, Petr=47)
    driver.press("Space", "3", "0", "Enter")
    assert "can add only 18" in driver.text()
    driver.press("M", "Enter")
    assert (credits(tab), tab.view.to_call) == ([0, 45], 18)


def test_sitting_out_and_walking_away(driver):
    tab, (jana, petr, ota, eva) = sit(driver, "draw", "screen", Jana=47, Petr=47, Ota=47, Eva=47)
    driver.press("S", "Space")
    assert [player.id for player in tab.view.players] == [petr, ota, eva]
    driver.station.table.leave(ota)
    driver.wait_until(lambda: tab.view.player(ota).folded)
    driver.press("F", "Space", "Space")
    assert jana not in tab.round.books


def test_real_holdem_with_a_side_pot_and_a_card_entered_twice(driver):
    tab, _ = sit(driver, "holdem", "real", Jana=5, Petr=47)
    driver.press("D", "M", "Enter", "Space", "Space")
    assert "Deal the flop." in driver.text()
    driver.press("1", "0", "Enter", *["Space"] * 5)
    enter(driver, "2c 7d 9h Js 3d As 7d")
    assert "already on the table" in driver.text()
    enter(driver, "Ac Ks 4h")
    driver.press("Esc")
    enter(driver, "Ks Kc Kd Kh")
    driver.press("Enter")
    assert credits(tab) == [15, 42]  # the kings share the side pot
    assert "Jana: +10 (Pair: aces, pot 15)" in driver.text()


def test_real_draw_ranked_with_a_beaten_full_house(driver):
    tab, _ = sit(driver, "draw", "real", Jana=47, Petr=47, Ota=47)
    driver.press("D", *["Space"] * 6, "R", "2", "B", "B", "3", "B", "Enter", "Enter")
    assert credits(tab) == [45, 1051, 545]
    driver.station.table.correct(tab.felt.round.id)
    driver.wait_until(lambda: tab.round.correcting)
    driver.press("R", "1", "Enter", "Enter", "Enter")
    assert credits(tab) == [51, 45, 45]


def test_d_starts_every_hand_that_is_bet_on_the_laptop_and_pays_none(driver):
    tab, _ = sit(driver, "draw", "real", Jana=47, Petr=47)
    for _ in range(2):
        driver.press("D", "D", wait=False)
        driver.settle()
        assert tab.view.phase == "bet"
        assert "counted once" in driver.text()
        driver.press(*["Space"] * 4, "R", "1", "Enter", "D")
        assert tab.round.status == "due"
        driver.press("Enter")


def test_a_hand_bet_with_chips_is_counted_with_nobody_seated(driver):
    tab, _ = sit(driver, "draw", "real")
    driver.press(
        "Enter", "5", "Enter", "3", "5", "Enter", "Enter", "4", "F", "B", "6", "Enter", "S"
    )
    enter(driver, "9s 9c 9d 4h 4s  As Ac Kd 8h 3s  Ah Ad Kc 7h 5s")
    assert [player.stack for player in tab.felt.view.players] == [25 + 500, 60, 0, 0]
    assert tab.felt.view.pots[1].kicker == "8h"
    assert "Player 1: 525" in driver.text()
    driver.press("Esc", "F")
    assert tab.felt.view.players[2].folded
    assert tab.round.status == "blank"
    assert not driver.station.table.past_rounds("draw")


@pytest.mark.parametrize("mode", ["screen", "real"])
@pytest.mark.parametrize("game", ["draw", "holdem"])
def test_a_hand_goes_on_after_a_restart(tmp_path, station, open_window, game, mode):
    first = open_window(station)
    tab, _ = sit(first, game, mode, Jana=47, Petr=47)
    first.press("D" if mode == "real" else "Space", "7", "Enter")
    before = station.table.current_round(game).state
    shutil.copytree(tmp_path / "evening", tmp_path / "copy")
    first.close()
    with open_station(tmp_path / "copy", surroundings=seeded(2)) as again:
        second = open_window(again)
        tab = second.open(game)
        assert again.table.current_round(game).state == before
        second.click("Call 7")
        while tab.view.phase == "bet" or tab.view.phase == "change":
            second.press("F" if tab.view.phase == "bet" else "Space")
        if tab.view.phase == "claim":
            second.press("Space")
        if mode == "real":
            second.press("Enter")
        assert tab.felt.round.status == "paid"
        assert credits(tab) == [47 + tab.felt.round.books[s.id].net for s in tab.table.seats]
        second.close()


def test_the_chart_is_one_key_away_and_its_examples_are_right(driver):
    sit(driver, "draw", "screen")
    driver.press("H")
    assert isinstance(driver.sheet, ChartSheet)
    driver.press("H")
    assert driver.sheet is None
    assert tuple(best_hand(tuple(cards.split())).category for cards, _ in EXAMPLES) == CATEGORIES


def test_a_count_takes_in_a_typed_amount_and_outlasts_a_change_of_language(driver):
    sit(driver, "holdem", "real")
    driver.press("Enter", "8", "Enter", "8", "S")
    driver.click("Čeština")
    driver.wait_until(lambda: "Zadejte pět společných karet." in driver.text())
    driver.press("R", "2", "E", "1", "Enter")
    assert [player.stack for player in driver.page.felt.view.players] == [8, 8]
    assert "Hráč 2: 8" in driver.text()


@pytest.mark.parametrize(("game", "mode"), [("draw", "screen"), ("holdem", "real")])
def test_any_keys_leave_the_books_whole(tmp_path, driver, game, mode):
    rng = Random(game)
    tab, _ = sit(driver, game, mode, Jana=900, Petr=300, Ota=47)
    keys = [*"123AKSHDCRFEXM", "Esc", "Left", "Backspace", "F7", *["Space"] * 9]
    for key in ["D", *rng.choices(keys, k=35)]:
        driver.press("Esc" if driver.sheet else key)
        assert tab.bar.sentence.text()
    assert verify(tmp_path / "evening").ok
