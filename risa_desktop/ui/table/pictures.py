"""Pictures that a felt draws once and keeps."""

import math
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from risa_desktop.ui.parts.sketch import SMOOTH, Sketcher

T = TypeVar("T")
_KEPT = 3  # the table, a wheel that turns, and one that stands
_MOST_SPRITES = 400


class Latest(Generic[T]):
    """The few things that were last asked for, by keys that need not have a hash."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, T]] = []

    def get(self, key: object, make: Callable[[], T]) -> T:
        entry = next((entry for entry in self._kept if entry[0] == key), None) or (key, make())
        self._kept = [entry, *(other for other in self._kept if other is not entry)][:_KEPT]
        return entry[1]

    def clear(self) -> None:
        self._kept = []

    def keep_one(self) -> None:
        del self._kept[1:]


class Sprites:
    """Pictures of `zoom` pixels a unit. One may be drawn into another."""

    def __init__(self, zoom: float) -> None:
        self._zoom = zoom
        self._pictures: dict[Hashable, tuple[object, QPixmap]] = {}

    def draw(
        self,
        painter: QPainter,
        key: Hashable,
        area: QRectF,
        paint: Callable[[QPainter], object],
        version: object,
    ) -> None:
        if isinstance(painter, Sketcher):
            painter.save()
            paint(painter)
            painter.restore()
            return
        zoom, ratio = self._zoom, painter.device().devicePixelRatioF()
        if len(self._pictures) > _MOST_SPRITES:
            self._pictures.clear()
        if key not in self._pictures or self._pictures[key][0] != version:
            picture = QPixmap(math.ceil(area.width() * zoom), math.ceil(area.height() * zoom))
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as inner:
                inner.setRenderHints(SMOOTH)
                inner.scale(zoom, zoom)
                inner.translate(-area.topLeft())
                paint(inner)
            self._pictures[key] = version, picture
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(1 / zoom, 1 / zoom)
        if not painter.transform().isRotating():
            # On whole pixels the picture is copied: sharp, and several times as quick.
            corner = painter.deviceTransform()
            if abs(corner.m11() - 1) < 1e-6 and abs(corner.m22() - 1) < 1e-6:
                at = painter.transform().map(QPointF()) * ratio
                left, top = round(at.x()) / ratio, round(at.y()) / ratio
                painter.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, left, top))
        painter.drawPixmap(0, 0, self._pictures[key][1])
        painter.restore()
