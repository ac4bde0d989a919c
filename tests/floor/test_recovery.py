"""What becomes of the seats of a table that the cashier has given up for lost."""

from contextlib import closing

from risa_desktop.floor.bank.guests.wallets import GuestHistory, HandInChips
from risa_desktop.floor.bank.recovery.left_behind import lacks_in
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.bank.tables.stations import RecoverStation
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.office.requests.statistics import LevelsSince
from risa_desktop.office.verify.verify import verify
from risa_desktop.wallet import accounts, log
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import settings, sittings
from tests.evenings import bet, spin
from tests.floor.poker_hands import fold_with_a_stake
from tests.hall import Hall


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
    assert [n.text.code for n in hall.bank.ask(Notices())].count("after_recovery") == 1
    assert verify(hall.path, hall.url).problems == []


def test_a_void_changes_the_wallet_only_for_a_round_that_the_recovery_counted(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    counted = spin(north, 1, (sitting, 5, "red"))
    north.sync()
    late = spin(north, 1, (sitting, 20, "red"))
    hall.bank.ask(RecoverStation(north.id))
    north.sync()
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
    for voided, wallet in ((late, 47), (counted, 42)):
        north.table.void(voided, "mistake")
        north.sync()
        assert hall.card(jana).wallet == wallet
    assert [n.text.code for n in hall.bank.ask(Notices())].count("after_recovery") == 1
    assert verify(hall.path, hall.url).problems == []


def test_an_empty_seat_whose_recovery_has_no_date_counts_every_round(hall):
    north, jana, _, late = recover_an_empty_seat(hall)
    with hall.bank.transaction(writing=True) as transaction:
        transaction.db.execute(settings.delete().where(settings.c.key.startswith("recovered:")))
    north.table.void(late, "mistake")
    north.sync()
    assert hall.card(jana).wallet == 27


def test_the_date_of_a_recovery_is_in_the_log_and_is_nothing_to_redo(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        north, jana = hall.join("north"), hall.register("Jana")
        spin(north, 2, (north.sit("roulette", badge=jana.badge), 47, "red"))
        north.sync()
        hall.bank.database.keep_log(lambda: 0)
        hall.bank.ask(RecoverStation(north.id))
        with hall.bank.transaction() as transaction:
            *_, record = log.records_after(log.driver(transaction.db), 0)
    assert "settings" in {change.table for change in record.changes()}
    assert lacks_in([record], ()) == []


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
        assert (notice.guest, notice.text.values) == (jana.id, {"paid": 47, "held": 67})
    assert north.sync()
    assert (hall.bank.ask(Notices()), hall.card(jana).credits) == ([notice], 47)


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
    assert in_play(hall) == 141
    north.sync()
    assert in_play(hall) == 141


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
    assert (in_play(hall), notice.text.values) == (47, {"paid": 47, "held": 67})
