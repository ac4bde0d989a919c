"""A stored move, with the view that it returns, beside a bare durable commit on the same disk."""

import sqlite3
from contextlib import closing
from itertools import islice
from random import Random
from statistics import median

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from tests.benchmarks import evenings
from tests.benchmarks.play import steps
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.fair import open_fair

MOVES = 600


def measure():
    with (
        evenings.copy_of(evenings.usual()) as folder,
        open_station(folder) as station,
        closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as bare,
    ):
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (a)")

        def commit():
            bare.execute("BEGIN IMMEDIATE")
            bare.execute("INSERT INTO t VALUES (1)")
            bare.execute("COMMIT")

        open_fair(station)
        for game in GAMES:
            playing = islice(steps(station, game, Random(1)), MOVES)
            moves, commits = zip(
                *((milliseconds(s), milliseconds(commit)) for s in playing), strict=True
            )
            yield Ratio(f"a stored move: {game}", median(moves), median(commits), 5)
