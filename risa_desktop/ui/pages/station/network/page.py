"""The network's page. Which parts it has depends on this laptop's role.

Each is imported and built when it is first chosen.
"""

from functools import partial

from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.menu import Bookmark, MenuTab, Part
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import column, holder, row
from risa_desktop.words import tr

_KEYS = ("F5", "F6", "F7")


class NetworkPage(MenuTab):
    def __init__(self, services: Services, host: BankHost) -> None:
        parts = []
        replaced = services.station.table.identity.bank_replaced and services.station.bank
        if replaced:
            parts.append(Part("replaced", tr("Two banks"), partial(_replaced, services)))
        elif services.station.role != "table":
            parts.append(Part("stations", tr("Stations"), partial(_stations, services, host)))
            parts.append(Part("notices", tr("Notices"), partial(_notices, services)))
        if services.station.bank:
            parts.append(Part("backups", tr("Backups"), partial(_backups, services, host)))
        else:
            parts.append(Part("link", tr("Connection"), partial(_link, services)))
        state = services.station.status.state
        cut_off = not services.station.bank and state in ("offline", "refused")
        super().__init__(services, parts, Bookmark(parts[-1 if cut_off else 0].key))
        pills = [
            self.add_pill(part, key, theme.BLUE) for part, key in zip(parts, _KEYS, strict=False)
        ]
        menu = holder(row(*pills, None, gap=4))
        self.setLayout(column(menu, self.stack))
        menu.setVisible(len(parts) > 1)
        self.open_part(self.bookmark.part)

    def open_part(self, key: str) -> None:
        """A key is that of another role's part if the role has just changed."""
        if key in self.pills:
            super().open_part(key)

    @property
    def part(self) -> Page:
        return self.current

    def bring_forward(self, page: Page) -> None:
        self.stack.setCurrentWidget(page)
        page.setFocus()

    def help(self) -> Help:
        roles = [
            tr(
                "One laptop holds the bank and shares it. Every other laptop joins it with a "
                "pairing code, as a table or as a further cashier."
            )
        ]
        outage = [
            tr(
                "Seated guests play on, and new ones buy in with chips. Offer chips to a guest who "
                "leaves: credits sent home arrive only when the network is back. Everything then "
                "catches up by itself."
            )
        ]
        dead = [
            tr(
                "A dead table: the cashier recovers its seats at their last known credits. If it "
                "comes back, nothing is booked twice, and a notice shows the difference."
            ),
            tr(
                "A dead bank: a further cashier takes over, under Connection. Or restore the "
                "backup folder on a spare laptop. The tables find the new bank, and carry on."
            ),
        ]
        sections = [
            Section(tr("Roles"), roles),
            Section(tr("When the network is down"), outage),
            Section(tr("When a laptop dies"), dead),
        ]
        keys = [(" ".join(_KEYS), tr("The parts of this page"))] if len(self.pills) > 1 else []
        return Help(tr("Hall network"), sections, keys)


def _replaced(services: Services) -> Page:
    from risa_desktop.ui.pages.station.network.replaced import ReplacedPage

    return ReplacedPage(services)


def _stations(services: Services, host: BankHost) -> Page:
    from risa_desktop.ui.pages.station.network.stations import StationsPage

    return StationsPage(services, host)


def _notices(services: Services) -> Page:
    from risa_desktop.ui.pages.station.network.notices import NoticesPage

    return NoticesPage(services)


def _backups(services: Services, host: BankHost) -> Page:
    from risa_desktop.ui.pages.station.network.backups import BackupsPage

    return BackupsPage(services, host)


def _link(services: Services) -> Page:
    from risa_desktop.ui.pages.station.network.link import LinkPage

    return LinkPage(services)
