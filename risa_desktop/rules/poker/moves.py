"""Everything that can happen in a hand of poker."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from risa_desktop.rules.game import HOUSE, MOST_CREDITS, Move, Player
from risa_desktop.rules.holograms import CROUPIERS_PLACE
from risa_desktop.rules.poker.ranking import Category


class Button(Move, frozen=True, tag="button"):
    """The button (in draw, the small blind) is due at this place, or the next one in the hand."""

    internal: ClassVar[bool] = True
    place: int


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player
    place: int  # rises clockwise


CROUPIER = Entrant(Player(HOUSE, MOST_CREDITS), place=CROUPIERS_PLACE)


class Start(Move, frozen=True, tag="start"):
    """Seat the players, and take the antes or blinds."""

    players: tuple[Entrant, ...]
    sitting_out: tuple[str, ...] = ()  # kept so that the next hand leaves them out too

    def entrants(self) -> tuple[Player, ...]:
        return tuple(entrant.player for entrant in self.players)


class Bonus(Move, frozen=True, tag="bonus"):
    """The croupier adds the house's credits to the main pot."""

    amount: int


class Check(Move, frozen=True, tag="check"):
    player: str


class Call(Move, frozen=True, tag="call"):
    player: str


class Raise(Move, frozen=True, tag="raise"):
    """A bet too. `amount` is on top of what is owed."""

    player: str
    amount: int


class Fold(Move, frozen=True, tag="fold"):
    player: str


class GiveUp(Move, frozen=True, tag="give_up"):
    """A fold at any time: the player walks away, or throws real cards in at the showdown."""

    player: str


class Change(Move, frozen=True, tag="change"):
    """Cards go by their slot in the hand, from 0, so that the move gives none of them away."""

    player: str
    slots: tuple[int, ...]


class TakePot(Move, frozen=True, tag="claim"):
    """A winner by folds shows the hand for its bonus, or keeps it hidden."""

    player: str
    show: bool


class Deal(Move, frozen=True, tag="deal"):
    chance: ClassVar[bool] = True
    hands: tuple[tuple[str, ...], ...]  # in the order of play


class Replace(Move, frozen=True, tag="replace"):
    """The new cards of the player who has just changed."""

    chance: ClassVar[bool] = True
    cards: tuple[str, ...]


class Board(Move, frozen=True, tag="board"):
    """On screen, the flop, turn or river. With real cards, all five at the showdown."""

    chance: ClassVar[bool] = True
    cards: tuple[str, ...]


class Show(Move, frozen=True, tag="show"):
    chance: ClassVar[bool] = True
    owner: str
    cards: tuple[str, ...]


class Rank(Move, frozen=True, tag="rank"):
    """The croupier's verdict on real cards, in place of entering them."""

    chance: ClassVar[bool] = True
    order: tuple[tuple[str, ...], ...]  # best first, equal hands together; the rest are beaten
    hands: Mapping[str, Category] = {}  # of those who earn a bonus
