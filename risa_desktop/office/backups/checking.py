"""Trying a restore in a throw-away folder. Nothing is changed, and no bank comes of it."""

from pathlib import Path
from typing import NamedTuple

from risa_desktop.floor.bank import bank_file
from risa_desktop.floor.bank.occasion import occasion_of
from risa_desktop.floor.bank.recovery.rivalry import figures_of
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.scratch import scratch_space
from risa_desktop.office.backups.backup import unpack_whole
from risa_desktop.office.backups.backup_file import read_label
from risa_desktop.office.backups.branches import Branches, BranchLine
from risa_desktop.office.backups.wording import damage_in, damaged_folder
from risa_desktop.office.verify.verify import verify


class Checked(NamedTuple):
    branches: list[BranchLine]
    problems: list[str]

    @property
    def must_choose(self) -> bool:
        return any(line.standing == "open" for line in self.branches)


def branches_in(backups: Path) -> list[BranchLine]:
    with scratch_space() as scratch:
        return Branches(backups, Path(scratch)).lines


def check(source: Path, choice: int | None = None) -> Checked:
    """Verifies the chosen branch, or else each that a restore would take or offer."""
    with scratch_space() as scratch:
        if not source.is_dir():
            return _check_file(source, Folder(Path(scratch)))
        branches = Branches(source, Path(scratch))
        offered = [line.number for line in branches.lines if line.standing in ("best", "open")]
        problems = []
        for number in offered if choice is None else [choice]:
            branch = branches.chosen(number)
            problems += verify(branch.folder.path).problems
            problems += damage_in([branch.line(number, "open")])
        checked = Checked(branches.lines, problems)
        if choice is None and checked.must_choose and not branches.lines[-1].figures:
            problems.append(damaged_folder())
        return checked


def _check_file(file: Path, scratch: Folder) -> Checked:
    made = read_label(file).made * 1000
    unpack_whole(file, scratch)
    problems = verify(scratch.path).problems
    if not scratch.bank_file.exists():
        return Checked([], problems)
    with bank_file.reading(scratch.bank_file) as transaction:
        name = occasion_of(transaction, with_logo=False).name
        evening, figures = transaction.evening.id, figures_of(transaction, made)
    return Checked([BranchLine(1, "", evening, name, figures, "best", damaged=False)], problems)
