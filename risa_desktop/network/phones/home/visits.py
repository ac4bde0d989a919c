"""What a phone may ask of the bank: its home page, a pass, and a ticket for a table."""

import hmac
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.hall_phones import hall_phones, table_code, table_notices
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.home.hall import Hall, OwnRound, last_rounds, read_hall
from risa_desktop.network.phones.home.page import Home, front_door, home_of, table_page
from risa_desktop.network.phones.web import tag_of
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.refusal import Refused
from risa_desktop.words import Language, speaking

FRESH_SECONDS = 1.0
_KEPT_SECONDS = 10  # longer than any game's suspense


class Visitor(NamedTuple):
    key: str
    language: Language
    address: str


class Visits:
    """It blocks, and one thread at a time uses it."""

    def __init__(self, bank: Bank, clock: Callable[[], float] = time.monotonic) -> None:
        self._bank, self._clock = bank, clock
        self._readings: deque[tuple[float, Hall]] = deque()
        self._looked = 0.0
        self._rounds: dict[str, tuple[object, list[OwnRound]]] = {}  # by guest, with their state

    def hall(self, *, anew: bool = False) -> Hall:
        if anew or not self._readings or self._clock() - self._looked >= FRESH_SECONDS:
            with self._bank.transaction() as transaction:
                hall = read_hall(transaction)
            if hall.freeze_due:  # no leaderboard need be open to see to that
                self._bank.ask(FreezeHall(True))
                return self.hall(anew=True)
            self._looked = self._clock()
            while len(self._readings) > 1 and self._looked - self._readings[1][0] > _KEPT_SECONDS:
                self._readings.popleft()
            self._readings.append((self._looked, hall))
        return self._readings[-1][1]

    def home(self, visitor: Visitor) -> Home:
        hall, digest = self.hall(), passes.digest_of(visitor.key)
        holder = hall.holders.get(digest) if hall.on else None
        with speaking(visitor.language):
            if holder is None:
                home = front_door(hall, had_pass=bool(visitor.key))
            else:
                hall = self._before_suspense(hall, holder)
                holder = hall.holders[digest]
                home = home_of(hall, holder, self._rounds_of(hall, holder), visitor.address)
        home.tag = tag_of(home)
        return home

    def join(self, code: str, key: str) -> None:
        digest = passes.digest_of(key)
        with self._bank.transaction() as transaction:  # a guess never holds up a write
            _check_on(hall_phones(transaction).on)
            if passes.holder_of(transaction, digest):
                return  # its first answer was lost
            passes.opened_by(transaction, code)
        with self._bank.transaction(writing=True) as transaction:
            passes.join(transaction, code, digest)
        self.hall(anew=True)

    def ticket(self, visitor: Visitor, code: str) -> dict[str, str]:
        """The page of the table that has this code, and what lets it seat the guest."""
        station = code.partition(".")[0]
        with self._bank.transaction() as transaction:
            _check_on(hall_phones(transaction).on)
            holder = passes.holder_of(transaction, passes.digest_of(visitor.key))
            if not (
                holder
                and hmac.compare_digest(code.encode(), table_code(transaction, station).encode())
            ):
                raise Refused("no_such_table_code", "That is not the code of a table of tonight's.")
            notice = table_notices(transaction).get(station)
            if not (notice and (page := table_page(notice, visitor.address))):
                raise Refused("ask_croupier", "At this table, ask the croupier for a seat.")
            ticket = passes.seat_ticket(transaction, holder.guest, holder.issue, station)
        return {"page": page, "ticket": ticket}

    def _before_suspense(self, hall: Hall, holder: Any) -> Hall:
        """The bank hears of a spin before the ball lands, and the credits would give it away."""
        seat = hall.seats.get(holder.id)
        if seat and (seconds := phone_game(seat.game).suspense):
            before = self._clock() - seconds
            known = [
                (read, earlier)
                for read, earlier in self._readings
                if holder.digest in earlier.holders and earlier.seats.get(holder.id) == seat
            ]
            return next((each for read, each in reversed(known) if read <= before), known[0][1])
        return hall

    def _rounds_of(self, hall: Hall, holder: Any) -> list[OwnRound]:
        state, known = (holder, hall.seats.get(holder.id)), self._rounds.get(holder.id)
        if known is None or known[0] != state:
            with self._bank.transaction() as transaction:
                known = self._rounds[holder.id] = (
                    state,
                    last_rounds(transaction, holder.id, hall.entry),
                )
        return known[1]


def _check_on(on: bool) -> None:
    if not on:
        raise Refused("phones_off", "Phones are off just now. Your badge works at every table.")
