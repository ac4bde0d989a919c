"""A plot on a page. Pointing at its lines reads their values."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.ui.pages.office.plot import TEXT_SIZE, Bars, Lines, Look
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded
from risa_desktop.ui.parts.panel import Panel
from risa_desktop.ui.parts.theme import px


@guard_events
class Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.plot: Lines | Bars = Lines()
        self._look = Look(theme.body_font(px(TEXT_SIZE)), theme.DIM)
        self._pointer: QPointF | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setMinimumHeight(px(110))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def framed(self, colour: QColor) -> Panel:
        """The chart on a panel that bears its name."""
        panel = Panel(self.accessibleName(), colour)
        panel.body.setContentsMargins(px(10), px(8), px(10), px(4))
        panel.body.setSpacing(0)
        panel.add(self)
        return panel

    def show_plot(self, plot: Lines | Bars) -> None:
        if plot != self.plot:
            self.plot = plot
            self.update()

    def reading(self) -> list[str]:
        if self._pointer is None or isinstance(self.plot, Bars):
            return []
        return self.plot.reading(self._pointer, QRectF(self.rect()), self._look)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(160))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.plot.draw(painter, QRectF(self.rect()), self._look)
            if self._pointer is not None and (texts := self.reading()):
                self._draw_reading(painter, self._pointer, texts)

    def _draw_reading(self, painter: QPainter, pointer: QPointF, texts: list[str]) -> None:
        """On the side of the pointer that has the more room."""
        pitch, margin = px(18), px(6)
        card = QRectF(0, 0, self._look.width(*texts) + 2 * margin, len(texts) * pitch + margin)
        left = pointer.x() - card.width() * (pointer.x() > self.width() / 2)
        top = pointer.y() - card.height() * (pointer.y() > self.height() / 2)
        card.moveTo(left, max(0, min(top, self.height() - card.height())))
        painter.setPen(self._look.rule(0.8))
        painter.drawLine(QLineF(pointer.x(), 0, pointer.x(), self.height()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rounded(card, margin), theme.RAISED)
        line = QRectF(card.left() + margin, card.top() + margin / 2, card.width(), pitch)
        for text in texts:
            draw_text(painter, line, text, self._look.font, theme.TEXT, LEFT)
            line.translate(0, pitch)
