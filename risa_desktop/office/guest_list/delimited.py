"""CSV with any usual separator, and a bare list with none."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.headers import NAMING, heading_of, is_sure
from risa_desktop.office.guest_list.worksheet import Worksheet, sheet_of
from risa_desktop.refusal import Refused

_SEPARATORS = ";\t,|"
_NO_SEPARATOR = "\x1f"
_SAMPLE_CHARACTERS = 100_000
_DEGREE = re.compile(r"(?i)(ph\.? ?d|csc|drsc|dis|mba|ll\.?m|m\.?d|jr|sr|ml|st)\.?")


def read_delimited(text: str, name: str = "") -> Worksheet:
    if declared := re.match(r'"?sep=(.)"?[;,]*(?=[\r\n])', text, re.IGNORECASE):
        return sheet_of(name, _records(text[declared.end() :], declared[1]))
    return sheet_of(name, _records(text, _separator(text[:_SAMPLE_CHARACTERS])))


def unpacked(sheet: Worksheet) -> Worksheet:
    """Excel, expecting another separator, leaves each whole line in column A."""
    if sheet.width != 1:
        return sheet
    top = "\n".join(row.cells[0] for row in sheet.rows[: limits.HEADER_WITHIN])[:_SAMPLE_CHARACTERS]
    if is_sure(sheet.rows[0].cells[0]) or not _headings(_sample(top, _separator(top)))[1] > 1:
        return sheet
    lines = [""] * sheet.rows[-1].number
    for row in sheet.rows:
        lines[row.number - 1] = row.cells[0]
    split, was = read_delimited("\n".join(lines), sheet.name), {it.number: it for it in sheet.rows}
    rows = (
        row._replace(hidden=old.hidden, struck=tuple(range(len(row.cells))) if old.struck else ())
        for row in split.rows
        for old in [was.get(row.number, row)]
    )
    return replace(sheet, rows=tuple(rows))


def _separator(text: str) -> str:
    samples = {separator: _sample(text, separator) for separator in _SEPARATORS}
    best = max(samples, key=lambda separator: _headings(samples[separator]))
    found, width = _headings(samples[best])
    if found:
        # Under a lone heading a comma is part of a name: "Novák, Jan".
        return best if width > 1 else _NO_SEPARATOR
    for separator, rows in samples.items():
        split = [row for row in rows if len(row) > 1 and not _DEGREE.fullmatch(row[-1].strip())]
        if len(split) > (len(rows) / 2 if separator == "," else 0):
            return separator
    return _NO_SEPARATOR


def _sample(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return list(islice(filter(any, reader), limits.HEADER_WITHIN))


def _headings(rows: list[list[str]]) -> tuple[int, int]:
    """How many known headings the likeliest header has, and how many cells."""
    best = (0, 0)
    for row in rows:
        known = [heading for cell in row if (heading := heading_of(cell))]
        if NAMING.intersection(known):
            best = max(best, (len(known), len(row)))
    return best


def _records(text: str, separator: str) -> Iterator[list[str]]:
    # An unclosed quote swallows every guest after it, and this last line with them.
    lines = io.StringIO(text + "\n\x1e", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for record in reader:
            if record == ["\x1e"]:
                return
            if record and record[-1].endswith("\x1e"):
                break
            if reader.line_num > line and any(_holds_rows(c, separator, record) for c in record):
                break
            yield record
            line = reader.line_num + 1
    except csv.Error:
        pass
    raise Refused(
        "list_open_quote",
        "Line {line} opens a quotation mark that is not closed, or has a cell that is too long.",
        line=line,
    )


def _holds_rows(cell: str, separator: str, record: list[str]) -> bool:
    """A stray quote that a later one closes makes one cell of the rows between them."""
    inner = cell.splitlines()[1:-1]
    return len(record) > 1 and any(line.count(separator) == len(record) - 1 > 1 for line in inner)
