"""The ring toss for those who watch."""

from risa_desktop.rules.rings import RingsSettings, RingsState
from risa_desktop.rules.story import Moment, Rarity, Seen, Story, result, stakes_down
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import tr

_Seen = Seen[RingsSettings, RingsState]


class RingsStory(Story[RingsSettings, RingsState]):
    def pitch(self, settings: RingsSettings) -> str:
        return tr("Land one ring on the peg, and get {n}× your stake.", n=settings.returns)

    def moment(self, seen: _Seen) -> Moment:
        state, settings = seen.view, seen.settings
        if state.player is None:
            limits = stakes_down({}, settings.min_stake, settings.max_stake)
            return Moment("bets", tr("Who throws next?"), limits)
        ring = tr("ring {n} of {count}", n=state.misses + 1, count=settings.throws)
        if state.misses + 1 == settings.throws:
            ring = tr("the last ring")
        worth = tr("A hit wins {n}, and the stake back", n=state.stake * (settings.returns - 1))
        return Moment("turn", f"{seen.name(state.player)}: {ring}", worth, state.player)

    def result(self, seen: _Seen) -> Moment:
        state, times = seen.view, seen.settings.returns
        why, multiple = (tr("a hit"), times) if state.won else (tr("no hit"), 0)
        why = stake_result(why, state.stake, multiple, state.returned)
        fates = [seen.fate(state.player or "", why, tr("A hit: {n}×", n=times), Rarity.RARE)]
        headline = tr("On the peg!") if state.won else tr("No ring on the peg")
        return result(headline, seen.who_won(fates), fates)


STORY = RingsStory()
