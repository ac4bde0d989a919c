"""A prize on the projector, with its highest bid."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.hall_board import Lot
from risa_desktop.ui.pages.station.screens.wins import rain_chips
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.words import number, tr

_PRIZE, _BID = QRectF(24, 108, 724, 596), QRectF(772, 108, 484, 596)


def _caption(lot: Lot) -> str:
    if lot.sold:
        return tr("Sold")
    return tr("Highest bid") if lot.bid else tr("Opening bid")


def draw_lot(painter: QPainter, lot: Lot, progress: float) -> None:
    """`progress` is that of the latest bid, or of the sale."""
    painter.fillPath(rounded(_PRIZE, 36), theme.PANEL)
    if lot.sold:
        rain_chips(painter, progress)
    draw_fitted(painter, _PRIZE.adjusted(40, 36, -40, -36), lot.name, (130, 40), theme.TEXT)
    colour = theme.GOOD if lot.sold else theme.AMBER if lot.bid else theme.LILAC
    settled = ease_out(part(progress, 0, 0.15))
    painter.fillPath(rounded(_BID, 36), theme.mixed(theme.TEXT, colour, settled))
    inside = _BID.adjusted(28, 0, -28, 0)

    def strip(top: float, height: float) -> QRectF:
        return QRectF(inside.left(), inside.top() + top, inside.width(), height)

    lower = 0 if lot.bid else 90
    draw_text(painter, strip(30 + lower, 80), _caption(lot), theme.display_font(58), theme.INK)
    amount, font = number(lot.bid or lot.price), theme.display_font(200)
    draw_text(painter, strip(120 + lower, 230), amount, font, theme.INK, shrink=0.3)
    if lot.bid:
        painter.fillPath(rounded(strip(366, 8), 4), theme.INK)
        draw_fitted(painter, strip(392, 184), spoken(lot.bidder), (84, 30), theme.INK)
