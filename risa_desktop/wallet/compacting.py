"""SQLite keeps deleted text in its free pages and its log until they are written over."""

import sqlite3
from contextlib import closing

from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.failures import explained


def compact(database: Database) -> None:
    """Rewrite the file with only what it holds now, also while it is in use."""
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
