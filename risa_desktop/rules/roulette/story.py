"""Roulette for those who watch."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.rules.roulette.game import BetView, RouletteSettings, RouletteView, colour_of
from risa_desktop.rules.roulette.wording import qualities, spot_name
from risa_desktop.rules.story import Fate, Moment, Seen, Step, Story, result, stakes_down
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import tr

SPIN_MS = 3750  # the ball's first bounce falls on that of its sound
_LAND_MS = 1000
_Seen = Seen[RouletteSettings, RouletteView]


class RouletteStory(Story[RouletteSettings, RouletteView]):
    def pitch(self, settings: RouletteSettings) -> str:
        return tr(
            "Guess where the ball will land. A colour returns {colour}×, and a number {single}×.",
            colour=settings.returns.even_money,
            single=settings.returns.single,
        )

    def moment(self, seen: _Seen) -> Moment:
        down = stakes_down(seen.books, seen.settings.min_stake, seen.settings.max_stake)
        if seen.view.locked:
            return Moment("playing", tr("No more bets"), down if seen.books else "")
        return Moment("bets", tr("Place your bets"), down)

    def reveal(self, seen: _Seen, before: RouletteView | None) -> Iterator[Step[RouletteView]]:
        view = seen.view
        if view.number is not None and (before is None or before.number is None):
            bets = tuple(replace(bet, returned=0) for bet in view.bets)
            rolling = Moment("reveal", tr("The ball is rolling"), tr("No more bets"))
            yield Step("spin", SPIN_MS, RouletteView(True, bets, None), rolling)
            landed = Moment("reveal", _called(view.number))
            yield Step("land", _LAND_MS, RouletteView(True, bets, view.number), landed)

    def result(self, seen: _Seen) -> Moment:
        landed = seen.view.number or 0
        fates = [_fate(seen, bet) for bet in seen.view.bets]
        detail = seen.who_won(fates) if fates else qualities(landed)
        told = result(_called(landed), detail, fates, [f"{landed}: {qualities(landed)}"])
        return replace(told, colour=colour_of(landed))


def _called(number: int) -> str:
    return f"{number} · {spot_name(colour_of(number)) if number else tr('zero')}"


def _fate(seen: _Seen, bet: BetView) -> Fate:
    multiple, spot = bet.multiple if bet.returned else 0, spot_name(bet.spot)
    why = stake_result(spot, bet.amount, multiple, bet.returned)
    return seen.fate(bet.player, why, spot)


STORY = RouletteStory()
