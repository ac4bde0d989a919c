"""What the felt shows at one moment: the hand, and what the croupier is entering about it."""

from collections.abc import Mapping
from dataclasses import dataclass

from risa_desktop.rules.poker.view import PlayerView, PokerView
from risa_desktop.ui.games.poker.layout import Chair


@dataclass(frozen=True)
class Draft:
    """Chosen or typed at the laptop, and not yet a move."""

    marked: frozenset[int] = frozenset()  # slots to change
    typed: tuple[str, ...] | None = None  # real cards so far, while some are being entered
    owner: str | None = None  # whose turn in an entry it is; `None` is the board
    ranks: Mapping[str, str] | None = None  # in words, while the hands are being ranked
    drew: str | None = None  # has changed cards at the laptop, and looks at what came

    def in_the_middle(self, view: PokerView) -> str | None:
        """Whose cards lie large in the middle of the table."""
        return self.drew or (view.turn if view.phase == "change" else None)


@dataclass(frozen=True)
class Scene:
    hand_id: str
    view: PokerView
    real: bool
    chairs: Mapping[str, Chair]  # of the players and of those who only sit
    vacant: Mapping[int, Chair]  # by place
    featured: str | None = None  # whose hand a showdown is turning over

    @property
    def seated(self) -> list[tuple[PlayerView, Chair]]:
        return [
            (each, self.chairs[each.id]) for each in self.view.players if each.id in self.chairs
        ]
