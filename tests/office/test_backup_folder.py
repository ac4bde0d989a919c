"""A backup and the records after it are the whole bank."""

import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest
from sqlalchemy import BigInteger, Boolean, Integer, Text

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import CheckIn, IssuePack, Register
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.occasion import SetOccasion
from risa_desktop.floor.bank.recovery.shipping import GetCopies
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.office.backups import backup_folder, backup_keeper
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.backups.branches import Branches
from risa_desktop.office.backups.chains import banks_in
from risa_desktop.office.verify.verify import verify
from risa_desktop.wallet import log, migrations, schema
from risa_desktop.wallet.ledger import Head
from tests.bank_lives import LaptopHall, rows_in, rows_of
from tests.erasing import erase_names, sweep, to_come
from tests.evenings import bet, card_of, change_rules, move_to, refused, register, spin, throw_darts
from tests.loopback import eventually
from tests.programs import ROOT, risa


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        opened.keeper.back_up()
        yield opened


def names_in(station):
    return [guest.name for guest in station.ask(FindGuests())]


def test_every_table_can_travel_in_the_log():
    for table in schema.metadata.sorted_tables:
        assert table.primary_key.columns, table.name
        for column in table.c:
            assert isinstance(column.type, Text | Integer | BigInteger | Boolean), column


def test_all_that_the_cashier_did_after_the_backup_is_in_the_folder(hall, tmp_path):
    cashier, north, desk = hall.cashier, hall.join("north"), hall.join("desk", "desk")
    jana, petr = register(cashier, 'Jana "\\ 🖖 {a}'), register(cashier, "Petr")
    cashier.ask(SetOccasion(Occasion("Risa 2027")))
    change_rules(cashier, "[packs]\ncredits = 50")
    cashier.ask(HandInChips(jana.id, 300))
    cashier.ask(CheckIn(cashier.ask(MakeSpares(3))[0]))
    sitting = north.sit("darts", badge=petr.badge)
    north.table.cash_out(sitting, 47)
    throw_darts(north, sitting, "T20", "T20", "T20")
    north.table.leave(sitting)
    north.sync()
    desk.ask(IssuePack(petr.id))
    cashier.ask(ReplaceBadge(petr.id))
    own = cashier.sit("roulette", badge=jana.badge)
    spin(cashier, 1, (own, 100, "red"))
    bet(cashier, own, 40, "red")
    with open_bank(cashier.folder.path) as beside:  # as a command does, on its own connection
        beside.ask(Register("Eva"))
    cashier.ask(MakeSpares(1))
    hall.keeper.ship()
    desk.sync()
    whole = rows_of(hall.bank.database)
    (tmp_path / "scratch").mkdir()
    kept = Branches(hall.stick, tmp_path / "scratch").chosen(None)
    assert rows_in(kept.folder.bank_file) == whole
    assert rows_in(desk.folder.copy_file) == whole
    assert (kept.name, kept.figures.guests, kept.as_of) == ("Risa 2027", 4, hall.clock() * 1000)

    hall.lose_bank()
    spare = hall.restore(hall.stick)
    assert north.sync() and desk.sync()
    assert (card_of(spare, jana).wallet, card_of(spare, jana).seated_at) == (447, None)
    with refused("needs_coupon"):
        spare.ask(IssuePack(petr.id))
    with refused("badge_retired"):
        spare.ask(GuestByBadge(petr.badge))
    assert hall.notices("left_behind") == []
    assert (spare.ask(GetOrigin()).as_of, spare.rules.packs.credits) == (kept.as_of, 50)
    assert verify(spare.folder.path).problems == []


