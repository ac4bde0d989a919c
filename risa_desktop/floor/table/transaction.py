"""One transaction of a table: it changes the database and the memory together."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import cached_property
from typing import Any

from msgspec import structs
from sqlalchemy import Connection, bindparam

from risa_desktop.floor import past
from risa_desktop.floor.facts import Body, Exchanged, Fact, Seated, encode_body
from risa_desktop.floor.messages import GuestCopy
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.state import (
    IDENTITY,
    SEAT_NOTES,
    GameSlot,
    Seat,
    TableState,
    Waiting,
    restored_table,
)
from risa_desktop.rules.round import encode
from risa_desktop.wallet import accounts, ledger, store
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, known_guests

_FORGET_BADGES = Prepared(badges.delete().where(badges.c.guest == bindparam("owner")))


class TableTransaction:
    """Touch `db` before changing the state: after a failure, only then is the state read again."""

    def __init__(
        self,
        database: Database,
        stack: ExitStack,
        state: TableState,
        surroundings: Surroundings,
        operator: str,
    ) -> None:
        self._database, self._stack = database, stack
        self.state, self.surroundings, self.operator = state, surroundings, operator
        self.began = False
        self.visible = False  # whether a screen has anything new to show

    @cached_property
    def db(self) -> Connection:
        db = self._stack.enter_context(self._database.write())
        self.began = True
        return db

    def reading(self) -> AbstractContextManager[Connection]:
        return nullcontext(self.db) if self.began else self._database.read()

    def slot(self, game: str) -> GameSlot:
        if game not in self.state.slots:
            with self.reading() as db:
                self.state.load_slot(db, game)
        return self.state.slots[game]

    def record(self, fact: Fact, entries: Sequence[Entry] = ()) -> None:
        state, db = self.state, self.db
        if state.identity.restored:
            raise restored_table()
        if isinstance(fact, Seated | Exchanged):
            state.identity.check_may_deal()
        body, now = encode_body(fact, entries), self.surroundings.now()
        event = ledger.event_after(state.station, state.head, now, self.operator, body)
        ledger.append(db, state.station, event, entries)
        past.index(db, state.station, event, fact)
        state.head = event.head
        state.undelivered.append((event.seq, Waiting.of(Body(fact, tuple(entries)))))
        for entry in entries:
            for account in (entry.source, entry.target):
                if accounts.kind_of(account) == "seat":
                    state.seats[accounts.owner_of(account)].credits += entry.change_of(account)
            if entry.kind == "claim":
                self._note_claim(state.seats[accounts.owner_of(entry.target)], entry.credits)
        self.visible = True

    def change_seat(self, seat: Seat, *, kept: int | None = None, owes: int | None = None) -> None:
        """What its guest kept in the wallet, and what they owe. Both outlive a restart."""
        notes = seat.kept_in_wallet if kept is None else kept, seat.owes if owes is None else owes
        if notes != (seat.kept_in_wallet, seat.owes):
            db = self.db
            seat.kept_in_wallet, seat.owes = notes
            seats = self.state.seats.values()
            SEAT_NOTES.save(db, {s.id: (s.kept_in_wallet, s.owes) for s in seats})
            self.visible = True

    def _note_claim(self, seat: Seat, credits: int) -> None:
        """What the wallet cannot cover is owed here from now, also while the bank is away."""
        wallet = seat.guest.record.wallet if seat.guest else 0
        self.change_seat(seat, owes=seat.owes + max(0, credits - wallet))
        self.state.last_claim = self.state.head.seq

    def keep_awake(self, seat: Seat) -> None:
        seat.active_at = self.surroundings.steady_clock()

    def change_identity(self, **values: Any) -> None:
        identity = structs.replace(self.state.identity, **values)
        if identity != self.state.identity:
            IDENTITY.save(self.db, identity)
            self.state.identity = identity

    def save_guest(self, guest: GuestCopy, *, from_bank: bool = False) -> None:
        """Call it after `record`, so that the copy is known to be newer than the bank's."""
        row = {"id": guest.id, "name": guest.name, "nickname": guest.nickname, "shown": guest.shown}
        changed = 0 if from_bank else self.state.head.seq
        store.upsert(
            self.db, known_guests, row | {"record": encode(guest.record), "changed": changed}
        )
        for seat in self.state.seats.values():
            if seat.guest and seat.guest.id == guest.id:
                seat.guest = guest
        self.visible = True

    def save_badges(self, guest: GuestCopy) -> None:
        """A code that is no longer theirs at all may be another guest's by now."""
        _FORGET_BADGES.run(self.db, {"owner": guest.id})
        for codes, retired in ((guest.record.badges, False), (guest.record.retired, True)):
            for code in codes:
                store.upsert(self.db, badges, {"code": code, "guest": guest.id, "retired": retired})

    def change_record(self, guest: GuestCopy, **values: Any) -> None:
        self.save_guest(structs.replace(guest, record=structs.replace(guest.record, **values)))
