"""A table's journal as a file, for a table that cannot reach its bank again.

The file is JSON Lines: each line is a report, signed with the station's key.
"""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.exchange import take_report
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.tables.after_closing import watching_places
from risa_desktop.floor.bank.tables.sittings import settle_recovered_seats
from risa_desktop.floor.bank.tables.stations import enrol, find_station, station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import same_secret, signature
from risa_desktop.floor.files import replacing
from risa_desktop.floor.messages import Report
from risa_desktop.floor.table.outbox import report_after
from risa_desktop.floor.table.state import Identity
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet import ledger
from risa_desktop.wallet.database import Database

FORMAT = 1
LONGEST_LINE = 2_000_000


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
        due = _signature(transaction.sign("station", chunk.station), chunk.name, chunk.report)
        if not same_secret(chunk.signature, due):
            raise _unreadable()
        if not find_station(transaction, chunk.station):  # it paired after the restored backup
            enrol(transaction, chunk.station, chunk.name, "table", behind=True)
        station = station_row(transaction, chunk.station)
        before = ledger.head_of(transaction.db, chunk.station)
        have, rejected = take_report(transaction, station, chunk.report, in_person=False)
        if before.seq < have.seq == chunk.report.last:
            with watching_places(transaction, station.id):
                settle_recovered_seats(transaction, station.id)
        return Handed(station.name, have.seq - before.seq, rejected)


def write_journal(table: Database, identity: Identity, path: Path) -> int:
    """The whole journal, since a restored bank may lack any of it. Gives the count of events."""
    if identity.terms is None:
        raise Refused("never_connected", "This table has never reached a bank.")
    key, name, seq = identity.terms.station_key, identity.terms.station_name, 0
    with replacing(path) as draft, draft.open("wb") as file, table.read() as db:
        while True:
            report = report_after(db, identity, seq)
            chunk = JournalChunk(
                FORMAT, identity.station, name, report, _signature(key, name, report)
            )
            file.write(msgspec.json.encode(chunk) + b"\n")
            seq = report.events[-1].seq if report.events else report.last
            if seq == report.last:
                return seq


def read_journal(path: Path, ask: Callable[[TakePage], Handed]) -> Handed:
    """Give a journal file to the bank through `ask`. What the bank has already is skipped."""
    taken, handed, complete = 0, None, False
    with path.open("rb") as file:
        while line := file.readline(LONGEST_LINE):
            if not line.strip():
                continue
            chunk = _chunk(line)
            handed = ask(TakePage(chunk))
            if handed.rejected:
                raise Refused.of(handed.rejected)
            taken += handed.new_events
            complete = not chunk.report.events or chunk.report.events[-1].seq == chunk.report.last
    if handed is None or not complete:
        raise _unreadable()
    return Handed(handed.station_name, taken)


def _chunk(line: bytes) -> JournalChunk:
    class Heading(Struct):
        format: int

    try:
        line = line.removeprefix(codecs.BOM_UTF8)
        if msgspec.json.decode(line, type=Heading).format > FORMAT:
            raise Refused("journal_too_new", "The file is from a newer version of the program.")
        return msgspec.json.decode(line, type=JournalChunk)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _unreadable() from error


def _signature(key: str, name: str, report: Report) -> str:
    """Covers values and not their encoding, which a later version may extend."""
    seals = (event.seal for event in report.events)
    guests = (encode((g.id, g.name, g.nickname, g.record.badges)) for g in report.guests)
    return signature(key, "journal", name, report.evening, report.last, *seals, *guests)


def _unreadable() -> Refused:
    return Refused(
        "not_a_journal", "The file is not a table's journal, or it is cut short or damaged."
    )
