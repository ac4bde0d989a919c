"""What an import did, and what it passed over, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from risa_desktop.floor.names import folded
from risa_desktop.office.guest_list.answers import Answer
from risa_desktop.office.guest_list.cells import own_name
from risa_desktop.office.guest_list.columns import Columns
from risa_desktop.office.guest_list.headers import BUYING, NAMING, Heading, heading_of
from risa_desktop.office.guest_list.listed import Fate, Imported, Listed
from risa_desktop.office.guest_list.sifting import Doubt, GuestList, Reason
from risa_desktop.office.guest_list.worksheet import Worksheet, column_letter
from risa_desktop.words import later, tr, tr_n

_MOST_NAMED = 8
_OF_GUESTS = NAMING - BUYING - {Heading.NICKNAME}
_MOST_NAMES = 3
_MOST_VALUES = 30  # of one column
_REASONS: dict[Reason, str] = {
    "answer": later("Left out as cancelled: {rows}"),
    "unticked_answer": later("Left out for an answer that you unticked: {rows}"),
    "struck": later("Left out as struck out: {rows}"),
    "hidden": later("Left out as hidden or filtered away: {rows}"),
    "heading": later("Left out as a heading: {rows}"),
    "outdated": later("Left out, as the same person answered again later: {rows}"),
    "unticked": later("You left out: {rows}"),
}
_DOUBTS: dict[Doubt, str] = {
    "garbled": later(
        "Odd signs in the name: {rows}. If the accents are "
        "wrong, choose another encoding (--encoding), or export the list as xlsx."
    ),
    "answer": later("Taken as coming, though the status or answer is unclear: {rows}"),
    "heading": later("Taken as a guest, but perhaps a heading: {rows}"),
    "under_heading": later(
        "Taken as a guest, though under a heading such as “Waiting list”: {rows}"
    ),
    "quantity": later(
        "A quantity other than one: {rows}. A row gives one guest, "
        "and the cashier registers the others at the door."
    ),
    "companion": later("With a companion: {rows}. The cashier registers companions at the door."),
    "namesake": later(
        "The same name has answered more than once, with no e-mail to tell whether it is one "
        "person: {rows}"
    ),
    "coloured": later("Coloured in, which may mean something: {rows}"),
    "buyer": later("The buyer's name is used: {rows}"),
}
_FATES: dict[Fate, str] = {
    "removed": later("Cancelled, and so taken off the list: {rows}"),
    "cancelled_late": later("Cancelled after the check-in, and so kept: {rows}"),
    "reissued": later("The guest gets a new ticket in place of the old: {rows}"),
    "renamed": later("The ticket has passed to another name: {rows}"),
    "other_name": later("The ticket stays with a guest of another name: {rows}"),
    "double": later(
        "Perhaps a double, as a guest of that name has another ticket: {rows}. "
        "The cashier can merge them."
    ),
}


def summary(imported: Imported) -> str:
    return tr(
        "Guests added: {added}. Already here: {known}.", added=imported.added, known=imported.known
    )


def forecast(outcome: Imported) -> str:
    return tr(
        "New guests: {added}. Already here: {known}.", added=outcome.added, known=outcome.known
    )


def remarks(found: GuestList, imported: Imported) -> list[str]:
    """What may need a decision comes first."""
    said = [*_doubts(found), *_passed_over(found)]
    for reason, text in _REASONS.items():
        if rows := [listed for listed, why in found.left_out if why == reason]:
            said.append(tr(text, rows=_named(rows)))
    if found.skipped:
        numbers = _named([Listed(it.number, next(filter(None, it.cells))) for it in found.skipped])
        said.append(tr("Left out for lack of a name: {rows}", rows=numbers))
    by_row = {it.row: it for it in (*found.guests, *found.cancelled)}
    for fate, text in _FATES.items():
        if fate in imported.rows:
            said.append(tr(text, rows=_named([by_row[it] for it in imported.rows[fate]])))
    if shared := _sharing_a_nickname(found.guests):
        said.append(
            tr(
                "Rows that share a nickname, such as “{nickname}”: {rows}. The hall's screens add "
                "a first name to tell them apart.",
                nickname=shared[0].nickname[:60],
                rows=_some([it.row for it in shared]),
            )
        )
    if imported.short_tickets:
        said.append(tr("Ticket codes too short to work as badges: {n}", n=imported.short_tickets))
    return said


def answer_lines(answers: Sequence[Answer]) -> list[str]:
    """What the window shows as ticks, for the command line."""
    lines = []
    for column, grouped in groupby(answers, key=lambda answer: answer.column):
        values = list(grouped)
        lines.append(f"{column_letter(column)} {values[0].heading[:60]}".strip() + ":")
        for it in values[:_MOST_VALUES]:
            line = f"  [{'x' if it.coming else ' '}] {value_of(it)}: {it.rows}"
            lines.append(f"{line}  ({tr('Unclear')})" if it.doubtful else line)
        lines += ["  …"] * (len(values) > _MOST_VALUES)
    return lines


def row_lines(found: GuestList) -> Iterator[str]:
    """The preview's rows, for the command line."""
    taken = {it.row for it in found.guests}
    for it in sorted((*found.guests, *(it for it, _ in found.left_out)), key=lambda it: it.row):
        parts = filter(
            None, (it.name, it.nickname, it.crew, it.ticket[:80], found.clues.get(it.row))
        )
        yield f"[{'x' if it.row in taken else ' '}] {it.row}: {' | '.join(parts)}"


