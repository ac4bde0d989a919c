"""The evenings that a laptop keeps, and erasing the names from one."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass

from risa_desktop.floor.bank.evening import EveningState, GetEvening, set_stage
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.floor.station.station import Station
from risa_desktop.office.evenings.erased_copies import erase_copies
from risa_desktop.office.evenings.trials import trials_kept
from risa_desktop.office.requests.closing import EraseNames
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.failures import explained
from risa_desktop.wallet.schema import badges, known_guests


@dataclass(frozen=True)
class EarlierEvening:
    folder: Folder
    state: EveningState | Phrase  # a joined table's evening, or a damaged one, has no state


def earlier_evenings(folder: Folder) -> list[EarlierEvening]:
    return [EarlierEvening(earlier, _state_of(earlier)) for earlier in folder.earlier_evenings()]


def open_earlier_evening(folder: Folder, earlier: Folder) -> None:
    """The station must be closed."""
    with folder.held():
        folder.bring_back(earlier)


def erase_names(station: Station) -> list[str]:
    """From this laptop, and at a cashier's desk from the bank and its copies too.

    Gives the places that the bank's laptop knows of, and could not reach.
    """
    if station.stage != "closed":
        raise Refused("not_closed", "Names can be erased only from a closed evening.")
    station.guard.require()
    if any(seat.guest for game in GAMES for seat in station.table.view(game).seats):
        raise Refused("still_seated", "Guests still sit at this laptop. Finish their rounds first.")
    if station.role != "table":
        station.ask(EraseNames())
    _forget_guests(station.table.database)
    for trial in trials_kept(station):
        _erase_trial(trial)
    if station.bank_copy:
        station.bank_copy.catch_up()
    if not station.bank:
        return []
    _rewrite(station.bank.database)
    return [*erase_copies(station.bank), *_set_aside_by_a_restore(station)]


def _forget_guests(table: Database) -> None:
    with table.write() as db:
        db.execute(known_guests.delete())
        db.execute(badges.delete())
    _rewrite(table)


def _erase_trial(trial: Folder) -> None:
    if trial.bank_file.exists():
        with open_bank(trial.path) as bank:
            with bank.transaction(writing=True) as transaction:
                set_stage(transaction, "closed")
            bank.ask(EraseNames())
            _rewrite(bank.database)
    with open_table_database(trial) as (table, _):
        if table:
            _forget_guests(table)


def _set_aside_by_a_restore(station: Station) -> list[str]:
    evening = station.table.identity.evening
    earlier = earlier_evenings(station.folder)
    return [str(one.folder.path) for one in earlier if getattr(one.state, "id", "") == evening]


def _state_of(earlier: Folder) -> EveningState | Phrase:
    try:
        with open_bank(earlier.path) as bank:
            return bank.ask(GetEvening())
    except Refused as refused:
        return refused.refusal


def _rewrite(database: Database) -> None:
    """SQLite keeps deleted text in its free pages and its log until they are written over."""
    if database.path is None:
        return
    try:
        with closing(sqlite3.connect(database.path, timeout=15, isolation_level=None)) as db:
            db.execute("VACUUM")
            busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as error:
        raise explained(error, database.name) from error
    if busy:
        raise Refused(
            "erasing_held_up",
            "The evening is being read, so traces of names remain. Erase them again.",
        )
