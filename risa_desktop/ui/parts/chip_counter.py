"""Real chips, counted by denomination."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import chips_for, paint_chip
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class ChipCounter(QWidget):
    """Click chips or type their counts to get the `total`; or type that, and read the counts.

    It takes about 90 design pixels of width for each denomination.
    """

    changed = Signal()

    def __init__(self, denominations: Sequence[int]) -> None:
        super().__init__()
        self.total = AmountField(tr("Total"))
        self.counts = {
            value: AmountField(tr("Chips of {value}", value=value), digits=4)
            for value in sorted(denominations, reverse=True)
        }
        self._following = self._proposed = False
        piles = row()
        for value, field in self.counts.items():
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.changed.connect(self._add_up)
            less = Pill("−1", "", partial(self._step, value, -1), quiet=True)
            less.setAccessibleName(tr("One chip of {value} less", value=value))
            less.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            more = _ChipButton(value)
            more.clicked.connect(partial(self._step, value, 1))
            piles.addLayout(column(more, field, less, gap=6), 1)
        self.total.changed.connect(self._break_down)
        sum_line = row(None, Label(tr("Total"), "heading", theme.DIM), self.total)
        self.setLayout(column(piles, sum_line, gap=12))

    def value(self) -> int:
        return self.total.value() or 0

    def chips(self) -> dict[int, int]:
        return {value: count for value, field in self.counts.items() if (count := field.value())}

    def propose(self, credits: int) -> None:
        """An amount to accept as it is. The first click on a chip starts afresh."""
        self.total.set_value(credits)
        self._proposed = True

    def set_chips(self, chips: Mapping[int, int]) -> None:
        for value, field in self.counts.items():
            field.set_value(chips.get(value))

    def _step(self, value: int, by: int, *checked: bool) -> None:
        if self._proposed and by > 0:
            self.total.set_value(None)
        field = self.counts[value]
        field.set_value(max(0, (field.value() or 0) + by) or None)

    def _add_up(self) -> None:
        total = sum(value * (field.value() or 0) for value, field in self.counts.items())
        self._follow({self.total: total})

    def _break_down(self) -> None:
        chips = chips_for(self.value(), list(self.counts))
        self._follow({field: chips.get(value, 0) for value, field in self.counts.items()})

    def _follow(self, values: dict[AmountField, int]) -> None:
        if not self._following:
            self._following, self._proposed = True, False
            for field, value in values.items():
                field.set_value(value or None)
            self._following = False
            self.changed.emit()


@guard_events
class _ChipButton(QAbstractButton):
    def __init__(self, value: int) -> None:
        super().__init__()
        self._value = value
        self.setAccessibleName(tr("One chip of {value} more", value=value))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumWidth(px(72))
        self.setFixedHeight(px(76))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            centre = QPointF(self.width() / 2, px(36 if self.isDown() else 33))
            paint_chip(painter, centre, px(31), self._value)
