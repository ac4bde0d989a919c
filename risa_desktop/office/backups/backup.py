"""Backing an evening up, and restoring it from a backup or from a whole backup folder."""

from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor.bank import bank_file
from risa_desktop.floor.bank.recovery.lacks import lacked_by, lacks_in
from risa_desktop.floor.bank.recovery.left_behind import NoteLeftBehind
from risa_desktop.floor.bank.recovery.succession import (
    amend_origin,
    begin_generation,
    own_proof,
    replaced_by,
)
from risa_desktop.floor.bank.settings import Source
from risa_desktop.floor.bank.tables.stations import own_tables, retire_own_tables
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.rank import Rank
from risa_desktop.floor.scratch import scratch_space
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.state import IDENTITY
from risa_desktop.office.backups.backup_file import read_label, unpack, write_backup
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.backups.backup_places import BackupPlaces
from risa_desktop.office.backups.branches import Branch, Branches, BranchLine
from risa_desktop.refusal import Refused
from risa_desktop.wallet import online_backup, schema
from risa_desktop.wallet.database import Database, open_file, open_url


class Restored(NamedTuple):
    displaced: Folder | None  # where the evening went that the data folder held
    branches: list[BranchLine]  # of a backup folder
    taken: str = ""  # the id of one of them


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


def restore(
    path: Path,
    source: Path,
    url: str | None = None,
    *,
    choice: int | str | None = None,
    surroundings: Surroundings | None = None,
) -> Restored:
    """Restore into an empty database at `url`, or else into the folder, whose evening is set aside.

    `source` is a backup or a backup folder. For `choice`, see `Branches.chosen`.
    """
    folder = Folder(path)
    with ExitStack() as stack:
        if not url:
            stack.enter_context(folder.held())
        space = scratch_space() if url else TemporaryDirectory(dir=path, prefix=".restoring-")
        scratch = Path(stack.enter_context(space))
        present = None if url else folder
        if source.is_dir():
            branches = Branches(source, scratch)
            branch = branches.chosen(choice)
            _raise_branch(branch, branches, present, surroundings)
            unpacked, restored = branch.folder, Restored(None, branches.lines, branch.id)
        else:
            unpacked, restored = Folder(scratch), Restored(None, [])
            _raise_file(source, unpacked, present, surroundings)
        if url:
            _restore_to_url(unpacked, url)
            return restored
        displaced = folder.bring_back(unpacked)
        stick = source if source.is_dir() else source.parent
        if folder.bank_file.exists() and backups_in(stick):  # so that erasing the names reaches it
            with suppress(Refused), closing(open_file(folder.bank_file)) as bank:
                BackupPlaces(bank).remember(stick)
        return restored._replace(displaced=displaced)


def unpack_whole(file: Path, scratch: Folder) -> None:
    unpack(file, [scratch.bank_file, scratch.table_file], lambda part, _: open_file(part).close())


def _raise_file(
    file: Path, scratch: Folder, present: Folder | None, surroundings: Surroundings | None
) -> None:
    as_of = read_label(file).made * 1000
    unpack_whole(file, scratch)
    if scratch.table_file.exists():
        with closing(open_file(scratch.table_file)) as table, table.write() as db:
            identity = IDENTITY.load(db)
            if identity and identity.pairing:
                IDENTITY.save(db, structs.replace(identity, restored=True))
    if scratch.bank_file.exists():
        with bank_file.rising(scratch.bank_file, surroundings) as transaction:
            _succeed(transaction, present, "file", as_of)


def _raise_branch(
    branch: Branch, branches: Branches, present: Folder | None, surroundings: Surroundings | None
) -> None:
    """What the evening's other branches hold besides is listed, to be redone."""
    others = [one for one in branches.whole if one.evening == branch.evening and one != branch]
    chosen = not all(map(branch.holds, others))
    with bank_file.rising(branch.folder.bank_file, surroundings) as transaction:
        _succeed(transaction, present, "folder", branch.as_of, branches.ranks_in(branch.evening))
        proof, lacks = own_proof(transaction), lacks_in(branch.beyond, own_tables(transaction))
        lacks += (lack for other in others for lack in other.lacks_of(proof))
        amend_origin(transaction, damaged=branch.damaged, chosen=chosen)
        retire_own_tables(transaction)
        if lacks:
            NoteLeftBehind(lacks).answer(transaction)


def _succeed(
    transaction: BankTransaction,
    present: Folder | None,
    source: Source,
    as_of: int,
    over: Iterable[Rank] = (),
) -> None:
    """Take the place of those banks, and of this evening's bank in `present`."""
    with ExitStack() as stack:
        old = _transaction_in(stack, present)
        if old is None or old.evening.id != transaction.evening.id:
            begin_generation(transaction, source, over=over, as_of=as_of)
            return
        rival = replaced_by(old)
        known = {*over, *own_proof(old).ranks, *(rival.ranks if rival else ())}
        begin_generation(transaction, source, over=known, as_of=as_of)
        with suppress(Refused):
            if lacks := lacked_by(old, own_proof(transaction)):
                NoteLeftBehind(lacks).answer(transaction)


def _transaction_in(stack: ExitStack, folder: Folder | None) -> BankTransaction | None:
    with suppress(Refused):  # damage is the usual reason to restore
        if folder and folder.bank_file.exists():
            return stack.enter_context(bank_file.reading(folder.bank_file))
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
