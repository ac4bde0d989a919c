"""The amount of a stake or a raise: large chips, less and more, and digits."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.network.phones.scene import Dial
from risa_desktop.ui.pages.self_service.buttons import BigButton, Option, Pressable
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_chip
from risa_desktop.ui.parts.paint import RIGHT, draw_text, rounded
from risa_desktop.ui.parts.panel import column, empty, row
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_HEIGHT, _CHIP = 54, 60
_MOST_TYPED = 10**9


class BigDial(QWidget):
    """The first chip sets the amount, and each further one adds to it."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.value, self.touched = 0, False
        self.dial: Dial | None = None
        self._adding = ""  # "chips" or "digits", while more of them lengthen the amount
        self._chips = row(gap=4)
        self._face = _Face(self)
        self._face.clicked.connect(self._start_again)
        steps = [
            BigButton(Option(sign, partial(self._step, by), "quiet"))
            for sign, by in (("−", -1), ("+", 1))
        ]
        for button, name in zip(steps, (tr("Less"), tr("More")), strict=True):
            button.setAccessibleName(name)
            button.setFixedSize(px(66), px(_HEIGHT))
        self.setLayout(column(self._chips, row(steps[0], self._face, steps[1], gap=6), gap=4))
        self.hide()

    def show_dial(self, dial: Dial | None, *, anew: bool) -> None:
        """What the guest has set stays, unless the question is a new one."""
        before, self.dial = self.dial, dial
        if dial and (before is None or before.chips != dial.chips):
            empty(self._chips)
            for value in dial.chips:
                chip = _Chip(value)
                chip.clicked.connect(partial(self._add, value))
                self._chips.addWidget(chip)
        if anew or not self.touched:
            self.value, self.touched, self._adding = dial.start if dial else 0, False, ""
        if dial != before or anew:
            self._face.update()
        self.setVisible(dial is not None)

    def take_key(self, name: str) -> bool:
        if self.dial is None:
            return False
        if name in ("+", "-"):
            self._step(1 if name == "+" else -1)
        elif name == "Backspace":
            self._set(self.value // 10, "digits")
        elif len(name) == 1 and name.isdecimal():
            typed = self.value * 10 * (self._adding == "digits") + int(name)
            self._set(typed if typed < _MOST_TYPED else self.value, "digits")
        else:
            return False
        return True

    def _step(self, by: int) -> None:
        self._set(self._within(self.value + by))

    def _add(self, value: int, *checked: bool) -> None:
        self._set(self._within(self.value * (self._adding == "chips") + value), "chips")

    def _start_again(self) -> None:
        self._set(self._within(0))

    def _within(self, value: int) -> int:
        return max(self.dial.least, min(value, self.dial.most)) if self.dial else 0

    def _set(self, value: int, adding: str = "") -> None:
        self.value, self.touched, self._adding = value, True, adding
        self._face.update()
        self.changed.emit()


class _Face(Pressable):
    def __init__(self, owner: BigDial) -> None:
        super().__init__()
        self._owner = owner
        self.setAccessibleName(tr("Start the amount again"))
        self.setFixedHeight(px(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        dial, value = self._owner.dial, self._owner.value
        if dial is None:
            return
        colour = theme.PEACH if dial.least <= value <= dial.most else theme.BAD
        shape = rounded(area.adjusted(1, 1, -1, -1), px(16))
        painter.fillPath(shape, theme.SPACE)
        painter.strokePath(shape, QPen(colour, px(2)))
        amount = area.adjusted(px(10), px(3), -px(10), -px(17))
        draw_text(painter, amount, number(value), theme.display_font(px(31)), colour, shrink=0.4)
        limits = area.adjusted(px(10), area.height() - px(19), -px(10), -px(3))
        span = f"{number(dial.least)}–{number(dial.most)}"
        draw_text(painter, limits, span, theme.body_font(px(14), bold=True), theme.DIM)
        if self._owner.touched:
            sign = area.adjusted(0, 0, -px(12), 0)
            draw_text(painter, sign, "×", theme.body_font(px(22)), theme.DIM, RIGHT)


class _Chip(Pressable):
    def __init__(self, value: int) -> None:
        super().__init__()
        self._value = value
        self.setAccessibleName(tr("Chip {n}", n=value))
        self.setFixedHeight(px(_CHIP))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        radius = area.height() * (0.41 if self.isDown() else 0.46 if self.underMouse() else 0.44)
        paint_chip(painter, area.center() - QPointF(0, px(2)), radius, self._value)
