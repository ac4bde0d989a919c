"""The guests who have yet to hand in their chips, called out on the projector."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.names import mystery_guest
from risa_desktop.office.requests.hall_board import Awaited
from risa_desktop.ui.pages.station.screens.headings import draw_band
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.words import tr

PAGE_SECONDS = 6
_BAND, _FOOT, _ROW, _TALLEST_ROW = 56, 36, 54, 96


def draw_awaited(painter: QPainter, area: QRectF, guests: Sequence[Awaited], turn: int) -> None:
    """The last few stand large. More than fit take turns, in two columns."""
    band = QRectF(area.left(), area.top(), area.width(), _BAND)
    draw_band(painter, band, tr("Bring your chips to the cashier"), theme.AMBER)
    body = area.adjusted(0, _BAND + 8, 0, -_FOOT)
    rows = int(body.height() // _ROW)
    columns = 1 if len(guests) <= rows else 2
    pages = ceil(len(guests) / (rows * columns))
    page = turn % pages
    shown = guests[page * rows * columns :][: rows * columns]
    width = (body.width() + 8) / columns
    height = min(_TALLEST_ROW, body.height() / min(rows, len(guests)))
    for at, guest in enumerate(shown):
        column, row = divmod(at, rows)
        plate = QRectF(
            body.left() + column * width, body.top() + row * height, width - 8, height - 6
        )
        painter.fillPath(
            rounded(plate, plate.height() / 2), theme.mixed(theme.PANEL, theme.AMBER, 0.1)
        )
        name = mystery_guest(guest.ending) if guest.ending else guest.name
        draw_fitted(
            painter, plate.adjusted(16, 2, -16, -2), name, (int(height * 0.6), 16), theme.TEXT
        )
    foot = f"{tr('Still to come')}: {len(guests)}"
    if pages > 1:
        foot += f"  ·  {page + 1} / {pages}"
    below = QRectF(area.left(), body.bottom(), area.width(), _FOOT)
    draw_text(painter, below, foot, theme.display_font(28), theme.PEACH)
