"""One gesture, one effect: drops the repeat of a key or a click whose meaning has just changed."""

import time
from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_name

DOUBLE_MS = 333
DIGIT_DOUBLE_MS = 160  # only for a digit that made a move: two fives may well follow each other
_SAME_PLACE = 14


class _Press(Struct):
    what: str | QPoint
    at: int
    front: QWidget | None
    spent: bool = False
    deaf_until: int = 0  # a repeat is dropped until then, however calm it is

    def is_repeated_by(self, other: "_Press") -> bool:
        if isinstance(self.what, QPoint) and isinstance(other.what, QPoint):
            same = (self.what - other.what).manhattanLength() <= _SAME_PLACE
        else:
            same = isinstance(other.what, str) and other.what == str(self.what)
        digit = isinstance(self.what, str) and self.what.isdecimal()
        quick_until = self.at + (DIGIT_DOUBLE_MS if digit else DOUBLE_MS)
        return same and self.at <= other.at <= max(quick_until, self.deaf_until)


@guard_events
class DoublePresses(QObject):
    """A press changes its own meaning if it opens or closes a sheet, or if `spend` is called."""

    ignored = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._front: Callable[[], QWidget | None] = lambda: None
        self._last: _Press | None = None
        self._dropping_click = False

    def attach(self, window: QWidget, front: Callable[[], QWidget | None]) -> None:
        """Before the `Keyboard`, so as to see keys as it lets them through, and no scans.

        `front` gives the page or sheet that takes the input, or `None` where nothing is dropped.
        """
        self._front = front
        window.winId()
        window.windowHandle().installEventFilter(self)

    def spend(self, for_ms: int = 0) -> None:
        """The latest press has had its effect. `for_ms` is for one whose slow repeat harms too."""
        if last := self._last:
            last.spent, last.deaf_until = True, max(last.deaf_until, last.at + for_ms)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            name = key_name(event)
            if event.isAutoRepeat():
                return bool(self._last and self._last.what == name and self._meaning_changed())
            return bool(name) and self._is_double(name, event)
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._dropping_click = self._is_double(event.position().toPoint(), event)
            return self._dropping_click
        if kind == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent) and self._last:
            self._last.at = _time_of(event)  # a button acts as it comes up
        rest_of_click = (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)
        return self._dropping_click and kind in rest_of_click

    def _meaning_changed(self) -> bool:
        last = self._last
        return bool(last and last.front and (last.spent or last.front is not self._front()))

    def _is_double(self, what: str | QPoint, event: QInputEvent) -> bool:
        press, last = _Press(what, _time_of(event), self._front()), self._last
        if last and self._meaning_changed() and last.is_repeated_by(press):
            last.at = press.at  # a third press belongs to the same burst
            self.ignored.emit()
            return True
        self._last = press
        return False


def _time_of(event: QInputEvent) -> int:
    """When the hand made it, since a key may have waited for a scan or for the disk."""
    return event.timestamp() or round(time.monotonic() * 1000)
