import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from risa_desktop.office.verify.verify import verify
from tests.programs import risa

TAMPERING = [
    "UPDATE entries SET credits = credits + 1 WHERE id = 30",
    "DELETE FROM entries WHERE id = (SELECT max(id) FROM entries)",
    "INSERT INTO entries (station, operator, kind, source, target, note, seq, time, credits) "
    "VALUES ('bank', '', 'pack', 'house:bank', 'chips:x', '', 1, 0, 5)",
    "UPDATE accounts SET balance = balance + 1 WHERE name LIKE 'house:%'",
    "UPDATE journal SET operator = 'someone else' WHERE id = 20",
    "UPDATE journal SET body = replace(body, '\"real\"', '\"screen\"')",
    "DELETE FROM journal WHERE id = 20",
    "UPDATE rounds SET returned = returned + 1 WHERE number = 3",
    "UPDATE rounds SET status = 'voided' WHERE number = 3",
    "DELETE FROM rounds WHERE number = 3",
]
AT_THE_BANK = [
    "UPDATE guests SET packs = 0",
    "UPDATE guests SET credits = credits + 100",
    "UPDATE guests SET chips_out = chips_out + 100",
    'UPDATE guests SET marks = \'[["dice","admiral","x"]]\'',
    "UPDATE entries SET guest = (SELECT min(id) FROM guests) WHERE kind = 'stake'",
    "INSERT INTO coupons SELECT 'x', min(id), 'held' FROM guests",
    "DELETE FROM guests WHERE id = (SELECT min(id) FROM guests)",
    "UPDATE results SET gain = gain - 1 WHERE gain < 0",
    "UPDATE results SET score = 1 WHERE game = 'roulette'",
    "DELETE FROM results WHERE id = (SELECT max(id) FROM results)",
    "INSERT INTO results SELECT id + 9999, 'x', guest, game, -1, NULL FROM results LIMIT 1",
    "UPDATE bests SET value = value + 1 WHERE honour = 'gain'",
    "DELETE FROM bests WHERE honour = 'games'",
]


@pytest.fixture(scope="module")
def rehearsed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rehearsed")
    risa("rehearse", "--data", folder, "--guests", 12, "--rounds", 30, "--seed", 4, check=True)
    return folder


@pytest.fixture
def folder(rehearsed, tmp_path):
    return shutil.copytree(rehearsed, tmp_path / "copy")


def tamper(file, statement):
    """As someone would who knows to put the database's guards back."""
    with closing(sqlite3.connect(file)) as db, db:
        guards = db.execute(
            "SELECT name, sql FROM sqlite_master WHERE name LIKE '%\\_no\\_%' ESCAPE '\\'"
        )
        guards = guards.fetchall()
        for name, _ in guards:
            db.execute(f"DROP TRIGGER {name}")
        assert db.execute(statement).rowcount
        for _, sql in guards:
            db.execute(sql)


def test_an_honest_evening_passes(folder):
    done = risa("verify", "--data", folder)
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["ok"], verdict["guests"], verdict["rounds"]) == (
        0,
        True,
        12,
        30,
    )


@pytest.mark.parametrize(
    ("name", "statement"),
    [(name, s) for name in ("bank", "table") for s in TAMPERING]
    + [("bank", s) for s in AT_THE_BANK],
)
def test_tampering_is_noticed(folder, name, statement):
    tamper(folder / f"{name}.sqlite", statement)
    assert not verify(folder).ok


def test_a_failed_check_is_one_line_and_status_1(folder):
    with closing(sqlite3.connect(folder / "bank.sqlite")) as db:
        db.execute("DROP TRIGGER entries_no_update")
    done = risa("verify", "--data", folder)
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (1, False)
    assert len(done.stderr.splitlines()) == 1
