"""The window's tabs, in order. Each is imported and built when it is first shown."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtGui import QColor

from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.lock import chosen_games
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.cashier.serving import Serving
from risa_desktop.ui.pages.station.screens.guest_screens import GuestScreens
from risa_desktop.ui.parts import theme
from risa_desktop.ui.shell.warm_up import OFFICE_PAGES, STATION_PAGES, warm_up_pages
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.ui.pages.office.parts import OfficeParts
    from risa_desktop.ui.pages.station.laptop.controls import WindowControls
    from risa_desktop.ui.pages.station.parts import StationParts

_GAME_KEYS = [f"Ctrl+{digit}" for digit in "1234567890"]  # any further game has none


class Tab(Struct, frozen=True):
    key: str
    title: str
    shortcut: str
    colour: QColor
    build: Callable[[], Page]

    @property
    def is_game(self) -> bool:
        return self.key in GAMES


class Tabs:
    """It outlives the pages, and so holds what they must not lose to a new size or language."""

    def __init__(
        self, services: Services, host: BankHost, screens: GuestScreens, window: "WindowControls"
    ) -> None:
        self._services, self._host, self._screens, self._window = services, host, screens, window
        self._serving = Serving()

    def listed(self) -> list[Tab]:
        """A table that has joined a bank has its games, and no cashier or office."""
        station, keys = self._services.station, iter(_GAME_KEYS)
        tabs = [
            Tab(game, short_title(game), next(keys, ""), theme.LILAC, partial(self._game, game))
            for game in chosen_games(station)
        ]
        if station.role != "table":
            tabs += [
                Tab("cashier", tr("Cashier"), "F9", theme.PEACH, self._cashier),
                Tab("standings", tr("Standings"), "F10", theme.PEACH, self._standings),
                Tab("office", tr("Office"), "F11", theme.BLUE, lambda: self._office.tab()),
            ]
        return [
            *tabs,
            Tab("station", tr("Station"), "F12", theme.BLUE, lambda: self._station.tab()),
        ]

    def _game(self, game: str) -> Page:
        return game_screen(game).tab(self._services, game)

    def _cashier(self) -> Page:
        from risa_desktop.ui.pages.cashier.page import CashierPage

        return CashierPage(self._services, self._serving)

    def _standings(self) -> Page:
        from risa_desktop.ui.pages.standings.page import StandingsPage

        return StandingsPage(self._services)

    @cached_property
    def _office(self) -> "OfficeParts":
        from risa_desktop.ui.pages.office.parts import OfficeParts

        warm_up_pages(self._services, OFFICE_PAGES)
        return OfficeParts(self._services, self._show)

    def _show(self) -> Page:
        from risa_desktop.ui.pages.show.page import ShowPage

        return ShowPage(self._services, self._screens.leaderboard)

    @cached_property
    def _station(self) -> "StationParts":
        from risa_desktop.ui.pages.station.parts import StationParts

        warm_up_pages(self._services, STATION_PAGES)
        return StationParts(self._services, self._window, self._host, self._screens)
