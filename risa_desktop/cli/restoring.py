"""`risa restore`, which lists a folder's branches where there is more than one."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from risa_desktop.cli.options import data_folder
from risa_desktop.cli.succession import aligned, figure_cells, tell_origin
from risa_desktop.office.backups import backup, checking
from risa_desktop.office.backups.branches import BranchLine, MustChoose, must_choose
from risa_desktop.office.backups.wording import damage_in, figure_titles, standing, which_bank
from risa_desktop.refusal import Refused
from risa_desktop.words import tr


def restore(options: Namespace) -> None:
    path = data_folder(options)
    with _choosing(options):
        restored = backup.restore(path, options.file, options.database, choice=options.choose)
    if len(restored.branches) > 1:
        print(_table(restored.branches), file=sys.stderr)
        (number,) = (line.number for line in restored.branches if line.id == restored.taken)
        print(tr("Branch {number} is restored.", number=str(number)), file=sys.stderr)
    if restored.displaced:
        moved = tr("The evening that was here is now in {path}.", path=restored.displaced.path)
        print(moved, file=sys.stderr)
    if options.file.is_dir():
        tell_origin(path, options.database)


def check(options: Namespace) -> None:
    with _choosing(options):
        checked = checking.check(options.file, options.choose)
    print(_table(checked.branches))
    if checked.problems:
        raise Refused("check_failed", "The check failed. {problem}", problem=checked.problems[0])
    print(tr("The backup can be restored, and its books add up."), file=sys.stderr)
    if checked.must_choose and options.choose is None:
        print(must_choose(), file=sys.stderr)


@contextmanager
def _choosing(options: Namespace) -> Iterator[None]:
    if options.choose is not None and options.file.is_file():
        raise Refused("file_has_no_branches", "--choose needs a backup folder, and not one file.")
    try:
        yield
    except MustChoose as refused:
        print(_table(refused.lines), *damage_in(refused.lines), sep="\n")
        raise


def _table(lines: Sequence[BranchLine]) -> str:
    rows = [[tr("Branch"), tr("Evening"), *figure_titles(), tr("Which bank"), tr("State")]]
    rows += (
        [
            str(line.number),
            line.name or "–",
            *figure_cells(line.figures),
            which_bank(line),
            standing(line),
        ]
        for line in lines
    )
    return aligned(rows)
