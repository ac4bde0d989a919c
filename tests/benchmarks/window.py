"""Runs a script against the real program, in a fresh process that has imported nothing else."""

import compileall
import json
import os
import subprocess
import sys
import time
from functools import partialmethod
from itertools import pairwise
from pathlib import Path
from statistics import median

from tests.benchmarks.ratios import milliseconds

ROOT = Path(__file__).resolve().parents[2]  # `tests.programs` would load pytest into the child

SIZE, PATIENCE_S, FRAMES = (1920, 1080), 600, 9


def child_environment():
    return os.environ | ({} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"})


def in_fresh_process(module, folder, *arguments):
    """What the script of `module` gives to `run`."""
    compileall.compile_dir(ROOT / "risa_desktop", quiet=1)
    command = [sys.executable, "-m", module, folder, *arguments]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=child_environment()))


def run(script):
    """In the child: starts `risa`, and calls `script` in place of waiting for the user."""
    from PySide6.QtWidgets import QApplication

    from risa_desktop.cli import main
    from risa_desktop.ui.shell.window import Window

    def perform(*_):
        (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, Window))
        print(json.dumps(script(User(window), *sys.argv[2:])))
        return 0

    Window.open = partialmethod(Window.open, SIZE)
    QApplication.exec = perform
    sys.exit(main(["--data", sys.argv[1], "--lang", "cs"]))


class User:
    def __init__(self, window):
        from PySide6.QtTest import QTest

        from risa_desktop.ui.parts import chart_library
        from tests.benchmarks.turning import Turning

        self.window, self._worker = window, window.services.worker
        self._charts, self._test = chart_library.waiting, QTest
        self._turning = Turning(1)
        self._turning.show()
        QTest.qWaitForWindowExposed(self._turning)
        window.activateWindow()
        self.rest(1)

    @property
    def page(self):
        return self.window.console.page

    def frame(self):
        """The milliseconds of a baseline frame, just now."""
        return median(milliseconds(self._turning.repaint) for _ in range(FRAMES))

    def press(self, key):
        from PySide6.QtGui import QKeySequence

        self._test.keySequence(self.window.windowHandle(), QKeySequence(key))

    def wait_for_page(self):
        """Until it is painted with what it has asked of the table and the bank."""
        keyboard, worker = self.window.services.keyboard, self._worker
        self.wait_while(lambda: keyboard.waiting or worker.busy("table", "bank") or worker.curtains)

    def wait_for_jobs(self):
        """Gives the seconds of the event loop's longest turn meanwhile."""
        turns = [time.perf_counter()]

        def busy():
            turns.append(time.perf_counter())
            return self._worker.busy() or self._charts

        self.wait_while(busy)
        return max(later - earlier for earlier, later in pairwise(turns))

    def rest(self, seconds):
        until = time.monotonic() + seconds
        self.wait_while(lambda: time.monotonic() < until)

    def wait_while(self, condition):
        from PySide6.QtCore import QCoreApplication, QEvent

        deadline, calm = time.monotonic() + PATIENCE_S, 0
        while calm < 3:  # a result that has just come still has its layout and paint ahead of it
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            calm = 0 if condition() else calm + 1
            if not calm:
                assert time.monotonic() < deadline
                time.sleep(0.0005)
