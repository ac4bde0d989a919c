"""Makes the holograms' moves, each after its pause, on a thread of its own."""

import logging
import threading
import time

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.station.station import Station
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES

_RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


class HologramPlayer:
    """It follows the table alone, so it plays on whichever tab is open, and after a restart."""

    def __init__(self, station: Station) -> None:
        self.pace = 1.0  # what each pause is multiplied by
        self._table = station.table
        self._due: dict[str, tuple[str, float]] = {}  # by game: a turn, and when to answer it
        self._wake, self._stopping = threading.Event(), False
        self._unsubscribe = station.subscribe(self._on_change)
        self._thread = threading.Thread(target=self._run, name="holograms", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._unsubscribe()
        self._stopping = True
        self._wake.set()
        self._thread.join()

    def _on_change(self, topic: Topic) -> None:
        if topic == "table" and self._table.has_had_holograms:
            self._wake.set()

    def _run(self) -> None:
        while True:
            self._wake.clear()
            if self._stopping:
                return
            waits = [self._look_at(key) for key, game in GAMES.items() if game.takes_holograms]
            self._wake.wait(min((wait for wait in waits if wait is not None), default=None))

    def _look_at(self, game: str) -> float | None:
        """Plays a move that is due. Gives the seconds until the next look, if one is needed."""
        try:
            if (turn := self._table.hologram_turn(game)) is None:
                return None
            if self._due.get(game, ("", 0))[0] != turn.turn:
                self._due[game] = turn.turn, time.monotonic() + turn.pause * self.pace
            if (left := self._due[game][1] - time.monotonic()) > 0:
                return left
            self._table.play_hologram(turn)
        except Refused as refused:
            if refused.code != "stale":  # a full disk, say; the table shows that by itself
                _log.warning("A hologram's move was refused: %s", refused.code)
                return _RETRY_SECONDS
        except Exception:
            _log.exception("A hologram could not move")
            return _RETRY_SECONDS
        return 0
