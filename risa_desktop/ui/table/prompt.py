"""What a game's tab asks of the croupier at one moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from risa_desktop.rules.game import Move


@dataclass(frozen=True)
class Action:
    """A button and its key.

    `do` is a move, which is greyed out unless the rules offer it (a move with entrants is always
    sent, and may be refused), or a function, or `None` for a button that is greyed out.
    """

    label: str
    key: str
    do: Move | Callable[[], object] | None
    checked: bool | None = None  # makes it a switch


@dataclass(frozen=True)
class Prompt:
    sentence: str  # what to do next
    main: Action | None = None  # if its key is Space or Enter, both press it
    others: Sequence[Action] = ()  # up to about four, with short labels
    turn: str | None = None  # the player who acts; `None` is the croupier
    amount: str = ""  # a caption here shows the tab's `amount`, and digits then type into it
    widgets: Sequence[QWidget] = ()  # the game's own, made once and shown before the buttons
    shows_credits: bool = True  # of the player who acts
