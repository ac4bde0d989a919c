"""The longest that the window stops answering while the charts' library is loaded."""

import os
import subprocess
import sys
import time
from itertools import pairwise
from statistics import median

from tests.benchmarks.ratios import Ratio, milliseconds
from tests.programs import ROOT

RUNS = 5


def measure():
    def child(how):
        command = [sys.executable, "-m", __name__, how]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        return float(subprocess.check_output(command, cwd=ROOT, env=environment))

    runs = [(child("sliced"), child("whole")) for _ in range(RUNS)]
    what = "the longest pause while charts load, beside loading them in one piece"
    yield Ratio(what, *map(median, zip(*runs, strict=True)), 0.25)


def _longest_pause(how):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from risa_desktop.ui.kit.worker import SWITCH_SECONDS
    from risa_desktop.ui.parts.chart_library import load_charts

    app, ticks = QApplication([]), []
    sys.setswitchinterval(SWITCH_SECONDS)
    if how == "whole":
        return milliseconds(lambda: __import__("pyqtgraph"))
    timer = QTimer(interval=1, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    QTimer.singleShot(20, lambda: load_charts(app, app.quit))
    app.exec()
    assert "pyqtgraph" in sys.modules
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


if __name__ == "__main__":
    import gc

    gc.disable()  # as the program does
    print(_longest_pause(sys.argv[1]))
