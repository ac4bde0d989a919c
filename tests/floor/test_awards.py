import pytest
from sqlalchemy import select

from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.undo import UndoBooking
from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.bank.tables.awards import AwardEveryone, GivenAwards, TakeBackAward
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.attractions.game import Result
from risa_desktop.rules.game import Award, Stake
from risa_desktop.wallet import schema
from tests.evenings import card_of, change_rules, refused, register, seat_of
from tests.fair import FAIR, open_fair

GAME = "attractions"
RIGHT = Award("Quiz: Right", 10, "played Quiz", cap=2)


@pytest.fixture
def guests(station):
    open_fair(station)
    return [register(station, name) for name in ("Jana", "Petr")]


def award(station):
    return station.ask(AwardEveryone(GAME, RIGHT, len(station.ask(GivenAwards()))))


def answer(station, guest):
    table = station.table
    table.choose(GAME, "running", "Quiz")
    sitting = station.sit(GAME, badge=guest.badge)
    table.play(GAME, Stake(seat_of(station, GAME, sitting).player, 0))
    table.play(GAME, Result(0))
    return table.pay(GAME).previous


def credits(station, guests):
    return [card_of(station, guest).credits for guest in guests]


def test_an_award_and_a_round_count_against_one_cap(station, guests):
    answer(station, guests[0])
    assert (award(station).guests, credits(station, guests)) == (2, [67, 57])
    with refused("plays_capped"):
        answer(station, guests[0])
    assert (award(station).guests, credits(station, guests)) == (1, [67, 67])
    with refused("nobody_to_award"):
        award(station)
    assert verify(station.folder.path).ok


def test_a_voided_round_and_an_award_taken_back_give_the_turn_back(station, guests):
    given = award(station)
    station.table.void(answer(station, guests[0]).id, "wrong guest")
    station.ask(TakeBackAward(given.id))
    station.sync()
    assert credits(station, guests) == [47, 47]
    with refused("award_taken_back"):
        station.ask(TakeBackAward(given.id))
    assert [award(station).guests for _ in range(2)] == [2, 2]
    assert verify(station.folder.path).ok


def test_an_award_that_cannot_be_collected_is_not_called_a_round(station, guests):
    given = award(station)
    station.ask(DrawChips(guests[0].id, 53))
    station.ask(TakeBackAward(given.id))
    (notice,) = station.ask(Notices())
    assert (notice.guest, notice.text.values) == (guests[0].id, {"credits": 6})
    assert notice.text.text().startswith("An award to everyone was taken back")


def test_only_an_award_of_the_rules_is_given_and_not_twice_unawares(station, guests):
    with refused("no_such_award"):
        station.ask(AwardEveryone(GAME, Award("Quiz: Right", 1000, "played Quiz", 2), 0))
    station.ask(AwardEveryone(GAME, RIGHT, 0))
    with refused("award_stale"):
        station.ask(AwardEveryone(GAME, RIGHT, 0))
    assert credits(station, guests) == [57, 57]


def test_verify_finds_a_guest_whose_award_was_struck_off(station, guests):
    award(station)
    with station.bank.transaction(writing=True) as transaction:
        transaction.db.execute(schema.guests.update().filter_by(id=guests[0].id), {"marks": "[]"})
    assert "award-1" in " ".join(verify(station.folder.path).problems)


def test_a_round_stores_only_its_own_attraction_and_the_bank_knows_those_rules(station, guests):
    assert [each.name for each in answer(station, guests[0]).settings.list] == ["Quiz"]
    assert station.ask(Notices()) == []
    with refused("no_such_choice"):
        station.table.choose(GAME, "list", [])


def test_a_renamed_attraction_keeps_its_counts(station, guests):
    award(station), award(station)
    change_rules(station, FAIR.replace('name = "Quiz"', 'name = "Trivia"\nid = "Quiz"'))
    with refused("plays_capped"):
        answer(station, guests[0])


def test_a_guest_who_holds_an_award_is_not_set_aside_with_it(station, guests):
    given = award(station)
    with station.bank.transaction() as transaction:
        check_in = transaction.db.scalar(select(schema.bookings.c.id).filter_by(guest=guests[0].id))
    for order in (UndoBooking(check_in, guests[0].id), RemoveGuest(guests[0].id)):
        with refused("awarded_since"):
            station.ask(order)
    station.ask(MergeGuests(guests[0].id, guests[1].id))
    assert verify(station.folder.path).ok
    station.ask(TakeBackAward(given.id))
    assert credits(station, guests[:1]) == [47]
    assert verify(station.folder.path).ok
