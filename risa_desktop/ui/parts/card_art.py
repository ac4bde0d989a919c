"""The deck's artwork, on a card of 100×140 units: suit signs, pips, courts and the back."""

from functools import cache
from string import Template

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtSvg import QSvgRenderer

from risa_desktop.paths import RESOURCES
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc, star, towards
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.scenery.emblem import paint_emblem
from risa_desktop.ui.parts.scenery.light import downwards, paint_disc, sparkle
from risa_desktop.ui.parts.sketch import detail

CARD = QRectF(0, 0, 100, 140)
CORNER = 8
_NIGHT = QColor("#1b2257")
_FACE = QPointF(57, 50)  # of a court
_INDEX = QRectF(-10, -10, 34, 66)  # the corner that a court leaves to its rank and suit
_COURTS = {  # the sky behind, coat, trim and skin. Red suits are warm throughout, black ones cold.
    "h": (("#a81830", "#f0603c", "#ffb070"), "#c01f2f", "#6e0f2a", "#c98a5c"),
    "d": (("#c02c28", "#f58038", "#ffd08a"), "#b01c30", "#5c1d63", "#ffc23c"),
    "c": (("#06141c", "#0a3c48", "#168078"), "#10181e", "#1c6c68", "#86e0c4"),
    "s": (("#080a24", "#1c2868", "#4a68c0"), "#14162a", "#3a54a8", "#d4dcf4"),
}

