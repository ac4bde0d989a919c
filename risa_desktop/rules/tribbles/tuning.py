"""How the lost numbers are chosen: decks that win equally often, and tiers that return 95%."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Progress
from risa_desktop.rules.tribbles.cards import DECKS, Card, in_order, power_of
from risa_desktop.rules.tribbles.odds import Totals, simulate_odds
from risa_desktop.rules.tribbles.payout import standings
from risa_desktop.rules.tribbles.settings import PLAYERS, Decks, Tiers, TribblesSettings

# The powers that the boxed game of 2000 is reported to have on each value, from 1 up.
BOXED_POWERS = (
    ("discard", "go", "skip"),
    ("go", "poison", "skip"),
    ("poison", "rescue", "reverse"),
    ("discard", "rescue", "reverse"),
    ("clone", "reverse", "skip"),
)
CARDS_OF_EACH_VALUE = (8, 7, 6, 4, 3)
FAIR_WITHIN = 0.015  # of an even share of the wins
TARGET_RETURN = 0.95

_OWN_POWER_EXTRA = 2  # on each of the two values that carry it
_MOST_STEPS = 12
_STRONG, _WEAK = ("discard", "poison", "go"), ("skip", "reverse")

Counts = dict[str, Counter[Card]]


def balance_decks(
    settings: TribblesSettings, games: int, seed: int, progress: Progress | None = None
) -> Decks:
    """Change one card at a time, in the deck that is furthest from an even share of the wins."""
    if len(settings.values) != len(BOXED_POWERS) or settings.clone_value != settings.values[-1]:
        raise Refused("not_the_boxed_game", "This needs five values, with Clone on the highest.")
    counts = {deck: _first_deck(deck, settings.values) for deck in DECKS}
    tried = []
    for step in range(_MOST_STEPS):
        decks = _decks(counts)
        wins = simulate_odds(replace(settings, decks=decks), games, seed + step, progress).wins
        by_gap = sorted(DECKS, key=lambda deck: -abs(wins[deck] - 1 / PLAYERS))
        tried.append((abs(wins[by_gap[0]] - 1 / PLAYERS), decks))
        changes = (c for d in by_gap for c in _changes(counts, d, wins[d] < 1 / PLAYERS))
        if tried[-1][0] <= FAIR_WITHIN or (changed := next(changes, None)) is None:
            break
        counts = changed
    return min(tried, key=lambda trial: trial[0])[1]


def fit_tiers(settings: TribblesSettings, games: Sequence[Totals]) -> Tiers:
    """Keep the returns, and set the totals so that each tier is reached half as often as the last.

    That leaves one free number, how often the lowest is reached, to bring the return to its target.
    """
    totals = Counter(
        total
        for game in games
        for total, standing in zip(game, standings(settings, game), strict=True)
        if standing.rank and standing.rank <= settings.paid_places
    )
    best_first = sorted(totals.elements(), reverse=True)
    multiples = [multiple for _, multiple in settings.tiers]
    fits = {}
    for percent in range(1, 100):
        reached = len(best_first) * percent // 100
        least = (_rounded(best_first[reached >> tier]) for tier in range(len(multiples)))
        fitted = replace(settings, tiers=tuple(zip(least, multiples, strict=True)))
        with suppress(Refused):  # rounding may give two tiers one total
            fitted.check()
            paid = sum(fitted.multiple_for(total) * count for total, count in totals.items())
            fits[fitted.tiers] = abs(paid / (len(games) * PLAYERS) - TARGET_RETURN)
    if not fits:
        raise Refused("too_few_games", "These games are too few to tell the tiers apart.")
    return min(fits, key=fits.__getitem__)


def leads_in_own_power(counts: Mapping[str, Counter[Card]]) -> bool:
    """Each deck has more of its own power than of any other, and than any other deck has."""
    powers = {deck: Counter(map(power_of, cards.elements())) for deck, cards in counts.items()}
    return all(
        own[deck] > max(n for power, n in own.items() if power != deck)
        and own[deck] > max(other[deck] for other in powers.values() if other is not own)
        for deck, own in powers.items()
    )


def _first_deck(deck: str, values: Sequence[int]) -> Counter[Card]:
    """Each value's cards are spread evenly over its powers, after the deck's own has its extra."""
    cards: Counter[Card] = Counter()
    for value, powers, count in zip(values, BOXED_POWERS, CARDS_OF_EACH_VALUE, strict=True):
        spread = [deck] * _OWN_POWER_EXTRA * (deck in powers)
        in_turn = sorted(powers, key=lambda power: power != deck)
        spread += [in_turn[at % len(powers)] for at in range(count - len(spread))]
        cards.update(f"{value} {power}" for power in spread)
    return cards


def _changes(counts: Counts, deck: str, stronger: bool) -> Iterator[Counts]:
    """Give one card another power of its value: a strong one for a weak one, or the reverse."""
    cards = counts[deck]
    olds, news = (_WEAK, _STRONG) if stronger else (_STRONG, _WEAK)
    boxed = in_order(tuple({card for other in counts.values() for card in other}))
    for old in (card for power in olds for card in boxed if power_of(card) == power):
        for new in (old.replace(power_of(old), power) for power in news):
            changed = counts | {deck: cards - Counter([old]) + Counter([new])}
            if cards[old] and new in boxed and leads_in_own_power(changed):
                yield changed


def _decks(counts: Counts) -> Decks:
    return Decks(
        **{
            deck: tuple((card, cards[card]) for card in in_order(tuple(cards)))
            for deck, cards in counts.items()
        }
    )


def _rounded(total: int) -> int:
    """Down to two significant digits, to be read off a sign."""
    unit: int = 10 ** max(len(str(total)) - 2, 0)
    return total // unit * unit
