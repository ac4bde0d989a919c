"""Giving the log to those who keep a copy, and saying how far each has it."""

import zlib
from pathlib import Path
from typing import ClassVar

from msgspec import Struct

from risa_desktop.floor.bank.copy_progress import Copies, CopyLine, CopyState
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.recovery.succession import begin_generation, own_proof
from risa_desktop.floor.bank.tables.stations import find_station
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.rank import Rank, RankProof
from risa_desktop.floor.scratch import scratch_space
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log, online_backup
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.log import Record

PROMISED_LAG = 2_000
"""Milliseconds. A copy that lacks an older record is said to be behind."""

_AWAY_AFTER = 6_000
_MOST_CHARACTERS = 1_000_000  # of one shipment, unless a single record is longer


class Shipment(Struct, frozen=True):
    evening: str
    proof: RankProof
    oldest: int  # of the records that the bank still has
    last: int
    records: list[Record] | None  # None if that copy cannot be continued
    forgotten: bool = False  # the copy has records of this very bank that the bank lacks


def shipment_after(transaction: BankTransaction, rank: Rank, end: Head) -> Shipment:
    """For a copy that ends at `end`, and was last a copy of the bank with that `rank`."""
    if not transaction.logged:
        raise Refused("no_log", "A bank on PostgreSQL is copied by the server's own replication.")
    db = log.driver(transaction.db)
    oldest, last, ours = log.oldest(db), log.head(db), log.record_at(db, end.seq)
    records, room = [], _MOST_CHARACTERS
    for record in log.continuing(log.records_after(db, end.seq), end):
        records.append(record)
        if (room := room - len(record.body)) < 0:
            break
    differs = end.seq > last.seq or (ours is not None and ours.head != end)
    return Shipment(
        evening=transaction.evening.id,
        proof=own_proof(transaction),
        oldest=oldest,
        last=last.seq,
        records=records if records or end == last else None,
        forgotten=differs and rank == transaction.evening.rank,
    )


class FetchRecords(Request[Shipment], frozen=True):
    """Asking also tells the bank how far this cashier's copy is."""

    evening: str
    rank: Rank
    end: Head

    def answer(self, transaction: BankTransaction) -> Shipment:
        same = self.evening == transaction.evening.id
        end = self.end if same else Head(-1)
        shipment = shipment_after(transaction, self.rank if same else Rank(), end)
        have, station = -1 if shipment.records is None else end.seq, transaction.caller.station
        transaction.copies[station] = CopyState("desk", station, have, transaction.now)
        return shipment


class FetchDatabase(Request[bytes], frozen=True):
    """The whole database, compressed."""

    def answer(self, transaction: BankTransaction) -> bytes:
        with scratch_space() as scratch:
            online_backup.copy_to_file(transaction.db, file := Path(scratch, "bank.sqlite"))
            log.shorten(file)
            return zlib.compress(file.read_bytes(), 1)


class NoteForgotten(Request[None], frozen=True):
    """A copy shows that this bank is an older file, put in place without a restore."""

    writes: ClassVar[bool] = True
    rank: Rank
    heads: list[Head]  # of the records that the copy has

    def answer(self, transaction: BankTransaction) -> None:
        if transaction.logged and self.rank == transaction.evening.rank:
            db = log.driver(transaction.db)
            ours = {record.head for record in log.records_after(db, 0)}
            shared = max((head.seq for head in self.heads if head in ours), default=0)
            begin_generation(transaction, "file", forked_at=shared)


class GetCopies(Request[Copies], frozen=True):
    def answer(self, transaction: BankTransaction) -> Copies:
        lines = []
        for copy in list(transaction.copies.values()) if transaction.logged else ():
            station = find_station(transaction, copy.name) if copy.kind == "desk" else None
            if not (station and (station.revoked or station.lost)):
                lines.append(_line(transaction, copy, station.name if station else copy.name))
        return Copies(lines)


def _line(transaction: BankTransaction, copy: CopyState, name: str) -> CopyLine:
    lacked = next(log.records_after(log.driver(transaction.db), copy.number), None)
    lag = abs(transaction.now - lacked.time) if lacked and copy.number >= 0 else 0
    details = lag // 1000, copy.problem
    if copy.problem:
        return CopyLine(copy.kind, name, "failed", *details)
    if not copy.apart:
        return CopyLine(copy.kind, name, "same_disk", *details)
    if copy.kind == "desk" and abs(transaction.now - copy.heard) > _AWAY_AFTER:
        return CopyLine(copy.kind, name, "away", *details)
    in_step = lag <= PROMISED_LAG and copy.number >= 0
    return CopyLine(copy.kind, name, "in_step" if in_step else "behind", *details)