def value_of(answer: Answer) -> str:
    return answer.value[:80] or tr("(empty)")


def columns_used(sheet: Worksheet, columns: Columns) -> str:
    parts = {
        tr("name"): (*columns.name, *columns.first_name, *columns.surname),
        tr("nickname"): columns.nickname,
        tr("ticket"): columns.ticket,
        tr("crew"): columns.crew,
        tr("buyer"): (*columns.buyer, *columns.buyer_surname),
        tr("status"): columns.status,
        tr("e-mail"): columns.email,
        tr("add-on"): columns.add_on,
    }
    parts = {part: found for part, found in parts.items() if found or part == tr("ticket")}
    used = (f"{part} {_titles(sheet, columns, found) or '—'}" for part, found in parts.items())
    return tr("Columns used: {columns}.", columns="; ".join(used))


def _doubts(found: GuestList) -> Iterator[str]:
    for doubt, text in _DOUBTS.items():
        if rows := found.doubts.get(doubt):
            clues = found.clues if doubt in ("quantity", "companion") else {}
            yield tr(text, rows=_named(rows, clues))


def _named(rows: Sequence[Listed], clues: Mapping[int, str] | None = None) -> str:
    names = [
        " – ".join(filter(None, ((it.name or it.ticket)[:40], (clues or {}).get(it.row))))
        for it in rows[:_MOST_NAMES]
    ]
    more = "…" * (len(rows) > _MOST_NAMES)
    numbers = tr_n("row {rows}", "rows {rows}", len(rows), rows=_some(it.row for it in rows))
    return f"{numbers} ({'; '.join(names)}{more})"


def _passed_over(found: GuestList) -> Iterator[str]:
    sheet, columns = found.sheet, found.columns
    if sheet.others:
        names = (tr("“{text}”", text=name) for name in sheet.others)
        yield tr("Sheets not read: {sheets}. Import each by itself (--sheet).", sheets=_some(names))
    if sheet.looks_unknown:
        yield tr("Hidden and struck-out rows are taken too. To leave them out, save it as xlsx.")
    if not columns.ticket and sheet.width > len(set(columns.naming)):
        yield tr("No column was taken for ticket codes, so tickets will not scan.")
    header, rows = columns.header_of(sheet), sheet.rows[columns.start :]
    seen = columns.used | {answer.column for answer in found.answers}
    unread = [
        at
        for at in range(sheet.width)
        if at not in seen
        and heading_of(header.cell(at)) not in (Heading.SENT, Heading.QUANTITY, Heading.COMPANION)
        and any(row.cell(at) != own_name(row, columns) for row in rows if row.cell(at))
    ]
    lettered = {at: column_letter(at) for at in unread}
    for at in filter(header.cell, unread):
        lettered[at] += f" {_titles(sheet, columns, [at])}"
    if people := [lettered.pop(at) for at in unread if heading_of(header.cell(at)) in _OF_GUESTS]:
        yield tr("Columns not read, which may name more guests: {columns}", columns=_some(people))
    if lettered:
        yield tr("Columns not read: {columns}", columns=_some(lettered.values()))


def _titles(sheet: Worksheet, columns: Columns, which: Iterable[int]) -> str:
    """Their headings, or their letters where there are none."""
    header = columns.header_of(sheet)
    return _some(
        tr("“{text}”", text=header.cell(at)[:40]) if header.cell(at) else column_letter(at)
        for at in which
    )


def _sharing_a_nickname(guests: Sequence[Listed]) -> list[Listed]:
    """A second row for the same guest shares nothing."""
    holders: dict[str, dict[tuple[str, str], Listed]] = defaultdict(dict)
    for it in guests:
        if it.nickname:
            holders[folded(it.nickname)].setdefault((folded(it.name), it.ticket), it)
    return [it for same in holders.values() if len(same) > 1 for it in same.values()]


def _some(items: Iterable[object]) -> str:
    listed = list(items)
    return ", ".join(map(str, listed[:_MOST_NAMED])) + "…" * (len(listed) > _MOST_NAMED)
