"""What the bank could not settle alone."""

from risa_desktop.floor.bank.guests.offered_check_ins import GetOfferedCheckIns
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.tables.disputes import MarkNoticesSeen, Notice, Notices
from risa_desktop.floor.names import mystery_guest, station_title
from risa_desktop.office.times import clock
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.network.offered import OfferPanel
from risa_desktop.ui.pages.station.network.taking_over import GapPanel
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class NoticesPage(Page):
    refresh_pause_ms = 2000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._notices: dict[int, Notice] = {}
        columns = (
            Column(tr("Time"), 1.1),
            Column(tr("Station"), 1.8),
            Column(tr("Guest"), 2.2),
            Column(tr("Notice"), 8),
        )
        nothing = tr("The bank has nothing to report.")
        self.listing = Listing[int](tr("Notices"), columns, nothing, picking=True)
        self.listing.moved.connect(self._show_picked)
        self._whole = Label("", "strong", wrap=True)
        self._refusal = RefusalLine()
        self._seen = Pill(tr("Mark all as read"), "Enter", self._mark_seen)
        bar = row(self._whole, self._seen, shares=[1])
        panel = Panel(tr("What the bank could not settle alone"), theme.PEACH)
        panel.add(self.listing, self._refusal, bar)
        self._gap, self._offer = GapPanel(self), OfferPanel(self)
        self.setLayout(column(self._offer, self._gap, panel))

    def refresh(self) -> None:
        self.ask_bank(Notices(), self._show)
        self.ask_bank(GetOrigin(), self._gap.show_origin)
        self.ask_bank(GetOfferedCheckIns(), self._offer.show_offered)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        return self.listing.step(name)

    def _show(self, notices: list[Notice]) -> None:
        self._refusal.clear()
        self._notices = {notice.id: notice for notice in notices}
        self._seen.setEnabled(not all(notice.seen for notice in notices))
        self.listing.show_lines([_line(notice) for notice in notices])
        self._show_picked()

    def _show_picked(self) -> None:
        picked = self.listing.picked
        self._whole.setText("" if picked is None else self._notices[picked].text.text())

    def _mark_seen(self) -> None:
        if self._notices:
            self.ask_bank(MarkNoticesSeen(max(self._notices)), lambda _: self.refresh())


def _line(notice: Notice) -> Line[int]:
    time = clock(notice.time) if notice.seen else f"● {clock(notice.time)}"
    guest = mystery_guest(notice.ending) if notice.ending else notice.guest_name
    texts = time, station_title(notice.station_name), guest, notice.text.text()
    colour = theme.DIM if notice.seen else theme.TEXT
    return Line(notice.id, [Tinted(text, colour) for text in texts])
