"""A drop-down. It stands apart from the fields, since its QStyle would slow the start."""

from collections.abc import Mapping
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from risa_desktop.ui.parts.event_guard import guard_events


@guard_events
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
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        elide = Qt.TextElideMode.ElideRight
        return self.fontMetrics().elidedText(self.currentText(), elide, field.width() - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.shown_text()  # type: ignore[attr-defined]
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
