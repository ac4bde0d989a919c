"""A game as those who stand round it see it: its moments, told once for every screen.

A story is given a spectator's view and nothing else. Its words are in the reader's language.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct, field

from risa_desktop.rules.game import Mode, Position, SettingsT, ViewT, is_guest
from risa_desktop.rules.guide import percent
from risa_desktop.words import tr, tr_n

LONGEST_REVEAL_MS = 10_000
Act = Literal["spin", "land", "roll", "deal", "hand", "card", "pause"]
_FINE_MULTIPLE, _RARE_MULTIPLE = 5, 20


class Rarity(IntEnum):
    """How much a win is made of."""

    NONE = 0  # a loss, or the stake back
    WIN = 1
    FINE = 2  # a natural, a corner
    RARE = 3  # a single number, a ring on the peg, a coupon
    LEGEND = 4  # a royal flush, the last dice figure


class Fate(Struct, frozen=True):
    """How a round ended for one player."""

    player: str
    why: str  # "red, 25 × 2 = 50"
    net: int
    rarity: Rarity
    feat: str = ""  # what a celebration calls it: "Royal flush"
    prize: str = ""  # what was won, if that is not credits
    line: str = ""  # for a list that has no other place for the amount, if `why` lacks it


class Moment(Struct, frozen=True):
    """The one thing that is happening. `playing` is the croupier's part, or the equipment's."""

    kind: Literal["waiting", "bets", "turn", "playing", "reveal", "result"]
    headline: str
    detail: str = ""
    player: str | None = None  # whom it is about
    fates: tuple[Fate, ...] = ()  # of a result: everyone's, the best first
    notes: tuple[str, ...] = ()  # of a result: lines that are about nobody in particular
    colour: Literal["", "red", "black", "green"] = ""  # of a result that has one
    chances: Mapping[str, float] = field(default_factory=dict)  # each hand's share, at an all-in

    @property
    def winners(self) -> tuple[Fate, ...]:
        return tuple(fate for fate in self.fates if fate.rarity)

    @property
    def rarity(self) -> Rarity:
        return max((fate.rarity for fate in self.fates), default=Rarity.NONE)


class Step(Struct, Generic[ViewT], frozen=True):
    """One beat of a reveal. Its view is the table as far as it may be shown by the step's end."""

    act: Act
    milliseconds: int
    view: ViewT
    moment: Moment


class Seen(Struct, Generic[SettingsT, ViewT], frozen=True):
    """A round, as a spectator has it."""

    view: ViewT
    settings: SettingsT
    mode: Mode
    books: Mapping[str, Position]
    name: Callable[[str | None], str]  # a player's, short

    def fate(
        self, player: str, why: str, feat: str = "", rarity: Rarity | None = None, prize: str = ""
    ) -> Fate:
        """Unless it is given, a win's rarity goes by how many stakes came back."""
        book = self.books[player]
        if book.net <= 0 and not prize:
            rarity = Rarity.NONE
        elif not is_guest(player):
            rarity = Rarity.WIN  # nobody cheers for the house
        elif rarity is None:
            times = book.returned / book.staked if book.staked else 1
            rarity = Rarity(1 + (times >= _FINE_MULTIPLE) + (times >= _RARE_MULTIPLE))
        return Fate(player, why, book.net, rarity, feat, prize)

    def who_won(self, fates: Iterable[Fate]) -> str:
        won = [fate for fate in fates if fate.rarity]
        if len(won) == 1:
            return tr("{name} wins {n}", name=self.name(won[0].player), n=won[0].net)
        return tr_n("{n} winner", "{n} winners", len(won)) if won else tr("No winner this time")


class Story(ABC, Generic[SettingsT, ViewT]):
    fewest: ClassVar[int] = 1  # the guests without whom it cannot begin

    @abstractmethod
    def pitch(self, settings: SettingsT) -> str:
        """What the game is, in one line for a passer-by."""

    @abstractmethod
    def moment(self, seen: Seen[SettingsT, ViewT]) -> Moment:
        """Of a round that is not over, an empty one included."""

    @abstractmethod
    def result(self, seen: Seen[SettingsT, ViewT]) -> Moment:
        """Of a round that is over."""

    def early_wins(self, seen: Seen[SettingsT, ViewT]) -> Iterable[Fate]:
        """The wins that are certain, and known to all, while the others play on."""
        return ()

    def reveal(self, seen: Seen[SettingsT, ViewT], before: ViewT | None) -> Iterable[Step[ViewT]]:
        """On screen: how to show what chance has brought since `before`, None in a new round."""
        return ()


AnyStory = Story[Any, Any]


def result(headline: str, detail: str, fates: Iterable[Fate], notes: Iterable[str] = ()) -> Moment:
    ranked = sorted(fates, key=lambda fate: (not fate.rarity, -max(fate.net, 0)))
    return Moment("result", headline, detail, fates=tuple(ranked), notes=tuple(notes))


def chance_text(share: float) -> str:
    """Only what is certain is 0 or 100 per cent."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99), 0)


def stakes_down(books: Mapping[str, Position], least: int, most: int) -> str:
    """Under a call for bets: what lies on the table, or else the limits."""
    if staked := sum(book.staked for book in books.values()):
        return tr("On the table: {n}", n=staked)
    return tr("Stakes {least} to {most}", least=least, most=most)
