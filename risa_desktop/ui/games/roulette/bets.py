"""The players' bets on the layout, and the winners under it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import Who
from risa_desktop.rules.roulette.game import SPOTS, BetView
from risa_desktop.ui.games.roulette import grid, layout
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip_motion import slide_stack, stack_reach
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import around, between, draw_text, grid_places, rounded
from risa_desktop.ui.parts.seat import stamp_seat_plate
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import number, signed

PLAQUE = (45.0, 28.0)  # as wide as a number's box
_LOWEST = 15.0  # five fit in a number's box
_AT_FOOT = 20.0
_BY_NUMERAL = 21.0
_MOST_ROWS = 5
_SHIFTS = sorted(
    (QPointF(x * 8, y * 8) for x in range(-9, 10) for y in range(-9, 10)),
    key=lambda shift: hypot(shift.x(), shift.y()),
)
_STACK = 14  # the radius of a chip of the winnings
_HOUSE = QPointF(layout.AREA.center().x(), layout.AREA.top() + 42)


class Placed(NamedTuple):
    bet: BetView
    area: QRectF
    moved: bool = False  # aside, to make room: a pin then marks its spot


@lru_cache(maxsize=4)
def place(bets: tuple[BetView, ...], landed: int | None = None) -> list[Placed]:
    """Bets on one spot lie side by side, so that each stake shows, and clear of the result."""
    by_spot = defaultdict(list)
    for bet in bets:
        by_spot[bet.spot].append(bet)
    placed: list[Placed] = []
    clear = [] if landed is None else [layout.numeral(landed)]
    taken = list(clear)
    for spot in [spot for spot in by_spot if spot.isdecimal() and len(by_spot[spot]) <= 2]:
        straight = by_spot.pop(spot)
        placed += map(Placed, straight, _around_numeral(int(spot)))
    taken += [each.area for each in placed]
    for spot in sorted(by_spot, key=lambda spot: spot not in grid.CELLS):  # boxes keep theirs
        areas = list(_spread(spot, len(by_spot[spot])))
        block = reduce(QRectF.united, areas).adjusted(1, 1, -1, -1)
        shift = next(chain(_shifts(block, taken), _shifts(block, clear)))
        taken.append(block.translated(shift))
        pinned = not shift.isNull() and spot != str(landed)  # a pin would lie on the result
        for bet, area in zip(by_spot[spot], areas, strict=True):
            placed.append(Placed(bet, area.translated(shift), pinned))
    return placed


def _around_numeral(spot: int) -> list[QRectF]:
    """Two bets fit below and above a number's figure. On it, they would be read as the number."""
    figure = layout.numeral(spot)
    down = QPointF(0, (figure.height() + _BY_NUMERAL) / 2)
    return [around(figure.center() + down * side, PLAQUE[0], _BY_NUMERAL) for side in (1, -1)]


def _shifts(block: QRectF, taken: Sequence[QRectF]) -> Iterator[QPointF]:
    return (s for s in _SHIFTS if not any(block.translated(s).intersects(t) for t in taken))


def offered(spot: str, landed: int | None) -> QRectF:
    """Where the bet that is pointed at is tried on."""
    area = around(layout.anchor(spot), *PLAQUE)
    return area.translated(next(_shifts(area, [] if landed is None else [layout.numeral(landed)])))


def paint_offer(painter: QPainter, spot: str, landed: int | None, text: str) -> None:
    """What a bet pays, above the finger that points at it."""
    font = theme.display_font(21)
    width = QFontMetricsF(font).horizontalAdvance(text) + 24
    tag = around(offered(spot, landed).center() - QPointF(0, 36), width, 30)
    tag.moveRight(min(tag.right(), layout.AREA.right() + 8))
    if landed is not None and tag.intersects(figure := layout.numeral(landed)):
        tag.moveBottom(figure.top())
    painter.setPen(QPen(theme.INK, 1.5))
    painter.setBrush(theme.GOLD)
    painter.drawRoundedRect(tag, 15, 15)
    draw_text(painter, tag, text, font, theme.INK)


