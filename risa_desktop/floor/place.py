"""Where a file is, so that a copy of it can be told from the file itself after a move."""

import platform
from pathlib import Path

from msgspec import Struct


class Place(Struct, frozen=True):
    laptop: str
    path: str
    file: int  # the file system's number for it, which a move keeps and a copy does not

    def is_copy_of(self, was: "Place") -> bool:
        """No one sign is sure: laptops change their names, and some disks renumber their files."""
        if was.file == self.file and self.file:
            return False
        return was.laptop != self.laptop or _is_other(Path(was.path), Path(self.path))


def place_of(file: Path) -> Place:
    return Place(platform.node(), str(file.resolve()), file.stat().st_ino % 2**63)


def _is_other(original: Path, file: Path) -> bool:
    try:
        return not original.samefile(file)
    except OSError:  # it was moved to another disk
        return False
