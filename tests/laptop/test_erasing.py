"""Names are erased once, and are then in no file of any laptop or stick."""

import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing

import pytest

from risa_desktop.cli import main
from risa_desktop.floor.bank.erasure import EraseNames
from risa_desktop.floor.bank.guests.door import NameGuest
from risa_desktop.floor.bank.guests.guests import EditGuest, MakeSpares
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import AddBadge, Register
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.tables.stations import RevokeStation
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.handover import write_journal
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.laptop.clerk import Clerk
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.evenings.evenings import open_earlier_evening
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, Keep, start_evening
from risa_desktop.office.requests.guest_import import ImportGuests, Listed
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from tests.bank_lives import LaptopHall
from tests.erasing import erase_names, sweep, to_come, traces
from tests.evenings import move_to, refused, register, spin
from tests.loopback import eventually
from tests.programs import RISA, ROOT

SECRETS = "Xanthippa", "Quibbleton", "Yevgrafka", "Ozymandia", "Wumpusek", "TQX7741", "TQX9052"


@pytest.fixture
def hall(tmp_path, monkeypatch):
    connect = sqlite3.connect

    def as_on_windows(*arguments, **options):
        """Some builds of SQLite write over what is deleted, which would hide a fault."""
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", as_on_windows)
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


def reopen_after(hall, work):
    name = hall.cashier.folder.path.name
    hall.stations.pop(name).close()
    result = work(hall.cashier.folder)
    hall.serve(name)
    return result


def back_up_to(hall, folder):
    keeper = BackupKeeper(hall.bank, hall.cashier.table.database, lambda: folder)
    return keeper.back_up().file


def play(station, ticket):
    sitting = station.sit("roulette", badge=ticket)
    spin(station, 17, (sitting, 1, "17"))
    station.table.leave(sitting)
    assert station.sync()


def places(bank):
    return sorted((it.place, it.guest, it.credits) for it in bank.ask(Standings()))


def test_one_order_reaches_every_file_of_every_laptop_and_stick(hall, tmp_path):
    rows = (
        Listed(2, "Xanthippa Malá", "Quibbleton", "TQX7741"),
        Listed(3, "Yevgrafka", "", "TQX9052"),
    )
    hall.bank.ask(ImportGuests(rows))
    spare = hall.bank.ask(MakeSpares(1))[0]
    table, off, gone = (hall.join(name) for name in ("table", "off", "gone"))
    desk, door, twice = (hall.join(name, "desk") for name in ("desk", "door", "twice"))
    joined = table, off, gone, desk, door, twice

    def arrive_and_play():
        for ticket in ("TQX7741", "TQX9052"):
            Clerk(hall.cashier).scan(ticket)
        for station in (hall.cashier, *joined):
            station.sync()
            play(station, "TQX7741")
        return back_up_to(hall, hall.cashier.folder.path / "backups")

    # A trial run is cleared, the clearing is undone, and it is cleared again.
    arrive_and_play()
    trial = reopen_after(hall, lambda folder: start_evening(folder, ALL_BUT_THE_PLAY))
    arrive_and_play()
    reopen_after(hall, lambda folder: open_earlier_evening(folder, trial))
    for station in joined:
        station.sync()
        station.follow_bank()
    reopen_after(hall, lambda folder: start_evening(folder, ALL_BUT_THE_PLAY))
    early = arrive_and_play()
    # The bank is replaced by its own backup, and then its table's file is lost.
    reopen_after(hall, lambda folder: restore(folder.path, early))
    assert all(station.sync() for station in joined)
    before = shutil.copy(early, tmp_path / "temp" / "before.zip")
    play(hall.cashier, "TQX9052")
    reopen_after(hall, lambda folder: shutil.unpack_archive(before, tmp_path / "temp" / "old"))

    def lose_table(folder):
        shutil.copy(tmp_path / "temp" / "old" / "table.sqlite", folder.table_file)

    reopen_after(hall, lose_table)
    shutil.rmtree(tmp_path / "temp" / "old"), before.unlink()
    assert list(hall.cashier.folder.path.glob("earlier/*/lost-table"))
    # A desk is paired again as a new station, and a guest is merged into another.
    hall.stations.pop("twice").close()
    Folder(tmp_path / "twice").set_aside()
    (tmp_path / "twice").rename(tmp_path / "moved")
    twice = hall.join("twice", "desk")
    (tmp_path / "moved" / "earlier").rename(tmp_path / "twice" / "earlier")
    double, stays = register(hall.cashier, "Wumpusek"), register(hall.cashier, "Worf")
    hall.cashier.ask(MergeGuests(stays.id, double.id))
    # Two sticks: one has a backup that was killed halfway, and the other is taken home.
    backup = back_up_to(hall, hall.stick)
    shutil.copy(backup, hall.stick / f".{backup.name}.1.part")
    shutil.unpack_archive(backup, tmp_path / "temp" / "risa-scratch-99999999-killed")
    back_up(hall.cashier.folder.path, hall.stick / "by hand.zip")
    write_journal(table.table.database, table.table.identity, hall.stick / "risa-journal-T.jsonl")
    back_up_to(hall, tmp_path / "second stick")
    (tmp_path / "second stick").rename(tmp_path / "at home")
    # The door registers a guest without the bank, and a table seats a ticket that it never saw.
    assert door.sync()
    door.link.cut = off.link.cut = True
    door.sync()
    Clerk(door).scan(spare, "Ozymandia")
    off.table.leave(off.table.sit_without_bank("roulette", "TQX9052"))
    hall.stations.pop("off").close()
    hall.cashier.ask(RevokeStation(gone.id))
    move_to(hall.cashier, "closed")
    final = places(hall.bank)
    assert {word for words in traces(tmp_path, SECRETS).values() for word in words} == {*SECRETS}

    erase_names(desk)
    for station in (table, hall.cashier, table, twice, desk):
        sweep(station)
    assert to_come(desk) == [str(tmp_path / "second stick"), "door", "gone", "off"]
    (tmp_path / "at home").rename(tmp_path / "second stick")
    door.link.cut = False
    for station in (door, gone, hall.start("off"), hall.cashier):
        sweep(station)

    assert to_come(desk) == []
    assert traces(tmp_path, SECRETS) == {}
    assert set(final) <= set(places(hall.bank))
    assert [verify(it.folder.path).problems for it in hall.stations.values()] == [[]] * 7
    restore(tmp_path / "spare", hall.stick)
    with open_bank(tmp_path / "spare") as restored:
        assert set(final) <= set(places(restored))
    assert traces(tmp_path, SECRETS) == {}


