"""Closing the evening, one stage at a time."""

from collections.abc import Sequence
from functools import partial

from risa_desktop.floor.bank.guests.standings import Standing, Standings
from risa_desktop.floor.messages import STAGES, Stage
from risa_desktop.floor.names import guest_title, station_title
from risa_desktop.floor.shown_names import both_names
from risa_desktop.floor.table_view import Who
from risa_desktop.office.requests.closing import Cause, Closing, GetClosing, MoveToStage, Unfinished
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.stages import StageStrip, stage_meaning, stage_title
from risa_desktop.ui.pages.office.tray import drawer_outcome
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import later, number, tr

_CLICKER = ("Space", "PgDown", "Right")  # they go on from the last round, as they do in the show
_CAUSES: dict[Cause, str] = {
    "silent": later("Table not heard from"),
    "in_round": later("In an unfinished round"),
    "to_play": later("Last round not played yet"),
    "seated": later("Still seated"),
    "holding_chips": later("Drew chips, not handed in"),
    "to_hand_in": later("Not yet at the cashier"),
    "uncounted": later("No final count"),
    "off": later("The drawer is off"),
}


class ClosingPage(Page):
    refresh_pause_ms = 1000
    poll_ms = 5000  # a table that falls silent announces nothing
    takes_clicker = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._stage, self._stages = self.station.stage, STAGES
        self._strip = StageStrip()
        self.unfinished = _UnfinishedList()
        self._waiting = Panel(tr("Still to wait for"), theme.LILAC)
        self._waiting.add(self.unfinished)
        columns = Column("#", 1, True), Column(tr("Guest"), 5), Column(tr("Credits"), 2.5, True)
        self.standings = Listing[None](tr("Standings"), columns, tr("Nobody has checked in yet."))
        self._ranking = Panel(tr("Standings"), theme.PEACH)
        self._ranking.setFixedWidth(px(400))
        self._ranking.add(self.standings)
        self._refusal = RefusalLine()
        self._back = Pill(tr("One stage back"), "", partial(self._propose, -1), quiet=True)
        self._on = Pill("", "Enter", self._go_on, main=True)
        bar = row(self._back, None, self._on)
        self.setLayout(column(self._strip, row(self._waiting, self._ranking), self._refusal, bar))
        self._show_stage(self._stage)

    def refresh(self) -> None:
        self.ask_bank(GetClosing(), self._show_closing)
        self.ask_bank(Standings(), self._show_standings)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        return name in _CLICKER and self._stage != "open" and self.press_pill("Enter")

    def help(self) -> Help:
        table = [(tr("Stage"), ""), *((stage_title(s), stage_meaning(s)) for s in STAGES)]
        return Help(
            tr("Closing"), [Section(tr("Closing"), table=table)], [("Enter", tr("The next stage"))]
        )

    def _show_closing(self, closing: Closing) -> None:
        if (closing.stage, closing.stages) != (self._stage, self._stages):
            self._stages = closing.stages
            self._refusal.clear()
            self._show_stage(closing.stage)
        self.unfinished.show_unfinished(closing.unfinished)

    def _show_stage(self, stage: Stage) -> None:
        self._stage = stage
        self._strip.show_stage(stage, self._stages)
        self._ranking.band.set_title(
            tr("Final standings") if stage == "closed" else tr("Standings")
        )
        self._waiting.band.set_title(
            tr("Left unfinished") if stage == "closed" else tr("Still to wait for")
        )
        self.unfinished.rows.when_empty = (
            tr("This list begins with the last round.")
            if stage == "open"
            else tr("Nothing is unfinished.")
        )
        self.unfinished.rows.viewport().update()
        self._back.setEnabled(stage != "open")
        self._on.relabel(tr("On to the show") if stage == "closed" else _deed(self._stage_after(1)))

    def _show_standings(self, standings: list[Standing]) -> None:
        self.standings.show_lines(
            [
                Line(
                    None,
                    (
                        str(s.place),
                        _title(s),
                        Tinted(number(s.credits), theme.PEACH),
                    ),
                )
                for s in standings
            ]
        )

    def _go_on(self) -> None:
        if self._stage == "closed":
            self.services.open_page.emit("office/show")
        else:
            self._propose(1)

    def _propose(self, step: int) -> None:
        self._refusal.clear()
        _StageSheet(self, self._stage, self._stage_after(step))

    def _stage_after(self, steps: int) -> Stage:
        return self._stages[self._stages.index(self._stage) + steps]


