"""This evening and the earlier ones."""

from functools import partial

from risa_desktop.floor.bank.erasure import GetErasure, Holder
from risa_desktop.floor.bank.evening import EveningState, GetEvening
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.occasion import Occasion
from risa_desktop.office.evenings import evenings
from risa_desktop.office.evenings.evenings import EarlierEvening
from risa_desktop.office.requests.closing import Closing, GetClosing
from risa_desktop.office.times import clock, date
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.erasing import ErasurePanel, about_erasing, ask_to_erase
from risa_desktop.ui.pages.office.new_evening import LeavingSheet, ask_to_clear, ask_to_start_anew
from risa_desktop.ui.pages.office.stages import stage_title
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr


class EveningsPage(Page):
    refresh_pause_ms = 2000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tiles = [
            Tile(name, theme.LILAC)
            for name in (tr("Began"), tr("Stage"), tr("Guests"), tr("Rounds"))
        ]
        self._names = Label("", colour=theme.DIM, wrap=True)
        self._erase = Pill(tr("Erase names"), "", lambda: ask_to_erase(self), colour=theme.BAD)
        self._erase.setEnabled(False)
        present = Panel(tr("This evening"), theme.LILAC)
        self._title = Label("", "heading", theme.PEACH, elide=True)
        clear = Pill(tr("Clear the play"), "", lambda: ask_to_clear(self))
        clear.setEnabled(self.station.bank is not None)
        anew = Pill(tr("New evening"), "", lambda: ask_to_start_anew(self))
        bar = row(self._names, self._erase, clear, anew, shares=[1])
        present.add(self._title, row(*self._tiles), bar)

        columns = (
            Column(tr("The event"), 4.5),
            Column(tr("Began"), 4),
            Column(tr("Stage"), 3.2),
            Column(tr("Guests"), 1.8, True),
            Column(tr("Rounds"), 1.9, True),
        )
        self.earlier = Listing[Folder](
            tr("Earlier evenings"), columns, tr("There is no earlier evening."), picking=True
        )
        self._open = Pill(tr("Open this evening"), "Enter", self._ask_to_open, colour=theme.BLUE)
        self._open.setEnabled(False)
        self._refusal = RefusalLine()
        earlier = Panel(tr("Earlier evenings"), theme.BLUE)
        earlier.add(self.earlier, row(None, self._open))
        layout = column(present, self._refusal)
        self.erasure = ErasurePanel()
        layout.addLayout(row(self.erasure, earlier, shares=[1, 1]), 1)
        self.erasure.hide()
        self.setLayout(layout)
        self._swept = False
        self._load_earlier()

    def _load_earlier(self) -> None:
        self.start_job(
            lambda job: evenings.earlier_evenings(self.station.folder), self._show_earlier
        )

    def refresh(self) -> None:
        self.ask_bank(GetEvening(), self._show_present)
        self.ask_bank(GetClosing(), self._show_names)
        self.ask_bank(GetErasure(), self._show_erasure)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        return self.earlier.step(name)

    def help(self) -> Help:
        kept = tr(
            "A laptop holds one evening at a time, and keeps the earlier ones in its data folder."
        )
        return Help(tr("Evenings"), [Section(tr("Evenings"), [kept, about_erasing()])])

    def _show_present(self, state: EveningState) -> None:
        self._title.setText(_title(state))
        for tile, text in zip(self._tiles, _described(state), strict=True):
            tile.show_text(text)

    def _show_names(self, closing: Closing) -> None:
        self._erase.setEnabled(closing.stage == "closed")
        self._erase.relabel(tr("Erase again") if closing.names_erased else tr("Erase names"))
        self._erase.set_colour(theme.DIM if closing.names_erased else theme.BAD)
        if closing.stage != "closed":
            self._names.setText(tr("Names can be erased only from a closed evening."))
        elif closing.names_erased:
            self._names.setText(tr("The bank holds no names."))
        else:
            self._names.setText(tr("The guests' names are still stored."))

    def _show_erasure(self, holders: list[Holder]) -> None:
        self.erasure.setVisible(bool(holders))
        self.erasure.show_holders(holders)
        if (swept := bool(holders) and holders[0].state == "clean") != self._swept:
            self._swept = swept
            self._load_earlier()  # a trial run is closed when its names go

    def _show_earlier(self, found: list[EarlierEvening]) -> None:
        lines = []
        for one in found:
            if not isinstance(one.state, Phrase):
                lines.append(Line(one.folder, (_title(one.state), *_described(one.state))))
                continue
            joined = one.state.code == "joined_elsewhere"
            why = (
                Tinted(tr("This laptop had joined a bank."), theme.DIM)
                if joined
                else Tinted(one.state.text(), theme.BAD)
            )
            lines.append(Line(one.folder, (why, one.folder.path.name, "", "", "")))
        self.earlier.show_lines(lines)
        self._open.setEnabled(bool(found))

    def _ask_to_open(self) -> None:
        if earlier := self.earlier.picked:
            swap = partial(evenings.open_earlier_evening, self.station.folder, earlier)
            kept = tr("The present evening is kept among the earlier ones.")
            sheet = LeavingSheet(self, tr("Open this evening"), kept)
            sheet.warn_if_open()
            sheet.offer(lambda: swap)


def _title(state: EveningState) -> str:
    return brand.dated_name(Occasion(state.name, state.date))


def _described(state: EveningState) -> tuple[str, str, str, str]:
    began = f"{date(state.began)} {clock(state.began)}"
    return began, stage_title(state.stage), number(state.guests), number(state.rounds)
