"""Blackjack as a game: stakes, the deal, and the shoe from round to round."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack import guests, play, shoe
from risa_desktop.rules.blackjack.judge import judge
from risa_desktop.rules.blackjack.moves import Card, Deal, Double, Hit, Mark, NoNatural, Shoe, Stand
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.state import BlackjackState, Hand
from risa_desktop.rules.blackjack.totals import total
from risa_desktop.rules.blackjack.view import BlackjackView, view_of
from risa_desktop.rules.checks import check_stake, not_now, stake_limits, table_full
from risa_desktop.rules.game import (
    Game,
    Habits,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    Stake,
    Withdraw,
)
from risa_desktop.rules.guests import next_stake
from risa_desktop.words import later


class Blackjack(Game[BlackjackSettings, BlackjackState, BlackjackView]):
    key = "blackjack"
    title = later("Blackjack")
    habits = Habits(weight=20, fewest=1, most=4, rounds_an_hour=45, players=4, tables=3)
    settings_type = BlackjackSettings
    move_types = (Shoe, Stake, Withdraw, Deal, Card, Hit, Stand, Double, NoNatural, Mark)
    most_seats = shoe.SEATS
    stakes_grow = True
    stakes_apart = True
    free_limits = ("max_stake",)
    table_settings = ("open_hands",)

    def begin(self, settings: BlackjackSettings, mode: Mode) -> BlackjackState:
        return BlackjackState(settings, mode, shoe.full_shoe(settings))

    def apply(self, state: BlackjackState, move: Move) -> BlackjackState:
        if isinstance(move, Stake):
            self.stakes(state, move.player)
            check_stake(state.settings, move.player, move.amount)
            hand = Hand(move.player.id, move.player.credits, move.amount)
            return replace(state, hands=(*_hands_without(state, hand.player), hand))
        if state.dealt:
            return play.played(state, move)
        match move:
            case Withdraw(player) if state.hand(player):
                return replace(state, hands=_hands_without(state, player))
            case Deal(order) if state.hands:
                return _dealt(state, order)
            case Shoe(undealt) if state.mode == "screen" and state.shuffled:
                shoe.check_shoe(state.settings, undealt)
                return replace(state, undealt=undealt, shuffled=False)
        raise not_now()

    def finished(self, state: BlackjackState) -> bool:
        return state.finished

    def books(self, state: BlackjackState) -> Mapping[str, Position]:
        return {hand.player: Position(hand.staked, state.returned(hand)) for hand in state.hands}

    def view(self, state: BlackjackState, viewer: str | None) -> BlackjackView:
        return view_of(state, viewer)

    def offers(self, state: BlackjackState, viewer: str | None) -> tuple[Offer, ...]:
        if state.dealt:
            return () if state.finished else tuple(map(Offer, play.open_moves(state)))
        withdrawals = [Offer(Withdraw(hand.player)) for hand in state.hands]
        return (Offer(Deal()), *withdrawals) if state.hands else ()

    def stakes(self, state: BlackjackState, player: Player) -> tuple[int, int]:
        if state.dealt:
            raise Refused("cards_dealt", "The cards are dealt. Wait for the next round.")
        if len(_hands_without(state, player.id)) >= self.most_seats:
            raise table_full(self.most_seats)
        return stake_limits(state.settings, player)

    def chance(self, state: BlackjackState, rng: Random) -> Move | None:
        due = state.due_on_screen
        return None if due is None else Card(due, shoe.draw(state.undealt, rng))

    def uncovered(self, state: BlackjackState, moves: Sequence[Move]) -> bool:
        return state.finished  # the hole card

    def turn(self, state: BlackjackState) -> str | None:
        hand = play.deciding(state)
        return hand.player if hand else None

    def carry_over(self, previous: BlackjackState, state: BlackjackState) -> Move | None:
        same_shoe = previous.mode == state.mode == "screen" and (
            previous.settings.decks == state.settings.decks
        )
        # A round voided midway leaves cards that only some have seen.
        clean = previous.finished or not previous.dealt
        used = previous.undealt != state.undealt
        if same_shoe and clean and used and not shoe.is_spent(state.settings, previous.undealt):
            return Shoe(previous.undealt)
        return None

    def outcome(self, state: BlackjackState) -> str:
        return "" if None in state.croupier else str(total(state.croupier))

    def simulate(self, state: BlackjackState, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.dealt:
            return guests.next_move(state, rng)
        return next_stake(self, state, seated, rng) or (Deal() if state.hands else None)

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: partial(judge, self)}


GAME = Blackjack()


def _hands_without(state: BlackjackState, player: str) -> tuple[Hand, ...]:
    return tuple(hand for hand in state.hands if hand.player != player)


def _dealt(state: BlackjackState, order: tuple[str, ...]) -> BlackjackState:
    hands = {hand.player: replace(hand, cards=(None, None)) for hand in state.hands}
    if order and sorted(order) != sorted(hands):
        raise Refused("wrong_order", "The deal must name each player who has staked, once.")
    clockwise = tuple(hands[player] for player in order or hands)
    return replace(state, hands=clockwise, croupier=(None, None))
