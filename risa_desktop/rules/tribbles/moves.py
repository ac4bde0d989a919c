"""The moves of a game, besides staking."""

from typing import ClassVar

from risa_desktop.rules.game import Move, Player
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.tribbles.cards import Card, Cards

Use = bool | str
"""Whether a power is used, or on what: an opponent (Poison) or a card (Discard, Rescue)."""


class Start(Move, frozen=True, tag="start"):
    """Close the stakes. `order` is the players clockwise; by default, as they staked.

    The holograms in it join the game with this move, since they stake nothing.
    """

    order: tuple[str, ...] = ()

    def entrants(self) -> tuple[Player, ...]:
        return tuple(Player(player, 0) for player in self.order if is_hologram(player))


class Leave(Move, frozen=True, tag="leave"):
    """Give up the game, and the stake with it."""

    player: str


class Lot(Move, frozen=True, tag="lot"):
    chance: ClassVar[bool] = True
    decks: tuple[str, ...]


class Cut(Move, frozen=True, tag="cut"):
    """A card for each player who is still cutting for the lead."""

    chance: ClassVar[bool] = True
    cards: Cards


class Deal(Move, frozen=True, tag="deal"):
    """Call for the next round's shuffle."""


class Shuffle(Move, frozen=True, tag="shuffle"):
    """Each player's cards, top first, without their discard pile."""

    chance: ClassVar[bool] = True
    decks: tuple[Cards, ...]


class Play(Move, frozen=True, tag="play"):
    player: str
    card: Card
    use: Use = False


class Draw(Move, frozen=True, tag="draw"):
    """Pass, and look at the drawn card before ending the turn.

    The turn never ends by itself, or its going on would tell the others that the card fits.
    """

    player: str


class Pass(Move, frozen=True, tag="pass"):
    """End the turn with no card played, drawing first unless that is done."""

    player: str


class Poisoned(Move, frozen=True, tag="poisoned"):
    """With real cards: `player` poisoned a card of this value."""

    chance: ClassVar[bool] = True
    player: str
    value: int


class Tally(Move, frozen=True, tag="tally"):
    """With real cards: a round's winner, if it has one, and the value of each card they played."""

    chance: ClassVar[bool] = True
    winner: str | None = None
    cards: tuple[str, ...] = ()


Turn = Play | Draw | Pass
