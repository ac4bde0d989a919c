"""Reading a backup folder: each backup with the records that continue it, grouped by bank."""

import sqlite3
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.rank import Rank
from risa_desktop.office.backups.backup_file import Label, read_label, unpack
from risa_desktop.office.backups.backup_folder import log_beside, named, read_log
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet import health, log
from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.failures import explained
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.log import Record


@dataclass
class Chain:
    """A backup, and the records that continue it."""

    file: Path
    label: Label
    records: list[Record]

    @property
    def heads(self) -> list[Head]:
        return [self.label.end, *(record.head for record in self.records)]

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


@dataclass
class BankFiles:
    """What one bank has written to the folder."""

    evening: str
    rank: Rank
    labels: dict[Path, Label] = field(default_factory=dict)
    logs: list[Path] = field(default_factory=list)
    unreadable: dict[Path, Refused] = field(default_factory=dict)  # backups
    torn: list[Path] = field(default_factory=list)  # logs
    records: dict[Path, dict[Head, Record]] = field(default_factory=dict)  # by log

    def read_logs(self) -> None:
        starts = {label.end for label in self.labels.values()}
        for file in self.logs:
            self.records[file], whole = read_log(file, starts)
            starts.update(record.head for record in self.records[file].values())
            if not whole:
                self.torn.append(file)

    def lines(self) -> list[list[Chain]]:
        """Chains that overlap and agree, the furthest first. A gap in the logs begins another
        line, and so does an older copy of the bank's file that was put back by hand."""
        known = {end: record for some in self.records.values() for end, record in some.items()}
        chains = [
            Chain(file, label, list(_after(label.end, ChainMap(self._beside(file), known))))
            for file, label in self.labels.items()
        ]
        chains.sort(key=lambda one: (one.heads[-1].seq, one.label.end.seq, one.file), reverse=True)
        lines: list[tuple[dict[int, str], list[Chain]]] = []
        for chain in chains:
            ours = {head.seq: head.seal for head in chain.heads}
            for seals, line in lines:
                shared = seals.keys() & ours.keys()
                if shared and all(seals[number] == ours[number] for number in shared):
                    seals.update(ours)
                    line.append(chain)
                    break
            else:
                lines.append((ours, [chain]))
        return [line for _, line in lines]

    def _beside(self, backup: Path) -> dict[Head, Record]:
        return self.records.get(log_beside(backup), {})


def banks_in(folder: Path) -> list[BankFiles]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise file_refusal(error) from error
    banks: dict[tuple[str, Rank], BankFiles] = {}

    def bank(evening: str, rank: Rank) -> BankFiles:
        return banks.setdefault((evening, rank), BankFiles(evening, rank))

    for file in files:
        name = named(file)
        if file.suffix == ".log" and name:
            bank(name.evening, name.rank).logs.append(file)
        elif file.suffix == ".zip":
            try:
                label = read_label(file)
            except Refused as refused:
                if refused.code == "backup_too_new":
                    raise
                if name:
                    bank(name.evening, name.rank).unreadable[file] = refused
                continue
            if label.evening:
                bank(label.evening, label.rank).labels[file] = label
            elif name:  # the first release's labels do not tell
                bank(name.evening, name.rank).labels[file] = label
    for each in banks.values():
        each.read_logs()
    return list(banks.values())


def _after(end: Head, records: Mapping[Head, Record]) -> Iterator[Record]:
    """A later backup may be damaged and its log whole, so the records of every log will do."""
    while record := records.get(end):
        yield record
        end = record.head
