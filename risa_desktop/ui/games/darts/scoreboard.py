"""The scoreboard beside the dartboard."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from risa_desktop.rules.darts import DartsState
from risa_desktop.ui.games.darts.board import paint_dart
from risa_desktop.ui.games.darts.wording import throw_name
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded
from risa_desktop.words import tr

AREA = QRectF(612, 44, 388, 512)
_INSIDE = AREA.adjusted(20, 0, -20, 0)
_FOOT = QRectF(_INSIDE.left(), 412, _INSIDE.width(), 124)
SCORE = QRectF(AREA.left(), AREA.top(), AREA.width(), 320)
BAR = QRectF(_INSIDE.left(), 370, _INSIDE.width(), 20)
FOOT_REACH = _FOOT.adjusted(-20, -14, 20, 20)


def paint_panel(painter: QPainter) -> None:
    painter.setPen(QPen(theme.BRASS.darker(125), 1.6))
    painter.setBrush(theme.faded(theme.SPACE, 0.8))
    painter.drawRoundedRect(AREA, 24, 24)


def paint_score(
    painter: QPainter,
    state: DartsState,
    title: str,
    entry: str,
    changing: int | None,
) -> None:
    """`entry` is the throw being entered."""
    draw_text(painter, _line(58, 48), title, theme.display_font(36), theme.PEACH, shrink=0.55)
    _paint_throws(painter, state, entry, changing)
    total = _line(252, 104)
    colour = theme.TEXT if state.needed else theme.GOOD
    draw_text(painter, total, str(state.total), theme.display_font(104), colour, LEFT)
    if state.needed:
        caption = tr("short by") if not state.throws_left else tr("still needed")
        draw_text(painter, _line(258, 24), caption, theme.display_font(20), theme.DIM, RIGHT)
        draw_text(
            painter, _line(288, 62), str(state.needed), theme.display_font(60), theme.AMBER, RIGHT
        )
    else:
        reached = tr("{n} reached", n=state.settings.target)
        draw_text(painter, _line(288, 62), reached, theme.display_font(30), theme.GOOD, RIGHT)


def paint_bar(painter: QPainter, state: DartsState, counted: float) -> None:
    """It has grown by `counted` of the last throw."""
    uncounted = state.throws[-1].points * (1 - counted) if state.throws else 0
    share = min(1.0, (state.total - uncounted) / state.settings.target)
    bar = QRectF(BAR)
    painter.fillPath(rounded(bar, 10), theme.RAISED)
    bar.setWidth(bar.width() * share)
    painter.fillPath(rounded(bar, 10), theme.AMBER if state.needed else theme.GOOD)


def paint_note(painter: QPainter, text: str, colour: QColor) -> None:
    painter.setFont(theme.body_font(21, bold=True))
    painter.setPen(colour)
    painter.drawText(_FOOT, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def paint_coupon(painter: QPainter, code: str, printed: float) -> None:
    ticket = around(QPointF(), _FOOT.width(), _FOOT.height() - 6)
    shape = rounded(ticket, 10)
    for x in (ticket.left(), ticket.right()):
        shape -= disc(13).translated(x, 0)
    gold = QLinearGradient(ticket.topLeft(), ticket.bottomRight())
    for stop, light in enumerate((105, 135, 100, 120)):
        gold.setColorAt(stop / 3, theme.BRASS.lighter(light))
    painter.save()
    painter.translate(_FOOT.center())
    painter.rotate(-2 * printed)
    painter.scale(printed, printed)
    painter.fillPath(shape, gold)
    painter.setPen(QPen(theme.WOOD, 1.5, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(ticket.left() + 22, -18, ticket.right() - 22, -18))
    title = tr("Coupon for a starter pack")
    draw_text(painter, around(QPointF(0, -38), 300, 30), title, theme.display_font(23), theme.INK)
    draw_text(
        painter,
        around(QPointF(0, 19), 290, 60),
        code,
        theme.display_font(52),
        theme.INK,
        shrink=0.4,
    )
    painter.restore()


def throw_tile(index: int, count: int) -> QRectF:
    width = (_INSIDE.width() - 8 * (count - 1)) / count
    return QRectF(_INSIDE.left() + index * (width + 8), 118, width, 118)


def _paint_throws(painter: QPainter, state: DartsState, entry: str, changing: int | None) -> None:
    count, entered = state.settings.throws, len(state.throws) if changing is None else changing
    for index in range(count):
        tile = throw_tile(index, count)
        is_next = index == entered and (state.player is not None or bool(entry))
        painter.setPen(QPen(theme.AMBER if is_next else theme.LINE, 2.5 if is_next else 1))
        painter.setBrush(theme.RAISED)
        painter.drawRoundedRect(tile, 16, 16)
        big, small = tile.adjusted(4, 8, -4, -34), tile.adjusted(4, 84, -4, -8)
        if index < len(state.throws) and not (is_next and entry):
            throw = state.throws[index]
            draw_text(painter, big, str(throw.points), theme.display_font(58), theme.TEXT)
            ink = theme.PEACH if throw.disputed else theme.BLUE
            draw_text(painter, small, throw_name(throw), theme.display_font(18), ink, shrink=0.55)
        elif entry and is_next:
            draw_text(
                painter,
                tile.adjusted(4, 0, -4, 0),
                entry,
                theme.display_font(44),
                theme.AMBER,
                shrink=0.4,
            )
        else:
            painter.setOpacity(1 if is_next else 0.35)
            tip = tile.center() + QPointF(-24 if count < 5 else 0, 38)
            paint_dart(painter, tip, theme.AMBER, 35 if count < 5 else 0)
            painter.setOpacity(1)


def _line(top: float, height: float) -> QRectF:
    return QRectF(_INSIDE.left(), top, _INSIDE.width(), height)
