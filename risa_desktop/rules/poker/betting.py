"""The betting rounds, and what follows each of them."""

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now, out_of_turn
from risa_desktop.rules.game import Offer
from risa_desktop.rules.poker.moves import Call, Check, Fold, GiveUp, Raise
from risa_desktop.rules.poker.showdown import reach_showdown, settle_if_shown, win_by_folds
from risa_desktop.rules.poker.state import Hand, Said, Seat, clockwise


def open_street(hand: Hand) -> Hand:
    queue = tuple([index for index in hand.from_first_player() if hand.seats[index].stack])
    return _pass_turn(replace(hand, phase="bet", queue=queue))


def next_street(hand: Hand) -> Hand:
    return open_street(replace(hand, street=hand.street + 1))


def next_change(hand: Hand) -> Hand:
    return replace(hand, phase="change") if hand.queue else next_street(hand)


def acting(hand: Hand, player: str, phase: str = "bet") -> Seat:
    if hand.phase != phase:
        raise not_now()
    seat = hand.seats[hand.queue[0]]
    if seat.id != player:
        raise out_of_turn()
    return seat


def betting_offers(hand: Hand) -> list[Offer]:
    seat = hand.seats[hand.queue[0]]
    offers = [Offer(Call(seat.id) if seat.put_in < hand.level else Check(seat.id))]
    if _raise_barred(hand, seat) is None:
        most = min(hand.terms.max_raise, _left_after_call(hand, seat))
        offers.append(Offer(Raise(seat.id, 1), most=most))
    return [*offers, Offer(Fold(seat.id))]


def check(hand: Hand, move: Check) -> Hand:
    seat = acting(hand, move.player)
    if seat.put_in < hand.level:
        raise Refused("must_call", "There is a bet to call, so the player cannot check.")
    closes = hand.terms.one_bet and hand.street == 0
    seats = _paying(hand, 0, "check")
    return _pass_turn(replace(hand, seats=seats, queue=() if closes else hand.queue[1:]))


def call(hand: Hand, move: Call) -> Hand:
    seat = acting(hand, move.player)
    if seat.put_in >= hand.level:
        raise Refused("nothing_to_call", "There is nothing to call.")
    seats = _paying(hand, min(hand.level - seat.put_in, seat.stack), "call")
    return _pass_turn(replace(hand, seats=seats, queue=hand.queue[1:]))


def raise_(hand: Hand, move: Raise) -> Hand:
    seat = acting(hand, move.player)
    if barred := _raise_barred(hand, seat):
        raise barred
    if not 1 <= move.amount <= hand.terms.max_raise:
        raise Refused(
            "raise_out_of_range", "A bet or raise is from 1 to {most}.", most=hand.terms.max_raise
        )
    if move.amount > (left := _left_after_call(hand, seat)):
        raise Refused("raise_over_stack", "The player can add only {most}.", most=left)
    level = hand.level + move.amount
    seats = _paying(hand, level - seat.put_in, "raise" if hand.level > hand.collected else "bet")
    queue = tuple([index for index in clockwise(seats, hand.queue[0])[1:] if seats[index].stack])
    return replace(hand, seats=seats, level=level, queue=queue)


def fold(hand: Hand, move: Fold) -> Hand:
    acting(hand, move.player)
    return _drop(hand, hand.queue[0])


def may_give_up(hand: Hand) -> bool:
    return hand.phase in ("bet", "change", "show") and len(hand.live()) > 1


def give_up(hand: Hand, move: GiveUp) -> Hand:
    if not may_give_up(hand):
        raise not_now()
    return _drop(hand, hand.live_seat(move.player))


def _left_after_call(hand: Hand, seat: Seat) -> int:
    return seat.credits - hand.level


def _raise_barred(hand: Hand, seat: Seat) -> Refused | None:
    if hand.terms.one_bet and hand.level > hand.collected:
        return Refused("no_raising", "There is one bet a round: call or fold.")
    if _left_after_call(hand, seat) < 1:
        return Refused("nothing_to_raise", "The player has nothing left to raise with.")
    for other in hand.seats:
        if other is not seat and not other.folded and _left_after_call(hand, other) > 0:
            return None
    return Refused("nobody_to_answer", "No other player could answer a bet.")


def _paying(hand: Hand, amount: int, said: Said) -> tuple[Seat, ...]:
    index = hand.queue[0]
    seat = hand.seats[index]
    stack, put_in = seat.stack - amount, seat.put_in + amount
    return hand.with_seat(
        index, replace(seat, stack=stack, put_in=put_in, said=said, said_on=hand.street)
    )


def _drop(hand: Hand, index: int) -> Hand:
    seat = replace(hand.seats[index], folded=True, shown=False, said="fold", said_on=hand.street)
    queue = tuple([waiting for waiting in hand.queue if waiting != index])
    hand = replace(hand, seats=hand.with_seat(index, seat), queue=queue)
    still_in = [other.put_in for other in hand.seats if not other.folded]
    if seat.put_in > max(still_in):
        hand = _take_uncontested(hand, index, max(still_in))
    if len(still_in) == 1:
        return win_by_folds(hand)
    if hand.phase == "change":
        return next_change(hand)
    return settle_if_shown(hand) if hand.phase == "show" else _pass_turn(hand)


def _take_uncontested(hand: Hand, index: int, contested: int) -> Hand:
    """What no remaining player has matched was the leaver's alone, and goes with them.

    So a folded player is never owed anything later, and is free to leave the table.
    """
    excess = sum(max(0, seat.put_in - contested) for seat in hand.seats)
    seats = [replace(seat, put_in=min(seat.put_in, contested)) for seat in hand.seats]
    seats[index] = replace(seats[index], back=excess)
    level = max(contested, hand.terms.forced_bet, hand.collected)
    return replace(hand, seats=tuple(seats), level=level)


def _pass_turn(hand: Hand) -> Hand:
    if len(hand.queue) > 1 or (hand.queue and _has_a_decision(hand)):
        return hand
    hand = replace(hand, queue=(), collected=hand.level)
    if hand.street == hand.terms.last_street:
        return reach_showdown(hand)
    if hand.mode == "real":
        return next_street(hand)
    if hand.terms.board_deals:
        return replace(hand, phase="board")
    return replace(hand, phase="change", queue=tuple(hand.from_first_player()))


def _has_a_decision(hand: Hand) -> bool:
    seat = hand.seats[hand.queue[0]]
    return seat.put_in < hand.level or any(
        other.stack and not other.folded and other is not seat for other in hand.seats
    )