def test_a_refused_order_and_an_idle_report_leave_no_record(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    with hall.bank.transaction() as transaction:
        before = log.head(log.driver(transaction.db))
    with refused("badge_taken"):
        hall.bank.ask(Register("Petr", badge=jana.badge))
    hall.clock.seconds += 60
    north.sync()
    with hall.bank.transaction() as transaction:
        assert log.head(log.driver(transaction.db)) == before


def test_a_damaged_backup_is_bridged_and_a_torn_line_is_left_out(hall):
    for name in ("Adam", "Bára"):
        hall.register(name)
        hall.keeper.ship()
        hall.keeper.back_up()
    for name in ("Cyril", "Dana"):
        hall.register(name)
    hall.keeper.ship()
    _, cut, rotten = backups_in(hall.stick)
    cut.write_bytes(cut.read_bytes()[:-100])
    rotten.write_bytes(rotten.read_bytes()[:500] + bytes(200) + rotten.read_bytes()[700:])
    rotten.with_suffix(".log").write_bytes(rotten.with_suffix(".log").read_bytes()[:-9])
    (hall.stick / "holiday.zip").write_text("not ours")
    assert names_in(hall.restore(hall.stick)) == ["Adam", "Bára", "Cyril"]


def test_nothing_is_replayed_beyond_an_altered_record_and_the_rest_is_listed(hall):
    jana = hall.register("Jana")
    for credits in (111, 222):
        hall.bank.ask(HandInChips(jana.id, credits))
    hall.keeper.ship()
    (file,) = backups_in(hall.stick, suffix=".log")
    file.write_text(file.read_text().replace(":111", ":999"))
    assert card_of(hall.restore(hall.stick), jana).credits == 47
    assert "handed in: 222" in hall.notices("left_behind")[-1][1].text()


def test_records_are_replayed_before_the_schema_is_migrated(hall, tmp_path, monkeypatch):
    hall.register("Jana")
    hall.keeper.ship()
    later = tmp_path / "migrations"
    shutil.copytree(ROOT / "risa_desktop" / "wallet" / "migrations", later)
    (later / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{schema.REVISION}'\n"
        "def upgrade():\n    op.execute('ALTER TABLE guests RENAME COLUMN name TO full_name')\n"
    )
    monkeypatch.setattr(migrations, "__file__", str(later / "__init__.py"))
    monkeypatch.setattr("risa_desktop.wallet.database.REVISION", "9999")
    (files,) = banks_in(hall.stick)
    files.lines()[0][0].assemble(Folder(later))
    with closing(sqlite3.connect(later / "bank.sqlite")) as db:
        assert db.execute("SELECT full_name FROM guests").fetchall() == [("Jana",)]


def test_a_folder_of_the_first_release_restores_and_an_empty_one_is_refused(tmp_path):
    with refused("no_backups"):
        restore(tmp_path / "spare", tmp_path)
    name = "risa-ABCDEFGHJKMN-001-000000123-2026-01-02_20-15.zip"
    shutil.copy(ROOT / "tests" / "released" / "1" / "backup.zip", tmp_path / name)
    done = risa("restore", tmp_path, "--data", tmp_path / "spare")
    assert (done.returncode, done.stdout) == (0, "")
    assert "The bank has everything up to" in done.stderr
    assert verify(tmp_path / "spare").ok


@pytest.mark.parametrize("mount_point_stays", [True, False])
def test_a_pulled_stick_is_a_failure_also_after_a_restart(hall, tmp_path, mount_point_stays):
    hall.stick.rename(tmp_path / "in a pocket")
    if mount_point_stays:
        hall.stick.mkdir()
    hall.register("Jana")
    hall.keeper.ship()
    assert hall.keeper.last.problem.code == "backups_gone"
    assert [line.state for line in hall.bank.ask(GetCopies()).lines] == ["failed"]
    hall.serve("cashier")
    assert hall.keeper.back_up().problem.code == "backups_gone"
    assert (hall.stick.exists(), list(hall.stick.glob("*"))) == (mount_point_stays, [])
    shutil.copytree(tmp_path / "in a pocket", hall.stick, dirs_exist_ok=True)
    assert hall.keeper.back_up().problem is None
    assert names_in(hall.restore(hall.stick)) == ["Jana"]


def test_a_stuck_stick_holds_up_no_booking_and_is_said_to_be_behind(hall, monkeypatch):
    def state():
        return [line.state for line in hall.bank.ask(GetCopies()).lines]

    assert state() == ["same_disk"]
    monkeypatch.setattr(backup_keeper, "is_apart", lambda *_: True)
    stuck, unstuck, append = threading.Event(), threading.Event(), backup_folder.append
    monkeypatch.setattr(
        backup_folder, "append", lambda *call: stuck.set() or (unstuck.wait() and append(*call))
    )
    hall.keeper.start()
    try:
        eventually(lambda: state() == ["in_step"])
        hall.register("Jana")
        assert stuck.wait(30)
        hall.register("Petr")
        hall.clock.seconds += 3
        assert state() == ["behind"]
    finally:
        unstuck.set()
        hall.keeper.stop()
    assert state() == ["in_step"]
    assert names_in(hall.restore(hall.stick)) == ["Jana", "Petr"]


def test_a_copy_that_is_too_far_behind_starts_from_a_fresh_backup(hall, monkeypatch):
    desk = hall.join("desk", "desk")
    for name in "ABC":
        hall.register(name)
    with hall.bank.database.write() as db:
        log.drop_before(log.driver(db), 10**9)
    desk.sync()
    assert rows_in(desk.folder.copy_file) == rows_of(hall.bank.database)
    hall.keeper.start()
    eventually(lambda: len(backups_in(hall.stick)) == 2)
    hall.keeper.stop()
    with hall.bank.transaction() as transaction:
        assert list(log.continuing(log.records_after(log.driver(transaction.db), 0), Head())) == []


def test_erasing_names_reaches_the_copies_and_lists_the_others(hall, tmp_path):
    near, far = hall.join("near", "desk"), hall.join("far", "desk")
    hall.bank.ask(Register("Kunhuta", badge="TICKET-4711"))
    other = BackupKeeper(hall.bank, None, lambda: tmp_path / "other stick")
    hall.keeper.ship()
    assert other.back_up().file and near.sync() and far.sync()
    (tmp_path / "other stick").rename(tmp_path / "at home")
    move_to(hall.cashier, "closed")
    hall.clock.seconds += 60
    near.sync()
    near.bank_copy.start()
    erase_names(hall.cashier)
    sweep(near)
    assert to_come(hall.cashier) == [str(tmp_path / "other stick"), "far"]
    near.close()
    for file in (*hall.stick.iterdir(), *near.folder.path.iterdir(), hall.cashier.folder.bank_file):
        held = file.read_bytes()
        if file.suffix == ".zip":
            with zipfile.ZipFile(file) as archive:
                held = b"".join(map(archive.read, archive.namelist()))
        assert b"Kunhuta" not in held and b"4711" not in held, file
    restore(tmp_path / "spare", hall.stick)
    with open_station(tmp_path / "spare") as spare:
        assert names_in(spare) == [""]
