"""The board's settings: the closing time, the freeze, and what a big win is."""

from datetime import datetime, timedelta

from risa_desktop.office.requests.hall_board import HallBoard
from risa_desktop.office.requests.hall_plan import PlanHall
from risa_desktop.office.times import clock_in, time_until
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class BoardSheet(Sheet):
    def __init__(self, page: Page, board: HallBoard) -> None:
        super().__init__(page, tr("Hall leaderboard"), colour=theme.AMBER)
        left = board.closes_in_ms
        self.closing = TextField(tr("Closing time"), 5)
        self.closing.setPlaceholderText("--:--")
        self.closing.setText("" if left is None else clock_in(left + 30_000))
        self._minutes = AmountField(
            tr("Freeze this many minutes before"), board.freeze_minutes, digits=3
        )
        self._big_win = AmountField(tr("A big win gains at least"), board.big_win)
        for field in (self.closing, self._minutes, self._big_win):
            field.setFont(self._minutes.font())
            field.setAlignment(self._minutes.alignment())
            field.setFixedWidth(theme.px(110))
            self.add(row(Label(field.accessibleName()), None, field))
        hint = tr("To leave a guest off, edit them at the cashier.")
        self.add(Label(hint, "small", theme.DIM, wrap=True))
        self.add_buttons(Pill(tr("Save"), "Enter", self._save, main=True), close=tr("Cancel"))
        self.closing.selectAll()
        self.open(self.closing)

    def _save(self) -> None:
        try:
            wait = time_until(self.closing.text(), datetime.now())
        except Refused as refused:
            self.refuse(refused)
            return
        closes_in = None if wait is None else wait // timedelta(milliseconds=1)
        plan = PlanHall(closes_in, self._minutes.value() or 0, self._big_win.value() or 1)
        self.ask_bank(plan, self.dismiss)