def test_a_table_that_was_off_obeys_in_the_next_evening_and_other_evenings_stay(hall, tmp_path):
    table, keep = hall.join("table"), Keep(laptops=True)
    for name in ("Last Year", "Xanthippa"):
        reopen_after(hall, lambda folder: start_evening(folder, keep))
        play(table, register(hall.cashier, name).badge)
        back_up_to(hall, hall.stick)
    move_to(hall.cashier, "closed")
    erase_names(hall.cashier)
    reopen_after(hall, lambda folder: start_evening(folder, keep))
    register(hall.cashier, "Next Year")
    assert to_come(hall.bank) == ["table"]
    sweep(table)
    assert traces(tmp_path, SECRETS) == {} and to_come(hall.bank) == []
    kept = {file.partition("/")[0] for file in traces(tmp_path, ["Last Year"])}
    assert kept == {"cashier", "table", "stick"}
    assert [it.name for it in hall.bank.ask(Standings())] == ["Next Year"]


def test_a_stick_that_was_only_restored_from_is_swept(hall, tmp_path):
    register(hall.cashier, "Xanthippa")
    move_to(hall.cashier, "closed")
    back_up_to(hall, hall.stick)
    hall.lose_bank()
    erase_names(hall.restore(hall.stick))
    assert traces(tmp_path, SECRETS) == {}


def test_no_name_gets_into_an_erased_bank(hall):
    guest = register(hall.cashier, "Xanthippa")
    with refused("not_closed"):
        hall.bank.ask(EraseNames())
    move_to(hall.cashier, "closed")
    hall.bank.ask(EraseNames())
    for late in (
        NameGuest(guest.badge, "Xanthippa", ""),
        EditGuest(guest.id, "", "Quibbleton", unlisted=False),
        AddBadge(guest.id, "TQX7741"),
        ImportGuests((Listed(2, "Yevgrafka", "", ""),)),
    ):
        with pytest.raises(Refused, match=r"names are erased|evening is closed"):
            hall.bank.ask(late)


def test_a_damaged_file_is_listed_until_a_person_deletes_it(hall):
    register(hall.cashier, "Xanthippa")
    damaged = hall.cashier.folder.path / "earlier" / "x" / "bank.sqlite"
    shutil.unpack_archive(back_up_to(hall, hall.stick), damaged.parent)
    damaged.write_bytes(b"torn" + damaged.read_bytes()[4:])
    move_to(hall.cashier, "closed")
    erase_names(hall.cashier)
    assert to_come(hall.bank) == [str(damaged)]
    damaged.unlink()
    sweep(hall.cashier)
    assert to_come(hall.bank) == []


@pytest.mark.parametrize("served", [False, True])
def test_the_command_erases_a_bank_also_while_it_is_served(tmp_path, capsys, served):
    data, stick = tmp_path / "bank", tmp_path / "stick"
    with open_bank(data, create=True) as bank:
        bank.ask(Register("Xanthippa", badge="TQX7741"))
        BackupKeeper(bank, None, lambda: data / "backups").back_up()
        assert main(["evening", "erase-names", "--data", str(data)]) == 1
        assert "only from a closed evening" in capsys.readouterr().err
        move_to(bank, "closed")
    serve = (
        "bank",
        "serve",
        "--data",
        data,
        "--backups",
        stick,
        "--host",
        "127.0.0.1",
        "--port",
        "0",
    )
    server = served and subprocess.Popen([*RISA, *serve], cwd=ROOT, stderr=subprocess.DEVNULL)
    try:
        eventually(lambda: not served or list(stick.glob("*.zip")))
        assert main(["evening", "erase-names", "--data", str(data)]) == 0
        said = capsys.readouterr()
        assert said.out.startswith("Clean\tThe bank\t") and "erased everywhere" in said.err
        assert (str(stick) in said.out) == served
        assert traces(tmp_path, SECRETS) == {}
    finally:
        if server:
            server.terminate()
            server.wait()
