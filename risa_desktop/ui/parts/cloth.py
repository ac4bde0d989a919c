"""A table: its cloth with a view of Risa, its rail, and its print. For cached backgrounds."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTransform,
)

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.scenery.light import downwards
from risa_desktop.ui.parts.scenery.shallows import paint_shallows
from risa_desktop.ui.parts.sketch import Sketcher, detail, draw_slow

RAIL_WIDTH = 20
_PIECE = 120  # of a rail, from joint to joint


@dataclass(frozen=True)
class Cloth:
    """What a table is covered with. Keep its bright lights clear of where words are printed."""

    hour: theme.Hour
    scenery: Callable[[QPainter, QRectF, theme.Hour], None]
    bamboo: bool = False  # its rail, which otherwise is lacquer with a row of lights
    horizon: float | None = None  # None for a view from above


POOL = Cloth(theme.LAGOON, paint_shallows, bamboo=True)


def draw_table(
    painter: QPainter, shape: QPainterPath, cloth: Cloth = POOL, rail: float = RAIL_WIDTH
) -> None:
    """The cloth inside `shape`, and a rail that reaches `rail` inwards from its outline."""
    area = QRectF(QPointF(), shape.boundingRect().bottomRight())  # the origin is on a whole pixel
    draw_slow(painter, area, _draw_table, shape, cloth, rail)


def _draw_table(painter: QPainter, shape: QPainterPath, cloth: Cloth, rail: float) -> None:
    bounds, spine = shape.boundingRect(), _inset(shape, rail / 2)
    if isinstance(painter, Sketcher):
        _wash(painter, spine, cloth)
        _stroke(painter, spine, cloth.hour.rail, rail)
        return
    painter.save()
    painter.setClipPath(spine, Qt.ClipOperation.IntersectClip)
    cloth.scenery(painter, bounds, cloth.hour)
    nap = QBrush(_nap())
    nap.setTransform(painter.deviceTransform().inverted()[0])
    painter.fillRect(bounds, nap)
    for step in range(1, 5):
        _stroke(painter, spine, theme.faded(cloth.hour.shade, 0.11), rail + step * 5)
    painter.restore()
    gold = QLinearGradient(bounds.topLeft(), bounds.bottomRight())
    for stop, light in enumerate((80, 120, 66, 116, 72)):
        gold.setColorAt(stop / 4, theme.BRASS.lighter(light))
    _stroke(painter, spine, gold, rail)
    # Ever narrower strokes round the rail, from its edges up to its crown.
    for share, light in ((1, 48), (0.88, 72), (0.72, 96), (0.52, 118), (0.28, 136)):
        _stroke(painter, spine, cloth.hour.rail.lighter(light), (rail - 3) * share)
    if cloth.bamboo:
        _bind(painter, spine, rail - 3, cloth.hour.rail)
    else:
        _light_up(painter, spine, rail)


def stamp_table(painter: QPainter, area: QRectF, corner: float, cloth: Cloth, rail: float) -> None:
    """A table with round corners, from a kept picture, for a widget that keeps no background."""
    if isinstance(painter, Sketcher):
        draw_table(painter, rounded(area, corner), cloth, rail)
    elif not area.isEmpty():
        picture = _table(painter.deviceTransform().m11(), area.getRect(), corner, cloth, rail)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))


@lru_cache(maxsize=2)
def _table(
    zoom: float, place: tuple[float, float, float, float], corner: float, cloth: Cloth, rail: float
) -> QPixmap:
    area = QRectF(*place)
    picture = QPixmap((area.size() * zoom).toSize())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        painter.translate(-area.topLeft())
        draw_table(painter, rounded(area, corner), cloth, rail)
    return picture


def oval(area: QRectF) -> QPainterPath:
    """A poker table's outline: straight sides and round ends."""
    return rounded(area, min(area.width(), area.height()) / 2)


def half_moon(area: QRectF) -> QPainterPath:
    """A blackjack table's outline, with the croupier's straight side on top."""
    corner, shoulder = 36, area.height() * 0.22
    bow = QRectF(area)
    bow.setTop(area.top() + 2 * shoulder - area.height())
    path = QPainterPath(area.topLeft() + QPointF(corner, 0))
    path.quadTo(area.topLeft(), area.topLeft() + QPointF(0, corner))
    path.arcTo(bow, 180, 180)
    path.lineTo(area.topRight() + QPointF(0, corner))
    path.quadTo(area.topRight(), area.topRight() - QPointF(corner, 0))
    path.closeSubpath()
    return path


