"""What becomes of the seats of a table that the cashier has given up for lost."""

from risa_desktop.floor.bank.disputes import Notices
from risa_desktop.floor.bank.stations import RecoverStation
from risa_desktop.floor.bank.wallets import GuestHistory
from risa_desktop.floor.handover import read_journal, write_journal
from risa_desktop.office.verify import verify
from tests.evenings import bet, spin
from tests.floor.poker_hands import fold_with_a_stake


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
