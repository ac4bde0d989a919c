"""The organiser's one switch for the guests' phones, and the Wi-Fi that they are to join."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.floor.bank.hall_phones import SetWifi, SwitchPhones
from risa_desktop.laptop.reach import cards_warning, phones_warning
from risa_desktop.office.requests.readiness import GetPrintedCards
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import confirm
from risa_desktop.ui.pages.station.address_choice import AddressChoice
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.join_card import ON_SCREEN, Step, draw_join_card, join_steps
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row, scrolling
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


@guard_events
class _JoinCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[Step] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.steps:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_join_card(painter, QRectF(self.rect()), self.steps, ON_SCREEN)


class PhonesPage(Page):
    concerns = ("terms",)
    poll_ms = 1000  # nothing announces that a server has started, or has a new address

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._host = services.phones
        self._printed = ""
        self.message, self._card = RefusalLine(), _JoinCard()
        self._state = Label("", "strong", wrap=True)
        self._switch = Pill("", "F2", self._switch_phones, main=True)
        self._print = Pill(tr("Print the card"), "F3", self._open_printing, colour=theme.BLUE)
        self.wifi, self.password = TextField(tr("Wi-Fi name")), TextField(tr("Wi-Fi password"))
        self.wifi.setText(self._host.hall.wifi)
        self.password.setText(self._host.hall.password)
        about = tr(
            "With one code for the night, a guest sees their credits, sits down and plays on their "
            "own phone. A guest without one loses nothing. The pages are not encrypted: someone "
            "skilled on this Wi-Fi could see a guest's cards, or play with their credits."
        )
        hall, network = Panel(tr("Guests' phones"), theme.AMBER), Panel(tr("The guests' Wi-Fi"))
        hall.add(Label(about, wrap=True), self._state, row(self._switch, self._print))
        self.address = AddressChoice(self)
        self.address.chosen.connect(self.refresh)
        hall.add(self.address)
        save = Pill(tr("Save"), "Enter", self._save_wifi)
        network.add(self.wifi, row(self.password, save), self.message)
        for control in (self._switch, network):
            control.setHidden(self.station.role == "table")
        shown = Panel(tr("Play on your phone"), theme.BLUE)
        shown.add(self._card)
        self.setLayout(row(scrolling(column(hall, network, None)), shown, shares=[1, 1]))

    def refresh(self) -> None:
        hall, home = self._host.hall, self._host.home_page
        text, fine = self._describe()
        self._state.setText(text)
        self._state.set_colour(theme.GOOD if fine else theme.PEACH)
        label = tr("Turn phones off") if hall.on else tr("Turn phones on")
        if label != self._switch.text():
            self._switch.relabel(label)
        self._print.setVisible(bool(home) and self.station.role != "table")
        if (steps := join_steps(hall, home)) != self._card.steps:
            self._card.steps = steps
            self._card.update()

    def refuse(self, refused: Refused) -> None:
        self.message.refuse(refused)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.station.bank:
            self.ask_bank(GetPrintedCards(), self._note_printed)

    def _note_printed(self, home: str) -> None:
        self._printed = home
        self.refresh()

    def _describe(self) -> tuple[str, bool]:
        host = self._host
        if not host.hall.on:
            elsewhere = self.station.role == "table"
            return tr("The cashier turns phones on.") if elsewhere else tr("Phones are off"), False
        if stale := cards_warning(self._printed, host.home_page):
            return stale, False
        if trouble := (host.problem.text() if host.problem else phones_warning(host.trouble)):
            return trouble, False
        if host.home_page:
            return tr("Phones are on at every table."), True
        if self.station.bank:
            return tr("Connect this laptop to the hall's Wi-Fi."), False
        return tr("The bank serves no home page. Start it with --phones."), False

    def _switch_phones(self) -> None:
        if self._host.hall.on:
            question = tr("Every guest's phone stops working, until you turn phones on again.")
            off = tr("Turn phones off")
            confirm(self, tr("Guests' phones"), question, off, lambda: self._turn(on=False))
        else:
            self._turn(on=True)

    def _turn(self, *, on: bool) -> None:
        def work() -> None:
            self.station.ask(SwitchPhones(on))
            self._host.follow()

        self.message.clear()
        self.on_bank(work, lambda _: self.refresh())

    def _save_wifi(self) -> None:
        order = SetWifi(self.wifi.text(), self.password.text())
        self.ask_bank(order, lambda _: self.message.confirm(tr("The card shows this Wi-Fi now.")))

    def _open_printing(self) -> None:
        self.services.open_page.emit("office/printing/phonecards")
