"""Finding the entry that the croupier points at, so as to change it."""

from collections.abc import Callable

from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.game import Move


def entries_where(played: AnyRoundView, wanted: Callable[[Move], bool]) -> list[int]:
    """Their places among the round's `entries`, oldest first."""
    return [at for at, move in enumerate(played.entries) if wanted(move)]


def entries_of(played: AnyRoundView, kind: type[Move]) -> list[int]:
    return entries_where(played, lambda move: isinstance(move, kind))
