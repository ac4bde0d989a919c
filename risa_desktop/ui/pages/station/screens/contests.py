"""The crews' race and the honours, as they stand during the night."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.hall_board import Held
from risa_desktop.office.requests.rankings import CrewScore
from risa_desktop.office.show_wording import honour_title, honour_value
from risa_desktop.ui.pages.station.screens.headings import draw_band
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.medal import paint_honour_medal
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.ui.parts.scenery.light import paint_disc, paint_glow
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import number, tr

_BAND, _TALLEST, _GUTTER = 36, 136, 40
_COLOURS = (theme.AMBER, theme.BLUE, theme.LILAC, theme.GOOD, theme.PEACH, theme.LANTERNS[4])


def draw_crews(
    painter: QPainter,
    area: QRectF,
    crews: Sequence[CrewScore],
    flown: float,
    *,
    aboard: bool = False,
) -> None:
    """Each has a ship, which has `flown` this share of its way. `aboard` races their numbers."""
    values = {crew.name: crew.members if aboard else crew.score for crew in crews}
    ranked = sorted(crews, key=lambda crew: -values[crew.name])
    title = tr("Crews aboard") if aboard else tr("Crews")
    for at, row in enumerate(_rows(painter, area, title, theme.BLUE, len(ranked))):
        crew, colour, unit = ranked[at], _COLOURS[at % len(_COLOURS)], row.height() / 70
        words = QRectF(row.left() + 8, row.top() + 2, row.width() - 16, 38 * unit)
        font = theme.display_font(33 * unit)
        figure = words.adjusted(words.width() * 0.74, 0, 0, 0)
        draw_text(painter, figure, number(values[crew.name]), font, colour, RIGHT, shrink=0.5)
        name = crew.name if aboard else f"{crew.place}. {crew.name}"
        words.setRight(figure.left() - 8)
        draw_fitted(painter, words, name, (font.pixelSize(), 16), theme.TEXT, LEFT)
        lane = QRectF(words.left(), words.bottom() + 8 * unit, row.width() - 16, 8 * unit)
        painter.fillPath(rounded(lane, 4 * unit), theme.faded(colour, 0.18))
        share = flown * values[crew.name] / max(1, *values.values())
        lane.setWidth(14 * unit + share * (lane.width() - 46 * unit))
        painter.fillPath(rounded(lane, 4 * unit), colour)
        _paint_ship(painter, QPointF(lane.right() + 10 * unit, lane.center().y()), unit, colour)


def draw_honours(painter: QPainter, area: QRectF, honours: Sequence[Held]) -> None:
    rows = _rows(painter, area, tr("Honours"), theme.AMBER, len(honours))
    for held, row in zip(honours, rows, strict=True):
        radius = row.height() * 0.42
        centre, size = QPointF(row.left() + radius + 4, row.center().y()), 2 * radius + 4
        stamp(painter, centre, (size, size), _paint_medal, radius, held.honour)
        words = row.adjusted(2 * radius + 18, 6, -8, -8)
        top = QRectF(words.left(), words.top(), words.width(), words.height() * 0.4)
        font = theme.display_font(top.height() * 0.8)
        title, figure = top.adjusted(0, 0, -100, 0), top.adjusted(top.width() - 96, 0, 0, 0)
        draw_text(painter, title, honour_title(held.honour), font, theme.PEACH, LEFT)
        value = honour_value(held.honour, held.value)
        draw_text(painter, figure, value, font, theme.GOOD, RIGHT, shrink=0.5)
        names = " · ".join(map(spoken, held.names))
        if held.holders > len(held.names):
            names = tr("Shared by {n} guests", n=held.holders)
        words.setTop(top.bottom() + 2)
        draw_fitted(painter, words, names, (int(words.height() * 0.9), 16), theme.TEXT, LEFT)


def _rows(painter: QPainter, area: QRectF, title: str, colour: QColor, count: int) -> list[QRectF]:
    """Across the whole screen, more than a few stand in two columns."""
    wide = area.width() > area.height()
    band = QRectF(area.left(), area.top(), area.width(), _BAND * (1.6 if wide else 1))
    draw_band(painter, band, title, colour)
    columns, top = 2 if wide and count > 3 else 1, band.bottom() + 10
    rows, pitch = max(1, ceil(count / columns)), (area.width() + _GUTTER) / columns
    height = min(_TALLEST, (area.bottom() - top) / rows)
    return [
        QRectF(area.left() + column * pitch, top + row * height, pitch - _GUTTER, height)
        for column, row in (divmod(at, rows) for at in range(count))
    ]


def _paint_medal(painter: QPainter, centre: QPointF, radius: float, honour: str) -> None:
    paint_honour_medal(painter, centre, radius, honour, ribbon=False)


def _paint_ship(painter: QPainter, centre: QPointF, zoom: float, colour: QColor) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(zoom, zoom)
    paint_glow(painter, QPointF(-16, 0), 22, colour, 0.9)
    fins, hull = QPainterPath(QPointF(2, 0)), QPainterPath(QPointF(-14, -5))
    for x, y in ((-20, -14), (-12, 0), (-20, 14)):
        fins.lineTo(x, y)
    hull.cubicTo(0, -11, 14, -7, 22, 0)
    hull.cubicTo(14, 7, 0, 11, -14, 5)
    painter.fillPath(fins, colour)
    painter.fillPath(hull, theme.IVORY)
    paint_disc(painter, QPointF(6, 0), 3.6, colour.darker(170))
    painter.restore()
