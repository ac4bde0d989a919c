"""What every page is handed. What only some need is an argument of theirs: see `shell/tabs.py`."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.codes import scan_of
from risa_desktop.floor.preferences import Preference
from risa_desktop.laptop.preferences import CAMERA, FIRST_PAGE, SOUND
from risa_desktop.ui.kit.camera.camera import Camera
from risa_desktop.ui.kit.double_press import DoublePresses
from risa_desktop.ui.kit.keyboard import Keyboard
from risa_desktop.ui.kit.sounds import Sounds
from risa_desktop.ui.kit.worker import Worker
from risa_desktop.ui.parts.sketch import FirstPaint

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station
    from risa_desktop.laptop.phone_host import PhoneHost

T = TypeVar("T")


class Services(QObject):
    """One for each open evening. It outlives the pages, which a new language or size rebuilds."""

    changed = Signal(object)  # with the `Topic`s that have changed; on the GUI thread
    page_shown = Signal()  # the window has come to a tab, or was built anew
    revealed = Signal(str, object)  # a game's tab has shown or skipped this `state_name`
    closing = Signal()  # stop servers and close other windows: the station is about to close

    # Emit these to ask something of the window.
    notice = Signal(str)  # show a passing message
    warning = Signal(str)  # the same, for bad news
    open_page = Signal(str)  # a tab's key, or with one of its parts: "station/network"
    invited = Signal(object)  # put an `Invitation` on the table display, or None to take it off
    rebuild = Signal()  # the station's role or games have changed
    reopen = Signal(object)  # close the station, call this function (or None), and open it again

    _touched = Signal()

    def __init__(self, station: "Station", phones: "PhoneHost") -> None:
        super().__init__()
        self.station = station
        self.phones = phones
        self.unstored: dict[str, QObject] = {}  # by game: what its tab has that is no move
        self.worker = Worker()
        self.sketches = True  # a table's first paint is plain, until a job has drawn the rest
        self.keyboard = Keyboard()
        self.keyboard.setParent(self)  # or its connections keep a closed evening in memory
        self.presses = DoublePresses()
        self.sounds = Sounds(muted=not SOUND.read(station.preferences))
        watching = CAMERA.read(station.preferences)
        self.camera = Camera(self.worker, watching, partial(self.remember, CAMERA))
        self.camera.setParent(self)
        self.camera.read.connect(self._camera_read)
        self.camera.notice.connect(self.notice)
        self.camera.warning.connect(self.warning)
        self.worked_page = FIRST_PAGE.read(station.preferences)  # the last tab but the Station tab
        self._pending: set[Topic] = set()
        self._pending_lock = threading.Lock()
        self._touched.connect(self._emit_pending, Qt.ConnectionType.QueuedConnection)
        self._unsubscribe = station.subscribe(self.announce)

    def remember(self, preference: Preference[T], value: T) -> None:
        """Store one of this laptop's preferences, whose loss would not be worth a message."""
        save = partial(preference.write, self.station.preferences, value)
        self.worker.submit("preferences", self, save, None, lambda _: None)

    def first_paint(self, widget: QWidget) -> FirstPaint:
        """For a widget that takes long to draw."""

        def start_job(work: Callable[[], None], then: Callable[[], None]) -> None:
            self.worker.submit("jobs", widget, work, lambda _: then(), lambda _: then())

        return FirstPaint(start_job if self.sketches else None)

    def close(self) -> None:
        self._unsubscribe()
        self.closing.emit()
        self.camera.close()
        self.worker.close()
        self.sounds.close()

    def announce(self, topic: Topic) -> None:
        """From any thread. Changes that come in a burst reach the pages as one."""
        with self._pending_lock:
            first = not self._pending
            self._pending.add(topic)
        if first:
            self._touched.emit()

    def _camera_read(self, code: str) -> None:
        if self.camera.choice.beep:
            self.sounds.play("read", even_if_muted=True)
        self.keyboard.add_scan(scan_of([code]))

    def _emit_pending(self) -> None:
        with self._pending_lock:
            topics, self._pending = frozenset(self._pending), set()
        self.changed.emit(topics)
