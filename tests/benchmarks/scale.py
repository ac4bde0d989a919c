"""An evening of 3000 guests and 100 000 rounds, beside one of the usual size."""

import subprocess
import time
from contextlib import ExitStack
from itertools import cycle, islice
from random import Random
from statistics import median

import psutil

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.station.opening import open_station
from tests.benchmarks import evenings
from tests.benchmarks.play import steps
from tests.benchmarks.ratios import Ratio, by_turns, milliseconds
from tests.benchmarks.startup import risa, starts_by_turns
from tests.programs import RISA, ROOT

SEARCHES = ("j", "nov", "jana hor", "kometa", "nobody")


def cost(folder, *arguments):
    """The seconds and peak megabytes of a command, which must succeed."""
    began = time.perf_counter()
    command = [*RISA, *arguments, "--data", folder]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as child:
        # The system's own peak would count this process too, from before the child began.
        watched, peak = psutil.Process(child.pid), 0
        while child.poll() is None:
            time.sleep(0.02)
            peak = max(peak, watched.memory_info().rss)
    assert child.returncode == 0, arguments
    return time.perf_counter() - began, peak / 2**20


def at_the_laptop(stations):
    plays = (islice(steps(station, "roulette", Random(1)), 800) for station in stations)
    moves = [[milliseconds(step) for step in pair] for pair in zip(*plays, strict=True)]
    yield Ratio("tenfold: a stored move", *map(median, zip(*moves, strict=True)), 1.3)
    for what, requests in (
        ("a guest search", [FindGuests(text) for text in SEARCHES]),
        ("the standings", [Standings()]),
    ):
        asks = (lambda s=s, r=cycle(requests): s.ask(next(r)) for s in stations)  # noqa: B008
        yield Ratio(f"tenfold: {what}", *by_turns(200, *asks), 3)


def measure():
    with ExitStack() as stack:
        folders = [
            stack.enter_context(evenings.copy_of(e)) for e in (evenings.tenfold(), evenings.usual())
        ]
        large, small = starts_by_turns(*map(risa, folders))
        yield Ratio("tenfold: the start", large, small, 1.3)
        with open_station(folders[0]) as first, open_station(folders[1]) as second:
            yield from at_the_laptop([first, second])
        scratch = folders[0].parent
        for what, *arguments in (
            ("verify", "verify"),
            ("export to CSV", "export", "journal", scratch / "journal.csv"),
            ("export to xlsx", "export", "journal", scratch / "journal.xlsx"),
            ("backup", "backup", scratch / "backup.zip"),
        ):
            large, small = (cost(folder, *arguments) for folder in folders)
            yield Ratio(f"tenfold: {what}", large[0], small[0], 12, "s")
            yield Ratio(f"tenfold: memory of {what}", large[1], small[1], 2, "MB")
