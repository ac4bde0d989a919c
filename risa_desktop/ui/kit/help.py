"""What F1 shows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from risa_desktop.rules.guide import Section

KeyList = Sequence[tuple[str, str]]
"""Keys, and what they do. Spaces part several keys: `("Left Right", tr("Move the bet"))`."""


class Pictures(NamedTuple):
    """A widget that shows a lesson, and how to go so many pictures on or back in it."""

    widget: QWidget
    step: Callable[[int], None]


class Help(Struct, frozen=True):
    title: str
    sections: Sequence[Section] = ()
    keys: KeyList = ()
    lesson: Pictures | None = None
