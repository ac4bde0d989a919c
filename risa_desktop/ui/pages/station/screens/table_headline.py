"""The table display's one huge line, with the clock beside it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.floor.table_view import Who
from risa_desktop.rules.story import Moment
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.seat import draw_player
from risa_desktop.ui.table.phones.turn_clock import Clock

BAND = QRectF(8, 6, 992, 132)
_CLOCK = around(QPointF(BAND.right() - 68, BAND.center().y()), 116, 116)
_COLOURS = {"red": theme.RED, "black": theme.BLACK, "green": theme.GREEN}
_FLANK = 132  # for the seat's number on one side, and the clock on the other


def paint_headline(painter: QPainter, moment: Moment, who: Who | None, clock: Clock | None) -> None:
    """Amber: somebody has to act. Green: somebody has won. A number has its own colour."""
    ground = theme.AMBER if moment.kind == "turn" else theme.GOOD if moment.winners else theme.PANEL
    ink, second = (theme.TEXT, theme.PEACH) if ground == theme.PANEL else (theme.INK, theme.INK)
    painter.fillPath(rounded(BAND, BAND.height() / 2), _COLOURS.get(moment.colour, ground))
    if moment.colour:
        ink = second = theme.IVORY
        painter.strokePath(rounded(BAND.adjusted(2, 2, -2, -2), 64), QPen(theme.BRASS, 3))
    flank = _FLANK if who or clock else 48
    words = BAND.adjusted(flank, 0, -(_FLANK if clock else 48), 0)
    if moment.detail:
        font = theme.display_font(31, capitals=False)
        draw_text(painter, words.adjusted(0, 94, 0, -6), moment.detail, font, second, shrink=0.6)
        words.adjust(0, 10, 0, -36)
    font = theme.display_font(70 if moment.detail else 92)
    draw_text(painter, words, moment.headline, font, ink, shrink=0.45)
    if who:
        centre = QPointF(BAND.left() + 68, BAND.center().y())
        painter.fillPath(rounded(around(centre, 112, 112), 56), theme.INK)
        draw_player(painter, centre, 41 if who.hologram else 48, who)
    if clock:
        clock.paint(painter, _CLOCK, ring=10)
