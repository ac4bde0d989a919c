"""The time that a guest with a phone has left, on the felt beside their seat."""

from math import ceil

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around, draw_text
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import tr

_LOOK_MS = 200
_SIDE = 52  # on the felt's stage
_HURRY_SECONDS = 5


class TurnClock(QWidget):
    """A ring that runs out. It shows itself while a clock runs at the felt's game."""

    def __init__(self, felt: AnyFelt, host: PhoneHost) -> None:
        super().__init__(felt)
        self.seconds_left, self._share = 0, 0.0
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
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.width() / _SIDE, self.height() / _SIDE)
        disc = QRectF(1, 1, _SIDE - 2, _SIDE - 2)
        colour = theme.BAD if self.seconds_left <= _HURRY_SECONDS else theme.AMBER
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.SPACE)
        painter.drawEllipse(disc)
        painter.setPen(QPen(colour, 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(disc.adjusted(4, 4, -4, -4), 90 * 16, round(360 * 16 * self._share))
        draw_text(painter, disc, str(self.seconds_left), theme.display_font(24), colour)

    def _look(self) -> None:
        felt, server = self._felt, self._host.server
        clock = server.turn_clock(felt.table.game) if server and felt.ready else None
        if not (clock and clock.player == felt.round.to_act):
            self.hide()
            return
        self.seconds_left, self._share = ceil(clock.left), clock.left / clock.seconds
        self.setAccessibleName(tr("{name}'s time", name=felt.name(clock.player)))
        seat = felt.seat_area(clock.player) or STAGE
        area = around(seat.topLeft(), _SIDE, _SIDE)
        area.moveLeft(max(area.left(), STAGE.left()))
        area.moveTop(max(area.top(), STAGE.top()))
        self.setGeometry(felt.widget_area(area))
        self.show()
        self.update()
