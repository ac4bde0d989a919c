"""Making a further cashier the bank, from the copy that it holds. A person decides that."""

import shutil
from contextlib import closing

from msgspec import structs

from risa_desktop.floor.bank import bank_file
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.succession import be_the_bank_again, begin_generation, confirm
from risa_desktop.floor.bank.tables.stations import enrol, find_station, retire_own_tables
from risa_desktop.floor.files import replacing
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.bank_copy import no_copy
from risa_desktop.floor.station.opening import open_table_database
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.state import IDENTITY, Identity
from risa_desktop.refusal import Refused
from risa_desktop.wallet import health
from risa_desktop.wallet.database import open_file


def take_over(
    folder: Folder, surroundings: Surroundings | None = None, *, from_running: bool = False
) -> None:
    """The caller holds the folder, and closed its databases.

    A bank that was stopped becomes the bank again in the same way. `from_running`: the person
    knows that the bank still runs, and wants it stopped.
    """
    folder.check_has_evening()
    with open_table_database(folder) as (table, identity):
        if not (table and identity and identity.pairing):
            _reinstate(folder, surroundings)
            return
        identity.check_original()
        if identity.pairing.role != "desk":
            raise Refused("not_a_cashier", "Only a further cashier holds a copy of the bank.")
        _make_bank(folder, identity, surroundings, from_running)
        with table.write() as db:  # up to here, a crash leaves a further cashier with its copy
            IDENTITY.save(db, structs.replace(identity, pairing=None))
    folder.drop_copy()


def _make_bank(
    folder: Folder, identity: Identity, surroundings: Surroundings | None, from_running: bool
) -> None:
    if not folder.copy_file.exists():
        raise no_copy()
    with (
        closing(Bank(open_file(folder.copy_file), logged=False)) as copy,
        copy.transaction() as transaction,
    ):
        if transaction.evening.id != identity.evening:
            raise no_copy()
    health.remove(folder.bank_file)  # of a takeover that was cut short
    with replacing(folder.bank_file) as draft:
        shutil.copyfile(folder.copy_file, draft)
    with bank_file.rising(folder.bank_file, surroundings) as transaction:
        followed = identity.proof.ranks if identity.proof else {identity.rank}
        begin_generation(transaction, "cashier", over=followed)
        if from_running:
            confirm(transaction)
        known = find_station(transaction, identity.station)
        name = identity.terms.station_name if identity.terms else ""
        enrol(transaction, identity.station, known.name if known else name, "own", behind=True)
        retire_own_tables(transaction, but=identity.station)


def _reinstate(folder: Folder, surroundings: Surroundings | None) -> None:
    if not folder.bank_file.exists():
        raise no_copy()
    with bank_file.rising(folder.bank_file, surroundings) as transaction:
        be_the_bank_again(transaction)
