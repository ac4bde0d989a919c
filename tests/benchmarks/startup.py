"""From starting the process to a painted window that has its data, and its memory soon after.

No program on these libraries can start sooner than an empty window with one SQLAlchemy query.
"""

import compileall
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

import psutil

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.lock import chosen_games
from tests.benchmarks import evenings
from tests.benchmarks.ratios import Ratio
from tests.benchmarks.window import child_environment
from tests.programs import ROOT

RUNS = 9
OTHER_TABS = ("cashier", "standings", "office")  # the window never starts on the Station tab


@contextmanager
def painted(arguments):
    command = [sys.executable, "-m", "tests.benchmarks.started", *arguments]
    with subprocess.Popen(
        command, cwd=ROOT, env=child_environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        assert child.stdout.readline()
        yield child
        child.communicate()


def start(arguments):
    began = time.perf_counter()
    with painted(arguments):
        return 1000 * (time.perf_counter() - began)


def megabytes(arguments):
    with painted(arguments) as child:
        child.stdin.write(b"\n")
        child.stdin.flush()
        assert child.stdout.readline()
        return psutil.Process(child.pid).memory_info().rss / 2**20


def risa(folder):
    return ["--data", folder, "--lang", "cs"]


def starts_by_turns(*programs):
    """The median milliseconds of each."""
    compileall.compile_dir(ROOT / "risa_desktop", quiet=1)
    runs = [[start(arguments) for arguments in programs] for _ in range(RUNS)]
    return [median(each) for each in zip(*runs, strict=True)]


def measure():
    least = megabytes(["empty"])
    with evenings.copy_of(evenings.usual()) as folder:
        with open_station(folder) as station:
            tabs = [*chosen_games(station), *OTHER_TABS]
        baselines = ["query", Folder(folder).bank_file], ["empty"]
        for tab in tabs:
            Preferences(Folder(folder).preferences_file).set("page", tab)
            ours, query, empty = starts_by_turns(risa(folder), *baselines)
            yield Ratio(f"start on the {tab} tab", ours, query, 2)
            yield Ratio(f"start on the {tab} tab, beside an empty window", ours, empty, None)
            yield Ratio(f"memory at the start, {tab} tab", megabytes(risa(folder)), least, 3, "MB")
