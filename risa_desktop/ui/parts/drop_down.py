"""A drop-down. It stands apart from the fields, since its classes would slow the start."""

from collections.abc import Mapping
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QStyleOptionComboBox

from risa_desktop.ui.parts.theme import px

_BESIDE_TEXT = 56  # the border, padding and arrow of the style sheet


class DropDown(QComboBox):
    """A choice that is too long for it ends in an ellipsis, and is whole in its tooltip."""

    def __init__(self, name: str, choices: Mapping[Any, str] | None = None) -> None:
        """`choices` are texts by their values."""
        super().__init__()
        self.setAccessibleName(name)
        self.currentTextChanged.connect(lambda text: self.setToolTip(f"<p>{escape(text)}</p>"))
        for value, text in (choices or {}).items():
            self.addItem(text, value)

    def shown_text(self) -> str:
        room = self.width() - px(_BESIDE_TEXT) - 2
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        option.currentText = self.shown_text()  # type: ignore[attr-defined]
