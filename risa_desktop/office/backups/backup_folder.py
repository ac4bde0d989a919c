"""A backup folder holds backups, and beside each a `.log` file with the records that follow it.

A log file is JSON Lines, one record a line. It only grows, so a pulled stick tears one line.
"""

import os
import re
from collections.abc import Collection, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from risa_desktop.floor.bank.transaction import Evening
from risa_desktop.floor.rank import Rank
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.log import Record

_NAME = re.compile(r"risa-(\w+)-(\d+)-(\d+)-[\d-]{10}_[\d-]{5}-?(\w*)")
_RECORD = msgspec.json.Decoder(Record)


class Named(NamedTuple):
    """What the name of a backup, or of its log, says."""

    evening: str
    rank: Rank
    changes: int


def named(file: Path) -> Named | None:
    found = _NAME.match(file.name)
    return Named(found[1], Rank(int(found[2]), found[4]), int(found[3])) if found else None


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


class Log(NamedTuple):
    records: dict[Head, Record]  # those whose seals hold, each by the end that it follows
    whole: bool


def read_log(file: Path, starts: Collection[Head]) -> Log:
    """Its first record follows one of the `starts`, and every other the line before it."""
    records, whole = dict[Head, Record](), True
    try:
        with file.open("rb") as lines:
            for line in lines:
                try:
                    record = _RECORD.decode(line)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    whole = False
                    continue
                follows = next((end for end in starts if record.follows(end)), None)
                if follows is None:
                    whole = False
                else:
                    records[follows] = record
                starts = [record.head]
    except OSError:  # a worn stick: take what can be read
        whole = False
    return Log(records, whole)
