"""The tab of Kill your Tribble: the stakes, and then turns on screen or the score sheet."""

from dataclasses import replace
from functools import partial

from risa_desktop.floor.table_view import SeatView
from risa_desktop.rules.game import Stake
from risa_desktop.rules.tribbles.moves import Leave
from risa_desktop.rules.tribbles.settings import PLAYERS
from risa_desktop.ui.games.staking import stake_back, yet_to_stake
from risa_desktop.ui.games.tribbles.choice import Spot
from risa_desktop.ui.games.tribbles.felt import TribblesFelt
from risa_desktop.ui.games.tribbles.scoring import Scoring
from risa_desktop.ui.games.tribbles.turns import STEPS, Turns
from risa_desktop.ui.kit.sheet import confirm
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr


class TribblesTab(GameTab[TribblesFelt]):
    def set_up(self) -> None:
        self._turns = Turns(self, self._give_up, self._open_hand)
        self._scoring = Scoring(self, self._give_up)
        self.felt.tapped.connect(self._tapped)

    def prompt(self) -> Prompt:
        return part.prompt() if (part := self._part()) else self._staking_prompt()

    def due_prompt(self) -> Prompt:
        if self.felt.count:
            return self._scoring.prompt()
        sentence = tr("Check the result and pay it. To change a score, pick it.")
        return replace(super().due_prompt(), sentence=sentence)

    def table_changed(self) -> None:
        self._turns.table_changed()
        self._scoring.table_changed()

    def seat_picked(self, seat: SeatView) -> None:
        super().seat_picked(seat)
        self._scoring.seat_picked(seat.id)

    def key_pressed(self, name: str) -> bool:
        if (part := self._part()) and part.key_pressed(name):
            return True
        if name in STEPS:
            self.select_next(STEPS[name])
        return name in STEPS

    def _open_hand(self, player: str | None) -> None:
        """Keys typed meanwhile wait, so that they act on the open hand."""
        self.look_as(player)
        self.keys_wait_for_table()

    def _give_up(self) -> Action:
        """For the picked player."""
        player = self.felt.selected or ""
        ask = partial(self._ask_to_give_up, player) if self.round.allows(Leave(player)) else None
        return Action(tr("Give up"), "X", ask)

    def _ask_to_give_up(self, player: str) -> None:
        question = tr(
            "{name} leaves the game and loses the stake of {stake}. The others play on.",
            name=self.felt.name(player),
            stake=self.round.books[player].staked,
        )
        confirm(self, tr("Give up"), question, tr("Give up"), partial(self.play, Leave(player)))

    def _part(self) -> Turns | Scoring | None:
        if self.round.view.stage == "staking":
            return None
        return self._turns if self.round.mode == "screen" else self._scoring

    def _tapped(self, spot: Spot) -> None:
        self.toast.hide()
        if part := self._part():
            part.tapped(spot)
        else:
            self.select(spot.player)
        self.update_prompt()

    def _staking_prompt(self) -> Prompt:
        seat, books = self.seat, self.round.books
        staked = books[seat.id].staked if seat and seat.id in books else None
        others = self.holograms.between_rounds()
        if seat and staked:
            others.append(stake_back(seat.id))
        turn = seat.id if seat else None
        caption = tr("Stake") if seat and seat.stakes else ""
        if seat and seat.stakes and staked != self.amount.value:
            stake = partial(self.play, Stake(seat.player, self.amount.value), then=self._pick_next)
            main = Action(tr("Place stake"), "Enter", stake)
            return Prompt(tr("Enter this player's stake."), main, others, turn, caption)
        if start := self.table.opening():
            main = Action(tr("Start the game"), "Enter", partial(self.play, start))
            ready = tr("All four are ready.") if start.entrants() else tr("All four stakes are in.")
            return Prompt(ready, main, others, turn, caption)
        sentence = tr("The game needs four players.")
        if seat and seat.barred:
            sentence = seat.barred.text()
        elif self.table.holograms.free:
            sentence += " " + tr("V fills the table with holograms.")
        main = Action(tr("Next player"), "Enter", self._pick_next)
        if not yet_to_stake(self):
            room = len(self.table.seats) < PLAYERS
            main = Action(tr("Seat a guest"), "Enter", self.seat_a_guest if room else None)
        return Prompt(sentence, main, others, turn, caption)

    def _pick_next(self) -> None:
        unstaked = [seat for seat in self.table.seats if seat.id not in self.round.books]
        if waiting := yet_to_stake(self) or unstaked:
            self.select(waiting[0].id)
