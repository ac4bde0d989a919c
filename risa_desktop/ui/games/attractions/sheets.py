"""Choosing the attraction that a table runs, and an award to give."""

from collections.abc import Callable
from functools import partial

from risa_desktop.floor.bank.settings import Given
from risa_desktop.floor.bank.tables.awards import AwardEveryone, GivenAwards, TakeBackAward
from risa_desktop.office.times import clock
from risa_desktop.rules.attractions.game import award_of
from risa_desktop.rules.attractions.settings import Attraction, AttractionsSettings
from risa_desktop.rules.attractions.wording import terms_text
from risa_desktop.ui.games.attractions.board import LETTERS
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing
from risa_desktop.ui.parts.panel import holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import signed, tr, tr_n


class _Chooser(Sheet):
    def __init__(self, page: Page, house: AttractionsSettings, run: Callable[[Attraction], object]):
        super().__init__(page, tr("Which attraction does this table run?"), 860, theme.BLUE)
        self._all, self._run = house.list, run
        columns = Column("", 0.3), Column(tr("Attraction"), 4), Column(tr("Terms"), 4)
        self.listing = Listing[Attraction](tr("Attractions"), columns, "", picking=True)
        lines = zip(LETTERS, house.list, strict=False)
        self.listing.show_lines([Line(it, (key, it.name, terms_text(it))) for key, it in lines])
        self.listing.setFixedHeight(_height(len(house.list), 8))
        self.listing.clicked.connect(self._take_picked)
        self.add(self.listing)
        self.add_buttons(Pill(tr("Choose"), "Enter", self._take_picked, main=True))

    def key_pressed(self, name: str) -> bool:
        if len(name) == 1 and name in LETTERS[: len(self._all)]:
            self._take(self._all[LETTERS.index(name)])
            return True
        return self.listing.step(name)

    def _take_picked(self) -> None:
        if picked := self.listing.picked:
            self._take(picked)

    def _take(self, attraction: Attraction) -> None:
        self.dismiss()
        self._run(attraction)


def choose_attraction(
    page: Page,
    house: AttractionsSettings,
    running: Attraction | None,
    run: Callable[[Attraction], object],
) -> None:
    sheet = _Chooser(page, house, run)
    if running in house.list:
        sheet.listing.rows.mark(house.list.index(running), reveal=True)
    sheet.open()


class AwardSheet(Sheet):
    def __init__(
        self,
        page: Page,
        game: str,
        house: AttractionsSettings,
        running: Attraction | None,
        by_scan: Callable[[Attraction, int], object],
    ) -> None:
        super().__init__(page, tr("Give an award"), 860, theme.PEACH)
        self._game, self._by_scan = game, by_scan
        self._given: list[Given] | None = None  # None until the bank has answered
        columns = Column(tr("Attraction"), 4), Column(tr("Outcome"), 4), Column("", 1.2, True)
        self.listing = Listing[tuple[Attraction, int]](tr("Award"), columns, "", picking=True)
        self.listing.show_lines([Line(prize, _cells(*prize)) for prize in house.prizes])
        here = (row for row, (attraction, _) in enumerate(house.prizes) if attraction == running)
        self.listing.rows.mark(next(here, 0), reveal=True)
        self.listing.setFixedHeight(_height(len(house.prizes), 6))
        self._last = Label("", colour=theme.PEACH, wrap=True)
        undo = Pill(tr("Take it back"), "Del", self._ask_to_take_back, quiet=True)
        self._earlier = holder(row(self._last, undo, shares=[1]))
        self._earlier.hide()
        self._everyone = Pill(tr("To everyone"), "E", self._ask_for_everyone, colour=theme.PEACH)
        self._everyone.setEnabled(False)
        self.add(self.listing, self._earlier)
        self.add_buttons(self._everyone, Pill(tr("By scan"), "Enter", self._scan, main=True))
        self.open()

    def refresh(self) -> None:
        self.ask_bank(GivenAwards(), self._show_given)

    def key_pressed(self, name: str) -> bool:
        return self.listing.step(name)

    @property
    def _standing(self) -> Given | None:
        """The latest award to everyone that has not been taken back."""
        return next((one for one in reversed(self._given or []) if not one.taken_back), None)

    def _show_given(self, given: list[Given]) -> None:
        self._given = given
        self._everyone.setEnabled(True)
        self._earlier.setVisible(self._standing is not None)
        if last := self._standing:
            self._last.setText(f"{clock(last.time)}  {last.award.name}. {_told(last)}")

    def _scan(self) -> None:
        if picked := self.listing.picked:
            self.dismiss()
            self._by_scan(*picked)

    def _ask_for_everyone(self) -> None:
        assert self.listing.picked and self._given is not None
        attraction, place = self.listing.picked
        award = award_of(attraction, attraction.outcomes[place])
        order = AwardEveryone(self._game, award, len(self._given))
        question = tr("Every guest who has checked in gets {n} at once.", n=award.credits)
        if award.cap:
            question += " " + tr("Those who have had all their turns are left out.")

        def given(one: Given) -> None:
            self.services.sounds.play("win")
            self.services.notice.emit(_told(one))
            self.dismiss()

        confirm(self, award.name, question, tr("Give"), partial(self.ask_bank, order, given))

    def _ask_to_take_back(self) -> None:
        if last := self._standing:
            question = tr("Each guest gives {n} back, as far as they can.", n=last.award.credits)
            take = partial(self.ask_bank, TakeBackAward(last.id), lambda _: self.refresh())
            confirm(self, last.award.name, question, tr("Take it back"), take)


def _cells(attraction: Attraction, place: int) -> tuple[str, str, str]:
    outcome = attraction.outcomes[place]
    return attraction.name, outcome.name, signed(outcome.prize)


def _height(lines: int, most: int) -> int:
    return px(32 + theme.TOUCH * min(lines, most))


def _told(given: Given) -> str:
    return tr_n(
        "{n} guest got {credits}.",
        "{n} guests got {credits} each.",
        given.guests,
        credits=given.award.credits,
    )
