"""The end of a hand: shown cards or the croupier's ranking, and who is paid what."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.cards import check_card
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.poker.moves import Board, Rank, Show, TakePot
from risa_desktop.rules.poker.pots import share_out
from risa_desktop.rules.poker.ranking import CATEGORIES, Category, category_at, standing
from risa_desktop.rules.poker.state import BOARD_CARDS, Award, Hand


def check_count(cards: Sequence[str], count: int) -> None:
    if len(cards) != count:
        raise Refused(
            "wrong_card_count",
            "Cards needed: {count}, given: {given}.",
            count=count,
            given=len(cards),
        )


def check_unseen(cards: Iterable[str], seen: Iterable[str]) -> None:
    known = set(seen)
    for card in cards:
        check_card(card)
        if card in known:
            raise Refused("card_twice", "The card {card} is already on the table.", card=card)
        known.add(card)


def reach_showdown(hand: Hand) -> Hand:
    return _compare(hand) if hand.mode == "screen" else replace(hand, phase="show", queue=())


def win_by_folds(hand: Hand) -> Hand:
    (winner,) = hand.live()
    hand = replace(hand, collected=hand.level)
    if not any(hand.terms.bonuses.values()) or is_hologram(hand.seats[winner].id):
        return _pay(hand, {winner: 0}, {})
    if hand.seats[winner].shown:
        return _compare(hand)
    return replace(hand, phase="claim", queue=(winner,))


def take_pot(hand: Hand, move: TakePot) -> Hand:
    if hand.phase != "claim":
        raise not_now()
    winner = hand.live_seat(move.player)
    return reach_showdown(hand) if move.show else _pay(hand, {winner: 0}, {})


def board_missing(hand: Hand) -> bool:
    return bool(hand.terms.board_deals) and not hand.board


def known_cards(hand: Hand) -> list[str]:
    return [*hand.board, *(card for seat in hand.seats for card in seat.cards)]


def enter_board(hand: Hand, move: Board) -> Hand:
    if hand.phase != "show" or not board_missing(hand):
        raise not_now()
    check_count(move.cards, BOARD_CARDS)
    check_unseen(move.cards, known_cards(hand))
    return settle_if_shown(replace(hand, board=move.cards))


def show(hand: Hand, move: Show) -> Hand:
    index = hand.live_seat(move.owner)
    if hand.phase != "show" or hand.seats[index].shown:
        raise not_now()
    check_count(move.cards, hand.terms.hole_cards)
    check_unseen(move.cards, known_cards(hand))
    seat = replace(hand.seats[index], cards=move.cards, shown=True)
    return settle_if_shown(replace(hand, seats=hand.with_seat(index, seat)))


def settle_if_shown(hand: Hand) -> Hand:
    if board_missing(hand) or not all(seat.shown or seat.folded for seat in hand.seats):
        return hand
    return _compare(hand)


def rank(hand: Hand, move: Rank) -> Hand:
    if hand.phase != "show":
        raise not_now()
    tiers = [tier for tier in move.order if tier]
    ranked = {hand.live_seat(player): at for at, tier in enumerate(tiers) for player in tier}
    if len(ranked) < sum(map(len, tiers)):
        raise Refused("ranked_twice", "A hand has only one place in the ranking.")
    for pot in hand.pots()[0]:
        if len(pot.contenders) > 1 and not ranked.keys() & pot.contenders:
            raise Refused("pot_unranked", "A pot has no winner yet: choose the next best hand.")
    standings = {index: ranked.get(index, len(tiers)) for index in hand.live()}
    categories = {hand.live_seat(player): category for player, category in move.hands.items()}
    if not set(categories.values()) <= hand.terms.bonuses.keys():
        raise Refused("no_such_bonus", "That hand earns no bonus in this game.")
    entered = _standings(hand, [index for index in standings if hand.seats[index].shown])
    for index, place in entered.items():
        if categories.setdefault(index, category_at(place)) != category_at(place):
            raise _contradiction()
    _check_agrees(standings, entered, len(tiers))
    _check_bonus_order(hand, standings, categories, len(tiers))
    return _pay(hand, standings, categories)


def _check_agrees(standings: Mapping[int, int], entered: Mapping[int, int], beaten: int) -> None:
    """The ranking may not overturn the cards that have been entered."""
    for better, worse in pairwise(sorted(entered, key=lambda at: (entered[at], standings[at]))):
        gap = standings[worse] - standings[better]
        both_beaten = standings[better] == standings[worse] == beaten
        if not both_beaten and (gap < 0 or (gap == 0) != (entered[better] == entered[worse])):
            raise _contradiction()


def _check_bonus_order(
    hand: Hand, standings: Mapping[int, int], categories: Mapping[int, Category], beaten: int
) -> None:
    """Whoever beats or equals a hand with a bonus holds at least as much."""
    height = {
        index: CATEGORIES.index(category)
        for index, category in categories.items()
        if category in hand.terms.bonuses
    }
    for holder, held in height.items():
        for other, place in standings.items():
            ahead = place <= standings[holder] and place < beaten
            if ahead and height.get(other, len(CATEGORIES)) > held:
                raise Refused(
                    "bonus_out_of_order",
                    "A hand that beats or equals one with a bonus earns a bonus at least as high.",
                )


def _contradiction() -> Refused:
    return Refused("ranking_contradicts", "The ranking disagrees with the cards that were entered.")


def _standings(hand: Hand, seats: Iterable[int]) -> dict[int, int]:
    if board_missing(hand):
        return {}
    return {index: standing(hand.seats[index].cards + hand.board) for index in seats}


def _compare(hand: Hand) -> Hand:
    standings = _standings(hand, hand.live())
    return _pay(hand, standings, {index: category_at(at) for index, at in standings.items()})


def _pay(hand: Hand, standings: Mapping[int, int], categories: Mapping[int, Category]) -> Hand:
    pots, unmatched = hand.pots()
    awards = tuple([Award(pot, share_out(pot, standings)) for pot in pots])
    seats = []
    for index, seat in enumerate(hand.seats):
        category, earns = categories.get(index), not is_hologram(seat.id)
        seats.append(
            replace(
                seat,
                shown=seat.shown or bool(category and seat.cards),
                category=category,
                back=seat.back + unmatched[index],
                won=sum([award.shares.get(index, 0) for award in awards]),
                bonus=hand.terms.bonuses.get(category, 0) if category and earns else 0,
            )
        )
    return replace(hand, phase="done", seats=tuple(seats), queue=(), awards=awards)
