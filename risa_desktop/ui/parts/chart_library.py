"""Loads pyqtgraph while the window goes on answering. In one piece that takes half a second."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

_QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg")
_SLICE_SECONDS, _PAUSE_MS = 0.005, 2
waiting: deque[tuple[QObject, Callable[[], object]]] = deque()


def load_charts(owner: QObject, then: Callable[[], object]) -> None:
    """`then` is called once it is there, unless `owner` has gone.

    Making a chart is slow too, so each caller gets a turn of the event loop to itself.
    """
    if not waiting:
        _go_on_soon()
    waiting.append((owner, then))


def _go_on_soon() -> None:
    QTimer.singleShot(_PAUSE_MS, _go_on)


def _go_on() -> None:
    if not next(_steps(), True):
        _go_on_soon()
        return
    owner, then = waiting[0]  # stays in line meanwhile, since `then` may join it
    try:
        if isValid(owner):
            then()
    finally:
        waiting.popleft()
        if waiting:
            _go_on_soon()


@cache
def _steps() -> Iterator[bool]:
    # pyqtgraph touches every Qt class, and PySide builds each when it is first touched. Two threads
    # must not do that at once, so it is done here, and the thread is left with plain Python.
    pause_at = time.monotonic() + _SLICE_SECONDS
    for module in (import_module(f"PySide6.{name}") for name in _QT_MODULES):
        for name in dir(module):
            getattr(module, name, None)
            if time.monotonic() > pause_at:
                yield False
                pause_at = time.monotonic() + _SLICE_SECONDS
    importing = Thread(target=import_module, args=("pyqtgraph",), name="risa-charts")
    importing.start()
    while importing.is_alive():
        yield False
