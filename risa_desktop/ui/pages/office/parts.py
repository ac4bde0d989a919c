"""The list of the office's pages. Each is imported and built when it is first chosen."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from risa_desktop.laptop.preferences import LEADERBOARD, PURPOSE
from risa_desktop.laptop.purpose import counts_chips, laptops_play
from risa_desktop.ui.kit.menu import Bookmark, Part
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.tab import Group, OfficeTab
from risa_desktop.ui.parts import theme
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.ui.pages.office.forecast import Run
    from risa_desktop.ui.pages.office.guest_list.preview import Preview
    from risa_desktop.ui.pages.office.rules.editing import Editing


class OfficeParts:
    """It outlives the pages, and so holds what they must not lose to a new size or language."""

    def __init__(self, services: Services, show: Callable[[], Page]) -> None:
        self._services, self._show = services, show
        guided = PURPOSE.read(services.station.preferences)
        projecting = LEADERBOARD.read(services.station.preferences)
        in_finale = projecting and services.station.stage == "closed"
        self._bookmark = Bookmark("show" if in_finale else "ready" if guided else "dashboard")
        self._forecasts: list[Run] = []  # the last two
        self._open_list: list[Preview] = []  # at most one

    def tab(self) -> Page:
        station = self._services.station
        before = [
            Part("ready", tr("Ready?"), self._ready),
            Part("guest_list", tr("Guest list"), self._guest_list),
            Part("printing", tr("Printing"), self._printing),
            Part("rules", tr("House rules"), self._rules),
            Part("forecast", tr("Forecast"), self._forecast, under="rules"),
        ]
        during = [
            Part("dashboard", tr("Dashboard"), self._dashboard, partial(laptops_play, station)),
            Part("chips", tr("Chips"), self._chips, partial(counts_chips, station)),
            Part("journal", tr("Journal"), self._journal),
        ]
        after = [
            Part("closing", tr("Closing"), self._closing),
            Part("show", tr("Show", sense="page"), self._show),
            Part("prizes", tr("Prizes"), self._prizes),
            Part("exports", tr("Export"), self._exports),
            Part("evenings", tr("Evenings"), self._evenings),
        ]
        groups = [
            Group(tr("Before"), theme.PEACH, before),
            Group(tr("During"), theme.BLUE, during),
            Group(tr("After"), theme.LILAC, after),
        ]
        return OfficeTab(self._services, groups, self._bookmark)

    @cached_property
    def _editing(self) -> "Editing":
        from risa_desktop.ui.pages.office.rules.editing import Editing

        return Editing(self._services.station)

    def _ready(self) -> Page:
        from risa_desktop.ui.pages.office.ready import ReadyPage

        return ReadyPage(self._services)

    def _guest_list(self) -> Page:
        from risa_desktop.ui.pages.office.guest_list.page import GuestListPage

        return GuestListPage(self._services, self._open_list)

    def _printing(self) -> Page:
        from risa_desktop.ui.pages.office.printing.page import PrintingPage

        return PrintingPage(self._services)

    def _rules(self) -> Page:
        from risa_desktop.ui.pages.office.rules.page import RulesPage

        return RulesPage(self._services, self._editing)

    def _forecast(self) -> Page:
        from risa_desktop.ui.pages.office.forecast import ForecastPage

        return ForecastPage(self._services, self._editing, self._forecasts)

    def _dashboard(self) -> Page:
        from risa_desktop.ui.pages.office.dashboard import DashboardPage

        return DashboardPage(self._services)

    def _chips(self) -> Page:
        from risa_desktop.ui.pages.office.chips import ChipsPage

        return ChipsPage(self._services)

    def _journal(self) -> Page:
        from risa_desktop.ui.pages.office.journal import JournalPage

        return JournalPage(self._services)

    def _closing(self) -> Page:
        from risa_desktop.ui.pages.office.closing import ClosingPage

        return ClosingPage(self._services)

    def _prizes(self) -> Page:
        from risa_desktop.ui.pages.office.prizes import PrizesPage

        return PrizesPage(self._services)

    def _exports(self) -> Page:
        from risa_desktop.ui.pages.office.exports import ExportsPage

        return ExportsPage(self._services)

    def _evenings(self) -> Page:
        from risa_desktop.ui.pages.office.evenings import EveningsPage

        return EveningsPage(self._services)
