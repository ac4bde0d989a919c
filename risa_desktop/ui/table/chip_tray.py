"""Chips on the felt's rail that make up the amount: the first tap sets it, and more add."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from risa_desktop.floor.limits import limits_of
from risa_desktop.rules.game import MOST_CREDITS
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_chip
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.paint import around, draw_text
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.ui.table.amount import AmountDial
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.words import tr

_CELL = 46  # in stage units


class ChipTray(QWidget):
    """The chips keep their places from guest to guest: those out of reach are only dimmed."""

    def __init__(self, felt: AnyFelt, dial: AmountDial) -> None:
        super().__init__(felt)
        self._felt, self._dial = felt, dial
        self._chips: list[_Chip] = []
        self._across = int(felt.tray_area.width() // _CELL)
        self._room = self._across * int(felt.tray_area.height() // _CELL)
        felt.resized.connect(self._arrange)
        self.hide()

    def show_chips(self, denominations: Sequence[int]) -> None:
        limits = limits_of(self._felt.table.round.settings)
        least, most = limits.get("min_stake", 1), max(limits.values(), default=self._dial.limits[1])
        values = sorted(value for value in denominations if least <= value <= most)
        wanted = [*values[: self._room - 1], None]
        if wanted != [chip.value for chip in self._chips]:
            for chip in self._chips:
                chip.hide()
                chip.deleteLater()
            self._chips = [_Chip(self, self._dial, value) for value in wanted]
            self._arrange()
        for chip in self._chips:
            chip.follow_dial()
        self.show()

    def _arrange(self) -> None:
        across = max(1, min(self._across, len(self._chips)))
        size = QPointF(across, -(-len(self._chips) // across)) * _CELL
        corner = self._felt.tray_area.bottomRight() - size
        whole = self._felt.widget_area(QRectF(corner, corner + size))
        self.setGeometry(whole.adjusted(0, 0, 1, 1))  # a cell may round the other way
        for index, chip in enumerate(self._chips):
            row, column = divmod(index, across)
            cell = QRectF(column * _CELL, row * _CELL, _CELL, _CELL).translated(corner)
            chip.setGeometry(self._felt.widget_area(cell).translated(-self.pos()))
            chip.show()


@guard_events
class _Chip(QAbstractButton):
    def __init__(self, tray: QWidget, dial: AmountDial, value: int | None) -> None:
        """With no value, it is all that the player may put in, or else clears the tapped chips."""
        super().__init__(tray)
        self.value, self._dial, self._chosen = value, dial, False
        self._face: int | str = value or ""
        self.setAccessibleName(tr("Chip {n}", n=value) if value else "")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def follow_dial(self) -> None:
        least, most = self._dial.limits
        self.setEnabled(self._clears or least <= self._amount <= min(most, MOST_CREDITS - 1))
        chosen = not self._clears and (self.value or most) == self._dial.value
        face = self.value or ("×" if self._clears else tr("All"))
        if (chosen, face) != (self._chosen, self._face):
            self._chosen, self._face = chosen, face
            if self.value is None:
                self.setAccessibleName(tr("Start the amount again") if self._clears else tr("All"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.width() / _CELL, self.height() / _CELL)
            looks = self._face, self._chosen, self.isEnabled()
            stamp(painter, QPointF(_CELL / 2, _CELL / 2), (_CELL, _CELL), _draw_chip, *looks)

    @property
    def _clears(self) -> bool:
        return self.value is None and self._dial.stacked > 0

    @property
    def _amount(self) -> int:
        """What a tap makes the amount."""
        return self._dial.limits[1] if self.value is None else self._dial.stacked + self.value

    def _choose(self) -> None:
        if self.value:
            self._dial.add_chip(self.value)
        elif self._clears:
            self._dial.revert()
            self._dial.changed.emit()
        else:
            self._dial.choose(self._amount)


def _draw_chip(
    painter: QPainter, centre: QPointF, face: int | str, chosen: bool, enabled: bool
) -> None:
    painter.setPen(QPen(theme.AMBER, 2.5) if chosen else Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.SPACE, 0.75))
    painter.drawEllipse(centre, 21.5, 21.5)
    painter.setOpacity(1 if enabled else 0.35)
    if isinstance(face, int):
        paint_chip(painter, centre - QPointF(0, 1.5), 18, face)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.PEACH)
        painter.drawEllipse(centre, 18, 18)
        font = theme.display_font(16) if len(face) > 1 else theme.body_font(28, bold=True)
        draw_text(painter, around(centre, 34, 34), face, font, theme.INK)
