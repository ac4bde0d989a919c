"""Picking a seat by its number: Alt and its digits, since bare digits are a stake."""

import time
from collections.abc import Collection

from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.game import HOUSE

_NEXT_DIGIT_S = 1.0


class SeatNumber:
    def __init__(self) -> None:
        self._first: tuple[int, float] | None = None

    def typed(self, key: str, taken: Collection[int]) -> int | None:
        """Every key comes here. Gives the number so far, or `None` for any other key."""
        first, self._first = self._first, None
        held, _, digit = key.partition("+")
        if held != "Alt" or not digit.isdecimal():
            return None
        now, number = time.monotonic(), int(digit)
        if first and now - first[1] < _NEXT_DIGIT_S and first[0] * 10 + number in taken:
            return first[0] * 10 + number
        self._first = number, now
        return number


def players_by_number(table: AnyTableView) -> dict[int, str]:
    """The croupier is 0. A correction has the players of its time."""
    places = {seat.id: seat.who for seat in table.seats}
    players = table.round.who if table.round.correcting else places
    return {0: HOUSE} | {who.place + 1: player for player, who in players.items()}
