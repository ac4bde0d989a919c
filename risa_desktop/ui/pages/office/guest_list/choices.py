"""The drop-down lists with which an organiser overrules what was read from a file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from risa_desktop.office.guest_list.columns import Columns
from risa_desktop.office.guest_list.limits import HEADER_WITHIN
from risa_desktop.office.guest_list.worksheet import Worksheet, column_letter
from risa_desktop.saved_text import CODE_PAGES
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class Choices(QWidget):
    sheet_chosen = Signal(int)
    encoding_chosen = Signal(str)  # empty to guess it
    columns_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._columns = Columns()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(theme.GAP))
        self.source = self._add(tr("Sheet"), 0, 0, 2)
        self._source_label = self._label
        self.start = self._add(tr("The first guest"), 1, 0, 2)
        self.parts = {
            "name": self._add(tr("Whole name"), 2, 0),
            "crew": self._add(tr("Crew"), 2, 1),
            "first_name": self._add(tr("First name"), 3, 0),
            "surname": self._add(tr("Surname"), 3, 1),
            "nickname": self._add(tr("Nickname"), 4, 0),
            "ticket": self._add(tr("Ticket code"), 4, 1),
            "buyer": self._add(tr("Buyer"), 5, 0),
            "status": self._add(tr("Order status"), 5, 1),
        }
        self.source.activated.connect(self._source_chosen)
        self.start.activated.connect(lambda index: self._change(start=index))
        for part, box in self.parts.items():
            box.activated.connect(partial(self._part_chosen, part))

    def show_source(
        self, sheets: Sequence[Worksheet], sheet: Worksheet | None, encoding: str
    ) -> None:
        """A workbook has sheets to choose from, and a text file has encodings."""
        workbook = bool(sheets and sheets[0].name)
        title = tr("Sheet") if workbook else tr("Encoding")
        self._source_label.setText(title)
        self.source.setAccessibleName(title)
        self.source.clear()
        if workbook:
            for index, it in enumerate(sheets):
                self.source.addItem(it.name, index)
            self.source.setCurrentIndex(self.source.findText(sheet.name) if sheet else -1)
            return
        self.source.addItem(tr("Recognise it"), "")
        for name in ("utf-8", "utf-16", *CODE_PAGES):
            self.source.addItem(name.upper(), name)
        self.source.setCurrentIndex(self.source.findData(encoding))

    def show_columns(self, sheet: Worksheet | None, columns: Columns) -> None:
        self._columns = columns
        rows = sheet.rows if sheet else ()
        self.start.clear()
        for row in rows[: HEADER_WITHIN + 1]:
            self.start.addItem(f"{row.number}: {', '.join(filter(None, row.cells))[:60]}")
        self.start.setCurrentIndex(columns.start)
        # The heading and the first guest show what a column holds.
        samples = rows[max(0, columns.start - 1) :][:2]
        labels = [
            f"{column_letter(at)}: {' · '.join(row.cell(at)[:30] for row in samples)}"
            for at in range(sheet.width if sheet else 0)
        ]
        for part, box in self.parts.items():
            box.clear()
            box.addItems(["—", *labels])
            box.setCurrentIndex(next(iter(getattr(columns, part)), -1) + 1)
            box.view().setMinimumWidth(px(380))

    def _add(self, title: str, line: int, place: int, span: int = 1) -> QComboBox:
        box, self._label = DropDown(title), Label(title, "caption", theme.DIM)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._grid.addLayout(column(self._label, box, gap=2), line, place, 1, span)
        return box

    def _source_chosen(self) -> None:
        chosen = self.source.currentData()
        (self.encoding_chosen if isinstance(chosen, str) else self.sheet_chosen).emit(chosen)

    def _part_chosen(self, part: str, index: int) -> None:
        whole = {"buyer_surname": ()} if part == "buyer" else {}
        self._change(**{part: (index - 1,) if index else ()}, **whole)

    def _change(self, **changes: Any) -> None:
        self.columns_chosen.emit(replace(self._columns, **changes))
