"""The guest's game card as it lies on the felt."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from risa_desktop.rules.dice.figures import FIGURES, DiceSettings
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.die import paint_example
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_shadow, draw_text, rounded
from risa_desktop.ui.parts.ranks import paint_rank
from risa_desktop.ui.parts.sketch import detail
from risa_desktop.words import number, tr

CARD = QRectF(36, 34, 404, 532)
LETTERS = dict(zip("ABCDEFGHI", FIGURES, strict=True))
_HEAD, _ROW = 50, 48
HEAD = QRectF(CARD.left() + 6, CARD.top() + 6, CARD.width() - 12, _HEAD - 10)
_FOOT = QRectF(CARD.left(), CARD.top() + _HEAD + 9 * _ROW, CARD.width(), 50)
_SOFT_INK = theme.mixed(theme.BLACK, theme.IVORY, 0.3)
_WON = theme.GOOD.darker(210)

Look = Literal["open", "fitting", "chosen", "crossed"]


def row_of(figure: str) -> QRectF:
    top = CARD.top() + _HEAD + list(FIGURES).index(figure) * _ROW
    return QRectF(CARD.left(), top, CARD.width(), _ROW)


def figure_at(point: QPointF) -> str | None:
    return next((figure for figure in FIGURES if row_of(figure).contains(point)), None)


def paint_blank_card(painter: QPainter, settings: DiceSettings) -> None:
    draw_shadow(painter, rounded(CARD, 14))
    painter.fillPath(rounded(CARD, 14), theme.IVORY)
    for figure in list(FIGURES)[1::2]:
        painter.fillPath(rounded(_inner(figure), 10), theme.IVORY.darker(105))
    foot = _FOOT.adjusted(6, 4, -6, -6)
    painter.fillPath(rounded(foot, 10), theme.LILAC)
    words, font = foot.adjusted(14, 0, -14, 0), theme.display_font(19)
    draw_text(painter, words, tr("All nine: jackpot"), font, theme.INK, LEFT)
    draw_text(painter, words, number(settings.jackpot), theme.display_font(26), theme.INK, RIGHT)


def paint_head(painter: QPainter, owner: str, crossed: int) -> None:
    painter.fillPath(rounded(HEAD, 10), theme.PANEL)
    title, font = HEAD.adjusted(14, 0, -84, 0), theme.body_font(19, bold=True)
    draw_text(painter, title, owner or tr("Game card"), font, theme.TEXT, LEFT)
    count, font = f"{crossed} / {len(FIGURES)}", theme.display_font(24)
    draw_text(painter, HEAD.adjusted(0, 0, -14, 0), count, font, theme.AMBER, RIGHT)


def paint_figure(painter: QPainter, figure: str, look: Look, multiple: int, lettered: bool) -> None:
    row = _inner(figure)
    if look == "chosen":
        painter.fillPath(rounded(row, 10), theme.AMBER)
        painter.strokePath(rounded(row, 10), QPen(theme.BLACK, 2))
    elif look == "fitting":
        painter.fillPath(rounded(row, 10), theme.mixed(theme.AMBER, theme.IVORY, 0.62))
        painter.strokePath(rounded(row, 10), QPen(theme.WOOD, 1.2))
    painter.setOpacity(0.85 if look == "crossed" else 1)
    letter = next(letter for letter, key in LETTERS.items() if key == figure)
    _paint_row(painter, row, figure, letter if lettered else "", multiple)
    painter.setOpacity(1)
    if look == "crossed":
        paint_crossing(painter, figure)


def paint_crossing(painter: QPainter, figure: str, share: float = 1) -> None:
    """A figure that is won: a green wash over its row, then a tick in its box."""
    row = _inner(figure)
    wash = QRectF(row.left(), row.top(), row.width() * min(1, share * 1.5), row.height())
    painter.fillPath(rounded(wash, 10), theme.faded(theme.GOOD, 0.3))
    if share > 0.7:
        box = _box(row)
        painter.fillPath(rounded(box.adjusted(-1, -1, 1, 1), 7), _WON)
        painter.setPen(QPen(theme.IVORY, 3, c=Qt.PenCapStyle.RoundCap))
        corner = box.center() + QPointF(-2, 6)
        painter.drawLine(corner + QPointF(-5, -5), corner)
        painter.drawLine(corner, corner + QPointF(9, -12))


def _inner(figure: str) -> QRectF:
    return row_of(figure).adjusted(6, 1, -6, -1)


def _box(row: QRectF) -> QRectF:
    return around(QPointF(row.left() + 20, row.center().y()), 26, 26)


def _paint_row(painter: QPainter, row: QRectF, key: str, letter: str, multiple: int) -> None:
    figure, left, top = FIGURES[key], row.left() + 42, row.top()
    painter.strokePath(rounded(_box(row), 6), QPen(_SOFT_INK, 1.4))
    draw_text(painter, _box(row), letter, theme.body_font(15, bold=True), theme.BLACK)
    name, needs = QRectF(left, top + 4, 108, 24), QRectF(left, top + 28, 158, 15)
    draw_text(painter, name, tr(figure.name), theme.display_font(20), theme.BLACK, LEFT)
    paint_rank(painter, QRectF(left + 112, top + 4, 42, 22), key, theme.DUSK.sky[1], theme.GOLD)
    detail(draw_text)(
        painter, needs, tr(figure.needs), theme.body_font(12), _SOFT_INK, LEFT, shrink=0.8
    )
    paint_example(painter, QRectF(left + 160, row.center().y() - 11, 144, 22), figure.example)
    returns = QRectF(row.right() - 44, top, 36, row.height())
    font = theme.display_font(26)
    draw_text(painter, returns, f"{multiple}×", font, theme.BLACK, RIGHT, shrink=0.4)
