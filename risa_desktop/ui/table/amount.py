"""The stake or raise that the next move will carry."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from risa_desktop.rules.game import MOST_CREDITS
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.keypad import Keypad
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_STEPS = sorted({step * 10**power for power in range(9) for step in (1, 2, 5, 10, 15, 25, 30, 40)})


class AmountDial(QWidget):
    """Digits type into it, + and − step it, and a tap on it opens a keypad.

    It never takes the focus, so the game's keys keep working.
    """

    changed = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.value = 0
        self.limits = (0, MOST_CREDITS)
        self.caption = ""
        self.touched = False  # set by hand, and not yet used
        self._suggested = 0
        self._page = page
        self._typing = False
        self.stacked = 0  # chips tapped one after another, which add up
        self._face = _Face(self)
        self._face.clicked.connect(self._open_keypad)
        less = Pill("−", "", lambda: self.step(-1), colour=theme.PEACH, quiet=True)
        more = Pill("+", "", lambda: self.step(1), colour=theme.PEACH, quiet=True)
        for pill, name in ((less, tr("Less")), (more, tr("More"))):
            pill.setAccessibleName(name)
            pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            pill.setFixedWidth(px(theme.TOUCH))
        self.setLayout(row(less, self._face, more, gap=3))

    def suggest(self, value: int, limits: tuple[int, int] | None = None) -> None:
        """Show this amount, kept within the limits. The next digit replaces it."""
        self.limits = limits or self.limits
        self._typing = self.touched = False
        self.stacked = 0
        self._suggested = self._within_limits(value)
        self._set(self._suggested)

    def choose(self, value: int) -> None:
        """The croupier's own amount, given in one go."""
        self._typing = False
        self._touch(value)

    def add_chip(self, value: int) -> None:
        """The first replaces the amount, and each further one adds to it."""
        self._typing = False
        self._touch(self.stacked + value, stacked=True)

    def take(self) -> int | None:
        """The amount, if it was set by hand. From here on it counts as used."""
        touched, self.touched = self.touched, False
        self.settle()
        return self.value if touched else None

    def revert(self) -> None:
        self.suggest(self._suggested)

    def settle(self) -> None:
        """The next digit or chip starts a new amount."""
        self._typing, self.stacked = False, 0
        self._face.update()

    def step(self, direction: int) -> None:
        beyond = [step for step in _STEPS[::direction] if (step - self.value) * direction > 0]
        self.choose(self._within_limits(beyond[0] if beyond else self.value))

    def take_key(self, name: str) -> bool:
        if name in ("+", "-"):
            self.step(1 if name == "+" else -1)
        elif name == "Backspace":
            self._typing = True
            self._touch(self.value // 10)
        elif len(name) == 1 and name.isdecimal():
            typed = (self.value * 10 if self._typing else 0) + int(name)
            self._typing = True
            self._touch(typed if typed <= MOST_CREDITS else self.value)
        elif name == "Esc" and self.touched:
            self.revert()
        else:
            return False
        return True

    def set_caption(self, caption: str) -> None:
        if caption != self.caption:
            self.caption = caption
            self._face.setAccessibleName(caption)
            self.settle()

    def _within_limits(self, value: int) -> int:
        return max(self.limits[0], min(value, self.limits[1]))

    def _touch(self, value: int, *, stacked: bool = False) -> None:
        self.stacked = value if stacked else 0
        self.touched, same = True, value == self.value
        self._set(value)
        if same:
            self.changed.emit()

    def _set(self, value: int) -> None:
        self._face.update()
        if value != self.value:
            self.value = value
            self._face.setAccessibleDescription(str(value))
            self.changed.emit()

    def _open_keypad(self) -> None:
        sheet = Sheet(self._page, self.caption, 340, theme.PEACH)
        field = AmountField(self.caption, self.value)
        field.setMaximumWidth(px(340))

        def accept() -> None:
            sheet.dismiss()
            self.choose(field.value() or 0)

        sheet.add(field, Keypad(field))
        sheet.add_buttons(Pill(tr("Set"), "Enter", accept, main=True))
        sheet.open(field)


class _Face(QAbstractButton):
    def __init__(self, dial: AmountDial) -> None:
        super().__init__()
        self._dial = dial
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(QSize(px(112), px(48)))

    def paintEvent(self, event: QPaintEvent) -> None:
        dial = self._dial
        allowed = dial.limits[0] <= dial.value <= dial.limits[1]
        colour = theme.PEACH if allowed else theme.BAD
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            body = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            style = Qt.PenStyle.SolidLine if allowed else Qt.PenStyle.DashLine
            painter.setPen(QPen(colour, px(2), style))
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(body, px(12), px(12))
            caption = QRectF(px(9), 0, px(42), self.height())
            draw_text(painter, caption, dial.caption, theme.font("caption"), theme.DIM, LEFT)
            amount = body.adjusted(px(52), 0, -px(8), 0)
            font = theme.font("amount")
            draw_text(painter, amount, number(dial.value), font, colour, RIGHT, shrink=0.3)
