"""For the guests' phones: the card at the door, and each table's own code."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from risa_desktop.floor.bank.hall_phones import TableCodes
from risa_desktop.floor.messages import HallPhones
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.network.phones.links import table_link
from risa_desktop.office.requests.readiness import NoteCardsPrinted
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.printing.documents import Document, Maker
from risa_desktop.ui.parts import paper
from risa_desktop.ui.parts.join_card import ON_PAPER, draw_join_card, join_steps
from risa_desktop.ui.parts.paint import draw_text, wrapped
from risa_desktop.ui.parts.paper import INK, Leaf, body, display
from risa_desktop.ui.parts.qr import draw_qr
from risa_desktop.words import Language, speaking, tr

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station

_TABLE_CARD = (950, 1380)


class PhoneCards(Document):
    def __init__(self, host: PhoneHost) -> None:
        super().__init__(tr("phones.pdf"))
        self._host, self.language = host, self.language_choice()
        self._made_for = ""  # the address on the last ones for real
        explanation = tr(
            "A card for the door, then each table's own code. They hold the address of the bank's "
            "laptop, so print them on the hall's network, and have the router keep that address."
        )
        self.lay_out(explanation, self.language)

    def note_sent(self, station: "Station", pages: slice) -> None:
        if not pages.start:  # the card for the door is among them
            with suppress(Refused):
                station.ask(NoteCardsPrinted(self._made_for))

    def maker(self) -> Maker:
        hall, home, spoken = self._host.hall, self._host.home_page, self.language.currentData()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            if not home:
                raise Refused(
                    "no_home_page",
                    "First turn phones on, on the hall's network: Station, then Phones.",
                )
            if for_real:
                self._made_for = home
            tables = [
                partial(_draw_table_card, name=name, link=table_link(home, code), spoken=spoken)
                for name, code in station.ask(TableCodes())
            ]
            door = partial(_draw_door_card, hall=hall, home=home, spoken=spoken)
            return [door, *paper.cut_out(tables, 2, 2, _TABLE_CARD)]

        return make


def _draw_door_card(painter: QPainter, hall: HallPhones, home: str, spoken: Language) -> None:
    with speaking(spoken):
        footer = tr("No app, and no internet. Your badge works without a phone too.")
        paper.draw_frame(painter, tr("Play on your phone"), footer, "phones")
        draw_join_card(painter, paper.BODY, join_steps(hall, home), ON_PAPER)


def _draw_table_card(painter: QPainter, name: str, link: str, spoken: Language) -> None:
    with speaking(spoken):
        paper.draw_corner(painter, QRectF(40, 40, 870, 1300), name)
        draw_text(painter, QRectF(130, 130, 760, 130), name, display(110), INK, shrink=0.3)
        draw_qr(painter, QRectF(190, 330, 640, 640), link)
        draw_text(painter, QRectF(130, 1040, 760, 90), tr("Scan to sit down"), display(80), INK)
        advice = tr("First join the Wi-Fi, as the card at the door says.")
        for at, line in enumerate(wrapped(advice, QFontMetricsF(body(38)), 740)):
            draw_text(painter, QRectF(130, 1160 + 52 * at, 760, 52), line, body(38), INK)
