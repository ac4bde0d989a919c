"""From a file to the sheet that holds its guests."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.archive import lists_in
from risa_desktop.office.guest_list.columns import find_header
from risa_desktop.office.guest_list.decoding import decoded
from risa_desktop.office.guest_list.delimited import read_delimited, unpacked
from risa_desktop.office.guest_list.headers import Heading, heading_of
from risa_desktop.office.guest_list.sifting import no_guests
from risa_desktop.office.guest_list.two_row_header import with_one_header
from risa_desktop.office.guest_list.worksheet import Worksheet
from risa_desktop.refusal import Refused

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheets(path: Path, encoding: str | None = None) -> list[Worksheet]:
    """The sheets that hold anything. The content tells the kind of file, whatever its name."""
    with path.open("rb") as file:
        content = file.read(limits.MOST_BYTES + 1)
    if len(content) > limits.MOST_BYTES:
        raise limits.too_large()
    packed = lists_in(content) if content.startswith(_WORKBOOK_MARKS[0]) else None
    files = packed or {"": content}
    if len(files) == 1:  # a file's name is needed only to tell it from others
        files = {"": next(iter(files.values()))}
    sheets = [
        replace(sheet, name=": ".join(filter(None, (name, sheet.name))))
        for name, file in files.items()
        for sheet in _sheets_in(file, encoding)
    ]
    if not (filled := [with_one_header(unpacked(sheet)) for sheet in sheets if sheet.rows]):
        raise no_guests()
    return [
        replace(sheet, others=tuple(it.name for it in filled if it.rows != sheet.rows))
        for sheet in filled
    ]


def _sheets_in(content: bytes, encoding: str | None) -> list[Worksheet]:
    if content.startswith(_WORKBOOK_MARKS):
        from risa_desktop.office.guest_list.workbook import read_workbook

        return read_workbook(content)
    return [read_delimited(decoded(content, encoding))]


def find_sheet(sheets: Sequence[Worksheet]) -> Worksheet:
    """The one sheet that is a guest list, or `Refused` where that would be a guess."""
    headers = [
        (sheet, sheet.rows[at]) for sheet in sheets if (at := find_header(sheet)) is not None
    ]
    attendees = [it for it, row in headers if Heading.ATTENDEE in map(heading_of, row.cells)]
    likely = attendees or [sheet for sheet, _ in headers] or sheets
    if len({sheet.rows for sheet in likely}) > 1:
        raise Refused(
            "list_many_sheets",
            "Several sheets could be the guest list: {sheets}. Choose one.",
            sheets=", ".join(sheet.name for sheet in likely),
        )
    return likely[0]
