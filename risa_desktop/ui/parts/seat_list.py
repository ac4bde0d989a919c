"""The seats at a table."""

import html
import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import SeatView, Who
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import column, scrolling
from risa_desktop.ui.parts.seat import draw_place, draw_seat_plate, name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_GAP = 2
_NARROWEST_TILE, _MOST_COLUMNS = 68, 4


class SeatButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.sitting = ""
        self._shown: tuple[Who, int, str, str, bool] = (Who("", -1), 0, "", "", False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(px(theme.TOUCH))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_seat(self, seat: SeatView, credits: int, note: str, flag: str, selected: bool) -> None:
        self.sitting = seat.id
        if (shown := (seat.who, credits, note, flag, selected)) != self._shown:
            self._shown = shown
            self.setAccessibleName(f"{name_of(seat.who)}: {number(credits)}")
            self.setAccessibleDescription(flag)
            self.setToolTip(f"<nobr>{html.escape(name_of(seat.who))}</nobr>")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        who, credits, note, flag, selected = self._shown
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.width() > px(180):
                note = " · ".join(filter(None, (flag, note)))
                draw_seat_plate(painter, area, who, credits, note=note, active=selected)
                return
            painter.setPen(QPen(theme.TEXT if selected else theme.LINE, 1))
            painter.setBrush(theme.AMBER if selected else theme.PANEL)
            painter.drawRoundedRect(area, px(12), px(12))
            line = QRectF(px(6), px(4), area.width() - px(9), px(14))
            ink = theme.INK if selected else theme.TEXT
            font = theme.display_font(px(14), bold=False, capitals=False)
            title = flag if flag and credits else short_name(name_of(who))
            draw_text(painter, line, title, font, ink, LEFT, shrink=0.9)
            line = QRectF(px(27), px(21), area.width() - px(31), px(18))
            draw_place(painter, QPointF(px(15), line.center().y()), px(10), who.place)
            ink = theme.INK if selected else theme.PEACH
            font = theme.font("heading")
            figure = flag if flag and not credits else number(credits)
            draw_text(painter, line, figure, font, ink, RIGHT, shrink=0.5)


class SeatList(QWidget):
    """Plates, or tiles at a crowded table. A result never rearranges them under the hand."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[SeatButton] = []
        self._count = 0
        self._room = (3, 6)  # in tiles, across and down
        self._selected: str | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(px(_GAP))
        self._nobody = Label(tr("Scan a badge to seat a guest."), "small", theme.DIM, wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._nobody.setMargin(px(14))
        self._area = scrolling(column(self._nobody, self._grid, None, gap=0))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._area))

    def show_seats(
        self,
        seats: Sequence[tuple[SeatView, int, str]],
        selected: str | None,
        flags: Mapping[str, str] | None = None,
    ) -> None:
        """Each seat comes with its credits and a note. A flag is a word that even a tile shows."""
        while len(self._buttons) < len(seats):
            button = SeatButton()
            button.clicked.connect(lambda _, each=button: self.picked.emit(each.sitting))
            self._buttons.append(button)
        if len(seats) != self._count:
            self._count = len(seats)
            self._arrange()
        for button, (seat, credits, note) in zip(self._buttons, seats, strict=False):
            flag = flags.get(seat.id, "") if flags else ""
            button.show_seat(seat, credits, note, flag, seat.id == selected)
            if seat.id == selected != self._selected:
                self._grid.activate()
                self._area.ensureWidgetVisible(button, 0, 0)
        self._selected = selected

    def set_room(self, width: int, height: int) -> None:
        """What the seats can count on, whatever result is shown."""
        room = width // px(_NARROWEST_TILE), height // (px(theme.TOUCH) + px(_GAP))
        if room != self._room:
            self._room = room
            self._arrange()

    @property
    def wanted_height(self) -> int:
        return math.ceil(self._count / self._columns) * (px(theme.TOUCH) + px(_GAP))

    @property
    def _columns(self) -> int:
        across, down = self._room
        return max(1, min(math.ceil(self._count / max(1, down)), across, _MOST_COLUMNS))

    def _arrange(self) -> None:
        self._nobody.setVisible(not self._count)
        for index, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            if index < self._count:
                self._grid.addWidget(button, *divmod(index, self._columns))
            button.setVisible(index < self._count)
        for index in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(index, int(index < self._columns))
