"""Which moves are open once the stake is down, and what each does."""

from itertools import combinations
from random import Random

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.dice.figures import DICE, FACES, Dice, check_figure
from risa_desktop.rules.dice.state import DiceState, Fall, GiveUp, Mark, TakeFigure, Throw
from risa_desktop.rules.game import Move, Withdraw

_HOLDS = tuple(hold for size in range(DICE) for hold in combinations(range(DICE), size))


def played(state: DiceState, move: Move) -> DiceState:
    if isinstance(move, Fall):
        return _fallen(state, move.dice)
    if isinstance(move, TakeFigure | Mark) and move.figure is not None and state.player is not None:
        check_can_take(state, move.figure)
    if move not in open_moves(state):
        raise not_now()
    match move:
        case Throw(held=held):
            return replace(state, held=held, throws=state.throws + 1, rolling=True)
        case TakeFigure(figure=figure):
            return replace(state, over=True, figure=figure)
        case Mark(figure):
            return replace(state, over=True, figure=figure, marked=True)
        case GiveUp():
            return replace(state, over=True)
    return DiceState(state.settings, state.mode)


def open_moves(state: DiceState) -> list[Move]:
    player = state.player
    if player is None or state.over or state.rolling:
        return []
    if not state.dice:
        if state.mode == "screen":
            return [Throw(player), Withdraw(player)]
        return [*map(Mark, state.open), Mark(None), Withdraw(player)]
    stops: list[Move] = [TakeFigure(player, figure) for figure in state.fitting] or [GiveUp(player)]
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


def check_can_take(state: DiceState, figure: str) -> None:
    check_figure(figure)
    if figure not in state.open:
        raise Refused("figure_crossed", "That figure is already crossed off.")
    if state.dice and figure not in state.fitting:
        raise Refused("figure_not_thrown", "The dice do not fit that figure.")


def thrown(dice: Dice, held: tuple[int, ...], rng: Random) -> Dice:
    return tuple(dice[at] if at in held else rng.choice(FACES) for at in range(DICE))
