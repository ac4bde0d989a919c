"""The leaderboard's rows, and the race of its leaders."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.hall_board import RACE_STEPS, RACERS, ROWS, Leader
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.words import number

AREA = QRectF(24, 108, 724, 596)
_STEP = AREA.height() / ROWS
_TAG_SHARE = 0.1  # of the race's height
_COLOURS = (theme.AMBER, theme.BLUE, theme.LILAC, theme.GOOD, theme.BAD)


def colour_of(row: int) -> QColor:
    """A leader's line in the race has the colour and the number of their row."""
    return _COLOURS[row] if row < RACERS else theme.DIM


def draw_rows(
    painter: QPainter, before: Sequence[Leader], now: Sequence[Leader], slid: float
) -> None:
    """Rows slide to their new places, and those that come or go do so at the bottom."""
    old = {leader.guest: (row, leader) for row, leader in enumerate(before)}
    new = {leader.guest: (row, leader) for row, leader in enumerate(now)}
    for guest, (_, leader) in sorted((old | new).items(), key=lambda each: -each[1][0]):
        (start, was), (end, _) = old.get(guest, (ROWS, leader)), new.get(guest, (ROWS, leader))
        row = start + (end - start) * slid
        credits = round(was.credits + (leader.credits - was.credits) * slid)
        painter.setOpacity(min(1, ROWS - row))
        if row < ROWS:
            _draw_row(painter, AREA.top() + row * _STEP, leader, credits, colour_of(end))
    painter.setOpacity(1)


def _draw_row(painter: QPainter, top: float, leader: Leader, credits: int, colour: QColor) -> None:
    row = QRectF(AREA.left(), top, AREA.width(), _STEP - 7)
    first = leader.place == 1
    shade = theme.mixed(theme.SPACE, colour, 0.2 if first else 0)
    painter.fillPath(rounded(row, row.height() / 2), theme.faded(shade, 0.8 if first else 0.4))
    cap = QRectF(row.left(), top, 88, row.height())
    painter.fillPath(rounded(cap, row.height() / 2), colour)
    font = theme.display_font(47)
    draw_text(painter, cap, str(leader.place), font, theme.INK)
    text = row.adjusted(108, 0, -28, 0)
    draw_text(painter, text, number(credits), font, theme.AMBER if first else theme.PEACH, RIGHT)
    text.setRight(text.right() - QFontMetricsF(font).horizontalAdvance(number(credits)) - 24)
    draw_fitted(
        painter, text.adjusted(0, 5, 0, -5), spoken(leader.name), (47, 22), theme.TEXT, LEFT
    )


def tag_heights(ends: Sequence[int], gap: float) -> list[float]:
    """Each beside the end of its line, from the top, or as near as the others leave room."""
    heights: list[float] = []
    for row, end in enumerate(ends):
        under_the_last = heights[-1] - gap if heights else end
        heights.append(max(min(end, under_the_last), gap * (len(ends) - 1 - row)))
    return heights


def fill_race(
    leaders: Sequence[Leader], race: Mapping[str, Sequence[int]], plot: Any, zoom: float
) -> None:
    import pyqtgraph

    racers = list(enumerate(leaders[:RACERS]))
    top = max([10, *(max(line) for line in race.values())])
    heights = tag_heights([race[leader.guest][-1] for _, leader in racers], _TAG_SHARE * top)
    for row, leader in reversed(racers):
        pen = pyqtgraph.mkPen(colour_of(row), width=4 * zoom)
        line = race[leader.guest]
        plot.addItem(pyqtgraph.PlotCurveItem(list(line), pen=pen, antialias=True))
        tag = pyqtgraph.TextItem(str(leader.place), colour_of(row), anchor=(0, 0.5))
        tag.setFont(theme.display_font(24))
        tag.setPos(RACE_STEPS + 1, heights[row])
        plot.addItem(tag)
    plot.setRange(xRange=(0, RACE_STEPS + 5), yRange=(-0.06 * top, 1.1 * top), padding=0)
    plot.hideAxis("bottom")
    axis = plot.getAxis("left")
    axis.setStyle(tickFont=theme.display_font(20, bold=False), maxTickLevel=0, tickLength=0)
    axis.setWidth(16 + 10 * len(str(top)))
    axis.setPen(theme.LINE)
    axis.setTextPen(theme.DIM)
    axis.setGrid(110)
