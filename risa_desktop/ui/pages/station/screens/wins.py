"""Big wins on the leaderboard: the latest few, and the fanfare for a new one."""

from collections.abc import Sequence
from math import sin
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.hall_board import WINS, BigWin
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.pages.station.screens.guest_window import STAGE
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import DENOMINATIONS, paint_chip
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded
from risa_desktop.words import signed, tr


def draw_wins(painter: QPainter, area: QRectF, wins: Sequence[BigWin]) -> None:
    step = area.height() / WINS
    if not wins:
        draw_text(painter, area, tr("Who will be the first?"), theme.display_font(36), theme.DIM)
    for index, win in enumerate(wins):
        row = QRectF(area.left(), area.top() + index * step, area.width(), step - 7)
        painter.fillPath(rounded(row, 22), theme.AMBER if win.jackpot else theme.PANEL)
        ink, gain, quiet = [theme.INK] * 3 if win.jackpot else (theme.TEXT, theme.GOOD, theme.BLUE)
        draw_text(
            painter,
            row.adjusted(20, 0, -250, 0),
            spoken(win.name),
            theme.display_font(38),
            ink,
            LEFT,
        )
        game = tr("Jackpot") if win.jackpot else game_title(win.game)
        draw_text(
            painter,
            row.adjusted(row.width() - 244, 0, -142, 0),
            game,
            theme.display_font(24),
            quiet,
        )
        amount = row.adjusted(row.width() - 138, 0, -20, 0)
        draw_text(
            painter, amount, signed(win.credits), theme.display_font(42), gain, RIGHT, shrink=0.4
        )


def draw_fanfare(painter: QPainter, area: QRectF, win: BigWin, progress: float) -> None:
    """A jackpot takes the whole screen."""
    shown = min(ease_out(part(progress, 0, 0.08)), 1 - part(progress, 0.93, 1))
    painter.save()
    painter.setOpacity(shown)
    if win.jackpot:
        painter.fillRect(STAGE, theme.SPACE)
        rain_chips(painter, progress)
    else:
        painter.fillPath(rounded(area, 28), theme.AMBER)
    painter.translate((STAGE if win.jackpot else area).center())
    zoom = (2 if win.jackpot else 1) * (0.8 + 0.2 * shown)
    painter.scale(zoom, zoom)
    title = tr("Jackpot") if win.jackpot else tr("Big win")
    for y, text, size, colour in (
        (-108, f"{title} · {game_title(win.game)}", 36, theme.AMBER),
        (-34, spoken(win.name), 68, theme.TEXT),
        (74, signed(win.credits), 116, theme.GOOD),
    ):
        line, ink = (
            around(QPointF(0, y), area.width() - 40, size),
            colour if win.jackpot else theme.INK,
        )
        draw_text(painter, line, text, theme.display_font(size), ink, shrink=0.45)
    painter.restore()


def rain_chips(painter: QPainter, progress: float) -> None:
    """Every chip has fallen out of sight by the end."""
    scatter = Random(47)
    painter.save()
    painter.setOpacity(painter.opacity() * 0.5)  # the names in front must still read
    for _ in range(70):
        x, start = scatter.uniform(0, STAGE.width()), scatter.uniform(0, 0.65)
        radius, value = scatter.choice((22, 28, 34)), scatter.choice(DENOMINATIONS)
        fallen = part(progress, start, start + 0.35)
        if 0 < fallen < 1:
            y = -50 + (STAGE.height() + 100) * fallen**1.5
            paint_chip(painter, QPointF(x + 24 * sin(x + 7 * fallen), y), radius, value)
    painter.restore()
