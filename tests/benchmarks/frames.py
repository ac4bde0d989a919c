"""The frames of each game's busiest animation, in the real window and without a GPU.

With the display open, a frame is the felt's and the display's together, and the baseline is still
one window's. At 4K the baseline's picture has four times the pixels too.
Every frame is painted, on a clock that moves on as soon as the last one is done.
"""

import os
from collections import defaultdict
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.dice.state import Mark
from risa_desktop.rules.game import Stake
from risa_desktop.ui.parts.chart_library import load_charts
from risa_desktop.ui.parts.motion import FRAME_MS
from tests.benchmarks.play import steps
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.benchmarks.turning import Turning
from tests.evenings import seat_new_guest, seat_of, seeded
from tests.fair import open_fair
from tests.ui.driver import Driver
from tests.ui.held_time import HeldTime

MOVES, FEWEST_FRAMES, BASELINE_EVERY = 40, 6, 16
SETUPS = {"": (1, False), ", with the display": (1, True), ", at 4K": (2, False)}


class Paints(QObject):
    def __init__(self, *widgets):
        super().__init__()
        self.count = 0
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def jackpot(station):
    """The steps to the largest celebration."""
    table = station.table
    table.set_mode("dice", "real")
    sitting = seat_new_guest(station, "dice", "Jana", 500)
    for figure in FIGURES:
        table.play("dice", Stake(seat_of(station, "dice", sitting).player, 5))
        table.play("dice", Mark(figure))
        yield lambda: table.pay("dice")


def busiest_frame(driver, game, moves, turning, with_display):
    """The median frame of the costliest animation, and that of the baseline, which takes turns.

    A reveal's acts and a celebration each count as an animation of their own.
    """
    felts, animations = [driver.open(game).felt], []
    if with_display:
        display = driver.wiring.screens.table_display
        display.resize(turning.size())
        display.show()
        driver.wait_until(lambda: display.felt)
        felts.append(display.felt)
    felt, paints, clock = felts[0], Paints(felts[0]), HeldTime(*felts)
    for move in moves:
        version, frames, baselines = move().version, defaultdict(list), defaultdict(list)
        driver.wait_until(lambda version=version: all(f.table.version >= version for f in felts))
        while felt.moving:
            QApplication.sync()  # between real frames, the X server has time to catch up
            before, took = paints.count, milliseconds(lambda: clock.run(FRAME_MS))
            if paints.count > before:
                act = felt.step and felt.step.act, 0 < felt.progress("celebration") < 1
                frames[act].append(took)
                if len(frames[act]) <= FEWEST_FRAMES or len(frames[act]) % BASELINE_EVERY == 0:
                    baselines[act].append(milliseconds(turning.repaint))
        long_enough = (act for act in frames if len(frames[act]) >= FEWEST_FRAMES)
        animations += ((median(frames[act]), median(baselines[act])) for act in long_enough)
    return max(animations, key=lambda pair: pair[0] / pair[1])


def measure(names=(*GAMES, "jackpot"), setups=tuple(SETUPS)):
    if not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication.instance() or QApplication([])
    for setup in setups:
        zoom, with_display = SETUPS[setup]
        turning = Turning(zoom)
        turning.show()
        QTest.qWaitForWindowExposed(turning)
        loaded = []
        load_charts(turning, partial(loaded.append, True))  # not while a frame is timed
        while not loaded:
            QTest.qWait(10)
        for name in names:
            with TemporaryDirectory() as path, open_station(Path(path), None, seeded(1)) as station:
                open_fair(station)
                driver, game = Driver(station, turning.size().toTuple()), name
                if name == "jackpot":
                    game, moves = "dice", jackpot(station)
                else:
                    moves = islice(steps(station, game, Random(1)), MOVES)
                frames = busiest_frame(driver, game, moves, turning, with_display)
                driver.close()
                app.processEvents()
            yield Ratio(f"a frame of the busiest animation{setup}: {name}", *frames, 1.5)
        turning.close()
