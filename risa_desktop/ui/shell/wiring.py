"""Builds the window of an open evening, with all that lives as long as it does."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.awake import Awake
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.hologram_player import HologramPlayer
from risa_desktop.laptop.lock import TableLock
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens.guest_screens import GuestScreens
from risa_desktop.ui.parts.keys import about_fn
from risa_desktop.ui.shell.tabs import Tabs
from risa_desktop.ui.shell.warm_up import warm_up_games
from risa_desktop.ui.shell.window import Window

_AFTER_FIRST_PAINT_MS = 300
_WATCH_MS = 2000


class Wiring:
    """Its own connections keep it alive. Each page is handed the pieces that it needs."""

    def __init__(self, station: Station) -> None:
        self.bank_host = BankHost(station)
        self.holograms = HologramPlayer(station)
        self.services = services = Services(station, PhoneHost(station))
        self.screens = GuestScreens(services)
        services.closing.connect(lambda: self._stop_hosting())
        services.page_shown.connect(lambda: services.phones.show_game(services.worked_page))
        tabs = partial(Tabs, services, self.bank_host, self.screens)
        self.window = Window(services, tabs, TableLock(station), self.bank_host)
        once = Qt.ConnectionType.SingleShotConnection
        services.keyboard.media_key.connect(lambda: services.notice.emit(about_fn()), once)
        self._awake = Awake()
        self.watch = QTimer(services)
        self.watch.timeout.connect(lambda: self._awake.keep(self._needed()))
        self.watch.start(_WATCH_MS)

    def resume(self) -> None:
        """Go on as before the restart: the bank, the phones, the screens and the camera."""
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self.services, lambda: self._resume())

    def _resume(self) -> None:
        services, submit = self.services, self.services.worker.submit

        def fail(refused: Refused) -> None:
            services.warning.emit(str(refused))
            services.announce("laptop")

        submit("jobs", services, self.bank_host.resume, lambda _: services.announce("laptop"), fail)
        submit("jobs", services, services.phones.resume, None, fail)
        # Through the worker, which stays silent if the station has closed meanwhile.
        submit("table", services, lambda: None, lambda _: self.screens.reopen(), fail)
        services.camera.resume()
        warm_up_games(services)

    def _needed(self) -> bool:
        """By someone who does not touch this laptop's keys, so that it would fall asleep."""
        serving = self.bank_host.serving or self.services.phones.server is not None
        unattended = self.window.kiosk or bool(self.window.self_service.game)
        return serving or self.screens.showing or unattended

    def _stop_hosting(self) -> None:
        self.watch.stop()
        self._awake.keep(False)
        self.holograms.close()
        self.bank_host.close()
        self.services.phones.close()
