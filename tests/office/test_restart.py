from contextlib import closing

import pytest
from msgspec.structs import astuple
from sqlalchemy import func, select

from risa_desktop.floor.bank.announcements import Announce, GetAnnouncements
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.guests import GetGuest, MakeSpares
from risa_desktop.floor.bank.guests.packs import CheckIn, IssuePack
from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.bank.occasion import SetOccasion
from risa_desktop.floor.bank.recovery.succession import begin_generation
from risa_desktop.floor.bank.tables.stations import ListStations, RevokeStation
from risa_desktop.floor.codes import coupon_code
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.evenings.evenings import open_earlier_evening
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, Keep, start_evening
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, SellPrize
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.wallet import schema
from tests.erasing import erase_names, sweep, to_come
from tests.evenings import change_rules, move_to, register, spin
from tests.loopback import Hall
from tests.programs import risa

PARTY = Occasion("Silvestr na Rise", "2026-12-31")


def clear_play(folder):
    return start_evening(folder, ALL_BUT_THE_PLAY)


class Trial:
    """A cashier with a guest, and a table on loopback at which she has played."""

    def __init__(self, path):
        self.folder = Folder(path / "cashier")
        self.cashier = open_station(self.folder.path)
        self.hall = Hall(self.cashier.bank, path)
        self.cashier.ask(SetOccasion(PARTY))
        self.jana = register(self.cashier, "Jana")
        self.table = self.hall.station("roulette")
        self.seat = self.table.sit("roulette", badge=self.jana.badge)
        spin(self.table, 1, (self.seat, 10, "red"))
        assert self.table.sync()

    def reopen_after(self, swap):
        """The table's program keeps running."""
        port = self.hall.address.port
        self.hall.stop()
        self.cashier.close()
        swap(self.folder)
        self.cashier = open_station(self.folder.path)
        self.hall.serve(port, self.cashier.bank)

    def credits(self):
        return self.cashier.ask(GetGuest(self.jana.id)).credits

    def close(self):
        self.hall.close()
        self.cashier.close()


@pytest.fixture
def trial(tmp_path):
    with closing(Trial(tmp_path)) as begun:
        yield begun


def refusal(call, *arguments, **named):
    with pytest.raises(Refused) as raised:
        call(*arguments, **named)
    return raised.value.code


def test_the_same_badge_and_table_play_again(trial):
    table, pack = trial.table, trial.cashier.rules.packs.credits
    trial.reopen_after(clear_play)
    assert trial.credits() == 0
    trial.cashier.ask(CheckIn(trial.jana.badge))
    assert table.sync() and table.table.view("roulette").seats == ()
    assert (table.name, table.occasion) == ("roulette", PARTY)
    spin(table, 1, (table.sit("roulette", badge=trial.jana.badge), 5, "red"))
    assert table.sync() and trial.credits() == pack + 5
    (kept,), (its_table,) = trial.folder.earlier_evenings(), table.folder.earlier_evenings()
    assert all(verify(each.path).ok for each in (trial.folder, table.folder, kept, its_table))
    with open_bank(kept.path) as bank:
        assert bank.ask(GetGuest(trial.jana.id)).credits == pack + 10


def test_a_scan_is_the_first_that_a_table_hears_of_it(trial):
    trial.table.table.leave(trial.seat)  # its credits set off for a bank that is gone
    trial.reopen_after(clear_play)
    trial.reopen_after(clear_play)
    trial.cashier.ask(CheckIn(trial.jana.badge))
    trial.table.sit("roulette", badge=trial.jana.badge)
    assert trial.table.sync() and trial.credits() == trial.cashier.rules.packs.credits


def test_no_grant_or_coupon_of_the_trial_is_good(trial):
    table, jana = trial.table, trial.jana
    coupon = coupon_code(table.table.identity.terms.station_key, 7, jana.badge)
    grants = []
    table.table.take_grant = lambda sitting, game, grant, guest: grants.append((sitting, grant))
    table.table.leave(trial.seat)
    table.sit("roulette", badge=jana.badge)
    ((sitting, grant),) = grants
    with trial.cashier.bank.transaction() as transaction:
        assert (
            transaction.sign("grant", sitting, jana.id, grant.credits, grant.packs)
            == grant.signature
        )
    trial.reopen_after(clear_play)
    with trial.cashier.bank.transaction() as transaction:
        assert (
            transaction.sign("grant", sitting, jana.id, grant.credits, grant.packs)
            != grant.signature
        )
    trial.cashier.ask(CheckIn(jana.badge))
    trial.cashier.ask(CorrectBalance(jana.id, -trial.credits(), "broke"))
    assert refusal(trial.cashier.ask, IssuePack(jana.id, coupon)) == "no_such_coupon"


def test_a_clearing_by_mistake_is_undone_with_the_seats(trial):
    table, before = trial.table, trial.credits()
    trial.reopen_after(clear_play)
    assert table.sync()
    trial.reopen_after(lambda folder: open_earlier_evening(folder, folder.earlier_evenings()[0]))
    assert not table.sync() and table.status.problem.code == "other_evening"
    table.follow_bank()
    assert table.table.leave(trial.seat) == before
    assert table.sync() and trial.cashier.ask(GetGuest(trial.jana.id)).wallet == before
    assert verify(trial.folder.path).ok and len(table.folder.earlier_evenings()) == 1


