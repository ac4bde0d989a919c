"""Rows of text, whichever kind of file they came from."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from risa_desktop.office.guest_list import limits

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
# The two ways in which exports keep a cell from being taken for a formula or a number.
_GUARDED = re.compile(r"""'([=+\-@].*)|="(.*)\"""")
_MOST_MERGED = 500_000  # cells


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]  # without the empty ones at the end
    hidden: bool = False
    struck: tuple[int, ...] = ()  # the columns that are struck out
    coloured: bool = False
    from_above: tuple[int, ...] = ()  # those that are merged with the cell above, and repeat it
    from_left: tuple[int, ...] = ()  # those that are merged with the cell to the left, and empty

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Merge(NamedTuple):
    top: int  # the rows' numbers
    bottom: int
    left: int  # the columns, from 0
    right: int


@dataclass(frozen=True)
class Worksheet:
    name: str  # empty for a text file
    rows: tuple[Row, ...]  # none of them empty
    others: tuple[str, ...] = ()  # the names of the file's other sheets that hold something else
    looks_unknown: bool = False  # a workbook that does not tell what is hidden or struck out

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def sheet_of(name: str, lines: Iterable[Sequence[str]]) -> Worksheet:
    return sheet_from(name, (Row(at, tuple(line)) for at, line in enumerate(lines, 1) if any(line)))


def sheet_from(name: str, untidy: Iterable[Row]) -> Worksheet:
    rows = []
    for row in untidy:
        if any(row.cells[limits.MOST_COLUMNS :]):
            raise limits.too_wide()
        cells = [_tidy(cell) if cell else "" for cell in row.cells[: limits.MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(row.number, tuple(cells), row.hidden, row.struck, row.coloured))
        if len(rows) > limits.MOST_ROWS + limits.HEADER_WITHIN:
            raise limits.too_many_rows()
    return Worksheet(name, tuple(rows))


def merged(sheet: Worksheet, merges: Iterable[Merge]) -> Worksheet:
    """A cell that is merged down holds for each row that it covers."""
    rows, numbers, covered = list(sheet.rows), [row.number for row in sheet.rows], 0
    for top, bottom, left, right in merges:
        first, end = bisect_left(numbers, top), bisect_right(numbers, bottom)
        if first == end or numbers[first] != top or not (text := rows[first].cell(left)):
            continue
        beside = tuple(range(left + 1, min(right + 1, sheet.width)))
        if (covered := covered + end - first + len(beside)) > _MOST_MERGED:
            raise limits.too_large()
        head = rows[first] = rows[first]._replace(from_left=rows[first].from_left + beside)
        for at in range(first + 1, end):
            row = rows[at]
            rows[at] = row._replace(
                cells=(*map(row.cell, range(left)), text, *row.cells[left + 1 :]),
                struck=row.struck + (left,) * (left in head.struck),
                from_above=(*row.from_above, left),
            )
    return replace(sheet, rows=tuple(rows))


def column_letter(column: int) -> str:
    rest, last = divmod(column, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def _tidy(cell: str) -> str:
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", cell)
    cell = unicodedata.normalize("NFC", " ".join(cell.split()))
    guarded = _GUARDED.fullmatch(cell)
    return (guarded[1] or guarded[2]) if guarded else cell
