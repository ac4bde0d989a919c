"""The start of a hand: who sits where, the button, and the forced bets."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now, table_full
from risa_desktop.rules.game import MOST_CREDITS, Player, is_guest
from risa_desktop.rules.holograms import check_company, hologram_of, is_hologram
from risa_desktop.rules.judging import check_distinct
from risa_desktop.rules.poker.betting import open_street
from risa_desktop.rules.poker.moves import Bonus, Button, Start
from risa_desktop.rules.poker.state import Hand, Seat, Terms


def place_button(hand: Hand, move: Button) -> Hand:
    if hand.phase != "empty":
        raise not_now()
    return replace(hand, button_due=move.place)


def next_button(hand: Hand) -> int:
    """Where the button is due after this hand. A misdeal leaves it where it was."""
    if hand.phase != "done":
        return hand.button_due
    # The big blind becomes the small one, so nobody pays it twice when the seats change.
    return hand.seats[1].place if hand.terms.blinds else hand.seats[-1].place + 1


def order_of_play(terms: Terms, button_due: int, places: Iterable[int]) -> list[int]:
    order = sorted(places, key=lambda place: (place < button_due, place))
    return order if terms.blinds else order[1:] + order[:1]


def check_players(terms: Terms, names: list[str]) -> None:
    if len(names) < 2:
        raise Refused("too_few_players", "Poker needs at least two players.")
    if len(names) > terms.most_players:
        raise table_full(terms.most_players)
    check_distinct(names)


def check_credits(player: Player) -> None:
    if player.credits < 1:
        raise Refused("no_credits", "The player has no credits.")


def start(hand: Hand, move: Start) -> Hand:
    if hand.phase != "empty":
        raise not_now()
    terms = hand.terms
    check_players(terms, [entrant.player.id for entrant in move.players])
    at = {entrant.place: entrant.player for entrant in move.players}
    if len(at) < len(move.players):
        raise Refused("place_shared", "Two players cannot share a seat.")
    terms = _with_holograms(hand, at)
    seats = []
    for index, place in enumerate(order_of_play(terms, hand.button_due, at)):
        player = at[place]
        check_credits(player)
        blind = terms.blinds[index] if index < len(terms.blinds) else 0
        paid = min(player.credits, terms.ante + blind)
        seats.append(Seat(player.id, place, player.credits, player.credits - paid, paid))
    hand = replace(
        hand,
        terms=terms,
        phase="deal",
        seats=tuple(seats),
        sitting_out=move.sitting_out,
        level=terms.forced_bet,
        collected=terms.ante,
    )
    return hand if hand.mode == "screen" else open_street(hand)


def _with_holograms(hand: Hand, at: Mapping[int, Player]) -> Terms:
    """The terms of this hand: one person among holograms earns no bonus."""
    names = [player.id for player in at.values()]
    check_company(names, sum(map(is_guest, names)), on_screen=hand.mode == "screen")
    holograms = {place: player for place, player in at.items() if is_hologram(player.id)}
    in_place = all(getattr(hologram_of(p.id), "place", None) == at for at, p in holograms.items())
    if not in_place or len({player.credits for player in holograms.values()}) > 1:
        raise not_now()
    return hand.terms if len(at) - len(holograms) > 1 else replace(hand.terms, bonuses={})


def bonus_room(hand: Hand) -> int:
    return MOST_CREDITS - hand.pot_bonus


def add_bonus(hand: Hand, move: Bonus) -> Hand:
    if hand.phase in ("empty", "done"):
        raise not_now()
    if not 1 <= move.amount <= bonus_room(hand):
        raise Refused("bonus_out_of_range", "A bonus is from 1 to {most}.", most=bonus_room(hand))
    return replace(hand, pot_bonus=hand.pot_bonus + move.amount)
