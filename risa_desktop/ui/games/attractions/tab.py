"""Running an attraction."""

from functools import partial
from typing import cast

from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.table_view import SeatView
from risa_desktop.refusal import Refused
from risa_desktop.rules.attractions.game import AttractionsState, Result, Spin
from risa_desktop.rules.attractions.settings import Attraction, AttractionsSettings
from risa_desktop.rules.game import Stake, Withdraw
from risa_desktop.ui.games.attractions.board import LETTERS
from risa_desktop.ui.games.attractions.felt import AttractionsFelt
from risa_desktop.ui.games.attractions.giving import Giving
from risa_desktop.ui.games.attractions.sheets import AwardSheet, choose_attraction
from risa_desktop.ui.games.staking import barred_prompt, stake_back, yet_to_stake
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr


class AttractionsTab(GameTab[AttractionsFelt]):
    plays_without_seats = True  # the attraction is chosen, and an award given, at an empty table
    _giving: Giving | None = None

    def set_up(self) -> None:
        self.felt.picked.connect(self._enter_outcome)
        self.felt.spun.connect(self._spin)

    def table_changed(self) -> None:
        if self._giving and self._giving.attraction != self._state.attraction:
            self._giving = None  # the rules have changed under it

    def prompt(self) -> Prompt:
        attraction, seat = self._state.attraction, self.seat
        if attraction is None:
            leave = Action(tr("Leave", sense="a seat"), "Enter", self.leave_seat) if seat else None
            return Prompt(tr("Tonight's rules have no attractions."), leave)
        if self._giving and not self._state.entries:
            return self._giving_prompt(self._giving)
        if seat is None:
            sit = Action(tr("Seat a guest"), "Enter", self.seat_a_guest)
            return Prompt(tr("Scan a guest's badge, or find them by name."), sit, self._tools())
        if self._state.entries:
            return self._entered_prompt(attraction, seat)
        if barred := barred_prompt(self, seat):
            return Prompt(barred.sentence, barred.main, self._tools(), seat.id)
        if self.round.mode == "real":
            sentence = tr("Bring the guest in, or click their outcome at once.")
        else:
            sentence = tr("Bring the guest in, and then spin.")
        others = [*self._everyone_in(), *self._tools()]
        return Prompt(sentence, self._bring_in(seat), others, seat.id, _caption(attraction))

    def key_pressed(self, name: str) -> bool:
        attraction = self._state.attraction
        letters = LETTERS[: len(attraction.outcomes)] if attraction else ""
        if len(name) != 1 or name not in letters or self.round.mode != "real" or self._giving:
            return False
        self._enter_outcome(letters.index(name))
        return True

    def scanned(self, code: str) -> None:
        if not self._giving:
            super().scanned(code)
            return
        seat_without_bank = partial(super().scanned, code)

        def refused(error: Refused) -> None:
            if isinstance(error, Unreachable):
                seat_without_bank()
            else:
                self.refuse(error)

        self.on_bank(partial(self._giving.give_to_badge, code), self._given, refused)

    @property
    def _state(self) -> AttractionsState:
        return cast(AttractionsState, self.round.view)

    @property
    def _house(self) -> AttractionsSettings:
        return cast(AttractionsSettings, self.station.rules.games[self.game])

    def _entered_prompt(self, attraction: Attraction, seat: SeatView) -> Prompt:
        placed = self.round.books.get(seat.id)
        others = self._everyone_in()
        if placed:
            back = Action(tr("Take out"), "Del", Withdraw(seat.id))
            others.insert(0, back if attraction.free else stake_back(seat.id))
        if self.round.mode == "screen":
            sentence = tr("Spin, or scan the next guest.")
            finish: Action | None = Action(tr("Spin the wheel"), "Space", self._spin)
        elif len(attraction.outcomes) == 1:
            sentence = tr("Enter the outcome, or scan the next guest.")
            finish = Action(tr("Enter the outcome"), "Space", partial(self._enter_outcome, 0))
        else:
            sentence, finish = tr("Click the outcome, or press its letter."), None
        if seat.barred and not placed:
            return Prompt(seat.barred.text(), finish, others, seat.id)
        if placed and placed.staked == self._stake(seat).amount:
            return Prompt(sentence, finish, others, seat.id, _caption(attraction))
        sentence = tr("Press Enter to change the stake.") if placed else tr("Bring the guest in.")
        others += [finish] if finish and not placed else []
        return Prompt(sentence, self._bring_in(seat), others, seat.id, _caption(attraction))

    def _giving_prompt(self, giving: Giving) -> Prompt:
        sentence = tr(
            "Scan each guest who gets {n}. Given so far: {count}.",
            n=giving.outcome.prize,
            count=giving.count,
        )
        seat, main = self.seat, Action(tr("Find by name"), "Enter", self.seat_a_guest)
        others = [Action(tr("Done"), "Esc", self._stop_giving)]
        if seat:
            give = partial(self.on_bank, partial(giving.give, seat.id), self._given)
            if seat.id in giving.seated_before:  # a stray Enter must not reward a bystander
                others.insert(0, Action(tr("Give"), "G", give))
            else:
                main = Action(tr("Give"), "Enter", give)
        return Prompt(sentence, main, others, seat.id if seat else None)

    def _tools(self) -> list[Action]:
        house, tools = self._house, []
        if house.prizes:
            tools.append(Action(tr("Award"), "Ctrl+A", self._open_awards))
        if len(house.list) > 1:
            choose = partial(choose_attraction, self, house, self._state.attraction, self._run)
            tools.append(Action(tr("Another", sense="attraction"), "Z", choose))
        return tools

    def _everyone_in(self) -> list[Action]:
        waiting = yet_to_stake(self)
        if not any(seat.id != self.felt.selected for seat in waiting):
            return []
        return [Action(tr("All in the round"), "Y", partial(self.play, *map(self._stake, waiting)))]

    def _bring_in(self, seat: SeatView) -> Action:
        return Action(tr("Bring in"), "Enter", self._stake(seat))

    def _stake(self, seat: SeatView) -> Stake:
        """Where only one stake is possible, the dial is not shown."""
        attraction = self._state.attraction
        assert attraction
        amount = self.amount.value if _caption(attraction) else attraction.min_stake
        return Stake(seat.player, amount)

    def _enter_outcome(self, place: int) -> None:
        seat = self.seat
        if self.round.status == "due" and self._state.result != place:
            self.amend(len(self.round.entries) - 1, Result(place))
        elif self.round.status == "due" or self._giving:
            return
        elif seat is None and not self._state.entries:
            self.refuse(tr("Scan a guest's badge, or find them by name."))
        elif seat and not self._state.entries:
            self.play(self._stake(seat), Result(place))
        else:
            self.go_on(Result(place))

    def _spin(self) -> None:
        if self.round.allows(Spin()):
            self.go_on(Spin())

    def _run(self, attraction: Attraction, giving: Giving | None = None) -> None:
        def running() -> None:
            self._giving = giving
            self.select(self.felt.selected)
            self.update_prompt()

        choose = partial(self.station.table.choose, self.game, "running", attraction.key)
        self.live.act(lambda seen: choose(), running, self.refuse)

    def _open_awards(self) -> None:
        def by_scan(attraction: Attraction, place: int) -> None:
            seated = [seat.id for seat in self.table.seats]
            self._run(attraction, Giving(self.station, self.game, attraction, place, seated))

        AwardSheet(self, self.game, self._house, self._state.attraction, by_scan)

    def _given(self, said: str) -> None:
        self.toast.say(said)
        self.live.load(self.update_prompt)

    def _stop_giving(self) -> None:
        self._giving = None


def _caption(attraction: Attraction) -> str:
    return tr("Stake") if attraction.min_stake < attraction.max_stake else ""
