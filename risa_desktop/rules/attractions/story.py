"""An attraction for those who watch."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.rules.attractions.game import AttractionsState
from risa_desktop.rules.attractions.settings import AttractionsSettings
from risa_desktop.rules.attractions.wording import result_line, terms_text
from risa_desktop.rules.story import Moment, Rarity, Seen, Step, Story, result
from risa_desktop.words import tr, tr_n

SPIN_MS = 4200
_LAND_MS = 900
_FINE_CHANCE, _RARE_CHANCE = 0.15, 0.05
_Seen = Seen[AttractionsSettings, AttractionsState]


class AttractionsStory(Story[AttractionsSettings, AttractionsState]):
    def pitch(self, settings: AttractionsSettings) -> str:
        if attraction := settings.attraction:
            return f"{attraction.name} · {terms_text(attraction)}"
        return tr("Tonight's rules have no attractions.")

    def moment(self, seen: _Seen) -> Moment:
        entries = seen.view.entries
        if not entries:
            return Moment("bets", tr("Step up and try your luck"), self.pitch(seen.settings))
        headline = tr_n("{n} guest is in", "{n} guests are in", len(entries))
        if len(entries) == 1:
            headline = tr("{name} is in", name=seen.name(entries[0].player))
        return Moment("bets", headline, self.pitch(seen.settings))

    def reveal(
        self, seen: _Seen, before: AttractionsState | None
    ) -> Iterator[Step[AttractionsState]]:
        if seen.view.outcome and (before is None or before.result is None):
            spinning = replace(seen.view, spinning=True, result=None)
            yield Step("spin", SPIN_MS, spinning, Moment("reveal", tr("The wheel is turning")))
            yield Step("land", _LAND_MS, seen.view, Moment("reveal", seen.view.outcome.name))

    def result(self, seen: _Seen) -> Moment:
        attraction, outcome = seen.view.attraction, seen.view.outcome
        assert attraction and outcome
        rarity = None
        if attraction.has_wheel:  # a win is as rare as the wedges that pay as much
            good = (each for each in attraction.outcomes if each.pays(1) >= outcome.pays(1))
            chance = sum(map(attraction.chance_of, good))
            rarity = Rarity(1 + (chance <= _FINE_CHANCE) + (chance <= _RARE_CHANCE))
        fates = [
            seen.fate(entry.player, result_line(outcome, entry.stake), outcome.name, rarity)
            for entry in seen.view.entries
        ]
        return result(outcome.name, seen.who_won(fates), fates, [attraction.name])


STORY = AttractionsStory()
