"""What the office shows of mistakes that were mended, of lost chips, and of nameless guests."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.erasure import EraseNames
from risa_desktop.floor.bank.guests.guests import MakeSpares
from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.packs import CheckIn, Register
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.office.exports import export_standings
from risa_desktop.office.requests.chip_tables import (
    AddChipTable,
    CountChipTable,
    RemoveChipTable,
    RenameChipTable,
)
from risa_desktop.office.requests.closing import GetClosing
from risa_desktop.office.requests.desk import GetDesk, GetLastBooking
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.journal import FindEntries, FindRounds, Search
from risa_desktop.office.requests.statistics import GetStatistics, LevelsSince
from risa_desktop.office.requests.trays import Trays
from risa_desktop.office.verify.verify import verify
from risa_desktop.wallet import schema
from risa_desktop.wallet.database import open_url
from tests.evenings import move_to, refused, register, spin, throw_darts


@pytest.fixture
def bank(bank_url, tmp_path):
    with closing(Bank(open_url(bank_url))) as opened:
        yield opened
    assert verify(tmp_path, bank_url).problems == []


def undo(desk):
    last = desk.ask(GetLastBooking()).booking
    desk.ask(UndoLast(last.id, last.guest))


def test_an_undone_amount_leaves_the_charts_and_a_frozen_board(bank):
    jana, petr = (bank.ask(Register(name)) for name in ("Jana", "Petr"))
    bank.ask(HandInChips(jana, 3))
    bank.ask(HandInChips(petr, 2000))
    bank.ask(FreezeHall(True))
    known = bank.ask(LevelsSince())[-1]
    undo(bank)
    board, levels = bank.ask(GetHallBoard()), bank.ask(LevelsSince(known))
    assert [(it.place, it.name, it.credits) for it in board.leaders] == [
        (1, "Jana", 50),
        (2, "Petr", 47),
    ]
    assert max(board.race[petr]) == 47
    assert (levels[0].entry, max(level.in_play for level in levels)) == (1, 97)
    assert [it.corrections for it in bank.ask(GetStatistics()).croupiers] == [1]
    assert [it.kind for it in bank.ask(FindEntries(Search(only="mended")))] == ["chips_undone"]


def test_a_merged_guest_is_found_under_one_name_and_leaves_none_once_erased(bank):
    jana, twin, gone = (bank.ask(Register(name)) for name in ("Jana", "Janička", "Odo"))
    bank.ask(HandInChips(twin, 9))
    bank.ask(MergeGuests(jana, twin))
    bank.ask(RemoveGuest(gone))
    found = bank.ask(FindEntries(Search("jana")))
    assert [it.name for it in found if it.kind == "chips_in"] == ["Jana"]
    assert bank.ask(GetDesk("", twin)).guest.credits == 56
    assert bank.ask(LevelsSince())[-1].from_packs == 47
    move_to(bank, "closed")
    bank.ask(EraseNames())
    with bank.transaction() as transaction:
        rows = [
            transaction.db.execute(table.select()).all() for table in schema.metadata.sorted_tables
        ]
    assert not any(name in str(rows) for name in ("Jan", "Odo"))


def test_a_tray_counted_after_a_slip_comes_right_with_the_undo(station):
    jana = register(station, "Jana")
    station.table.count_chips("float", 1000)
    station.ask(HandInChips(jana.id, 2000))
    station.table.count_chips("count", 1000)
    assert station.ask(Trays())[0].difference == -2000
    undo(station)
    (tray,) = station.ask(Trays())
    assert (tray.difference, tray.expected, tray.handed_out) == (0, 1000, 0)


def test_chips_lost_in_play_are_not_listed_at_closing(station):
    guests = [register(station, name) for name in ("Broke", "Loser", "Absent")]
    for guest in guests:
        station.ask(DrawChips(guest.id, 47))
    throw_darts(station, station.sit("darts", badge=guests[0].badge), "miss", "miss", "miss")
    move_to(station, "cash_in")
    station.ask(HandInChips(guests[1].id, 5))
    (holding,) = station.ask(GetClosing()).unfinished
    assert [(it.name, it.credits) for it in holding.guests] == [("Absent", 47)]


def test_a_nameless_guest_has_one_name(station, tmp_path):
    (spare,) = station.ask(MakeSpares(1))
    station.ask(CheckIn(spare))
    name = f"A mystery guest …{spare[-3:]}"
    sitting = station.sit("roulette", badge=spare)
    spin(station, 1, (sitting, 5, "red"))
    assert station.table.view("roulette").seat(sitting).who.title == name
    assert station.table.past_rounds("roulette")[0].who[sitting].title == name
    assert station.ask(FindRounds(Search()))[0].who[sitting].title == name
    export_standings(tmp_path / "standings.csv", station.ask(Standings()))
    assert f"1,{name}," in (tmp_path / "standings.csv").read_text(encoding="utf-8-sig")
    assert station.bank.ask(Standings(), Caller("a table", "table"))[0].ending == ""


def test_a_table_with_no_laptop(station):
    table, spare = (station.ask(AddChipTable(name)) for name in ("Ruleta", "Kostky"))
    for order, code in (
        (AddChipTable(" "), "needs_name"),
        (RenameChipTable(spare, "RULETA"), "name_taken"),
        (CountChipTable("gone", "float", 5), "no_such_table"),
    ):
        with refused(code):
            station.ask(order)
    for kind, credits in (("float", 500), ("refill", 100), ("final", 570)):
        station.ask(CountChipTable(table, kind, credits))
    with refused("table_counted"):
        station.ask(RemoveChipTable(table))
    move_to(station, "count")
    assert [it.station_name for it in station.ask(GetClosing()).unfinished] == ["Kostky"]
    station.ask(RemoveChipTable(spare))
    assert [(it.station_name, it.result) for it in station.ask(Trays())[1:]] == [("Ruleta", -30)]
