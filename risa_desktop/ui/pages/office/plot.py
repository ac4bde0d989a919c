"""Lines and bars, drawn for the console or for paper. Nothing here touches a widget."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF, QTransform

from risa_desktop.office.times import clock, date, local_time, moment
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text
from risa_desktop.words import number, signed

TEXT_SIZE = 13
_WIDEST_NAME = 260  # of a bar, or it would leave the bars no room
_CLOCK_STEPS = (15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600)  # seconds


class Look(NamedTuple):
    font: QFont
    ink: QColor

    @property
    def unit(self) -> float:
        """All lengths follow the size of the text."""
        return self.font.pixelSize() / TEXT_SIZE

    def width(self, *texts: str) -> float:
        return max(map(QFontMetricsF(self.font).horizontalAdvance, texts), default=0) + 1

    def rule(self, opacity: float) -> QPen:
        return QPen(theme.faded(self.ink, opacity), 0.8 * self.unit)


@dataclass(frozen=True)
class Curve:
    name: str
    colour: QColor
    points: Sequence[tuple[float, int]]  # at least one, from left to right
    filled: bool = False
    dashed: bool = False


@dataclass(frozen=True)
class Lines:
    curves: Sequence[Curve] = ()
    timed: bool = False  # x is seconds since 1970

    def draw(self, painter: QPainter, area: QRectF, look: Look) -> None:
        box = self._box(area, look)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(look.rule(0.5))
        painter.drawPolyline([box.topLeft(), box.bottomLeft(), box.bottomRight()])
        if self.curves:
            self._draw_heights(painter, area, box, look)
            self._draw_foot(painter, area, box, look)
        for curve in self.curves:
            _draw_curve(painter, curve, self._onto(box), look.unit)
        if len(self.curves) > 1:
            self._draw_keys(painter, area, look)
        painter.restore()

    def reading(self, place: QPointF, area: QRectF, look: Look) -> list[str]:
        """Where `place` is along the foot, and each curve's value there."""
        box = self._box(area, look)
        if not (self.curves and box.contains(place)):
            return []
        x = self._onto(box).inverted()[0].map(place).x()
        texts = [clock(round(x * 1000)) if self.timed else number(round(x))]
        for curve in self.curves:
            at = max(0, bisect_right(curve.points, x, key=lambda point: point[0]) - 1)
            texts.append(f"{curve.name}: {number(curve.points[at][1])}")
        return texts

    @cached_property
    def _extent(self) -> QRectF:
        """What is shown, in the curves' own units. Its top is the least value."""
        points = [point for curve in self.curves for point in curve.points] or [(0, 0)]
        xs, ys = zip(*points, strict=True)
        width = max(max(xs) - min(xs), 60 if self.timed else 1)
        least = min(*ys, 0)
        height = max(*ys, 4) - least
        return QRectF(min(xs) - width * 0.01, least - height * 0.06, width * 1.02, height * 1.12)

    def _box(self, area: QRectF, look: Look) -> QRectF:
        widest = look.width(number(round(self._extent.top())), number(round(self._extent.bottom())))
        top = 30 if len(self.curves) > 1 else 6
        return area.adjusted(
            widest + 12 * look.unit, top * look.unit, -12 * look.unit, -26 * look.unit
        )

    def _onto(self, box: QRectF) -> QTransform:
        extent = self._extent
        onto = QTransform.fromTranslate(box.left(), box.bottom())
        onto.scale(box.width() / extent.width(), -box.height() / extent.height())
        return onto.translate(-extent.left(), -extent.top())

    def _draw_heights(self, painter: QPainter, area: QRectF, box: QRectF, look: Look) -> None:
        extent, onto = self._extent, self._onto(box)
        step = _round_step(extent.height() * 24 * look.unit / max(box.height(), 1))
        for value in _multiples(step, extent.top(), extent.bottom()):
            y = onto.map(QPointF(0, value)).y()
            painter.setPen(look.rule(0.3))
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
            label = QRectF(area.left(), y, box.left() - area.left() - 6 * look.unit, 0)
            draw_text(painter, label, number(value), look.font, look.ink, RIGHT)

    def _draw_foot(self, painter: QPainter, area: QRectF, box: QRectF, look: Look) -> None:
        least = self._extent.width() * 76 * look.unit / max(box.width(), 1)
        for value, text in self._marks(least):
            x = self._onto(box).map(QPointF(value, 0)).x()
            painter.setPen(look.rule(0.8))
            painter.drawLine(QLineF(x, box.bottom(), x, box.bottom() - 4 * look.unit))
            label = around(QPointF(x, box.bottom() + 14 * look.unit), look.width(text), 0)
            label.moveLeft(max(area.left(), min(label.left(), area.right() - label.width())))
            draw_text(painter, label, text, look.font, look.ink)

    def _marks(self, least_step: float) -> list[tuple[int, str]]:
        first, last = self._extent.left(), self._extent.right()
        if not self.timed:
            return [(x, number(x)) for x in _multiples(_round_step(least_step), first, last)]
        half_days = 43_200 * _round_step(least_step / 43_200)
        step = next((step for step in _CLOCK_STEPS if step >= least_step), half_days)
        zone = local_time(round(first * 1000)).astimezone().utcoffset()
        ahead = round(zone.total_seconds()) if zone else 0
        marks = []
        for local in _multiples(step, first + ahead, last + ahead):
            time = (local - ahead) * 1000
            text = moment(time) if step < 60 else clock(time)
            marks.append((local - ahead, text if step < 86_400 else date(time)))
        return marks

    def _draw_keys(self, painter: QPainter, area: QRectF, look: Look) -> None:
        unit = look.unit
        right, y = area.right() - 12 * unit, area.top() + 16 * unit
        # In a narrow chart the names give way.
        room = (right - area.left()) / len(self.curves) - 44 * unit
        crowded = sum(look.width(curve.name) - room for curve in self.curves) > 0
        for curve in reversed(self.curves):
            width = min(look.width(curve.name), room) if crowded else look.width(curve.name)
            name = QRectF(right - width, y, width, 0)
            draw_text(painter, name, curve.name, look.font, curve.colour, LEFT)
            painter.setPen(_pen(curve, unit))
            painter.drawLine(QLineF(name.left() - 28 * unit, y, name.left() - 7 * unit, y))
            right = name.left() - 44 * unit


