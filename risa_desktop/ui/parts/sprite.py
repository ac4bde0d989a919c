"""Drawing something once, and from then on copying its pixels."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from risa_desktop.ui.parts.sketch import Sketcher
from risa_desktop.words import language


def stamp(
    painter: QPainter,
    centre: QPointF,
    size: tuple[float, float],
    paint: Callable[..., object],
    *values: Hashable,
) -> None:
    """Like `paint(painter, centre, *values)`, for a plain function that stays within `size`."""
    stamp_each(painter, (centre,), size, paint, *values)


def stamp_each(
    painter: QPainter,
    centres: Iterable[QPointF],
    size: tuple[float, float],
    paint: Callable[..., object],
    *values: Hashable,
) -> None:
    """One picture at several places."""
    device = painter.deviceTransform()
    if device.isRotating() or isinstance(painter, Sketcher):
        for centre in centres:
            paint(painter, centre, *values)
        return
    picture = _picture(round(device.m11(), 3), size, paint, values, language())
    middle, before = picture.rect().center(), painter.transform()
    painter.setTransform(device.inverted()[0], combine=True)
    for centre in centres:
        painter.drawPixmap(device.map(centre).toPoint() - middle, picture)
    painter.setTransform(before)


@lru_cache(maxsize=256)
def _picture(
    zoom: float,
    size: tuple[float, float],
    paint: Callable[..., object],
    values: tuple[Hashable, ...],
    in_language: str,  # only tells the kept pictures apart
) -> QPixmap:
    picture = QPixmap(math.ceil(size[0] * zoom) + 2, math.ceil(size[1] * zoom) + 2)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(picture.rect().center())
        painter.scale(zoom, zoom)
        paint(painter, QPointF(), *values)
    return picture
