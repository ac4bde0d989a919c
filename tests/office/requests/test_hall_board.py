import pytest

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.link import decode_result
from risa_desktop.floor.bank.settings import Step
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.dice.state import Mark
from risa_desktop.rules.game import Stake
from risa_desktop.rules.round import encode
from tests.evenings import Clock, bet, move_to, register, seat_of, seeded, spin
from tests.finale import go_to


def seat(station, name, credits, nickname=""):
    card = register(station, name, credits, nickname)
    return card, station.sit("roulette", badge=card.badge)


def leaders(station):
    return [(each.place, each.name, each.credits) for each in station.ask(GetHallBoard()).leaders]


def test_an_empty_evening(station):
    board = station.ask(GetHallBoard())
    assert (board.leaders, board.race, board.wins, board.closes_in_ms) == ([], {}, [], None)


def test_guests_go_by_nickname_or_by_first_name_and_initial(station):
    register(station, "Jana Nováková", 90, "Dax")
    register(station, "Petr van Černý", 60)
    register(station, "Odo", 60)
    assert leaders(station) == [(1, "Dax", 90), (2, "Odo", 60), (2, "Petr Č.", 60)]


def test_the_race_follows_each_gain_and_loss_but_no_open_stake(station):
    card, jana = seat(station, "Jana", 47)
    spin(station, 17, (jana, 10, "17"))
    spin(station, 1, (jana, 97, "black"))
    for _ in range(3):
        spin(station, 1, (jana, 1, "red"))
    bet(station, jana, 300, "red")
    line = station.ask(GetHallBoard()).race[card.id]
    assert list(dict.fromkeys(line))[:6] == [0, 47, 397, 300, 301, 302]
    assert line[-1] == 303


def test_a_big_win_is_a_gain_and_goes_when_its_round_is_voided(station):
    (_, jana), (_, petr) = seat(station, "Jana", 500), seat(station, "Petr", 500)
    won = spin(station, 17, (jana, 5, "17"), (petr, 99, "black"))
    board = station.ask(GetHallBoard())
    assert [(win.name, win.game, win.credits) for win in board.wins] == [("Jana", "roulette", 175)]
    assert decode_result(GetHallBoard(), encode(board)) == board
    station.table.void(won, "the ball jumped out")
    assert station.ask(GetHallBoard()).wins == []


def test_a_guest_who_is_left_off_is_nowhere_even_on_a_frozen_board(station):
    card, jana = seat(station, "Jana", 47, "Dax")
    register(station, "Petr")
    spin(station, 17, (jana, 10, "17"))
    station.ask(FreezeHall(True))
    station.ask(EditGuest(card.id, "Jana", "Dax", True))
    sent = encode(station.ask(GetHallBoard()))
    assert not any(trace in sent for trace in ("Jana", "Dax", card.id, "397", "350"))
    move_to(station, "closed")
    podium = go_to(station, Step("podium", "place", 1)).winners
    assert [(each.place, each.name) for each in podium] == [(1, ""), (2, "Petr")]


def test_a_frozen_board_stands_still_and_the_podium_does_not(station):
    register(station, "Petr", 100)
    _, jana = seat(station, "Jana", 47)
    station.ask(FreezeHall(True))
    frozen = station.ask(GetHallBoard())
    spin(station, 17, (jana, 10, "17"))
    assert station.ask(GetHallBoard()) == frozen
    assert station.ask(Standings())[0].name == "Jana"
    station.ask(FreezeHall(False))
    assert leaders(station)[0] == (1, "Jana", 397)


@pytest.mark.parametrize(("minutes", "due"), [(49, False), (50, True)])
def test_the_plan_outlasts_a_restart_and_says_when_to_freeze(tmp_path, minutes, due):
    clock = Clock()
    with open_station(tmp_path, surroundings=seeded(1, clock)) as station:
        station.ask(PlanHall(3_600_000, 10, 100))
    clock.seconds += minutes * 60
    with open_station(tmp_path, surroundings=seeded(2, clock)) as station:
        board = station.ask(GetHallBoard())
        assert (board.closes_in_ms, board.freeze_due) == ((60 - minutes) * 60_000, due)
        station.ask(FreezeHall(False))
        assert not station.ask(GetHallBoard()).freeze_due


def test_a_completed_dice_card_is_a_jackpot(station):
    jana = station.sit("dice", badge=register(station, "Jana").badge)
    station.table.set_mode("dice", "real")
    for figure in FIGURES:
        station.table.play("dice", Stake(seat_of(station, "dice", jana).player, 5))
        station.table.play("dice", Mark(figure))
        station.table.pay("dice")
    (win,) = station.ask(GetHallBoard()).wins
    assert (win.game, win.jackpot, win.credits) == ("dice", True, 5020)
