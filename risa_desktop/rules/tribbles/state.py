"""A whole game: its players, the rounds scored so far, and the round in play."""

from typing import Literal

from msgspec import Struct

from risa_desktop.rules.game import Mode
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.tribbles.cards import Cards, without
from risa_desktop.rules.tribbles.layout import Layout
from risa_desktop.rules.tribbles.payout import Standing, standings
from risa_desktop.rules.tribbles.settings import TribblesSettings

Stage = Literal["staking", "lot", "cut", "ready", "shuffle", "playing", "scoring", "over"]
"""With real cards all rounds are `scoring`. On screen each goes from `ready` to `playing`."""


class Seat(Struct, frozen=True):
    player: str
    stake: int
    deck: str | None = None
    cuts: Cards = ()
    poisonings: tuple[int, ...] = ()  # with real cards: the values poisoned in this round
    left: bool = False


class RoundScore(Struct, frozen=True):
    winner: str | None
    played: int  # the winner's cards
    poisoned: tuple[int, ...]  # by seat


class TribblesState(Struct, frozen=True):
    settings: TribblesSettings
    mode: Mode
    stage: Stage = "staking"
    seats: tuple[Seat, ...] = ()  # clockwise, once the game has started
    cutting: tuple[int, ...] = ()  # the seats that cut next
    leader: int | None = None
    layout: Layout | None = None  # stays on the table until the next shuffle
    scores: tuple[RoundScore, ...] = ()

    @property
    def deserted(self) -> bool:
        """Holograms do not play on by themselves."""
        return all(seat.left or is_hologram(seat.player) for seat in self.seats)

    def seat_of(self, player: str | None) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.player == player), None)

    def stays(self, player: str | None) -> bool:
        return any(seat.player == player and not seat.left for seat in self.seats)

    def poisoned_now(self, seat: int) -> int:
        """In the round that is not scored yet."""
        if self.stage == "playing" and self.layout:
            return self.layout.piles[seat].poisoned
        return sum(self.seats[seat].poisonings)

    def round_scores(self, seat: int) -> tuple[int, ...]:
        player = self.seats[seat].player
        return tuple(s.poisoned[seat] + s.played * (s.winner == player) for s in self.scores)

    def total(self, seat: int) -> int:
        return sum(self.round_scores(seat)) + self.poisoned_now(seat)

    def standings(self) -> list[Standing]:
        if self.deserted:
            return [Standing(None, 0)] * len(self.seats)
        totals = [None if seat.left else self.total(at) for at, seat in enumerate(self.seats)]
        return [
            Standing(standing.rank, 0) if is_hologram(seat.player) else standing
            for seat, standing in zip(self.seats, standings(self.settings, totals), strict=True)
        ]

    def discard(self, seat: int) -> Cards:
        return self.layout.piles[seat].discard if self.layout else ()

    def to_shuffle(self, seat: int) -> Cards:
        """All of a player's cards but their discard pile."""
        deck = self.seats[seat].deck
        cards = self.settings.decks.cards(deck) if deck else ()
        for card in self.discard(seat):
            cards = without(cards, card)
        return cards
