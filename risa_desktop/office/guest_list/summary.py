"""What an import did, in words."""

from collections.abc import Sequence

from risa_desktop.office.guest_list.reading import GuestList
from risa_desktop.office.requests.guest_import import Imported
from risa_desktop.words import tr

_MOST_ROWS_NAMED = 8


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
    if found.skipped:
        rows = _some([row.number for row in found.skipped])
        said.append(tr("Rows left out, as they name no guest: {rows}", rows=rows))
    if imported.other_names:
        rows = _some(imported.other_names)
        said.append(tr("Rows whose ticket stays with a guest of another name: {rows}", rows=rows))
    if imported.short_tickets:
        said.append(tr("Ticket codes too short to work as badges: {n}", n=imported.short_tickets))
    return said


def _some(rows: Sequence[int]) -> str:
    more = "…" if len(rows) > _MOST_ROWS_NAMED else ""
    return ", ".join(map(str, rows[:_MOST_ROWS_NAMED])) + more
