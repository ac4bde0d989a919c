"""A table's journal as a file, for a table that cannot reach its bank again.

The file is JSON Lines: each line is a report, signed with the station's key.
"""

import codecs
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.journal_chunks import (
    Handed,
    JournalChunk,
    TakePage,
    chunk_signature,
    not_a_journal,
)
from risa_desktop.floor.files import replacing
from risa_desktop.floor.table.outbox import report_after
from risa_desktop.floor.table.state import Identity
from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import Database

FORMAT = 1
LONGEST_LINE = 2_000_000


def write_journal(table: Database, identity: Identity, path: Path) -> int:
    """The whole journal, since a restored bank may lack any of it. Gives the count of events."""
    if identity.terms is None:
        raise Refused("never_connected", "This table has never reached a bank.")
    key, name, seq = identity.terms.station_key, identity.terms.station_name, 0
    with replacing(path) as draft, draft.open("wb") as file, table.read() as db:
        while True:
            report = report_after(db, identity, seq)
            chunk = JournalChunk(
                FORMAT, identity.station, name, report, chunk_signature(key, name, report)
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
        raise not_a_journal()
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
        raise not_a_journal() from error
