"""Runs blocking work off the GUI thread, and brings each result back to it.

Pages use it through their `on_table`, `ask_bank`, `on_bank` and `start_job`.
"""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, Literal, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from risa_desktop.refusal import Refused, file_refusal

T = TypeVar("T")
Lane = Literal["table", "bank", "preferences", "jobs"]
"""All but `jobs` keep their order. None waits for another."""

OnRefused = Callable[[Refused], object]
AskPin = Callable[[Callable[[], None], Callable[[], None]], object]
"""Asks for the PIN, and then calls its first argument to retry or its second to give up."""

# How long a thread waits for Python's lock before it asks for it. Each call from Qt waits so, and
# the wait begins anew whenever a job lets go for an instant, as it does to write or to draw.
# Windows counts whole milliseconds, and would spin on less.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002

DATA_WAIT_MS = 40  # the longest that a paint or a job waits for the table and the bank
_LOOK_MS = 2
_THREADS: dict[Lane, int] = {"table": 1, "bank": 1, "preferences": 1, "jobs": 3}


class Cancelled(Exception):
    pass


class Job(QObject):
    """Slow work. It calls `report` now and then, and ends there once it is cancelled."""

    progressed = Signal(float)  # from 0 to 1, on the GUI thread

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancelled = Event()
        self._percent = -1

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def cancel(self) -> None:
        self._cancelled.set()

    def report(self, done: float, total: float = 1) -> None:
        if self.cancelled:
            raise Cancelled
        percent = int(100 * done / total) if total else 100
        if percent != self._percent:
            self._percent = percent
            self.progressed.emit(percent / 100)


class Worker(QObject):
    delivered = Signal()
    _finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.ask_pin: AskPin | None = None
        self._lanes = {
            lane: ThreadPoolExecutor(threads, f"risa-{lane}") for lane, threads in _THREADS.items()
        }
        self._pending: Counter[Lane] = Counter()
        self.curtains: WeakSet[QObject] = WeakSet()  # each holds back a paint
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def busy(self, *lanes: Lane) -> bool:
        return any(self._pending[lane] for lane in lanes or self._lanes)

    def submit(
        self,
        lane: Lane,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object] | None,
        refused: OnRefused,
    ) -> None:
        """Neither callback runs once `owner` is deleted. Work that needs the PIN is run again."""
        if self._closed:
            return

        def succeed(result: T) -> None:
            if done:
                done(result)

        def fail(error: Refused) -> None:
            if error.code == "pin_needed" and self.ask_pin:
                again = partial(self.submit, lane, owner, work, done, refused)
                self.ask_pin(again, lambda: self._call(owner, partial(refused, error)))
            else:
                refused(error)

        def crash(error: Exception) -> None:
            sys.excepthook(type(error), error, error.__traceback__)
            refused(Refused("unexpected", "That did not work. Check the screen and try again."))

        def perform() -> None:
            then: Callable[[], object]
            try:
                then = partial(succeed, work())
            except Refused as error:
                then = partial(fail, error)
            except OSError as error:
                then = partial(fail, file_refusal(error))
            except Exception as error:
                then = partial(crash, error)
            self._finished.emit((lane, owner, then))

        self._pending[lane] += 1
        if lane == "jobs":
            QTimer.singleShot(0, self, partial(self._begin_job, perform, DATA_WAIT_MS))
        else:
            self._lanes[lane].submit(perform)

    def start_job(
        self,
        owner: QObject,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        refused: OnRefused,
    ) -> Job:
        job = Job(self)

        def end(then: Callable[[Any], object], outcome: object) -> None:
            job.deleteLater()
            if not job.cancelled:
                then(outcome)

        def cancellable() -> T | None:
            try:
                job.report(0)
                return work(job)
            except Cancelled:
                return None

        owner.destroyed.connect(job.cancel)
        self.submit("jobs", job, cancellable, partial(end, done), partial(end, refused))
        return job

    def close(self) -> None:
        """Finish the moves and bookings that were asked for, and drop the rest."""
        self._closed = True
        for job in self.findChildren(Job):
            job.cancel()
        for lane, threads in self._lanes.items():
            threads.shutdown(cancel_futures=lane == "jobs")

    def _begin_job(self, perform: Callable[[], None], waits_ms: int) -> None:
        """Once the screen is painted with its data, which a job would slow several times."""
        if self._closed:
            return
        if waits_ms > 0 and (self.curtains or self.busy("table", "bank")):
            QTimer.singleShot(
                _LOOK_MS, self, partial(self._begin_job, perform, waits_ms - _LOOK_MS)
            )
            return
        for due in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, due)
        self._lanes["jobs"].submit(perform)

    def _deliver(self, message: tuple[Lane, QObject, Callable[[], object]]) -> None:
        lane, owner, then = message
        self._pending[lane] -= 1
        self.delivered.emit()
        self._call(owner, then)

    def _call(self, owner: QObject, then: Callable[[], object]) -> None:
        if isValid(owner) and not self._closed:
            then()
