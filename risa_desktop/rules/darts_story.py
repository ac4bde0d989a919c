"""Darts for those who watch."""

from risa_desktop.rules.darts import POINTS, DartsSettings, DartsState
from risa_desktop.rules.story import Moment, Rarity, Seen, Story, result
from risa_desktop.words import tr, tr_n

_Seen = Seen[DartsSettings, DartsState]


class DartsStory(Story[DartsSettings, DartsState]):
    def pitch(self, settings: DartsSettings) -> str:
        return tr("Out of credits? Throw {n} or more for a new pack.", n=settings.target)

    def moment(self, seen: _Seen) -> Moment:
        state = seen.view
        if state.player is None:
            return Moment("bets", tr("Who throws next?"), self.pitch(seen.settings))
        name = seen.name(state.player)
        if not state.needed:
            headline = tr("{name} has enough", name=name)
        elif state.needed > state.throws_left * max(POINTS.values()):
            headline = tr("{name} throws", name=name)
        else:
            headline = tr("{name} needs {n}", name=name, n=state.needed)
        left = tr_n("{n} dart left", "{n} darts left", state.throws_left)
        return Moment("turn", headline, left, state.player)

    def result(self, seen: _Seen) -> Moment:
        state, player = seen.view, seen.view.player or ""
        total = f"{' + '.join(str(throw.points) for throw in state.throws)} = {state.total}"
        headline = tr_n("{n} point", "{n} points", state.total)
        if not state.coupon:
            fate = seen.fate(player, f"{total}, {tr('short by {n}', n=state.needed)}")
            return result(headline, tr("No coupon this time. Another try is free."), [fate])
        why, feat = f"{total}, {tr('a coupon')}", tr("Back in the game")
        fate = seen.fate(player, why, feat, Rarity.RARE, tr("Coupon"))
        return result(
            headline,
            tr("{name} gets a new starter pack at the cashier", name=seen.name(player)),
            [fate],
        )


STORY = DartsStory()
