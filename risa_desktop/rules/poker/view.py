"""What one viewer may see of a hand. A card that is not theirs to see is left out."""

from msgspec import Struct

from risa_desktop.rules.poker.pots import build_pots
from risa_desktop.rules.poker.ranking import BestHand, best_hand, deciding_kicker, standing
from risa_desktop.rules.poker.seating import next_button
from risa_desktop.rules.poker.state import Award, Hand, Phase, Said, Seat, Terms


class PlayerView(Struct, frozen=True):
    id: str
    place: int
    stack: int  # winnings included, once the hand is over
    put_in: int
    bet: int  # in front of them, not yet in the pot
    folded: bool
    all_in: bool
    said: Said  # on this street
    cards: tuple[str | None, ...]  # None is face down
    shown: bool
    changed: tuple[int, ...] | None
    best: BestHand | None
    back: int
    won: int
    bonus: int


class PotView(Struct, frozen=True):
    amount: int
    contenders: tuple[str, ...]
    shares: dict[str, int] = {}  # once the hand is over
    kicker: str | None = None  # the card that won it


class PokerView(Struct, frozen=True):
    terms: Terms
    phase: Phase
    street: int
    players: tuple[PlayerView, ...]  # from the small blind, or from the left of the button
    sitting_out: tuple[str, ...]
    board: tuple[str, ...]
    pots: tuple[PotView, ...]  # the main pot first
    pot_bonus: int
    turn: str | None
    to_call: int  # for the player whose turn it is
    opened: bool  # there is a bet on this street
    next_button: int
    waiting: dict[str, int] = {}  # who has yet to speak in this betting round, and what each owes
    showing_bonus: int = 0  # on screen: what the winner by folds earns by showing

    def player(self, sitting: str | None) -> PlayerView | None:
        return next((player for player in self.players if player.id == sitting), None)

    def raise_to(self, amount: int) -> int:
        """What will lie before the player whose turn it is, once they have raised by `amount`."""
        player = self.player(self.turn)
        return (player.bet if player else 0) + self.to_call + amount

    @property
    def live(self) -> list[PlayerView]:
        return [player for player in self.players if not player.folded]


def turn_of(hand: Hand) -> Seat | None:
    return hand.seats[hand.queue[0]] if hand.phase in ("bet", "change", "claim") else None


def view_of(hand: Hand, viewer: str | None) -> PokerView:
    pots, unmatched = _pots(hand)
    turn = turn_of(hand)
    waiting = _waiting(hand)
    return PokerView(
        hand.terms,
        hand.phase,
        hand.street,
        tuple(_player(hand, *seat, viewer) for seat in zip(hand.seats, unmatched, strict=True)),
        hand.sitting_out,
        hand.board,
        tuple(pots),
        hand.pot_bonus,
        turn.id if turn else None,
        waiting.get(turn.id, 0) if turn else 0,
        hand.level > hand.collected,
        next_button(hand),
        waiting,
        hand.bonus_of(turn) if turn and hand.phase == "claim" else 0,
    )


def _waiting(hand: Hand) -> dict[str, int]:
    if hand.phase != "bet":
        return {}
    first_decides = hand.terms.one_bet and hand.street == 0 and hand.level <= hand.collected
    seats = (hand.seats[index] for index in hand.queue[: 1 if first_decides else None])
    return {seat.id: min(hand.level - seat.put_in, seat.stack) for seat in seats}


def _player(hand: Hand, seat: Seat, unmatched: int, viewer: str | None) -> PlayerView:
    seen = seat.cards if seat.shown or (seat.id == viewer and not seat.folded) else ()
    best = BestHand(seat.category) if seat.category else None
    if seen and len(seen + hand.board) >= 5:
        best = best_hand(seen + hand.board)
    back = seat.back + unmatched
    return PlayerView(
        seat.id,
        seat.place,
        seat.stack + back + seat.won + seat.bonus,
        seat.credits - seat.stack,
        max(0, seat.put_in - hand.collected),
        seat.folded,
        not (seat.stack or back or seat.folded),
        seat.said if seat.said_on == hand.street and hand.phase == "bet" else "",
        () if seat.folded else seen or (None,) * hand.terms.hole_cards,
        seat.shown,
        seat.changed,
        best,
        back,
        seat.won,
        seat.bonus,
    )


def _pots(hand: Hand) -> tuple[list[PotView], list[int]]:
    if hand.phase in ("empty", "done"):
        return [_awarded(hand, award) for award in hand.awards], [0] * len(hand.seats)
    collected = [min(seat.put_in, hand.collected) for seat in hand.seats]
    pots, unmatched = build_pots(collected, hand.live(), hand.pot_bonus)
    return [PotView(pot.amount, _ids(hand, pot.contenders)) for pot in pots], unmatched


def _awarded(hand: Hand, award: Award) -> PotView:
    shares = {hand.seats[index].id: amount for index, amount in award.shares.items()}
    return PotView(award.pot.amount, _ids(hand, award.pot.contenders), shares, _kicker(hand, award))


def _kicker(hand: Hand, award: Award) -> str | None:
    contenders = award.pot.contenders
    cards = {index: hand.seats[index].cards + hand.board for index in contenders}
    beaten = [cards[index] for index in contenders if index not in award.shares]
    if beaten and all(hand.seats[index].shown and len(cards[index]) >= 5 for index in contenders):
        winner = cards[next(iter(award.shares))]
        return deciding_kicker(best_hand(winner), best_hand(min(beaten, key=standing)))
    return None


def _ids(hand: Hand, seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(hand.seats[index].id for index in seats)
