"""The bank's side of a journal that comes in a file: it takes the signed lines one by one."""

from typing import ClassVar

from msgspec import Struct

from risa_desktop.floor.bank.exchange import take_report
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.tables.after_closing import watching_places
from risa_desktop.floor.bank.tables.sittings import settle_recovered_seats
from risa_desktop.floor.bank.tables.stations import enrol, find_station, station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import same_secret, signature
from risa_desktop.floor.messages import Report
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet import ledger


class JournalChunk(Struct, frozen=True):
    format: int
    station: str
    name: str
    report: Report
    signature: str


class Handed(Struct, frozen=True):
    station_name: str
    new_events: int
    rejected: Phrase | None = None


class TakePage(Request[Handed], frozen=True):
    writes: ClassVar[bool] = True
    page: JournalChunk

    def answer(self, transaction: BankTransaction) -> Handed:
        chunk = self.page
        if chunk.report.evening != transaction.evening.id:
            raise Refused("other_evening", "The file is from another evening.")
        due = chunk_signature(transaction.sign("station", chunk.station), chunk.name, chunk.report)
        if not same_secret(chunk.signature, due):
            raise not_a_journal()
        if not find_station(transaction, chunk.station):  # it paired after the restored backup
            enrol(transaction, chunk.station, chunk.name, "table", behind=True)
        station = station_row(transaction, chunk.station)
        before = ledger.head_of(transaction.db, chunk.station)
        have, rejected = take_report(transaction, station, chunk.report, in_person=False)
        if before.seq < have.seq == chunk.report.last:
            with watching_places(transaction, station.id):
                settle_recovered_seats(transaction, station.id)
        return Handed(station.name, have.seq - before.seq, rejected)


def chunk_signature(key: str, name: str, report: Report) -> str:
    """Covers values and not their encoding, which a later version may extend."""
    seals = (event.seal for event in report.events)
    guests = (encode((g.id, g.name, g.nickname, g.record.badges)) for g in report.guests)
    return signature(key, "journal", name, report.evening, report.last, *seals, *guests)


def not_a_journal() -> Refused:
    return Refused(
        "not_a_journal", "The file is not a table's journal, or it is cut short or damaged."
    )
