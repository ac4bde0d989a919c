"""What a table says to its croupier in passing."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.sounds import Sounds
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.toast import Toast
from risa_desktop.words import tr


class TableToast(Toast):
    def __init__(self, felt: QWidget, sounds: Sounds) -> None:
        super().__init__(felt)
        self._felt, self._sounds = felt, sounds
        self._kept_clear: Sequence[QRect] = ()

    def say(self, text: str, colour: QColor = theme.BLUE) -> None:
        super().say(text, colour)
        self._give_way()

    def refuse(self, refused: Refused | Phrase | str) -> None:
        self.say(refused.text() if isinstance(refused, Phrase) else str(refused), theme.BAD)
        self._sounds.play("refusal")

    def note_double_press(self) -> None:
        if self._felt.isVisible() and not self.isVisible():
            self.say(tr("Pressed twice in a row. It counted once."))

    def keep_clear(self, areas: Sequence[QRect]) -> None:
        self._kept_clear = areas
        if self.isVisible():
            self._give_way()

    def _give_way(self) -> None:
        """At the bottom, at the top, or else as low as there is room."""
        lowest = self._felt.height() - self.height() - px(6)
        for top in (lowest, px(6), *range(lowest, 0, -px(20))):
            place = QRect(self.x(), top, self.width(), self.height())
            if not any(place.intersects(area) for area in self._kept_clear):
                self.move(place.topLeft())
                return
