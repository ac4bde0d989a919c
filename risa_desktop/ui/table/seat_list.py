"""The seats at a table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from risa_desktop.floor.snapshot import SeatView, Who
from risa_desktop.ui import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.panel import column, scrolling
from risa_desktop.ui.parts.seat import draw_place, draw_seat_plate, name_of
from risa_desktop.ui.theme import px
from risa_desktop.words import number, tr

_GAP = 2


class SeatButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.sitting = ""
        self._shown: tuple[Who, int, str, bool] = (Who("", 0), 0, "", False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(px(theme.TOUCH))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_seat(self, seat: SeatView, credits: int, note: str, selected: bool) -> None:
        self.sitting = seat.id
        if (shown := (seat.who, credits, note, selected)) != self._shown or not self.toolTip():
            self._shown = shown
            self.setAccessibleName(f"{name_of(seat.who)}: {number(credits)}")
            self.setToolTip(tr("Seat {n}", n=seat.who.place + 1))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        who, credits, note, selected = self._shown
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.width() > px(140):
                draw_seat_plate(painter, area, who, credits, note=note, active=selected)
                return
            painter.setPen(QPen(theme.TEXT if selected else theme.LINE, 1))
            painter.setBrush(theme.AMBER if selected else theme.PANEL)
            painter.drawRoundedRect(area, px(12), px(12))
            draw_place(painter, QPointF(px(16), area.center().y()), px(12), who.place)
            line = QRectF(px(32), px(3), area.width() - px(33), px(16))
            ink = theme.INK if selected else theme.TEXT
            font = theme.body_font(px(12), bold=True)
            draw_text(painter, line, name_of(who), font, ink, LEFT, shrink=1)
            line.translate(0, px(18))
            ink = theme.INK if selected else theme.PEACH
            draw_text(painter, line, number(credits), theme.font("heading"), ink, LEFT)


class SeatList(QWidget):
    """One column of plates while they fit, and then two of smaller tiles."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[SeatButton] = []
        self._count = 0
        self._arranged = (0, 0)
        self._selected: str | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(px(_GAP))
        self._nobody = Label(tr("Scan a badge to seat a guest."), "small", theme.DIM, wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._nobody.setMargin(px(14))
        self._area = scrolling(column(self._nobody, self._grid, None, gap=0))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._area))

    def show_seats(self, seats: Sequence[tuple[SeatView, int, str]], selected: str | None) -> None:
        """Each seat comes with the credits and the note to show."""
        while len(self._buttons) < len(seats):
            button = SeatButton()
            button.clicked.connect(lambda _, each=button: self.picked.emit(each.sitting))
            self._buttons.append(button)
        self._count = len(seats)
        self._arrange()
        for button, (seat, credits, note) in zip(self._buttons, seats, strict=False):
            button.show_seat(seat, credits, note, seat.id == selected)
            if seat.id == selected != self._selected:
                self._grid.activate()
                self._area.ensureWidgetVisible(button, 0, 0)
        self._selected = selected

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        columns = 1 if self._count * px(theme.TOUCH + _GAP) <= self.height() + px(_GAP) else 2
        if (self._count, columns) == self._arranged:
            return
        self._arranged = self._count, columns
        self._nobody.setVisible(not self._count)
        for index, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            if index < self._count:
                self._grid.addWidget(button, *divmod(index, columns))
            button.setVisible(index < self._count)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, columns - 1)
