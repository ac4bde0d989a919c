"""The time that a guest with a phone has left, on the felt beside their seat."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import tr

_LOOK_MS = 200
_SIDE = 52  # on the felt's stage
_HURRY_SECONDS = 5


class Clock(NamedTuple):
    left: float
    seconds: float

    def paint(self, painter: QPainter, area: QRectF, ring: float) -> None:
        """The seconds that are left, inside a `ring` of this width that runs out."""
        colour = theme.BAD if self.left <= _HURRY_SECONDS else theme.AMBER
        painter.fillPath(rounded(area, area.width() / 2), theme.SPACE)
        painter.setPen(QPen(colour, ring, c=Qt.PenCapStyle.RoundCap))
        inset, sweep = area.width() / 12, round(360 * 16 * self.left / self.seconds)
        painter.drawArc(area.adjusted(inset, inset, -inset, -inset), 90 * 16, sweep)
        font = theme.display_font(area.width() * 0.48)
        draw_text(painter, area, str(ceil(self.left)), font, colour)


class TurnClock(QWidget):
    """A ring that runs out. It shows itself while a clock runs at the felt's game."""

    def __init__(self, felt: AnyFelt, host: PhoneHost) -> None:
        super().__init__(felt)
        self.clock = Clock(0, 1)
        self._felt, self._host = felt, host
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look)
        felt.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._looks.start()
        elif event.type() == QEvent.Type.Hide:
            self._looks.stop()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / _SIDE, self.height() / _SIDE)
            self.clock.paint(painter, QRectF(1, 1, _SIDE - 2, _SIDE - 2), ring=5)

    def _look(self) -> None:
        felt, server = self._felt, self._host.server
        clock = server.turn_clock(felt.table.game) if server and felt.ready else None
        if not (clock and clock.player == felt.round.to_act):
            self.hide()
            return
        self.clock = Clock(clock.left, clock.seconds)
        self.setAccessibleName(tr("{name}'s time", name=felt.name(clock.player)))
        seat = felt.seat_area(clock.player) or STAGE
        area = around(seat.topLeft(), _SIDE, _SIDE)
        area.moveLeft(max(area.left(), STAGE.left()))
        area.moveTop(max(area.top(), STAGE.top()))
        self.setGeometry(felt.widget_area(area))
        self.show()
        self.update()
