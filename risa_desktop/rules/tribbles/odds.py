"""What the game returns to sensible players, and how its decks compare, by seeded simulation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from risa_desktop.rules.game import Player, Stake
from risa_desktop.rules.guide import Progress
from risa_desktop.rules.tribbles.cards import DECKS
from risa_desktop.rules.tribbles.game import GAME
from risa_desktop.rules.tribbles.moves import Start
from risa_desktop.rules.tribbles.payout import standings
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings

Totals = tuple[int, ...]
"""One game's final totals, in the order of `DECKS`."""

"""Told the games done and the games in all. It cancels by raising."""


@dataclass(frozen=True)
class TribblesOdds:
    games: int
    returned: float  # for a credit staked
    error: float  # the standard error of `returned`
    wins: Mapping[str, float]  # each deck's share of the games; a tie is split
    tiers: tuple[float, ...]  # the share of stakes that each tier pays


def simulate_odds(
    settings: TribblesSettings, games: int = 2000, seed: int = 0, progress: Progress | None = None
) -> TribblesOdds:
    return odds_of(settings, list(play_games(settings, games, seed, progress)))


def play_games(
    settings: TribblesSettings, games: int, seed: int, progress: Progress | None = None
) -> Iterator[Totals]:
    """The totals do not depend on the tiers, so one run serves any table of them."""
    rng = Random(seed)
    seated = GAME.begin(settings, "screen")
    for seat in range(PLAYERS):
        player = Player(str(seat), settings.min_stake)
        seated = GAME.apply(seated, Stake(player, settings.min_stake))
    started = GAME.apply(seated, Start())
    for done in range(1, games + 1):
        state = started
        while move := GAME.simulate(state, (), rng) or GAME.chance(state, rng):
            state = GAME.apply(state, move)
        totals = {seat.deck: state.total(at) for at, seat in enumerate(state.seats)}
        yield tuple(totals[deck] for deck in DECKS)
        if progress:
            progress(done, games)


def odds_of(settings: TribblesSettings, games: Sequence[Totals]) -> TribblesOdds:
    """Needs two games or more."""
    wins = dict.fromkeys(DECKS, 0.0)
    paid = [0] * len(settings.tiers)
    returns = []
    for totals in games:
        ranked = standings(settings, totals)
        returns.append(fmean(standing.multiple for standing in ranked))
        for deck, total, standing in zip(DECKS, totals, ranked, strict=True):
            if standing.rank == 1:
                wins[deck] += 1 / totals.count(total)
            if standing.multiple:
                paid[sum(total >= least for least, _ in settings.tiers) - 1] += 1
    return TribblesOdds(
        games=len(games),
        returned=fmean(returns),
        error=stdev(returns) / sqrt(len(games)),
        wins={deck: won / len(games) for deck, won in wins.items()},
        tiers=tuple(count / (len(games) * PLAYERS) for count in paid),
    )
