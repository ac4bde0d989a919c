"""Opening a data folder: as a station that plays, or only to reach its databases."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from risa_desktop.floor.bank.bank import Bank, LocalLink
from risa_desktop.floor.bank.exchange import other_evening, take_report
from risa_desktop.floor.bank.link import BankLink, Request
from risa_desktop.floor.bank.pin import inherit_pin, never_had_pin
from risa_desktop.floor.bank.tables.stations import enrol, find_station, retire_own_tables
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.station.copied_folder import branch_if_copied, mark_if_copied
from risa_desktop.floor.station.orders import KnownRequests
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.outbox import report_after
from risa_desktop.floor.table.state import IDENTITY, Identity
from risa_desktop.floor.table.table import Table
from risa_desktop.refusal import Refused
from risa_desktop.wallet import health, ledger
from risa_desktop.wallet.database import Database, open_file, open_url
from risa_desktop.words import tr

Connect = Callable[[Table], BankLink]
"""Makes the link of a joined table, from `table.identity.pairing`."""


def _floors_requests() -> Iterable[type[Request[Any]]]:
    from risa_desktop.floor.request_list import REQUESTS

    return REQUESTS


def open_station(
    path: Path,
    connect: Connect | None = None,
    surroundings: Surroundings | None = None,
    known: KnownRequests = _floors_requests,
) -> Station:
    """An empty folder becomes a laptop that runs alone. Call `start`, and `close` at the end.

    A user's folder is opened through `laptop/opening.py`, which knows the office's orders too.
    """
    folder, surroundings, changes = Folder(path), surroundings or Surroundings(), Changes()
    with ExitStack() as resources:
        resources.enter_context(folder.held())
        bank = None
        if folder.bank_file.exists():  # first, so that a damaged bank leaves the table untouched
            bank = resources.enter_context(closing(Bank(open_file(folder.bank_file), surroundings)))
        guard = Guard(folder.pin_file, surroundings.steady_clock)
        database = resources.enter_context(closing(_open_table(folder, bank)))
        table = Table(database, guard, changes, surroundings)
        link: BankLink
        if table.identity.pairing:
            if connect is None:
                raise joined_elsewhere()
            bank, link = None, resources.enter_context(closing(connect(table)))
        else:
            if bank is None:
                _check_bank_is_not_missing(folder, table.identity)
                bank = Bank(open_file(folder.bank_file), surroundings)
                resources.callback(bank.close)
            branch_if_copied(bank)
            _enrol_own(bank, table.identity)
            _hand_pin_down(guard, bank)
            link = LocalLink(bank, table.identity.station)
        station = Station(
            folder, table, link, bank, guard, changes, surroundings, known, resources.pop_all()
        )
    if bank:
        station.sync()
    return station


@contextmanager
def open_bank(path: Path, url: str | None = None, *, create: bool = False) -> Iterator[Bank]:
    """The bank at `url`, or else the folder's own, also while a window is using it."""
    folder = Folder(path)
    if url:
        with closing(Bank(open_url(url, create=create))) as bank:
            yield bank
        return
    if not create:
        folder.check_has_evening()
    with open_table_database(folder) as (table, identity):
        if identity and identity.pairing:
            raise joined_elsewhere()
        if identity and not folder.bank_file.exists():
            _check_bank_is_not_missing(folder, identity)
        path.mkdir(parents=True, exist_ok=True)
        with closing(Bank(open_file(folder.bank_file))) as bank:
            if create:
                branch_if_copied(bank)
            if table and identity:
                _deliver(table, identity, bank)
            yield bank


@contextmanager
def open_table_database(folder: Folder) -> Iterator[tuple[Database | None, Identity | None]]:
    """The folder's table database, if it has one, to read beside whoever runs it."""
    folder.finish_moves()
    if not folder.table_file.exists():
        yield None, None
        return
    if folder.bank_file.exists():
        health.inspect(folder.bank_file.absolute())
    with closing(open_file(folder.table_file)) as database:
        with database.read() as db:
            identity = IDENTITY.load(db)
        yield database, identity


def joined_elsewhere() -> Refused:
    return Refused("joined_elsewhere", "This folder has joined a bank. Do this at the bank.")


def _open_table(folder: Folder, bank: Bank | None) -> Database:
    """A fresh one, if the file has lost the end of a journal that its own bank has."""
    with ExitStack() as until_sure:
        database = until_sure.enter_context(closing(open_file(folder.table_file)))
        mark_if_copied(database)
        if not (bank and _has_lost_events(database, bank)):
            until_sure.pop_all()
            return database
    folder.set_table_aside()
    return open_file(folder.table_file)


def _has_lost_events(table: Database, bank: Bank) -> bool:
    with table.read() as db, bank.transaction() as transaction:
        identity = IDENTITY.load(db)
        if identity is None or identity.pairing:
            return False
        have = ledger.head_of(transaction.db, identity.station)
        return not ledger.passes_through(db, identity.station, have)


def _deliver(table: Database, identity: Identity, bank: Bank) -> None:
    """Hand the bank what its own table had not sent when it stopped."""
    while True:
        with bank.transaction() as transaction:
            if transaction.evening.replaced:
                return
            have = ledger.head_of(transaction.db, identity.station).seq
        with table.read() as db:
            report = report_after(db, identity, have)
        if not report.events:
            return
        _enrol_own(bank, identity)
        with bank.transaction(writing=True) as transaction:
            station = find_station(transaction, identity.station)
            assert station
            _, rejected = take_report(transaction, station, report, in_person=False)
        if rejected:
            raise Refused.of(rejected)


def _enrol_own(bank: Bank, identity: Identity) -> None:
    with bank.transaction() as transaction:
        if identity.evening not in (None, transaction.evening.id):
            raise other_evening()
        known = find_station(transaction, identity.station)
    if not known:
        with bank.rising() as transaction:
            # This laptop's table was another before its file was lost.
            retire_own_tables(transaction)
            enrol(transaction, identity.station, tr("Cashier"), "own")


def _hand_pin_down(guard: Guard, bank: Bank) -> None:
    """The laptop's PIN outlasts an evening, and so goes to a bank that has never had one."""
    if hashed := guard.hashed:
        with bank.rising() as transaction:
            if never_had_pin(transaction):
                inherit_pin(transaction, hashed)


def _check_bank_is_not_missing(folder: Folder, identity: Identity) -> None:
    if identity.evening:
        raise Refused(
            "bank_missing",
            "{name} is missing. Put it back, or restore a backup.",
            name=str(folder.bank_file),
        )
