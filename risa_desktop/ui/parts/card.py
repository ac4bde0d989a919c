"""Playing cards on a felt. Each is drawn once at the size that the screen needs, and then kept."""

import math
from functools import lru_cache, partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen, QPixmap, QTransform

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card_art import CARD, CORNER, paint_back, paint_face, rank_label
from risa_desktop.ui.parts.paint import around, draw_shadow, rounded
from risa_desktop.ui.parts.sketch import Sketcher
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import tr

_MARGIN = 10  # room for the shadow, in the card's units
_SIZE_STEP = 1.25
_SHEET = CARD.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)


class Artwork(Protocol):
    """A side of another game's card. It must be hashable, for its picture is kept."""

    def __hash__(self) -> int: ...

    def paint(self, painter: QPainter) -> None:
        """Draw within blank card stock of 100×140 units."""


Face = str | Artwork | None
"""`As`, `Kx` for a rank with no suit, or `None` for the back."""


def card_rect(centre: QPointF, width: float) -> QRectF:
    return around(centre, width, width * CARD.height() / CARD.width())


def paint_card(
    painter: QPainter,
    centre: QPointF,
    width: float,
    face: Face,
    angle: float = 0,
    *,
    lit: bool = False,
    dimmed: bool = False,
    squeeze: float = 1,
    lift: float = 1,
) -> None:
    """A card that is being turned over is narrowed by `squeeze`, and enlarged by `lift`."""
    device = painter.deviceTransform()
    pixels = max(1, width * math.hypot(device.m11(), device.m12()))
    # A little too large, to stay sharp when it lies askew; in steps, for a card that grows.
    pixels = round(_SIZE_STEP ** (math.ceil(math.log(pixels, _SIZE_STEP)) + 1))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(centre)
    painter.rotate(angle)
    zoom = lift * width / CARD.width()
    painter.scale(max(squeeze, 0.02) * zoom, zoom)
    painter.translate(-CARD.center())
    if isinstance(painter, Sketcher):
        painter.later.append(partial(_picture, face, pixels))
        painter.fillPath(rounded(CARD, CORNER), theme.IVORY)
        _paint_side(painter, face)
    else:
        hints, picture = painter.renderHints(), _picture(face, pixels)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # its edge is clear
        painter.drawPixmap(_SHEET, picture, QRectF(picture.rect()))
        painter.setRenderHints(hints)
    if dimmed:
        painter.fillPath(rounded(CARD, CORNER), theme.faded(theme.INK, 0.38))
    if lit:
        painter.strokePath(rounded(CARD.adjusted(-2, -2, 2, 2), CORNER + 2), QPen(theme.AMBER, 5))
    painter.restore()


def paint_resting_card(
    painter: QPainter,
    centre: QPointF,
    width: float,
    face: Face,
    angle: float = 0,
    *,
    lit: bool = False,
    dimmed: bool = False,
) -> None:
    """The same as `paint_card`, several times as quick for a card that stays as it is."""
    stamp(painter, centre, _room(width, angle), _paint_as, width, face, angle, lit, dimmed)


def card_reach(centre: QPointF, width: float, angle: float) -> QRectF:
    """All that a card draws on, its shadow too."""
    return around(centre, *_room(width, angle))


def paint_card_place(painter: QPainter, centre: QPointF, width: float) -> None:
    """The outline printed on the felt where a card will lie."""
    outline = rounded(card_rect(centre, width), width * CORNER / CARD.width())
    painter.fillPath(outline, theme.faded(theme.INK, 0.12))
    painter.strokePath(outline, QPen(theme.faded(theme.FELT_INK, 0.45), 1.5))


def card_name(card: str | None) -> str:
    """For screen readers and sentences."""
    if card is None:
        return tr("a hidden card")
    return f"{rank_label(card[0])} {suit_name(card[1])}".strip()


def suit_name(suit: str) -> str:
    names = {"c": tr("clubs"), "d": tr("diamonds"), "h": tr("hearts"), "s": tr("spades")}
    return names.get(suit, "")


@lru_cache(maxsize=256)
def _room(width: float, angle: float) -> tuple[float, float]:
    zoom = width / CARD.width()
    bounds = QTransform().rotate(angle).scale(zoom, zoom).mapRect(_SHEET)
    return bounds.width(), bounds.height()


def _paint_as(
    painter: QPainter,
    centre: QPointF,
    width: float,
    face: Face,
    angle: float,
    lit: bool,
    dimmed: bool,
) -> None:
    paint_card(painter, centre, width, face, angle, lit=lit, dimmed=dimmed)


@lru_cache(maxsize=256)
def _picture(face: Face, pixels: int) -> QPixmap:
    picture = _blank(pixels).copy()
    with QPainter(picture) as painter:
        _onto_card(painter, picture)
        _paint_side(painter, face)
    return picture


def _paint_side(painter: QPainter, face: Face) -> None:
    painter.save()
    if face is None:
        paint_back(painter)
    elif isinstance(face, str):
        paint_face(painter, face)
    else:
        face.paint(painter)
    painter.restore()
    painter.strokePath(rounded(CARD, CORNER), QPen(theme.faded(theme.INK, 0.35), 0.8))


@lru_cache(maxsize=16)
def _blank(pixels: int) -> QPixmap:
    """The paper and its shadow, which take longer to draw than most faces."""
    picture = QPixmap((_SHEET.size() * (pixels / CARD.width())).toSize())
    picture.fill(Qt.GlobalColor.transparent)
    stock, paper = rounded(CARD, CORNER), QLinearGradient(CARD.topLeft(), CARD.bottomRight())
    paper.setColorAt(0, theme.IVORY.lighter(104))
    paper.setColorAt(1, theme.IVORY.darker(105))
    with QPainter(picture) as painter:
        _onto_card(painter, picture)
        draw_shadow(painter, stock, blur=6, drop=2.5)
        painter.fillPath(stock, paper)
    return picture


def _onto_card(painter: QPainter, picture: QPixmap) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(picture.width() / _SHEET.width(), picture.height() / _SHEET.height())
    painter.translate(_MARGIN, _MARGIN)
