"""A file as far as it could be read, and what importing it would do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.office.guest_list.columns import Columns, find_columns, side_columns
from risa_desktop.office.guest_list.listed import Fate, Imported, Listed
from risa_desktop.office.guest_list.reading import GuestList, find_sheet, guests_in, read_sheets
from risa_desktop.office.guest_list.worksheet import Row, Worksheet
from risa_desktop.office.requests.guest_import import PreviewImport, outcome_of
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import later, tr

Line = tuple[Listed, Fate | None]
"""With no fate, a row that is no guest."""

MOST_SHOWN = 5000
_FATES = {
    "new": (later("New guest"), theme.GOOD),
    "known": (later("Already here"), theme.DIM),
    "repeated": (later("Repeated row"), theme.DIM),
    "other_name": (later("Another name"), theme.PEACH),
    "double": (later("New, or a double?"), theme.AMBER),
    "reissued": (later("New ticket"), theme.BLUE),
    "renamed": (later("Takes the ticket over"), theme.BLUE),
    "cancelled": (later("Cancelled, left out"), theme.PEACH),
    "removed": (later("Cancelled, goes"), theme.PEACH),
    "cancelled_late": (later("Cancelled, stays"), theme.AMBER),
    None: (later("Left out"), theme.PEACH),
}


@dataclass
class Preview:
    """What is left empty is found out by `complete`."""

    path: Path
    encoding: str = ""
    sheets: Sequence[Worksheet] = ()
    sheet: Worksheet | None = None
    columns: Columns | None = None
    outcome: tuple[GuestList, Imported] | None = None
    lines: list[Line] = field(default_factory=list)
    refused: Refused | None = None

    def complete(self, ask: Callable[[PreviewImport], list[Fate]]) -> "Preview":
        try:
            self.sheets = self.sheets or read_sheets(self.path, self.encoding)
            self.sheet = self.sheet or find_sheet(self.sheets)
            self.columns = self.columns or find_columns(self.sheet)
            found = guests_in(self.sheet, self.columns)
            fates = ask(PreviewImport(found.guests, found.cancelled))
        except OSError as error:
            self.refused = file_refusal(error)
        except Refused as refused:
            self.refused = refused
            if self.sheet:
                self.columns = self.columns or side_columns(self.sheet)
                self.lines = [_as_it_is(row) for row in self.sheet.rows[:MOST_SHOWN]]
        else:
            self.outcome = found, outcome_of(found.guests, fates, found.cancelled)
            judged = zip((*found.guests, *found.cancelled), fates, strict=True)
            lines = [*judged, *map(_as_it_is, found.skipped)]
            self.lines = sorted(lines, key=lambda line: line[0].row)[:MOST_SHOWN]
        return self


class PreviewRows(Rows[Line]):
    def __init__(self) -> None:
        super().__init__(tr("Preview"), 34)
        self.judged = False  # or else it shows the file's rows as they are

    def spoken(self, item: Line) -> str:
        listed = item[0]
        return ", ".join(filter(None, (listed.name, listed.nickname, listed.ticket)))

    def paint_row(self, painter: QPainter, area: QRectF, item: Line, marked: bool) -> None:
        listed, fate = item
        start, width = area.left() + px(50), area.width() - px(190)
        number = QRectF(area.left(), area.top(), px(38), area.height())
        draw_text(painter, number, str(listed.row), theme.font("small"), theme.DIM, RIGHT)
        cells = (
            (listed.name, 0.48 if fate else 1, theme.TEXT if fate else theme.DIM),
            (listed.nickname, 0.26, theme.LILAC),
            (listed.ticket[:100], 0.26, theme.BLUE),
        )
        for text, share, colour in cells:
            cell = QRectF(start, area.top(), width * share - px(8), area.height())
            draw_text(painter, cell, text, theme.font(), colour, LEFT, shrink=1)
            start += width * share
        if self.judged:
            verdict, colour = _FATES[fate]
            cell = area.adjusted(area.width() - px(140), 0, 0, 0)
            draw_text(painter, cell, tr(verdict), theme.font("caption"), colour, RIGHT)


def _as_it_is(row: Row) -> Line:
    return Listed(row.number, "  |  ".join(filter(None, row.cells[:20]))[:200]), None
