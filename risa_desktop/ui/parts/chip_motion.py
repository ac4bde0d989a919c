"""Stacks and figures for a felt in motion: each is drawn once, and then only copied."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from risa_desktop.ui.parts.chip import paint_amount, paint_stack
from risa_desktop.ui.parts.paint import around, between
from risa_desktop.ui.parts.sprite import stamp


def slide_stack(
    painter: QPainter, start: QPointF, end: QPointF, share: float, radius: float, amount: int
) -> None:
    """An amount `share` of its way from `start` to `end`."""
    stamp_stack(painter, between(start, end, share), radius, amount)


def stamp_stack(
    painter: QPainter, centre: QPointF, radius: float, amount: int, labelled: bool = False
) -> None:
    """`paint_stack`, kept as a picture."""
    if amount:
        stamp(painter, centre, _room(radius, labelled), paint_stack, radius, amount, labelled)


def stack_reach(centre: QPointF, radius: float, labelled: bool = False) -> QRectF:
    """All that `stamp_stack` draws on."""
    return around(centre, *_room(radius, labelled))


def stamp_tag(painter: QPainter, centre: QPointF, size: float, text: str, colour: QColor) -> None:
    """`paint_amount`, kept as a picture."""
    room = (size * (0.6 * len(text) + 1.4), size * 1.4)
    stamp(painter, centre, room, _paint_tag, size, text, colour.rgba())


def _room(radius: float, labelled: bool) -> tuple[float, float]:
    return radius * (6.5 if labelled else 4.6), radius * 5.6


def _paint_tag(painter: QPainter, centre: QPointF, size: float, text: str, colour: int) -> None:
    for _ in range(2):  # twice over, so that no card shows through
        paint_amount(painter, centre, size, text, QColor.fromRgba(colour))
