"""The moves of a round of dice, and where they have led."""

from typing import ClassVar

from msgspec import Struct

from risa_desktop.rules.dice.figures import Dice, DiceSettings, figures_of
from risa_desktop.rules.game import Mode, Move


class Throw(Move, frozen=True, tag="throw"):
    """On screen: throw every die but those at the `held` positions."""

    player: str
    held: tuple[int, ...] = ()


class Fall(Move, frozen=True, tag="fall"):
    """All six dice as they lie: after each throw on screen, after the last with real dice."""

    chance: ClassVar[bool] = True
    dice: Dice


class TakeFigure(Move, frozen=True, tag="claim"):
    player: str
    figure: str


class GiveUp(Move, frozen=True, tag="give_up"):
    """Stop early on dice that fit nothing."""

    player: str


class Mark(Move, frozen=True, tag="mark"):
    """With real dice: the figure, or a miss, in one entry."""

    chance: ClassVar[bool] = True
    figure: str | None


class DiceState(Struct, frozen=True):
    """Nothing is hidden, so this is the view too."""

    settings: DiceSettings
    mode: Mode
    player: str | None = None
    stake: int = 0
    open: tuple[str, ...] = ()  # the player's figures that were not crossed off at the start
    throws: int = 0
    rolling: bool = False
    dice: Dice = ()
    held: tuple[int, ...] = ()  # in the latest throw
    over: bool = False
    figure: str | None = None
    marked: bool = False

    @property
    def throws_left(self) -> int:
        return self.settings.throws - self.throws

    @property
    def fitting(self) -> tuple[str, ...]:
        """The open figures that the dice fit. The last is the default."""
        return tuple(key for key in figures_of(self.dice) if key in self.open) if self.dice else ()

    @property
    def won_jackpot(self) -> bool:
        return self.open == (self.figure,)

    @property
    def figure_return(self) -> int:
        return self.stake * self.settings.multiple(self.figure) if self.figure else 0

    @property
    def returned(self) -> int:
        return self.figure_return + (self.settings.jackpot if self.won_jackpot else 0)
