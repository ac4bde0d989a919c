"""Guests who seat themselves, by the table's own code."""

import time
from collections.abc import Callable

from risa_desktop.floor.bank.guests.passes import RedeemTicket
from risa_desktop.floor.bank.link import unreachable
from risa_desktop.floor.preferences import LOCKED
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.station.station import Station
from risa_desktop.refusal import Refused

DECLINED_SECONDS = 600


class SelfSeating:
    def __init__(self, station: Station, clock: Callable[[], float] = time.monotonic) -> None:
        self.game = ""  # at which they sit down; none while they may not
        self.arrivals: dict[str, str] = {}  # each one's badge, by sitting
        self._untold: set[str] = set()
        self._station, self._clock = station, clock
        self._declined: dict[str, float] = {}  # by badge, until when

    def admit(self, ticket: str) -> str:
        """Gives the seat's key. It waits for the bank."""
        station, game = self._station, self.game
        badge = station.ask(RedeemTicket(ticket))
        if seat := station.table.find_seat(badge=badge):
            sitting = seat.id
        elif not play_goes_on(station.stage):
            raise Refused("play_over", "The last round has been played. The evening is closing.")
        elif (
            not game
            or LOCKED.read(station.preferences)
            or self._declined.get(badge, 0) > self._clock()
        ):
            raise Refused("ask_croupier", "At this table, ask the croupier for a seat.")
        else:
            sitting = station.sit(game, badge=badge)
            self.arrivals[sitting] = badge
            self._untold.add(sitting)
        if sitting not in station.table.seat_keys or seat:
            station.sync()
        if key := station.table.seat_keys.get(sitting):
            return key
        raise unreachable()

    def is_news(self, sitting: str) -> bool:
        """True once for each arrival."""
        news = sitting in self._untold
        self._untold.discard(sitting)
        return news

    def decline(self, sitting: str) -> None:
        """Send one of the arrivals home, and keep them out for a while."""
        self._station.table.leave(sitting)
        if badge := self.arrivals.pop(sitting, None):
            self._declined[badge] = self._clock() + DECLINED_SECONDS
