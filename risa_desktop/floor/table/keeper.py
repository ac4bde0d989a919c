"""Keeps a table's memory and its file in step, under one lock."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from risa_desktop.floor import past
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table import (
    collecting,
    views,
)
from risa_desktop.floor.table.forgetting import forget_guests
from risa_desktop.floor.table.state import (
    IDENTITY,
    Identity,
    TableState,
)
from risa_desktop.floor.table.suspense import Suspense
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.rules.house import HouseRules
from risa_desktop.wallet.database import Database


class StateKeeper:
    def __init__(
        self, database: Database, guard: Guard, changes: Changes, surroundings: Surroundings
    ) -> None:
        self.database = database
        self.operator = ""
        self._guard, self._changes, self._surroundings = guard, changes, surroundings
        self.suspense = Suspense(changes, surroundings.steady_clock)
        self._lock = threading.RLock()
        self._version = 0
        self._state = self._load()
        self._spoiled = False
        self._run = random_code(surroundings.codes, 4)

    # These never wait, so the window may read them directly.

    @property
    def identity(self) -> Identity:
        return self._state.identity

    @property
    def rules(self) -> HouseRules:
        return self._state.rules

    @property
    def stage(self) -> Stage:
        return self._state.stage

    @property
    def occasion(self) -> Occasion:
        return self._state.occasion

    @property
    def usable_games(self) -> list[str]:
        """Those that the rules offer, and those at which guests still sit."""
        wanted = {*self.rules.on_offer, *(seat.game for seat in [*self._state.seats.values()])}
        return [game for game in self.rules.games if game in wanted]

    @property
    def delivered(self) -> int:
        """The last of this table's events that the bank has."""
        return self._state.delivered

    @property
    def sitting_out(self) -> frozenset[str]:
        return self._state.wishes.sitting_out

    @property
    def has_had_holograms(self) -> bool:
        return bool(self._state.holograms)

    @property
    def events_waiting(self) -> int:
        return self._state.head.seq - self._state.delivered

    @property
    def version(self) -> int:
        """That of a view made now."""
        return self._version

    @property
    def seat_keys(self) -> Mapping[str, str]:
        """By sitting: what its guest's phone was given by the bank."""
        return self._state.wishes.keys

    @property
    def pass_issues(self) -> Mapping[str, int]:
        """By sitting: it rises when the guest's phone is replaced or shut out."""
        return self._state.wishes.pass_issues

    def may_begin(self, game: str) -> bool:
        """Whether the stage of the evening allows another round."""
        return views.may_begin(self._state, game)

    # These wait for the lock.

    def change_identity(self, **values: Any) -> None:
        with self._transaction() as transaction:
            transaction.change_identity(**values)

    def forget_names(self) -> None:
        with self._lock:
            with self._transaction() as transaction:
                forget_guests(transaction.db)
            self._reload()
        self._changes.announce("table")

    @contextmanager
    def starting_over(self) -> Iterator[None]:
        """Nothing is played while the block runs, and it may replace all that the file holds."""
        with self._lock:
            before = self.identity.evening
            try:
                yield
            finally:
                if (state := self._load()).identity.evening != before:
                    self._state, self._spoiled = state, False
                    self._run = random_code(self._surroundings.codes, 4)  # every turn is stale
                    self._version += 1
        self._changes.announce("table")
        self._changes.announce("terms")

    @contextmanager
    def _transaction(self) -> Iterator[TableTransaction]:
        with self._lock:
            if self._spoiled:
                self._reload()
            stack = ExitStack()
            transaction = TableTransaction(
                self.database, stack, self._state, self._surroundings, self.operator
            )
            try:
                with stack:
                    yield transaction
                    if transaction.began:
                        collecting.collect_all(transaction)
            except BaseException:
                self._spoiled = self._spoiled or transaction.began
                raise
            self._version += transaction.visible
        if transaction.visible:
            self._changes.announce("table")

    def _load(self) -> TableState:
        with self.database.read() as db:
            identity = IDENTITY.load(db)
        if identity is None:
            identity = Identity(random_code(self._surroundings.codes, 6))
            with self.database.write() as db:
                IDENTITY.save(db, identity)
        with self.database.read() as db:
            return TableState(db, identity, self._surroundings.steady_clock())

    def _reload(self) -> None:
        """After a rollback: take the database's word, and keep what only the memory holds."""
        old, new = self._state, self._load()
        with self.database.read() as db:
            for game, slot in old.slots.items():
                fresh = new.load_slot(db, game)
                fresh.revision = slot.revision
                same = slot.correction and past.round_row(db, slot.correction.id)
                fresh.correction = slot.correction if same and same.status == "paid" else None
        for seat in new.seats.values():
            if (before := old.seats.get(seat.id)) and before.game == seat.game:
                seat.active_at, seat.last_entry = before.active_at, before.last_entry
                seat.collected = before.collected
        self._state, self._spoiled = new, False
        self._version += 1
