"""The blackjack table itself: its printed terms, the chip rack and the shoe."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.ui.games.blackjack.cloth import CLOTH
from risa_desktop.ui.games.blackjack.layout import (
    BOXES,
    CIRCLE_RADIUS,
    CROUPIER,
    DISCARDS,
    RACK,
    SHOE,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import card_rect, paint_card, paint_card_place
from risa_desktop.ui.parts.card_art import paint_suit
from risa_desktop.ui.parts.chip import DENOMINATIONS, chip_colour
from risa_desktop.ui.parts.cloth import draw_table, half_moon, print_on_arc, print_outline
from risa_desktop.ui.parts.paint import around, draw_shadow, draw_text, rounded
from risa_desktop.ui.parts.sketch import detail
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import number, tr

TERMS = QRectF(290, 196, 460, 144)
_ARCS = QPointF(520, -170)


def paint_table(painter: QPainter, settings: BlackjackSettings) -> None:
    draw_table(painter, half_moon(STAGE.adjusted(0, 0, 0, -6)), CLOTH)
    for box in BOXES:
        for radius, width in ((CIRCLE_RADIUS, 2), (CIRCLE_RADIUS - 4, 0.8)):
            circle = QPainterPath()
            circle.addEllipse(box.spot.centre, radius, radius)
            print_outline(painter, circle, width)
        paint_suit(painter, box.spot.centre, 22, "x", theme.faded(theme.FELT_INK, 0.25))
    _paint_rack(painter)
    _paint_limits(painter, settings)
    _paint_shoe(painter)
    painter.save()
    painter.translate(DISCARDS.centre)
    painter.rotate(DISCARDS.angle)
    paint_card_place(painter, QPointF(), DISCARDS.width + 10)
    painter.restore()


def paint_discards(painter: QPainter) -> None:
    for layer in range(3):
        paint_card(
            painter, DISCARDS.centre - QPointF(0, layer * 2), DISCARDS.width, None, DISCARDS.angle
        )


def paint_shuffle(painter: QPainter, share: float) -> None:
    """Two halves riffle into one."""
    count = 6  # each is turned anew in every frame
    for at in range(count):
        apart = math.sin(math.pi * min(1, max(0.0, share * 1.7 - 0.7 * at / count))) * (-1) ** at
        paint_card(painter, CROUPIER + QPointF(apart * 76, -at * 0.6), 84, None, apart * 16)


@detail
def print_terms(painter: QPainter, settings: BlackjackSettings) -> None:
    natural = tr("Blackjack returns {n}×", n=settings.returns.natural)
    print_on_arc(painter, _ARCS, 418, natural, theme.display_font(33), theme.AMBER.lighter(125))
    band = QPainterPath()
    circle = around(_ARCS, 2 * 458, 2 * 458)
    band.arcMoveTo(circle, -114)
    band.arcTo(circle, -114, 48)
    for width, colour in ((30, theme.FELT_INK), (27, CLOTH.hour.shade)):
        painter.strokePath(band, QPen(theme.faded(colour, 0.9), width, c=Qt.PenCapStyle.RoundCap))
    stands = tr("The croupier stands on every {total}", total=settings.stands_on)
    print_on_arc(painter, _ARCS, 458, stands, theme.display_font(18))
    tie = tr("a tie returns the stake") if settings.tie == "push" else tr("a tie loses")
    terms = tr("A win {n}× · {tie} · no split", n=settings.returns.win, tie=tie)
    print_on_arc(painter, _ARCS, 490, terms, theme.display_font(16, bold=False))


@detail
def _paint_rack(painter: QPainter) -> None:
    draw_shadow(painter, rounded(RACK, 8), 5, 2)
    painter.fillPath(rounded(RACK, 8), theme.BLACK)
    painter.strokePath(rounded(RACK, 8), QPen(theme.BRASS.darker(130), 1.5))
    width = (RACK.width() - 10) / len(DENOMINATIONS)
    for column, value in enumerate(DENOMINATIONS):
        left, colour = RACK.left() + 7 + column * width, chip_colour(value)
        round_edge = QLinearGradient(left, 0, left + width - 4, 0)
        for stop, shade in ((0, 210), (0.4, 95), (1, 230)):
            round_edge.setColorAt(stop, colour.darker(shade))
        for chip in range(8 - column * 5 % 3):
            edge = QRectF(left, RACK.top() + 4 + chip * 4.3, width - 4, 3.6)
            painter.fillRect(edge, round_edge)
            insert = QRectF(left + 3 + (chip * 11 + column * 7) % 19, edge.top(), 5, 3.6)
            painter.fillRect(insert, theme.faded(theme.IVORY, 0.75))


def _paint_limits(painter: QPainter, settings: BlackjackSettings) -> None:
    sign = QRectF(42, 38, 124, 62)
    draw_shadow(painter, rounded(sign, 8), 5, 2)
    painter.fillPath(rounded(sign, 8), theme.PANEL)
    painter.strokePath(rounded(sign, 8), QPen(theme.BRASS, 1.5))
    draw_text(painter, sign.adjusted(6, 4, -6, -36), tr("Stake"), theme.display_font(15), theme.DIM)
    limits = f"{number(settings.min_stake)} – {number(settings.max_stake)}"
    font = theme.display_font(24)
    draw_text(painter, sign.adjusted(8, 24, -8, -4), limits, font, theme.PEACH, shrink=0.4)


@detail
def _paint_shoe(painter: QPainter) -> None:
    painter.save()
    painter.translate(SHOE.centre)
    painter.rotate(SHOE.angle)
    body = card_rect(QPointF(), SHOE.width).adjusted(-8, -74, 8, 2)
    draw_shadow(painter, rounded(body, 10))
    painter.fillPath(rounded(body, 10), theme.BLACK)
    paint_card(painter, QPointF(0, 2), SHOE.width, None)
    lid = body.adjusted(0, 0, 0, -58)
    wood = QLinearGradient(lid.topLeft(), lid.topRight())
    for stop, light in ((0, 70), (0.35, 135), (1, 60)):
        wood.setColorAt(stop, theme.WOOD.lighter(light))
    painter.fillPath(rounded(lid, 10), wood)
    window = lid.adjusted(12, 14, -12, -14)
    painter.fillPath(rounded(window, 4), theme.BLACK)
    for edge in range(3, int(window.height()) - 2, 3):
        painter.fillRect(
            QRectF(window.left() + 3, window.top() + edge, window.width() - 6, 1.8),
            theme.IVORY.darker(112),
        )
    painter.strokePath(rounded(lid, 10), QPen(theme.BRASS, 1.5))
    painter.restore()
