"""What the camera costs play and the start.

The video is its worst case: 720p JPEG frames that never rest and hold no code, so that each look
searches twice.
"""

import os
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.preferences import CAMERA, Watching
from tests.benchmarks.frames import Paints
from tests.benchmarks.play import steps
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.benchmarks.startup import risa, starts_by_turns
from tests.benchmarks.window import SIZE
from tests.evenings import seeded
from tests.ui import webcam
from tests.ui.driver import Driver

TURNS, MOVES = 4, 28


def crowd(folder):
    """Badges that are too far off to be read."""
    rng = np.random.default_rng(1)
    scenes = (
        webcam.scene(rng, webcam.HD, webcam.badge("K7M2WQXA", 1100, aside=at / 30 - 0.2))
        for at in range(12)
    )
    return webcam.write_video(folder / "crowd.mjpeg", [webcam.noisy(rng, it) for it in scenes] * 8)


def play(driver, playing):
    """The milliseconds of each stored move, and of each frame of a spin."""
    felt, moves, frames = driver.page.felt, [], []
    paints = Paints(felt)
    for step in islice(playing, MOVES):
        views, spin = [], []
        moves.append(milliseconds(lambda step=step, views=views: views.append(step())))
        driver.wait_until(lambda views=views: felt.table.version >= views[0].version)
        while felt.moving:
            before, took = paints.count, milliseconds(QApplication.processEvents)
            spin += [took] * (paints.count > before)
            time.sleep(0.001)
        frames = max(frames, spin, key=len)
    return moves, frames


def measure():
    if not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _app = QApplication.instance() or QApplication([])
    with TemporaryDirectory() as scratch:
        off, on, video = Path(scratch, "off"), Path(scratch, "on"), crowd(Path(scratch))
        with open_station(Path(scratch, "play"), None, seeded(1)) as station:
            driver, playing = Driver(station, SIZE), steps(station, "roulette", Random(1))
            driver.open("roulette")
            driver.watching, camera = True, driver.services.camera
            moves, frames = {True: [], False: []}, {True: [], False: []}
            for wanted in (True, False) * TURNS:
                camera.give(video if wanted else None)
                camera.resume()
                driver.wait_until(lambda wanted=wanted: camera.picture.isNull() != wanted)
                driver.window.console.camera_button.large.hide()
                for times, more in zip((moves, frames), play(driver, playing), strict=True):
                    times[wanted] += more
            driver.close()
        for what, times in (("a stored move", moves), ("a frame of a spin", frames)):
            yield Ratio(f"camera on: {what}", median(times[True]), median(times[False]), 1.2)
        for folder in (off, on):
            open_station(folder).close()
        CAMERA.write(Preferences(Folder(on).preferences_file), Watching(on=True))
        watching, plain = starts_by_turns(risa(on), risa(off))
        yield Ratio("camera on: the start", watching, plain, 1.05)
