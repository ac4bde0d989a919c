"""A station's table: its rounds and seats, and the journal that takes them to the bank."""

from msgspec import structs

from risa_desktop.floor.changes import Changes
from risa_desktop.floor.facts import Counted, CountKind, DoorFact
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.messages import Ask, Reply, Report
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table import (
    mending,
    outbox,
)
from risa_desktop.floor.table.rounds import Rounds
from risa_desktop.floor.table.seats import Seats
from risa_desktop.floor.table.state import (
    Waiting,
)
from risa_desktop.rules.checks import check_amount
from risa_desktop.wallet.database import Database


class Table(Rounds, Seats):
    """Any thread may call it.

    Each change is on the disk when its method returns, and a `Refused` has changed nothing.
    """

    def __init__(
        self, database: Database, guard: Guard, changes: Changes, surroundings: Surroundings
    ) -> None:
        super().__init__(database, guard, changes, surroundings)
        if self.identity.terms:  # the program may have stopped just as a new PIN arrived
            guard.follow_bank(self.identity.terms)

    def count_chips(self, kind: CountKind, credits: int) -> None:
        if credits:
            check_amount(credits)
        with self._transaction() as transaction:
            transaction.record(Counted(kind, credits))

    def record_at_door(self, fact: DoorFact) -> None:
        with self._transaction() as transaction:
            transaction.record(fact)

    def report(self, ask: Ask | None = None, *, public_only: bool = False) -> Report:
        with self._transaction() as transaction:
            identity, delivered = transaction.state.identity, transaction.state.delivered
            occasion, (_, changes) = transaction.state.occasion_digest, transaction.state.heard
            correcting = mending.departed_players(transaction)
            played = tuple(sorted(transaction.state.options.last_played))
        with self.database.read() as db:
            report = outbox.report_after(db, identity, delivered, ask)
        # Asked after the reading, so that a round which has just ended is not missed.
        if public_only and (last := self.suspense.last_public_event()) is not None:
            report = outbox.cut_after(report, max(last, delivered))
        return structs.replace(
            report,
            occasion=occasion,
            last_played=played,
            correcting=correcting,
            changes=changes,
            pin=self._guard.signed,
        )

    def receive(self, reply: Reply) -> None:
        before = self.identity.terms, self.occasion
        with self._transaction() as transaction:
            outbox.receive(transaction, reply)
        for order in reply.voids:
            with self._transaction() as transaction:
                outbox.obey_void(transaction, order)
        if (terms := self.identity.terms) and (terms, self.occasion) != before:
            self._guard.follow_bank(terms)
            self._changes.announce("terms")

    def waiting(self) -> Waiting:
        with self._transaction() as transaction:
            parts = [structs.astuple(part) for _, part in transaction.state.undelivered]
        return Waiting(*map(sum, zip(*parts, strict=True)))
