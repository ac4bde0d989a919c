"""The list of the Station tab's pages. Each is imported and built when it is first chosen."""

from functools import partial

from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.purpose import counts_chips, laptops_play
from risa_desktop.ui.kit.menu import Bookmark, Part
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.laptop.controls import WindowControls
from risa_desktop.ui.pages.station.screens.guest_screens import GuestScreens
from risa_desktop.ui.pages.station.tab import StationTab
from risa_desktop.words import tr


class StationParts:
    def __init__(
        self, services: Services, window: WindowControls, host: BankHost, screens: GuestScreens
    ) -> None:
        self._services, self._window, self._host = services, window, host
        self._guest_screens = screens
        self._bookmark = Bookmark("laptop")

    def tab(self) -> Page:
        station = self._services.station
        parts = [
            Part("laptop", tr("This laptop"), self._laptop),
            Part("chips", tr("Chips"), self._chips, partial(counts_chips, station)),
            Part("network", tr("Hall network"), self._network),
            Part("screens", tr("Screens"), self._screens),
            Part("camera", tr("Camera"), self._camera),
            Part("phones", tr("Phones"), self._phones, self._uses_phones),
        ]
        return StationTab(self._services, parts, self._bookmark)

    def _uses_phones(self) -> bool:
        return laptops_play(self._services.station) or self._services.phones.hall.on

    def _laptop(self) -> Page:
        from risa_desktop.ui.pages.station.laptop.page import LaptopPage

        return LaptopPage(self._services, self._window)

    def _chips(self) -> Page:
        from risa_desktop.ui.pages.office.station_chips import StationChipsPage

        return StationChipsPage(self._services)

    def _network(self) -> Page:
        from risa_desktop.ui.pages.station.network.page import NetworkPage

        return NetworkPage(self._services, self._host)

    def _screens(self) -> Page:
        from risa_desktop.ui.pages.station.screens.page import ScreensPage

        return ScreensPage(self._services, self._guest_screens)

    def _phones(self) -> Page:
        from risa_desktop.ui.pages.station.phones import PhonesPage

        return PhonesPage(self._services)

    def _camera(self) -> Page:
        from risa_desktop.ui.pages.station.camera import CameraPage

        return CameraPage(self._services)
