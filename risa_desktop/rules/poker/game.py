"""Poker as the table knows it. Draw and hold'em differ only in their `Terms`."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from risa_desktop.refusal import Refused
from risa_desktop.rules.cards import DECK
from risa_desktop.rules.game import Game, Mode, Move, Offer, Player, Position, SettingsT, is_guest
from risa_desktop.rules.holograms import Manner
from risa_desktop.rules.poker import betting, dealing, guests, hologram, moves, seating, showdown
from risa_desktop.rules.poker.state import Hand, Terms
from risa_desktop.rules.poker.view import PokerView, turn_of, view_of

_APPLY: dict[type[Move], Callable[[Hand, Any], Hand]] = {
    moves.Check: betting.check,
    moves.Call: betting.call,
    moves.Raise: betting.raise_,
    moves.Fold: betting.fold,
    moves.GiveUp: betting.give_up,
    moves.Button: seating.place_button,
    moves.Start: seating.start,
    moves.Bonus: seating.add_bonus,
    moves.Deal: dealing.deal,
    moves.Board: dealing.lay_board,
    moves.Change: dealing.change,
    moves.Replace: dealing.replace_cards,
    moves.TakePot: showdown.take_pot,
    moves.Show: showdown.show,
    moves.Rank: showdown.rank,
}


class Poker(Game[SettingsT, Hand, PokerView]):
    move_types = tuple(_APPLY)
    stakes_grow = True
    free_limits = ("max_raise",)
    takes_holograms = True
    holograms_bet = True

    @abstractmethod
    def terms(self, settings: SettingsT) -> Terms: ...

    def begin(self, settings: SettingsT, mode: Mode) -> Hand:
        return Hand(self.terms(settings), mode, button_due=moves.CROUPIER.place)

    def apply(self, state: Hand, move: Move) -> Hand:
        return _APPLY[type(move)](state, move)

    def finished(self, state: Hand) -> bool:
        return state.phase == "done"

    def books(self, state: Hand) -> Mapping[str, Position]:
        return {
            seat.id: Position(seat.credits - seat.stack, seat.back + seat.won + seat.bonus)
            for seat in state.seats
        }

    def view(self, state: Hand, viewer: str | None) -> PokerView:
        return view_of(state, viewer)

    def offers(self, state: Hand, viewer: str | None) -> tuple[Offer, ...]:
        """No open move depends on a hidden card, so the croupier may know of them all."""
        if state.phase in ("empty", "done"):
            return ()
        offers = _decisions(state)
        if betting.may_give_up(state):
            offers += [Offer(moves.GiveUp(state.seats[index].id)) for index in state.live()]
        if room := seating.bonus_room(state):
            offers.append(Offer(moves.Bonus(1), most=room))
        return tuple(
            offer for offer in offers if viewer in (None, getattr(offer.move, "player", None))
        )

    def stakes(self, state: Hand, player: Player) -> tuple[int, int]:
        if state.phase != "empty":
            raise Refused("hand_under_way", "A hand is under way. Wait for the next one.")
        seating.check_credits(player)
        return min(state.terms.forced_bet, player.credits), player.credits

    def chance(self, state: Hand, rng: Random) -> Move | None:
        return dealing.due_cards(state, rng)

    def simulate(self, state: Hand, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.phase == "empty":
            return guests.start(seated, self.most_seats, self.croupier_plays)
        return self.chance(state, rng) or guests.decide(state, self.offers(state, None), rng)

    def uncovered(self, state: Hand, moves: Sequence[Move]) -> bool:
        return any(seat.shown for seat in state.seats)

    def turn(self, state: Hand) -> str | None:
        seat = turn_of(state)
        return seat.id if seat else None

    def opening(
        self, view: PokerView, ready: Mapping[int, Player], resting: tuple[str, ...]
    ) -> Move | None:
        entrants = tuple(moves.Entrant(player, place) for place, player in ready.items())
        enough = len(entrants) > 1 and any(is_guest(player.id) for player in ready.values())
        return moves.Start(entrants, resting) if enough and view.phase == "empty" else None

    def hologram_move(
        self,
        view: PokerView,
        offers: Sequence[Offer],
        settings: SettingsT,
        manner: Manner,
        rng: Random,
    ) -> Move:
        return hologram.decide(view, offers, manner, rng)

    def in_play(self, state: Hand, player: str) -> bool:
        return state.phase != "done" and any(
            seat.id == player and not seat.folded for seat in state.seats
        )

    def walk_away(self, state: Hand, player: str) -> Move | None:
        if not self.in_play(state, player):
            return None
        if betting.may_give_up(state):
            return moves.GiveUp(player)
        if state.phase == "show":
            return moves.Rank(((player,),))  # they won by folds, and left before showing
        if state.phase == "claim":
            return moves.TakePot(player, show=state.earns_bonus(state.seats[state.queue[0]]))
        return None

    def carry_over(self, previous: Hand, state: Hand) -> Move | None:
        return moves.Button(seating.next_button(previous))

    def outcome(self, state: Hand) -> str:
        """The category of the winning hand, if it was shown."""
        winners = [state.seats[index] for award in state.awards for index in award.shares]
        return (winners[0].category or "") if winners else ""


def _decisions(hand: Hand) -> list[Offer]:
    if hand.phase == "bet":
        return betting.betting_offers(hand)
    if hand.phase == "show":
        return _entries(hand)
    if (seat := turn_of(hand)) is None:
        return []
    if hand.phase == "claim":
        return [Offer(moves.TakePot(seat.id, show)) for show in (False, True)]
    slots = range(hand.terms.hole_cards)
    subsets = (chosen for count in range(len(slots) + 1) for chosen in combinations(slots, count))
    return [Offer(moves.Change(seat.id, chosen)) for chosen in subsets]


def _entries(hand: Hand) -> list[Offer]:
    """Real cards that the croupier has yet to enter. A `Rank` is open too, in any sound order."""
    known = showdown.known_cards(hand)
    unseen = tuple(card for card in DECK if card not in known)
    entries: list[Move] = [moves.Board(())] if showdown.board_missing(hand) else []
    entries += [moves.Show(seat.id, ()) for seat in hand.seats if not (seat.folded or seat.shown)]
    return [Offer(entry, choices=unseen) for entry in entries]
