"""Kill your Tribble for those who watch."""

from collections.abc import Iterator

from risa_desktop.rules.story import Moment, Seen, Step, Story, result, stakes_down
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.rules.tribbles.wording import news, result_text, round_title
from risa_desktop.words import tr

ENDING_MS = 2500
_Seen = Seen[TribblesSettings, TribblesView]


class TribblesStory(Story[TribblesSettings, TribblesView]):
    fewest = PLAYERS

    def pitch(self, settings: TribblesSettings) -> str:
        return tr("Four players. Empty your hand first, and score your cards.")

    def moment(self, seen: _Seen) -> Moment:
        view, settings = seen.view, seen.settings
        if view.stage == "staking":
            down = stakes_down(seen.books, settings.min_stake, settings.max_stake)
            return Moment("bets", tr("Place your bets"), down)
        if view.turn and view.chain:
            needs = tr("{name} needs a card of {n}", name=seen.name(view.turn), n=view.chain.wanted)
            if view.chain.broken and view.chain.wanted != 1:
                name, wanted = seen.name(view.turn), view.chain.wanted
                needs = tr("{name} needs a card of {n} or 1", name=name, n=wanted)
            return Moment("turn", needs, news(view, seen.name), view.turn)
        return Moment("playing", round_title(view, settings), news(view, seen.name))

    def reveal(self, seen: _Seen, before: TribblesView | None) -> Iterator[Step[TribblesView]]:
        if before and before.stage != "over" and seen.view.stage == "over":
            counting = Moment("reveal", round_title(seen.view, seen.settings), tr("Who has won?"))
            yield Step("pause", ENDING_MS, before, counting)

    def result(self, seen: _Seen) -> Moment:
        fates = [
            seen.fate(
                place.player,
                result_text(place, seen.books[place.player], seen.settings),
                f"{tr('Place {rank}', rank=place.rank)} · {place.multiple}×",
            )
            for place in sorted(seen.view.places, key=lambda place: place.rank or PLAYERS + 1)
        ]
        return result(news(seen.view, seen.name), seen.who_won(fates), fates)


STORY = TribblesStory()
