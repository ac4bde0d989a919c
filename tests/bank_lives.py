"""A hall whose bank runs on a laptop with a table of its own, and may die or be replaced."""

import shutil
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sqlalchemy import select

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.takeover import take_over
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.wallet import database, schema
from risa_desktop.wallet.database import open_file
from tests.evenings import Clock
from tests.hall import Hall


class LaptopHall(Hall):
    """`cashier` is the station that holds the bank, and the wires lead to it."""

    def __init__(self, path):
        self.path, self.seed, self.stick = path, 0, path / "stick"
        self.clock, self.stations, self.restores, self._starts = Clock(), {}, 0, 0
        blank = _blank_database()  # migrating each new file would double these tests' time
        self._quickly = patch.object(database, "_create_file", lambda new: new.write_bytes(blank))
        self._quickly.start()
        self.serve("cashier")

    def close(self):
        self._quickly.stop()
        super().close()

    def serve(self, name):
        self.cashier = self.start(name)
        self.bank = self.cashier.bank
        self.keeper = BackupKeeper(self.bank, self.cashier.table.database, lambda: self.stick)
        return self.cashier

    def lose_bank(self):
        folder = self.cashier.folder.path
        self.stations.pop(folder.name).close()
        shutil.rmtree(folder)

    def restore(self, source, **options):
        self.restores += 1
        restore(self.path / f"spare {self.restores}", source, **options)
        return self.serve(f"spare {self.restores}")

    def take_over(self, name):
        self.restores += 1
        self.stations.pop(name).close()
        take_over(Folder(self.path / name), self.surroundings(self.clock))
        return self.serve(name)

    def notices(self, code):
        found = (n for n in reversed(self.bank.ask(Notices())) if n.text.code == code)
        return [(notice.guest_name, notice.text) for notice in found]


@cache
def _blank_database():
    with TemporaryDirectory() as scratch:
        open_file(file := Path(scratch, "blank.sqlite")).close()
        return file.read_bytes()


def rows_of(opened):
    """Every row of every table, but for the log and the times of contact, which it leaves out."""
    with opened.read() as db:
        return {
            table.name: db.execute(
                select(*(c for c in table.c if c.name != "last_contact")).order_by(
                    *table.primary_key
                )
            ).all()
            for table in schema.metadata.sorted_tables
            if table is not schema.bank_log
        }


def rows_in(file):
    with closing(open_file(file)) as opened:
        return rows_of(opened)
