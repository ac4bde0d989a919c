"""Guests who seat themselves, by the table's own code, or anew with what their wallet holds."""

import time

from risa_desktop.floor.bank.guests.passes import RedeemTicket
from risa_desktop.floor.bank.link import unreachable
from risa_desktop.floor.preferences import LOCKED
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table.playing import stale
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.refusal import Refused

DECLINED_SECONDS = 600


class SelfSeating:
    def __init__(self, station: Station, keys: SeatKeys) -> None:
        self.game = ""  # at which they sit down; none while they may not
        self.arrivals: dict[str, str] = {}  # each one's badge, by sitting
        self._untold: set[str] = set()
        self._station, self._keys = station, keys
        self._declined: dict[str, float] = {}  # by badge, until when

    def admit(self, ticket: str) -> str:
        """Gives the seat's key. It waits for the bank."""
        station, game = self._station, self.game
        station.table.suspense.wait()  # a seat takes the whole journal to the bank
        badge = station.ask(RedeemTicket(ticket))
        seat, refused = station.table.find_seat(badge=badge), self._refusal(badge)
        if seat and (refused or seat.game == game):
            sitting = seat.id
        elif refused:
            raise refused
        else:
            sitting = station.sit(game, badge=badge)
            self.arrivals[sitting] = badge
            self._untold.add(sitting)
        if seat:
            station.sync()
        return self._key_of(sitting)

    def bring_wallet(self, key: str, seat: PhoneSeat) -> str:
        """Seat the guest anew, with all their credits. Gives the key, and waits for the bank."""
        station, table = self._station, self._station.table
        table.suspense.wait()
        if not station.sync():
            raise unreachable()
        now = table.view(seat.table.game).seat(seat.id)
        held = table.find_seat(guest=seat.seat.guest)
        if self._keys.sitting_of(key) != seat.id or not (now and held and held.guest):
            raise stale()
        if now.in_play or now.badge_ended:
            raise stale()
        from_bank = key == table.seat_keys.get(seat.id)
        table.leave(seat.id, returning=True)
        sitting = station.sit(seat.table.game, badge=held.guest.record.badges[0])
        if seat.id in self.arrivals:
            self.arrivals[sitting] = self.arrivals.pop(seat.id)
        if from_bank:
            return self._key_of(sitting)
        self._keys.bind(self._keys.code_for(sitting) or "", key)
        return key

    def is_news(self, sitting: str) -> bool:
        """True once for each arrival."""
        news = sitting in self._untold
        self._untold.discard(sitting)
        return news

    def decline(self, sitting: str) -> None:
        """Send one of the arrivals home, and keep them out for a while."""
        self._station.table.leave(sitting)
        if badge := self.arrivals.pop(sitting, None):
            self._declined[badge] = time.monotonic() + DECLINED_SECONDS

    def _refusal(self, badge: str) -> Refused | None:
        if not play_goes_on(self._station.stage):
            return Refused("play_over", "The last round has been played. The evening is closing.")
        shut = not self.game or LOCKED.read(self._station.preferences)
        if shut or self._declined.get(badge, 0) > time.monotonic():
            return Refused("ask_croupier", "At this table, ask the croupier for a seat.")
        return None

    def _key_of(self, sitting: str) -> str:
        if sitting not in self._station.table.seat_keys:
            self._station.sync()
        if key := self._station.table.seat_keys.get(sitting):
            return key
        raise unreachable()
