"""A file as far as it could be read, and what importing it would do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QColor

from risa_desktop.office.guest_list.columns import Columns, find_columns, side_columns
from risa_desktop.office.guest_list.listed import Fate, Imported, Listed
from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
from risa_desktop.office.guest_list.sifting import Doubt, GuestList, Reason, Ticks, guests_in
from risa_desktop.office.guest_list.summary import columns_used, remarks
from risa_desktop.office.guest_list.worksheet import Row, Worksheet
from risa_desktop.office.requests.guest_import import PreviewImport, outcome_of
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.ui.parts import theme
from risa_desktop.words import later, tr

_FATES: dict[Fate, tuple[str, QColor]] = {
    "new": (later("New guest"), theme.GOOD),
    "known": (later("Already here"), theme.DIM),
    "repeated": (later("Repeated row"), theme.DIM),
    "other_name": (later("Another name"), theme.PEACH),
    "double": (later("New, or a double?"), theme.AMBER),
    "reissued": (later("New ticket"), theme.BLUE),
    "renamed": (later("Takes the ticket over"), theme.BLUE),
    "removed": (later("Cancelled, goes"), theme.PEACH),
    "cancelled_late": (later("Cancelled, stays"), theme.AMBER),
}
_REASONS: dict[Reason, str] = {
    "answer": later("Not coming"),
    "unticked_answer": later("Left out"),
    "struck": later("Struck out"),
    "hidden": later("Hidden row"),
    "heading": later("A heading"),
    "outdated": later("Answered again"),
    "unticked": later("Left out"),
}
_DOUBTS: dict[Doubt, str] = {
    "garbled": later("Odd signs"),
    "answer": later("Coming?"),
    "heading": later("A heading?"),
    "under_heading": later("Coming?"),
    "quantity": later("How many?"),
    "companion": later("With a companion"),
    "namesake": later("New, or a double?"),
    "coloured": later("Coloured in"),
    "buyer": later("The buyer's name"),
}


class Line(NamedTuple):
    listed: Listed
    ticked: bool | None  # None for a row that names no guest
    verdict: str
    colour: QColor = theme.PEACH
    clue: str = ""


@dataclass
class Preview:
    """What is left empty is found out by `complete`."""

    path: Path
    encoding: str = ""
    sheets: Sequence[Worksheet] = ()
    sheet: Worksheet | None = None
    columns: Columns | None = None
    ticks: Ticks = field(default_factory=Ticks)
    outcome: tuple[GuestList, Imported] | None = field(default=None, init=False)
    lines: list[Line] = field(default_factory=list, init=False)
    remarks: list[str] = field(default_factory=list, init=False)
    refused: Refused | None = field(default=None, init=False)

    def complete(self, ask: Callable[[PreviewImport], list[Fate]]) -> "Preview":
        found = None
        try:
            self.sheets = self.sheets or read_sheets(self.path, self.encoding)
            self.sheet = self.sheet or find_sheet(self.sheets)
            self.columns = self.columns or find_columns(self.sheet)
            found = guests_in(self.sheet, self.columns, self.ticks)
            fates = ask(PreviewImport(found.guests, found.cancelled))
        except OSError as error:
            self.refused = file_refusal(error)
        except Refused as refused:
            self.refused = refused
            if found:  # unticking the row at fault may be the way out
                self.lines = _lines(found, {})
            elif self.sheet:
                self.columns = self.columns or side_columns(self.sheet)
                self.lines = [_as_it_is(row, "") for row in self.sheet.rows]
        else:
            self.outcome = found, outcome_of(found.guests, fates, found.cancelled)
            self.remarks = [*remarks(*self.outcome), columns_used(found.sheet, found.columns)]
            rows = (it.row for it in (*found.guests, *found.cancelled))
            self.lines = _lines(found, dict(zip(rows, fates, strict=True)))
        return self


def _lines(found: GuestList, fates: dict[int, Fate]) -> list[Line]:
    judged = {fate: (tr(text), colour) for fate, (text, colour) in _FATES.items()}
    doubted = {
        it.row: (tr(text), theme.AMBER)
        for doubt, text in reversed(_DOUBTS.items())
        for it in found.doubts.get(doubt, ())
        if fates.get(it.row) == "new"
    }
    verdicts = {row: judged[fate] for row, fate in fates.items() if fate in judged} | doubted
    lines = [
        *(Line(it, True, *verdicts.get(it.row, ("", theme.DIM))) for it in found.guests),
        *(
            Line(it, False, *verdicts.get(it.row, (tr(_REASONS[reason]), theme.PEACH)))
            for it, reason in found.left_out
        ),
        *(_as_it_is(row, tr("Left out")) for row in found.skipped),
    ]
    clued = (it._replace(clue=found.clues.get(it.listed.row, "")) for it in lines)
    return sorted(clued, key=lambda line: line.listed.row)


def _as_it_is(row: Row, verdict: str) -> Line:
    return Line(Listed(row.number, "  |  ".join(filter(None, row.cells[:20]))[:200]), None, verdict)
