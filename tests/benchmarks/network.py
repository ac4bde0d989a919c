"""The bank as a process of its own, on loopback: moves without it, and sitting down under load.

A busy table is a real station with three guests, and after each round a guest changes. Under the
light load a round takes ten seconds, twice the pace of a usual evening. In a hall those tables have
processors and disks of their own, so they yield the processor, and write to memory where the system
has a folder for that. Under the heavy load a round takes five seconds, and they compete for both.
The bank and the measured table always write to the disk.

Bare requests and sittings take turns, to the same server under the same load.
"""

import multiprocessing
import os
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPSConnection
from itertools import cycle, takewhile
from pathlib import Path
from random import Random
from ssl import _create_unverified_context
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import psutil

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.network.joining import join
from risa_desktop.network.pairing import IssueCode
from risa_desktop.network.wire import PING_PATH
from risa_desktop.rules.roulette.game import Land, Lock
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.evenings import bet
from tests.programs import RISA, ROOT, free_port

TABLES = 30
GUESTS_A_TABLE = 4
STEPS_A_ROUND = 5
SITTING_SECONDS = 60
MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
BANKS, MOVING_SECONDS = ("up", "silent", "gone"), 30


class Load(NamedTuple):
    name: str
    step_seconds: float
    yielding: bool


LIGHT, HEAVY = Load("light", 2, yielding=True), Load("heavy", 1, yielding=False)


def measure():
    yield from _moves()
    yield from _under(LIGHT)
    yield from _under(HEAVY)


def _under(load):
    with (
        TemporaryDirectory() as scratch,
        TemporaryDirectory(dir=MEMORY if load.yielding else None) as elsewhere,
        open_bank(Path(scratch, "bank"), create=True) as bank,
    ):
        folder, port = Path(scratch), free_port()
        busy = [Path(elsewhere, str(table)) for table in range(TABLES)]
        with _serving(folder, port):
            for table in (*busy, folder / "measured"):
                join(table, f"{LOOPBACK}:{port}", bank.ask(IssueCode()))
        names = (f"Guest {n}" for n in range((TABLES + 1) * GUESTS_A_TABLE))
        badges = [bank.ask(GetGuest(bank.ask(Register(name)))).badge for name in names]
        with open_station(folder / "measured", connect) as station:
            station.start()
            with _serving(folder, port), _busy_tables(busy, badges, load):
                yield from _sitting_down(station, port, badges[-GUESTS_A_TABLE:], load)


def _moves():
    """Three tables play at once, since an idle machine is slower than one with a bank at work."""
    spawning = multiprocessing.get_context("spawn")
    with spawning.Manager() as manager, ProcessPoolExecutor(len(BANKS), spawning) as pool:
        together = partial(_move_with_bank, manager.Barrier(len(BANKS), timeout=120))
        up, *others = pool.map(together, BANKS)
    for state, move in zip(BANKS[1:], others, strict=True):
        yield Ratio(f"a move with the bank {state}, beside one with it up", move, up, 1.1)


def _move_with_bank(barrier, state):
    with TemporaryDirectory() as scratch, open_bank(Path(scratch, "bank"), create=True) as bank:
        folder, port, samples, rng = Path(scratch), free_port(), [], Random(state)
        with _serving(folder, port) as process:
            join(folder / "table", f"{LOOPBACK}:{port}", bank.ask(IssueCode()))
            with open_station(folder / "table", connect) as station:
                station.start()
                assert station.sync()
                station.table.set_mode("roulette", "real")
                sitting = station.table.walk_up("roulette", 100_000)
                if state == "silent":
                    psutil.Process(process.pid).suspend()
                elif state == "gone":
                    process.kill()
                barrier.wait()
                deadline = time.monotonic() + MOVING_SECONDS
                while time.monotonic() < deadline:
                    for spot in ("red", "odd", "low"):
                        samples.append(milliseconds(partial(bet, station, sitting, 1, spot)))
                        time.sleep(rng.uniform(0.01, 0.03))
                    _spin(station, 0)
                assert station.status.state == ("online" if state == "up" else "offline")
    return median(samples)


