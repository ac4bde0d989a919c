"""Backing an evening up, and restoring it from a backup or from a whole backup folder."""

from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.occasion import occasion_of
from risa_desktop.floor.bank.recovery.left_behind import NoteLeftBehind, lacked_by, lacks_in
from risa_desktop.floor.bank.recovery.succession import begin_generation, own_proof, replaced_by
from risa_desktop.floor.bank.tables.stations import own_tables, retire_own_tables
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.floor.table.state import IDENTITY
from risa_desktop.office.backups import backup_folder
from risa_desktop.office.backups.backup_file import read_label, unpack, write_backup
from risa_desktop.refusal import Refused
from risa_desktop.wallet import online_backup, schema
from risa_desktop.wallet.database import Database, open_file, open_url

_MOST_EVENINGS = 5


@dataclass(frozen=True)
class KeptEvening:
    """An evening as a backup folder would restore it."""

    id: str
    name: str
    began: int
    guests: int
    rounds: int
    last_booking: int


def back_up(path: Path, file: Path, url: str | None = None) -> None:
    """Copy the bank at `url`, or else the folder's evening, also while it runs."""
    folder = Folder(path)
    bank: Database | None
    with ExitStack() as stack:
        if url:
            bank, table = stack.enter_context(closing(open_url(url, create=False))), None
        else:
            folder.check_has_evening()
            bank, table = (
                stack.enter_context(closing(open_file(part))) if part.exists() else None
                for part in (folder.bank_file, folder.table_file)
            )
        write_backup(bank, table, file)


def evenings_in(backups: Path) -> list[KeptEvening]:
    """The latest first, which is the one that `restore` takes."""
    found, problems = [], []
    for chains in list(backup_folder.chains_in(backups).values())[:_MOST_EVENINGS]:
        with TemporaryDirectory() as scratch:
            try:
                as_of = backup_folder.assemble_best(chains, Folder(Path(scratch)))
            except Refused as refused:
                problems.append(refused)
                continue
            with open_bank(Path(scratch)) as bank, bank.transaction() as transaction:
                state, name = (
                    GetEvening().answer(transaction),
                    occasion_of(transaction, with_logo=False).name,
                )
        found.append(KeptEvening(state.id, name, state.began, state.guests, state.rounds, as_of))
    if not found:
        raise problems[0]
    return found


def restore(path: Path, file: Path, url: str | None = None, evening: str = "") -> Folder | None:
    """Restore into an empty database at `url`, or else into the folder.

    `file` may be a backup folder, and `evening` then chooses among those that it holds.
    An evening that the folder held is set aside, and its new place is returned.
    """
    if url:
        with TemporaryDirectory() as scratch:
            _prepare(file, evening, Folder(Path(scratch)), None)
            _restore_to_url(Folder(Path(scratch)), url)
        return None
    with Folder(path).held():
        return restore_held(Folder(path), file, evening)


def restore_held(folder: Folder, file: Path, evening: str = "") -> Folder | None:
    """For a caller that holds the folder and closed its databases."""
    with TemporaryDirectory(dir=folder.path, prefix=".restoring-") as scratch:
        unpacked = Folder(Path(scratch))
        _prepare(file, evening, unpacked, folder)
        if unpacked.table_file.exists():
            with closing(open_file(unpacked.table_file)) as table, table.write() as db:
                identity = IDENTITY.load(db)
                if identity and identity.pairing:
                    IDENTITY.save(db, structs.replace(identity, restored=True))
        return folder.bring_back(unpacked)


def _prepare(source: Path, evening: str, scratch: Folder, present: Folder | None) -> None:
    """Unpack the evening, and make its bank outrank the one in `present`."""
    if whole := source.is_dir():
        found = backup_folder.chains_in(source)
        chains = found.get(evening) or next(iter(found.values()))
        as_of, above = (
            backup_folder.assemble_best(chains, scratch),
            chains[0].standing[0].generation,
        )
    else:
        as_of, above = read_label(source).made * 1000, 0
        unpack(
            source, [scratch.bank_file, scratch.table_file], lambda part, _: open_file(part).close()
        )
        if not scratch.bank_file.exists():
            return
    with ExitStack() as stack:
        old = _transaction_in(stack, present)
        if old:
            above = max(above, (replaced_by(old) or old.evening).rank.generation)
        bank = stack.enter_context(closing(Bank(open_file(scratch.bank_file))))
        with bank.rising() as transaction:
            begin_generation(transaction, above, source="folder" if whole else "file", as_of=as_of)
            proof, lacks = own_proof(transaction), []
            if whole:
                others = backup_folder.records_beyond(chains, proof)
                lacks += lacks_in(others, own_tables(transaction))
                retire_own_tables(transaction)
            if old and old.evening.id == transaction.evening.id:
                with suppress(Refused):
                    lacks += lacked_by(old, proof)
            if lacks:
                NoteLeftBehind(lacks).answer(transaction)


def _transaction_in(stack: ExitStack, folder: Folder | None) -> BankTransaction | None:
    with suppress(Refused):  # damage is the usual reason to restore
        if folder and folder.bank_file.exists():
            database = stack.enter_context(closing(open_file(folder.bank_file)))
            return stack.enter_context(Bank(database).transaction())
    return None


def _restore_to_url(unpacked: Folder, url: str) -> None:
    if not unpacked.bank_file.exists():
        raise Refused("no_bank_in_backup", "This is a table's backup, and holds no bank.")
    with (
        open_bank(unpacked.path) as bank,  # the laptop's own table hands in what it held
        closing(open_url(url)) as database,
        database.write() as target,
    ):
        if any(target.execute(select(t).limit(1)).first() for t in (schema.guests, schema.journal)):
            raise Refused(
                "database_in_use",
                "{name} holds an evening. Restore into an empty database.",
                name=database.name,
            )
        with bank.database.read() as source:
            online_backup.copy_rows(source, target)
