"""Simulated guests: they like their good hands, bluff now and then, and look at no one else's."""

from collections.abc import Sequence
from random import Random

from risa_desktop.rules.cards import RANKS
from risa_desktop.rules.game import Move, Offer, Player
from risa_desktop.rules.poker import moves
from risa_desktop.rules.poker.ranking import CATEGORIES, best_hand, category_at, standing
from risa_desktop.rules.poker.state import BOARD_CARDS, Hand, Seat

_POT_BONUS_RATE = 0.01
_BLUFF_RATE = 0.06


def start(seated: Sequence[Player], most: int, with_croupier: bool) -> moves.Start | None:
    able = [moves.Entrant(player, at) for at, player in enumerate(seated) if player.credits > 0]
    entrants = able[:most] + [moves.CROUPIER] * with_croupier
    return moves.Start(tuple(entrants)) if len(entrants) > 1 else None


def decide(hand: Hand, offers: Sequence[Offer], rng: Random) -> Move | None:
    if hand.phase == "done":
        return None
    if hand.phase == "show":
        entry = offers[0]
        if isinstance(entry.move, moves.Show):
            cards = rng.sample(entry.choices, hand.terms.hole_cards)
            return moves.Show(entry.move.owner, tuple(cards))
        return moves.Board(tuple(rng.sample(entry.choices, BOARD_CARDS)))
    seat = hand.seats[hand.queue[0]]
    if hand.phase == "change":
        return moves.Change(seat.id, weak_slots(seat.cards))
    if hand.phase == "claim":
        return moves.TakePot(seat.id, show=hand.earns_bonus(seat))
    if not hand.pot_bonus and rng.random() < _POT_BONUS_RATE:
        return moves.Bonus(rng.choice((5, 10, 25)))
    return _bet(hand, seat, offers, rng)


def _bet(hand: Hand, seat: Seat, offers: Sequence[Offer], rng: Random) -> Move:
    liking = _liking(seat.cards, hand.board) if seat.cards else rng.random() ** 2
    pot = sum(other.put_in for other in hand.seats)
    owed = min(hand.level - seat.put_in, seat.stack)
    price = owed / (pot + owed)
    most = next((offer.most for offer in offers if isinstance(offer.move, moves.Raise)), None)
    if most and rng.random() < _BLUFF_RATE + liking**2 - price:
        return moves.Raise(seat.id, rng.randint(1, max(1, min(most, pot // 2))))
    if owed and liking + rng.random() / 4 < price + owed / seat.credits / 2:
        return moves.Fold(seat.id)
    return moves.Call(seat.id) if owed else moves.Check(seat.id)


def _liking(cards: tuple[str, ...], board: tuple[str, ...]) -> float:
    """From 0 for nothing to 1 for a hand that seldom loses."""
    if len(cards + board) < 5:
        height = sum(RANKS.index(card[0]) for card in cards) / (2 * len(RANKS))
        return height / 2 + (0.4 if cards[0][0] == cards[1][0] else 0)
    above_high_card = CATEGORIES[::-1].index(category_at(standing(cards + board)))
    return min(0.9, 0.05 + above_high_card / 4)


def weak_slots(cards: tuple[str, ...]) -> tuple[int, ...]:
    best = best_hand(cards)
    ranks, suits = [card[0] for card in cards], [card[1] for card in cards]
    if CATEGORIES.index(best.category) <= CATEGORIES.index("straight"):
        return ()
    keep = [card for card in cards if ranks.count(card[0]) > 1]
    keep = keep or [card for card in cards if suits.count(card[1]) == 4] or [best.cards[0]]
    return tuple(slot for slot, card in enumerate(cards) if card not in keep)
