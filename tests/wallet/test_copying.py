import sqlite3
from contextlib import closing

from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.online_backup import overwrite
from risa_desktop.wallet.store import Stored

WHICH = Stored("evening", str, "")


def test_overwriting_waits_for_a_lock_and_syncs_as_any_write_does(tmp_path, monkeypatch):
    pragmas, found, connect = ("busy_timeout", "synchronous", "fullfsync"), [], sqlite3.connect

    class Source(sqlite3.Connection):
        def backup(self, target):
            found.extend(target.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas)
            super().backup(target)

    with closing(open_file(tmp_path / "new.sqlite")) as new, new.write() as db:
        WHICH.save(db, "new")
    with closing(open_file(tmp_path / "old.sqlite")) as old:
        with old.write() as db:
            usual = [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
        monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Source))
        overwrite(old, new.path)
        with old.read() as db:
            assert (found, WHICH.load(db)) == (usual, "new")
