"""Dice for those who watch."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.rules.dice.figures import FIGURES, DiceSettings, figures_of
from risa_desktop.rules.dice.state import DiceState
from risa_desktop.rules.dice.wording import result_line
from risa_desktop.rules.story import Moment, Rarity, Seen, Step, Story, result, stakes_down
from risa_desktop.words import tr, tr_n

ROLL_MS = 1300
_FINE_MULTIPLE = 4
_Seen = Seen[DiceSettings, DiceState]


class DiceStory(Story[DiceSettings, DiceState]):
    def pitch(self, settings: DiceSettings) -> str:
        return tr("Throw six dice for a figure. Collect all nine, and win {n}.", n=settings.jackpot)

    def moment(self, seen: _Seen) -> Moment:
        state, settings = seen.view, seen.settings
        if state.player is None:
            limits = stakes_down({}, settings.min_stake, settings.max_stake)
            return Moment("bets", tr("Who throws next?"), limits)
        name = seen.name(state.player)
        if not state.dice:
            return Moment("turn", tr("{name} throws", name=name), _at_stake(state), state.player)
        left = tr_n("{n} throw left", "{n} throws left", state.throws_left)
        if state.fitting:
            figure = state.fitting[-1]
            has = f"{name}: {tr(FIGURES[figure].name)}, {settings.multiple(figure)}×"
            again = state.throws_left and state.mode == "screen"
            detail = f"{tr('Take it, or throw again?')} · {left}" if again else ""
            return Moment("turn", has, detail, state.player)
        return Moment("turn", tr("{name}: no figure yet", name=name), left, state.player)

    def reveal(self, seen: _Seen, before: DiceState | None) -> Iterator[Step[DiceState]]:
        state = seen.view
        if state.dice and (before is None or before.throws < state.throws or before.rolling):
            lay = before.dice if before else ()
            rolling = replace(state, rolling=True, dice=lay, over=False, figure=None)
            throws = tr("{name} throws", name=seen.name(state.player))
            count = tr("Throw {n} of {count}", n=state.throws, count=seen.settings.throws)
            yield Step("roll", ROLL_MS, rolling, Moment("reveal", throws, count, state.player))

    def result(self, seen: _Seen) -> Moment:
        state, player = seen.view, seen.view.player or ""
        why = result_line(state)
        why = tr("{result} (marked)", result=why) if state.marked else why
        if state.figure is None:
            headline, detail = tr("No figure"), tr("No winner this time")
            if not state.fitting and (crossed := figures_of(state.dice) if state.dice else ()):
                headline, detail = tr(FIGURES[crossed[-1]].name), tr("Already on the card")
            return result(headline, detail, [seen.fate(player, why)])
        feat = headline = tr(FIGURES[state.figure].name)
        fine = seen.settings.multiple(state.figure) >= _FINE_MULTIPLE
        rarity = Rarity.FINE if fine else Rarity.WIN
        if state.won_jackpot:
            why += f" + {tr('jackpot {n}', n=seen.settings.jackpot)}"
            feat, rarity = tr("Jackpot"), Rarity.LEGEND
        fates = [seen.fate(player, why, feat, rarity)]
        return result(headline, seen.who_won(fates), fates)


def _at_stake(state: DiceState) -> str:
    if len(state.open) == 1:
        figure = tr(FIGURES[state.open[0]].name)
        return tr("Only {figure} is missing for the jackpot", figure=figure)
    return tr("On the table: {n}", n=state.stake)


STORY = DiceStory()