class _StageSheet(Sheet):
    """Going on past anything unfinished names it, and Enter does not do that."""

    refresh_pause_ms = 1000

    def __init__(self, page: Page, seen: Stage, stage: Stage) -> None:
        closes = stage == "closed"
        super().__init__(page, _deed(stage) if closes else stage_title(stage), 800, theme.PEACH)
        self._order = MoveToStage(seen, stage)
        self._onward = STAGES.index(stage) > STAGES.index(seen)
        self._warning = RefusalLine()
        self.unfinished = _UnfinishedList()
        self.unfinished.setFixedHeight(px(240))
        self._go = Pill(
            _deed(stage) if self._onward else tr("One stage back"), "Enter", self._move, main=True
        )
        after = tr("After this no place changes, and prizes can be bought.")
        self.add(
            Label(after if closes else stage_meaning(stage), wrap=True),
            self._warning,
            self.unfinished,
        )
        self.add_buttons(self._go, close=tr("Cancel"))
        self.unfinished.hide()
        self._go.setEnabled(not self._onward)
        self.open()

    def refresh(self) -> None:
        if self._onward:
            self.ask_bank(GetClosing(), self._show_closing)

    def key_pressed(self, name: str) -> bool:
        return name in _CLICKER and self._order.seen != "open" and self.press_pill("Enter")

    def _show_closing(self, closing: Closing) -> None:
        left = closing.unfinished
        self.unfinished.show_unfinished(left)
        self.unfinished.setVisible(bool(left))
        self._go.setEnabled(True)
        if left:
            self._warning.refuse(
                tr(
                    "These are not done. What reaches the bank after the evening is closed "
                    "changes no place."
                )
            )
            self._go.relabel(tr("Go on anyway"), "Ctrl+Enter")
        else:
            self._warning.clear()
            self._go.relabel(_deed(self._order.stage), "Enter")

    def _move(self) -> None:
        page = self.page

        def moved(_: None) -> None:
            self.dismiss()
            page.refresh()

        self.ask_bank(self._order, moved)


class _UnfinishedList(Listing[None]):
    def __init__(self) -> None:
        columns = (
            Column(tr("What"), 3.6),
            Column(tr("Station"), 3.4),
            Column(tr("Guest"), 4),
            Column(tr("Credits"), 2.2, True),
        )
        super().__init__(tr("Still to wait for"), columns, tr("Nothing is unfinished."))

    def show_unfinished(self, unfinished: Sequence[Unfinished]) -> None:
        lines = []
        for one in unfinished:
            mild = one.cause in ("holding_chips", "to_hand_in")
            cause = Tinted(tr(_CAUSES[one.cause]), theme.PEACH if mild else theme.BAD)
            for guest in one.guests:
                name = Who(guest.name, guest.place, guest.ending).title
                where = " · ".join(
                    filter(None, (station_title(one.station_name), short_title(guest.game)))
                )
                credits = "" if one.cause == "to_hand_in" else number(guest.credits)
                lines.append(Line(None, (cause, where, name, credits)))
            if not one.guests:
                off = drawer_outcome(one.off) if one.off else ""
                lines.append(Line(None, (cause, station_title(one.station_name), "", off)))
        self.show_lines(lines)


def _title(guest: Standing) -> str:
    if guest.unlisted:  # as under Standings, where the PIN shows who it is
        return tr("Anonymous")
    title = guest_title(guest.name, guest.nickname, guest.ending)
    return both_names(title, guest.beside)


def _deed(stage: Stage) -> str:
    actions = {
        "last_round": tr("Call the last round"),
        "cash_in": tr("Send the seats home"),
        "count": tr("Call the final count"),
    }
    return actions.get(stage, tr("Fix the standings"))
