"""Runs the projector: the board and announcements during the night, and then the finale."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import BOARD, Prize, ShowPart
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.scenes import GetShow, ShowView
from risa_desktop.office.requests.show import CallBack, GoToStep, IncludePart, StartShowOver, lots
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import confirm
from risa_desktop.ui.pages.office.sale_sheet import SaleSheet, ask_to_undo_sale
from risa_desktop.ui.pages.show.announcements import AnnouncementsSheet
from risa_desktop.ui.pages.show.board_sheet import BoardSheet
from risa_desktop.ui.pages.show.cards import HostCard, winner_name
from risa_desktop.ui.pages.show.running_order import RunningOrder
from risa_desktop.ui.pages.station.screens.finale.ceremony import (
    ABSENT_KEY,
    BACK_KEYS,
    ON_KEYS,
    move_show,
    pass_prize_on,
)
from risa_desktop.ui.pages.station.screens.leaderboard import Leaderboard
from risa_desktop.ui.pages.station.screens.opener import Opener
from risa_desktop.ui.pages.station.screens.preview import Preview
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class ShowPage(Page):
    refresh_pause_ms = 1000
    poll_ms = 2000  # a joined desk hears of no change at the bank
    takes_clicker = True

    def __init__(self, services: Services, shown: Leaderboard) -> None:
        super().__init__(services)
        self.shown = shown
        self.view: ShowView | None = None
        self.opener = Opener(shown, tr("Hall leaderboard"), "F3", may_cover=True)
        self.now, self.following = (
            HostCard(tr("Now"), theme.AMBER, 25),
            HostCard(tr("Next"), theme.BLUE, 17),
        )
        self.order = RunningOrder(self._include)
        self.order.steps.moved.connect(self._offer)
        self._refusal = RefusalLine()
        self._warned: set[str] = set()
        shown.state_changed.connect(self._projector_changed)
        self._freeze = Pill("", "F5", self._toggle_freeze, colour=theme.BLUE)
        self._jump = Pill(tr("Go there"), "F7", self._go_to_picked, quiet=True)
        self._over = Pill(tr("Start over"), "", self._ask_to_start_over, quiet=True)
        self._back = Pill(tr("Back"), "Left", partial(self._move, back=True), quiet=True)
        self._absent = Pill(
            tr("Absent, call the next"), ABSENT_KEY, self._pass_on, colour=theme.PEACH
        )
        self._present = Pill(tr("Here after all"), "Ctrl+Z", self._call_back, quiet=True)
        self._bids = Pill(tr("Sell or auction"), "F8", self._open_sale, colour=theme.PEACH)
        self._unsell = Pill(tr("Undo the sale"), "Ctrl+Z", self._undo_sale, quiet=True)
        self._countdown = Pill(tr("Countdown"), "F6", self._open_settings)
        self._diplomas = Pill(tr("Diplomas"), "", self._open_diplomas, colour=theme.PEACH)
        self._on = Pill("", "Space", self._go_on, main=True)
        self._lay_out()
        self._offer()

    def _lay_out(self) -> None:
        hall = Panel(tr("What the guests see"), theme.PEACH)
        announce = Pill(tr("Announcements"), "F2", lambda: AnnouncementsSheet(self))
        hall.add(Preview(self.shown), self.opener, announce, row(self._countdown, self._freeze))
        self.order.add(row(self._jump, self._over))
        cards = column(self.now, self.following, shares=[3, 2])
        panels = row(hall, cards, self.order, shares=[10, 10, 9])
        extras = self._absent, self._present, self._bids, self._unsell, self._diplomas
        self.setLayout(column(panels, self._refusal, row(self._back, *extras, None, self._on)))

    def refresh(self) -> None:
        self.ask_bank(GetShow(), self._show_view)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.opener.list_monitors()

    def key_pressed(self, name: str) -> bool:
        for keys, pill in ((ON_KEYS, self._on), (BACK_KEYS, self._back)):
            if name in keys:
                pill.click()
                return True
        return self.order.steps.step(name)

    def help(self) -> Help:
        paragraphs = [
            tr("It shows the richest guests by nickname, their race, big wins and the time left."),
            tr(
                "Once the evening is closed, each press of Space or of a clicker shows the next "
                "step. A press during a draw shows its winner at once."
            ),
            tr(
                "The bank stores each winner before anybody sees them, so going back or "
                "restarting never draws again. Prizes are added under Prizes."
            ),
        ]
        keys = [
            ("Space", tr("The next step")),
            ("Left", tr("The step before")),
            ("F2", tr("Announcements")),
            ("F3", tr("Show or hide the leaderboard")),
            (ABSENT_KEY, tr("Absent, call the next")),
            ("F5", tr("Freeze or unfreeze the leaderboard")),
            ("F7", tr("Go to the step that is picked in the list")),
        ]
        return Help(tr("Show", sense="page"), [Section(tr("Hall leaderboard"), paragraphs)], keys)

    def _show_view(self, view: ShowView) -> None:
        if view == self.view:
            return
        self.view = view
        self.order.show_view(view)
        if view.now.step != BOARD:
            self.now.show_scene(view.now, view.prizes)
        else:
            self.now.say(tr("The frozen board") if view.frozen else tr("The richest guests"))
        if view.stage != "closed":
            advice = tr("Freeze the board for the last minutes, and then close the evening.")
            self.following.say(tr("Closing"), advice)
        elif view.following:
            self.following.show_scene(view.following, view.prizes)
        else:
            self.following.say(tr("That is all"), tr("Each guest's phone now shows their night."))
        self._offer()

    def _offer(self) -> None:
        view = self.view
        step, closed = view.now.step if view else BOARD, bool(view and view.stage == "closed")
        prize = view.now.prize if view and step.kind == "prize" else None
        self._freeze.relabel(tr("Unfreeze") if view and view.frozen else tr("Freeze"))
        self._freeze.setEnabled(bool(view) and step == BOARD)
        self._jump.setEnabled(closed and self.order.steps.picked not in (None, step))
        self._over.setEnabled(closed)
        self._back.setEnabled(bool(view and view.preceding))
        self._absent.setVisible(bool(prize and prize.winner))
        self._present.setVisible(bool(prize and prize.absent))
        self._bids.setVisible(self._for_sale() is not None)
        self._unsell.setVisible(bool(view and view.now.prize and view.now.prize.buyer))
        self._countdown.setEnabled(not closed)
        self._diplomas.setVisible(closed and step.part in ("board", "thanks"))
        self._on.setEnabled(bool(view and (view.following or not closed)))
        if closed:
            coming = view and view.following
            draws = (
                coming and coming.step.kind == "prize" and not coming.winners and coming.entrants
            )
            self._on.relabel(tr("Draw", sense="lot") if draws else tr("Go on"))
        else:
            self._on.relabel(tr("To the closing") if view and view.frozen else tr("Freeze"))

    def _go_on(self) -> None:
        if self.view and self.view.stage == "closed":
            if not self._warns_of_unsold(self.view):
                self._move()
        elif self.view and self.view.frozen:
            self.services.open_page.emit("office/closing")
        else:
            self._toggle_freeze()

    def _move(self, *, back: bool = False) -> None:
        if self.view and self._hall_has_seen(self.view):
            self._send(partial(move_show, self.station, self.view.now.step, back=back))

    def _hall_has_seen(self, view: ShowView) -> bool:
        """Otherwise this press only warns, or brings the projector up to date."""
        self.services.presses.spend()
        shown = self.shown
        if not shown.isVisible():
            return not self._warns_once(_projector_is_off())
        taken = shown.ceremony.takes_press()  # also when the projector is ahead of this page
        if shown.board and shown.step != view.now.step:
            self._reload()
            return False
        return not taken

    def _warns_of_unsold(self, view: ShowView) -> bool:
        prize = view.now.prize
        if view.now.step.kind != "lot" or not prize or prize.buyer:
            return False
        text = tr(
            "“{prize}” is not sold yet. F8 takes bids, and another press goes on.", prize=prize.name
        )
        return self._warns_once(text)

    def _warns_once(self, text: str) -> bool:
        if text in self._warned:
            return False
        self._warned.add(text)
        self.services.presses.spend()
        self.services.sounds.play("refusal")
        self._refusal.refuse(text)
        return True

    def _projector_changed(self) -> None:
        if self.shown.isVisible() and _projector_is_off() in self._warned:
            self._warned.remove(_projector_is_off())
            self._refusal.clear()

    def _undo_sale(self) -> None:
        if self.view and self.view.now.prize and self.view.now.winners:
            ask_to_undo_sale(self, self.view.now.prize, winner_name(self.view.now.winners[0]))

    def _go_to_picked(self) -> None:
        if self.view and (step := self.order.steps.picked):
            self._order(GoToStep(self.view.now.step, step))

    def _pass_on(self) -> None:
        if self.view and self._hall_has_seen(self.view) and (order := pass_prize_on(self.view.now)):
            self._order(order)

    def _call_back(self) -> None:
        if self.view and (prize := self.view.now.prize) and prize.absent:
            self._order(CallBack(prize.id, prize.absent[-1]))

    def _include(self, part: ShowPart, included: bool) -> None:
        self.view = None  # so that the tick is put right if the bank refuses
        self._order(IncludePart(part, included))

    def _toggle_freeze(self) -> None:
        if self.view:
            self._order(FreezeHall(not self.view.frozen))

    def _ask_to_start_over(self) -> None:
        question = tr(
            "The projector goes back to the board, and every prize that was won is free again. "
            "The same guests and tickets give the same draws."
        )
        start = partial(self._order, StartShowOver())
        confirm(self, tr("Start over"), question, tr("Start over"), start, "Ctrl+Enter")

    def _for_sale(self) -> Prize | None:
        """Of the items on show, the one that has bids, or else the first that is unsold."""
        if not (self.view and self.view.now.step.kind == "lot"):
            return None
        alike = (it for it in lots(list(self.view.prizes.values())) if self.view.now.prize in it)
        unsold = [prize for prize in next(alike, []) if not prize.buyer]
        return min(unsold, key=lambda prize: not prize.bids, default=None)

    def _open_sale(self) -> None:
        if prize := self._for_sale():
            self._refusal.clear()
            SaleSheet(self, prize, bidding=True)

    def _open_settings(self) -> None:
        self.ask_bank(GetHallBoard(), lambda it: BoardSheet(self, it).closed.connect(self._reload))

    def _open_diplomas(self) -> None:
        self.services.open_page.emit("office/printing/diplomas")

    def _order(self, order: Request[Any]) -> None:
        self._send(partial(self.station.ask, order))

    def _send(self, work: Callable[[], object]) -> None:
        def done(_: object) -> None:
            self._refusal.clear()
            self._reload()

        self.services.presses.spend()
        self.on_bank(work, done)

    def _reload(self) -> None:
        self.refresh()
        if self.shown.is_open:
            self.shown.feed.load()


def _projector_is_off() -> str:
    return tr("This laptop is not showing the projector. F3 shows it, and another press goes on.")
