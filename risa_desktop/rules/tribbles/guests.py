"""How a sensible guest plays, knowing their own hand and what lies face up."""

from collections import Counter
from random import Random

from risa_desktop.rules.tribbles.cards import Card, power_of, value_of, without
from risa_desktop.rules.tribbles.layout import Layout, next_in
from risa_desktop.rules.tribbles.moves import Draw, Pass, Play, Poisoned, Tally, Turn, Use
from risa_desktop.rules.tribbles.state import TribblesState

# Go and Discard each shed a second card; Poison scores whoever wins the round.
_WORTH = {"go": 4, "discard": 3, "poison": 2, "rescue": 1, "skip": 1, "reverse": 1}
_POISONINGS_A_ROUND = 3


def sensible_turn(layout: Layout, rng: Random) -> Turn:
    """Play whenever a card fits, and prefer the one whose power helps most."""
    own = layout.piles[layout.turn]
    cards = layout.playable()
    if not cards:
        # Drawing a card that does not fit, and keeping it, is stored as the one move.
        looks = not layout.has_drawn and own.deck and layout.fits(own.deck[0])
        return Draw(own.player) if looks else Pass(own.player)
    plays = [Play(own.player, card, _sensible_use(layout, card, rng)) for card in cards]
    if len(plays) == 1:
        return plays[0]
    return max(plays, key=lambda play: (_worth(play), rng.random()))


def sheet_entry(state: TribblesState, rng: Random) -> Poisoned | Tally:
    """What a croupier might note beside real cards. It stands in for play, and is not the odds."""
    player = rng.choice([seat.player for seat in state.seats if not seat.left])
    cards = state.settings.decks.cards("go")
    if rng.randrange(_POISONINGS_A_ROUND + 1):
        return Poisoned(player, value_of(rng.choice(cards)))
    played = rng.sample(cards, state.settings.hand + 1)
    return Tally(player, tuple(str(value_of(card)) for card in played))


def _worth(play: Play) -> tuple[int, int]:
    return (_WORTH[power_of(play.card)] if play.use is not False else 0, value_of(play.card))


def _sensible_use(layout: Layout, card: Card, rng: Random) -> Use:
    uses = layout.uses(card)
    if not uses:
        return False
    piles, own = layout.piles, layout.piles[layout.turn]
    held = Counter(map(value_of, without(own.hand, card)))
    following = piles[next_in(piles, layout.turn, layout.clockwise)]
    match power_of(card):
        case "go":
            return layout.settings.after(value_of(card)) in held
        case "skip":
            return len(following.hand) <= len(own.hand)
        case "reverse":
            preceding = piles[next_in(piles, layout.turn, not layout.clockwise)]
            return len(following.hand) < len(preceding.hand)
        case "discard":  # a spare: of the value held most often, and the cheapest such
            return min(map(str, uses), key=lambda c: (-held[value_of(c)], value_of(c)))
        case "rescue":  # a value that the hand lacks, and cheap, since it may be poisoned
            return min(map(str, uses), key=lambda c: (held[value_of(c)], value_of(c)))
    sizes = {p.player: len(p.hand) for p in piles}  # Poison: whoever is closest to winning
    return min(map(str, uses), key=lambda player: (sizes[player], rng.random()))
