"""The celebration of a rare win. It grows with the win: sparks, then gold, then fireworks."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from risa_desktop.rules.story import Rarity
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import DENOMINATIONS, paint_chip
from risa_desktop.ui.parts.circles import disc, towards
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.backdrop import paint_view
from risa_desktop.ui.parts.scenery.lanterns import paint_rising
from risa_desktop.ui.parts.scenery.light import sparkle
from risa_desktop.ui.parts.sprite import stamp, stamp_each

_LENGTHS_MS = {Rarity.FINE: 2400, Rarity.RARE: 4000, Rarity.LEGEND: 7000}
_EACH_MORE_MS, _MOST_STARS = 1400, 4
_RISE_MS, _FADE_MS = 300, 400
_BURST_MS, _FLIGHT_MS = 1100, 1800
_SPARK_COLOURS = (theme.AMBER, theme.PEACH, theme.LILAC, theme.BLUE, theme.GOOD)
_BANNER, _RIBBON = (660, 300), (330, 92)
_LIFTED = QPointF(0, -74)  # the banner stands above the suns
_SMALL_CHIPS = DENOMINATIONS[:4]
_SPARKS = 12


class Star(NamedTuple):
    """One who is celebrated."""

    feat: str
    won: str
    name: str


class Celebration:
    """A fine win gets a ribbon at `spot`. A rarer one takes the whole stage."""

    def __init__(self, stage: QRectF, spot: QPointF, rarity: Rarity, stars: Sequence[Star]) -> None:
        self._stage, self._rarity, self._stars = stage, rarity, stars[:_MOST_STARS]
        self._spot = spot
        self.takes_stage = rarity >= Rarity.RARE
        self.milliseconds = _LENGTHS_MS[rarity] + _EACH_MORE_MS * (len(self._stars) - 1)

    def ground_stands(self, share: float) -> bool:
        """Whether `paint_ground` draws nothing or is at its full strength."""
        return not self.takes_stage or self._strength(share) == 1

    def paint_ground(self, painter: QPainter, share: float) -> None:
        if self.takes_stage:
            size = self._stage.width(), self._stage.height()
            painter.setOpacity(self._strength(share))
            stamp(painter, self._stage.center(), size, _draw_rays, size, self._rarity)
            painter.setOpacity(1)

    def paint(self, painter: QPainter, share: float) -> None:
        now, turn = share * self.milliseconds, self.milliseconds / len(self._stars)
        star = self._stars[min(int(now // turn), len(self._stars) - 1)]
        painter.save()
        painter.setClipRect(self._stage)
        painter.setOpacity(self._strength(share))
        lift = QPointF(0, 40 * (1 - ease_out(part(now % turn, 0, _RISE_MS))))
        if self.takes_stage:
            self._paint_flying(painter, now)
            stamp(
                painter, self._stage.center() + _LIFTED + lift, _BANNER, draw_banner, _BANNER, *star
            )
        else:
            at = self._spot
            for burst in range(3):
                flown = (now % turn - 300 * burst) / _BURST_MS
                _paint_burst(painter, at + QPointF((burst - 1) * 130, 0), flown, burst, 130)
            stamp(painter, at + lift, _RIBBON, _draw_ribbon, *star)
        painter.restore()

    def area(self) -> QRectF | None:
        """What it draws on, or None for all."""
        return None if self.takes_stage else around(self._spot + QPointF(0, 15), 560, 330)

    def _strength(self, share: float) -> float:
        now = share * self.milliseconds
        return min(1, now / _RISE_MS, (self.milliseconds - now) / _FADE_MS)

    def _paint_flying(self, painter: QPainter, now: float) -> None:
        legend, middle = self._rarity == Rarity.LEGEND, self._stage.center()
        hidden = around(middle + _LIFTED, _BANNER[0] - 90, _BANNER[1] - 90)
        for start, value, across, up in _fountain(self.milliseconds, 45 if legend else 70):
            if 0 < (flown := (now - start) / _FLIGHT_MS) < 1:
                at = middle + QPointF(across * flown, 340 - up * flown * (1 - flown))
                if not hidden.contains(at):
                    paint_chip(painter, at, 26, value)
        for count, (start, across, down) in enumerate(_fireworks() if legend else ()):
            at = middle + QPointF(across, down)
            _paint_burst(painter, at, (now - start) / _BURST_MS, count, 150)


def draw_banner(
    painter: QPainter, centre: QPointF, size: tuple[int, int], feat: str, won: str, name: str
) -> None:
    unit = size[1] / 300
    area = around(centre, size[0] - 12, size[1] - 12)
    painter.fillPath(rounded(area, 56 * unit), theme.faded(theme.SPACE, 0.9))
    painter.strokePath(rounded(area, 56 * unit), QPen(theme.AMBER, 7 * unit))
    for top, height, text, font, colour in (
        (-132, 60, feat, theme.display_font(48 * unit), theme.LILAC),
        (-56, 120, won, theme.display_font(118 * unit), theme.AMBER),
        (68, 64, name, theme.display_font(50 * unit, capitals=False), theme.TEXT),
    ):
        line = around(centre + QPointF(0, top + height / 2) * unit, size[0] - 80 * unit, height)
        draw_text(painter, line, text, font, colour, shrink=0.4)


def _draw_ribbon(painter: QPainter, centre: QPointF, feat: str, won: str, name: str) -> None:
    area = around(centre, _RIBBON[0] - 8, _RIBBON[1] - 8)
    painter.fillPath(rounded(area, 42), theme.AMBER)
    painter.strokePath(rounded(area, 42), QPen(theme.IVORY, 3))
    upper, lower = area.adjusted(26, 4, -26, -34), area.adjusted(26, 48, -26, -6)
    draw_text(painter, upper, feat, theme.display_font(38), theme.INK, shrink=0.4)
    font = theme.display_font(24, capitals=False)
    draw_text(painter, lower, f"{name}  {won}", font, theme.INK, shrink=0.4)


def _draw_rays(
    painter: QPainter, centre: QPointF, size: tuple[float, float], rarity: Rarity
) -> None:
    table = rounded(around(centre, *size), 48)
    painter.setClipPath(table)
    area, legend = around(centre, *size), rarity == Rarity.LEGEND
    paint_view(painter, area, theme.FESTIVAL if legend else theme.SUNSET, calm=False, suns_at=0.47)
    paint_rising(painter, area.adjusted(20, 20, -20, -160), 36 if legend else 16, 16)
    centre += _LIFTED
    painter.setPen(Qt.PenStyle.NoPen)
    colours = (theme.GOLD, theme.LILAC if legend else theme.PEACH)
    rays = 24 if legend else 12
    for ray in range(rays):
        glow = QRadialGradient(centre, 680)
        glow.setColorAt(0, theme.faded(colours[ray % 2], 0.6))
        glow.setColorAt(1, theme.faded(colours[ray % 2], 0))
        painter.setBrush(glow)
        painter.drawPie(around(centre, 1360, 1360), (ray * 360 // rays + 8) * 16, 2600 // rays)


def _paint_burst(painter: QPainter, at: QPointF, flown: float, count: int, reach: float) -> None:
    if not 0 < flown < 1:
        return
    colour, size = _SPARK_COLOURS[count % len(_SPARK_COLOURS)], 4 + 4 * round(3 * (1 - flown))
    far, fallen = reach * ease_out(flown), at + QPointF(0, 30 * flown**2)
    places = (fallen + way * far for way in _spark_ways(count))
    stamp_each(painter, places, (2 * size, 2 * size), _draw_spark, size, colour.rgba())


@cache
def _spark_ways(count: int) -> list[QPointF]:
    return [
        towards(360 * spark / _SPARKS + 11 * count, 1 if spark % 2 else 0.65)
        for spark in range(_SPARKS)
    ]


def _draw_spark(painter: QPainter, centre: QPointF, size: int, colour: int) -> None:
    painter.fillPath(sparkle(centre, size), QColor.fromRgba(colour))
    painter.fillPath(disc(size / 5).translated(centre), theme.IVORY)


@cache
def _fountain(milliseconds: int, gap: int) -> list[tuple[int, int, float, float]]:
    """Each chip's start, value, and how far it flies across and up."""
    luck = Random(9)
    return [
        (start, luck.choice(_SMALL_CHIPS), luck.uniform(-1000, 1000), luck.uniform(1500, 2600))
        for start in range(0, milliseconds - _FLIGHT_MS, gap)
    ]


@cache
def _fireworks() -> list[tuple[int, float, float]]:
    """Each burst's start and place, left and right of the banner in turn."""
    luck = Random(4)
    return [
        (300 * count, luck.uniform(300, 440) * (-1) ** count, luck.uniform(-220, 160))
        for count in range(20)
    ]
