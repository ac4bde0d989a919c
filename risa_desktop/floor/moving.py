"""Moving several files so that all of them move or none, even if the program is killed midway.

The moves are written down before the first is made. No target exists before its own move, or a
move before it has cleared the place, so the targets that exist tell how far it went.
"""

import os
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

import msgspec

from risa_desktop.refusal import file_refusal

Move = tuple[Path, Path]


def move_together(moves: Sequence[Move], plan: Path) -> None:
    """`plan` is where they are written down. Its paths are relative: the folder may be carried."""
    written = [[os.path.relpath(end, plan.parent) for end in move] for move in moves]
    try:
        with plan.open("wb") as file:
            file.write(msgspec.json.encode(written))
            file.flush()
            os.fsync(file.fileno())
        if failure := _carry_out(moves, plan):
            raise failure
    except OSError as error:
        raise file_refusal(error) from error


def finish_moves(plan: Path) -> None:
    """Finish what a killed program began, or else undo it. Refused only if neither can be done."""
    try:
        try:
            written = msgspec.json.decode(plan.read_bytes(), type=list[tuple[str, str]])
        except (msgspec.DecodeError, UnicodeDecodeError):
            written = []  # it was killed while writing, and had moved nothing
        _carry_out([(plan.parent / old, plan.parent / new) for old, new in written], plan)
    except OSError as error:
        raise file_refusal(error) from error


def _carry_out(moves: Sequence[Move], plan: Path) -> OSError | None:
    """Gives the reason if the moves had to be undone."""
    done, failure = list(takewhile(lambda move: move[1].exists(), moves)), None
    try:
        for source, target in moves[len(done) :]:
            _move(source, target)
            done.append((source, target))
    except OSError as error:  # Windows moves no file that another program holds
        failure = error
        for source, target in reversed(done):
            _move(target, source)
    plan.unlink()
    return failure


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