@dataclass(frozen=True)
class Bars:
    """Named bars to either side of zero, each with its amount."""

    bars: Sequence[tuple[str, int]]
    gain: QColor
    loss: QColor

    def draw(self, painter: QPainter, area: QRectF, look: Look) -> None:
        unit, values = look.unit, [0, *(value for _, value in self.bars)]
        widest = min(_WIDEST_NAME * unit, area.width() * 0.4)
        names = min(look.width(*(name for name, _ in self.bars)), widest)
        box = area.adjusted(names + 12 * unit, 6 * unit, -12 * unit, -4 * unit)
        room = box.width() - look.width(*map(signed, values)) - 12 * unit
        scale = max(room, 0) / (max(values) - min(values) or 1)
        zero = box.left() + 6 * unit - min(values) * scale
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(look.rule(0.5))
        painter.drawLine(box.topLeft(), box.bottomLeft())
        metrics, pitch = QFontMetricsF(look.font), box.height() / max(len(self.bars), 1)
        for place, (name, value) in enumerate(self.bars):
            y, length = box.top() + (place + 0.5) * pitch, max(abs(value) * scale, unit)
            bar = QRectF(zero - length * (value < 0), y - 0.31 * pitch, length, 0.62 * pitch)
            painter.fillRect(bar, self.gain if value >= 0 else self.loss)
            short = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, names)
            label = QRectF(area.left(), y, names + 6 * unit, 0)
            draw_text(painter, label, short, look.font, look.ink, RIGHT)
            amount = QRectF(bar.right() + 5 * unit, y, area.right() - bar.right(), 0)
            draw_text(painter, amount, signed(value), look.font, look.ink, LEFT)
        painter.restore()


def _round_step(least: float) -> int:
    steps: Iterator[int] = (first * 10**zeros for zeros in count() for first in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _multiples(step: int, least: float, most: float) -> range:
    return range(-int(-least // step) * step, int(most // 1) + 1, step)


def _pen(curve: Curve, unit: float) -> QPen:
    style = Qt.PenStyle.DashLine if curve.dashed else Qt.PenStyle.SolidLine
    return QPen(curve.colour, 2 * unit, style, Qt.PenCapStyle.RoundCap)


def _draw_curve(painter: QPainter, curve: Curve, onto: QTransform, unit: float) -> None:
    points = [onto.map(QPointF(x, y)) for x, y in _thinned(curve.points, unit / onto.m11())]
    if curve.filled:
        zero = onto.map(QPointF()).y()
        feet = QPointF(points[-1].x(), zero), QPointF(points[0].x(), zero)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(curve.colour, 0.16))
        # The line covers its edge, so that needs no smoothing.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPolygon(QPolygonF([*points, *feet]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(_pen(curve, unit))
    if curve.dashed:
        painter.drawPolyline(points)
    else:  # Qt is many times slower with one line that crosses itself
        painter.drawLines([QLineF(*ends) for ends in pairwise(points)])


def _thinned(points: Sequence[tuple[float, int]], apart: float) -> Iterator[tuple[float, int]]:
    """Of points that are too near to tell apart: the first, the lowest, the highest, the last."""
    for _, crowd in groupby(points, key=lambda point: point[0] // apart):
        near = list(crowd)
        values = [value for _, value in near]
        kept = {0, values.index(min(values)), values.index(max(values)), len(near) - 1}
        yield from (near[at] for at in sorted(kept))
