"""From a file to the guests in it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.archive import lists_in
from risa_desktop.office.guest_list.columns import Columns, Twins, find_header
from risa_desktop.office.guest_list.decoding import decoded
from risa_desktop.office.guest_list.delimited import read_delimited, unpacked
from risa_desktop.office.guest_list.headers import Heading, heading_of, plain
from risa_desktop.office.guest_list.listed import Listed, contact_of
from risa_desktop.office.guest_list.status import is_cancelled
from risa_desktop.office.guest_list.worksheet import Row, Worksheet
from risa_desktop.refusal import Refused

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SUMMARY = re.compile(
    r"(celkem|celkovy pocet|soucet|pocet|(grand |sub)?total|sum|count)"
    r"( (hostu|osob|ucastniku|of|guests|rows))*\W*(\d.*)?"
)
_NOTHING = re.compile(r"[\W_]*|#?N/A|n/a|NULL|null|Info Requested|#[A-Z/0]+[!?]")
_SURNAME_LEADS = re.compile("prijmeni.*jmeno")
_EXPONENT = re.compile(r"(\d)[.,]?(\d*)E\+(\d+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ,.]\d{3})+")


@dataclass(frozen=True)
class GuestList:
    guests: tuple[Listed, ...]
    skipped: tuple[Row, ...]  # below the header, yet no guest: totals, and rows with no name
    cancelled: tuple[Listed, ...] = ()
    by_buyer: tuple[int, ...] = ()  # the rows in which the buyer stands in
    ticketless: bool = False  # the list has more than names, and nothing was taken for tickets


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
    if filled := [unpacked(sheet) for sheet in sheets if sheet.rows]:
        return filled
    raise _no_guests()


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


def guests_in(sheet: Worksheet, columns: Columns) -> GuestList:
    rows = sheet.rows[columns.start :]
    if len(rows) > limits.MOST_ROWS:
        raise limits.too_many_rows()
    header = sheet.rows[columns.start - 1] if columns.start else Row(0, ())
    status = {column: heading_of(header.cell(column)) for column in columns.status}
    surname_leads = any(_SURNAME_LEADS.search(plain(header.cell(it))) for it in columns.name)
    guests, cancelled, skipped, by_buyer = [], [], [], []
    for row in rows:
        no_guest = row.cells == header.cells or _is_summary(row) or _value(row, columns.add_on)
        guest = None if no_guest else _guest(row, columns, surname_leads)
        if guest is None:
            skipped.append(row)
        elif any(is_cancelled(heading, row.cell(it)) for it, heading in status.items()):
            cancelled.append(guest)
        else:
            guests.append(guest)
            if guest.name and not (_own_name(row, columns) or _value(row, columns.nickname)):
                by_buyer.append(row.number)
    if not (guests or cancelled):
        raise _no_guests()
    named = {*columns.name, *columns.first_name, *columns.surname, *columns.nickname}
    ticketless = not columns.ticket and sheet.width > len(named)
    return GuestList(tuple(guests), tuple(skipped), tuple(cancelled), tuple(by_buyer), ticketless)


def _value(row: Row, twins: Twins) -> str:
    return next((cell for cell in map(row.cell, twins) if not _NOTHING.fullmatch(cell)), "")


def _own_name(row: Row, columns: Columns) -> str:
    parts = _value(row, columns.first_name), _value(row, columns.surname)
    return _value(row, columns.name) or " ".join(parts).strip()


def _guest(row: Row, columns: Columns, surname_leads: bool) -> Listed | None:
    name, nickname = _own_name(row, columns), _value(row, columns.nickname)
    if not (name or nickname):
        name = f"{_value(row, columns.buyer)} {_value(row, columns.buyer_surname)}".strip()
    ticket = _value(row, columns.ticket)
    if "\ufffd" in name + nickname:
        raise Refused(
            "list_letters_lost",
            "Row {row}: “{name}” has lost its accents. Export it again, as xlsx or CSV UTF-8.",
            row=row.number,
            name=name[:60],
        )
    if not name:
        name, nickname = nickname, ""
    if not (name or ticket):
        return None
    surname = name.partition(" ")[0] if surname_leads else _value(row, columns.surname)
    contact = contact_of(_value(row, columns.email))
    return Listed(row.number, name, nickname, _code(ticket, row), contact, surname)


def _code(ticket: str, row: Row) -> str:
    """Undo what a spreadsheet does to a code that looks like a number."""
    ticket = unicodedata.normalize("NFKC", ticket)
    if not (written := _EXPONENT.fullmatch(ticket)):
        ticket = re.sub(r"^(\d+)[.,]00?$", r"\1", ticket)
        return re.sub(r"\D", "", ticket) if _GROUPED.fullmatch(ticket) else ticket
    if str(len(written[2])) != written[3].lstrip("0"):
        raise Refused(
            "list_ticket_rounded",
            "Row {row}: a spreadsheet has rounded the ticket code to {ticket}. "
            "Use the file as the shop exported it.",
            row=row.number,
            ticket=ticket[:60],
        )
    return written[1] + written[2]


def _is_summary(row: Row) -> bool:
    return bool(_SUMMARY.fullmatch(plain(next(filter(None, row.cells)))))


def _no_guests() -> Refused:
    return Refused("list_empty", "The file holds no guests.")
