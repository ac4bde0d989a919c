"""The running program: opens the evening, shows its window, and closes both in order."""

import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.opening import Connect
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.laptop.preferences import FIRST_PAGE, LANGUAGE
from risa_desktop.laptop.purpose import is_first_start
from risa_desktop.paths import RESOURCES
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.worker import SWITCH_SECONDS, Worker
from risa_desktop.ui.parts.style import apply_style, speak
from risa_desktop.ui.shell.crashes import CrashLog
from risa_desktop.ui.shell.garbage import Collector
from risa_desktop.ui.shell.problem import ProblemWindow, crash_notice
from risa_desktop.ui.shell.waiting import WaitingWindow
from risa_desktop.ui.shell.window import Window
from risa_desktop.ui.shell.wiring import Wiring
from risa_desktop.words import LANGUAGES, Language, tr

_HOUSEKEEPING_MS = 500
_BEYOND_USE = ("database_damaged", "bank_missing", "other_evening")


class Program(QObject):
    def __init__(
        self,
        app: QApplication,
        folder: Path,
        connect: Connect,
        language: Language | None,
        *,
        kiosk: bool = False,
        camera: str | Path | None = None,
    ) -> None:
        super().__init__()
        self.window: Window | ProblemWindow | WaitingWindow | None = None
        self._app, self._folder, self._kiosk = app, Folder(folder), kiosk
        self._connect, self._camera = connect, camera
        self._services: Services | None = None
        self._own_folder = self._folder  # while the demo of a first start has another
        self._scratch = ExitStack()
        self._shown_last: tuple[str, str | None] | None = None  # the station and its evening
        self._worker = Worker()
        self._log = CrashLog(folder)
        self._log.crashed.connect(self._report_crash, Qt.ConnectionType.QueuedConnection)
        app.setApplicationName("Risa Desktop")
        app.setDesktopFileName("risa-desktop")
        QTimer.singleShot(_HOUSEKEEPING_MS, self, self._set_icon)
        speak(app, language or self._usual_language())

    def __enter__(self) -> Self:
        self._log.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._worker.close()
        if self._services:
            self._services.close()
            self._services.station.close()
        self._replace_window(None)
        self._scratch.close()
        self._log.__exit__()

    def start(self) -> None:
        try:
            station = self._open()
        except Refused as refused:
            self._explain(refused)
        else:
            self._show(station)

    def start_demo(self) -> None:
        """In an empty folder."""
        from risa_desktop.office.demo import fill_demo

        def fill() -> None:
            fill_demo(self._folder.path)
            FIRST_PAGE.write(Preferences(self._folder.preferences_file), "roulette")

        apply_style(self._app)
        waiting = WaitingWindow(tr("Playing a sample evening…"))
        waiting.show()
        self._replace_window(waiting)
        self._worker.submit("jobs", self, fill, lambda _: self.start(), self._explain)

    def run(self) -> int:
        """Gives 1 if the evening could not be opened."""
        housekeeping, collector = QTimer(self), Collector()
        housekeeping.timeout.connect(collector.collect)  # it also lets Python see signals
        housekeeping.start(_HOUSEKEEPING_MS)
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, lambda *_: self._app.exit(0))
        sys.setswitchinterval(SWITCH_SECONDS)
        return self._app.exec() or int(isinstance(self.window, ProblemWindow))

    def come_forward(self) -> None:
        if self.window:
            self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
            self.window.raise_()
            self.window.activateWindow()

    def _open(self) -> Station:
        try:
            return open_laptop(self._folder.path, self._connect)
        except OSError as error:
            raise file_refusal(error) from error

    def _show(self, station: Station) -> None:
        wiring = Wiring(station)
        self._services, window = wiring.services, wiring.window
        wiring.services.reopen.connect(self._reopen, Qt.ConnectionType.QueuedConnection)
        wiring.services.camera.give(self._camera)
        window.open(kiosk=self._kiosk)
        wiring.services.changed.connect(self._follow_bank, Qt.ConnectionType.QueuedConnection)
        window.closed.connect(lambda: self._leave() if self.window is window else None)
        if is_first_start(station):
            from risa_desktop.ui.shell.first_start import ask_purpose

            ask_purpose(window, wiring.bank_host, self._visit_demo)
        elif self._folder != self._own_folder:
            wiring.services.notice.emit(tr("This is the demo. Close the window to leave it."))
        self._replace_window(window)
        station.start()
        wiring.resume()
        identity, before = station.table.identity, self._shown_last
        self._shown_last = identity.station, identity.evening
        if before and before[0] == identity.station and before[1] not in (None, identity.evening):
            wiring.services.notice.emit(tr("The evening here has changed. The one before is kept."))

    def _follow_bank(self) -> None:
        """The table has turned to another evening, and pages and phones still hold the old one."""
        if self._services and self._shown_last:
            before, now = self._shown_last[1], self._services.station.table.identity.evening
            if before not in (None, now):
                self._reopen(None)

    def _visit_demo(self) -> None:
        scratch = TemporaryDirectory("-risa-demo", ignore_cleanup_errors=True)
        self._folder = Folder(Path(self._scratch.enter_context(scratch)))
        self._reopen(None, self.start_demo)

    def _leave(self) -> None:
        if self._folder == self._own_folder or self._app.isSavingSession():
            self._app.exit(0)
            return
        self._folder = self._own_folder
        self._app.setQuitOnLastWindowClosed(False)  # until the first question is back
        self._reopen(self._scratch.close)

    def _explain(self, refused: Refused) -> None:
        apply_style(self._app)
        hopeless = refused.code in _BEYOND_USE
        window = ProblemWindow(str(refused), self.start, self._start_clean if hopeless else None)
        window.show()
        self._replace_window(window)

    def _start_clean(self) -> None:
        from risa_desktop.office.evenings.restart import Keep, start_evening

        try:
            start_evening(self._folder, Keep())
        except Refused as refused:
            self._explain(refused)
        else:
            self.start()

    def _reopen(
        self, between: Callable[[], object] | None, start: Callable[[], None] | None = None
    ) -> None:
        services, self._services = self._services, None
        if not (services and isinstance(self.window, Window)):
            return
        self._kiosk = self.window.kiosk
        self.window.console.setEnabled(False)
        services.notice.emit(tr("One moment…"))
        services.close()

        def work() -> None:
            services.station.close()
            if between:
                between()

        def opened(problem: Refused | None) -> None:
            (start or self.start)()
            self._app.setQuitOnLastWindowClosed(True)
            if problem and self._services:
                self._services.warning.emit(str(problem))

        self._worker.submit("jobs", self, work, opened, opened)

    def _replace_window(self, window: Window | ProblemWindow | WaitingWindow | None) -> None:
        old, self.window = self.window, window
        if old:
            old.hide()
            old.deleteLater()
        if isinstance(old, Window):
            old.services.deleteLater()  # or its connections keep the closed evening in memory

    def _report_crash(self) -> None:
        if self._services and isinstance(self.window, Window):
            self._services.keyboard.release()
            notice = crash_notice(self._log.path)
            # An error in painting would otherwise repeat with each repaint for its own notice.
            toast = self.window.toast()
            if not (toast.isVisible() and toast.text() == notice):
                self._services.notice.emit(notice)

    def _set_icon(self) -> None:
        from PySide6.QtGui import QIcon  # with its SVG engine, too slow for the first paint

        self._app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "risa.svg")))

    def _usual_language(self) -> Language:
        stored = LANGUAGE.read(Preferences(self._folder.preferences_file))
        return next((each for each in LANGUAGES if each == stored), None) or _system_language()


def _system_language() -> Language:
    from PySide6.QtCore import QLocale  # slow to load, and needed until a language is chosen

    return "cs" if QLocale.system().name().startswith(("cs", "sk")) else "en"
