"""One answer to a question that fills the screen: a picture, a sentence and a button."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px


class ChoiceCard(Panel):
    """A press anywhere on it presses its button."""

    def __init__(self, picture: QWidget, colour: QColor, text: str, button: Pill) -> None:
        super().__init__()
        self.button, self.ground = button, theme.faded(theme.SPACE, 0.8)
        button.set_colour(colour)
        words = Label(text, wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        words.setFixedHeight(px(84))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.add(picture, words, button)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()
