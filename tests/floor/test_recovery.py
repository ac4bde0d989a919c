"""What becomes of the seats of a table that the cashier has given up for lost."""

import pytest

from risa_desktop.floor.bank.guests.wallets import DrawChips, GuestHistory, HandInChips
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.bank.tables.stations import RecoverStation
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.office.requests.statistics import LevelsSince
from risa_desktop.office.verify.verify import verify
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import sittings
from tests.evenings import bet, spin
from tests.floor.poker_hands import fold_with_a_stake

PAID_20 = {"paid": 47, "held": 67, "credits": 20}


def told(hall):
    return [(n.guest, n.text.code, n.text.values) for n in reversed(hall.bank.ask(Notices()))]


@pytest.mark.parametrize("way", ["network", "stick", "stick, then network"])
def test_the_winner_is_paid_and_one_who_left_with_chips_is_not_paid_twice(hall, tmp_path, way):
    north, jana, petr = hall.join("north"), hall.register("Jana"), hall.register("Petr")
    winner, leaver = (north.sit("roulette", badge=guest.badge) for guest in (jana, petr))
    north.sync()
    north.table.leave(leaver, with_chips=True)
    for stake in (47, 94):
        spin(north, 1, (winner, stake, "red"))
    assert hall.bank.ask(RecoverStation(north.id)) == 94
    if "stick" in way:
        write_journal(north.table.database, north.table.identity, tmp_path / "stick")
        read_journal(tmp_path / "stick", hall.bank.ask)
    if "network" in way:
        north.sync()
    assert (hall.card(jana).wallet, hall.card(petr).wallet) == (188, 0)
    assert told(hall) == [
        (petr.id, "recovery_owed", {"paid": 47, "held": 0, "credits": 47}),
        (jana.id, "recovery_paid", {"paid": 47, "held": 188, "credits": 141}),
    ]
    assert history_of(hall, jana)[0] == ("recovery_settled", 141, 188)
    assert history_of(hall, petr)[0] == ("recovery_settled", -47, 0)
    assert verify(hall.path, hall.url).problems == []


def test_the_claim_follows_the_guest_to_a_seat_and_the_house_bears_what_is_gone(hall):
    north, south, petr = hall.join("north"), hall.join("south"), hall.register("Petr")
    sitting = north.sit("roulette", badge=petr.badge)
    north.sync()
    north.table.leave(sitting, with_chips=True)
    hall.bank.ask(RecoverStation(north.id))
    hall.bank.ask(DrawChips(petr.id, 7))
    south.sit("roulette", badge=petr.badge)
    for station in (south, north, south, south):
        station.sync()
    assert [seat.credits for seat in south.table.view("roulette").seats] == [0]
    assert told(hall)[-1] == (petr.id, "recovery_borne", {"credits": 7})
    assert verify(hall.path, hall.url).problems == []


def test_what_the_house_bore_comes_back_if_the_seat_wins_after_its_journal_was_read(hall, tmp_path):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    north.sync()
    hall.bank.ask(RecoverStation(north.id))
    hall.bank.ask(DrawChips(jana.id, 47))
    spin(north, 2, (sitting, 20, "red"))
    write_journal(north.table.database, north.table.identity, tmp_path / "stick")
    read_journal(tmp_path / "stick", hall.bank.ask)
    spin(north, 1, (sitting, 25, "red"))
    north.sync()
    assert hall.card(jana).wallet == 5
    assert (jana.id, "recovery_repaid", {"credits": 20}) in told(hall)


def test_a_stake_that_the_recovery_paid_is_not_paid_again_by_a_void(hall):
    north, guests = hall.join("north"), [hall.register(name) for name in "ABC"]
    for guest in guests:
        north.sit("holdem", badge=guest.badge)
    fold_with_a_stake(north)
    north.sync()
    hall.bank.ask(RecoverStation(north.id))
    north.sync()
    north.table.void(north.table.view("holdem").round.id, "the laptop died")
    north.sync()
    assert [hall.card(guest).wallet for guest in guests] == [47, 47, 47]
    assert verify(hall.path, hall.url).problems == []


