"""A table's side of an evening that follows another with the same laptops."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.unsent_check_ins import offer_unsent
from risa_desktop.floor.table.state import IDENTITY, OPTIONS, Identity
from risa_desktop.floor.table.table import Table
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet.database import Database, open_file
from risa_desktop.wallet.online_backup import copy_to_file, overwrite


@contextmanager
def scratch_folder(folder: Folder) -> Iterator[Folder]:
    """On the same disk, so that its files can be moved in."""
    try:
        with TemporaryDirectory(prefix=".beginning-", dir=folder.path) as scratch:
            yield Folder(Path(scratch))
    except OSError as error:
        raise file_refusal(error) from error


def begin_table(old: Database, fresh: Folder, identity: Identity) -> None:
    """An empty table, with the croupier's choices of equipment and limits."""
    with closing(open_file(fresh.table_file)) as database, database.write() as db:
        IDENTITY.save(db, identity)
        with old.read() as old_db:
            OPTIONS.carry_over(old_db, db)


def follow_bank(folder: Folder, table: Table, evening: str) -> None:
    """Set a joined table's evening aside for the one that its bank now holds, while it runs.

    If it has played in that evening before, it goes on from there. The old evening is whole among
    the earlier ones before the table's file changes, which it does in one commit.
    """
    with table.starting_over(), scratch_folder(folder) as old, scratch_folder(folder) as fresh:
        identity = table.identity
        if identity.evening == evening:
            return
        if earlier := _played_before(folder, identity.station, evening):
            with closing(open_file(earlier.table_file)) as database, database.write() as db:
                then = IDENTITY.load(db) or identity
                IDENTITY.save(db, structs.replace(then, pairing=identity.pairing))
        else:
            following = structs.replace(identity, evening=evening, terms=None, proof=None)
            begin_table(table.database, fresh, following)
        with table.database.read() as db:
            copy_to_file(db, old.table_file)
            with closing(open_file((earlier or fresh).table_file)) as coming, coming.write() as new:
                offer_unsent(db, new, identity.station)
        folder.keep_as_earlier(old)
        overwrite(table.database, (earlier or fresh).table_file)
        if earlier:
            earlier.discard()


def earlier_tables(folder: Folder) -> Iterator[tuple[Folder, Identity]]:
    """The earlier evenings in which this laptop had joined a bank, the newest first."""
    for earlier in folder.earlier_evenings():
        identity = None
        if earlier.table_file.exists():
            with suppress(Refused), closing(open_file(earlier.table_file)) as old, old.read() as db:
                identity = IDENTITY.load(db)
        if identity and identity.pairing:
            yield earlier, identity


def _played_before(folder: Folder, station: str, evening: str) -> Folder | None:
    for earlier, identity in earlier_tables(folder):
        if (identity.station, identity.evening) == (station, evening) and not identity.is_duplicate:
            return earlier
    return None
