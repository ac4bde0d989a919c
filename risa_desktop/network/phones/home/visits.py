"""What a phone may ask of the bank: its home page, a pass, and a ticket for a table."""

import time
from typing import Any, NamedTuple

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.guests import guest_row
from risa_desktop.floor.bank.guests.results import games_played
from risa_desktop.floor.bank.hall_phones import hall_phones, table_code, table_notices
from risa_desktop.floor.bank.tables.sittings import seated_elsewhere
from risa_desktop.floor.bank.tables.stations import station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import same_secret
from risa_desktop.network.phones.home.hall import Hall, last_rounds, read_hall
from risa_desktop.network.phones.home.page import Home, Own, front_door, home_of, table_page
from risa_desktop.network.phones.web import tag_of
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.night import night_of
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.darts import not_broke
from risa_desktop.words import Language, speaking

FRESH_SECONDS = 0.5


class Visitor(NamedTuple):
    key: str
    language: Language
    address: str


class Visits:
    """It blocks, and one thread at a time uses it."""

    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._hall: Hall | None = None
        self._looked = 0.0
        self._known: dict[str, tuple[object, Own]] = {}  # by guest, with what it was read as of

    def hall(self, *, anew: bool = False) -> Hall:
        if anew or not self._hall or time.monotonic() - self._looked >= FRESH_SECONDS:
            with self._bank.transaction() as transaction:
                hall = read_hall(transaction)
            if hall.freeze_due:  # no leaderboard need be open to see to that
                self._bank.ask(FreezeHall(True))
                return self.hall(anew=True)
            self._looked, self._hall = time.monotonic(), hall
        return self._hall

    def home(self, visitor: Visitor) -> Home:
        hall, digest = self.hall(), passes.digest_of(visitor.key)
        holder = hall.holders.get(digest) if hall.on else None
        with speaking(visitor.language):
            if holder is None:
                home = front_door(hall, had_pass=bool(visitor.key))
            else:
                home = home_of(hall, holder, self._own(hall, holder), visitor.address)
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
            if not (holder and same_secret(code, table_code(transaction, station))):
                raise Refused("no_such_table_code", "That is not the code of a table of tonight's.")
            notice = table_notices(transaction).get(station)
            if not (notice and (page := table_page(notice, visitor.address))):
                raise Refused("ask_croupier", "At this table, ask the croupier for a seat.")
            _check_may_move(transaction, holder.guest, station, notice.game)
            ticket = passes.seat_ticket(transaction, holder.guest, holder.issue, station)
        return {"page": page, "ticket": ticket}

    def _own(self, hall: Hall, holder: Any) -> Own:
        """A free game leaves no entry, and another guest's change may move an honour."""
        as_of = holder.last_entry, holder.games, hall.is_final and hall.changes
        known = self._known.get(holder.id)
        if known is None or known[0] != as_of:
            with self._bank.transaction() as transaction:
                known = as_of, own_of(transaction, hall, holder)
            self._known[holder.id] = known
        return known[1]


def own_of(transaction: BankTransaction, hall: Hall, holder: Any) -> Own:
    return Own(
        last_rounds(transaction, holder.id, hall.entry),
        [row.game for row in games_played(transaction.db, holder.id)],
        night_of(transaction, holder.id) if hall.is_final and holder.packs else None,
    )


def _check_may_move(transaction: BankTransaction, guest: str, station: str, game: str) -> None:
    """Asking for a seat calls the guest home from their old one, so a sure no is said first."""
    row = guest_row(transaction, guest)
    if game in GAMES and GAMES[game].gives_coupons and row.credits:
        raise not_broke(row.credits)
    if row.seated_at not in (None, station_row(transaction, station).name):
        refused = seated_elsewhere(transaction, guest)
        if refused.code != "seated_elsewhere":  # that one passes as soon as they are called home
            raise refused


def _check_on(on: bool) -> None:
    if not on:
        raise Refused("phones_off", "Phones are off just now. Your badge works at every table.")
