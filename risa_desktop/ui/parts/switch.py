"""A choice of one among a few, and one of yes or no."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill

T = TypeVar("T")


class Switch(QWidget, Generic[T]):
    """Pills of which one is lit."""

    switched = Signal()

    def __init__(self, choices: Mapping[T, str], chosen: T, colour: QColor = theme.BLUE) -> None:
        super().__init__()
        self.pills = {choice: Pill(text, colour=colour) for choice, text in choices.items()}
        group = QButtonGroup(self)
        for pill in self.pills.values():
            pill.setCheckable(True)
            group.addButton(pill)
        self.pills[chosen].setChecked(True)
        group.buttonClicked.connect(lambda _: self.switched.emit())
        self.setLayout(row(*self.pills.values(), gap=4))

    @property
    def chosen(self) -> T:
        return next(choice for choice, pill in self.pills.items() if pill.isChecked())


class Tickbox(QCheckBox):
    """Its whole line can be pressed."""

    def __init__(self, text: str, switched: Callable[[bool], object] = lambda ticked: None) -> None:
        super().__init__(text)
        self.clicked.connect(lambda: switched(self.isChecked()))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)
