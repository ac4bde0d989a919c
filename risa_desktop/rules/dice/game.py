"""How a round of dice is played and judged."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_stake, modest_stake, not_now, record_of, stake_limits
from risa_desktop.rules.dice.figures import (
    DICE,
    FACES,
    JACKPOT,
    Dice,
    DiceSettings,
    check_figure,
    open_figures,
)
from risa_desktop.rules.dice.odds import advise
from risa_desktop.rules.dice.state import Claim, DiceState, Fall, GiveUp, Mark, Throw
from risa_desktop.rules.game import (
    Game,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    Stake,
    Withdraw,
)
from risa_desktop.rules.judging import net_of, rich_player
from risa_desktop.rules.round import begin
from risa_desktop.rules.shapes import shaped

_HOLDS = tuple(hold for size in range(DICE) for hold in combinations(range(DICE), size))


class DiceGame(Game[DiceSettings, DiceState, DiceState]):
    key = "dice"
    settings_type = DiceSettings
    move_types = (Stake, Withdraw, Throw, Fall, Claim, GiveUp, Mark)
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
        if isinstance(move, Fall):
            return _fallen(state, move.dice)
        if isinstance(move, Claim | Mark) and move.figure is not None and state.player is not None:
            _check_claim(state, move.figure)
        if move not in _open_moves(state):
            raise not_now()
        match move:
            case Throw(held=held):
                return replace(state, held=held, throws=state.throws + 1, rolling=True)
            case Claim(figure=figure):
                return replace(state, over=True, figure=figure)
            case Mark(figure):
                return replace(state, over=True, figure=figure, marked=True)
            case GiveUp():
                return replace(state, over=True)
        return DiceState(state.settings, state.mode)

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
        return tuple(map(Offer, _open_moves(state)))

    def stakes(self, state: DiceState, player: Player) -> tuple[int, int]:
        # The thrower may still change their stake before the first throw.
        if state.player not in (None, player.id) or state.throws or state.over:
            raise Refused("someone_throwing", "Another guest is throwing.")
        marks = record_of(player).marks
        if JACKPOT in marks or not open_figures(marks):
            raise Refused("card_complete", "The guest has completed their card. Dice is over.")
        return stake_limits(state.settings, player)

    def chance(self, state: DiceState, rng: Random) -> Move | None:
        return Fall(_thrown(state.dice, state.held, rng)) if state.rolling else None

    def turn(self, state: DiceState) -> str | None:
        return None if state.over else state.player

    def outcome(self, state: DiceState) -> str:
        return state.figure or ""

    def simulate(self, state: DiceState, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.player is None:
            for player in rng.sample(seated, len(seated)):
                try:
                    return Stake(player, modest_stake(self.stakes(state, player), rng))
                except Refused:
                    continue
            return None
        if state.mode == "real" and not state.dice:
            dice: Dice = ()
            for left in range(state.throws_left, 0, -1):
                dice = _thrown(dice, _best_hold(state, dice, left), rng)
            return Fall(dice)
        held = _best_hold(state, state.dice, state.throws_left)
        if len(held) < DICE:
            return Throw(state.player, held)
        return Claim(state.player, state.fitting[-1]) if state.fitting else GiveUp(state.player)

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: _judge}


GAME = DiceGame()


def _open_moves(state: DiceState) -> list[Move]:
    player = state.player
    if player is None or state.over or state.rolling:
        return []
    if not state.dice:
        if state.mode == "screen":
            return [Throw(player), Withdraw(player)]
        return [*map(Mark, state.open), Mark(None), Withdraw(player)]
    stops: list[Move] = [Claim(player, figure) for figure in state.fitting] or [GiveUp(player)]
    return stops + [Throw(player, held) for held in _HOLDS if state.throws_left]


def _fallen(state: DiceState, dice: Dice) -> DiceState:
    real = state.mode == "real"
    if not (state.rolling or (real and state.player is not None and not state.dice)):
        raise not_now()
    if len(dice) != DICE or not set(dice) <= set(FACES):
        raise Refused("not_six_dice", "A throw is six dice, each from 1 to 6.")
    if any(dice[position] != state.dice[position] for position in state.held):
        raise Refused("held_die_moved", "A held die keeps its number.")
    throws = state.settings.throws if real else state.throws
    state = replace(state, dice=dice, rolling=False, throws=throws)
    if state.throws_left or len(state.fitting) > 1:
        return state
    return replace(state, over=True, figure=state.fitting[0] if state.fitting else None)


def _check_claim(state: DiceState, figure: str) -> None:
    check_figure(figure)
    if figure not in state.open:
        raise Refused("figure_crossed", "That figure is already crossed off.")
    if state.dice and figure not in state.fitting:
        raise Refused("figure_not_thrown", "The dice do not fit that figure.")


def _thrown(dice: Dice, held: tuple[int, ...], rng: Random) -> Dice:
    return tuple(dice[at] if at in held else rng.choice(FACES) for at in range(DICE))


def _best_hold(state: DiceState, dice: Dice, throws_left: int) -> tuple[int, ...]:
    return advise(state.settings, state.open, dice, throws_left, "chance").hold if dice else ()


class _Case(Struct):
    player: str
    stake: int
    dice: Dice
    crossed: tuple[str, ...] = ()
    claim: str | None = None


def _judge(line: Mapping[str, Any], settings: DiceSettings) -> dict[str, Any]:
    case = shaped(line, _Case)
    for figure in case.crossed:
        check_figure(figure)
    stake = Stake(rich_player(case.player, case.crossed), case.stake)
    played = begin(GAME, settings, "real").play(stake, Fall(case.dice))
    if case.claim is not None:
        _check_claim(played.state, case.claim)
    if not played.finished:
        played = played.play(Claim(case.player, case.claim or played.state.fitting[-1]))
    return {"figure": played.state.figure, "net": net_of(played)}
