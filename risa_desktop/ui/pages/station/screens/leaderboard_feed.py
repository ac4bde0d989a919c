"""Keeps the leaderboard's figures fresh."""

from time import monotonic

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from risa_desktop.office.requests.hall_board import GetHallBoard, HallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.services import Services

POLL_MS = 2000


class LeaderboardFeed(QObject):
    """It polls, because a joined desk hears of no change at the bank."""

    updated = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.board: HallBoard | None = None
        self.out_of_touch = False
        self._services = services
        self._closes_at: float | None = None
        self._asking = self._again = False
        self.polling = QTimer(self, interval=POLL_MS)
        self.polling.timeout.connect(self.load)

    @property
    def seconds_left(self) -> float | None:
        return None if self._closes_at is None else max(0.0, self._closes_at - monotonic())

    def load(self) -> None:
        self._again = self._asking  # the answer that is on its way may be older than the reason
        if not self._asking:
            self._asking = True
            self._services.worker.submit("jobs", self, self._read, self._take, self._fail)

    def stop(self) -> None:
        """And forget what is known, which would be old by the next `load`."""
        self.polling.stop()
        self.board, self.out_of_touch = None, False

    def _read(self) -> HallBoard:
        station = self._services.station
        board = station.ask(GetHallBoard())
        if board.freeze_due:
            station.ask(FreezeHall(True))
            return station.ask(GetHallBoard())
        return board

    def _take(self, board: HallBoard) -> None:
        left = board.closes_in_ms
        self._asking, self._closes_at = False, None if left is None else monotonic() + left / 1000
        if not self.polling.isActive():
            return
        if self._again:
            self.load()
        board = replace(board, closes_in_ms=None)  # or no two would be equal
        if board != self.board or self.out_of_touch:
            self.board, self.out_of_touch = board, False
            self.updated.emit()

    def _fail(self, refused: Refused) -> None:
        self._asking = False
        if not self.out_of_touch:
            self.out_of_touch = True
            self.updated.emit()