def _spread(spot: str, count: int) -> Iterator[QRectF]:
    room, (width, tallest) = layout.box(spot), PLAQUE
    columns = min(count, max(int(room.width() // width), ceil(count / _MOST_ROWS), 1))
    rows = ceil(count / columns)
    height = max(_LOWEST, min(tallest, (room.height() - 2) / rows))
    block = around(layout.anchor(spot), columns * width, rows * height)
    if rows == 1 and spot in grid.CELLS:  # at the foot of the box, under its words
        height = _AT_FOOT
        block.setHeight(height)
        block.moveBottom(room.bottom() + 3)
    elif rows == 1 and any(block.intersects(layout.numeral(n)) for n in SPOTS[spot].numbers):
        height = _AT_FOOT  # on the line between two numbers, above their figures
        block.setHeight(height)
        block.moveBottom(layout.anchor(spot).y() - 14)
    block.moveRight(min(block.right(), layout.AREA.right() + 8))
    for column, row in grid_places(count, columns):
        corner = block.topLeft() + QPointF(column * width, row * height)
        yield QRectF(corner.x(), corner.y(), width, height)


def paint_pin(painter: QPainter, placed: Placed, place: int) -> None:
    spot, area = layout.anchor(placed.bet.spot), placed.area
    edge = QPointF(
        min(max(spot.x(), area.left()), area.right()), min(max(spot.y(), area.top()), area.bottom())
    )
    painter.setPen(QPen(theme.place_colour(place), 2.5))
    painter.drawLine(spot, edge)
    painter.setPen(QPen(theme.INK, 1))
    painter.setBrush(theme.place_colour(place))
    painter.drawEllipse(spot, 4, 4)


def paint_plaque(painter: QPainter, area: QRectF, place: int, amount: int, won: bool) -> None:
    """The large figure is the stake. The seat's number is small, on the seat's colour."""
    size = area.width(), area.height()
    stamp(
        painter, area.center(), (size[0] + 4, size[1] + 4), _draw_plaque, size, place, amount, won
    )


def _draw_plaque(
    painter: QPainter,
    centre: QPointF,
    size: tuple[float, float],
    place: int,
    amount: int,
    won: bool,
) -> None:
    area, colour = around(centre, *size).adjusted(0.5, 0.5, -0.5, -0.5), theme.place_colour(place)
    corner = min(8.0, area.height() / 3)
    painter.fillPath(rounded(area.translated(0, 1.5), corner), theme.faded(theme.SPACE, 0.5))
    painter.fillPath(rounded(area, corner), colour)
    face = area.adjusted(14, 1.5, -1.5, -1.5)
    painter.fillPath(rounded(face, corner - 1.5), theme.GOOD if won else theme.IVORY)
    painter.strokePath(rounded(face, corner - 1.5), QPen(theme.INK, 0.8))
    painter.setPen(QPen(theme.INK, 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area, corner, corner)
    seat = QRectF(area.left() + 1, area.top(), 13, area.height())
    draw_text(painter, seat, str(place + 1), theme.body_font(10, bold=True), theme.ink_on(colour))
    font = theme.display_font(min(21, area.height() * 0.86))
    draw_text(painter, face.adjusted(1, 0, -1, 0), number(amount), font, theme.INK, shrink=0.3)


def paint_winnings(painter: QPainter, placed: Placed, slid: float) -> None:
    """A stack slides from the croupier to the winning bet."""
    if 0 < slid < 1:
        painter.save()
        painter.setOpacity(min(1, slid * 8, (1 - slid) * 6))
        slide_stack(
            painter, _HOUSE, placed.area.center(), ease_out(slid), _STACK, placed.bet.returned
        )
        painter.restore()


def winnings_area(placed: Placed, since: float, slid: float) -> QRectF:
    """What differs between two shares of `paint_winnings`."""
    was, at = (between(_HOUSE, placed.area.center(), ease_out(each)) for each in (since, slid))
    return stack_reach(was, _STACK) | stack_reach(at, _STACK)


def winner_plates(area: QRectF, count: int) -> list[QRectF]:
    rows = 1 if count <= 3 else 2 if count <= 6 else 3
    columns = max(1, ceil(count / rows))
    width, height = min(250, area.width() / columns), min(50, area.height() / rows)
    plates = []
    for column, row in grid_places(count, columns):
        offset = QPointF((column - (columns - 1) / 2) * width, (row - (rows - 1) / 2) * height)
        plates.append(around(area.center() + offset, width - 4, height - 3))
    return plates


def paint_winners(
    painter: QPainter, area: QRectF, winners: Sequence[tuple[Who | None, int]]
) -> None:
    """A name plate for each, with what they have gained, the most first."""
    best = sorted(winners, key=lambda winner: -winner[1])
    for plate, (who, net) in zip(winner_plates(area, len(best)), best, strict=True):
        shown = who and Who(short_name(who.title), who.place)
        stamp_seat_plate(painter, plate, shown, signed(net), active=True)
