"""Fields to type in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QLineEdit

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import top_row_digits


class TextField(QLineEdit):
    """One line of text. Its name is its placeholder too."""

    def __init__(self, name: str, longest: int = 200) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setMaxLength(longest)


@guard_events
class AmountField(QLineEdit):
    """A whole number, typed on the keypad or on the top row of either layout.

    Up and Down step it. Other keys, Space and Enter among them, go on to the page.
    """

    changed = Signal()

    def __init__(
        self, name: str, value: int | None = None, *, signed: bool = False, digits: int = 9
    ) -> None:
        super().__init__()
        self.steps = True
        self._signed = signed
        self._characters = "0123456789-" if signed else "0123456789"
        self.setAccessibleName(name)
        self.setFont(theme.display_font(px(24)))
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setValidator(_Digits(self, signed, digits))
        self.setMinimumWidth(px(72))
        self.setMaximumWidth(px(150))
        self.set_value(value)
        self.textChanged.connect(self.changed)

    def value(self) -> int | None:
        """`None` while it is empty."""
        return int(self.text()) if self.text().strip("-") else None

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        if name in ("Up", "Down") and self.steps:
            stepped = (self.value() or 0) + (1 if name == "Up" else -1)
            self.set_value(stepped if self._signed else max(0, stepped))
        elif name == "Space" or (len(name) == 1 and name not in self._characters):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Digits(QValidator):
    def __init__(self, parent: QLineEdit, signed: bool, most: int) -> None:
        super().__init__(parent)
        self._signed, self._most = signed, most

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        text = "".join(top_row_digits(text).split())
        digits = text.removeprefix("-") if self._signed else text
        fits = len(digits) <= self._most and all(digit in "0123456789" for digit in digits)
        state = QValidator.State.Acceptable if fits else QValidator.State.Invalid
        return state, text, min(position, len(text))
