"""The moves of a round of blackjack, beside `Stake` and `Withdraw`."""

from typing import ClassVar, Literal

from risa_desktop.rules.game import Move

Verdict = Literal["won", "lost", "tied", "natural", "both_naturals"]


class Shoe(Move, frozen=True, tag="shoe"):
    """What the round before left undealt. Without this move the shoe is freshly shuffled."""

    internal: ClassVar[bool] = True
    undealt: str


class Deal(Move, frozen=True, tag="deal"):
    order: tuple[str, ...] = ()  # the players clockwise; left out, as they staked


class Card(Move, frozen=True, tag="card"):
    """The next unknown card of a player or of `HOUSE`: drawn on screen, or a real one shown."""

    chance: ClassVar[bool] = True
    to: str
    card: str


class Hit(Move, frozen=True, tag="hit"):
    player: str


class Stand(Move, frozen=True, tag="stand"):
    player: str


class Double(Move, frozen=True, tag="double"):
    player: str


class NoNatural(Move, frozen=True, tag="no_natural"):
    """With real cards: the croupier's look found no natural, so the players' can be paid."""

    chance: ClassVar[bool] = True


class Mark(Move, frozen=True, tag="mark"):
    """With real cards: the croupier's word on a whole hand."""

    chance: ClassVar[bool] = True
    hand: str
    verdict: Verdict
    doubled: bool = False
