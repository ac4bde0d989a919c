"""What stands beside the felt while the laptop acts for nobody: how to begin, and who is due."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.guests_laptop import Timer
from risa_desktop.ui.kit.camera.camera import Camera
from risa_desktop.ui.kit.camera.viewfinder import Viewfinder
from risa_desktop.ui.pages.self_service.timer import draw_timer
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.paint import LEFT, around, rounded
from risa_desktop.ui.parts.qr import stamp_qr_card
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class Greeting(NamedTuple):
    headline: str = ""
    detail: str = ""
    colour: QColor = theme.TEXT
    takes_badges: bool = False
    link: str = ""  # the table's code
    timer: Timer | None = None
    timer_label: str = ""


@guard_events
class Welcome(QWidget):
    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self.greeting = Greeting()
        self._camera = camera
        self._viewfinder = Viewfinder(camera)
        self._viewfinder.setParent(self)
        camera.changed.connect(self._place)

    def greet(self, greeting: Greeting) -> None:
        if greeting != self.greeting:
            self.greeting = greeting
            self.setAccessibleName(greeting.headline)
            self.setAccessibleDescription(greeting.detail)
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        greeting, (headline, detail, picture, clock, code) = self.greeting, self._areas()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded(QRectF(self.rect()), px(28)))
            paint_backdrop(painter, QRectF(self.rect()), theme.SUNSET, calm=True)
            painter.fillRect(self.rect(), theme.faded(theme.SPACE, 0.3))
            draw_fitted(painter, headline, greeting.headline, (px(50), px(22)), greeting.colour)
            sizes = px(24), px(14)
            draw_fitted(
                painter, detail, greeting.detail, sizes, theme.TEXT, lettering=sentence_font
            )
            if greeting.takes_badges and self._viewfinder.isHidden():
                side = min(picture.height(), px(220))
                stamp(painter, picture.center(), (side * 1.2, side), _draw_badge, side)
            if greeting.timer:
                draw_timer(painter, clock, greeting.timer, greeting.timer_label)
            if greeting.link:
                painter.fillPath(rounded(code, px(20)), theme.PANEL)
                side = code.height() - px(16)
                centre = QPointF(code.right() - side / 2 - px(8), code.center().y())
                stamp_qr_card(painter, centre, side, greeting.link)
                words = code.adjusted(px(16), px(8), -side - px(16), -px(8))
                how = tr("Or scan this, and play on your phone")
                draw_fitted(painter, words, how, sizes, theme.PEACH, LEFT, lettering=sentence_font)

    def _areas(self) -> tuple[QRectF, QRectF, QRectF, QRectF, QRectF]:
        greeting, rest = (
            self.greeting,
            QRectF(self.rect()).adjusted(px(14), px(14), -px(14), -px(12)),
        )

        def from_top(height: int) -> QRectF:
            rest.setTop(rest.top() + px(height))
            return QRectF(rest.left(), rest.top() - px(height), rest.width(), px(height - 6))

        def from_bottom(height: int) -> QRectF:
            rest.setBottom(rest.bottom() - px(height))
            return QRectF(rest.left(), rest.bottom() + px(8), rest.width(), px(height - 8))

        headline, detail = from_top(108), from_top(84 if greeting.takes_badges else 170)
        code = from_bottom(176 if greeting.link else 0)
        clock = from_bottom(50 if greeting.timer else 0)
        return headline, detail, rest, clock, code

    def _place(self) -> None:
        area = self._areas()[2]
        frame = around(area.center(), area.width(), min(area.height(), area.width() * 0.75))
        self._viewfinder.setGeometry(frame.toRect())
        self._viewfinder.setVisible(self._camera.on and self.greeting.takes_badges)
        self.update()


def _draw_badge(painter: QPainter, centre: QPointF, side: float) -> None:
    """On its lanyard, under a scanner's beam. Its code is a pattern that no camera can read."""
    painter.translate(centre)
    painter.scale(side / 100, side / 100)
    painter.rotate(-6)
    painter.setPen(QPen(theme.LILAC, 4))
    for end in (-12, 12):
        painter.drawLine(QPointF(0, -30), QPointF(end, -47))
    painter.fillPath(rounded(QRectF(-28, -33, 56, 77), 6), theme.IVORY)
    painter.fillPath(rounded(QRectF(-23, -23, 46, 9), 4.5), theme.AMBER)
    painter.fillPath(disc(2).translated(0, -28), theme.INK)
    for left, top in ((-19, -7), (7, -7), (-19, 19)):
        painter.strokePath(rounded(QRectF(left, top, 12, 12), 2), QPen(theme.INK, 3))
    for left, top in ((-3, -5), (-3, 5), (-13, 10), (3, 12), (13, 10), (-3, 22), (7, 20), (14, 27)):
        painter.fillPath(rounded(QRectF(left, top, 6, 6), 1.5), theme.INK)
    painter.rotate(6)
    for width, opacity in ((7, 0.25), (2, 1)):
        painter.setPen(QPen(theme.faded(theme.BAD, opacity), width))
        painter.drawLine(QPointF(-44, 12), QPointF(44, 12))
