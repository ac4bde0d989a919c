"""How simulated guests, and their croupier, play a round once it is dealt."""

from random import Random

from risa_desktop.rules.blackjack import shoe
from risa_desktop.rules.blackjack.moves import Card, Double, Hit, Stand
from risa_desktop.rules.blackjack.state import BlackjackState, Hand
from risa_desktop.rules.blackjack.totals import is_soft, total
from risa_desktop.rules.blackjack.view import view_of
from risa_desktop.rules.game import Move

# By total: the croupier's up cards against which to double, or else to stand. An ace is 11.
_HARD_DOUBLES = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_SOFT_DOUBLES = {13: (5, 6), 14: (5, 6), 15: (4, 5, 6), 16: (4, 5, 6), 17: (3, 4, 5, 6)}
_SOFT_DOUBLES[18] = _SOFT_DOUBLES[17]
_HARD_STANDS = {12: range(4, 7)} | dict.fromkeys(range(13, 17), range(2, 7))


def next_move(state: BlackjackState, rng: Random) -> Move:
    due = state.due_on_screen if state.mode == "screen" else view_of(state, None).awaited
    if due is not None:
        return Card(due, shoe.draw(state.undealt, rng))
    assert state.acting
    return _basic_strategy(state.acting, total(state.croupier[:1]))


def _basic_strategy(hand: Hand, up: int) -> Move:
    points, soft = total(hand.cards), is_soft(hand.cards)
    doubles = _SOFT_DOUBLES.get(points, ()) if soft else _HARD_DOUBLES.get(points, ())
    if up in doubles and len(hand.cards) == 2 and hand.can_afford_double:
        return Double(hand.player)
    if soft:
        stands = points > 18 or (points == 18 and up < 9)
    else:
        stands = points >= 17 or up in _HARD_STANDS.get(points, ())
    return Stand(hand.player) if stands else Hit(hand.player)
