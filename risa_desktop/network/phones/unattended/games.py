"""The moves that a croupier would make, for each game that can do without one."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.attractions import game as attractions
from risa_desktop.rules.blackjack import moves as blackjack
from risa_desktop.rules.game import Move
from risa_desktop.rules.roulette import game as roulette
from risa_desktop.rules.tribbles import moves as tribbles
from risa_desktop.words import later


class Routine(NamedTuple):
    # The move that begins play among those who are in, once there are enough of them.
    start: Callable[[AnyTableView, Collection[str]], Move | None] = lambda table, entered: None
    ready: str = ""  # what a guest presses when they want no more time
    countdown: str = ""
    by_stake: bool = True  # a stake enters a guest; otherwise saying that they are ready does
    interval: type[Move] | None = None  # goes on after a pause in the middle of a game
    raises: bool = False  # a guest can put more credits in on their turn


def _spin(kind: type[Move]) -> Callable[[AnyTableView, Collection[str]], Move | None]:
    def start(table: AnyTableView, entered: Collection[str]) -> Move | None:
        return next(iter(table.round.offered(kind)), None) if table.round.status == "live" else None

    return start


def _deal(table: AnyTableView, entered: Collection[str]) -> Move | None:
    clockwise = tuple(seat.id for seat in table.seats if seat.id in entered)
    return blackjack.Deal(clockwise) if table.round.offered(blackjack.Deal) else None


def _opening(table: AnyTableView, entered: Collection[str]) -> Move | None:
    seats = tuple(seat for seat in table.seats if seat.id in entered or seat.sitting_out)
    return replace(table, seats=seats).opening(croupier=False)


_SPIN = later("Spin now"), later("The wheel spins in")
_DEAL = later("The cards come in")
_POKER = Routine(_opening, later("Deal me in"), _DEAL, by_stake=False, raises=True)

ROUTINES = {
    "roulette": Routine(_spin(roulette.Spin), *_SPIN),
    "blackjack": Routine(_deal, later("Deal now"), _DEAL, raises=True),
    "draw": _POKER,
    "holdem": _POKER,
    "dice": Routine(),
    "tribbles": Routine(_opening, later("Start now"), _DEAL, interval=tribbles.Deal),
    "attractions": Routine(_spin(attractions.Spin), *_SPIN),
}
