"""A player's name plate."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import Who
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.hologram import LIGHT, draw_face
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import number, tr

_DISC = 0.36  # its radius, in plate heights
_FACE = 1.32  # times that


def name_of(who: Who | None) -> str:
    """`None` is the croupier."""
    return tr("Croupier") if who is None else who.title


def draw_place(painter: QPainter, centre: QPointF, radius: float, place: int | None) -> None:
    """A place's number on its colour; a plain brass disc for the croupier."""
    colour = theme.BRASS if place is None else theme.place_colour(place)
    painter.setPen(QPen(theme.faded(theme.TEXT, 0.55), radius / 12))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    text = "★" if place is None else str(place + 1)
    font = theme.display_font(radius * 1.15)
    draw_text(painter, around(centre, radius * 1.7, radius * 2), text, font, theme.ink_on(colour))


def draw_player(painter: QPainter, centre: QPointF, radius: float, who: Who | None) -> None:
    """A person's place, or a hologram's face."""
    if who and who.hologram:
        draw_face(painter, centre, radius * _FACE, who.hologram)
    else:
        draw_place(painter, centre, radius, who.place if who else None)


def face_area(plate: QRectF) -> QRectF:
    """Where a hologram's plate has its face."""
    side = 2 * plate.height() * _DISC * _FACE
    return around(QPointF(plate.left() + plate.height() / 2, plate.center().y()), side, side)


def draw_seat_plate(
    painter: QPainter,
    area: QRectF,
    who: Who | None,
    credits: int | str | None,
    *,
    note: str = "",
    active: bool = False,
    dimmed: bool = False,
) -> None:
    """Place, name and credits on a dark pill; about 190×44 suits it. `active` lights it up.

    A `note` goes under the name.
    """
    painter.save()
    height = area.height()
    if dimmed:  # on a solid ground, so that nothing shines through the name
        painter.fillPath(rounded(area, height / 2), theme.PANEL)
        painter.setOpacity(painter.opacity() * 0.62)
    lit = bool(who and who.hologram)
    painter.setPen(QPen(theme.TEXT if active else LIGHT if lit else theme.LINE, height / 36))
    painter.setBrush(theme.AMBER if active else theme.faded(theme.PANEL, 0.94))
    painter.drawRoundedRect(area, height / 2, height / 2)
    disc = QPointF(area.left() + height / 2, area.center().y())
    if active:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.INK)
        painter.drawEllipse(disc, height * 0.43, height * 0.43)
    draw_player(painter, disc, height * _DISC, who)

    text = area.adjusted(height * 1.02, 0, -height * 0.32, 0)
    if credits is not None:
        font = theme.display_font(height * 0.54)
        figure = number(credits) if isinstance(credits, int) else credits
        width = min(QFontMetricsF(font).horizontalAdvance(figure) + 1, text.width() / 2)
        amount = QRectF(text.right() - width, text.top(), width, height)
        ink = theme.INK if active else theme.PEACH
        draw_text(painter, amount, figure, font, ink, RIGHT, shrink=0.3)
        text.setRight(amount.left() - height * 0.12)
    if note:
        below = text.adjusted(0, height * 0.52, 0, -height * 0.1)
        ink = theme.INK if active else theme.BLUE
        draw_text(painter, below, note, theme.body_font(height * 0.27), ink, LEFT, shrink=0.85)
        text.adjust(0, height * 0.1, 0, -height * 0.44)
    font = theme.body_font(height * 0.34, bold=True)
    ink = theme.INK if active else LIGHT if lit else theme.TEXT
    whole, metrics = name_of(who), QFontMetricsF(font)
    # Not left to `draw_text`, which would cut off the end that tells two guests apart.
    for longest in (len(whole), *range(min(len(whole), 24), 7, -2)):
        name = short_name(whole, longest)
        if metrics.horizontalAdvance(name) * 0.78 <= text.width():
            break
    draw_text(painter, text, name, font, ink, LEFT, shrink=0.76)
    painter.restore()


def stamp_seat_plate(
    painter: QPainter,
    area: QRectF,
    who: Who | None,
    credits: int | str | None,
    *,
    note: str = "",
    active: bool = False,
    dimmed: bool = False,
) -> None:
    """`draw_seat_plate`, kept as a picture."""
    size = area.width(), area.height()
    looks = size, who, credits, note, active, dimmed
    stamp(painter, area.center(), (size[0] + 4, size[1] + 4), _paint_plate, *looks)


def _paint_plate(
    painter: QPainter,
    centre: QPointF,
    size: tuple[float, float],
    who: Who | None,
    credits: int | str | None,
    note: str,
    active: bool,
    dimmed: bool,
) -> None:
    area = around(centre, *size)
    draw_seat_plate(painter, area, who, credits, note=note, active=active, dimmed=dimmed)
