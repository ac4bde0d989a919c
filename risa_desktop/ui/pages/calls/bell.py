"""The button that calls staff. Its colour and its sign say how far the call has got."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from risa_desktop.floor.station.calls import CallState
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.calls.wording import progress_text
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_label
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.tick import draw_tick
from risa_desktop.words import tr

CALL_KEY = "Ctrl+G"
_LOOK_MS = 5000  # nothing announces that an answer has grown old
_COLOURS = {"unsent": theme.BAD, "heard": theme.PEACH, "answered": theme.GOOD}


@guard_events
class Bell(QAbstractButton):
    def __init__(self, services: Services, pressed: Callable[[], object], *, worded: bool) -> None:
        super().__init__()
        self._services, self._worded = services, worded
        self._call = self._first_call()
        words = (tr("Call staff"), tr("Staff called"), tr("Help is coming"))
        widest = max(map(QFontMetricsF(theme.font("heading")).horizontalAdvance, words))
        self.setFixedSize(px(theme.TOUCH) + (round(widest) + px(16)) * worded, px(theme.TOUCH))
        self.setAccessibleName(tr("Call staff"))
        self.setToolTip(f"{tr('Call staff')} ({key_label(CALL_KEY)})")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pressed())
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look)
        services.changed.connect(self._look)
        self._looks.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self._call.state if self._call else ""
        ink = theme.INK if state else theme.PEACH
        area, side = QRectF(self.rect()), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(area, px(12)), _COLOURS.get(state, theme.PANEL))
            middle = QPointF(side / 2, side / 2)
            if state == "answered":
                draw_tick(painter, middle, px(12), True, ink)
            else:
                _draw_bell(painter, middle, px(11), ink, ringing=bool(state))
            if self._worded:
                words = {"heard": tr("Staff called"), "answered": tr("Help is coming")}
                text, font = words.get(state, tr("Call staff")), theme.font("heading")
                draw_text(painter, area.adjusted(side, 0, -px(12), 0), text, font, ink)

    def _first_call(self) -> CallState | None:
        station = self._services.station
        call = next(iter(station.calls.states()), None)
        leaves_soon = call and call.state == "unsent" and station.status.state == "online"
        return CallState(call.reason, "heard") if call and leaves_soon else call

    def _look(self) -> None:
        if (call := self._first_call()) != self._call:
            self._call = call
            said = progress_text(self._services.station, call) if call else ""
            self.setAccessibleDescription(said)
            self.update()
            if call and call.state == "answered":
                self._services.notice.emit(said)


def _draw_bell(
    painter: QPainter, centre: QPointF, unit: float, colour: QColor, *, ringing: bool
) -> None:
    """As on a hotel's desk."""
    painter.save()
    painter.translate(centre + QPointF(0, unit * 0.15 * ringing))
    painter.scale(unit, unit)
    dome = QPainterPath(QPointF(1, 0.5))
    dome.arcTo(QRectF(-1, -0.55, 2, 2.1), 0, 180)
    painter.fillPath(dome, colour)
    painter.setPen(QPen(colour, 0.22, c=Qt.PenCapStyle.RoundCap))
    lines = [(-1.15, 0.82, 1.15, 0.82), (0, -0.5, 0, -0.85), (-0.25, -0.85, 0.25, -0.85)]
    rays = [(side * 0.85, -0.75, side * 1.2, -1.15) for side in (-1, 1) if ringing]
    for x, y, to_x, to_y in (*lines, *rays):
        painter.drawLine(QPointF(x, y), QPointF(to_x, to_y))
    painter.restore()
