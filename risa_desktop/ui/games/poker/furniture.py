"""The table's print, and the small signs that lie on it."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from risa_desktop.rules.poker.state import BOARD_CARDS, Terms
from risa_desktop.rules.poker.wording import category_name
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.cloth import cloth_of
from risa_desktop.ui.games.poker.scene import Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import card_rect, paint_card
from risa_desktop.ui.parts.cloth import draw_table, oval
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded
from risa_desktop.words import number, tr

VERDICTS = QRectF(320, 292, 400, 152)
_PRINT = theme.FELT_INK


def paint_table(painter: QPainter, terms: Terms, real: bool) -> None:
    draw_table(painter, oval(layout.OVAL), cloth_of(terms), 24)
    if terms.board_deals:
        for slot in range(BOARD_CARDS):
            place = card_rect(layout.board_spot(slot), layout.BOARD_WIDTH)
            painter.fillPath(rounded(place, 6), theme.faded(theme.SPACE, 0.5))
            painter.strokePath(rounded(place, 6), QPen(theme.faded(_PRINT, 0.3), 1))
    elif not real:
        for card in range(4):
            spot = layout.deck_spot(terms) - QPointF(0, card * 1.5)
            paint_card(painter, spot + QPointF(0, -22), layout.HOLE_WIDTH, None, 90)


def print_terms(painter: QPainter, terms: Terms) -> None:
    """The game's name and stakes, for while the middle of the table is free."""
    limit = tr("bets up to {most}", most=terms.max_raise)
    if terms.board_deals:
        title, top = game_title("holdem"), 349
        stakes, under = tr("Ante {n}", n=terms.ante), 383
    else:
        title, top, under = game_title("draw"), 208, 350
        stakes = tr("Blinds {small} and {big}", small=terms.blinds[0], big=terms.blinds[1])
    draw_text(painter, around(QPointF(520, top), 400, 40), title, theme.display_font(32), _PRINT)
    area = around(QPointF(520, under), 400, 24)
    draw_text(painter, area, f"{stakes}  ·  {limit}", theme.display_font(19, bold=False), _PRINT)


def print_bonuses(painter: QPainter, terms: Terms) -> None:
    paid = [(category, amount) for category, amount in terms.bonuses.items() if amount]
    if paid:
        title, font = around(QPointF(520, 240), 260, 18), theme.display_font(15)
        draw_text(painter, title, tr("The house adds a bonus"), font, theme.GOLD)
    for row, (category, amount) in enumerate(paid):
        area = around(QPointF(520, 260 + row * 19), 210, 19)
        name = area.adjusted(0, 0, -62, 0)
        draw_text(
            painter, name, category_name(category), theme.display_font(16, False), _PRINT, LEFT
        )
        figure = area.adjusted(150, 0, 0, 0)
        draw_text(
            painter, figure, number(amount), theme.display_font(16), _PRINT, RIGHT, shrink=0.5
        )


def paint_empty_chair(painter: QPainter, chair: layout.Chair, place: int) -> None:
    """Where its plate would be: anywhere else it would look like a chip."""
    shape = rounded(chair.plate, chair.plate.height() / 2)
    painter.fillPath(shape, theme.PANEL)
    painter.strokePath(shape, QPen(theme.LINE, 1.5, Qt.PenStyle.DashLine))
    text, font = tr("Seat {n} is free", n=place + 1), theme.display_font(18, bold=False)
    draw_text(painter, chair.plate.adjusted(12, 0, -12, 0), text, font, theme.DIM)


def paint_markers(painter: QPainter, scene: Scene) -> None:
    players = scene.view.players
    markers = [(players[-1], "D", theme.IVORY)]
    if scene.view.terms.blinds:
        markers = [(players[0], "SB", theme.BLUE), (players[1], "BB", theme.AMBER)]
    for player, text, colour in markers:
        if chair := scene.chairs.get(player.id):
            paint_button(painter, chair.marker, text, colour)


def paint_button(painter: QPainter, centre: QPointF, text: str, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, shade in ((5, theme.faded(theme.INK, 0.3)), (3, colour.darker(165)), (0, colour)):
        painter.setBrush(shade)
        painter.drawEllipse(centre + QPointF(0, drop), 16, 16)
    painter.setPen(QPen(theme.faded(theme.INK, 0.45), 1))
    painter.drawEllipse(centre, 13, 13)
    draw_text(painter, around(centre, 24, 24), text, theme.display_font(16), theme.INK)


def paint_tag(painter: QPainter, centre: QPointF, text: str, bright: bool, size: int = 14) -> None:
    font = theme.body_font(size, bold=True)
    area = around(centre, min(QFontMetricsF(font).horizontalAdvance(text) + 20, 212), size + 9)
    ground = theme.AMBER if bright else theme.faded(theme.SPACE, 0.85)
    painter.fillPath(rounded(area, area.height() / 2), ground)
    draw_text(painter, area.adjusted(8, 0, -8, 0), text, font, theme.INK if bright else theme.TEXT)


def paint_verdicts(painter: QPainter, verdicts: Sequence[tuple[str, str]], terms: Terms) -> None:
    """The text wraps and shrinks until every winner is named."""
    room = VERDICTS.adjusted(0, 34 if terms.board_deals else 0, 0, 0)
    verdicts = [(re.sub(r" (?=\(|\w\.)", "\u00a0", taken), why) for taken, why in verdicts]
    lines = [(f"{taken} · {why}", not at, 0.8) for at, (taken, why) in enumerate(verdicts)]
    if len(verdicts) == 1:
        lines = [(verdicts[0][0], True, 1.0), (verdicts[0][1], False, 0.75)]
    words = room.adjusted(12, 6, -12, -6)
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    for size in range(22, 9, -1):
        fonts = [theme.body_font(size * scale, bold) for _, bold, scale in lines]
        heights = [
            QFontMetricsF(font).boundingRect(words, flags, text).height()
            for font, (text, _, _) in zip(fonts, lines, strict=True)
        ]
        if sum(heights) <= (words.height() if size < 17 else 54):
            break
    room.setHeight(sum(heights) + 12)
    painter.setPen(QPen(theme.BRASS, 1.5))
    painter.setBrush(theme.faded(theme.SPACE, 0.96))
    painter.drawRoundedRect(room, 16, 16)
    for (text, bold, _), font, height in zip(lines, fonts, heights, strict=True):
        words.setHeight(height)
        painter.setFont(font)
        painter.setPen(theme.AMBER if bold else theme.TEXT)
        painter.drawText(words, flags, text)
        words.translate(0, height)
