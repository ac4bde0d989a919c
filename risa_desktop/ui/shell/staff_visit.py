"""Staff at a self-service table: in by the PIN, and out by a key or by walking off."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from risa_desktop.laptop.self_service import SelfService
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.services import Services

STAFF_KEY = "Ctrl+E"
IDLE_MS = 60_000


class StaffVisit(QObject):
    abandoned = Signal()  # whoever opened a sheet over the guests' page has gone

    def __init__(self, services: Services, service: SelfService, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._service = services, service
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._walked_off)

    @property
    def under_way(self) -> bool:
        return self._service.visited

    def begin(self) -> None:
        self._turn(self._service.admit_staff)

    def end(self) -> None:
        self._turn(self._service.hand_back)

    def touch(self) -> None:
        if self._service.visited:
            self._idle.start(IDLE_MS)
        elif self._service.for_guests:
            self._service.laptop.touch()
            self._idle.start(IDLE_MS)

    def _walked_off(self) -> None:
        if self._services.worker.busy("jobs") and self._service.visited:
            self._idle.start(IDLE_MS // 60)  # a backup, say, would end with its page
        elif self._service.visited:
            self._turn(self._service.leave_unattended)
        elif self._service.for_guests:
            self.abandoned.emit()

    def _turn(self, work: Callable[[], None]) -> None:
        services = self._services

        def turned(nothing: None) -> None:
            self._idle.start(IDLE_MS)
            services.rebuild.emit()

        def refused(error: Refused) -> None:
            if error.code != "pin_needed":
                services.warning.emit(str(error))

        services.worker.submit("table", self, work, turned, refused)
