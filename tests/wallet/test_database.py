import os
import shutil
import socket
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.wallet import ledger, schema
from risa_desktop.wallet.compacting import compact
from risa_desktop.wallet.database import _MIGRATION_LOCK, open_file, open_url
from risa_desktop.wallet.ledger import Entry
from tests.evenings import bet, refused, register, seat_new_guest, seat_of, spin


@pytest.fixture
def database(bank_url):
    with closing(open_url(bank_url)) as opened:
        yield opened


def book(database, *entries):
    with database.write() as db:
        ledger.append(
            db, "x", ledger.event_after("x", ledger.head_of(db, "x"), 0, "", "{}"), entries
        )


def test_the_migrations_build_the_schema(database):
    with database.read() as db:
        context = MigrationContext.configure(db)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


@pytest.mark.parametrize("account", ["wallet:jana", "seat:x-1"])
def test_the_database_itself_refuses_an_overdrawn_guest(database, account):
    book(database, Entry("pack", "house:x", account, 47))
    with refused("not_enough_credits"):
        book(
            database, Entry("stake", account, "round:1", 40), Entry("stake", account, "round:1", 8)
        )
    with database.read() as db:
        assert [ledger.balance(db, name) for name in (account, "house:x")] == [47, -47]
        assert ledger.head_of(db, "x").seq == 1


@pytest.mark.parametrize("table", ["entries", "journal"])
@pytest.mark.parametrize("change", ["UPDATE {} SET seq = 9", "DELETE FROM {}"])
def test_the_database_itself_refuses_an_edited_entry(database, table, change):
    book(database, Entry("pack", "house:x", "wallet:jana", 47))
    with pytest.raises(Refused, match="append-only"), database.write() as db:
        db.exec_driver_sql(change.format(table))


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(open_file(tmp_path / "a.sqlite")) as database, database.write() as db:
        settings = [
            db.exec_driver_sql(f"PRAGMA {p}").scalar() for p in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")


def overwrite_the_middle(path):
    with path.open("r+b") as file:
        file.seek(8 * 4096)
        file.write(b"\xff" * 3 * 4096)


def lose_the_revision(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM alembic_version")


@pytest.mark.parametrize("name", ["bank.sqlite", "table.sqlite"])
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (from_the_future, "database_too_new"),
        (overwrite_the_middle, "database_damaged"),
        (lose_the_revision, "database_damaged"),
        (lambda path: os.truncate(path, 20_000), "database_damaged"),
        (lambda path: path.write_bytes(b""), "database_damaged"),
        (lambda path: path.write_text("Jana;47\n" * 999), "database_damaged"),
    ],
)
def test_a_newer_or_damaged_database_is_refused_by_name_and_untouched(tmp_path, name, spoil, code):
    folder = tmp_path / "Večer #1 100%?"[: None if os.name != "nt" else -1]
    with open_station(folder) as station:
        register(station, "Jana")
    spoil(folder / name)
    before = (folder / name).read_bytes()
    with refused(code) as caught:
        open_station(folder)
    assert name in str(caught.value)
    assert name in verify(folder).problems[0]
    assert (folder / name).read_bytes() == before


def test_a_missing_bank_is_not_replaced_by_an_empty_one(tmp_path):
    open_station(tmp_path).close()
    (tmp_path / "bank.sqlite").unlink()
    with refused("bank_missing"):
        open_station(tmp_path)


def test_one_program_at_a_time_runs_a_folder(station):
    with refused("folder_in_use"):
        open_station(station.folder.path)


def test_a_full_disk_refuses_the_move_and_loses_nothing(station):
    sitting = seat_new_guest(station, "roulette", "Jana", 1000)

    def allow_pages(pages):
        with station.table.database.write() as db:
            db.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    allow_pages(1)  # SQLite then reports a full disk at the next page that it needs
    won = 0
    with refused("disk_full"):
        while True:
            spin(station, 1, (sitting, 1, "red"))
            won += 1
    allow_pages(10**6)
    if unfinished := station.table.view("roulette").round.id:
        station.table.void(unfinished, "the disk was full")
    assert seat_of(station, "roulette", sitting).credits == 1000 + won
    assert bet(station, sitting, 5, "red").round.status == "live"
    assert verify(station.folder.path).ok


def test_committed_moves_are_read_from_the_log_that_a_crash_leaves(station, tmp_path):
    sitting = seat_new_guest(station, "roulette", "Jana")
    spin(station, 1, (sitting, 10, "red"))
    shutil.copytree(
        station.folder.path, tmp_path / "after", ignore=shutil.ignore_patterns("*-shm", "*.lock")
    )
    with open_station(tmp_path / "after") as again:
        assert seat_of(again, "roulette", sitting).credits == 57


def test_a_url_that_holds_no_evening_is_refused_and_nothing_is_made(tmp_path):
    open_file(empty := tmp_path / "empty.sqlite").close()
    before = set(tmp_path.iterdir())
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        for code, url, create in (
            ("no_evening", f"sqlite:///{empty}", False),
            ("no_evening", f"sqlite:///{tmp_path / 'mistyped.sqlite'}", False),
            ("no_such_file", f"sqlite:///{tmp_path / 'mistyped' / 'bank.sqlite'}", True),
            ("bad_database_url", f"mysql://127.0.0.1:{nobody.getsockname()[1]}/risa", True),
        ):
            with refused(code):
                open_url(url, create=create)
    assert set(tmp_path.iterdir()) == before


def test_postgresql_is_migrated_only_when_asked_in_turn_and_never_from_the_future(postgres_url):
    with refused("no_evening"):
        open_url(postgres_url, create=False)
    with pytest.importorskip("psycopg").connect(postgres_url, autocommit=True) as server:
        assert server.execute("SELECT to_regclass('evening')").fetchone() == (None,)
        server.execute(f"SELECT pg_advisory_lock({_MIGRATION_LOCK})")  # as another bank would
        with pytest.raises(Refused, match="lock timeout"):
            open_url(f"{postgres_url}?options=-c%20lock_timeout%3D20")
        server.execute("SELECT pg_advisory_unlock_all()")
        server.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with refused("database_too_new"):
        open_url(postgres_url)


def test_compacting_says_so_if_a_reader_keeps_the_old_pages(tmp_path, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k | {"timeout": 0}))
    with closing(open_file(tmp_path / "a.sqlite")) as database:
        with database.read() as db, refused("erasing_held_up"):
            ledger.head_of(db, "x")
            compact(database)
        compact(database)


def test_the_log_notes_changes_in_memory_so_no_name_reaches_a_temporary_file(station):
    with station.bank.database.write() as db:
        assert db.exec_driver_sql("PRAGMA temp_store").scalar() == 2
