"""What the games' judges share."""

from collections.abc import Iterable

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import unfinished
from risa_desktop.rules.game import MOST_CREDITS, Player, Record
from risa_desktop.rules.round import AnyRound


def rich_player(name: str, marks: Iterable[str] = ()) -> Player:
    """A player of a case that does not say what they hold."""
    return Player(name, 2 * MOST_CREDITS, Record(marks=tuple(marks)))


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise Refused("player_twice", "{name} is in the round twice.", name=name)
        seen.add(name)


def check_finished(played: AnyRound) -> None:
    if not played.finished:
        raise unfinished()


def net_of(played: AnyRound) -> dict[str, int]:
    check_finished(played)
    return {player: position.net for player, position in played.books.items()}
