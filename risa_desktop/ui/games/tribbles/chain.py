"""The middle of the table: the round, the value wanted next, and the direction of play."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from risa_desktop.rules.tribbles.view import ChainView
from risa_desktop.rules.tribbles.wording import also_fits, news, round_title
from risa_desktop.ui.games.tribbles.scene import Scene, write, write_lines
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_amount
from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.words import language, number

CHAIN = QRectF(390, 30, 260, 370)
_MIDDLE = QPointF(520, 166)
_WINDOW, _RING = 72, 92
_PORTHOLE = around(_MIDDLE, 2 * _WINDOW, 2 * _WINDOW)


def paint_chain(painter: QPainter, scene: Scene, spin: float) -> None:
    """`spin` runs from 0 to 1 as the direction is reversed."""
    view, values = scene.view, scene.settings.values
    chain = view.chain if view.stage == "playing" else None
    size = values.index(chain.wanted) if chain else min(len(view.scores), 4)
    scene.paint_litter(painter, _PORTHOLE, size, _WINDOW)
    if chain and spin < 1:
        _paint_direction(painter, chain.clockwise, spin)
    version = view, scene.sitters, scene.settings, spin < 1, language()
    scene.draw_cached(painter, "chain", CHAIN, lambda p: _draw(p, scene, chain, spin), version)


def _draw(painter: QPainter, scene: Scene, chain: ChainView | None, spin: float) -> None:
    values = scene.settings.values
    write(painter, QRectF(392, 32, 256, 34), round_title(scene.view, scene.settings), 26)
    painter.strokePath(rounded(_PORTHOLE, _WINDOW), QPen(theme.BRASS, 4))
    if chain and spin == 1:
        _paint_direction(painter, chain.clockwise, spin)
    if chain:
        paint_amount(painter, _MIDDLE + QPointF(0, 66), 40, number(chain.wanted), theme.AMBER)
        _paint_links(painter, values, chain)
        write(painter, QRectF(392, 304, 256, 20), also_fits(chain), 16, theme.AMBER)
    top = 326 if chain else 250
    said = news(scene.view, scene.short_name)
    write_lines(painter, QRectF(392, top, 256, 398 - top), said, 15 if chain else 18)


def _paint_direction(painter: QPainter, clockwise: bool, spin: float) -> None:
    painter.save()
    painter.translate(_MIDDLE)
    painter.scale((1 if clockwise else -1) * (2 * spin - 1 or 0.01), 1)
    out = QPointF(cos(radians(26)), sin(radians(26)))
    tip, along = out * _RING, QPointF(-out.y(), out.x())
    for _ in range(2):
        painter.setPen(QPen(theme.FELT_INK, 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(around(QPointF(), 2 * _RING, 2 * _RING), -25 * 16, 62 * 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.FELT_INK)
        painter.drawPolygon(QPolygonF([tip + out * 13, tip + along * 22, tip - out * 13]))
        painter.rotate(180)
    painter.restore()


def _paint_links(painter: QPainter, values: tuple[int, ...], chain: ChainView) -> None:
    """The values in a row: the wanted one is lit, and others that fit are outlined."""
    for at, value in enumerate(values):
        link = around(QPointF(520 + (at - (len(values) - 1) / 2) * 51, 284), 48, 28)
        wanted, shape = value == chain.wanted, rounded(link, 14)
        painter.fillPath(shape, theme.AMBER if wanted else theme.faded(theme.SPACE, 0.5))
        if value == chain.clonable or (value == 1 and chain.broken):
            painter.strokePath(shape, QPen(theme.AMBER, 2))
        ink = theme.INK if wanted else theme.FELT_INK
        write(painter, link.adjusted(4, 0, -4, 0), number(value), 16, ink)
