"""Signing on, and the locked table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from risa_desktop.floor.names import LONGEST_NAME
from risa_desktop.floor.preferences import DAMAGED
from risa_desktop.laptop.lock import TableLock
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.pin import PinField, SecretSheet
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.keypad import Keypad
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.shell.frame import EDGE, ELBOW, TOP, paint_frame
from risa_desktop.words import tr


class SignOnSheet(Sheet):
    def __init__(
        self, page: Page, lock: TableLock, then: Callable[[], object], button: str
    ) -> None:
        super().__init__(page, tr("Who runs this table?"), 440, theme.PEACH)
        self._lock, self._then = lock, then
        self._name = TextField(tr("Croupier's name"), LONGEST_NAME)
        self._name.setText(self.station.operator)
        self._name.selectAll()
        self._code = PinField(tr("Your own code (optional)"))
        why = tr(
            "The journal notes your name with each round. A code of 4 to 12 digits lets you "
            "unlock the table without an organiser."
        )
        self.add(Label(why, wrap=True), self._name, self._code, Keypad(self._code))
        self.add_buttons(Pill(button, "Enter", self._sign_on, main=True))
        self.open(self._name)

    def _sign_on(self) -> None:
        lock, then = self._lock, self._then
        self.commit(partial(lock.sign_on, self._name.text(), self._code.text()), lambda _: then())


class LockScreen(SecretSheet):
    """Covers the whole window, and only unlocking closes it."""

    def __init__(self, page: Page, lock: TableLock) -> None:
        super().__init__(page, tr("The table is locked"), 380, theme.PEACH)
        self._lock = lock
        self.ask_for("", tr("Code or PIN"), tr("Unlock"), closable=False)
        self.on_table(self._lock.secrets, self._explain)

    def entered(self, digits: str) -> None:
        self.commit(partial(self._lock.unlock, digits))

    def key_pressed(self, name: str) -> bool:
        return name == "Esc"

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.SPACE)
            paint_frame(painter, QRectF(self.rect()), self.station.operator)
            band = QRectF(px(EDGE + ELBOW + 3), px(EDGE), 0, px(TOP))
            band.setRight(self.width() - px(EDGE))
            painter.fillRect(band, theme.LILAC)
            words, font = band.adjusted(px(20), 0, 0, 0), theme.display_font(px(23))
            draw_text(painter, words, tr("The croupier will be right back"), font, theme.INK, LEFT)

    def _explain(self, secrets: tuple[bool, bool]) -> None:
        ways = {
            (True, True): tr("Type the croupier's code, or the organiser's PIN."),
            (True, False): tr("Type the croupier's code."),
            (False, True): tr("Type the organiser's PIN."),
            (False, False): tr("Anyone can unlock it. Sign on with a code to keep guests out."),
        }
        damaged = tr("This laptop's settings were damaged, so it has locked itself.")
        cause = f"{damaged} " if DAMAGED.read(self.station.preferences) else ""
        self.why.setText(cause + ways[secrets])
        self.field.setVisible(any(secrets))
        self.keypad.setVisible(any(secrets))
        if any(secrets):  # at the start, the page behind takes the focus as it is shown
            self.setFocusProxy(self.field)
            self.field.setFocus()
