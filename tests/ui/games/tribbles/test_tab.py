"""Kill your Tribble through the real window."""

import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.tribbles.cards import power_of
from risa_desktop.rules.tribbles.moves import Play
from risa_desktop.ui.games.tribbles.choice import Spot
from risa_desktop.ui.games.tribbles.felt import TribblesFelt
from tests.evenings import change_rules, seat_new_guest, seeded

GAME = "tribbles"
NAMES = ("Jana", "Petr", "Worf", "Kira")


def start(driver, mode, rules=""):
    """Four guests with 100 credits each stake 10, 20, 30 and 40, and the game starts."""
    station = driver.station
    change_rules(station, f"[tribbles]\ntiers = [[1, 2], [20000, 50]]\n{rules}")
    station.table.set_mode(GAME, mode)
    players = [seat_new_guest(station, GAME, name, 100) for name in NAMES]
    driver.open(GAME)
    for stake in "1234":
        driver.press(stake, "0", "Enter")
    driver.press("Enter")
    return players


def all_decks(*cards):
    make_up = ", ".join(f'["{card}", {count}]' for card, count in cards)
    return "\n".join(
        f"decks.{deck} = [{make_up}]" for deck in ("poison", "go", "discard", "rescue")
    )


def seen(driver):
    return driver.page.felt.round.view


def tap(driver, spot):
    driver.click_felt(driver.page.felt.spots()[spot].center())


def credits(station):
    return [seat.credits for seat in station.table.view(GAME).seats]


def restarted(driver, tmp_path):
    """From a copy of the folder, since the fixture keeps the original open."""
    shutil.copytree(tmp_path / "evening", tmp_path / "copy")
    driver.close()
    return open_station(tmp_path / "copy", surroundings=seeded(2))


def press_enter_until(driver, reached):
    for _ in range(1000):
        if reached(seen(driver)):
            return
        driver.press("Enter")
    pytest.fail(f"stuck at: {driver.text()}")


def test_a_whole_game_on_screen_resumes_after_a_restart_in_its_third_round(
    driver, open_window, tmp_path
):
    start(driver, "screen", "hand = 3")
    assert {place.deck for place in seen(driver).places} == {"poison", "go", "discard", "rescue"}
    assert credits(driver.station) == [90, 80, 70, 60]
    press_enter_until(driver, lambda v: len(v.scores) == 2 and v.hand and v.chain.event)
    before = seen(driver)
    with restarted(driver, tmp_path) as station:
        driver = open_window(station)
        driver.open(GAME)
        assert (seen(driver).hand, seen(driver).places) == ((), before.places)
        driver.press("Space")
        assert seen(driver) == before
        press_enter_until(driver, lambda view: view.stage == "over")
        totals = [place.total for place in seen(driver).places]
        expected = []
        for stake, total in zip((10, 20, 30, 40), totals, strict=True):
            paid = total > 0 and sum(other > total for other in totals) < 3
            expected.append(100 - stake + paid * stake * (50 if total >= 20_000 else 2))
        assert len(seen(driver).scores) == 4
        assert credits(station) == expected
        assert f"{NAMES[totals.index(max(totals))]}: place 1 (" in driver.text()
        driver.close()


def test_a_whole_game_with_real_cards_resumes_after_a_restart_in_its_third_round(
    driver, open_window, tmp_path
):
    jana, petr, worf, kira = start(driver, "real")
    tap(driver, Spot("poison", petr, 2))
    tap(driver, Spot("won", jana))
    for spot in [Spot("more", at=at) for at in (0, 0, 4, 4, 4)] + [Spot("fewer", at=4)]:
        tap(driver, spot)
    driver.click("Score the round")
    driver.press("Down", "Down", "5", "F7", "4", "N")  # Worf's was only a 1000; nobody wins
    tap(driver, Spot("poison", kira, 4))
    with restarted(driver, tmp_path) as station:
        driver = open_window(station)
        driver.open(GAME)
        assert [place.total for place in seen(driver).places] == [20_002, 100, 1000, 10_000]
        driver.press("Up", "X", "Enter")  # from the first row round to Kira's
        tap(driver, Spot("won", petr))
        tap(driver, Spot("won", worf))  # the count moves to the right winner
        driver.press("1", "2", "3", "Backspace", "Enter", "Up", "Enter", "1", "Enter")
        assert [place.total for place in seen(driver).places] == [20_002, 101, 1011, 10_000]
        assert credits(station) == [90, 80, 70, 60]
        driver.press("Enter")
        assert credits(station) == [590, 120, 130, 60]
        assert "Jana: place 1 (20\u00a0002), 10 × 50 = 500" in driver.text()
        assert "Kira: left the game, loses 40" in driver.text()
        driver.close()


