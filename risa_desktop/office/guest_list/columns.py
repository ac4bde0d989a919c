"""Which row is the header, and which columns hold what."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.headers import (
    BUYING,
    NAMING,
    Heading,
    heading_of,
    is_sure,
    plain,
)
from risa_desktop.office.guest_list.worksheet import Row, Worksheet, column_letter
from risa_desktop.refusal import Refused

Twins = tuple[int, ...]
"""Columns that repeat one heading. The first that is filled in counts."""

_TITLE = re.compile(
    r"\b(seznam|hoste|hostu|ucastnici|ucastniku|prezencni|casino|kasino|guests|guest ?list"
    r"|list of|attendees|participants|export\w*|report|generated|vytvoreno)\b|\d{4}|^#|:$"
)
SURNAME_LEADS = re.compile("prijmeni.*jmeno|(surname|last name).*(first| name)")
_UUID = re.compile(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TICK = re.compile(r"(yes|no|ano|ne|true|false|pravda|nepravda|x|\W)?")
_NOT_A_NAME = re.compile(r"[\d\W_]*|\S+@\S+\.\S+|(?i:true|false)")


@dataclass(frozen=True)
class Columns:
    start: int = 0  # how many of the sheet's rows are title and header
    name: Twins = ()
    first_name: Twins = ()  # with the surname, for rows that have no whole name
    surname: Twins = ()
    nickname: Twins = ()
    ticket: Twins = ()
    buyer: Twins = ()  # stands in for a row with no name
    buyer_surname: Twins = ()  # where `buyer` is only the first name
    status: Twins = ()  # any of them can cancel a row
    email: Twins = ()
    add_on: Twins = ()
    crew: Twins = ()

    @cached_property
    def naming(self) -> Twins:
        return (*self.name, *self.first_name, *self.surname, *self.nickname)

    @property
    def used(self) -> set[int]:
        buying = (*self.buyer, *self.buyer_surname)
        besides = (*self.status, *self.email, *self.add_on, *self.crew)
        return {*self.naming, *self.ticket, *buying, *besides}

    def header_of(self, sheet: Worksheet) -> Row:
        return sheet.rows[self.start - 1] if self.start else Row(0, ())


def find_header(sheet: Worksheet) -> int | None:
    """The index of the row with the most known headings."""
    ranked = []
    top = sheet.rows[: limits.HEADER_WITHIN]
    for index, row in enumerate(top):
        known = [heading for cell in row.cells if (heading := heading_of(cell))]
        # On its own, "Hosté" may be a title, and further down a list "Nick" is a guest.
        sure = len(known) > 1 or not {Heading.NICKNAME, Heading.PERSON, Heading.BUYER}.intersection(
            known
        )
        if NAMING.intersection(known) and (sure or all(_is_title(it, row) for it in top[:index])):
            ranked.append((-len(known), not sure, index))
    return min(ranked)[-1] if ranked else None


def first_guest(sheet: Worksheet) -> int:
    """The index of the first row below title and header."""
    if (header := find_header(sheet)) is not None:
        return header + 1
    start = 0
    while start < len(sheet.rows) - 1 and _is_title(sheet.rows[start], Row(0, ())):
        start += 1
    return start + any(map(is_sure, sheet.rows[start].cells[1:]))


def find_columns(sheet: Worksheet) -> Columns:
    """The columns by their headings, or `Refused` where that would be a guess."""
    at = find_header(sheet)
    if at is None:
        return _bare_columns(sheet)
    header, rows = sheet.rows[at], sheet.rows[at + 1 :]
    under = _filled_columns(header, rows)

    def twins(*headings: Heading) -> Twins:
        found = next((under[heading] for heading in headings if under[heading]), [])
        _check_agreement(header, rows, found)
        return tuple(found)

    name: Twins = ()
    first: Twins = ()
    surname: Twins = ()
    if under[Heading.ATTENDEE_LAST]:
        name, surname = twins(Heading.ATTENDEE), twins(Heading.ATTENDEE_LAST)
        first = twins(Heading.ATTENDEE_FIRST)
        if not first:
            name, first = (), name
    elif under[Heading.ATTENDEE]:
        name = twins(Heading.ATTENDEE)
    elif under[Heading.LAST]:
        name, surname = twins(Heading.FULL_NAME), twins(Heading.LAST)
        first = twins(Heading.FIRST, Heading.NAME)
    elif under[Heading.FIRST] and _holds_surnames(rows, under[Heading.NAME], under[Heading.FIRST]):
        name, first, surname = twins(Heading.FULL_NAME), twins(Heading.FIRST), twins(Heading.NAME)
    else:
        name = twins(Heading.FULL_NAME, Heading.NAME, Heading.FIRST, Heading.PERSON)
    if len(name) == 1 and not surname and _spills_over(header, rows, name[0]):
        first, surname = name, (name[0] + 1,)
        if SURNAME_LEADS.search(plain(header.cell(name[0]))):
            first, surname = surname, first
        name = ()
    nickname = twins(Heading.NICKNAME) or tuple(under[Heading.ABOUT_NICKNAME][:1])
    side = side_columns(sheet)
    if rows and not (name or surname):
        naming = NAMING - BUYING - {Heading.NICKNAME}
        left_empty = any(heading_of(cell) in naming for cell in header.cells)
        if left_empty and not side.buyer:
            raise Refused("list_ambiguous", "The column of names is empty. Choose the columns.")
        elsewhere = not (nickname or side.buyer) or _worded(rows).intersection(under[None])
        if elsewhere and not left_empty:
            raise _no_name_column()
    under[Heading.TICKET_NUMBER] = [it for it in under[Heading.TICKET_NUMBER] if _differ(rows, it)]
    ticket = (
        twins(Heading.TICKET_CODE, Heading.TICKET_NUMBER)
        or tuple(it for it in under[Heading.TICKET] if _holds_codes(rows, it))
        or tuple(it for it in under[Heading.ID] if any(_UUID.fullmatch(r.cell(it)) for r in rows))
    )
    ticket += twins(Heading.BADGE)
    return replace(
        side, name=name, first_name=first, surname=surname, nickname=nickname, ticket=ticket
    )


def side_columns(sheet: Worksheet) -> Columns:
    """Those that are never in doubt, for an organiser to add the rest to."""
    at = find_header(sheet)
    if at is None:
        return Columns(first_guest(sheet))
    header = sheet.rows[at]
    under = _filled_columns(header, sheet.rows[at + 1 :])
    buyer, surname = under[Heading.BUYER], []
    if not buyer:
        buyer, surname = under[Heading.BUYER_FIRST], under[Heading.BUYER_LAST]
    if not buyer and under[Heading.ATTENDEE]:
        buyer, surname = under[Heading.FULL_NAME] or under[Heading.NAME], []
    return Columns(
        at + 1,
        buyer=tuple(buyer),
        buyer_surname=tuple(surname),
        status=(*under[Heading.STATUS], *under[Heading.CANCELLED], *under[Heading.COMING]),
        email=tuple(under[Heading.EMAIL]),
        add_on=tuple(under[Heading.ADD_ON]),
        crew=tuple(it for it in under[Heading.CREW] if not _is_ticked(sheet.rows[at + 1 :], it)),
    )


def _is_ticked(rows: Sequence[Row], column: int) -> bool:
    """Under "Crew", a yes or a no marks the staff, and names no crew."""
    return all(_TICK.fullmatch(plain(row.cell(column))) for row in rows)


def _filled_columns(header: Row, rows: Sequence[Row]) -> dict[Heading | None, list[int]]:
    under: dict[Heading | None, list[int]] = defaultdict(list)
    for column, cell in enumerate(header.cells):
        if any(row.cell(column) for row in rows):
            under[heading_of(cell)].append(column)
    return under


def _holds_surnames(rows: Sequence[Row], names: Sequence[int], firsts: Sequence[int]) -> bool:
    """Beside a first name, "Name" is the whole name if it repeats it, and else the surname."""
    if not names:
        return False
    both = [row for row in rows if row.cell(names[0]) and row.cell(firsts[0])]
    return sum(row.cell(firsts[0]) not in row.cell(names[0]) for row in both) > len(both) / 2


def _spills_over(header: Row, rows: Sequence[Row], column: int) -> bool:
    """One heading over two columns. A CSV file has lost the merge, and leaves the second empty."""
    beside = column + 1
    if header.cell(beside) or beside not in _worded(rows[: limits.HEADER_WITHIN]):
        return False
    halves = sum(" " not in row.cell(column) and row.cell(beside).istitle() for row in rows)
    return beside in header.from_left or halves > len(rows) / 2


def _own_values(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column) and column not in row.from_above]


def _differ(rows: Sequence[Row], column: int) -> bool:
    values = _own_values(rows, column)
    return len(set(values)) >= len(values) / 2


def _check_agreement(header: Row, rows: Sequence[Row], columns: Sequence[int]) -> None:
    for row in rows if len(columns) > 1 else ():
        filled = {plain(row.cell(column)): column for column in columns if row.cell(column)}
        if len(filled) > 1:
            one, other, *_ = sorted(filled.values())
            raise Refused(
                "list_ambiguous",
                "Columns {one} and {other} could both be “{heading}”, and they differ in row "
                "{row}. Choose the columns. If two lists stand side by side, import each in turn.",
                one=column_letter(one),
                other=column_letter(other),
                heading=header.cell(one),
                row=row.number,
            )


def _holds_codes(rows: Sequence[Row], column: int) -> bool:
    """As against kinds of ticket, which repeat or are plain words."""
    values = _own_values(rows, column)
    coded = [value for value in values if re.fullmatch(r"(?=.*\d)\S{3,}", value)]
    return len(set(coded)) > len(values) / 2


def _is_title(row: Row, below: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    narrower = len(filled) < sum(map(bool, below.cells))
    return len(filled) == 1 and (narrower or bool(_TITLE.search(plain(filled[0]))))


def _bare_columns(sheet: Worksheet) -> Columns:
    """With no header, exactly one column may hold words."""
    start = first_guest(sheet)
    worded = _worded(sheet.rows[start:])
    if len(worded) != 1 or any(is_sure(it) for row in sheet.rows[: start + 1] for it in row.cells):
        raise _no_name_column()
    return Columns(start, name=tuple(worded))


def _worded(rows: Sequence[Row]) -> set[int]:
    return {
        column
        for row in rows
        for column, cell in enumerate(row.cells)
        if not _NOT_A_NAME.fullmatch(cell)
    }


def _no_name_column() -> Refused:
    return Refused(
        "list_ambiguous",
        "No column is headed Name or Jméno, so it is not clear which holds the names. "
        "Add a header, or choose the columns.",
    )
