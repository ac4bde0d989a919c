"""Playing blackjack by key and by mouse."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.blackjack.moves import Deal, Double, Hit, Stand
from risa_desktop.rules.blackjack.view import BlackjackView
from risa_desktop.rules.game import Stake
from risa_desktop.ui.games.blackjack.felt import BlackjackFelt
from risa_desktop.ui.games.blackjack.real_cards import RealCards
from risa_desktop.ui.games.staking import (
    Repeats,
    names_of,
    pick_first,
    pick_next_to_stake,
    stake_back,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.peek import PeekButton
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr


class BlackjackTab(GameTab[BlackjackFelt]):
    def set_up(self) -> None:
        self.real = RealCards(self, self.services)
        self.peek = PeekButton(self)
        self._open_hands = Pill("", "O", self._switch_open_hands, colour=theme.BLUE, quiet=True)
        self._open_hands.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.felt.setLayout(column(None, row(self.real.way, self._open_hands, None)))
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
        hidden = not self.round.settings.open_hands
        self._open_hands.relabel(tr("Open hands") if hidden else tr("Hide the hands"))
        self._open_hands.setVisible(self.round.mode == "screen")
        if self.view.dealt:
            if not self.pointed_since_move:
                self.select(self.view.turn)
        elif self._was_dealt:
            pick_first(self)
        self._was_dealt = self.view.dealt

    def seat_pointed(self, player: str) -> None:
        if self._with_real_cards:
            self.real.pick(player)

    def due_prompt(self) -> Prompt:
        if self.real.amending:
            return self.real.prompt(self._turn_prompt)
        sentence = tr("Check the result and pay it. To change a hand, pick it.")
        return replace(super().due_prompt(), sentence=sentence)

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
        return self._with_real_cards and self.real.key_pressed(name)

    @property
    def _with_real_cards(self) -> bool:
        return self.round.mode == "real" and self.view.dealt

    def _stake_prompt(self) -> Prompt:
        seat = self.seat
        assert seat
        hand = self.view.hand(seat.id)
        again = Repeats.at(self, Stake, (each for each in self.table.seats if each.in_last_round))
        deal = Action(tr("Deal"), "Space", self._deal if self.view.hands else None)
        repeat = Action(tr("Repeat and deal"), "R", partial(self._deal, again))
        others = [repeat] if again.entries else []
        if hand:
            others.append(stake_back(seat.id))
        if seat.barred:
            return Prompt(seat.barred.text(), deal, others, seat.id)
        if hand and hand.staked == self.amount.value:
            return Prompt(tr("Deal, or change a stake."), deal, others, seat.id, tr("Stake"))
        stake, pick_next = Stake(seat.player, self.amount.value), partial(pick_next_to_stake, self)
        place = Action(tr("Place stake"), "Enter", partial(self.play, stake, then=pick_next))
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
        if self.round.settings.open_hands:
            return Prompt(tr("Hit, stand or double?"), stand, others, player)
        sentence = tr("Look at your cards, then hit, stand or double.")
        return Prompt(sentence, stand, others, player, widgets=[self.peek])

    def _deal(self, again: Repeats[Stake] | None = None) -> None:
        clockwise = [seat.id for seat in self.table.seats]
        willing = [seat for seat in self.table.seats if seat.stakes]

        def deal(played: AnyRoundView) -> Deal | None:
            if played.view.dealt or played.status == "blank":
                return None
            return Deal(tuple(player for player in clockwise if player in played.books))

        def tell() -> None:
            left_out = [seat for seat in willing if seat.id not in self.felt.round.books]
            if again and again.short:
                again.tell(self)
            elif left_out:
                self.toast.say(tr("Not dealt in: {names}", names=names_of(left_out)))

        stakes = again.entries if again else []
        if any(stake.player.id == self.felt.selected for stake in stakes):
            self.play(*stakes, deal, then=tell)  # a typed amount is among them already
        else:
            self.go_on(*stakes, deal, then=tell)

    def _switch_open_hands(self) -> None:
        """A round keeps the rules that it began under."""
        opening = not self.round.settings.open_hands

        def tell() -> None:
            if self.round.settings.open_hands != opening:
                self.toast.say(f"{self._open_hands.text()}: {tr('From the next round.').lower()}")

        choose = partial(self.station.table.choose, self.game, "open_hands", opening)
        self.live.act(lambda seen: choose(), tell, self.refuse)

    def _hand_pressed(self, holder: str) -> None:
        if not self.view.dealt or self.round.mode == "real" or self.round.settings.open_hands:
            self.point(holder)
        elif self.view.hand(holder):
            self._looker = holder
            self.peek.hold()

    def _look(self, looking: bool) -> None:
        looker, self._looker = self._looker or self.view.turn, None
        self.look_as(looker if looking else None)
