"""Lies over a lesson's felt: dims all but the line's subject, and holds up its example cards."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.rules.lesson import Example, Picture
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import card_rect, paint_card
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.stage import STAGE

_BAND, _WHOLE = QRectF(10, 372, 1020, 222), STAGE.adjusted(10, 8, -10, -6)
_IN_BAND, _COLUMNS = 2, 3  # more examples than fit the band take the whole table
_LABEL_HEIGHT, _PITCH = 46, 1.08


class LessonPointer(QWidget):
    def __init__(self, parent: QWidget, felt: AnyFelt) -> None:
        super().__init__(parent)
        self._felt = felt
        self._examples: Sequence[Example] = ()
        self._subject: QRectF | None = None
        self._drawn: QPixmap | None = None  # the felt moves under it
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_picture(self, picture: Picture) -> None:
        self._examples, self._subject = picture.examples, self._felt.point_at(picture.about)
        self._drawn = None
        self.setVisible(bool(self._examples or self._subject))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawn = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._drawn = self._drawn or self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)

    def _draw(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        stage = self._felt.widget_area(STAGE)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(stage.topLeft())
            painter.scale(zoom := stage.width() / STAGE.width(), zoom)
            if self._subject:
                lit = rounded(self._subject.adjusted(-10, -10, 10, 10) & STAGE, 26)
                painter.fillPath(rounded(STAGE, 0).subtracted(lit), theme.faded(theme.PANEL, 0.6))
                painter.strokePath(lit, QPen(theme.AMBER, 4))
            if self._examples:
                panel = _BAND if len(self._examples) <= _IN_BAND else _WHOLE
                painter.fillPath(rounded(panel, 30), theme.RAISED)
                for example, area in zip(self._examples, self._areas(panel), strict=True):
                    self._paint_example(painter, example, area.adjusted(14, 0, -14, -8))
        return picture

    def _areas(self, panel: QRectF) -> Iterator[QRectF]:
        count = len(self._examples)
        if count <= _IN_BAND:  # each by its number of cards
            shares = [len(example.cards) + 1 for example in self._examples]
            unit = panel.width() / sum(shares)
            for at, share in enumerate(shares):
                left = panel.left() + unit * sum(shares[:at])
                yield QRectF(left, panel.top(), unit * share, panel.height())
            return
        width, height = panel.width() / _COLUMNS, panel.height() / -(-count // _COLUMNS)
        for row, column in (divmod(at, _COLUMNS) for at in range(count)):
            yield QRectF(panel.left() + column * width, panel.top() + row * height, width, height)

    def _paint_example(self, painter: QPainter, example: Example, area: QRectF) -> None:
        label = QRectF(area.left(), area.top() + 2, area.width(), _LABEL_HEIGHT)
        draw_text(painter, label, example.label, theme.display_font(32), theme.PEACH)
        row, count = area.adjusted(0, _LABEL_HEIGHT + 4, 0, 0), len(example.cards)
        width = row.height() / card_rect(QPointF(), 1).height()
        step = min(width * _PITCH, (row.width() - width) / max(1, count - 1))
        for at, card in enumerate(example.cards):
            centre = row.center() + QPointF((at - (count - 1) / 2) * step, 0)
            lit, dimmed = at in example.lit, at in example.dimmed
            paint_card(painter, centre, width, self._felt.face_of(card), lit=lit, dimmed=dimmed)
