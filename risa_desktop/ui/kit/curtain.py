"""Lets a page that is turned to be painted once, and not empty first and then again."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.kit.worker import DATA_WAIT_MS, Worker
from risa_desktop.ui.parts.event_guard import guard_events

_TURNS = 4  # of the event loop: Qt shows, lays out and adds scroll bars in one turn each


def paint_once(widget: QWidget, worker: Worker) -> None:
    """Hold back its window's next paint until the table and the bank have answered, or are late."""
    if widget.isVisible():
        Curtain(widget.window(), worker)


@guard_events
class Curtain(QObject):
    def __init__(self, window: QWidget, worker: Worker) -> None:
        super().__init__(window)
        self._window, self._worker = window, worker
        self._holding, self._turns = True, _TURNS
        window.installEventFilter(self)
        worker.curtains.add(self)
        worker.delivered.connect(self._ask_again)
        QTimer.singleShot(DATA_WAIT_MS, self, self._give_up)
        self._ask_again()  # so that it lifts at once if nothing has changed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        if not self._turns:
            self._lift()
            return False
        self._holding = True
        if not self._worker.busy("table", "bank"):
            self._turns -= 1
            self._ask_again()
        return True

    def _ask_again(self) -> None:
        """Qt asks only once, and then waits for the paint."""
        if self._holding:
            self._holding = False
            QCoreApplication.postEvent(self._window, QEvent(QEvent.Type.UpdateRequest))

    def _give_up(self) -> None:
        self._ask_again()
        self._lift()

    def _lift(self) -> None:
        self._window.removeEventFilter(self)
        self._worker.curtains.discard(self)
        self.deleteLater()
