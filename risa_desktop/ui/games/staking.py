"""What the games' tabs share while stakes are taken."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import SeatView
from risa_desktop.rules.game import Stake, Withdraw
from risa_desktop.rules.roulette.game import Bet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.table.controls import Controls
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr

EntryT = TypeVar("EntryT", Stake, Bet)


def barred_prompt(tab: GameTab[Any], seat: SeatView, key: str = "Enter") -> Prompt | None:
    """In a game for one at a time: why this guest may not play, and the way to the next guest."""
    if seat.barred is None:
        return None
    leave = Action(tr("Leave", sense="a seat"), key, tab.leave_seat)
    return Prompt(seat.barred.text(), leave, turn=seat.id)


def stake_back(player: str) -> Action:
    return Action(tr("Stake back"), "Del", Withdraw(player))


def yet_to_stake(tab: Controls[Any]) -> list[SeatView]:
    """Those who could stake and have not, clockwise from the picked seat."""
    seats = tab.table.seats
    at = seats.index(tab.seat) if tab.seat else 0
    return [s for s in seats[at:] + seats[:at] if s.stakes and s.id not in tab.round.books]


def pick_next_to_stake(tab: Controls[Any]) -> None:
    """With nobody left, the pick stays."""
    tab.select(next((seat.id for seat in yet_to_stake(tab)), None))


def pick_first(tab: GameTab[Any]) -> None:
    """For a new round, unless the croupier has picked someone while the last was being shown."""
    if not tab.pointed_since_move:
        tab.select(next((seat.id for seat in tab.table.seats if seat.stakes), None))


@dataclass(frozen=True)
class Repeats(Generic[EntryT]):
    """The last entries of those who have none now. A typed amount counts for the picked seat."""

    entries: list[EntryT]
    short: list[SeatView]  # who cannot make the same again

    @classmethod
    def at(
        cls, tab: GameTab[Any], kind: type[EntryT], seats: Iterable[SeatView]
    ) -> "Repeats[EntryT]":
        entries: list[EntryT] = []
        short = []
        for seat in seats:
            last, limits = seat.last_entry, seat.stakes
            if seat.id in tab.round.books or not isinstance(last, kind):
                continue
            if seat == tab.seat and tab.amount.touched:  # first, so that a refusal stops them all
                entries.insert(0, replace(last, player=seat.player, amount=tab.amount.value))
            elif limits and limits[0] <= last.amount <= limits[1]:
                entries.append(replace(last, player=seat.player))
            else:
                short.append(seat)
        return cls(entries, short)

    def tell(self, tab: GameTab[Any]) -> None:
        if self.short:
            said = tr(
                "Left out, as their last stake is out of reach: {names}",
                names=names_of(self.short),
            )
            tab.toast.say(said, theme.PEACH)


def names_of(seats: Iterable[SeatView]) -> str:
    return ", ".join(short_name(name_of(seat.who)) for seat in seats)
