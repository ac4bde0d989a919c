"""What a table brings after the standings were fixed."""

import pytest

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.bank.tables.disputes import Notices, VoidRound
from risa_desktop.floor.bank.tables.stations import RecoverStation
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, SellPrize
from tests.evenings import spin


@pytest.fixture
def guests(hall):
    """Twelve, from 167 credits down to 57."""
    cards = [hall.register(f"Guest {letter}") for letter in "ABCDEFGHIJKL"]
    for place, card in enumerate(cards):
        hall.bank.ask(CorrectBalance(card.id, 120 - 10 * place, "to begin with"))
    return cards


def late(hall):
    notices = reversed(hall.bank.ask(Notices()))
    return [(n.guest, n.text.values) for n in notices if n.text.code == "after_closing"]


def play_unheard(station, guest, number, stake):
    sitting = station.sit("roulette", badge=guest.badge)
    station.sync()
    return spin(station, number, (sitting, stake, "red"))


@pytest.mark.parametrize("recovered", [False, True])
def test_a_late_win_into_the_first_ten_is_told_and_the_standings_stay(hall, guests, recovered):
    north = hall.join("north")
    play_unheard(north, guests[11], 1, 25)
    if recovered:
        hall.bank.ask(RecoverStation(north.id))
    hall.bank.ask(MoveToStage("open", "closed"))
    fixed = hall.bank.ask(Standings())
    assert north.sync() and north.sync()
    assert late(hall) == [(guests[11].id, {"credits": 82, "would": 10, "place": 12})]
    assert hall.bank.ask(Standings()) == fixed
    hall.bank.ask(MoveToStage("closed", "count"))
    hall.bank.ask(MoveToStage("count", "closed"))
    assert hall.bank.ask(Standings())[9].guest == guests[11].id


@pytest.mark.parametrize(("who", "stake"), [(11, 15), (0, 50), (4, 5)])
def test_one_that_changes_none_of_the_first_ten_places_is_not(hall, guests, who, stake):
    north = hall.join("north")
    play_unheard(north, guests[who], 1, stake)
    hall.bank.ask(MoveToStage("open", "closed"))
    assert north.sync()
    assert late(hall) == []


def test_the_void_of_a_win_is_told_although_the_winner_has_spent_it_on_a_prize(hall, guests):
    north = hall.join("north")
    won = play_unheard(north, guests[1], 1, 25)
    north.sync()
    hall.bank.ask(AddPrizes("Tribble", 182, 1))
    hall.bank.ask(MoveToStage("open", "closed"))
    north.sync()
    hall.bank.ask(SellPrize(hall.bank.ask(Prizes())[0].prize.id, guests[1].id, 182))
    assert late(hall) == []
    hall.bank.ask(VoidRound(won, "a wrong number"))
    assert north.sync()
    assert late(hall) == [(guests[1].id, {"credits": 157, "would": 2, "place": 1})]
