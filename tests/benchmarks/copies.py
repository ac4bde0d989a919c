"""What the bank's copies cost a cashier, how far they lag, and how long a restore takes.

The baseline is the same laptop with no log at all. With copies on, a backup folder and a further
cashier in another process take every record.
"""

import errno
import os
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.recovery.shipping import PROMISED_LAG
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.network.client import connect
from risa_desktop.office.backups import backup_folder
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.backups.backup_writing import KEPT
from risa_desktop.office.rehearsal import Rehearsal
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet import log
from tests.benchmarks import evenings
from tests.benchmarks.ratios import Ratio, by_turns, milliseconds
from tests.loopback import Hall, eventually
from tests.programs import ROOT

PAUSE_SECONDS = 0.02  # between bookings: a hundred times the pace of a busy cashier
SLOW_WRITE_SECONDS = 1.5
ROUNDS_AFTER_THE_BACKUP = 300  # over twice what a usual evening plays between two backups


def bookings(station):
    for guest in cycle(station.ask(FindGuests(limit=evenings.GUESTS))):
        for order in (HandInChips, DrawChips):
            yield lambda order=order, guest=guest: station.ask(order(guest.id, 5))


def timed(steps, count):
    return [time.sleep(PAUSE_SECONDS) or milliseconds(next(steps)) for _ in range(count)]


def in_spells(spells, *desks):
    """Spells, not single turns: the copying of one booking must not fall on the other's."""
    samples = [[] for _ in desks]
    for _ in range(spells):
        for taken, steps in zip(samples, desks, strict=True):
            taken += timed(steps, 40)
            time.sleep(0.5)
    return samples


def head_of(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
        return log.head(db).seq


def lags(station, steps, copies):
    """From a booking's return until it is on the disk of each copy."""
    booked, found, over = [], [[] for _ in copies], threading.Event()

    def watch():
        while not over.wait(0.005) or any(len(each) < len(booked) for each in found):
            for each, position in zip(found, copies, strict=True):
                reached, now = position(), time.perf_counter()
                each += [
                    1000 * (now - at) for number, at in booked[len(each) :] if number <= reached
                ]

    (watcher := threading.Thread(target=watch)).start()
    for _ in range(500):
        next(steps)()
        at = time.perf_counter()
        booked.append((head_of(station.folder.bank_file), at))
        time.sleep(PAUSE_SECONDS)
    over.set()
    watcher.join()
    return found


@contextmanager
def troubled_stick(trouble):
    append = backup_folder.append

    def slow(*call):
        time.sleep(SLOW_WRITE_SECONDS)
        return append(*call)

    def full(*call):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with patch.object(backup_folder, "append", {"slow": slow, "full": full}[trouble]):
        yield


def while_booking(stack, copied, plain):
    scratch = copied.folder.path.parent
    plain.bank.database.close()  # so that its next connection is not watched
    plain.bank.database.keep_log(None)
    plain.bank.logged = False
    hall = stack.enter_context(Hall(copied.bank, scratch))
    hall.join("desk", role="desk")
    command = [sys.executable, "-m", __name__, scratch / "desk"]
    desk = stack.enter_context(subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE))
    keeper = BackupKeeper(copied.bank, copied.table.database, lambda: scratch / "stick")
    keeper.start()
    stack.callback(keeper.stop)
    copies, copy_file = copied.bank.copies, Folder(scratch / "desk").copy_file
    while sum(copy.number > 0 for copy in list(copies.values())) < 2:
        assert desk.poll() is None
        time.sleep(0.1)
    on, off = bookings(copied), bookings(plain)
    yield Ratio("a cashier's booking with copies on", *map(median, in_spells(10, on, off)), 1.3)
    found = lags(copied, on, [lambda: copies["folder"].number, lambda: head_of(copy_file)])
    for name, lag in zip(("the backup folder", "a further cashier"), found, strict=True):
        yield Ratio(f"lag of {name}, 99th percentile", quantiles(lag, n=100)[-1], PROMISED_LAG, 1)
    for trouble in ("slow", "full"):
        with troubled_stick(trouble):
            troubled, calm = in_spells(5, on, off)
        yield Ratio(f"a booking with a {trouble} stick", median(troubled), median(calm), 1.3)
        if trouble == "slow":
            what = "the slowest of them, beside one write to that stick"
            yield Ratio(what, max(troubled), 1000 * SLOW_WRITE_SECONDS, 0.1)
    eventually(lambda: keeper.last.problem is None)


def restoring(folder):
    stick = folder.parent / "full stick"
    with open_station(folder) as station:
        keeper = BackupKeeper(station.bank, station.table.database, lambda: stick)
        file = keeper.back_up().file
        evening = station.table.identity.evening
        for number in range(KEPT - 1):
            os.link(file, stick / f"risa-{evening}-001-{number:09}-2000-01-01_00-00.zip")
        for _ in Rehearsal(station, Random(), 1, list(GAMES)).play(ROUNDS_AFTER_THE_BACKUP):
            station.sync()
        keeper.ship()
    spares = (folder.parent / f"spare {number}" for number in range(100))
    restores = (lambda source=source: restore(next(spares), source) for source in (stick, file))
    yield Ratio("restoring a backup folder, beside one backup file", *by_turns(3, *restores), 3)


def measure():
    with ExitStack() as stack:
        folders = [stack.enter_context(evenings.copy_of(evenings.usual())) for _ in range(2)]
        with ExitStack() as running:
            stations = [running.enter_context(open_station(folder)) for folder in folders]
            yield from while_booking(running, *stations)
        yield from restoring(folders[0])


if __name__ == "__main__":  # the further cashier
    with open_station(Path(sys.argv[1]), connect) as further:
        further.start()
        sys.stdin.read()
