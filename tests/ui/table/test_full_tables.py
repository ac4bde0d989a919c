"""What a crowded table with long names must still show."""

from itertools import combinations
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QListWidget

from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.rules.roulette.game import BetView
from risa_desktop.ui.games.roulette import bets, layout
from tests.evenings import register, seat_new_guest, spin
from tests.ui.games.loaded import Loaded


def overlap(areas):
    inner = [area.adjusted(1.1, 1.1, -1.1, -1.1) for area in areas]
    return any(one.intersects(other) for one, other in combinations(inner, 2))


def test_no_roulette_bet_and_no_winner_hides_another():
    spots = ["17"] * 5 + ["red"] * 5 + ["17-18", "17-20", "17-18-20-21", "20", "14-17"]
    placed = bets.place(tuple(BetView(str(n), 1000, spot, 2, 0) for n, spot in enumerate(spots)))
    assert len(placed) == 15 and not overlap(each.area for each in placed)
    assert all(layout.box(p.bet.spot).contains(p.area) for p in placed if p.bet.spot in spots[:10])
    room = QRectF(0, 0, 654, 94)
    for count in range(1, 21):
        plates = bets.winner_plates(room, count)
        assert len(plates) == count and all(map(room.contains, plates)) and not overlap(plates)


def test_a_line_bet_is_at_least_24_units_wide():
    line = layout.anchor("17-20")
    assert {layout.spot_at(line + QPointF(aside, 0)) for aside in (-12, 0, 12)} == {"17-20"}


def test_long_names_leave_every_amount_in_the_past_rounds(station, driver):
    names = [f"{letter} Vystrčilová-Dvořáková z Risy" for letter in "ABCDEFGH"]
    cards = [register(station, "Květoslava", 900, nickname) for nickname in names]
    guests = [station.sit("roulette", badge=card.badge) for card in cards]
    spin(station, 7, *((guest, 100 + at, "7") for at, guest in enumerate(guests)))
    driver.open("roulette")
    assert "H Vystrčilová-Dvo…: number 7, 107 × 36" in driver.text()
    driver.press("F6")
    listing = driver.sheet.findChild(QListWidget)
    assert listing.item(0).text().count("+") == 8
    assert listing.sizeHintForColumn(0) <= listing.viewport().width()


class FullHouses(Random):
    def sample(self, deck, count):
        return ["3c", "Kd", "3h", "Ks", "3s", "2c", "9d", "5h", "Ac", "9s"][:count]


def test_a_hand_is_sorted_and_a_winner_by_folds_is_led_to_its_bonus(tmp_path, open_window):
    with open_station(tmp_path, surroundings=Surroundings(FullHouses())) as station:
        _, petr = (seat_new_guest(station, "draw", name) for name in ("Jana", "Petr"))
        driver = open_window(station)
        tab = driver.open("draw")
        assert "With phones" in driver.text()
        driver.press("Space", "Space")
        held = station.table.view("draw", petr).round.view.player(petr).cards
        assert held == ("9d", "9s", "Ac", "5h", "2c")
        driver.press("F", "Space")
        assert [seat.credits for seat in tab.table.seats] == [549, 45]
        driver.close()


def test_a_count_of_chips_names_the_seated_from_the_picked_seat_on(station, driver):
    station.table.set_mode("holdem", "real")
    for name in ("Jana", "Petr"):
        seat_new_guest(station, "holdem", name)
    driver.open("holdem")
    driver.press("C", "Alt+2", "5", "Enter", "F", "Enter", "S", "R", "1", "E", "2", "Enter")
    assert "Petr: 8  ·  Jana: 7" in driver.text()  # the croupier folded between them


def test_dice_hold_the_threes_and_stay_with_their_guest(tmp_path, open_window):
    dice = Loaded()
    dice.coming += "313536"
    with open_station(tmp_path, surroundings=Surroundings(dice)) as station:
        jana, _ = (seat_new_guest(station, "dice", name) for name in ("Jana", "Petr"))
        driver = open_window(station)
        tab = driver.open("dice")
        driver.press("Space", "S", "3")
        driver.click_felt(tab.felt.alike_areas()[6].center())
        assert tab.felt.holding == {0, 2, 4, 5}
        driver.press("Enter")
        assert (tab.seat.id, tab.felt.state.figure) == (jana, "commander")
        driver.close()
