"""The podium at the end of the evening, revealed from the lowest step up."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.hall_board import Leader
from risa_desktop.ui.pages.station.screens.wins import rain_chips
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.emblem import paint_emblem
from risa_desktop.words import number

_FLOOR, _WIDTH, _MOST_NAMES = 700, 392, 3
_BLOCK = 280  # narrower than a name, so that the lagoon shows between the steps
_CEILING, _NAMES_HEIGHT = 112, 270
_STEPS = {  # where each place stands, how high, and its metal
    1: (640, 340, theme.AMBER),
    2: (228, 265, theme.mixed(theme.TEXT, theme.DIM, 0.5)),
    3: (1052, 205, theme.mixed(theme.PEACH, theme.WOOD, 0.35)),
}


@dataclass(frozen=True)
class Podium:
    winners: Sequence[Leader]
    steps_taken: int = 0

    @property
    def places(self) -> list[int]:
        """In the order of revealing. Equal credits share a step, and leave the next one out."""
        return sorted({winner.place for winner in self.winners}, reverse=True)

    @property
    def revealed(self) -> list[int]:
        return self.places[: self.steps_taken]

    @property
    def next_place(self) -> int | None:
        return next(iter(self.places[self.steps_taken :]), None)

    def names(self, place: int) -> list[str]:
        if place not in self.revealed:
            return []
        names = [spoken(each.name) for each in self.winners if each.place == place]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"+ {len(names) - _MOST_NAMES + 1}"]
        return names


def draw_podium(painter: QPainter, podium: Podium, progress: float) -> None:
    """`progress` is that of the latest step."""
    if podium.revealed[-1:] == [1]:
        rain_chips(painter, progress)
    for place in podium.places:
        latest = podium.revealed[-1:] == [place]
        rise = ease_out(part(progress, 0, 0.25)) if latest else float(place in podium.revealed)
        _draw_step(painter, podium, place, rise)


def _draw_step(painter: QPainter, podium: Podium, place: int, rise: float) -> None:
    x, full_height, metal = _STEPS[place]
    height = 130 + (full_height - 130) * rise
    block = QRectF(x - _BLOCK / 2, _FLOOR - height, _BLOCK, height)
    beam = QLinearGradient(0, 100, 0, block.top())
    beam.setColorAt(0, theme.faded(metal, 0))
    beam.setColorAt(1, theme.faded(metal, 0.3 * rise))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(beam)
    foot = block.adjusted(0, 26, 0, 0)
    painter.drawPolygon(
        [QPointF(x - 70, 100), QPointF(x + 70, 100), foot.topRight(), foot.topLeft()]
    )
    face = QLinearGradient(block.topLeft(), block.bottomLeft())
    face.setColorAt(0, theme.mixed(theme.RAISED, metal.lighter(112), rise))
    face.setColorAt(1, theme.mixed(theme.PANEL, metal.darker(125), rise))
    painter.fillPath(rounded(block, 26), face)
    painter.strokePath(
        rounded(block.adjusted(9, 9, -9, -9), 18), QPen(theme.faded(theme.IVORY, 0.5), 2)
    )
    if place == 1:
        painter.setOpacity(rise)
        sign = around(QPointF(x, block.top() + 262), _BLOCK - 60, 100)
        if brand.current().logo:
            brand.draw_logo(painter, sign, metal)
        else:
            paint_emblem(painter, sign.center(), sign.height() / 2)
        painter.setOpacity(1)
    numeral = around(QPointF(x, block.top() + 65), _WIDTH, 100)
    draw_text(
        painter,
        numeral,
        str(place),
        theme.display_font(100),
        theme.INK if rise > 0.5 else theme.DIM,
    )
    names = podium.names(place)
    if not names:
        draw_text(
            painter, numeral.translated(0, -150), "?", theme.display_font(110), theme.FELT_INK
        )
        return
    painter.setOpacity(rise)
    credits = next(each.credits for each in podium.winners if each.place == place)
    amount = around(QPointF(x, block.top() + 162), _BLOCK - 40, 60)
    draw_text(
        painter,
        amount,
        number(round(credits * rise)),
        theme.display_font(60),
        theme.INK,
        shrink=0.5,
    )
    height = min(block.top() - _CEILING, _NAMES_HEIGHT) / len(names)
    sizes = 88 if len(names) == 1 else 58, 20
    bottom = block.top() - 10
    for name in reversed(names):
        area = QRectF(x - _WIDTH / 2 + 6, bottom - height, _WIDTH - 12, height)
        draw_fitted(painter, area, name, sizes, theme.TEXT, on_floor=True)
        bottom -= height
    painter.setOpacity(1)
