"""The guest list on paper, for a door with no laptop left. Its codes are scanned in afterwards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.codes import code_ending
from risa_desktop.floor.names import guest_title
from risa_desktop.floor.station.station import Station
from risa_desktop.office.requests.desk import Roll, RollLine
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.printing.documents import Document, Maker
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.parts import paper
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.paper import BODY, FAINT, INK, RULE, Leaf, body
from risa_desktop.ui.parts.qr import draw_qr
from risa_desktop.words import tr

_ROWS, _GUTTER = 13, 50
_MOST_BOXES = 6


class DoorList(Document):
    opens_wallets = True

    def __init__(self) -> None:
        super().__init__(tr("door-list.pdf"))
        self.lay_out(
            tr(
                "Every guest with their code, for a door with no laptop left. "
                "Keep it at the desk: a code opens a guest's wallet."
            )
        )

    def maker(self) -> Maker:
        def make(station: Station, for_real: bool) -> list[Leaf]:
            try:
                roll = station.ask(Roll(by_surname=True))
            except Unreachable:
                if station.bank_copy is None:
                    raise
                roll = station.bank_copy.ask(Roll(by_surname=True))
            if not roll:
                raise Refused("nobody_to_print", "No guests yet.")
            return door_list_leaves(roll, station.rules.packs.per_guest)

        return make


def door_list_leaves(guests: Sequence[RollLine], packs: int) -> list[Leaf]:
    """Each guest has a box for each pack, and those drawn already are crossed."""
    pages = [guests[at : at + 2 * _ROWS] for at in range(0, len(guests), 2 * _ROWS)]
    title, advice = tr("Door list"), tr("Cross a box for each pack that you hand over.")

    def draw(place: int, painter: QPainter) -> None:
        paper.draw_frame(painter, title, f"{advice}  ·  {place + 1} / {len(pages)}")
        width, height = (BODY.width() - _GUTTER) / 2, BODY.height() / _ROWS
        for index, guest in enumerate(pages[place]):
            across, down = divmod(index, _ROWS)
            corner = BODY.left() + across * (width + _GUTTER), BODY.top() + down * height
            _draw_guest(painter, QRectF(*corner, width, height), guest, min(packs, _MOST_BOXES))

    return [partial(draw, place) for place in range(len(pages))]


def _draw_guest(painter: QPainter, area: QRectF, guest: RollLine, boxes: int) -> None:
    painter.fillRect(QRectF(area.left(), area.top(), area.width(), 2), RULE)
    draw_qr(painter, QRectF(area.right() - 140, area.top() + 22, 140, 140), guest.badge)
    line = QRectF(area.left(), area.top() + 16, area.width() - 170, 52)
    title = guest_title(guest.name, guest.nickname, guest.badge)
    draw_line(painter, line, title, body(40 if len(title) < 28 else 28, bold=True))
    draw_line(painter, line.translated(0, 46), guest.name and guest.nickname, body(28))
    painter.setBrush(paper.WHITE)
    for index in range(boxes):
        box = QRectF(area.left() + 2 + index * 54, area.top() + 120, 42, 42)
        painter.setPen(QPen(INK, 3))
        painter.drawRoundedRect(box, 8, 8)
        if index < guest.packs:
            cross = box.adjusted(9, 9, -9, -9)
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.topRight(), cross.bottomLeft())
    ticket = guest.ticket and tr("Ticket …{ending}", ending=code_ending(guest.ticket))
    codes = QRectF(area.left() + boxes * 54 + 14, area.top() + 120, 0, 42)
    codes.setRight(line.right())
    text = " · ".join(filter(None, (guest.badge, ticket)))
    draw_text(painter, codes, text, body(28), FAINT, LEFT, shrink=0.6)
