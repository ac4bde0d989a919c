"""Text that is never taken for markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel

from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events


@guard_events
class Label(QLabel):
    """Plain text. With `elide` it gives way to its layout, and ends in an ellipsis."""

    def __init__(
        self,
        text: str = "",
        role: theme.Role = "body",
        colour: QColor | None = None,
        *,
        wrap: bool = False,
        elide: bool = False,
    ) -> None:
        super().__init__()
        self._elide = elide
        self._colour: QColor | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(role))
        self.setWordWrap(wrap)
        self.setText(text)
        if colour is not None:
            self.set_colour(colour)

    def set_colour(self, colour: QColor) -> None:
        if colour != self._colour:
            self._colour = colour
            palette = self.palette()  # a style sheet of its own is parsed for each new parent
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(0, hint.height()) if self._elide else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._elide:
            super().paintEvent(event)
            return
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.setPen(self._colour or theme.TEXT)
            painter.drawText(area, self.alignment(), text)


class RefusalLine(Label):
    """Says, beside its cause, why something was refused. It takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__("", "strong", theme.BAD, wrap=True)
        self.hide()

    def refuse(self, reason: Refused | Phrase | str) -> None:
        text = reason.text() if isinstance(reason, Phrase) else str(reason)
        self._say(f"▲ {text}", theme.BAD)

    def confirm(self, text: str) -> None:
        """Say in the same place that it worked."""
        self._say(text, theme.GOOD)

    def clear(self) -> None:
        super().clear()
        self.hide()

    def _say(self, text: str, colour: QColor) -> None:
        self.set_colour(colour)
        self.setText(text)
        self.show()
