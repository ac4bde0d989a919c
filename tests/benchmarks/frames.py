"""The frames of each game's busiest animation, in the real window at 1920×1080, without a GPU."""

import os
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.parts.chart_library import load_charts
from tests.benchmarks.play import steps
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.evenings import seeded
from tests.fair import open_fair
from tests.ui.driver import Driver

SIZE, MOVES, FEWEST_FRAMES = (1920, 1080), 40, 6


class Turning(QWidget):
    def __init__(self):
        super().__init__()
        self.angle, self.picture = 0, QPixmap(900, 900)
        self.picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self.picture) as painter:
            painter.setBrush(Qt.GlobalColor.darkRed)
            painter.drawEllipse(self.picture.rect())

    def paintEvent(self, event):
        self.angle += 7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self.rect().center())
            painter.rotate(self.angle)
            painter.drawPixmap(-450, -450, self.picture)


class Paints(QObject):
    def __init__(self, *widgets):
        super().__init__()
        self.count = 0
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def busiest_frame(station, driver, game, turning):
    """The median frame of the costliest animation, and that of the baseline, which takes turns."""
    felt, animations = driver.open(game).felt, []
    paints, driver.watching = Paints(felt), True
    for step in islice(steps(station, game, Random(1)), MOVES):
        version, frames = step().version, []
        driver.wait_until(lambda version=version: felt.table.version >= version)
        while felt.moving:
            before = paints.count
            took = milliseconds(QApplication.processEvents)
            if paints.count > before:
                frames.append((took, milliseconds(turning.repaint)))
            time.sleep(0.001)
        if len(frames) >= FEWEST_FRAMES:
            animations.append([median(column) for column in zip(*frames, strict=True)])
    return max(animations, key=lambda pair: pair[0] / pair[1])


def measure():
    if not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, turning = QApplication.instance() or QApplication([]), Turning()
    turning.resize(*SIZE)
    turning.move(SIZE[0], 0)
    turning.show()
    QTest.qWaitForWindowExposed(turning)
    loaded = []
    load_charts(turning, lambda: loaded.append(True))  # as the program does after its start
    while not loaded:
        QTest.qWait(10)
    for game in GAMES:
        with TemporaryDirectory() as folder, open_station(Path(folder), None, seeded(1)) as station:
            open_fair(station)
            driver = Driver(station, SIZE)
            frames = busiest_frame(station, driver, game, turning)
            driver.close()
            app.processEvents()
        yield Ratio(f"a frame of the busiest animation: {game}", *frames, 1.5)
    turning.close()
