"""The page that opens the guests' screens."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens.guest_screens import GuestScreens
from risa_desktop.ui.pages.station.screens.leaderboard_panel import LeaderboardPanel
from risa_desktop.ui.pages.station.screens.opener import Opener
from risa_desktop.ui.pages.station.screens.preview import Preview
from risa_desktop.ui.pages.station.screens.table_display import FOLLOW
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.words import tr


class ScreensPage(Page):
    refresh_pause_ms = 1500

    def __init__(self, services: Services, screens: GuestScreens) -> None:
        super().__init__(services)
        self.display = screens.table_display
        self.opener = Opener(self.display, tr("Table display"), "F2", may_cover=False)
        self.games = QComboBox()
        self.games.setAccessibleName(tr("Game"))
        self.games.addItem(tr("The game that the croupier has open"), FOLLOW)
        for game in self.station.table.usable_games:
            self.games.addItem(game_title(game), game)
        self.games.setCurrentIndex(self.games.findData(self.display.chosen))
        self.games.activated.connect(lambda: self.display.choose(self.games.currentData()))
        table = Panel(tr("Table display"), theme.LILAC)
        table.add(
            self.opener,
            self.games,
            Label(_about_the_display(), colour=theme.DIM, wrap=True),
            Preview(self.display),
        )
        has_office = self.station.role != "table"
        self.leaderboard = LeaderboardPanel(self, screens.leaderboard) if has_office else None
        panels = row(column(table), self.leaderboard, gap=12)
        panels.setStretch(0, 1)
        panels.setStretch(1, 1)
        self.setLayout(panels)

    def refresh(self) -> None:
        if self.leaderboard:
            self.leaderboard.load()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for opener in self.findChildren(Opener):
            opener.list_monitors()

    def help(self) -> Help:
        board = [
            tr("It shows the richest guests by nickname, their race, big wins and the time left."),
            tr("Freeze it for the last minutes, close the evening, and then reveal the podium."),
        ]
        sections = [
            Section(tr("Table display"), [_about_the_display()]),
            Section(tr("Hall leaderboard"), board),
        ]
        keys = [
            ("F2", tr("Show or hide the table display")),
            ("F3", tr("Show or hide the leaderboard")),
            ("F5", tr("Freeze or unfreeze the leaderboard")),
            ("F6", tr("Begin the podium, and reveal the next place")),
            ("F7", tr("Go back from the podium to the ranking")),
        ]
        return Help(tr("Screens"), sections, keys)


def _about_the_display() -> str:
    return tr("The same felt for the guests: large, with no controls, and never a hidden card.")