def test_the_play_of_a_restored_bank_is_cleared_like_any(trial):
    with trial.cashier.bank.transaction(writing=True) as transaction:
        begin_generation(transaction, "file")
    assert trial.table.sync() and trial.table.table.identity.proof
    desk = trial.hall.station("desk", role="desk")
    trial.reopen_after(clear_play)
    assert trial.table.sync() and desk.sync()
    desk.ask(CheckIn(trial.jana.badge))
    assert desk.sync() and astuple(desk.bank_copy.summary())[:2] == (1, 0)
    trial.table.sit("roulette", badge=trial.jana.badge)


def test_a_bank_that_the_table_has_left_behind_cannot_clear_its_play(trial):
    table = trial.table.table
    table.change_identity(generation=table.identity.generation + 1)
    trial.reopen_after(clear_play)
    assert not trial.table.sync() and len(table.view("roulette").seats) == 1


def test_erasing_the_names_reaches_the_trial(trial, tmp_path):
    def back_up():
        with closing(BankHost(trial.cashier)) as host:
            host.back_up()

    back_up()
    trial.reopen_after(clear_play)
    back_up()
    move_to(trial.cashier, "closed")
    assert trial.table.sync()
    erase_names(trial.cashier)
    sweep(trial.table)
    assert to_come(trial.cashier) == []
    assert not [file for file in tmp_path.rglob("*.sqlite*") if b"Jana" in file.read_bytes()]
    evening = trial.cashier.ask(GetEvening()).id
    assert all(
        evening in file.name for file in backups_in(trial.folder.path / "backups", suffix="")
    )


def test_a_disconnected_table_stays_out(trial):
    trial.cashier.ask(RevokeStation(trial.table.id))
    trial.reopen_after(clear_play)
    assert not trial.table.sync() and trial.table.status.problem.code == "revoked"


@pytest.mark.parametrize("kept", ["rules", "occasion", "laptops"])
def test_a_new_evening_keeps_what_is_asked(trial, kept):
    rules = trial.cashier.rules.text + "\n# ours\n"
    change_rules(trial.cashier, rules)
    trial.reopen_after(lambda folder: start_evening(folder, Keep(**{kept: True})))
    evening = trial.cashier.ask(GetEvening())
    assert (evening.guests, evening.rules == rules) == (0, kept == "rules")
    assert trial.cashier.occasion == (Occasion(PARTY.name) if kept == "occasion" else Occasion())
    assert (
        trial.table.sync() == (len(trial.cashier.ask(ListStations())) == 2) == (kept == "laptops")
    )


def test_the_command_keeps_what_was_prepared_and_nothing_that_was_played(tmp_path):
    with open_station(tmp_path) as station:
        jana = register(station, "Jana")
        station.ask(MakeSpares(3))
        station.table.set_limits("roulette", {"max_stake": 20})
        station.table.count_chips("float", 500)
        spin(station, 1, (station.sit("roulette", badge=jana.badge), 10, "red"))
        for order in (Announce("Test"), Announce("Tombola", 5, 3_600_000), AddPrizes("Tribble", 5)):
            station.ask(order)
        move_to(station, "closed")
        station.ask(SellPrize(1, jana.id, 5))
        refused = risa("evening", "restart", "--data", tmp_path)
        assert refused.returncode == 1 and "Another Risa program" in refused.stderr
    assert risa("evening", "restart", "--data", tmp_path).returncode == 0
    with open_station(tmp_path) as station, station.bank.transaction() as transaction:
        counts = {
            name: transaction.db.scalar(select(func.count()).select_from(table))
            for name, table in schema.metadata.tables.items()
            if name not in ("settings", "bank_log")
        }
        held = {"evening": 1, "rule_versions": 1, "guests": 1, "badges": 4, "stations": 1}
        assert {name: count for name, count in counts.items() if count} == held
        row = transaction.db.execute(select(schema.guests)).mappings().one()
        numbers = {key for key, value in row.items() if isinstance(value, int) and value}
        assert numbers <= {"shown_group"}  # which follows from the name
        assert station.stage == "open"
        assert station.table.view("roulette").round.settings.max_stake == 20
        assert [one.text for one in station.ask(GetAnnouncements())] == ["Tombola"]
        assert [line.prize.buyer for line in station.ask(Prizes())] == [None]


def test_a_phone_that_joined_in_the_trial_is_out_and_the_strip_still_works(tmp_path):
    with open_station(tmp_path / "trial") as trial:
        jana = register(trial, "Jana")
        (strip,) = trial.ask(StripCodes((jana.badge,)))
        with trial.bank.transaction(writing=True) as transaction:
            passes.join(transaction, strip, "a volunteer's phone")
    start_evening(trial.folder, ALL_BUT_THE_PLAY)
    with open_station(trial.folder.path) as night, night.bank.transaction() as transaction:
        assert passes.holder_of(transaction, "a volunteer's phone") is None
        assert passes.opened_by(transaction, strip) == (jana.id, jana.badge)
