"""The podium of the guests or of the crews, revealed from the lowest step up."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.scenes import Scene
from risa_desktop.office.show_wording import members_line
from risa_desktop.ui.pages.station.screens.finale.effects import (
    Beat,
    paint_confetti,
    paint_fireworks,
)
from risa_desktop.ui.pages.station.screens.finale.names import draw_names, names_on, size_for
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.medal import METALS
from risa_desktop.ui.parts.motion import ease_in_out
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.emblem import paint_emblem
from risa_desktop.ui.parts.scenery.light import downwards
from risa_desktop.words import number

_ROOM = QRectF(24, 104, 1232, 600)
_LOW = 130  # a step that is not revealed yet
_HEIGHTS, _CROWDED_HEIGHTS = {1: 325, 2: 270, 3: 228}, {1: 205, 2: 185, 3: 170}
_LARGEST = {1: 104, 2: 80, 3: 70}
_FEW = 3


def draw_podium(painter: QPainter, scene: Scene, beat: Beat) -> None:
    latest = scene.step.number
    if latest == 1 and beat.revealed:
        paint_fireworks(painter, beat.cheer)
    heights = _CROWDED_HEIGHTS if scene.sharing.get(1, 0) > _FEW else _HEIGHTS
    largest = _LARGEST[1]
    for place, lane in sorted(_lanes(scene.sharing).items()):
        names = names_on(scene, place)
        rise = ease_in_out(beat.suspense) if place == latest else float(bool(names))
        height = _LOW + (heights[place] - _LOW) * rise
        block = QRectF(lane.left(), lane.bottom() - height, lane.width(), height)
        block.adjust(lane.width() * 0.1, 0, -lane.width() * 0.1, 0)
        _draw_step(painter, block, place, rise)
        above = QRectF(lane.left(), lane.top(), lane.width(), lane.height() - height - 8)
        shown = beat.landed if place == latest else rise
        if not shown:
            mark = around(QPointF(block.center().x(), block.top() - 80), 200, 120)
            draw_text(painter, mark, "?", theme.display_font(110), theme.FELT_INK)
            continue
        # Nobody's name is larger than that of a guest who did better.
        largest = size_for(names, above, min(largest, _LARGEST[place]))
        painter.setOpacity(shown)
        draw_names(painter, above, names, largest, on_floor=True)
        _draw_face(painter, block, scene, place, shown)
        painter.setOpacity(1)
    if latest == 1 and beat.revealed:
        paint_confetti(painter, beat.cheer)


def _lanes(sharing: dict[int, int]) -> dict[int, QRectF]:
    """Equals leave the next step out, and take its room."""
    shares: dict[int, float] = {
        place: (1.3 if place == 1 else 1)
        * min(3 if place == 1 else 1.7, 0.6 + 0.4 * sharing[place])
        for place in (2, 1, 3)
        if place in sharing
    }
    total = sum(shares.values())
    unit = min(520, _ROOM.width() / max(1, total))
    left, lanes = _ROOM.center().x() - unit * total / 2, {}
    for place, share in shares.items():
        lanes[place] = QRectF(left, _ROOM.top(), unit * share, _ROOM.height())
        left += unit * share
    return lanes


def _draw_step(painter: QPainter, block: QRectF, place: int, rise: float) -> None:
    metal, x = METALS[place], block.center().x()
    beam = QLinearGradient(0, 90, 0, block.top())
    beam.setColorAt(0, theme.faded(metal, 0))
    beam.setColorAt(1, theme.faded(metal, 0.3 * rise))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(beam)
    foot = block.adjusted(0, 26, 0, 0)
    painter.drawPolygon([QPointF(x - 60, 90), QPointF(x + 60, 90), foot.topRight(), foot.topLeft()])
    tints = (
        theme.mixed(theme.RAISED, metal.lighter(112), rise),
        theme.mixed(theme.PANEL, metal.darker(125), rise),
    )
    painter.fillPath(rounded(block, 26), downwards(block, tints))
    inlay = QPen(theme.faded(theme.IVORY, 0.5), 2)
    painter.strokePath(rounded(block.adjusted(9, 9, -9, -9), 18), inlay)
    numeral = around(QPointF(x, block.top() + 60), block.width(), 90)
    ink = theme.INK if rise > 0.5 else theme.DIM
    draw_text(painter, numeral, str(place), theme.display_font(80), ink)


def _draw_face(painter: QPainter, block: QRectF, scene: Scene, place: int, shown: float) -> None:
    winners = [winner for winner in scene.winners if winner.place == place]
    amount = around(QPointF(block.center().x(), block.top() + 130), block.width() - 40, 50)
    value = number(round(winners[0].value * shown))
    draw_text(painter, amount, value, theme.display_font(46), theme.INK, shrink=0.5)
    below = block.adjusted(20, 160, -20, -14)
    if len(winners) == 1 and winners[0].members and below.height() > 30:
        members = members_line(map(spoken, winners[0].members))
        draw_fitted(painter, below, members, (26, 13), theme.INK, lettering=sentence_font)
    elif place == 1 and below.height() > 100:
        sign = around(below.center(), below.width(), 112)
        if brand.current().logo:
            brand.draw_logo(painter, sign, METALS[place])
        else:
            paint_emblem(painter, sign.center(), sign.height() / 2)
