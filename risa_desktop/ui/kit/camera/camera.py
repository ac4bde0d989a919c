"""Whether the camera is on, which one, and what is wrong with it."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec import structs
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.preferences import Watching
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.multimedia import load_multimedia
from risa_desktop.ui.kit.worker import Worker
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.words import tr

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QCameraDevice

    from risa_desktop.ui.kit.camera.feed import Feed
    from risa_desktop.ui.kit.camera.lookout import Lookout

CAMERA_KEY = "Ctrl+K"
RETRY_MS = 4000


@guard_events
class Camera(QObject):
    """While it is wanted and does not work, it says why once, and keeps trying.

    It gives up only on what waiting cannot mend: libraries that do not load, a video file that does
    not play, and a system that leaves the permission undecided.
    """

    read = Signal(str)
    changed = Signal()  # on or off, the camera in use, or the trouble
    pictured = Signal()  # `picture` and `hint` are new
    warning = Signal(str)
    notice = Signal(str)

    def __init__(self, worker: Worker, choice: Watching, keep: Callable[[Watching], None]) -> None:
        super().__init__()
        self.choice = choice
        self.names: list[str] = []  # of the cameras that were last found
        self.in_use = ""
        self.trouble: Refused | None = None
        self.picture = QImage()
        self.hint = ""
        self._worker, self._keep = worker, keep
        self._given: str | Path | None = None  # on the command line, for this run only
        self._borrowers: set[QObject] = set()
        self._lookout: Lookout | None = None
        self._feed: Feed | None = None
        self._loading = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.resume)

    @property
    def on(self) -> bool:
        return self.choice.on or self._given is not None or bool(self._borrowers)

    def give(self, source: str | Path | None) -> None:
        """A part of a camera's name, or a video file. `resume` starts it."""
        self._given = source

    def switch(self) -> None:
        on, self._given = not self.on, None
        self._borrowers.clear()
        self._choose(on=on)
        self.resume()
        if not on:
            self.notice.emit(tr("The camera is off."))

    def choose(self, name: str) -> None:
        self._given = None
        self._choose(on=True, name=name)
        self._stop()
        self.resume()

    def set_beep(self, beep: bool) -> None:
        self._choose(beep=beep)

    def lend(self, widget: QWidget) -> None:
        """Keep it on until this widget is hidden, whatever was chosen."""
        self._borrowers.add(widget)
        widget.installEventFilter(self)
        self.resume()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._borrowers.discard(watched)
            self.resume()
        return False

    def resume(self) -> None:
        """Start or stop, to be as is wanted."""
        if not self.on:
            self._stop()
            self.in_use = ""
            self.trouble = None
        elif self._lookout and not self._feed:
            self._start(self._lookout)
        elif not (self._lookout or self._loading):
            self._loading = True
            self._worker.submit("jobs", self, _new_lookout, self._loaded, self._not_loaded)
        self.changed.emit()

    def close(self) -> None:
        self._borrowers.clear()
        self._given, self.choice = None, Watching()
        self._stop()

    def _choose(self, **changes: object) -> None:
        self.choice = structs.replace(self.choice, **changes)
        self._keep(self.choice)

    def _loaded(self, lookout: "Lookout") -> None:
        self._loading, self._lookout = False, lookout
        self.resume()

    def _not_loaded(self, refused: Refused) -> None:
        self._loading = False
        self._report(refused)

    def _start(self, lookout: "Lookout") -> None:
        from risa_desktop.ui.kit.camera.feed import Feed

        try:
            source = self._given if isinstance(self._given, Path) else self._device()
        except Refused as refused:
            self._fail(refused)
            return
        if isinstance(source, Path):
            self.in_use = source.name
        if source is not None:
            self._feed = feed = Feed(source, lookout)
            feed.saw.connect(self._saw, Qt.ConnectionType.QueuedConnection)
            feed.failed.connect(self._feed_failed, Qt.ConnectionType.QueuedConnection)
            feed.start()

    def _device(self) -> "QCameraDevice | None":
        """None while the system asks the user."""
        from PySide6.QtCore import QCameraPermission

        from risa_desktop.ui.kit.camera import feed

        app, permission = cast(QCoreApplication, QCoreApplication.instance()), QCameraPermission()
        status = app.checkPermission(permission)
        if status == Qt.PermissionStatus.Undetermined:
            app.requestPermission(permission, self, self._permission_decided)
            return None
        if status == Qt.PermissionStatus.Denied:
            raise _not_permitted()
        found = feed.cameras()
        self.names = list(found)
        if not found:
            raise _unplugged() if self.in_use else _no_camera()
        wanted = str(self._given or self.choice.name).casefold()
        fitting = sorted((name for name in found if wanted in name.casefold()), key=len)
        self.in_use = fitting[0] if wanted and fitting else self.names[0]
        return found[self.in_use]

    def _permission_decided(self, *decision: object) -> None:
        from PySide6.QtCore import QCameraPermission

        app = cast(QCoreApplication, QCoreApplication.instance())
        if app.checkPermission(QCameraPermission()) == Qt.PermissionStatus.Undetermined:
            self._report(_not_permitted())  # each retry would ask the user again
        else:
            self.resume()

    def _saw(self, picture: QImage, code: str, hint: str) -> None:
        if self._feed is None or self.sender() is not self._feed:
            return
        first, self.picture, self.hint = self.picture.isNull(), picture, hint
        if first:
            self.trouble = None
            self.changed.emit()
            self._say_which()
        self.pictured.emit()
        if code:
            self.read.emit(code)

    def _say_which(self) -> None:
        wanted = str(self._given or self.choice.name)
        if isinstance(self._given, Path):
            return
        if wanted.casefold() not in self.in_use.casefold():
            text = tr("There is no camera “{wanted}”, so {name} is used.", **self._named(wanted))
            self.warning.emit(text)
        elif not wanted and len(self.names) > 1:
            text = tr("{name} is used. Choose another under Station, Camera.", name=self.in_use)
            self.notice.emit(text)

    def _named(self, wanted: str) -> dict[str, str]:
        return {"wanted": wanted, "name": self.in_use}

    def _feed_failed(self) -> None:
        from risa_desktop.ui.kit.camera import feed

        if self._feed is None or self.sender() is not self._feed:
            return
        self._stop()
        if isinstance(self._given, Path):
            self._report(Refused("camera_file", "{name} cannot be played.", name=self.in_use))
        else:
            self._fail(_busy() if self.in_use in feed.cameras() else _unplugged())

    def _fail(self, refused: Refused) -> None:
        self._retry.start()
        self._report(refused)

    def _report(self, refused: Refused) -> None:
        known, self.trouble = self.trouble and self.trouble.code == refused.code, refused
        if not known:
            self.warning.emit(str(refused))
            self.changed.emit()

    def _stop(self) -> None:
        feed, self._feed = self._feed, None
        self._retry.stop()
        self.picture, self.hint = QImage(), ""
        if feed:
            feed.stop()


def _new_lookout() -> "Lookout":
    """The libraries take a moment to load, so this runs off the GUI thread."""
    try:
        load_multimedia()
        from risa_desktop.ui.kit.camera import feed, lookout  # noqa: F401
    except ImportError as error:
        if sys.platform == "linux" and ".so" in str(error):
            raise Refused(
                "camera_libraries",
                "The camera needs system libraries. On Debian or Ubuntu, run: {command}",
                command="sudo apt install libdrm2 libpulse0 libva-drm2 libxrandr2",
            ) from error
        raise Refused(
            "camera_not_installed", "The camera's part cannot be loaded: {why}", why=str(error)
        ) from error
    return lookout.Lookout()


def _no_camera() -> Refused:
    return Refused("no_camera", "No camera was found. Plug one in, or find guests by name.")


def _unplugged() -> Refused:
    return Refused("camera_gone", "The camera was unplugged. It starts again when it is back.")


def _busy() -> Refused:
    return Refused(
        "camera_busy",
        "The camera gives no picture. Close the program that uses it, or allow cameras in the "
        "system's privacy settings.",
    )


def _not_permitted() -> Refused:
    return Refused(
        "camera_denied",
        "The system does not allow the camera. Allow it for Risa Desktop in the privacy settings.",
    )
