"""What voids and corrections did to each seat, so that no credit goes without a word."""

from collections import Counter
from itertools import groupby
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, select

from risa_desktop.floor.table.table import Table
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import last_entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import entries, rounds
from risa_desktop.words import tr

_ENTRIES = Prepared(
    select(
        *entries.c["id", "seq", "kind", "source", "target", "credits"], *rounds.c["status", "game"]
    )
    .outerjoin(rounds, rounds.c.id == entries.c.round)
    .where(entries.c.id > bindparam("after"), entries.c.kind != "claim")  # it is collected later
    .order_by(entries.c.id)
)


class Change(NamedTuple):
    kind: Literal["voided", "corrected", "collected"]
    credits: int  # that the guest gained by it
    game: str = ""  # of the round, if it is known

    def text(self) -> str:
        n = abs(self.credits)
        if self.kind == "collected":
            return tr("An earlier round was changed, so {n} of your credits were taken back.", n=n)
        if self.kind == "corrected":
            if self.credits < 0:
                return tr("A result was corrected, so {n} of your credits were taken back.", n=n)
            return tr("A result was corrected, so you get {n} more.", n=n) if n else ""
        if self.credits < 0:
            return tr("A round was voided, so your win of {n} was taken back.", n=n)
        if self.credits:
            return tr("A round was voided, so you have your {n} back.", n=n)
        return tr("A round was voided. Your credits are as they were.")


class ChangedRounds:
    """Follows the table's ledger. A change is told until the guest stakes again."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._changes: dict[str, Change] = {}  # by sitting
        self._evening: str | None = None
        self._version = self._read = 0  # of the table, and the last entry seen
        self._start()

    def of(self, sitting: str) -> Change | None:
        if self._evening != self._table.identity.evening:
            self._start()
        if self._version != self._table.version:
            self._version = self._table.version
            with self._table.database.read() as db:
                new = _ENTRIES.run(db, {"after": self._read})
            for _, event in groupby(new, lambda entry: entry.seq):
                self._note(list(event))
        return self._changes.get(sitting)

    def forget(self, sitting: str) -> None:
        self._changes.pop(sitting, None)

    def _start(self) -> None:
        self._evening, self._version = self._table.identity.evening, self._table.version
        with self._table.database.read() as db:
            self._read = last_entry(db)

    def _note(self, event: list[Any]) -> None:
        self._read, gains = event[-1].id, Counter[str]()
        for entry in event:
            for account, sign in ((entry.target, 1), (entry.source, -1)):
                if accounts.kind_of(account) == "seat":
                    gains[accounts.owner_of(account)] += sign * entry.credits
        endings = {entry.status for entry in event if entry.kind == "void"}
        game = event[0].game or ""
        for sitting, gain in gains.items():
            if "corrected" in endings:
                self._changes[sitting] = Change("corrected", gain, game)
            elif endings & {"voided", "cancelled"}:
                self._changes[sitting] = Change("voided", gain, game)
            elif event[0].kind == "collection":
                self._changes[sitting] = Change("collected", gain)
            elif any(entry.kind == "stake" for entry in event):
                self.forget(sitting)
