"""Asking for the organiser's PIN, and setting it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.keypad import Keypad
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class PinField(AmountField):
    """Read its `text`: a PIN may begin with a zero."""

    def __init__(self, name: str) -> None:
        super().__init__(name, digits=12)
        self.setEchoMode(self.EchoMode.Password)
        self.setFont(theme.body_font(px(18)))
        self.setPlaceholderText(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaximumWidth(px(600))
        self.steps = False


class SecretSheet(Sheet):
    """Asks for digits with a keypad, and hands them to `entered`."""

    def ask_for(self, why: str, name: str, button: str, *, closable: bool = True) -> None:
        self.why = Label(why, wrap=True)
        self.field = PinField(name)
        self.keypad = Keypad(self.field)
        go = Pill(button, "Enter", lambda: self.entered(self.field.text()), main=True)
        self.add(self.why, self.field, self.keypad)
        if closable:
            self.add_buttons(go, close=tr("Cancel"))
        else:
            self.add_last(go)
        self.open(self.field)

    def entered(self, digits: str) -> None:
        raise NotImplementedError

    def refuse(self, refused: Refused) -> None:
        self.field.clear()
        super().refuse(refused)

    def scanned(self, code: str) -> None:
        """A badge is no PIN, and must not reach the table behind."""


class PinSheet(SecretSheet):
    def __init__(self, page: Page, retry: Callable[[], None], give_up: Callable[[], None]) -> None:
        super().__init__(page, tr("Organiser's PIN"), 380, theme.AMBER)
        self._ending = give_up
        self._retry = retry
        self.closed.connect(lambda: self._ending())
        self.ask_for(tr("Only an organiser may do this."), tr("PIN"), tr("Go on"))

    def entered(self, digits: str) -> None:
        self.on_table(partial(self.station.guard.unlock, digits), self._accept)

    def _accept(self, nothing: None) -> None:
        self._ending = self._retry
        self.dismiss()


class NewPinSheet(SecretSheet):
    def __init__(self, page: Page, done: Callable[[], object]) -> None:
        super().__init__(page, tr("New PIN"), 380, theme.AMBER)
        self._done, self._first = done, ""
        self.ask_for(tr("Choose 4 to 12 digits."), tr("PIN"), tr("Go on"))

    def entered(self, digits: str) -> None:
        first, self._first = self._first, "" if self._first else digits
        self.field.clear()
        self.refusal.clear()
        self.why.setText(tr("Type it once more.") if self._first else tr("Choose 4 to 12 digits."))
        if first and first != digits:
            self.refusal.refuse(tr("The two PINs differ. Start again."))
        elif first:
            self.why.setText(tr("Saving…"))
            self.on_bank(partial(self.station.set_pin, digits), self._saved)

    def refuse(self, refused: Refused) -> None:
        self.why.setText(tr("Choose 4 to 12 digits."))
        super().refuse(refused)

    def _saved(self, nothing: None) -> None:
        self.dismiss()
        self._done()
