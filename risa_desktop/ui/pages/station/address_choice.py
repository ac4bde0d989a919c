"""Which of its addresses this laptop gives out. It shows only if there are several."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from risa_desktop.laptop.preferences import OWN_HOST
from risa_desktop.network.own_hosts import OwnHost, own_hosts, prefer
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column
from risa_desktop.words import tr

_LOOK_MS = 3000  # nothing announces a new network


class AddressChoice(QWidget):
    chosen = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._shown: tuple[list[OwnHost], str] = [], ""
        title = tr("This laptop is on several networks. Which is the hall's?")
        self._page, self.box = page, DropDown(title)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.activated.connect(self._choose)
        self.setLayout(column(Label(title, colour=theme.DIM, wrap=True), self.box, gap=4))
        self.hide()
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look)
        self._looks.start()
        QTimer.singleShot(0, self, self._look)

    def _look(self) -> None:
        if self._page.isVisible() and self._page.station.bank:
            self._page.on_bank(own_hosts, self._show)

    def _show(self, hosts: list[OwnHost]) -> None:
        chosen = OWN_HOST.read(self._page.station.preferences)
        self.setVisible(len(hosts) > 1)
        if (hosts, chosen) == self._shown or self.box.view().isVisible():
            return
        self._shown = hosts, chosen
        self.box.clear()
        automatic = hosts and hosts[0].address != chosen
        guess = f": {hosts[0].address}" if automatic else ""
        self.box.addItem(tr("Automatic") + guess, "")
        for host in sorted(hosts):
            self.box.addItem(f"{host.address} · {host.network}", host.address)
        self.box.setCurrentIndex(max(0, self.box.findData(chosen)))

    def _choose(self) -> None:
        host, page = self.box.currentData(), self._page

        def work() -> list[OwnHost]:
            OWN_HOST.write(page.station.preferences, host)
            prefer(host)
            page.services.phones.follow()
            return own_hosts()

        def done(hosts: list[OwnHost]) -> None:
            self._show(hosts)
            self.chosen.emit()

        page.on_bank(work, done)
