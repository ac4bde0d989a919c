"""What F1 shows."""

from collections.abc import Sequence

from msgspec import Struct

from risa_desktop.rules.guide import Section

KeyList = Sequence[tuple[str, str]]
"""Keys, and what they do. Spaces part several keys: `("Left Right", tr("Move the bet"))`."""


class Help(Struct, frozen=True):
    title: str
    sections: Sequence[Section] = ()
    keys: KeyList = ()
