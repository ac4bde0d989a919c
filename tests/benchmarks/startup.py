"""From starting the process to a painted window that has its data."""

import compileall
import os
import subprocess
import sys
import time
from statistics import median

import psutil

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from tests.benchmarks import evenings
from tests.benchmarks.ratios import Ratio
from tests.programs import ROOT

RUNS = 9


def start(folder=None):
    """Milliseconds and megabytes."""
    options = ["--data", folder, "--lang", "cs"] if folder else []
    command = [sys.executable, "-m", "tests.benchmarks.started", *options]
    screen = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
    began = time.perf_counter()
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | screen, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        assert child.stdout.readline()
        cost = (
            1000 * (time.perf_counter() - began),
            psutil.Process(child.pid).memory_info().rss / 2**20,
        )
        child.communicate()
        return cost


def starts_by_turns(*folders):
    compileall.compile_dir(ROOT / "risa_desktop", quiet=1)
    runs = [[start(folder) for folder in folders] for _ in range(RUNS)]
    return [tuple(map(median, zip(*each, strict=True))) for each in zip(*runs, strict=True)]


def measure():
    with evenings.copy_of(evenings.usual()) as folder:
        for page in ("cashier", "roulette"):
            Preferences(Folder(folder).preferences_file).set("page", page)
            ours, empty = starts_by_turns(folder, None)
            yield Ratio(f"start on the {page} tab", ours[0], empty[0], 4)
            yield Ratio(f"memory at the start, {page} tab", ours[1], empty[1], 3, "MB")
