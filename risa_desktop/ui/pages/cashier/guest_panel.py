"""The large panel in the middle of the desk: the guest being served, or else the door."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.names import station_title
from risa_desktop.laptop.typed_line import Newcomer
from risa_desktop.office.requests.desk import Desk, Turnout
from risa_desktop.ui.pages.cashier.steps import is_handing_in
from risa_desktop.ui.pages.cashier.wording import title_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import pack_chips, paint_chip, paint_stack
from risa_desktop.ui.parts.cloth import POOL, oval, print_outline, stamp_table
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded
from risa_desktop.ui.parts.paper import draw_corner
from risa_desktop.words import number, tr

_LEAST = (560, 310)  # in its own units, which grow with the room that it has
_LEFT = 46


Shown = GuestCard | Newcomer | Turnout


class GuestPanel(QWidget):
    def __init__(self, own_station: str) -> None:
        super().__init__()
        self._own_station = own_station
        self._shown: GuestCard | Turnout | None = None
        self._most_packs, self._handing_in = 0, False
        self._chips: dict[int, int] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_view(self, view: Desk, shown: Shown, handing: bool = False) -> None:
        """`handing`: the guest is to be handed a pack as chips now."""
        if isinstance(shown, Newcomer):
            shown = GuestCard("", shown.name, shown.nickname, "", 0, 0, 0, False, 0, None, False)
        chips = pack_chips(view.packs, view.chips) if handing else {}
        state = shown, view.packs.per_guest, is_handing_in(view), chips
        if state == (self._shown, self._most_packs, self._handing_in, self._chips):
            return
        self._shown, self._most_packs, self._handing_in, self._chips = state
        if isinstance(shown, GuestCard):
            said = [title_of(shown), f"{tr('Credits')} {shown.credits}"]
            said += [f"{tr('Starter packs')} {self._packs(shown)}", *dict(self._tags(shown))]
        else:
            ring = _ring(shown, self._handing_in)
            said = [ring.caption, str(ring.figure), tr("of {all}", all=ring.whole)]
        self.setAccessibleName(", ".join(said))
        self.update()

    def show_nothing(self) -> None:
        self._shown = None
        self.setAccessibleName("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / _LEAST[0], self.height() / _LEAST[1])
        area = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        inner = area.adjusted(_LEFT, 34, -4, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            if isinstance(guest := self._shown, GuestCard):
                draw_corner(painter, area.adjusted(0, 3, 0, 0), guest.badge, 0.52, theme.TEXT)
                self._paint_guest(painter, inner, guest)
            elif isinstance(self._shown, Turnout):
                draw_corner(painter, area.adjusted(0, 3, 0, 0), "", 0.52, theme.TEXT)
                _paint_door(painter, inner, self._shown, _ring(self._shown, self._handing_in))

    def _paint_guest(self, painter: QPainter, area: QRectF, guest: GuestCard) -> None:
        line = QRectF(area.left(), area.top() + 4, area.width(), 56)
        ink = theme.TEXT if guest.name or guest.nickname else theme.DIM
        title = title_of(guest)
        draw_text(painter, line, title, theme.display_font(46), ink, LEFT, shrink=0.5)
        line = QRectF(area.left(), line.bottom(), area.width() - 150, 28)
        draw_text(painter, line, guest.called, theme.body_font(19), theme.LILAC, LEFT)
        line = QRectF(line.right() + 8, line.top(), 142, 28)
        draw_text(painter, line, guest.badge, theme.body_font(19, True), theme.BLUE, RIGHT)

        tray = QRectF(area.left(), line.bottom() + 6, area.width(), 0)
        tray.setBottom(area.bottom() - 36)
        stamp_table(painter, tray, 26, POOL, rail=9)
        middle, packs_left = tray.center().y(), tray.right() - 172
        spot = QPointF(tray.left() + 84, middle)
        credits = QRectF(tray.left() + 158, middle - 64, packs_left - tray.left() - 176, 128)
        if self._chips:
            _paint_chips(painter, credits.adjusted(-128, 0, 0, 0), self._chips)
        else:
            print_outline(painter, oval(around(spot, 116, 116)))
            paint_stack(painter, spot + QPointF(0, 16), 24, guest.credits, False)
            _paint_figure(painter, credits, tr("Credits"), number(guest.credits), 100)
        packs = QRectF(packs_left, credits.top(), 148, 90)
        _paint_figure(painter, packs, tr("Starter packs"), self._packs(guest), 52)
        self._paint_packs(painter, QRectF(packs_left, middle + 34, 152, 20), guest.packs)
        foot = QRectF(area.left(), area.bottom() - 28, area.width(), 28)
        _paint_tags(painter, foot, self._tags(guest))

    def _tags(self, guest: GuestCard) -> list[tuple[str, QColor]]:
        table, away = guest.seated_at, guest.credits - guest.wallet
        seat = tr("At a table") if table == self._own_station else station_title(table or "")
        tags = [
            (not guest.id, tr("New guest"), theme.GOOD),
            (guest.id and not guest.packs, tr("Not checked in"), theme.BLUE),
            (guest.holds_coupon, tr("Holds a coupon"), theme.GOOD),
            (table is not None, f"{seat}: {number(away)}", theme.PEACH),
            (guest.chips_held, _chips_drawn(guest), theme.LILAC),
            (guest.crew, guest.crew, theme.BLUE),
            (guest.out_of_competition, tr("Out of competition"), theme.DIM),
            (guest.unlisted, tr("Off the leaderboard"), theme.DIM),
        ]
        return [(text, colour) for applies, text, colour in tags if applies]

    def _paint_packs(self, painter: QPainter, area: QRectF, drawn: int) -> None:
        pitch = area.width() / self._most_packs
        for index in range(self._most_packs):
            cell = QRectF(area.left() + index * pitch, area.top(), pitch * 0.86, area.height())
            painter.setPen(QPen(theme.AMBER if index < drawn else theme.FELT_INK, 1.5))
            painter.setBrush(theme.AMBER if index < drawn else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell, 10, 10)

    def _packs(self, guest: GuestCard) -> str:
        return tr("{drawn} of {most}", drawn=guest.packs, most=self._most_packs)


def _chips_drawn(guest: GuestCard) -> str:
    if guest.packs > 1:  # a coupon says that the chips before it were lost
        return tr("Drew in chips since the coupon: {credits}", credits=guest.chips_held)
    return tr("Drew in chips: {credits}", credits=guest.chips_held)


def _paint_figure(
    painter: QPainter,
    area: QRectF,
    caption: str,
    figure: str,
    size: int,
    inks: tuple[QColor, QColor] = (theme.FELT_INK, theme.IVORY),
) -> None:
    top = QRectF(area.left(), area.top(), area.width(), 22)
    draw_text(painter, top, caption, theme.display_font(17, bold=False), inks[0], LEFT)
    below = area.adjusted(0, 22, 0, 0)
    draw_text(
        painter, below, figure, theme.display_font(size, capitals=False), inks[1], LEFT, shrink=0.4
    )


def _paint_chips(painter: QPainter, area: QRectF, chips: dict[int, int]) -> None:
    top = QRectF(area.left(), area.top(), area.width(), 22)
    draw_text(
        painter, top, tr("Hand over"), theme.display_font(17, bold=False), theme.FELT_INK, LEFT
    )
    pitch = min(area.width() / len(chips), 84)
    for index, (value, count) in enumerate(chips.items()):
        centre = QPointF(area.left() + (index + 0.4) * pitch, area.top() + 56)
        paint_chip(painter, centre, pitch * 0.36, value)
        below = around(centre + QPointF(0, 52), pitch, 36)
        draw_text(painter, below, f"{count}×", theme.display_font(30), theme.IVORY, shrink=0.5)


def _paint_tags(painter: QPainter, area: QRectF, tags: list[tuple[str, QColor]]) -> None:
    font = theme.display_font(17)
    widths = [QFontMetricsF(font).horizontalAdvance(text) + 32 for text, _ in tags]
    squeeze, left = min(1, area.width() / max(1, sum(widths))), area.left()
    for (text, colour), width in zip(tags, widths, strict=True):
        tag = QRectF(left, area.top(), width * squeeze - 6, area.height())
        painter.fillPath(rounded(tag, 6), theme.faded(colour, 0.16))
        draw_text(painter, tag.adjusted(8, 0, -8, 0), text, font, colour)
        left += width * squeeze


class _Ring(NamedTuple):
    caption: str
    figure: int
    whole: int
    rest: str  # the caption of the others


def _ring(turnout: Turnout, handing_in: bool) -> _Ring:
    if handing_in:
        return _Ring(
            tr("Still to come"), turnout.with_chips, turnout.arrived, tr("Done with chips")
        )
    return _Ring(tr("Checked in"), turnout.arrived, turnout.guests, tr("Still expected"))


def _paint_door(painter: QPainter, area: QRectF, turnout: Turnout, ring: _Ring) -> None:
    side = min(area.height() - 36, area.width() * 0.54)
    centre = QPointF(area.left() + side / 2 + 22, area.center().y())
    ticks = 48
    lit = -(-ticks * ring.figure // max(1, ring.whole))
    for tick in range(ticks):
        colour = theme.mixed(theme.AMBER, theme.LILAC, tick / ticks) if tick < lit else theme.RAISED
        painter.setPen(QPen(colour, 18, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(around(centre, side - 18, side - 18), 1430 - tick * 120, -96)
    for offset, text, size, ink in (
        (-58, ring.caption, 18, theme.DIM),
        (0, number(ring.figure), 76, theme.TEXT),
        (58, tr("of {all}", all=ring.whole), 24, theme.PEACH),
    ):
        line = around(centre + QPointF(0, offset), side * 0.66, size)
        draw_text(painter, line, text, theme.display_font(size), ink)
    left = centre.x() + side / 2 + 36
    for step, (caption, figure, colour) in enumerate(
        (
            (ring.rest, ring.whole - ring.figure, theme.BLUE),
            (tr("Packs issued"), turnout.packs, theme.LILAC),
            (tr("Guests' credits"), turnout.credits, theme.AMBER),
        )
    ):
        cell = QRectF(left, centre.y() - 114 + step * 80, area.right() - left, 70)
        _paint_figure(painter, cell, caption, number(figure), 40, (theme.DIM, colour))
