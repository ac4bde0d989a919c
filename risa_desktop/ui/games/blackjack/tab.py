"""Playing blackjack by key and by mouse."""

from functools import partial

from risa_desktop.floor.snapshot import SeatView
from risa_desktop.rules.blackjack.moves import Deal, Double, Hit, Stand
from risa_desktop.rules.blackjack.view import BlackjackView
from risa_desktop.rules.game import Stake
from risa_desktop.ui.games.blackjack.felt import BlackjackFelt
from risa_desktop.ui.games.blackjack.real_cards import RealCards
from risa_desktop.ui.games.staking import repeats, stake_back, suggest_placed, yet_to_stake
from risa_desktop.ui.parts.peek import PeekButton
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr


class BlackjackTab(GameTab[BlackjackFelt]):
    def set_up(self) -> None:
        self.real = RealCards(self)
        self.peek = PeekButton()
        self.peek.setParent(self)
        self.peek.hide()
        self._looker: str | None = None  # a player who looks out of turn, by pressing their cards
        self._was_dealt = False
        self.peek.looking.connect(self._look)
        self.felt.hand_pressed.connect(self._hand_pressed)

    @property
    def view(self) -> BlackjackView:
        view: BlackjackView = self.round.view
        return view

    def table_changed(self) -> None:
        self.real.table_changed()
        if self.view.dealt:
            self.select(self.view.turn)
        elif self._was_dealt and self.table.seats:
            self.select(self.table.seats[0].id)
        self._was_dealt = self.view.dealt

    def seat_picked(self, seat: SeatView) -> None:
        super().seat_picked(seat)
        suggest_placed(self, seat)

    def prompt(self) -> Prompt:
        if not self.view.dealt:
            return self._stake_prompt()
        if self.round.mode == "real":
            return self.real.prompt(self._turn_prompt)
        return self._turn_prompt(self.view.turn or "", [])

    def key_pressed(self, name: str) -> bool:
        if not self.view.dealt and name in ("Left", "Right"):
            self.select_next(1 if name == "Left" else -1)
            return True
        real = self.round.mode == "real" and self.round.status == "live" and self.view.dealt
        return real and self.real.key_pressed(name)

    def _stake_prompt(self) -> Prompt:
        seat = self.seat
        assert seat
        hand, again = self.view.hand(seat.id), self._repeats()
        deal = Action(tr("Deal"), "Space", self._deal if self.view.hands else None)
        others = [Action(tr("Repeat and deal"), "R", partial(self._deal, *again))] if again else []
        if hand:
            others.append(stake_back(seat.id))
        if seat.barred:
            return Prompt(seat.barred.text(), deal, others, seat.id)
        if hand and hand.staked == self.amount.value:
            return Prompt(tr("Deal, or change a stake."), deal, others, seat.id, tr("Stake"))
        stake = Stake(seat.player, self.amount.value)
        place = Action(
            tr("Place stake"), "Enter", partial(self.play, stake, then=self._next_to_stake)
        )
        others += [deal] if self.view.hands and not hand else []
        return Prompt(tr("Set this player's stake."), place, others, seat.id, tr("Stake"))

    def _turn_prompt(self, player: str, more: list[Action]) -> Prompt:
        others = [
            *more,
            Action(tr("Double", sense="blackjack"), "D", Double(player)),
            Action(tr("Hit", sense="card"), "H", Hit(player)),
        ]
        stand = Action(tr("Stand"), "S", Stand(player))
        if self.round.mode == "real":
            return Prompt(
                tr("Hit, stand or double? Enter a bust or a blackjack."), stand, others, player
            )
        sentence = tr("Look at your cards, then hit, stand or double.")
        return Prompt(sentence, stand, others, player, widgets=[self.peek])

    def _repeats(self) -> list[Stake]:
        """For the last round's players who have not staked yet and can afford the same."""
        last = self.table.previous
        return [stake for stake in repeats(self, Stake) if last and stake.player.id in last.books]

    def _deal(self, *stakes: Stake) -> None:
        playing = {*self.round.books, *(stake.player.id for stake in stakes)}
        self.play(*stakes, Deal(tuple(seat.id for seat in self.table.seats if seat.id in playing)))

    def _next_to_stake(self) -> None:
        self.select(next((seat.id for seat in yet_to_stake(self)), self.felt.selected))

    def _hand_pressed(self, holder: str) -> None:
        if not self.view.dealt:
            self.select(holder)
        elif self.round.mode == "real":
            self.real.pick(holder)
        elif self.view.hand(holder):
            self._looker = holder
            self.peek.hold()

    def _look(self, looking: bool) -> None:
        looker, self._looker = self._looker or self.view.turn, None
        self.look_as(looker if looking else None)
