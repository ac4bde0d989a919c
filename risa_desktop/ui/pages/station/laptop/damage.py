"""What to check after this laptop's own settings were lost."""

from functools import partial

from risa_desktop.floor.preferences import DAMAGED
from risa_desktop.laptop import lock
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class DamagePanel(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__(tr("This laptop's settings were lost"), theme.AMBER)
        self._services = page.services
        what = tr(
            "The file laptop.json was damaged. No credits are lost. Choose the games and the "
            "kiosk again here, and the screens and phones on their pages."
        )
        at_bank = tr("Under Hall network, share the bank and choose the folder for backups again.")
        accept = partial(lock.accept_settings, page.station)
        done = Pill(tr("I have checked them"), "F5", lambda: page.on_table(accept, self._accepted))
        line = row(
            Label(f"{what} {at_bank}" if page.station.bank else what, wrap=True), done, shares=[1]
        )
        self.add(line)
        if not DAMAGED.read(page.station.preferences):
            self.hide()

    def _accepted(self, nothing: None) -> None:
        self.hide()
        self._services.announce("laptop")
