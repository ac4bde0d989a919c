"""A laptop that runs alone is offered the two other roles, each with a picture of the network."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.pages.station.network.laptop_picture import LaptopPicture
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class RoleChoice(QWidget):
    def __init__(self, share: Callable[[], object], join: Callable[[], object]) -> None:
        super().__init__()
        cashier = _card(
            tr("The cashier's laptop"),
            LaptopPicture("bank", theme.AMBER),
            tr("The bank stays here, and the tables join it over the Wi-Fi."),
            Pill(tr("Share the bank"), "F2", share, main=True),
        )
        table = _card(
            tr("A table, or a further cashier"),
            LaptopPicture("table", theme.LILAC),
            tr("You need a pairing code from the cashier's screen."),
            Pill(tr("Join a bank"), "F3", join, main=True, colour=theme.LILAC),
        )
        alone = tr("This laptop runs alone. For an evening with more laptops, choose its role.")
        cards = row(cashier, table, shares=[1, 1])
        self.setLayout(column(Label(alone, "strong", wrap=True), cards))


def _card(title: str, picture: LaptopPicture, text: str, button: Pill) -> Panel:
    panel, words = Panel(title, picture.colour), Label(text, wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    panel.add(picture, words, button)
    return panel