def test_a_hand_is_covered_until_its_owner_looks_and_again_when_the_turn_passes(driver):
    start(driver, "screen", all_decks(("1 skip", 20), ("10 go", 1)))
    driver.press("Enter")
    leader = seen(driver).turn
    assert seen(driver).hand == ()
    tap(driver, Spot("look"))
    assert (seen(driver).viewer, len(seen(driver).hand)) == (leader, 7)
    driver.press("Esc")
    assert (seen(driver).hand, driver.page.felt.choice) == ((), None)
    driver.press("Space", "N", wait=False)  # the second key waits for the hand to open
    driver.settle()
    assert seen(driver).place(leader).played == ("1 skip",)
    assert (seen(driver).chain.event.used, seen(driver).hand) == (False, ())


def test_a_waiting_player_glances_only_while_holding(driver):
    players = start(driver, "screen")
    driver.press("Enter", "Right")
    waiting = players[(players.index(seen(driver).turn) + 1) % 4]
    driver.hold("L")
    assert (seen(driver).viewer, len(seen(driver).hand)) == (waiting, 7)
    driver.let_go("L")
    assert seen(driver).hand == ()
    felt, window = driver.page.felt, driver.window
    point = felt.mapTo(window, felt.widget_point(felt.spots()[Spot("fan", waiting)].center()))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    driver.settle()
    assert seen(driver).viewer == waiting
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert seen(driver).hand == ()


@pytest.mark.parametrize("by", ["key", "deck"])
def test_poison_asks_for_its_victim_on_the_felt(driver, by):
    players = start(driver, "screen", all_decks(("1 poison", 20), ("10 go", 1)))
    driver.press("Enter", "Space", "Enter")
    assert "Whose deck do you poison?" in driver.text()
    poisoner = seen(driver).turn
    victim = [player for player in players if player != poisoner][-1]
    if by == "key":
        driver.press(str(players.index(victim) + 1))
    else:
        tap(driver, Spot("deck", victim))
    (lost,) = seen(driver).place(victim).discard
    assert seen(driver).place(poisoner).total == int(lost.split()[0])


def test_every_power_is_used_by_mouse_alone(driver):
    cards = [(f"{value} {power}", 2) for value in (1, 10) for power in ("go", "skip", "reverse")]
    cards += [("1 discard", 3), ("1 poison", 3), ("10 rescue", 4), ("10 clone", 4)]
    start(driver, "screen", "values = [1, 10]\nclone_value = 10\n" + all_decks(*cards))
    unused = {power_of(card) for card, _ in cards}
    while unused:
        view, felt = seen(driver), driver.page.felt
        assert view.stage != "over", unused
        if not felt.choice:
            driver.click(driver.page.bar.main)
            continue
        fresh = [at for at, card in enumerate(felt.choice.cards) if power_of(card) in unused]
        card = felt.choice.cards[[*fresh, 0][0]]
        tap(driver, Spot("option", at=felt.choice.cards.index(card)))
        if felt.choice and felt.choice.card:
            tap(driver, Spot("option", at=0))
        event = seen(driver).chain.event
        assert (event.player, event.card) == (view.turn, card)
        if event.used or (card == "10 clone" and view.chain.wanted == 1):
            unused.discard(power_of(card))


def test_the_others_play_on_when_the_player_on_turn_gives_up(driver):
    players = start(driver, "screen")
    driver.press("Enter")
    leaver = seen(driver).turn
    driver.press("X", "Enter")
    assert seen(driver).place(leaver).left
    assert seen(driver).turn == players[(players.index(leaver) + 1) % 4]
    driver.press("Space")
    assert seen(driver).viewer == seen(driver).turn


def test_three_players_cannot_start_and_a_bad_stake_is_refused(driver):
    for name in NAMES[:3]:
        seat_new_guest(driver.station, GAME, name, 100)
    driver.open(GAME)
    driver.press("4", "Enter")
    assert "The least stake is 5." in driver.text()
    driver.press("5", "Enter", "Enter", "Enter")
    assert "The game needs four players." in driver.text()
    driver.press("Del")
    assert credits(driver.station) == [95, 95, 100]


def test_a_spectators_felt_draws_every_step_of_a_past_game(driver):
    players = start(driver, "screen", "hand = 2\nrounds = 1")
    press_enter_until(driver, lambda view: view.stage == "over")
    table, felt = driver.station.table, TribblesFelt()
    now = table.view(GAME)
    felt.show()
    steps = table.past_rounds(GAME)[0].steps()
    for step in [*steps, *reversed(steps)]:
        assert not step.view.hand
        assert not step.offered(Play)
        assert {place.player for place in step.view.places} <= set(players)
        felt.show_table(replace(now, round=step, previous=None, seats=()))
        felt.grab()
    felt.close()
