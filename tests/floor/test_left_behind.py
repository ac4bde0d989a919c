"""A record of the log says what was done, and for whom."""

import json
from contextlib import closing

import pytest
from msgspec import structs

from risa_desktop.floor.bank.guests.guests import EditGuest, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import AddBadge, CheckIn
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInNothing
from risa_desktop.floor.bank.recovery import lacks
from risa_desktop.floor.bank.tables.disputes import MarkNoticesSeen
from risa_desktop.floor.bank.tables.stations import RecoverStation
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.requests.prizes import AddPrizes
from risa_desktop.wallet import log
from tests.floor.test_stored_order import orders_by_name
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        yield hall


def records_of(hall, *requests):
    with hall.bank.transaction() as transaction:
        before = log.head(log.driver(transaction.db)).seq
    for request in requests:
        hall.bank.ask(request)
    with hall.bank.transaction() as transaction:
        return list(log.records_after(log.driver(transaction.db), before))


def listed(records):
    return [(lack.kind, lack.guest, lack.credits) for lack in lacks.lacks_in(records, ())]


def without_heading(record):
    return structs.replace(record, body=json.dumps([it for it in json.loads(record.body) if it[0]]))


def test_a_record_names_its_request_and_its_guest_also_after_a_scan(hall):
    hall.bank.ask(ImportGuests((Listed(2, "Eva", "", "T-10047"),)))
    (record,) = records_of(hall, CheckIn("T-10047"))
    eva = hall.bank.ask(GetLastBooking()).booking.guest
    assert record.heading() == log.Heading("CheckIn", eva, order=True)
    assert records_of(hall, MarkNoticesSeen(0))[0].heading().guest is None


def test_what_rows_cannot_tell_apart_is_listed_as_what_it_was(hall):
    jana, (spare,) = hall.register("Jana"), hall.bank.ask(MakeSpares(1))
    one_line = ImportGuests((Listed(2, "Eva"),))
    assert listed(records_of(hall, one_line)) == [("imported", None, 0)]
    assert listed(records_of(hall, AddBadge(jana.id, spare))) == [("spare", jana.id, 0)]
    undo = UndoLast(hall.bank.ask(GetLastBooking()).booking.id, jana.id)
    assert listed(records_of(hall, undo)) == [("undone", jana.id, 0)]
    assert listed(records_of(hall, HandInNothing(jana.id))) == [("no_chips", jana.id, 0)]


def test_what_needs_no_redoing_is_not_listed(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    north.sit("roulette", badge=jana.badge)
    records = records_of(hall, RecoverStation(north.id), MarkNoticesSeen(9), CheckIn(jana.badge))
    assert len(records) == 3 and listed(records) == []


def test_a_record_of_an_earlier_release_is_listed_roughly(hall):
    jana = hall.register("Jana")
    orders = DrawChips(jana.id, 7), ReplaceBadge(jana.id), AddPrizes("Tribble", 5)
    records = records_of(hall, *orders, EditGuest(jana.id, "Jana", "Kira", False))
    chips, other = ("chips_out", jana.id, 7), ("other", None, 0)
    assert listed(records) == [chips, ("badge", jana.id, 0), other, ("renamed", jana.id, 0)]
    guest = ("guest", jana.id, 0)
    assert listed(map(without_heading, records)) == [chips, guest, other, guest]


def test_each_request_that_is_named_here_exists():
    named = {*lacks._KINDS, *lacks._NOTHING_TO_REDO} - {"GivePass"}  # a phone's own
    assert named <= orders_by_name().keys()