def print_text(painter: QPainter, area: QRectF, text: str, size: float) -> None:
    """Lettering printed on the felt."""
    draw_text(painter, area, text, theme.display_font(size), theme.FELT_INK)


def print_outline(painter: QPainter, shape: QPainterPath, width: float = 2) -> None:
    _stroke(painter, shape, theme.faded(theme.FELT_INK, 0.6), width)


@detail
def print_on_arc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    text: str,
    font: QFont,
    colour: QColor = theme.FELT_INK,
) -> None:
    """Lettering along the bottom of a circle, or along its top if `radius` is negative."""
    metrics = QFontMetricsF(font)
    widths = [metrics.horizontalAdvance(letter) * 1.08 for letter in text]
    along = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        painter.save()
        painter.translate(centre)
        painter.rotate(-math.degrees((along + width / 2) / radius))
        draw_text(painter, QRectF(-width, radius - 1, 2 * width, 2), letter, font, colour)
        painter.restore()
        along += width


def _wash(painter: QPainter, shape: QPainterPath, cloth: Cloth) -> None:
    """The view's sky and water, with nothing in them."""
    hour, bounds = cloth.hour, shape.boundingRect()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the rail covers the edge
    if cloth.horizon is None:
        painter.fillPath(shape, hour.water[1])
    else:
        above, below = QRectF(bounds), QRectF(bounds)
        above.setBottom(cloth.horizon)
        below.setTop(cloth.horizon)
        painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        painter.fillRect(above, downwards(above, hour.sky))
        painter.fillRect(below, downwards(below, hour.water))
    painter.restore()


def _inset(shape: QPainterPath, by: float) -> QPainterPath:
    bounds = shape.boundingRect()
    shrink = QTransform.fromScale(1 - 2 * by / bounds.width(), 1 - 2 * by / bounds.height())
    return shrink.map(shape.translated(-bounds.center())).translated(bounds.center())


def _bind(painter: QPainter, spine: QPainterPath, width: float, cane: QColor) -> None:
    """The cane's joints, each bound with gold."""
    for length, ink in ((13, cane.darker(190)), (8, theme.BRASS), (2.4, cane.darker(150))):
        _dash(painter, spine, QPen(ink, width, c=Qt.PenCapStyle.FlatCap), length, 0.5)


def _light_up(painter: QPainter, spine: QPainterPath, rail: float) -> None:
    """The console's bands, inlaid, with a lamp between each two."""
    for ink, width, length, along in (
        (theme.faded(theme.BRASS, 0.75), 0.09, 84, 0.0),
        (theme.faded(theme.AMBER, 0.16), 0.72, 0.1, 0.5),
        (theme.faded(theme.AMBER, 0.4), 0.44, 0.1, 0.5),
        (theme.GOLD.lighter(112), 0.24, 0.1, 0.5),
    ):
        _dash(painter, spine, QPen(ink, rail * width, c=Qt.PenCapStyle.RoundCap), length, along)


def _dash(painter: QPainter, spine: QPainterPath, pen: QPen, length: float, along: float) -> None:
    """One dash in each of the rail's equal pieces, centred `along` it."""
    piece = spine.length() / max(1, round(spine.length() / _PIECE))
    pen.setDashPattern([length / pen.widthF(), (piece - length) / pen.widthF()])
    pen.setDashOffset((length / 2 + along * piece) / pen.widthF())
    painter.strokePath(spine, pen)


def _stroke(
    painter: QPainter, shape: QPainterPath, ink: QColor | QLinearGradient, width: float
) -> None:
    pen = QPen(QBrush(ink), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(shape, pen)


@cache
def _nap() -> QImage:
    side = 128
    grains = Random(47).randbytes(side * side)
    image = QImage(grains, side, side, side, QImage.Format.Format_Indexed8)
    dark = [QColor(0, 0, 0, grain // 12).rgba() for grain in range(128)]
    light = [QColor(255, 255, 255, grain // 24).rgba() for grain in range(128)]
    image.setColorTable(dark + light)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
