"""A guest plays against holograms through the real window."""

import threading

import pytest

from risa_desktop.floor.table.hologram_turn import HologramTurn
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.ui.table.shimmer import Shimmer
from tests.evenings import change_rules, register, seat_new_guest


def at_table(driver, game, *names, pace=0):
    driver.wiring.holograms.pace = pace
    driver.station.table.set_mode(game, "screen")
    guests = [seat_new_guest(driver.station, game, name, 100) for name in names]
    driver.open(game)
    return guests


def wait_for_a_person(driver, game):
    def ready():
        view = driver.station.table.view(game)
        return (
            not is_hologram(view.round.to_act) and driver.page.table.round.turn == view.round.turn
        )

    driver.wait_until(ready)
    driver.settle()
    return driver.page.table


def play_out(driver, game, key):
    while wait_for_a_person(driver, game).round.id:
        driver.press(key)
    return driver.page.table.previous


def test_one_guest_plays_tribbles_against_three(driver, tmp_path, monkeypatch):
    threads, decide = set(), HologramTurn.decide
    monkeypatch.setattr(
        HologramTurn, "decide", lambda *a: threads.add(threading.current_thread()) or decide(*a)
    )
    change_rules(driver.station, "[tribbles]\nrounds = 1\npaid_places = 4\ntiers = [[0, 3]]")
    (jana,) = at_table(driver, "tribbles", "Jana")
    driver.press("1", "0", "Enter")
    assert "V fills the table with holograms" in driver.text()
    driver.press("V", "Enter")
    ended = play_out(driver, "tribbles", "Enter")

    assert {player: book.net for player, book in ended.books.items() if book.net} == {jana: 20}
    assert driver.page.table.seats[0].credits == 120
    assert driver.text().count("Holo-") >= 3
    assert threads
    assert threading.main_thread() not in threads
    assert driver.station.sync()
    assert verify(tmp_path / "evening").problems == []


@pytest.mark.parametrize(("game", "keys"), [("draw", "OO"), ("holdem", "OK")])
def test_one_guest_plays_poker_with_their_cards_open_and_no_others(driver, game, keys):
    (jana,) = at_table(driver, game, "Jana")
    driver.press(*keys)
    won = 0
    for _ in range(2):
        driver.press("Space")
        view = wait_for_a_person(driver, game).round.view
        assert [player.id for player in view.players if any(player.cards)] in ([jana], [])
        assert view.phase == "empty" or all(view.player(jana).cards)
        ended = play_out(driver, game, "Space")
        assert sum(map(is_hologram, ended.books)) == len(ended.books) - 1 == 2
        won += ended.books[jana].net
    assert driver.page.table.seats[0].credits == 100 + won


def test_no_key_or_click_acts_for_a_hologram_or_shows_its_cards(driver):
    at_table(driver, "draw", "Jana", "Petr", pace=1000)
    driver.click("Hologram")
    driver.press("Space")
    lit, felt = driver.page.round.to_act, driver.page.felt
    before = driver.page.round.turn
    assert "is thinking" in driver.text()
    assert felt.findChild(Shimmer).isVisible()

    driver.press("Space", "C", "F", "R", "A", "Enter", "F7")
    driver.hold("L")
    assert not any(card for player in felt.view.players for card in player.cards)
    driver.let_go("L")
    driver.click_felt(felt.seat_area(lit).center())
    assert "Nobody looks at a hologram's cards." in driver.text()
    assert driver.station.table.view("draw").round.turn == before


def test_an_arrival_an_undo_and_switching_off_are_explained_in_mid_hand(driver):
    at_table(driver, "draw", "Jana", pace=1000)
    driver.press("V", "Space")
    driver.scan(register(driver.station, "Petr").badge)
    assert "Petr plays from the next round, in the seat of Holo-" in driver.text()
    assert driver.button("Petr: 47").accessibleDescription() == "next round"
    driver.press("F7")
    assert "cannot be taken back once a hologram has answered" in driver.text()
    driver.press("E")
    assert "The holograms go after this round." in driver.text()
    assert (driver.page.table.holograms.seated, len(driver.page.round.books)) == ((), 8)


def test_they_are_switched_off_and_a_spent_budget_is_told(driver):
    at_table(driver, "draw", "Jana")
    driver.press("V", "E")
    assert driver.page.table.holograms.seated == ()
    driver.press("O")
    change_rules(driver.station, "[holograms]\nbudget = 0")
    driver.station.sync()
    driver.settle()
    driver.press("O")
    assert "have lost their budget of 0" in driver.text()
    assert "Deal" not in driver.page.bar.main.text()
