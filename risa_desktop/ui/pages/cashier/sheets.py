"""The cashier's actions that take more than one key."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.bank.guests.crews import Crews
from risa_desktop.floor.bank.guests.guests import EditGuest, GuestByBadge, GuestCard, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.codes import shown_code
from risa_desktop.floor.names import LONGEST_NAME, LONGEST_REASON, folded
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.laptop.clerk import Choice, Question
from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.office.requests.desk import Desk
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.cashier.wording import other_way, pack_issued, title_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import empty, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import number, signed, tr

T = TypeVar("T")

Told = Callable[[str, bool], None]
"""Hears what was done, and whether the desk goes on to the next guest."""


class GuestSheet(Sheet):
    """One action for one guest."""

    ends_visit = False

    def __init__(self, page: Page, view: Desk, guest: GuestCard, told: Told) -> None:
        super().__init__(page, "", max(600, 90 * len(view.chips.denominations) + 40))
        self.view, self.guest, self.told = view, guest, told
        self.sending = False
        self.add(Label(title_of(guest), "title", elide=True))
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def entitle(self, title: str) -> None:
        self.panel.band.set_title(title)
        self.panel.band.show()
        self.setAccessibleName(title)

    def send(self, order: Request[T], outcome: Callable[[T], str]) -> None:
        def done(result: T) -> None:
            self.sending = False
            self.dismiss()
            self.told(outcome(result), self.ends_visit)

        if not self.sending:
            self.sending = True
            self.ask_bank(order, done)

    def dismiss(self, *result: object) -> None:
        # Closing now would hide whether it was booked.
        if not self.sending:
            super().dismiss()

    def refuse(self, refused: Refused) -> None:
        self.sending = False
        super().refuse(refused)

    def scanned(self, code: str) -> None:
        self.refusal.refuse(tr("Finish with this guest, or press Esc, and scan again."))


def put_question(page: Page, question: Question, chosen: Callable[[Choice], None]) -> None:
    sheet = Sheet(page, question.title, 720, theme.PEACH)
    sheet.asks = True
    sheet.add(Label(question.text, wrap=True))
    pills = (
        Pill(it.label, it.key, sheet.answer(chosen, it), main=it.key == "Enter")
        for it in question.choices
    )
    sheet.add_buttons(*pills, close=tr("Cancel"))
    sheet.open()


class TypeCoupon(GuestSheet):
    def build(self) -> None:
        paper = self.view.packs.paper_coupons
        coded = laptops_play(self.station) or not paper
        self.entitle(tr("Coupon code") if coded else tr("Paper coupon"))
        self._code = TextField(tr("Coupon code"), 40)
        hint = tr("The darts table shows it with the win. It works even if that table is offline.")
        if not coded:
            hint = tr("Take the coupon from the guest, and keep it.")
        elif paper:
            hint = f"{hint} {tr('Leave it empty for a paper coupon.')}"
        self.add(Label(hint, colour=theme.DIM, wrap=True), self._code)
        if not coded:
            self._code.hide()
        chips = self.view.packs.as_chips and play_goes_on(self.view.stage)
        self.add_buttons(
            Pill(other_way(chips), "F3", lambda: self._redeem(not chips), colour=theme.PEACH),
            Pill(tr("Redeem coupon"), "Enter", lambda: self._redeem(chips), main=True),
            close=tr("Cancel"),
        )
        self.open(self._code if coded else None)

    def scanned(self, code: str) -> None:
        if self._code.isVisible():
            self._code.setText(shown_code(code))

    def _redeem(self, as_chips: bool) -> None:
        outcome = pack_issued(self.view, self.guest.packs + 1, as_chips)
        code = self._code.text().strip()
        paper = self.view.packs.paper_coupons and not code
        self.send(IssuePack(self.guest.id, code, as_chips, paper), lambda _: outcome)


class NewBadge(GuestSheet):
    def build(self) -> None:
        self.entitle(tr("New badge"))
        self._code = TextField(tr("The spare's code"))
        hint = tr(
            "Scan a spare badge, or type its code. Leave it empty for a fresh code to write down "
            "or print. The old badge and ticket stop working, and so do their seat and phone."
        )
        self.add(Label(hint, colour=theme.DIM, wrap=True), self._code)
        replace = Pill(tr("Replace badge"), "Enter", self._replace, main=True)
        self.add_buttons(replace, close=tr("Cancel"))
        self.open(self._code)

    def scanned(self, code: str) -> None:
        self._code.setText(shown_code(code))
        self._replace()

    def _replace(self) -> None:
        typed = self._code.text().strip() or None

        def replace() -> None:
            order = ReplaceBadge(self.guest.id, typed)
            self.send(order, lambda badge: tr("The new badge is {badge}.", badge=badge))

        def judge(refused: Refused) -> None:
            if refused.code == "badge_spare":
                replace()
            else:
                self.refusal.refuse(not_spare if refused.code == "no_such_badge" else refused)

        # The bank would take any unknown code, a misread one too.
        not_spare = tr("This is not a spare badge.")
        if typed:
            self.ask_bank(GuestByBadge(typed), lambda _: self.refusal.refuse(not_spare), judge)
        else:
            replace()


class Correction(GuestSheet):
    def build(self) -> None:
        self.entitle(tr("Correct the balance"))
        self._amount = AmountField(tr("Credits"), signed=True)
        self._reason = TextField(tr("Reason"), LONGEST_REASON)
        self._result = Label("", "amount", theme.PEACH)
        self._amount.changed.connect(self._preview)
        turn = Pill(
            "+ / −", "", lambda: self._amount.set_value(-self._change() or None), quiet=True
        )
        turn.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hint = tr("Type what to add, or with a minus what to take. The journal keeps the reason.")
        self.add(Label(hint, colour=theme.DIM, wrap=True))
        self.add(row(self._amount, turn, None, self._result), self._reason)
        self._main = Pill(tr("Book it"), "Enter", self._book, main=True)
        self.add_buttons(self._main, close=tr("Cancel"))
        self._preview()
        self.open(self._amount)

    def _change(self) -> int:
        return self._amount.value() or 0

    def _preview(self) -> None:
        before = self.guest.credits
        self._result.setText(f"{number(before)}  ›  {number(before + self._change())}")
        self._main.setEnabled(bool(self._change()))

    def _book(self) -> None:
        if self._amount.hasFocus() and not self._reason.text():
            self._reason.setFocus()
            return
        outcome = tr("Balance corrected: {change}", change=signed(self._change()))
        order = CorrectBalance(self.guest.id, self._change(), self._reason.text())
        self.send(order, lambda _: outcome)


class Naming(GuestSheet):
    def build(self) -> None:
        self.entitle(tr("Name"))
        self._name = TextField(tr("Name"), LONGEST_NAME)
        self._nickname = TextField(tr("Nickname"), LONGEST_NAME)
        self._unlisted = QCheckBox(tr("Leave this guest off the leaderboard"))
        self._name.setText(self.guest.name)
        self._nickname.setText(self.guest.nickname)
        self._unlisted.setChecked(self.guest.unlisted)
        self._crew = TextField(tr("Crew"), LONGEST_NAME)
        self._crew.setText(self.guest.crew)
        self._crew.textEdited.connect(self._suggest_crews)
        self._crews: list[str] = []
        self._suggestions = row(gap=4)
        self._apart = QCheckBox(tr("Out of competition: no place, honour or raffle ticket"))
        self._apart.setChecked(self.guest.out_of_competition)
        self.add(self._name, self._nickname, self._crew, self._suggestions)
        self.add(self._unlisted, self._apart)
        self.ask_bank(Crews(), self._take_crews)
        self.add_buttons(Pill(tr("Save"), "Enter", self._save, main=True), close=tr("Cancel"))
        self._name.selectAll()
        self.open(self._name)

    def _take_crews(self, crews: list[str]) -> None:
        self._crews = crews
        self._suggest_crews("")

    def _suggest_crews(self, typed: str) -> None:
        """A slip in its spelling would found a crew of one."""
        empty(self._suggestions)
        for crew in [it for it in self._crews if folded(typed) in folded(it)][:3]:
            pill = Pill(crew, "", partial(self._crew.setText, crew), quiet=True)
            pill.setMinimumWidth(theme.px(theme.TOUCH))
            self._suggestions.addWidget(pill)

    def _save(self) -> None:
        order = EditGuest(
            self.guest.id,
            self._name.text(),
            self._nickname.text(),
            unlisted=self._unlisted.isChecked(),
            crew=self._crew.text(),
            out_of_competition=self._apart.isChecked(),
        )
        self.send(order, lambda _: tr("Saved."))
