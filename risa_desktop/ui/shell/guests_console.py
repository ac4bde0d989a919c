"""The window at a self-service table. It has one page, so a guest can reach no other."""

from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.self_service import SelfService
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.calls.bell import CALL_KEY, Bell
from risa_desktop.ui.pages.calls.sheet import CallSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.keys import key_label
from risa_desktop.ui.shell.console import Console
from risa_desktop.ui.shell.frame import TabButton
from risa_desktop.ui.shell.staff_visit import STAFF_KEY
from risa_desktop.ui.shell.tabs import Tab
from risa_desktop.words import tr


def guests_tab(services: Services, service: SelfService) -> Tab:
    title = f"{game_title(service.game)} · {tr('Self-service')}"
    return Tab(service.game, title, "", theme.LILAC, partial(_page, services, service))


def _page(services: Services, service: SelfService) -> Page:
    from risa_desktop.ui.pages.self_service.page import SelfServicePage

    return SelfServicePage(services, service.laptop)


class GuestsConsole(Console):
    for_guests = True

    def show_alerts(self, alerts: list[str]) -> None:
        """The others are for staff, and wait for their visit."""
        last = self.station.stage == "last_round"
        self.banners.alert(tr("This is the last round of the evening.") if last else "")

    def call_staff(self) -> None:
        CallSheet(self, by_guest=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nobody signs on here."""

    def _make_tools(self) -> list[QWidget]:
        self.bell = Bell(self.services, self.call_staff, worded=True)
        how = TabButton(tr("How to play"), "F1", theme.AMBER, self.show_help)
        staff = TabButton(tr("Staff"), key_label(STAFF_KEY), theme.DIM, self._visit.begin)
        return [how, self.bell, self._tongue(), staff]

    def _window_keys(self) -> KeyList:
        return [
            ("F1", tr("How to play")),
            (CALL_KEY, tr("Call staff")),
            (STAFF_KEY, tr("For staff, with the PIN")),
        ]
