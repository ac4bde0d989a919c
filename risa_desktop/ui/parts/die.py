"""Dice: flat for printed examples, and as solid cubes that can tumble."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QQuaternion,
    QRadialGradient,
    QTransform,
    QVector3D,
)

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.ui.parts.sketch import detail
from risa_desktop.ui.parts.sprite import stamp

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
# Each face's outward direction and its own two axes. Opposite faces add up to seven.
_FACES = {
    1: (_Z, _X, _Y),
    6: (-_Z, -_X, _Y),
    2: (_X, -_Z, _Y),
    5: (-_X, _Z, _Y),
    3: (_Y, _X, -_Z),
    4: (-_Y, _X, _Z),
}
_SIDE = rounded(QRectF(-0.86, -0.86, 1.72, 1.72), 0.3)
_SHEET, _SHEET_PIXELS = QRectF(-0.9, -0.9, 1.8, 1.8), 128  # a side, kept as a picture
_CAMERA = QQuaternion.fromAxisAndAngle(_X, 17)
_LAMP = QVector3D(-0.3, -0.5, 0.81)


def paint_flat_die(
    painter: QPainter,
    area: QRectF,
    face: int | None,
    ground: QColor = theme.IVORY,
    ink: QColor = theme.BLACK,
) -> None:
    """One face in a square. `None` is a die that may show anything: a dotted outline."""
    side = area.width()
    painter.save()
    if face is None:
        painter.setPen(QPen(theme.faded(ink, 0.6), side / 18, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setPen(QPen(ink, side / 28))
        painter.setBrush(ground)
    painter.drawRoundedRect(area, side * 0.2, side * 0.2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    for column, row in PIPS[face] if face else ():
        painter.drawEllipse(area.center() + QPointF(column, row) * side * 0.26, *[side * 0.1] * 2)
    painter.restore()


@detail
def paint_example(
    painter: QPainter,
    area: QRectF,
    dice: tuple[int, ...],
    ground: QColor = theme.IVORY,
    ink: QColor = theme.BLACK,
) -> None:
    """A figure's example as a row of six dice, as high as `area` and spread over its width."""
    side = min(area.height(), area.width() / 6.5)
    for at in range(6):
        x = area.left() + side / 2 + (area.width() - side) * at / 5
        square = around(QPointF(x, area.center().y()), side, side)
        paint_flat_die(painter, square, dice[at] if at < len(dice) else None, ground, ink)


def resting(face: int, angle: float = 0) -> QQuaternion:
    """How a die lies with this face up, turned `angle` degrees on the felt."""
    normal, across, down = _FACES[face]
    upright = QQuaternion.fromAxes(across, down, normal).conjugated()
    return QQuaternion.fromAxisAndAngle(_Z, angle) * upright


def paint_die(
    painter: QPainter,
    centre: QPointF,
    side: float,
    attitude: QQuaternion,
    *,
    height: float = 0,
    body: QColor = theme.IVORY,
    moving: bool = False,
) -> None:
    """A cube with rounded edges, `height` above its shadow.

    The sides of one that is `moving` are kept pictures: a little softer, and much quicker.
    """
    painter.save()
    below, radius = centre + QPointF(side * 0.08, side * 0.2), side * 0.92
    opacity = painter.opacity()
    painter.setOpacity(opacity / (1 + height / side))
    stamp(painter, below, (2 * radius, 2 * radius), _draw_shadow, radius)
    painter.setOpacity(opacity)
    painter.translate(centre - QPointF(0, height))
    painter.scale(*[side / 2 * (1 + 0.12 * height / side)] * 2)
    turned, cube = _CAMERA * attitude, painter.transform()
    painter.setBrush(body.darker(128))
    painter.setPen(QPen(painter.brush(), 0.4, j=Qt.PenJoinStyle.RoundJoin))
    # A smaller cube with a thick round outline is a cube with rounded edges.
    painter.drawPolygon(_outline([turned.rotatedVector(axis) * 0.8 for axis in (_X, _Y, _Z)]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not moving)
    for face, axes in _FACES.items():
        if (normal := turned.rotatedVector(axes[0])).z() > 0.01:
            across, down = turned.rotatedVector(axes[1]), turned.rotatedVector(axes[2])
            plane = QTransform(across.x(), across.y(), down.x(), down.y(), normal.x(), normal.y())
            painter.setTransform(plane * cube)
            shade = round(142 - 44 * math.sqrt(max(0.0, QVector3D.dotProduct(normal, _LAMP))))
            if moving:
                picture = _side_picture(face, shade - shade % 3, body.rgb())
                painter.drawPixmap(_SHEET, picture, picture.rect())
            else:
                _paint_side(painter, face, body.darker(shade))
    painter.restore()


def _outline(axes: list[QVector3D]) -> list[QPointF]:
    """A cube seen from any side is a hexagon whose edges are its three axes, there and back."""
    edges = [(axis if axis.y() >= 0 else -axis).toPointF() for axis in axes]
    first, second, third = sorted(edges, key=lambda edge: math.atan2(abs(edge.y()), edge.x()))
    half = [-first - second - third, first - second - third, first + second - third]
    return half + [-corner for corner in half]


def _paint_side(painter: QPainter, face: int, colour: QColor) -> None:
    painter.fillPath(_SIDE, colour)
    painter.fillPath(_pips(face), theme.RED if face == 1 else theme.BLACK)


@lru_cache(maxsize=128)
def _side_picture(face: int, shade: int, body: int) -> QPixmap:
    picture = QPixmap(_SHEET_PIXELS, _SHEET_PIXELS)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SHEET_PIXELS / _SHEET.width(), _SHEET_PIXELS / _SHEET.height())
        painter.translate(-_SHEET.topLeft())
        _paint_side(painter, face, QColor(body).darker(shade))
    return picture


@cache
def _pips(face: int) -> QPainterPath:
    pips, radius = QPainterPath(), 0.27 if face == 1 else 0.175
    for column, row in PIPS[face]:
        pips.addEllipse(QPointF(column, row) * 0.48, radius, radius)
    return pips


@detail
def _draw_shadow(painter: QPainter, centre: QPointF, radius: float) -> None:
    shade = QRadialGradient(centre, radius)
    shade.setColorAt(0.45, theme.faded(theme.INK, 0.55))
    shade.setColorAt(1, theme.faded(theme.INK, 0))
    painter.fillRect(around(centre, 2 * radius, 2 * radius), shade)
