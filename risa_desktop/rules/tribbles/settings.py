"""The game's house rules, and why a deck or a table of tiers cannot work."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount, Multiple, PositiveAmount, StakeSettings, wrong_setting
from risa_desktop.rules.tribbles.cards import DECKS, POWERS, Card, Cards, power_of, value_of

PLAYERS = 4
MOST_CARDS = 100

MakeUp = Annotated[
    tuple[tuple[Card, Annotated[int, Meta(ge=0, le=MOST_CARDS)]], ...], Meta(max_length=MOST_CARDS)
]
"""Pairs of a card and how many of it a deck has."""

Tiers = Annotated[tuple[tuple[Amount, Multiple], ...], Meta(min_length=1, max_length=12)]
"""Pairs of least total and return."""


class Decks(Struct, frozen=True, forbid_unknown_fields=True):
    poison: MakeUp
    go: MakeUp
    discard: MakeUp
    rescue: MakeUp

    def cards(self, deck: str) -> Cards:
        make_up: MakeUp = getattr(self, deck)
        return tuple(card for card, count in make_up for _ in range(count))


class TribblesSettings(StakeSettings, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=6)]
    hand: Annotated[int, Meta(ge=1, le=12)]
    paid_places: Annotated[int, Meta(ge=1, le=PLAYERS)]
    values: Annotated[tuple[PositiveAmount, ...], Meta(min_length=2, max_length=5)]
    clone_value: PositiveAmount
    tiers: Tiers
    decks: Decks

    def check(self) -> None:
        super().check()
        if self.values[0] != 1 or any(low >= high for low, high in pairwise(self.values)):
            raise wrong_setting("values", Refused("bad_values", "They must start at 1 and rise."))
        if self.clone_value not in self.values:
            raise wrong_setting("clone_value", no_such_value(self.clone_value))
        for (low, lower_return), (high, higher_return) in pairwise(self.tiers):
            if low >= high or lower_return > higher_return:
                reason = Refused(
                    "tiers_out_of_order",
                    "The tier from {total} is out of order: each tier needs a higher total than "
                    "the one before, and returns no less.",
                    total=high,
                )
                raise wrong_setting("tiers", reason)
        for deck in DECKS:
            try:
                self._check_deck(self.decks.cards(deck))
            except Refused as reason:
                raise wrong_setting(f"decks.{deck}", reason) from None

    def check_card(self, card: Card) -> None:
        value, _, power = card.partition(" ")
        if value not in map(str, self.values) or power not in POWERS:
            raise Refused(
                "no_such_tribble",
                "There is no card “{card}”. A card is a value and a power, like “100 poison”.",
                card=card[:40],
            )
        if power_of(card) == "clone" and value_of(card) != self.clone_value:
            raise Refused("clone_misplaced", "Clone is only on {value}.", value=self.clone_value)

    def after(self, value: int) -> int:
        """The value that the chain wants next."""
        return self.values[(self.values.index(value) + 1) % len(self.values)]

    def multiple_for(self, total: int) -> int:
        return max((multiple for least, multiple in self.tiers if total >= least), default=0)

    def _check_deck(self, cards: Cards) -> None:
        for card in dict.fromkeys(cards):
            self.check_card(card)
        check_deck_size(cards, least=self.hand + 1)
        values = set(map(value_of, cards))
        if 1 not in values:
            raise Refused("deck_without_ones", "The deck has no 1, so it cannot start a chain.")
        if len(values) == 1:
            raise Refused("deck_of_ones", "The deck has only 1s, so it cannot carry a chain on.")


def check_deck_size(cards: Cards, least: int) -> None:
    if not least <= len(cards) <= MOST_CARDS:
        raise Refused(
            "wrong_deck_size",
            "A deck needs from {least} to {most} cards, and this one has {count}.",
            least=least,
            most=MOST_CARDS,
            count=len(cards),
        )


def no_such_value(value: int | str) -> Refused:
    return Refused("no_such_value", "No card has the value {value}.", value=value)
