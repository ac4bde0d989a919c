"""The main window. It outlives its console, which is built anew for each language and scale."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from risa_desktop.floor.preferences import KIOSK
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.lock import TableLock
from risa_desktop.laptop.preferences import FIRST_PAGE, LANGUAGE, SOUND
from risa_desktop.laptop.self_service import SelfService
from risa_desktop.laptop.typed_line import taken_for_a_scan
from risa_desktop.ui.kit.camera.camera import CAMERA_KEY
from risa_desktop.ui.kit.menu import MenuTab
from risa_desktop.ui.kit.pin import PinSheet
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import top_sheet
from risa_desktop.ui.kit.side_menu import SideMenuTab
from risa_desktop.ui.pages.calls.bell import CALL_KEY
from risa_desktop.ui.pages.station.network.wording import STICK_KEY
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.style import apply_style, speak
from risa_desktop.ui.parts.toast import Toast
from risa_desktop.ui.shell.alerts import Alerts
from risa_desktop.ui.shell.console import Console
from risa_desktop.ui.shell.guests_console import GuestsConsole, guests_tab
from risa_desktop.ui.shell.sign_on import LockScreen
from risa_desktop.ui.shell.staff_visit import STAFF_KEY, StaffVisit
from risa_desktop.ui.shell.status_light import StatusLight
from risa_desktop.ui.shell.tabs import Tab, Tabs
from risa_desktop.ui.shell.touches import Touches
from risa_desktop.words import language, tr

_RESIZE_PAUSE_MS = 400


@guard_events
class Window(QWidget):
    closed = Signal()
    console: Console

    def __init__(
        self, services: Services, tabs: Callable[["Window"], Tabs], lock: TableLock, host: BankHost
    ) -> None:
        super().__init__()
        self.services = services
        self._tabs, self._lock, self._host = tabs(self), lock, host
        self.kiosk = False
        self._preferences = services.station.preferences
        self._app = cast(QApplication, QApplication.instance())
        self._alerts = Alerts(services, host, self)
        self.self_service = SelfService(services.station, services.phones)
        self._visit = StaffVisit(services, self.self_service, self)
        self._visit.abandoned.connect(self._close_sheets)
        self._touches = Touches(self)
        self._touches.touched.connect(self._visit.touch)
        self._may_close = False
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resized.timeout.connect(self._fit_scale)
        self.setWindowTitle("Risa Desktop")
        self.setMinimumSize(*theme.LEAST_WINDOW)
        services.worker.ask_pin = lambda retry, give_up: PinSheet(self.console, retry, give_up)
        services.keyboard.first_refusal = self._take_key
        services.keyboard.scanned.connect(self._scanned)
        services.keyboard.typing_lost.connect(lambda: services.warning.emit(taken_for_a_scan()))
        services.notice.connect(lambda text: self.toast().say(text, theme.BLUE))
        services.warning.connect(lambda text: self.toast().say(text, theme.BAD))
        services.open_page.connect(lambda key: self.console.open_page(key))
        services.changed.connect(self._follow_tabs)
        services.rebuild.connect(self._rebuild)
        services.closing.connect(self._let_go)
        self._alerts.changed.connect(lambda: self.console.show_alerts(self._alerts.texts()))

    def open(self, size: tuple[int, int] | None = None, *, kiosk: bool = False) -> None:
        """With no size, it fills the screen."""
        self.kiosk = kiosk or KIOSK.read(self._preferences)
        room = self.screen().geometry() if self.kiosk else self.screen().availableGeometry()
        self.resize(*(size or (room.width(), room.height())))
        self._build(FIRST_PAGE.read(self._preferences))
        self.services.presses.attach(self, self._pressed_in_haste)
        self._touches.attach(self)
        self.services.keyboard.attach(self)
        if self.kiosk:
            self.set_kiosk(True)
        elif size:
            self.show()
        else:
            self.showMaximized()
        self.activateWindow()

    def set_kiosk(self, kiosk: bool) -> None:
        self.kiosk = kiosk
        if kiosk:
            self.showFullScreen()
        else:
            self.showMaximized()

    def switch_language(self) -> None:
        """Only as the pages are replaced, so that none ever meets a language not its own."""

        def switch(nothing: None) -> None:
            speak(self._app, "en" if language() == "cs" else "cs")
            self.services.remember(LANGUAGE, language())
            self._replace(None)

        self.services.worker.submit("table", self, lambda: None, switch, lambda _: None)

    def switch_sound(self) -> None:
        sounds = self.services.sounds
        sounds.muted = not sounds.muted
        sounds.stop()
        sounds.play("chip")
        self.services.remember(SOUND, not sounds.muted)
        self.services.announce("laptop")
        self.services.notice.emit(tr("Sound is off.") if sounds.muted else tr("Sound is on."))

    def sign_on(self) -> None:
        self.console.sign_on()

    def offer_self_service(self) -> None:
        from risa_desktop.ui.pages.self_service.switch import offer_self_service

        offer_self_service(self.console, self.self_service, partial(self.set_kiosk, True))

    def lock(self) -> None:
        lock = self._lock

        def cover() -> None:
            self.services.sounds.stop()
            LockScreen(self.console, self._lock)
            self.console.on_table(lock.lock)

        def decide(secrets: tuple[bool, bool]) -> None:
            self.services.keyboard.release(lock)
            # Or a croupier who has not signed on could lock themselves out with a stray key.
            if secrets == (False, True) and not self.services.station.operator:
                self.console.sign_on(cover, tr("Lock the table"))
            else:
                cover()

        self.services.keyboard.hold(lock)
        self.console.on_table(lock.secrets, decide)

    def closeEvent(self, event: QCloseEvent) -> None:
        guarded = self.kiosk or self.self_service.game
        if guarded and not self._may_close and not self._app.isSavingSession():
            event.ignore()
            if not any(isinstance(sheet, PinSheet) for sheet in self.console.own_sheets()):
                self.console.on_table(self.services.station.guard.require, self._close_for_good)
        else:
            self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        left = not self.isFullScreen() or self.isMinimized()
        if event.type() == QEvent.Type.WindowStateChange and self.kiosk and left:
            QTimer.singleShot(0, self, self._stay_full_screen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if hasattr(self, "console"):
            self.console.setGeometry(self.rect())
            self._resized.start()

    def _stay_full_screen(self) -> None:
        if self.kiosk:
            self.showFullScreen()

    def _build(self, page: str) -> None:
        apply_style(self._app, theme.scale_for(self.width(), self.height()))
        tabs, light = self._listed(), StatusLight(self.services, self._host)
        kind = GuestsConsole if self.self_service.for_guests else Console
        self.console = kind(
            self.services, tabs, light, self._lock, self.switch_language, self._visit
        )
        self.console.setParent(self)
        self.console.setGeometry(self.rect())
        self.console.open_page(page if page in self.console.tabs else next(iter(self.console.tabs)))
        self.console.show_alerts(self._alerts.texts())
        self.console.show()
        if self._lock.locked:
            LockScreen(self.console, self._lock)

    def _listed(self) -> list[Tab]:
        service = self.self_service
        return [guests_tab(self.services, service)] if service.for_guests else self._tabs.listed()

    def _close_sheets(self) -> None:
        for sheet in self.console.own_sheets():
            if not isinstance(sheet, LockScreen):
                sheet.dismiss()

    def _rebuild(self) -> None:
        """Once the moves under way are stored."""
        self.services.worker.submit("table", self, lambda: None, self._replace, lambda _: None)

    def _replace(self, nothing: None) -> None:
        old = self.console
        old.hide()
        old.deleteLater()
        QApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
        self._build(old.current)
        self.services.keyboard.release()

    def _follow_tabs(self) -> None:
        """New rules may offer a game more, or one fewer."""
        if self.isVisible() and not self._resized.isActive() and self._tabs_differ():
            self._resized.start()

    def _tabs_differ(self) -> bool:
        return [tab.key for tab in self._listed()] != list(self.console.tabs)

    def _fit_scale(self) -> None:
        if (
            theme.scale_for(self.width(), self.height()) == theme.scale()
            and not self._tabs_differ()
        ):
            return
        if top_sheet(self) or self.services.worker.busy("jobs"):
            self._resized.start()  # rebuilding would lose what is being typed or computed
        else:
            self._rebuild()

    def _take_key(self, name: str) -> bool:
        console, on_game = self.console, self._on_game()
        keys: dict[str, Callable[[], object]] = {
            "F1": console.show_help,
            "Ctrl+M": self.switch_sound,
            "Ctrl+Q": self.close,
        }
        if console.for_guests:
            del keys["Ctrl+M"]
            if not console.own_sheets():
                keys |= {CALL_KEY: console.call_staff, STAFF_KEY: self._visit.begin}
        elif not console.own_sheets():
            if self._visit.under_way:
                keys[STAFF_KEY] = self._visit.end
            keys |= {
                tab.shortcut: partial(console.open_page, tab.key)
                for tab in console.tabs.values()
                if tab.shortcut
            }
            keys["Ctrl+L"] = self.lock
            if console.order_news:
                keys[console.order_news.button.key] = console.order_news.dismiss
            if console.calls:
                keys[console.calls.button.key] = console.calls.answer
            if console.bell.isVisible():
                keys[CALL_KEY] = console.call_staff
            if stick := self._host.safety.last.stick:
                keys[STICK_KEY] = partial(self._use_stick, stick)
            keys[CAMERA_KEY] = self.services.camera.switch
            keys["Ctrl+Tab"] = keys["Ctrl+PgDown"] = partial(console.step_page, 1)
            keys["Ctrl+PgUp"] = partial(console.step_page, -1)
            if on_game:
                keys["F8"] = self.lock
        if name in keys:
            keys[name]()
            return True
        if (
            isinstance(console.page, SideMenuTab)
            and not top_sheet(self)
            and console.page.turn(name)
        ):
            return True
        self._steer_focus(on_game)
        return False

    def _use_stick(self, stick: Path) -> None:
        def use(job: object) -> None:
            self._host.choose_backup_folder(stick)
            self._host.safety.look()

        def done(nothing: None) -> None:
            self.services.notice.emit(tr("Every booking now goes to the stick too. Leave it in."))
            self.services.announce("laptop")

        self.console.start_job(use, done)

    def _pressed_in_haste(self) -> QWidget | None:
        """A game's tab or a page that takes a clicker, or the sheet that lies over it."""
        page = self.console.page
        page = page.current if isinstance(page, MenuTab) else page
        return (top_sheet(self) or page) if self._on_game() or page.takes_clicker else None

    def _on_game(self) -> bool:
        return self.console.tabs[self.console.current].is_game

    def toast(self) -> Toast:
        """A table's own keeps clear of the seat whose turn it is."""
        at_table = self._on_game() and not top_sheet(self)
        own = self.console.page.findChild(Toast) if at_table else None
        return own or self.console.toast

    def _steer_focus(self, on_game: bool) -> None:
        """Whatever has taken the focus meanwhile, keys belong to what is on top."""
        sheet, focus = top_sheet(self), self.focusWidget()
        front = sheet or self.console.page
        inside = focus and focus.isVisible() and (focus is front or front.isAncestorOf(focus))
        takes_space = on_game and not sheet and isinstance(focus, QAbstractButton)
        if (takes_space or not inside) and not QApplication.activePopupWidget():
            front.setFocus()

    def _scanned(self, code: str) -> None:
        (top_sheet(self) or self.console).scanned(code)

    def _close_for_good(self, nothing: None) -> None:
        self._may_close = True
        self.close()

    def _let_go(self) -> None:
        self._may_close = True
