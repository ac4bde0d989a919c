"""The driver, for the whole program: it survives restarts, counts its events, and is quick."""

import gc
import time
from collections import Counter, deque
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer, QTimerEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from risa_desktop.laptop.opening import open_laptop
from risa_desktop.laptop.preferences import TABLE_DISPLAY
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.pages.station.screens.guest_window import GuestWindow
from risa_desktop.ui.shell import program
from risa_desktop.ui.shell.garbage import Collector
from risa_desktop.ui.shell.window import Window
from risa_desktop.ui.shell.wiring import Wiring
from risa_desktop.ui.table.tab import GameTab
from tests.evenings import seeded
from tests.ui.driver import HAND_MS, LEFT, PATIENCE_S, PLAIN, Driver


class SoakDriver(Driver):
    """An event is one click, one key, one whole scan, a long pause, or a change to the window."""

    def __init__(self, folder, seed):
        self.folder, self.events, self.trail = folder, Counter(), deque(maxlen=25)
        self.hurried = False  # the next event does not wait for this one's result
        self.watching = False
        self.skipped_seconds = 0
        self._last_key = None
        self._clock, self._seed, self._openings = 1000, seed, count()
        self._frames, self._seen, self._running = _Frames(), None, ExitStack()
        self._start()

    @property
    def window(self):
        return self._program.window

    @property
    def services(self):
        return self.window.services

    @property
    def station(self):
        return self.services.station

    @property
    def shows_display(self):
        return TABLE_DISPLAY.read(self.station.preferences) is not None

    def close(self):
        self._running.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self, folder=None):
        self._did("restart")
        self.close()
        gc.collect()  # a new process would inherit none, and the next start freezes all it finds
        self.folder = folder or self.folder
        self._start()

    def resize(self, width, height):
        self._did("resize", width, height)
        self.window.resize(width, height)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self._did("key", key)
            self._press_key(key, calmly=not self.hurried)
            self.settle()

    def type(self, text):
        for letter in text:
            self._did("key", letter)
            self._stroke(letter, HAND_MS, text=letter)
        self.settle()

    def hold(self, key):
        self._did("key", key, "held")
        super().hold(key)

    def scan(self, code, enter=True):
        self._did("scan", code)
        super().scan(code, enter)

    def click(self, target, at=None, twice=False):
        at = _in_sight(target).center() if at is None else at
        self._did("click", target.accessibleName() or type(target).__name__, at.toTuple(), twice)
        handle, point = self.window.windowHandle(), target.mapTo(self.window, at)
        QTest.mouseMove(handle, point)
        for _ in range(1 + twice):
            QTest.mouseClick(handle, LEFT, PLAIN, point)
        self.settle()

    def hold_felt(self, point):
        """A click that lasts until its effect shows."""
        felt, handle = self.page.felt, self.window.windowHandle()
        self._did("click", "felt", point.toTuple(), "held")
        at = felt.mapTo(self.window, felt.widget_point(point))
        QTest.mousePress(handle, LEFT, PLAIN, at)
        self.rest()
        QTest.mouseRelease(handle, LEFT, PLAIN, at)
        self.settle()

    def click_within(self, widget, across, down):
        area = _in_sight(widget)
        self.click(
            widget, area.topLeft() + QPoint(int(area.width() * across), int(area.height() * down))
        )

    def paint(self):
        for window in (self.window, *_guests_windows()):
            self._frames.let_through(window)

    def let_timers_run_out(self):
        """As in a long pause: lessons go on, tables fall idle, and pages look again."""
        self._did("pause")
        self.rest()
        windows = self.window, *_guests_windows()
        timers = [each for it in windows for each in it.findChildren(QTimer) if each.isActive()]
        for timer in sorted(timers, key=QTimer.remainingTime):
            if isValid(timer) and timer.isActive():
                QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))
        self.rest()

    def settle(self):
        if not self.hurried:
            self.rest()

    def rest(self):
        deadline = time.monotonic() + PATIENCE_S * 3
        while not (self._idle() and self._idle()):
            assert time.monotonic() < deadline, f"still waiting; the window says:\n{self.text()}"
            time.sleep(0.0002)
        self._collector.collect()

    def _idle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self._program._worker.busy():
            return False
        assert isinstance(self.window, Window), self.text()
        if self.window is not self._seen:
            self._seen = self.window
            self.window.installEventFilter(self._frames)
            self.window.resize(1280, 720)
        if (popup := QApplication.activePopupWidget()) and popup.isVisible():
            popup.close()
        if not self.window.isActiveWindow() and self.window.isVisible():
            self.window.activateWindow()
            QApplication.processEvents()
        keyboard = self.services.keyboard
        if keyboard.waiting:  # the pauses that tell typing from a scan, cut short
            keyboard.stop_waiting()
            return False
        if self.services.worker.busy("table", "bank", "preferences"):
            return False
        page = self.page
        if isinstance(page, GameTab) and self._hologram_thinks(page.game):
            return False
        if isinstance(page, GameTab) and not self.watching:
            moving = page.felt.moving or page.felt.skippable
            page.felt.skip()
            return not moving
        return True

    def _hologram_thinks(self, game):
        return GAMES[game].takes_holograms and self.station.table.hologram_turn(game)

    def _did(self, kind, *what):
        self.events[kind] += 1
        self.trail.append((kind, *what, *["hurried"] * self.hurried))

    def _start(self):
        def open_seeded(path, connect):
            surroundings = seeded(f"{self._seed} {next(self._openings)}")
            steady = lambda: time.monotonic() + self.skipped_seconds  # noqa: E731
            return open_laptop(path, connect, replace(surroundings, steady_clock=steady))

        def wire(station):
            wiring = Wiring(station)
            wiring.holograms.pace = 0
            return wiring

        def open_on(window, *monitor, show=GuestWindow.open_on, **how):
            window.installEventFilter(self._frames)
            show(window, *monitor, **how)

        app, enter = QApplication.instance(), self._running.enter_context
        gc.disable()  # as in the program
        self._running.callback(gc.enable)
        self._running.callback(gc.unfreeze)
        enter(patch.object(program, "open_laptop", open_seeded))
        enter(patch.object(program, "Wiring", wire))
        enter(patch.object(GuestWindow, "open_on", open_on))
        enter(patch.object(app, "exit", lambda code: None))
        for filling in ("showMaximized", "showFullScreen"):  # the offscreen monitor is tiny
            enter(patch.object(Window, filling, lambda window: window.showNormal()))
        self._program = enter(program.Program(app, self.folder, None, None))
        self._program.start()
        self._collector = Collector()
        self.rest()


def _guests_windows():
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, GuestWindow) and each.isVisible()]


def _in_sight(widget):
    """What is inside a scrolled list may reach beyond the window, where no hand can click."""
    return widget.visibleRegion().boundingRect() or widget.rect()


class _Frames(QObject):
    """Painting costs more than all the rest, so what is dirty is painted only when asked for."""

    _open = False

    def let_through(self, window):
        self._open = True
        QApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))
        self._open = False

    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.UpdateRequest and not self._open