# Pips as (column, row), both from −1 to 1, in the layouts of a real deck.
_CORNERS = [(column, row) for column in (-1, 1) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def suit_colour(suit: str) -> QColor:
    """On a light ground."""
    return theme.RED if suit in "hd" else theme.BLACK if suit in "cs" else _NIGHT


def paint_suit(
    painter: QPainter, centre: QPointF, height: float, suit: str, colour: QColor | None = None
) -> None:
    """A negative `height` stands it on its head. A card entered without a suit gets a star."""
    placed = QTransform().translate(centre.x(), centre.y()).scale(abs(height) / 2, height / 2)
    painter.fillPath(placed.map(_suit_path(suit)), colour or suit_colour(suit))


def paint_face(painter: QPainter, card: str) -> None:
    rank, suit = card[0], card[1]
    if rank in PIPS:
        for column, row in PIPS[rank]:
            centre = CARD.center() + QPointF(column * 16.5, row * 44)
            paint_suit(painter, centre, -19 if row > 0 else 19, suit)
    elif rank == "A":
        _paint_ace(painter, suit)
    else:
        _paint_court(painter, rank, suit if suit in _COURTS else "s")
    painter.save()
    for _ in range(2):
        font = theme.display_font(27)
        draw_text(painter, QRectF(2, 7, 21, 26), rank_label(rank), font, suit_colour(suit))
        paint_suit(painter, QPointF(12.5, 44), 16, suit)
        painter.translate(CARD.bottomRight())
        painter.rotate(180)
    painter.restore()


def paint_back(painter: QPainter) -> None:
    """Risa's sign in a burst of rays, between the night and the lagoon."""
    night, deep = theme.NIGHT.sky[1], theme.LAGOON.water[2]
    ground = downwards(CARD, (night.darker(130), theme.FESTIVAL.sky[1], deep))
    painter.fillPath(rounded(CARD.adjusted(4, 4, -4, -4), CORNER - 3), ground)
    _paint_burst(painter)


@detail
def _paint_burst(painter: QPainter) -> None:
    centre, frame = CARD.center(), rounded(CARD.adjusted(8, 8, -8, -8), 3)
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    painter.translate(centre)
    painter.fillPath(star(36, 92, 20), theme.faded(theme.BRASS, 0.2))
    painter.fillPath(star(12, 41, 27), theme.BRASS)
    for _ in range(2):
        painter.fillPath(sparkle(QPointF(0, -51), 7), theme.GOLD)
        for side in (-1, 1):
            for radius in (8, 12, 16):
                painter.strokePath(disc(radius).translated(side * 42, -62), QPen(theme.BRASS, 0.8))
        painter.rotate(180)
    painter.restore()
    paint_emblem(painter, centre, 29)
    painter.strokePath(frame, QPen(theme.BRASS, 1))


def _paint_ace(painter: QPainter, suit: str) -> None:
    centre = CARD.center()
    painter.strokePath(disc(30).translated(centre), QPen(theme.BRASS, 0.9))
    for ray in range(0, 360, 10):
        painter.setPen(QPen(theme.BRASS, 0.7))
        painter.drawLine(centre + towards(ray, 32), centre + towards(ray, 34 if ray % 30 else 37))
    for (angle, radius), (_, colour) in zip(((32, 5), (54, 2.8)), theme.SUNS, strict=True):
        paint_disc(painter, centre + towards(angle, 30), radius, colour)
    paint_suit(painter, centre, 42, suit)


def _paint_court(painter: QPainter, rank: str, suit: str) -> None:
    """An officer of the suit's people, before a sun."""
    window, sky = _window(), [QColor(code) for code in _COURTS[suit][0]]
    painter.fillPath(window, downwards(CARD.adjusted(0, 0, 0, -36), sky))
    _paint_officer(painter, rank, suit, sky[-1])
    painter.strokePath(window, QPen(theme.BRASS, 1.4))


@detail
def _paint_officer(painter: QPainter, rank: str, suit: str, light: QColor) -> None:
    painter.save()
    painter.setClipPath(_window(), Qt.ClipOperation.IntersectClip)
    painter.translate(_FACE)
    painter.fillPath(star(18, 110, 16), theme.faded(light, 0.22))
    paint_disc(painter, QPointF(0, -4), 28, theme.faded(light.lighter(125), 0.55))
    painter.scale(1.08, 1.08)
    for name in ("uniforms", suit):
        drawing = _drawing(name, suit)
        drawing.render(painter, rank, drawing.boundsOnElement(rank))
    painter.restore()


@cache
def _window() -> QPainterPath:
    corner = rounded(_INDEX, 7)
    opposite = QTransform().translate(CARD.width(), CARD.height()).rotate(180).map(corner)
    return rounded(CARD.adjusted(5, 5, -5, -5), CORNER - 3) - corner - opposite


@cache
def _drawing(name: str, suit: str) -> QSvgRenderer:
    _, coat, trim, skin = _COURTS[suit]
    drawing = Template((RESOURCES / "cards" / f"{name}.svg").read_text(encoding="utf-8"))
    return QSvgRenderer(drawing.substitute(coat=coat, trim=trim, skin=skin).encode())


@cache
def _suit_path(suit: str) -> QPainterPath:
    """Two units high, about the origin. The right half is drawn, and mirrored."""
    half = QPainterPath()
    if suit == "h":
        half.moveTo(0, -0.48)
        half.cubicTo(0.12, -1.14, 0.92, -1.08, 0.9, -0.38)
        half.cubicTo(0.88, 0.14, 0.24, 0.5, 0, 1)
    elif suit == "d":
        half.moveTo(0, -1.04)
        half.quadTo(0.32, -0.46, 0.78, 0)
        half.quadTo(0.32, 0.46, 0, 1.04)
    elif suit == "s":
        half.moveTo(0, -1)
        half.cubicTo(0.24, -0.54, 0.86, -0.24, 0.86, 0.22)
        half.cubicTo(0.86, 0.72, 0.26, 0.76, 0.08, 0.36)
    elif suit == "c":
        half.moveTo(0, -1)
        half.cubicTo(0.42, -1, 0.58, -0.54, 0.24, -0.2)
        half.cubicTo(0.62, -0.42, 0.92, -0.14, 0.92, 0.2)
        half.cubicTo(0.92, 0.72, 0.26, 0.8, 0.08, 0.3)
    else:
        half.moveTo(0, -1)
        half.quadTo(0.18, -0.2, 0.85, 0)
        half.quadTo(0.18, 0.2, 0, 1)
    if suit in "cs":
        half.quadTo(0.12, 0.82, 0.34, 1)
        half.lineTo(0, 1)
    half.connectPath(QTransform().scale(-1, 1).map(half).toReversed())
    half.closeSubpath()
    return half
