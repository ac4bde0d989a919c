"""Drives the real window as a croupier would, through the events that a keyboard or mouse sends."""

import re
import time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from risa_desktop.ui.kit.sheet import top_sheet
from risa_desktop.ui.shell.wiring import Wiring
from risa_desktop.ui.table.felt import Felt

HAND_MS, CALM_MS, SCANNER_MS = 90, 400, 3
PATIENCE_S = 20
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_TEXTS = {"Space": " ", "Enter": "\r", "Tab": "\t", "Backspace": "\b", "Esc": "\x1b"}


class Driver:
    """Each action waits for its result. It also skips the motion, unless `watching` is set."""

    def __init__(self, station, size=(1280, 720), sketches=False):
        self.station = station
        self.watching = False
        self.hurried = True  # skips the pause that tells a key from the start of a scan
        self._clock = 1000
        self._last_key = None
        self.wiring = Wiring(station)
        self.services, self.window = self.wiring.services, self.wiring.window
        self.services.sketches = sketches
        self.window.open(size)
        QTest.qWaitForWindowActive(self.window)
        self.settle()

    def close(self):
        if self.window:
            self.services.close()
            self.window.hide()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    @property
    def page(self):
        return self.window.console.page

    @property
    def sheet(self):
        return top_sheet(self.window)

    def open(self, key):
        """Click a tab, and return its page."""
        self.click(self.window.console.buttons[key])
        return self.page

    def press(self, *keys, wait=True):
        """Keys by name: "R", "7", "Space", "Enter", "Left", "F2", "Ctrl+Z"."""
        for key in keys:
            if wait and self.watching:  # a key just after a motion's end would only skip it
                self.wait_until(lambda: all(f.revealing or not f.skippable for f in self._felts()))
            self._press_key(key, calmly=wait)
            if wait:
                self.settle()

    def press_at(self, key, milliseconds):
        """At this very time of the keyboard's clock, and without waiting for the result."""
        self._clock = milliseconds
        self._stroke(key, 0)

    def type(self, text):
        for letter in text:
            self._stroke(letter, HAND_MS, text=letter)
        self.settle()

    def hold(self, key):
        self._send(QEvent.Type.KeyPress, key, HAND_MS)
        self.settle()

    def repeat(self, key, times):
        """A held key, as an X server that does not flag repeats sends it."""
        self._clock += 500
        for _ in range(times):
            self._send(QEvent.Type.KeyRelease, key, 40)
            self._send(QEvent.Type.KeyPress, key, 0)
            self.settle()

    def let_go(self, key):
        self._send(QEvent.Type.KeyRelease, key, HAND_MS)
        self.settle()

    def scan(self, code, enter=True, then=()):
        self._clock += 500
        for letter in code:
            self._stroke(letter, SCANNER_MS, text=letter)
        for key in ["Enter"] * enter + [*then]:
            self._stroke(key, SCANNER_MS)
        self._clock += 500
        self.settle()

    def click(self, target, at=None):
        """A widget, or a button by its label."""
        widget = self.button(target) if isinstance(target, str) else target
        assert widget.isVisible()
        point = widget.mapTo(self.window, widget.rect().center() if at is None else at)
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point)
        self.settle()

    def pick(self, box, *keys):
        """Open a drop-down, press these keys, and then Enter as the system sends it."""
        self.click(box)
        self.press(*keys)
        QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return)
        self.settle()

    def click_felt(self, point: QPointF):
        """A point in stage units."""
        self.click(self.page.felt, self.page.felt.widget_point(point))

    def hover_felt(self, point: QPointF):
        felt = self.page.felt
        QTest.mouseMove(
            self.window.windowHandle(), felt.mapTo(self.window, felt.widget_point(point))
        )
        self.settle()

    def button(self, label):
        buttons = (self.sheet or self.window).findChildren(QAbstractButton)
        shown = {each.accessibleName() or each.text(): each for each in buttons if each.isVisible()}
        assert label in shown, f"no button {label!r} among {sorted(shown)}"
        return shown[label]

    def text(self):
        """All that the visible labels say: the prompt, results, refusals and messages."""
        labels = self.window.findChildren(QLabel)
        said = "\n".join(label.text() for label in labels if label.isVisible() and label.text())
        return re.sub("\u00a0([×=])\u00a0", r" \1 ", said)

    def picture(self, path):
        self.settle()
        self.window.grab().save(str(path))

    def settle(self):
        # Twice, because a result that has just come still has its layout ahead of it.
        self.wait_until(lambda: self._idle() and self._idle())

    def finish_jobs(self):
        self.wait_until(lambda: not self.services.worker.busy())

    def wait_for_text(self, text):
        self.wait_until(lambda: text in self.text())

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if condition():
                return
            assert time.monotonic() < deadline, f"still waiting; the window says:\n{self.text()}"
            time.sleep(0.001)

    def _felts(self):
        return self.window.findChildren(Felt)

    def _idle(self):
        QApplication.processEvents()
        if self.hurried:
            self.services.keyboard.stop_waiting()
        worker = self.services.worker
        if worker.busy("table", "bank", "preferences") or worker.curtains:
            return False
        if self.services.keyboard.waiting:
            return False
        moving = [felt for felt in self._felts() if felt.moving or felt.skippable]
        for felt in () if self.watching else moving:
            felt.skip()
        return self.watching or not moving

    def _press_key(self, key, *, calmly):
        if calmly and key == self._last_key:  # any sooner, it would be a double press
            self._clock += CALM_MS
        self._last_key = key
        self._stroke(key, HAND_MS)

    def _stroke(self, key, pause, text=None):
        self._send(QEvent.Type.KeyPress, key, pause, text)
        self._send(QEvent.Type.KeyRelease, key, pause, text)

    def _send(self, kind, key, pause, text=None):
        self._clock += pause
        if len(key) == 1:
            held = Qt.KeyboardModifier.KeypadModifier if key == "+" and not text else PLAIN
            code, text = ord(key.upper()), text or key.lower()
        else:
            combination = QKeySequence(key.replace("Enter", "Return"))[0]
            code, held, text = (
                combination.key(),
                combination.keyboardModifiers(),
                _TEXTS.get(key, ""),
            )
        event = QKeyEvent(kind, code, held, text)
        event.setTimestamp(self._clock)
        QApplication.sendEvent(self.window.windowHandle(), event)


def credits(tab):
    return [seat.credits for seat in tab.table.seats]


def seated(driver):
    return [seat.who.name for seat in driver.page.table.seats]
