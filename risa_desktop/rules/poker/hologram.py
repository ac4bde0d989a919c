"""How a hologram plays poker. It is handed its seat's view, and remembers nothing."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from risa_desktop.rules.cards import DECK
from risa_desktop.rules.game import Move, Offer
from risa_desktop.rules.holograms import Manner
from risa_desktop.rules.poker.guests import weak_slots
from risa_desktop.rules.poker.moves import Call, Change, Check, Fold, Raise
from risa_desktop.rules.poker.ranking import evaluator, standing
from risa_desktop.rules.poker.state import BOARD_CARDS
from risa_desktop.rules.poker.view import PokerView


class _Style(NamedTuple):
    respect: float  # for the others' bets
    edge: float  # how far ahead it must be to bet: 0 is a fair share of the wins, 1 is all
    size: float  # of a bet, in pots
    bluffs: float  # the share of its weak hands that it bets, against one player


_STYLES: dict[Manner, _Style] = {
    "careful": _Style(respect=1.15, edge=0.32, size=0.6, bluffs=0.03),
    "bold": _Style(respect=0.85, edge=0.16, size=1.0, bluffs=0.1),
    "bluffer": _Style(respect=1.0, edge=0.24, size=0.75, bluffs=0.28),
}
_DEALS_TRIED = 200
_ANSWERING = 0.6  # the share of players who call a small bet

# How much a large bet says of the bettor's hand, by street. The fewer cards are to come, the more.
_TELLING_WITH_BOARD = (0.2, 1.1, 1.9, 2.6)
_TELLING_WITH_DRAW = (0.8, 2.4)

# A five-card hand's `standing`, and roughly how often it ends ahead of one other after the draw.
_BEFORE_DRAW = ((1, 1), (1609, 0.97), (2467, 0.9), (3325, 0.78), (6185, 0.42), (7462, 0.27))
_AFTER_DRAW = ((1, 1), (1609, 0.97), (2467, 0.89), (3325, 0.74), (6185, 0.27), (7462, 0))
_FOUR_OF_A_SUIT = 0.42


def decide(view: PokerView, offers: Sequence[Offer], manner: Manner, rng: Random) -> Move:
    own = view.player(view.turn)
    assert own
    cards = tuple(filter(None, own.cards))
    if view.phase == "change":
        return Change(own.id, weak_slots(cards))
    style, pressure = _STYLES[manner], _pressure(view)
    # Of those who have yet to answer a bet, the fewer will the larger it is.
    answering = _ANSWERING * (1 - pressure)
    owed = [credits for player, credits in view.waiting.items() if credits and player != own.id]
    rivals = max(1, len(view.live) - 1 - len(owed) * (1 - answering))
    wins = _strength(view, cards, rng) ** _opposition(view, rivals, style.respect * pressure)
    reach = own.put_in + view.to_call  # it can win no more than this from each
    pot = view.pot_bonus + sum(min(player.put_in, reach) for player in view.players)
    most = next((offer.most for offer in offers if isinstance(offer.move, Raise)), None)
    fair = 1 / (rivals + 1)
    ahead = wins > fair + style.edge * (1 - fair)
    cheap = view.to_call <= view.terms.forced_bet
    bluffs = cheap and wins < fair and rng.random() < style.bluffs / rivals
    if most and (ahead or bluffs):
        amount = round((pot + view.to_call) * style.size * rng.uniform(0.7, 1.3))
        return Raise(own.id, max(1, min(most, amount)))
    if not view.to_call:
        return Check(own.id)
    hoped = pot + view.to_call + answering * sum(min(each, view.to_call) for each in owed)
    return Call(own.id) if wins * hoped >= view.to_call else Fold(own.id)


def _pressure(view: PokerView) -> float:
    """From 0 with nothing to call but a blind, towards 1 for a bet of many pots."""
    blind = 0 if view.street else max(view.terms.blinds, default=0)
    bet = max(0, max(player.bet for player in view.live) - blind)
    before = sum(player.put_in - player.bet for player in view.players) + 2 * blind
    return bet / (bet + before) if view.to_call and bet else 0


def _opposition(view: PokerView, rivals: float, pressure: float) -> float:
    """How many chance hands the others are worth: more than their number, once they bet."""
    streets = _TELLING_WITH_BOARD if view.terms.board_deals else _TELLING_WITH_DRAW
    # With cards to come, a hand that improves tends to beat them all at once.
    together = 1 if view.street == view.terms.last_street else 0.85
    return float(rivals**together) + streets[view.street] * pressure


def _strength(view: PokerView, cards: tuple[str, ...], rng: Random) -> float:
    """The chance of ending ahead of one hand of which nothing is known."""
    if view.terms.board_deals:
        return _share_of_deals(cards, view.board, rng)
    if view.street:
        return _read_off(_AFTER_DRAW, standing(cards))
    suits = [card[1] for card in cards]
    draws = any(suits.count(suit) == 4 for suit in suits)
    return max(_read_off(_BEFORE_DRAW, standing(cards)), _FOUR_OF_A_SUIT * draws)


def _share_of_deals(cards: tuple[str, ...], board: tuple[str, ...], rng: Random) -> float:
    # The evaluator is six times as quick with a card's number in the deck as with its name.
    own, shared = [*map(DECK.index, cards)], [*map(DECK.index, board)]
    unseen = [card for card in range(len(DECK)) if card not in own + shared]
    rank, wanted, won = evaluator(), len(own) + BOARD_CARDS - len(shared), 0.0
    for _ in range(_DEALS_TRIED):
        drawn = rng.sample(unseen, wanted)
        ours, theirs = rank(*own, *shared, *drawn[len(own) :]), rank(*shared, *drawn)
        won += 1 if ours < theirs else 0.5 * (ours == theirs)
    return won / _DEALS_TRIED


def _read_off(curve: Sequence[tuple[int, float]], place: int) -> float:
    (best, high), (worst, low) = next(ends for ends in pairwise(curve) if place <= ends[1][0])
    return high - (high - low) * (place - best) / (worst - best)
