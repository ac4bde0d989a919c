"""Answers requests, each in one transaction. All that it books is in the database, so several
may share one."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from msgspec import structs
from sqlalchemy import Connection, bindparam, select

from risa_desktop.floor.bank.answers import answer_once
from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.copy_progress import CopyState
from risa_desktop.floor.bank.link import Request, stored_name
from risa_desktop.floor.bank.recovery import succession
from risa_desktop.floor.bank.transaction import BankTransaction, Evening
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.rank import RankProof, stale_bank
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import default_text
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.log import Heading
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import evening, rule_versions, stations

T = TypeVar("T")

ORGANISER = Caller(BANK, "desk")
"""A command run beside the bank's own database."""

_EVENING = Prepared(select(*evening.c[Evening.__struct_fields__]))
_LOCK_EVENING = Prepared(select(*evening.c[Evening.__struct_fields__]).with_for_update())


class Bank:
    def __init__(
        self, database: Database, surroundings: Surroundings | None = None, *, logged: bool = True
    ) -> None:
        """Only a copy, which takes another bank's records, is not `logged`."""
        self.database = database
        self.surroundings = surroundings or Surroundings()
        self.changes = Changes()
        self._served = False
        self.copies: dict[str, CopyState] = {}
        self.logged = logged and database.path is not None
        if self.logged:
            database.keep_log(self.surroundings.now)
        with database.read() as db:
            begun = _EVENING.first(db)
        if not begun:
            with database.write() as db:
                self._begin_evening(db)

    def ask(self, request: Request[T], caller: Caller = ORGANISER, call_id: str = "") -> T:
        """An order sent again with the same `call_id` changes nothing, and gets the same result."""
        if request.role == "desk" and caller.role != "desk":
            raise Refused("desk_only", "Only the cashier may do that.")
        try:
            with self._transaction(caller, writing=request.writes) as transaction:
                known = caller.known_bank or request.known_bank()
                if not (known and succession.is_stopped_by(transaction, known)):
                    return _answer(transaction, request, call_id)
            self.hear(known)
        except succession.Outdated as outdated:
            with self.rising() as transaction:
                succession.stop(transaction, outdated.rival)
        with self._transaction(caller, writing=request.writes) as transaction:
            return _answer(transaction, request, call_id)

    def note_served(self) -> None:
        if not self._served:
            self._served = True
            with self.rising() as transaction:
                succession.count_start(transaction)

    def hear(self, proof: RankProof) -> None:
        """Of another bank of this evening, which a station has followed."""
        with self.rising() as transaction:
            if succession.is_stopped_by(transaction, proof):
                succession.stop(transaction, proof)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[BankTransaction]:
        with self._transaction(ORGANISER, writing=writing) as transaction:
            if writing and transaction.evening.replaced:
                raise stale_bank()
            yield transaction

    def rising(self) -> AbstractContextManager[BankTransaction]:
        """A transaction for a change of rank, which also a replaced bank may write."""
        return self._transaction(ORGANISER, writing=True)

    @contextmanager
    def _transaction(self, caller: Caller, *, writing: bool) -> Iterator[BankTransaction]:
        with self.database.write() if writing else self.database.read() as db:
            row = (_LOCK_EVENING if writing else _EVENING).first(db)
            transaction = BankTransaction(db, Evening(*row), caller, self.surroundings)
            transaction.logged, transaction.copies = self.logged, self.copies
            yield transaction
            transaction.finish()
        if transaction.changed:
            self.changes.announce("bank")

    def close(self) -> None:
        self.database.close()

    def _begin_evening(self, db: Connection) -> None:
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("LOCK TABLE evening")  # there is no row to lock yet
        if _EVENING.first(db):
            return
        codes, now = self.surroundings.codes, self.surroundings.now()
        first = Evening(
            id=random_code(codes, 12),
            secret=random_code(codes, 52),
            stage="open",
            pin="",
            began=now,
            generation=1,
            changes=0,
            rules_version=1,
            rehearsal=False,
            catching_up=False,
        )
        db.execute(evening.insert(), structs.asdict(first))
        rules = {"number": 1, "operator": "", "time": now, "text": default_text()}
        db.execute(rule_versions.insert(), rules)


class LocalLink:
    """The bank, called in this process."""

    def __init__(self, bank: Bank, station: str) -> None:
        self._bank, self._station = bank, station

    def call(self, request: Request[T], call_id: str, operator: str) -> T:
        return self._bank.ask(request, Caller(self._station, "desk", operator), call_id)

    def close(self) -> None:
        self._bank.close()


_REVOKED = Prepared(
    select(stations.c.id).where(stations.c.id == bindparam("id"), stations.c.revoked)
)


def _answer(transaction: BankTransaction, request: Request[T], call_id: str) -> T:
    """A replaced bank can still be read on its own laptop, and hears its own table out."""
    refused = transaction.caller.remote or (request.writes and not request.when_replaced)
    if transaction.evening.replaced and refused:
        raise stale_bank()
    if not request.when_revoked:
        _check_not_revoked(transaction)
    if request.writes:
        guest = getattr(request, "guest", None)
        transaction.heading = Heading(stored_name(type(request)), guest, order=request.once)
    return (
        answer_once(transaction, request, call_id) if request.once else request.answer(transaction)
    )


def _check_not_revoked(transaction: BankTransaction) -> None:
    if _REVOKED.first(transaction.db, id=transaction.caller.station):
        raise Refused("revoked", "The cashier has disconnected this station. Pair it again.")
