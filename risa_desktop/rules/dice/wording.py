"""A round's result in words."""

from risa_desktop.rules.dice.figures import FIGURES, figures_of
from risa_desktop.rules.dice.state import DiceState
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import tr


def result_line(state: DiceState) -> str:
    """Such as: Captain, 25 × 3 = 75."""
    if state.figure is None:
        had = state.dice and figures_of(state.dice) and not state.fitting
        return stake_result(
            tr("already on the card") if had else tr("no figure"), state.stake, 0, 0
        )
    name, multiple = tr(FIGURES[state.figure].name), state.settings.multiple(state.figure)
    return stake_result(name, state.stake, multiple, state.figure_return)
