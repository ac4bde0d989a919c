"""A header of two rows, such as "Guest" above "First name" and "Surname", made into one."""

from dataclasses import replace

from risa_desktop.office.guest_list.columns import find_header
from risa_desktop.office.guest_list.headers import NAMING, Heading, heading_of
from risa_desktop.office.guest_list.worksheet import Row, Worksheet

_OTHER_PEOPLE = (Heading.BUYER, Heading.COMPANION)


def with_one_header(sheet: Worksheet) -> Worksheet:
    if (found := find_header(sheet)) is None:
        return sheet
    rows = sheet.rows
    for at in (found, found - 1):
        if 0 <= at < len(rows) - 1 and _belong_together(rows[at], rows[at + 1]):
            return replace(
                sheet, rows=(*rows[:at], _joined(rows[at], rows[at + 1]), *rows[at + 2 :])
            )
    return sheet


def _belong_together(upper: Row, lower: Row) -> bool:
    """The lower row has headings of its own, and one of them stands under a gap in the upper."""
    own = {
        at: heading
        for at, cell in enumerate(lower.cells)
        if at not in lower.from_above and (heading := heading_of(cell))
    }
    return (
        lower.number == upper.number + 1
        and any(map(heading_of, upper.cells))
        and sum(map(bool, upper.cells)) > 1
        and len(own) > 1
        and any(heading in NAMING and not upper.cell(at) for at, heading in own.items())
    )


def _joined(upper: Row, lower: Row) -> Row:
    headings, group = [], ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        group = upper.cell(at) or (group if at in upper.from_left or not upper.from_left else "")
        own = "" if at in lower.from_above else lower.cell(at)
        of_others = own and heading_of(group) in _OTHER_PEOPLE
        headings.append(f"{group}: {own}" if of_others else own or upper.cell(at))
    return Row(lower.number, tuple(headings))
