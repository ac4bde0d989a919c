"""On an evening with chips the board knows few credits, so it turns through what it does know."""

import re
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.shown_names import short_name, spoken
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.office.requests.hall_board import Arrivals, HallBoard
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.pages.station.screens.finale.names import draw_names
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.words import number, tr

Turn = Literal[
    "countdown", "announcement", "arrivals", "crews", "honours", "phones", "lesson", "ranking"
]

TURN_SECONDS = 12
BODY = QRectF(24, 108, 1232, 596)
LESSON = QRectF(423, 108, 833, 596)


def turns_of(
    board: HallBoard, *, counting: bool, announcing: bool, inviting: bool, cheering: bool
) -> list[Turn]:
    """Only the ranking, wherever that means something."""
    if not (board.chips_missing and play_goes_on(board.stage)) or board.frozen or cheering:
        return ["ranking"]
    known: dict[Turn, object] = {
        "announcement": announcing,
        "arrivals": True,
        "countdown": counting,
        "crews": board.crews,
        "honours": board.honours,
        "phones": inviting,
        "lesson": True,
        "ranking": board.leaders,
    }
    return [turn for turn, shown in known.items() if shown]


def draw_lesson_title(painter: QPainter, game: str) -> None:
    inside = draw_plate(painter, BODY.adjusted(0, 0, -LESSON.width() - 16, 0))
    above = QRectF(inside.left(), inside.top() + 110, inside.width(), 60)
    draw_fitted(painter, above, tr("How to play"), (48, 30), theme.PEACH)
    draw_fitted(painter, inside.adjusted(0, 180, 0, -110), game_title(game), (92, 40), theme.GOLD)


def draw_plate(painter: QPainter, area: QRectF = BODY) -> QRectF:
    """Gives the room on it."""
    painter.fillPath(rounded(area, 36), theme.faded(theme.SPACE, 0.62))
    return area.adjusted(36, 22, -36, -22)


def draw_countdown(painter: QPainter, text: str) -> None:
    whole_time = re.sub(r"(?<=\d) |(?<=\d h) ", "\u00a0", text)
    draw_fitted(painter, BODY.adjusted(120, 30, -120, -130), whole_time, (200, 60), theme.GOLD)


def draw_arrivals(painter: QPainter, arrivals: Arrivals) -> None:
    area = BODY
    if not arrivals.guests:
        draw_fitted(painter, area, tr("Come and play"), (150, 60), theme.GOLD)
        return
    count = QRectF(area.left(), area.top(), 400, area.height()) if arrivals.latest else area
    inside = draw_plate(painter, count)
    figure, font = inside.adjusted(0, 0, 0, -110), theme.display_font(240)
    draw_text(painter, figure, number(arrivals.guests), font, theme.AMBER, shrink=0.4)
    caption = QRectF(inside.left(), figure.center().y() + 140, inside.width(), 70)
    draw_fitted(painter, caption, tr("Guests on Risa"), (52, 30), theme.PEACH)
    if arrivals.latest:
        inside = draw_plate(painter, area.adjusted(420, 0, 0, 0))
        title = QRectF(inside.left(), inside.top(), inside.width(), 84)
        draw_fitted(painter, title, tr("Welcome!"), (76, 40), theme.GOLD)
        names = [short_name(spoken(name)) for name in arrivals.latest]
        draw_names(painter, inside.adjusted(0, 96, 0, 0), names, 72)
