"""How a simulated guest throws: for the best chance of an open figure."""

from random import Random

from risa_desktop.rules.dice.figures import DICE, Dice
from risa_desktop.rules.dice.odds import advise
from risa_desktop.rules.dice.play import thrown
from risa_desktop.rules.dice.state import DiceState, Fall, GiveUp, TakeFigure, Throw
from risa_desktop.rules.game import Move


def next_move(state: DiceState, player: str, rng: Random) -> Move:
    if state.mode == "real" and not state.dice:
        dice: Dice = ()
        for left in range(state.throws_left, 0, -1):
            dice = thrown(dice, _best_hold(state, dice, left), rng)
        return Fall(dice)
    held = _best_hold(state, state.dice, state.throws_left)
    if len(held) < DICE:
        return Throw(player, held)
    return TakeFigure(player, state.fitting[-1]) if state.fitting else GiveUp(player)


def _best_hold(state: DiceState, dice: Dice, throws_left: int) -> tuple[int, ...]:
    return advise(state.settings, state.open, dice, throws_left, "chance").hold if dice else ()
