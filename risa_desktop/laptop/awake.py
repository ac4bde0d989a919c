"""Keeps the laptop from sleeping, and its screen on. A Mac does not let the program nap."""

import logging
from threading import Event, Thread

_log = logging.getLogger("risa")


class Awake:
    def __init__(self) -> None:
        self._watch: tuple[Thread, Event] | None = None

    def keep(self, awake: bool) -> None:
        if awake and not self._watch:
            enough = Event()
            thread = Thread(target=_stay_awake, args=(enough,), name="risa-awake", daemon=True)
            self._watch = thread, enough
            thread.start()
        elif not awake and self._watch:
            (thread, enough), self._watch = self._watch, None
            enough.set()
            thread.join(0.5)


def _stay_awake(enough: Event) -> None:
    # On a thread of its own, because asking the desktop can take seconds.
    from appnope import nope_scope
    from wakepy import keep

    with nope_scope(reason="Serving an evening"), keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            _log.warning("This desktop offers no way to keep the screen awake.")
        enough.wait()
