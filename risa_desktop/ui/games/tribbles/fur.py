"""Tribbles, drawn hair by hair: one grey pelt, dyed in several coats."""

from functools import cache, partial
from math import atan2, cos, dist, hypot, sin, sqrt, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.scenery.light import paint_disc
from risa_desktop.ui.parts.sketch import JobPainter, Sketcher

# A coat's colour, and that of its patches.
COATS = (
    ("#ffc070", "#d8762e"),
    ("#fff6e4", "#e5bb88"),
    ("#c07c48", "#70401f"),
    ("#dcdce6", "#85859c"),
    ("#ff9d52", "#ffe9c8"),
    ("#fff6e4", "#8a5a3a"),
)
_SIDE = 320  # of the pelt, in pixels
_REACH = 1.42  # of the longest hairs, in radii of the body
_TUFTS, _HAIRS_A_TUFT = 330, 7
_CROWN = (-0.2, -0.72)


def paint_tribble(painter: QPainter, centre: QPointF, radius: float, coat: int) -> None:
    area = around(centre, 2 * _REACH * radius, 2 * _REACH * radius * 0.9)
    device = painter.deviceTransform()
    pixels = area.width() * hypot(device.m11(), device.m12())
    halvings = sum(pixels <= _SIDE >> step for step in range(1, 5))
    coat %= len(COATS)
    painter.save()
    if isinstance(painter, Sketcher):
        painter.later.append(partial(_dyed, coat, halvings))
        paint_disc(painter, centre, radius, QColor(COATS[coat][0]))
        painter.restore()
        return
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    _blot(painter, centre + QPointF(0, radius * 0.72), radius * 1.25, theme.INK, 0.6, flat=0.45)
    painter.drawImage(area, _dyed(coat, halvings))
    painter.restore()


def paint_litter(painter: QPainter, area: QRectF, size: int) -> None:
    """One tribble for `size` 0, and ever more and smaller ones up to 4, which fills the area."""
    rng = Random(size)
    rows = ((1,), (1, 2), (2, 3, 3), (1, 2, 4, 5, 6, 6), (9,) * 10)[size]
    radius = area.width() * (0.29, 0.195, 0.14, 0.092, 0.068)[size]
    foot = area.bottom() - radius * (1.2, 1.15, 1.0, 0.7, 0.3)[size]
    coat = size * 2
    for row, count in enumerate(rows):
        y = foot - (len(rows) - 1 - row) * radius * 1.22
        for at in range(count):
            stagger = 0.25 * (-1) ** row if count in rows[row - 1 : row + 2 : 2] and size > 1 else 0
            x = area.center().x() + (at - (count - 1) / 2 + stagger) * radius * 1.95
            jitter = QPointF(rng.uniform(-1, 1), rng.uniform(-1, 1)) * radius * 0.05 * size
            paint_tribble(painter, QPointF(x, y) + jitter, radius * rng.uniform(0.94, 1.1), coat)
            coat += rng.randint(1, 2)


@cache
def _dyed(coat: int, halvings: int) -> QImage:
    """Small copies are averaged down, or single hairs would turn to noise."""
    if halvings:
        side, smooth = _SIDE >> halvings, Qt.TransformationMode.SmoothTransformation
        return _dyed(coat, 0).scaled(side, side, mode=smooth)
    rng = Random(coat)
    colour, patches = map(QColor, COATS[coat])
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(colour)
    with QPainter(image) as painter:
        for _ in range(5):
            spot = QPointF(rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8)) * _SIDE
            _blot(painter, spot, _SIDE * rng.uniform(0.14, 0.26), patches, 0.85)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.drawImage(0, 0, _pelt())
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, _pelt())
    return image


@cache
def _pelt() -> QImage:
    rng = Random(47)
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with JobPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_SIDE / 2, _SIDE / 2)
        painter.scale(_SIDE / 2 / _REACH, _SIDE / 2 / _REACH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_shade(0.8))
        painter.drawEllipse(QPointF(), 0.95, 0.95)
        spiral = ((0.97 * sqrt(at / _TUFTS), at * tau * 0.382) for at in range(_TUFTS))
        roots = [(out * cos(angle), out * sin(angle)) for out, angle in spiral]
        # Towards the crown, so that the tips of each tuft cover the roots of the last.
        for x, y in sorted(roots, key=lambda root: -dist(root, _CROWN)):
            _draw_tuft(painter, x, y, rng)
    return image


def _draw_tuft(painter: QPainter, x: float, y: float, rng: Random) -> None:
    """Hair grows away from the crown, stands out at the rim, and is lit from the upper left."""
    rim = 1.6 * hypot(x, y) ** 3
    heading = atan2(y - _CROWN[1] + y * rim, x - _CROWN[0] + x * rim) + rng.uniform(-0.3, 0.3)
    length = (0.2 + 0.16 * hypot(x, y)) * rng.uniform(0.8, 1.15)
    light = 1.04 - 0.2 * hypot(x + 0.3, y + 0.45) ** 2 + rng.uniform(-0.05, 0.05)
    curl = rng.uniform(-0.2, 0.4)
    for hair in range(_HAIRS_A_TUFT):
        root = QPointF(x + rng.uniform(-0.07, 0.07), y + rng.uniform(-0.07, 0.07))
        angle = heading + rng.uniform(-0.22, 0.22)
        along = QPointF(cos(angle), sin(angle)) * length
        across = QPointF(-sin(angle), cos(angle))
        tip = root + along + across * curl * length + QPointF(0, 0.03)
        middle, width = root + along * 0.55, across * 0.03 * (1 - 0.6 * hair / _HAIRS_A_TUFT)
        path = QPainterPath(root)
        path.quadTo(middle + width, tip)
        path.quadTo(middle - width, root)
        painter.fillPath(path, _shade(light - 0.2 + 0.27 * hair / _HAIRS_A_TUFT))


def _shade(light: float) -> QColor:
    """Shadows lean to red, as they do deep in fur."""
    light = max(0.25, min(1.0, light))
    return QColor.fromRgbF(light**0.85, light, light**1.05)


def _blot(
    painter: QPainter, centre: QPointF, radius: float, ink: QColor, opacity: float, flat: float = 1
) -> None:
    fading = QRadialGradient(QPointF(), radius)
    fading.setColorAt(0.35, theme.faded(ink, opacity))
    fading.setColorAt(1, theme.faded(ink, 0))
    painter.save()
    painter.translate(centre)
    painter.scale(1, flat)
    painter.fillRect(around(QPointF(), 2 * radius, 2 * radius), fading)
    painter.restore()
