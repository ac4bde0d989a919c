"""The page that opens the table display."""

from PySide6.QtGui import QShowEvent

from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens.guest_screens import GuestScreens
from risa_desktop.ui.pages.station.screens.opener import Opener
from risa_desktop.ui.pages.station.screens.preview import Preview
from risa_desktop.ui.pages.station.screens.table_display import FOLLOW
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class ScreensPage(Page):
    def __init__(self, services: Services, screens: GuestScreens) -> None:
        super().__init__(services)
        self.display = screens.table_display
        self.opener = Opener(self.display, tr("Table display"), "F2", may_cover=False)
        games = {FOLLOW: tr("The game that the croupier has open")}
        games |= {game: game_title(game) for game in self.station.table.usable_games}
        self.games = DropDown(tr("Game"), games)
        self.games.setCurrentIndex(self.games.findData(self.display.chosen))
        self.games.activated.connect(lambda: self.display.choose(self.games.currentData()))
        table = Panel(tr("Table display"), theme.LILAC)
        table.add(
            self.opener,
            self.games,
            Label(_about_the_display(), colour=theme.DIM, wrap=True),
            Preview(self.display),
        )
        self.setLayout(column(table))
        if self.station.role != "table":
            board = tr("The hall leaderboard is under Office › Show")
            to_show = Pill(board, "F3", lambda: services.open_page.emit("office/show"), quiet=True)
            table.add(row(None, to_show))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.opener.list_monitors()

    def help(self) -> Help:
        sections = [Section(tr("Table display"), [_about_the_display()])]
        return Help(tr("Screens"), sections, [("F2", tr("Show or hide the table display"))])


def _about_the_display() -> str:
    return tr("The same felt for the guests: large, with no controls, and never a hidden card.")
