"""Where the bank's log has been copied to, and how far. Known only to the serving process."""

from typing import Literal

from msgspec import Struct

from risa_desktop.phrase import Phrase

CopyKind = Literal["folder", "desk"]


class CopyState(Struct, frozen=True):
    kind: CopyKind
    name: str  # the folder's path, or the cashier's station
    number: int  # the last record that it has, or -1 while it has no backup to replay them on
    heard: int  # when it last said so
    apart: bool = True  # it would outlive the bank's disk
    problem: Phrase | None = None


class CopyLine(Struct, frozen=True):
    kind: CopyKind
    name: str
    state: Literal["in_step", "behind", "away", "failed", "same_disk"]
    seconds_behind: int  # the age of the oldest record that it lacks
    problem: Phrase | None = None


class Copies(Struct, frozen=True):
    lines: list[CopyLine]

    @property
    def second_copy(self) -> bool:
        """Whether the evening, as it stands, would outlive the bank's laptop."""
        return any(line.state == "in_step" for line in self.lines)

    @property
    def falling_behind(self) -> bool:
        return any(line.state in ("behind", "away") for line in self.lines)
