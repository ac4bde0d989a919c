"""A further cashier's copy of the bank: a backup, and the bank's records replayed on it."""

import logging
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.link import BankLink, Request
from risa_desktop.floor.bank.recovery.lacks import Lack, lacked_by
from risa_desktop.floor.bank.recovery.left_behind import NoteLeftBehind
from risa_desktop.floor.bank.recovery.rivalry import figures_of
from risa_desktop.floor.bank.recovery.shipping import (
    FetchDatabase,
    FetchRecords,
    NoteForgotten,
    Shipment,
)
from risa_desktop.floor.bank.settings import Figures
from risa_desktop.floor.files import replacing
from risa_desktop.floor.rank import Rank, stale_bank
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.table import Table
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.wallet import health, log
from risa_desktop.wallet.compacting import compact
from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.store import Stored

T = TypeVar("T")

POLL_SECONDS = 0.4
BROUGHT_ALONG = Stored("left_behind", list[Lack], [])
"""In the table of a laptop that was the bank: what it has yet to tell its successor."""

_RETRY_SECONDS = 1.0
_LOOK_AGAIN_SECONDS = 60.0  # at a bank that keeps no log

_log = logging.getLogger(__name__)


class BankCopy:
    """Safe to call from any thread. Only `catch_up` waits for the network."""

    def __init__(
        self, path: Path, table: Table, link: BankLink, surroundings: Surroundings
    ) -> None:
        self.problem: Phrase | None = None  # of the latest attempt to catch up
        self._path, self._table, self._link = path, table, link
        self._surroundings = surroundings
        self._bank: Bank | None = None
        self._using, self._catching_up = threading.RLock(), threading.Lock()
        self._wake, self._stop = threading.Event(), threading.Event()
        self._has_told = False
        self._thread = threading.Thread(target=self._run, name="bank's copy", daemon=True)

    def ask(self, request: Request[T]) -> T:
        """The answer as of the last record that came. The request must only read."""
        assert not request.writes
        with self._of_this_evening() as bank:
            return bank.ask(request, Caller(self._table.identity.station, "desk"))

    def summary(self) -> Figures:
        with self._of_this_evening() as bank, bank.transaction() as transaction:
            return figures_of(transaction)

    def catch_up(self, *, confirming: bool = True) -> bool:
        """Whether the copy now has all that the bank had. `confirming` tells the bank at once."""
        with self._catching_up:
            try:
                self._table.identity.check_original()
                self._tell_what_was_left_behind()
                while not (self._stop.is_set() or self._step()):
                    pass
                if confirming:
                    self._step()
                self.problem = None
            except Refused as refused:
                self.problem = refused.refusal
                if refused.code == "revoked":
                    self.drop()
        return self.problem is None

    def renew(self) -> None:
        """Leave nothing that the bank has erased. A copy that cannot catch up is deleted."""
        caught_up = self.catch_up()
        with self._catching_up, self._using:
            if caught_up:
                with self._opened() as bank:
                    compact(bank.database)
            else:
                self._shut()
                health.remove(self._path)

    def drop(self) -> None:
        """A cashier that was disconnected is trusted with no copy, and cannot take over."""
        with self._using, suppress(OSError):
            self._shut()
            health.remove(self._path)

    def start(self) -> None:
        self._thread.start()

    def hurry(self) -> None:
        """This cashier has just booked something."""
        self._wake.set()

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()
        self._shut()

    @contextmanager
    def _opened(self) -> Iterator[Bank]:
        with self._using:
            if self._bank is None:
                if not self._path.exists():
                    raise no_copy()
                self._bank = Bank(open_file(self._path), self._surroundings, logged=False)
            yield self._bank

    @contextmanager
    def _of_this_evening(self) -> Iterator[Bank]:
        with self._opened() as bank:
            with bank.transaction() as transaction:
                if transaction.evening.id != self._table.identity.evening:
                    raise no_copy()
            yield bank

    def _shut(self) -> None:
        with self._using:
            if self._bank:
                self._bank.close()
            self._bank = None

    def _position(self) -> tuple[str, Rank, Head]:
        try:
            with self._opened() as bank, bank.transaction() as transaction:
                return (
                    transaction.evening.id,
                    transaction.evening.rank,
                    log.head(log.driver(transaction.db)),
                )
        except Refused as refused:
            if refused.code not in ("no_copy", "database_damaged"):
                raise
            return "", Rank(), Head()

    def _step(self) -> bool:
        evening, rank, end = self._position()
        shipment = self._call(FetchRecords(evening, rank, end))
        identity, same = self._table.identity, evening == shipment.evening
        if identity.evening != shipment.evening:
            raise no_copy()  # until the table has followed the bank into its new evening
        if shipment.proof.rank < max(identity.rank, rank if same else Rank()):
            raise stale_bank()
        if shipment.proof.rank != identity.rank:
            raise no_copy()  # the old one is kept until the table has followed this bank
        if shipment.forgotten:
            with self._opened() as bank, bank.transaction() as transaction:
                heads = [record.head for record in log.records_after(log.driver(transaction.db), 0)]
            self._call(NoteForgotten(rank, heads))
        elif shipment.records is None:
            if same and shipment.proof.rank != rank:
                self._report_lacks(shipment)
            self._start_anew()
        elif shipment.records:
            self._replay(shipment, end)
        reached = shipment.records[-1].number if shipment.records else end.seq
        return shipment.records is not None and reached == shipment.last

    def _tell_what_was_left_behind(self) -> None:
        if not self._has_told:
            with self._table.database.read() as db:
                lacks = BROUGHT_ALONG.load(db)
            if lacks:
                self._call(NoteLeftBehind(lacks))
                with self._table.database.write() as db:
                    BROUGHT_ALONG.save(db, [])
            self._has_told = True

    def _replay(self, shipment: Shipment, end: Head) -> None:
        try:
            with self._opened() as bank, bank.database.write() as db:
                log.replay(log.driver(db), log.continuing(shipment.records or (), end))
                log.drop_before(log.driver(db), shipment.oldest)
        except Refused as refused:
            if refused.code == "disk_full":
                raise
            _log.warning("The copy of the bank cannot be continued: %s", refused)
            self._start_anew()

    def _report_lacks(self, shipment: Shipment) -> None:
        """The new bank began from less than this copy holds."""
        with self._opened() as bank, bank.transaction() as transaction:
            lacks = lacked_by(transaction, shipment.proof)
        if lacks:
            self._call(NoteLeftBehind(lacks))

    def _start_anew(self) -> None:
        """The old copy stays until the new one is whole."""
        database = zlib.decompress(self._call(FetchDatabase()))
        with self._using, replacing(self._path) as draft:
            draft.write_bytes(database)
            health.inspect(draft.absolute())
            self._shut()
            for leftover in health.files_of(self._path)[1:]:
                leftover.unlink(missing_ok=True)

    def _call(self, request: Request[T]) -> T:
        return self._link.call(request, "", self._table.operator)

    def _run(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            pause = _RETRY_SECONDS
            try:
                if self.catch_up(confirming=False):
                    pause = POLL_SECONDS
                elif self.problem and self.problem.code == "no_log":
                    pause = _LOOK_AGAIN_SECONDS
            except Exception:
                _log.exception("Copying the bank failed")
            self._wake.wait(pause)


def no_copy() -> Refused:
    return Refused("no_copy", "This laptop has no copy of the bank.")
