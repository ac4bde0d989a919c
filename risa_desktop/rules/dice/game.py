"""Dice as a game: the stake, the game card and the jackpot."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import (
    check_stake,
    record_of,
    someone_throwing,
    stake_limits,
)
from risa_desktop.rules.dice import guests, play
from risa_desktop.rules.dice.figures import FIGURES, DiceSettings, open_figures
from risa_desktop.rules.dice.judge import judge
from risa_desktop.rules.dice.state import DiceState, Fall, GiveUp, Mark, TakeFigure, Throw
from risa_desktop.rules.game import (
    JACKPOT,
    Game,
    Habits,
    Honour,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    Stake,
    Withdraw,
)
from risa_desktop.rules.guests import next_stake
from risa_desktop.words import later


class DiceGame(Game[DiceSettings, DiceState, DiceState]):
    key = "dice"
    title = later("Dice")
    habits = Habits(weight=12, fewest=1, most=2, rounds_an_hour=60, players=1)
    honour = Honour("dice", later("The collector"), later("The most dice figures"), collected=True)
    settings_type = DiceSettings
    move_types = (Stake, Withdraw, Throw, Fall, TakeFigure, GiveUp, Mark)
    most_seats = 8
    needs_badge = True
    marks_pay_once = True

    def begin(self, settings: DiceSettings, mode: Mode) -> DiceState:
        return DiceState(settings, mode)

    def apply(self, state: DiceState, move: Move) -> DiceState:
        if isinstance(move, Stake):
            self.stakes(state, move.player)
            check_stake(state.settings, move.player, move.amount)
            wanted = open_figures(record_of(move.player).marks)
            return replace(state, player=move.player.id, stake=move.amount, open=wanted)
        return play.played(state, move)

    def finished(self, state: DiceState) -> bool:
        return state.over

    def books(self, state: DiceState) -> Mapping[str, Position]:
        if state.player is None:
            return {}
        marks = (state.figure,) if state.figure else ()
        jackpot = (JACKPOT,) if state.won_jackpot else ()
        return {state.player: Position(state.stake, state.returned, marks + jackpot)}

    def view(self, state: DiceState, viewer: str | None) -> DiceState:
        return state

    def offers(self, state: DiceState, viewer: str | None) -> tuple[Offer, ...]:
        return tuple(map(Offer, play.open_moves(state)))

    def stakes(self, state: DiceState, player: Player) -> tuple[int, int]:
        # The thrower may still change their stake before the first throw.
        if state.player not in (None, player.id) or state.throws or state.over:
            raise someone_throwing()
        marks = record_of(player).marks
        if JACKPOT in marks or not open_figures(marks):
            raise Refused("card_complete", "The guest has completed their card. Dice is over.")
        return stake_limits(state.settings, player)

    def chance(self, state: DiceState, rng: Random) -> Move | None:
        return Fall(play.thrown(state.dice, state.held, rng)) if state.rolling else None

    def turn(self, state: DiceState) -> str | None:
        return None if state.over else state.player

    def check_marks(self, held: tuple[str, ...], earned: tuple[str, ...]) -> None:
        if set(held).intersection(earned):
            raise Refused("won_since", "The guest has won this figure in a later round.")
        card = held + earned
        if (JACKPOT in card) == bool(open_figures(card)):
            raise Refused(
                "card_changed",
                "The guest's card has changed since, so the jackpot would come out wrong.",
            )

    def scores(self, state: DiceState) -> Mapping[str, int]:
        if state.player is None or not state.figure:
            return {}
        return {state.player: list(FIGURES).index(state.figure)}

    def outcome(self, state: DiceState) -> str:
        return state.figure or ""

    def simulate(self, state: DiceState, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.player is None:
            return next_stake(self, state, rng.sample(seated, len(seated)), rng)
        return guests.next_move(state, state.player, rng)

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: partial(judge, self)}


GAME = DiceGame()
