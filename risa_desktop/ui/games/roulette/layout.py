"""The betting layout on the felt: its print, and the marks that light up on it."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from risa_desktop.rules.roulette.game import RouletteSettings, spots_covering
from risa_desktop.rules.roulette.wording import spot_name
from risa_desktop.ui.games.roulette import grid
from risa_desktop.ui.games.roulette.letters import spot_keys
from risa_desktop.ui.games.roulette.wheel_art import number_colour
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_amount
from risa_desktop.ui.parts.cloth import print_text
from risa_desktop.ui.parts.paint import LEFT, around, draw_text, rounded
from risa_desktop.ui.parts.scenery.light import downwards
from risa_desktop.ui.parts.sprite import stamp

AREA = QRectF(354, 116, 658, 336)
_INLAY = theme.mixed(theme.REEF.water[0], theme.LAGOON.water[0], 0.35)
_TO_STAGE = QTransform(
    AREA.width() / grid.WIDTH, 0, 0, AREA.height() / grid.HEIGHT, AREA.left(), AREA.top()
)


def spot_at(point: QPointF) -> str | None:
    at = _TO_STAGE.inverted()[0].map(point)
    return grid.spot_at(at.x(), at.y())


def number_at(point: QPointF) -> int | None:
    return next((number for number in range(37) if box(str(number)).contains(point)), None)


def anchor(key: str) -> QPointF:
    return _TO_STAGE.map(QPointF(*grid.ANCHORS[key]))


def box(key: str) -> QRectF:
    """A bet's printed box, or the room around a bet on a line."""
    if key in grid.CELLS:
        return _TO_STAGE.mapRect(grid.CELLS[key])
    return around(anchor(key), 44, 56)


def numeral(number: int) -> QRectF:
    """The figure itself, which nothing may cover once the ball has landed there."""
    return around(box(str(number)).center(), 36, 34)


def print_layout(painter: QPainter, settings: RouletteSettings, with_keys: bool) -> None:
    # Its own ground, on which black is as plain as red.
    inlay = QRectF(box("1").left(), AREA.top(), 0, AREA.height())
    inlay.setRight(box("36").right())
    for part in (inlay, box("column1") | box("column3")):
        painter.fillRect(part, _dyed(_INLAY, AREA))
    for key in grid.CELLS:
        if key.isdecimal():
            _print_number(painter, int(key))
        else:
            _print_outside(painter, key, settings, with_keys)
    line = QPen(theme.mixed(theme.FELT_INK, theme.BRASS, 0.45), 1.6)
    line.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    for key in grid.CELLS:
        painter.strokePath(_outline(key), line)


def light(painter: QPainter, keys: Iterable[str], colour: QColor, strength: float = 1) -> None:
    for key in keys:
        painter.fillPath(_outline(key), theme.faded(colour, 0.27 * strength))
        painter.strokePath(_outline(key), QPen(theme.faded(colour, strength), 2.6))


def light_winners(painter: QPainter, number: int, strength: float) -> None:
    boxes = [spot.key for spot in spots_covering(number) if spot.key in grid.CELLS]
    light(painter, boxes, theme.AMBER.lighter(120), strength)
    cell = _outline(str(number)).boundingRect()
    painter.save()
    painter.setOpacity(strength)
    stamp(painter, cell.center(), (cell.width() + 20, cell.height() + 20), _draw_glow, number)
    painter.restore()


def _draw_glow(painter: QPainter, centre: QPointF, number: int) -> None:
    painter.save()
    painter.translate(centre - _outline(str(number)).boundingRect().center())
    for spread in (16, 10, 5):
        glow = QPen(theme.faded(theme.AMBER, 0.3), spread)
        glow.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(_outline(str(number)), glow)
    painter.fillPath(_outline(str(number)), theme.AMBER.lighter(115))
    draw_text(painter, box(str(number)), str(number), theme.display_font(34), theme.INK)
    painter.restore()


def mark_returns(painter: QPainter, number: int, settings: RouletteSettings) -> None:
    """For a table played with chips: what each winning place returns."""
    for spot in spots_covering(number):
        at = anchor(spot.key)
        if spot.key in grid.CELLS:
            at.setY(box(spot.key).bottom() - 9 if spot_keys(spot.key) else at.y() + 27)
        elif at.y() == numeral(number).center().y():
            at.setY(at.y() - 27)
        paint_amount(painter, at, 13, f"{settings.multiple(spot.key)}×", theme.AMBER.lighter(130))


def _outline(key: str) -> QPainterPath:
    cell, path = box(key), QPainterPath()
    if key != "0":
        path.addRect(cell)
        return path
    path.moveTo(cell.topRight())
    path.lineTo(cell.topLeft() + QPointF(20, 0))
    path.quadTo(cell.left() - 18, cell.center().y(), cell.left() + 20, cell.bottom())
    path.lineTo(cell.bottomRight())
    path.closeSubpath()
    return path


def _print_number(painter: QPainter, number: int) -> None:
    cell = box(str(number))
    shape = rounded(cell.adjusted(3.5, 7, -3.5, -7), 17) if number else _outline("0")
    painter.fillPath(shape, _dyed(number_colour(number).darker(100 if number else 112), cell))
    draw_text(painter, cell, str(number), theme.display_font(28 if number else 36), theme.IVORY)


def _print_outside(painter: QPainter, key: str, settings: RouletteSettings, keyed: bool) -> None:
    cell = box(key)
    painter.fillRect(cell, theme.faded(theme.INK, 0.1))
    if key in ("red", "black"):
        tips = [QPointF(-39, 0), QPointF(0, -21), QPointF(39, 0), QPointF(0, 21)]
        painter.setPen(QPen(theme.BRASS, 1.2))
        painter.setBrush(_dyed(theme.RED if key == "red" else theme.BLACK, cell))
        painter.drawPolygon([cell.center() + tip for tip in tips])
        name = around(cell.center(), 52, 20)
        draw_text(painter, name, spot_name(key), theme.display_font(14), theme.IVORY)
    elif key.startswith("column"):
        print_text(painter, cell, f"{settings.multiple(key)}×", 22)
    else:
        print_text(painter, cell.adjusted(6, 0, -6, 0), spot_name(key), 23)
    if keyed:
        corner = QRectF(cell.left() + 4, cell.top() + 3, 20, 10)
        ink = theme.faded(theme.FELT_INK, 0.85)
        draw_text(painter, corner, spot_keys(key), theme.body_font(9, bold=True), ink, LEFT)


def _dyed(colour: QColor, area: QRectF) -> QLinearGradient:
    return downwards(area, (colour.lighter(112), colour.darker(122)))
