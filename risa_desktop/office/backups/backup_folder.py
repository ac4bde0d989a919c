"""A backup folder holds backups, and beside each a `.log` file with the records that follow it.

A log file is JSON Lines, one record a line. It only grows, so a pulled stick tears one line.
"""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

import msgspec

from risa_desktop.floor.bank.transaction import Evening
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.rank import Rank, RankProof, writer_of
from risa_desktop.office.backups.backup_file import Label, read_label, unpack
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet import health, log
from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.failures import explained
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.log import Record

_NAME = re.compile(r"risa-(\w+)-(\d+)-\d+-[\d-]{10}_[\d-]{5}-?(\w*)")
_RECORD = msgspec.json.Decoder(Record)


def backup_name(evening: Evening, now: datetime) -> str:
    """Names sort by the bank's own count, whatever the clock says."""
    order = f"{evening.generation:03}-{evening.changes:09}"
    bank = evening.bank_id and f"-{evening.bank_id}"
    return f"risa-{evening.id}-{order}-{now:%Y-%m-%d_%H-%M}{bank}.zip"


def backups_in(folder: Path, evening: str = "*", suffix: str = ".zip") -> list[Path]:
    """Those that a bank made by itself, the oldest first."""
    return sorted(folder.glob(f"risa-{evening}-*{suffix}"))


def log_beside(backup: Path) -> Path:
    return backup.with_suffix(".log")


def append(file: Path, size: int, records: Iterable[Record]) -> int:
    """Write after the first `size` bytes, over what a failed write left. Gives the new size."""
    with file.open("rb+" if size else "wb") as opened:
        opened.seek(size)
        opened.writelines(msgspec.json.encode(record) + b"\n" for record in records)
        size = opened.truncate()
        opened.flush()
        os.fsync(opened.fileno())
    return size


@dataclass
class Chain:
    """A backup, and the records that continue it."""

    file: Path
    label: Label
    evening: str
    began_as: Rank

    @cached_property
    def records(self) -> list[Record]:
        """A later backup may be damaged and its log whole, so those logs are read too."""
        logs = backups_in(self.file.parent, self.evening, ".log")
        own = log_beside(self.file)
        end, found = self.label.end, list[Record]()
        for file in (file for file in logs if file >= own or own not in logs):
            later = (record for record in _records_in(file) if record.number > end.seq)
            found += log.continuing(later, end, revision=None)
            end = found[-1].head if found else end
        return found

    @property
    def standing(self) -> tuple[Rank, int]:
        if self.records:
            return writer_of(self.records[-1]), self.records[-1].number
        return self.began_as, self.label.end.seq

    def assemble(self, scratch: Folder) -> int:
        """Write the bank, replayed first and migrated afterwards. Gives the time it stands at."""
        times = [self.label.made * 1000]

        def replay(bank: Path, revision: str) -> None:
            if records := list(log.continuing(self.records, self.label.end, revision)):
                try:
                    with closing(sqlite3.connect(bank)) as db, db:
                        log.replay(db, records)
                except sqlite3.Error as error:
                    raise explained(error, str(log_beside(self.file))) from error
                times.append(records[-1].time)
            open_file(bank).close()

        health.remove(scratch.bank_file)
        unpack(self.file, [scratch.bank_file], replay)
        return times[-1]


def chains_in(folder: Path) -> dict[str, list[Chain]]:
    """By evening, the latest evening first. Of its chains, the one to restore comes first."""
    try:
        files = sorted((f for f in folder.iterdir() if f.suffix == ".zip"), reverse=True)
    except OSError as error:
        raise file_refusal(error) from error
    evenings: dict[str, list[Chain]] = {}
    problems = []
    for file in files:
        try:
            if chain := _chain_from(file):
                evenings.setdefault(chain.evening, []).append(chain)
        except Refused as refused:
            if refused.code == "backup_too_new":
                raise
            problems += [refused] if _NAME.match(file.name) else []
    if not evenings:
        none = Refused("no_backups", "There is no backup of a bank in {path}.", path=str(folder))
        raise problems[0] if problems else none
    ranked = {evening: _ranked(chains) for evening, chains in evenings.items()}
    return dict(sorted(ranked.items(), key=lambda item: -_last_written(item[1][0])))


def assemble_best(chains: list[Chain], scratch: Folder) -> int:
    """The first that is whole."""
    for chain in chains[:-1]:
        try:
            return chain.assemble(scratch)
        except Refused as refused:
            if refused.code != "not_a_backup":
                raise
    return chains[-1].assemble(scratch)


def records_beyond(chains: list[Chain], restored: RankProof) -> list[Record]:
    """What the folder has and the restored bank lacks: another bank's, or those after a gap."""
    ends = {fork.rank: fork.number for fork in restored.forks}
    logs = backups_in(chains[0].file.parent, chains[0].evening, ".log")
    found: dict[Head, Record] = {}
    for bank in {_bank_of(file) for file in logs}:
        for file in reversed([file for file in logs if _bank_of(file) == bank]):
            records = list(_records_in(file))
            found |= {record.head: record for record in restored.lacking(records)}
            if records and records[0].number <= ends.get(writer_of(records[0]), 0) + 1:
                break  # the files before it hold nothing newer
    return sorted(found.values(), key=lambda record: (writer_of(record), record.number))


def _bank_of(file: Path) -> tuple[str, ...]:
    named = _NAME.match(file.name)
    return named.group(2, 3) if named else ()


def _chain_from(file: Path) -> Chain | None:
    label = read_label(file)
    if label.evening:
        return Chain(file, label, label.evening, label.rank)
    named = _NAME.match(file.name)
    return Chain(file, label, named[1], Rank(int(named[2]))) if named else None


def _ranked(chains: list[Chain]) -> list[Chain]:
    """Only each bank's newest backup is followed to its end. The others are there for damage."""
    chains = sorted(chains, key=lambda chain: (chain.began_as, chain.label.end.seq), reverse=True)
    newest = {chain.began_as: chain for chain in reversed(chains)}
    return sorted(chains, key=lambda chain: newest[chain.began_as].standing, reverse=True)


def _last_written(chain: Chain) -> int:
    return max([chain.label.made * 1000, *(record.time for record in chain.records[-1:])])


def _records_in(file: Path) -> Iterator[Record]:
    with suppress(OSError), file.open("rb") as lines:  # a worn stick: take what can be read
        for line in lines:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                yield _RECORD.decode(line)
