"""What an import did, in words."""

from collections.abc import Sequence

from risa_desktop.office.guest_list.columns import Columns
from risa_desktop.office.guest_list.decoding import looks_garbled
from risa_desktop.office.guest_list.listed import Fate, Imported
from risa_desktop.office.guest_list.reading import GuestList
from risa_desktop.office.guest_list.worksheet import Worksheet, column_letter
from risa_desktop.words import later, tr

_MOST_ROWS_NAMED = 8
_ROWS: dict[Fate, str] = {
    "cancelled": later("Rows left out as cancelled: {rows}"),
    "removed": later("Cancelled rows whose guests are taken off the list: {rows}"),
    "cancelled_late": later("Cancelled rows whose guests have checked in, and stay: {rows}"),
    "reissued": later("Rows that give a guest a new ticket in place of the old: {rows}"),
    "renamed": later("Rows whose ticket has passed to another name: {rows}"),
    "other_name": later("Rows whose ticket stays with a guest of another name: {rows}"),
    "double": later(
        "Rows that may be doubles, as a guest of that name has another ticket: {rows}. "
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
    said = []
    if odd := [it for it in found.guests if looks_garbled(f"{it.name} {it.nickname}")]:
        said.append(
            tr(
                "Rows whose names have odd signs, such as “{name}”: {rows}. If the accents are "
                "wrong, choose another encoding (--encoding), or export the list as xlsx.",
                name=f"{odd[0].name} {odd[0].nickname}".strip()[:60],
                rows=_some([it.row for it in odd]),
            )
        )
    if found.ticketless:
        said.append(tr("No column was taken for ticket codes, so tickets will not scan."))
    if found.skipped:
        rows = _some([row.number for row in found.skipped])
        said.append(tr("Rows left out, as they name no guest: {rows}", rows=rows))
    if found.by_buyer:
        said.append(tr("Rows that take the buyer's name: {rows}", rows=_some(found.by_buyer)))
    for fate, text in _ROWS.items():
        if fate in imported.rows:
            said.append(tr(text, rows=_some(imported.rows[fate])))
    if imported.short_tickets:
        said.append(tr("Ticket codes too short to work as badges: {n}", n=imported.short_tickets))
    return said


def columns_used(sheet: Worksheet, columns: Columns) -> str:
    """By their headings, or their letters where there is no header."""
    parts = {
        tr("name"): (*columns.name, *columns.first_name, *columns.surname),
        tr("nickname"): columns.nickname,
        tr("ticket"): columns.ticket,
        tr("buyer"): (*columns.buyer, *columns.buyer_surname),
        tr("status"): columns.status,
        tr("e-mail"): columns.email,
        tr("add-on"): columns.add_on,
    }

    def title(column: int) -> str:
        heading = sheet.rows[columns.start - 1].cell(column)[:40] if columns.start else ""
        return tr("“{text}”", text=heading) if heading else column_letter(column)

    parts = {part: found for part, found in parts.items() if found or part == tr("ticket")}
    used = (f"{part} {', '.join(map(title, found)) or '—'}" for part, found in parts.items())
    return tr("Columns used: {columns}.", columns="; ".join(used))


def _some(rows: Sequence[int]) -> str:
    more = "…" if len(rows) > _MOST_ROWS_NAMED else ""
    return ", ".join(map(str, rows[:_MOST_ROWS_NAMED])) + more
