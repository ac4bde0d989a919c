"""Who is the richest, and where anybody else stands."""

from msgspec import structs
from PySide6.QtGui import QHideEvent

from risa_desktop.floor.bank.guests.guests import GuestByBadge, GuestCard
from risa_desktop.floor.bank.guests.standings import Standing, Standings
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import folded, guest_title
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reloading import Reloading
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.standings.board import Podium, Ranking
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr, tr_n

_EVERYONE = Standings(100_000)


class StandingsPage(Page):
    refresh_pause_ms = 1500

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._ranking: list[Standing] = []
        self._sought: str | None = None
        self._revealed = False
        self.podium, self.rows, self.refusal = Podium(services), Ranking(), RefusalLine()
        self._rankings = Reloading(self, self._loaded, self.refusal.refuse)
        self.search = TextField(tr("Find a guest"))
        self.search.textChanged.connect(self._searched)
        self.reveal = Pill(tr("Hidden names"), "F2", self._ask_to_reveal, colour=theme.BLUE)
        self.reveal.setCheckable(True)
        self._panel = Panel(tr("Standings"), theme.AMBER)
        self._caveat = Label(tr("Chips count only once they are handed in."), colour=theme.PEACH)
        self._panel.add(row(self.search, self.reveal), self.refusal, self._caveat, self.rows)
        self._caveat.hide()
        self.reveal.hide()
        self.setLayout(row(self.podium, self._panel, gap=14, shares=[1, 1]))
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        revealed = self._revealed
        self._rankings.load(lambda: [_as_shown(it, revealed) for it in self.station.ask(_EVERYONE)])

    def scanned(self, code: str) -> None:
        self.ask_bank(GuestByBadge(code), self._point_at)

    def help(self) -> Help:
        counted = tr(
            "A guest's credits are their wallet and their seat together. Chips count once they are "
            "handed in. Equal credits share a place, and closing the evening fixes the places."
        )
        keys = [("Up Down PgUp PgDown", tr("Scroll the list")), ("Esc", tr("Back to the top"))]
        return Help(tr("Standings"), [Section(tr("Credits"), [counted])], keys)

    def key_pressed(self, name: str) -> bool:
        if name in ("Up", "Down", "PgUp", "PgDown"):
            pages = 1 if name.startswith("Pg") else 0.2
            self.rows.turn_page(pages if name.endswith("Down") else -pages)
        elif name == "Esc":
            self.search.clear()
            self._searched()
        else:
            return False
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_revealed(False)

    def _ask_to_reveal(self) -> None:
        """This page may face the hall."""
        self.reveal.setChecked(self._revealed)
        if self._revealed:
            self._set_revealed(False)
        else:
            self.on_table(self.station.guard.require, lambda _: self._set_revealed(True))

    def _set_revealed(self, revealed: bool) -> None:
        self.reveal.setChecked(revealed)
        if revealed != self._revealed:
            self._revealed = revealed
            self.refresh()

    def _loaded(self, ranking: list[Standing]) -> None:
        self._ranking = ranking
        self.refusal.clear()
        closed = self.station.stage == "closed"
        self._caveat.setVisible(self.station.rules.packs.as_chips and not closed)
        self.podium.show_top(ranking, tr("Final standings") if closed else tr("The richest so far"))
        self._panel.band.set_title(tr_n("{n} guest", "{n} guests", len(ranking)))
        self.reveal.setVisible(any(it.unlisted for it in ranking))
        self._show()

    def _searched(self) -> None:
        self._sought = None
        self._show()
        self.rows.scrollToTop()

    def _point_at(self, guest: GuestCard) -> None:
        self.search.clear()
        self._sought = guest.id
        self._show()
        self.rows.mark(self.rows.marked, reveal=True)
        if not guest.packs:
            self.refusal.refuse(tr("The guest has not checked in at the cashier yet."))

    def _show(self) -> None:
        shown = self._ranking
        if words := search_words(self.search.text()):
            names = ((it, folded(f"{it.name} {it.nickname}")) for it in shown)
            shown = [it for it, name in names if all(word in name for word in words)]
        self.rows.most = max(1, self._ranking[0].credits) if self._ranking else 1
        self.rows.when_empty = tr("Nobody found.") if words else tr("Nobody has checked in yet.")
        self.rows.show_items(shown)
        self.rows.mark(next((at for at, it in enumerate(shown) if it.guest == self._sought), None))


def _as_shown(guest: Standing, revealed: bool) -> Standing:
    if guest.unlisted and not revealed:
        return structs.replace(guest, name=tr("Anonymous"), nickname="")
    if not guest.name or guest.beside.startswith(f"{guest.name} ("):
        return structs.replace(
            guest, name=guest_title(guest.beside, guest.nickname, guest.ending), nickname=""
        )
    return structs.replace(guest, nickname=guest.beside)