def test_a_later_void_changes_the_wallet_whether_the_recovery_counted_the_round_or_not(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    counted = spin(north, 1, (sitting, 5, "red"))
    north.sync()
    late = spin(north, 1, (sitting, 20, "red"))
    hall.bank.ask(RecoverStation(north.id))
    north.sync()
    assert hall.card(jana).wallet == 72
    for voided, wallet in ((late, 52), (counted, 47)):
        north.table.void(voided, "mistake")
        north.sync()
        assert hall.card(jana).wallet == wallet


def recover_an_empty_seat(hall):
    """Gives the table, the guest, a win that the bank knew of then, and one that it did not."""
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    counted = spin(north, 1, (sitting, 5, "red"))
    spin(north, 2, (sitting, 52, "red"))
    north.sync()
    north.table.buy_in(sitting, 20)
    late = spin(north, 1, (sitting, 20, "red"))
    assert hall.bank.ask(RecoverStation(north.id)) == 0
    north.sync()
    hall.bank.ask(HandInChips(jana.id, 47))
    return north, jana, counted, late


def test_so_it_does_for_a_seat_that_was_recovered_empty(hall):
    north, jana, counted, late = recover_an_empty_seat(hall)
    for voided, wallet in ((late, 67), (counted, 62)):
        north.table.void(voided, "mistake")
        north.sync()
        assert hall.card(jana).wallet == wallet
    assert verify(hall.path, hall.url).problems == []


def history_of(hall, guest):
    lines = hall.bank.ask(GuestHistory(guest.id))
    return [(line.kind, line.change, line.balance) for line in lines]


def test_a_guests_history_counts_a_recovered_seat_once(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    bet(north, north.sit("roulette", badge=jana.badge), 20, "red")
    north.sync()
    hall.bank.ask(RecoverStation(north.id))
    told = [("recovery", 20, 47), ("stake", -20, 27), ("pack", 47, 47)]
    assert history_of(hall, jana) == told
    north.table.void(north.table.view("roulette").round.id, "the laptop died")
    north.sync()
    assert history_of(hall, jana) == told


def test_a_journal_on_a_stick_shows_what_a_recovered_seat_really_held(hall, tmp_path):
    north, jana, stick = hall.join("north"), hall.register("Jana"), tmp_path / "stick.jsonl"
    spin(north, 1, (north.sit("roulette", badge=jana.badge), 20, "red"))
    hall.bank.ask(RecoverStation(north.id))
    write_journal(north.table.database, north.table.identity, stick)
    for _ in range(2):
        read_journal(stick, hall.bank.ask)
        (notice,) = hall.bank.ask(Notices())
        assert (notice.guest, notice.text.values) == (jana.id, PAID_20)
    assert north.sync()
    assert (hall.bank.ask(Notices()), hall.card(jana).credits) == ([notice], 67)


def in_play(hall):
    return hall.bank.ask(LevelsSince())[-1].in_play


def test_a_recovery_leaves_the_dashboard_level(hall, tmp_path):
    north, stick = hall.join("north"), tmp_path / "stick.jsonl"
    seats = [north.sit("roulette", badge=hall.register(name).badge) for name in "ABC"]
    north.sync()
    spin(north, 1, (seats[0], 20, "red"))
    assert (in_play(hall), hall.bank.ask(RecoverStation(north.id)), in_play(hall)) == (141,) * 3
    write_journal(north.table.database, north.table.identity, stick)
    read_journal(stick, hall.bank.ask)
    assert in_play(hall) == 161
    north.sync()
    assert in_play(hall) == 161


def test_so_does_one_that_the_release_paid_from_the_house(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    north.sync()
    spin(north, 1, (sitting, 20, "red"))
    with hall.bank.transaction(writing=True) as transaction:
        transaction.db.execute(
            sittings.update(), {"state": "recovered", "recovered": 47, "wanted": True}
        )
        ends = accounts.house(accounts.BANK), accounts.wallet(jana.id)
        transaction.book(Entry("recovery", *ends, 47, sitting, guest=jana.id))
    assert in_play(hall) == 47
    north.sync()
    (notice,) = hall.bank.ask(Notices())
    assert (in_play(hall), notice.text.values) == (67, PAID_20)
