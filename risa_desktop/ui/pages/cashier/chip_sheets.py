"""Giving chips, and taking them in. Both open on the total."""

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips, HandInNothing
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.office.requests.desk import Desk
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import confirm
from risa_desktop.ui.pages.cashier.sheets import GuestSheet, Told
from risa_desktop.ui.pages.cashier.wording import hand_over, title_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip_counter import ChipCounter
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import number, tr

LIKELY_GAIN = 10  # times the chips that a guest drew


class _ChipsSheet(GuestSheet):
    asks = True  # or the next guest's name and Enter would book "Nothing left" for this one

    def build_counter(self, title: str, explanation: str) -> None:
        self.entitle(title)
        self.counter = ChipCounter(self.view.chips.denominations)
        self.main = Pill(title, "Enter", self._check, main=True)
        self.counter.changed.connect(self.offer)
        self.add(Label(explanation, colour=theme.DIM, wrap=True), self.counter)
        self.add_buttons(self.main, close=tr("Cancel"))
        self.counter.total.lower()  # so Tab goes from it to the counts
        self.offer()
        self.open(self.counter.total)

    def offer(self) -> None:
        self.main.setEnabled(self.counter.value() > 0)

    def exchange(self, credits: int) -> None:
        raise NotImplementedError

    def doubt(self, credits: int) -> str:
        """What to ask before booking so much, if anything."""
        return _doubt_of_size(self.view, credits)

    def _check(self) -> None:
        credits = self.counter.value()
        if question := self.doubt(credits):
            yes = tr("Yes, {credits}", credits=credits)
            confirm(self, self.main.text(), question, yes, lambda: self.exchange(credits))
        else:
            self.exchange(credits)


class GiveChips(_ChipsSheet):
    def build(self) -> None:
        hint = tr(
            "The guest has {credits}. Type an amount, or click chips.", credits=self.guest.credits
        )
        self.build_counter(tr("Give chips"), hint)
        self.counter.propose(self.guest.credits)
        self.counter.total.selectAll()

    def exchange(self, credits: int) -> None:
        counted = self.counter.chips()
        self.send(DrawChips(self.guest.id, credits), lambda _: hand_over(credits, counted))


class TakeChips(_ChipsSheet):
    """At closing it is the whole of a guest's visit: a scan, the count, Enter, next."""

    def build(self) -> None:
        self.ends_visit = not play_goes_on(self.view.stage)
        hint = tr("Type the total. Or Tab to the count of each chip, or click them.")
        if self.ends_visit and self.guest.credits and not self.guest.chips_held:
            done = tr(
                "No more chips are expected: the guest has {credits}.", credits=self.guest.credits
            )
            hint = f"{done} {hint}"
        self.build_counter(tr("Take chips in"), hint)
        if self.ends_visit and (awaited := self.view.turnout.with_chips):
            self.entitle(f"{tr('Take chips in')} · {tr('Still to come')}: {awaited}")

    def offer(self) -> None:
        counted = self.counter.value() > 0
        typed = self.counter.total.value() is not None
        nothing_left = self.guest.chips_held > 0 and (self.ends_visit or typed)
        self.main.setEnabled(counted or nothing_left)
        self.main.relabel(
            tr("Nothing left") if nothing_left and not counted else tr("Take chips in")
        )

    def doubt(self, credits: int) -> str:
        return _doubt_about(self.view, self.guest, credits)

    def exchange(self, credits: int) -> None:
        if self.ends_visit:
            self.dismiss()  # the next guest does not wait for the bank
            _take_last_chips(self.page, self.guest, credits, self.told)
        else:
            outcome = tr("Chips taken in: {credits}", credits=credits)
            self.send(_handing_in(self.guest, credits), lambda _: outcome)

    def scanned(self, code: str) -> None:
        if self.ends_visit and self.counter.total.value() is None:
            self.page.scanned(code)
        else:
            super().scanned(code)


def take_entered_chips(page: Page, view: Desk, guest: GuestCard, credits: int, told: Told) -> None:
    """A count that was entered before the sheet for it could open."""
    if _doubt_about(view, guest, credits):
        sheet = TakeChips(page, view, guest, told)
        sheet.counter.total.set_value(credits)
        sheet.main.click()
    else:
        _take_last_chips(page, guest, credits, told)


def _doubt_about(view: Desk, guest: GuestCard, handed_in: int) -> str:
    likely = max(LIKELY_GAIN * guest.chips_held, view.packs.credits * view.packs.per_guest)
    if (question := _doubt_of_size(view, handed_in)) or handed_in <= likely:
        return question
    return tr(
        "{credits} is far more than this guest drew in chips ({drawn}). Is it right?",
        credits=handed_in,
        drawn=guest.chips_held,
    )


def _take_last_chips(page: Page, guest: GuestCard, credits: int, told: Told) -> None:
    """The desk may be at another guest by the time of the answer, so a refusal names this one."""
    what = f"{title_of(guest)} · {tr('Chips taken in: {credits}', credits=credits)}"

    def refuse(refused: Refused) -> None:
        page.refuse(refused)
        page.services.warning.emit(f"{title_of(guest)}, {number(credits)}: {refused}")

    page.ask_bank(_handing_in(guest, credits), lambda _: told(what, True), refuse)


def _handing_in(guest: GuestCard, credits: int) -> Request[None]:
    return HandInChips(guest.id, credits) if credits else HandInNothing(guest.id)


def _doubt_of_size(view: Desk, credits: int) -> str:
    if credits > view.chips.confirm_above:
        return tr("{n} is an unusually large amount. Is it right?", n=credits)
    return ""
