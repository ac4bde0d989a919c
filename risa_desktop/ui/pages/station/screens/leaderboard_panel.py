"""The cashier's controls for the leaderboard."""

from datetime import datetime, timedelta

from PySide6.QtWidgets import QGridLayout

from risa_desktop.office.requests.auction import ShowPrize
from risa_desktop.office.requests.hall_board import GetHallBoard, GetPodium, HallBoard, Leader
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from risa_desktop.office.times import clock_in, time_until
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.pages.station.screens.leaderboard import Leaderboard
from risa_desktop.ui.pages.station.screens.opener import Opener
from risa_desktop.ui.pages.station.screens.preview import Preview
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class LeaderboardPanel(Panel):
    def __init__(self, page: Page, shown: Leaderboard) -> None:
        super().__init__(tr("Hall leaderboard"), theme.AMBER)
        self._page = page
        self._board: HallBoard | None = None
        self.shown = shown
        self.opener = Opener(self.shown, tr("Hall leaderboard"), "F3", may_cover=True)
        self.closing = TextField(tr("Closing time"), 5)
        self.closing.setPlaceholderText("--:--")
        self.minutes = AmountField(tr("Freeze this many minutes before"), digits=3)
        self.big_win = AmountField(tr("A big win gains at least"))
        self._edited = False
        grid = QGridLayout()
        for line, field in enumerate((self.closing, self.minutes, self.big_win)):
            field.setFont(self.minutes.font())
            field.setAlignment(self.minutes.alignment())
            field.setFixedWidth(theme.px(110))
            field.textEdited.connect(self._edit)
            grid.addWidget(Label(field.accessibleName(), wrap=True), line, 0)
            grid.addWidget(field, line, 1)
        grid.addWidget(Pill(tr("Save"), "Enter", self._save, colour=theme.BLUE), 2, 2)
        grid.setColumnStretch(0, 1)
        self._freeze = Pill(tr("Freeze"), "F5", self._toggle_freeze, colour=theme.BLUE)
        self._podium = Pill("", "F6", self._step_podium, colour=theme.AMBER)
        self._back = Pill(tr("Ranking"), "F7", self._back_to_ranking)
        self.refusal = RefusalLine()
        hint = Label(
            tr("To leave a guest off, edit them at the cashier."), "small", theme.DIM, wrap=True
        )
        self.add(
            self.opener,
            grid,
            row(self._freeze, self._podium, self._back),
            self.refusal,
            hint,
            Preview(self.shown),
        )
        self.shown.state_changed.connect(self._show_podium)
        self._show_podium()

    def load(self) -> None:
        self._page.ask_bank(GetHallBoard(), self._show_board, self.refusal.refuse)

    def _show_board(self, board: HallBoard) -> None:
        self._board = board
        self._freeze.relabel(tr("Unfreeze") if board.frozen else tr("Freeze"))
        if not self._edited:
            left = board.closes_in_ms
            self.closing.setText("" if left is None else clock_in(left + 30_000))
            self.minutes.set_value(board.freeze_minutes)
            self.big_win.set_value(board.big_win)

    def _edit(self) -> None:
        self._edited = True

    def _save(self) -> None:
        try:
            wait = time_until(self.closing.text(), datetime.now())
        except Refused as refused:
            self.refusal.refuse(refused)
            return
        closes_in = None if wait is None else wait // timedelta(milliseconds=1)
        plan = PlanHall(closes_in, self.minutes.value() or 0, self.big_win.value() or 1)
        self._page.ask_bank(plan, self._saved, self.refusal.refuse)

    def _saved(self, _: None) -> None:
        self._edited = False
        self.refusal.confirm(tr("Saved."))
        self._reload()

    def _toggle_freeze(self) -> None:
        self.refusal.clear()
        if self._board:
            self._page.ask_bank(
                FreezeHall(not self._board.frozen), self._reload, self.refusal.refuse
            )

    def _reload(self, _: None = None) -> None:
        self.load()
        if self.shown.is_open:
            self.shown.feed.load()

    def _step_podium(self) -> None:
        if self.shown.podium:
            self.shown.reveal_next()
        else:
            self._page.ask_bank(GetPodium(), self._begin_podium, self.refusal.refuse)

    def _begin_podium(self, winners: list[Leader]) -> None:
        self.refusal.clear()
        if not winners:
            self.refusal.refuse(tr("No guest has checked in yet."))
            return
        if self._page.station.stage != "closed":
            self.refusal.refuse(tr("The evening is not closed yet, so these places may change."))
        self.shown.begin_podium(winners)
        if not self.shown.is_open:
            self.opener.open()

    def _back_to_ranking(self) -> None:
        self.shown.end_podium()
        if self.shown.lot:
            self._page.ask_bank(ShowPrize(None), self._reload, self.refusal.refuse)

    def _show_podium(self) -> None:
        podium = self.shown.podium
        place = podium.next_place if podium else None
        self._podium.relabel(tr("Reveal place {n}", n=place) if place else tr("Podium"))
        self._podium.setEnabled(podium is None or place is not None)
        self._back.setEnabled(podium is not None or self.shown.lot is not None)
