"""Stored evenings to measure on. They are built once, and kept in `build/benchmarks`."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from risa_desktop.floor.codes import new_badge, random_code
from risa_desktop.floor.station.opening import open_station
from risa_desktop.wallet.ledger import Head, event_after
from tests.programs import RISA, ROOT

KEPT = ROOT / "build" / "benchmarks"
GUESTS, ROUNDS, TIMES = 300, 10_000, 10
_OF_GUESTS = ("guests", "known_guests", "badges", "results", "bests")
_COPIED = (*_OF_GUESTS, "sittings", "coupons", "rounds", "entries")


def usual():
    """A rehearsal of all eight games on one laptop."""

    def rehearse(folder):
        size = ["--guests", str(GUESTS), "--rounds", str(ROUNDS)]
        command = [*RISA, "rehearse", "--data", folder, *size]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)

    return _kept("usual", rehearse)


def tenfold():
    """The usual evening ten times over, with other guests each time. It passes `risa verify`."""

    def repeat(folder):
        shutil.copytree(usual(), folder)
        with closing(sqlite3.connect(folder / "bank.sqlite")) as db:
            guests = [row[0] for row in db.execute("SELECT id FROM guests")]
            badges = [row[0] for row in db.execute("SELECT code FROM badges")]
            (station,) = db.execute("SELECT id FROM stations").fetchone()
        rng = Random(0)
        renamings = [
            {f"{station}-": f"{station}-{copy}-"}
            | {guest: random_code(rng, len(guest)) for guest in guests}
            | {badge: new_badge(rng) for badge in badges}
            for copy in range(1, TIMES)
        ]
        for name in ("bank", "table"):
            with closing(sqlite3.connect(folder / f"{name}.sqlite")) as db, db:
                db.row_factory = sqlite3.Row
                _repeat(db, station, renamings)

    return _kept("tenfold", repeat)


@contextmanager
def copy_of(evening):
    """On the same disk, and as the program leaves it when it closes."""
    with TemporaryDirectory(dir=KEPT) as scratch:
        folder = shutil.copytree(evening, Path(scratch) / "evening")
        open_station(folder).close()
        yield folder


def _kept(name, build):
    folder, unfinished = KEPT / name, KEPT / f"{name}.part"
    if not folder.exists():
        print(f"Building the {name} evening takes some minutes, once.", file=sys.stderr)
        shutil.rmtree(unfinished, ignore_errors=True)
        KEPT.mkdir(parents=True, exist_ok=True)
        build(unfinished)
        unfinished.rename(folder)
    return folder


def _repeat(db, station, renamings):
    db.execute("PRAGMA cache_size = -1000000")
    rows = {t: list(map(dict, db.execute(f"SELECT * FROM {t}"))) for t in (*_COPIED, "journal")}
    heads = {row["station"]: Head(row["seq"], row["seal"]) for row in rows["journal"]}
    lengths = {owner: head.seq for owner, head in heads.items()}
    ids = re.compile(rf"{station}-|(?<![-\w])[0-9A-X]{{8,10}}\b")

    def renamed(row, copy):
        names = renamings[copy - 1]
        fresh = {
            key: ids.sub(lambda id_: names.get(id_[0], id_[0]), value)
            if type(value) is str
            else value
            for key, value in row.items()
            if not (key in ("id", "number") and type(value) is int)
        }
        if "seq" in row:
            fresh["seq"] += copy * lengths[row["station"]]
        if "seal" in row:
            owner, told = row["station"], (fresh[key] for key in ("time", "operator", "body"))
            heads[owner] = event_after(owner, heads[owner], *told).head
            fresh["seal"] = heads[owner].seal
        return fresh

    for copy in range(1, TIMES):
        for table, originals in rows.items():
            if copies := [renamed(row, copy) for row in originals]:
                marks = ", ".join(f":{column}" for column in copies[0])
                db.executemany(
                    f"INSERT INTO {table} ({', '.join(copies[0])}) VALUES ({marks})", copies
                )
    db.execute("UPDATE stations SET have = ?", [heads[station].seq])
    db.execute("UPDATE settings SET value = ? WHERE key = 'delivered'", [heads[station].seq])
