"""Which moves are open once the cards are out, and what each does."""

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack import shoe
from risa_desktop.rules.blackjack.moves import Card, Double, Hit, Mark, NoNatural, Stand, Verdict
from risa_desktop.rules.blackjack.state import BlackjackState, Hand
from risa_desktop.rules.blackjack.totals import filled, is_natural
from risa_desktop.rules.cards import ANY_SUIT, RANKS, check_card
from risa_desktop.rules.checks import not_now, out_of_turn
from risa_desktop.rules.game import HOUSE, Move

_SUITLESS = tuple(rank + ANY_SUIT for rank in RANKS)


def open_moves(state: BlackjackState) -> list[Move]:
    moves: list[Move] = []
    if hand := deciding(state):
        moves += [Hit(hand.player), Stand(hand.player)]
        if not _against_double(hand):
            moves.append(Double(hand.player))
    if state.mode == "screen":
        return moves
    moves += [Card(HOUSE, card) for card in _SUITLESS if not _against_croupier(state, card)]
    for hand in state.hands:
        if _may_show(state, hand):
            moves += [Card(hand.player, card) for card in _SUITLESS]
        moves += _marks(state, hand)
    return [*moves, NoNatural()] if _natural_waits(state) else moves


def deciding(state: BlackjackState) -> Hand | None:
    return None if state.mode == "screen" and state.due_on_screen else state.acting


def played(state: BlackjackState, move: Move) -> BlackjackState:
    match move:
        case Card():
            return _carded(state, move)
        case Hit() | Stand() | Double():
            return _with_hand(state, _decided(state, move))
        case NoNatural() if state.mode == "real" and _natural_waits(state):
            return replace(state, no_natural=True)
        case Mark(player, verdict, doubled) if state.mode == "real":
            hand = state.hand(player)
            if hand and doubled and not hand.doubled and (reason := _against_double(hand)):
                raise reason
            if hand and move in _marks(state, hand):
                return _with_hand(state, replace(hand, mark=verdict, doubled=doubled))
    raise not_now()


def _decided(state: BlackjackState, move: Hit | Stand | Double) -> Hand:
    hand = deciding(state)
    if hand is None:
        raise not_now()
    if hand.player != move.player:
        raise out_of_turn()
    if isinstance(move, Stand):
        return replace(hand, stood=True)
    if isinstance(move, Double) and (reason := _against_double(hand)):
        raise reason
    return replace(hand, cards=(*hand.cards, None), doubled=isinstance(move, Double))


def _carded(state: BlackjackState, move: Card) -> BlackjackState:
    hand, real = state.hand(move.to), state.mode == "real"
    if not (real and move.card in _SUITLESS):
        check_card(move.card)
    if not real:
        if move.to != state.due_on_screen:
            raise not_now()
    elif move.to == HOUSE:
        if reason := _against_croupier(state, move.card):
            raise reason
    elif hand is None or not _may_show(state, hand):
        raise not_now()
    if move.card not in _SUITLESS:
        state = replace(state, undealt=shoe.without(state.undealt, move.card))
    if hand is None:
        return replace(state, croupier=filled(state.croupier, move.card))
    return _with_hand(state, replace(hand, cards=filled(hand.cards, move.card)))


def _against_double(hand: Hand) -> Refused | None:
    if len(hand.cards) > 2 or hand.stood:
        return Refused("double_too_late", "A double is on the first two cards only.")
    if not hand.can_afford_double:
        return Refused(
            "cannot_double",
            "A double takes {stake} more, and the player has {credits}.",
            stake=hand.stake,
            credits=hand.credits - hand.stake,
        )
    return None


def _against_croupier(state: BlackjackState, card: str) -> Refused | None:
    """Why the croupier cannot show or draw this real card now."""
    if state.croupier[0] is None or state.croupier_must_draw:
        return None
    if None not in state.croupier:
        return Refused("croupier_stands", "The croupier draws no more cards.")
    if is_natural(filled(state.croupier, card)):
        said = Refused("natural_ruled_out", "The croupier has said that there is no natural.")
        return said if state.no_natural else None
    if state.acting:
        return Refused("hole_card_early", "Only a natural is shown before the players are done.")
    return None


def _may_show(state: BlackjackState, hand: Hand) -> bool:
    return None in hand.cards and not state.result(hand)


def _natural_waits(state: BlackjackState) -> bool:
    shown = any(is_natural(hand.cards) and not hand.mark for hand in state.hands)
    return shown and state.natural_possible


def _marks(state: BlackjackState, hand: Hand) -> list[Mark]:
    if state.result(hand):
        return []
    plain: list[Verdict] = [] if is_natural(hand.cards) else ["won", "lost", "tied"]
    naturals: list[Verdict] = []
    if len(hand.cards) == 2 and (None in hand.cards or is_natural(hand.cards)):
        naturals = ["natural", "both_naturals"]
    marks = [Mark(hand.player, verdict, hand.doubled) for verdict in plain + naturals]
    if not hand.doubled and not _against_double(hand):
        marks += [Mark(hand.player, verdict, doubled=True) for verdict in plain]
    return marks


def _with_hand(state: BlackjackState, changed: Hand) -> BlackjackState:
    hands = tuple(changed if hand.player == changed.player else hand for hand in state.hands)
    return replace(state, hands=hands)