def _sitting_down(station, port, badges, load):
    unverified = _create_unverified_context()

    def ping(connection):
        connection.request("GET", PING_PATH)
        connection.getresponse().read()

    def ping_anew():
        with closing(HTTPSConnection(LOOPBACK, port, context=unverified)) as connection:
            ping(connection)

    assert station.sync()
    sits, kept, fresh, rng = [], [], [], Random(1)
    with closing(HTTPSConnection(LOOPBACK, port, context=unverified)) as alive:
        deadline = time.monotonic() + SITTING_SECONDS
        for badge in takewhile(lambda _: time.monotonic() < deadline, cycle(badges)):
            for samples, action in (
                (kept, partial(ping, alive)),
                (fresh, ping_anew),
                (sits, partial(station.sit, "dice", badge=badge)),
            ):
                time.sleep(rng.uniform(0.01, 0.04))
                samples.append(milliseconds(action))
            station.table.leave(station.table.find_seat(badge=badge).id)
            station.sync()
    what = f"sitting down with {TABLES} tables busy ({load.name}), beside a bare HTTPS request"
    yield Ratio(f"{what} on an open connection", median(sits), median(kept), 10)
    yield Ratio(f"{what} on a new connection", median(sits), median(fresh), 10)
    worst = [quantiles(samples, n=100)[-1] for samples in (sits, kept)]
    yield Ratio(f"{what} on an open connection, 99th percentile", *worst, None)


@contextmanager
def _serving(folder, port):
    options = "--data", folder / "bank", "--host", LOOPBACK, "--port", str(port)
    with subprocess.Popen(
        [*RISA, "bank", "serve", *options], cwd=ROOT, stderr=subprocess.PIPE
    ) as process:
        try:
            assert str(port).encode() in process.stderr.readline()
            yield process
        finally:
            process.kill()


@contextmanager
def _busy_tables(folders, badges, load):
    spawning = multiprocessing.get_context("spawn")
    ready, rounds = spawning.Event(), spawning.Value("i")
    process = spawning.Process(target=_keep_busy, args=(folders, badges, load, ready, rounds))
    process.start()
    try:
        assert ready.wait(120)
        began, before = time.monotonic(), rounds.value
        yield
        due = TABLES * (time.monotonic() - began) / (load.step_seconds * STEPS_A_ROUND)
        assert rounds.value - before > 0.7 * due, "the tables were not busy"
    finally:
        process.kill()
        process.join()


def _keep_busy(folders, badges, load, ready, rounds):
    if load.yielding:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if os.name == "nt" else 10)
    with ExitStack() as stack:
        for table, folder in enumerate(folders):
            station = stack.enter_context(open_station(folder, connect))
            station.start()
            own = badges[table * GUESTS_A_TABLE : (table + 1) * GUESTS_A_TABLE]
            Thread(target=_run_table, args=(station, own, load, Random(table), rounds)).start()
        time.sleep(load.step_seconds * STEPS_A_ROUND)
        ready.set()
        time.sleep(3600)


def _run_table(station, badges, load, rng, rounds):
    def pause():
        time.sleep(load.step_seconds * rng.uniform(0.5, 1.5))

    waiting = cycle(badges)
    seated = [station.sit("roulette", badge=next(waiting)) for _ in badges[1:]]
    station.table.set_mode("roulette", "real")
    for number in cycle((1, 2)):
        for sitting in seated:
            pause()
            bet(station, sitting, 1, "red")
        pause()
        _spin(station, number)
        with rounds.get_lock():
            rounds.value += 1
        pause()
        station.table.leave(seated.pop(0))
        seated.append(station.sit("roulette", badge=next(waiting)))


def _spin(station, number):
    station.table.play("roulette", Lock())
    station.table.play("roulette", Land(number))
    station.table.pay("roulette")
