"""A card over every page of a further cashier: what became of an order that got no answer."""

from contextlib import suppress
from functools import partial

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.shell.order_wording import news_of
from risa_desktop.words import tr

DISMISS_KEY = "Ctrl+U"
_COLOURS = {"waiting": theme.PEACH, "booked": theme.GOOD, "refused": theme.BAD}


class OrderNews(Page):
    """One at a time, the oldest outcome first. It stays until the cashier dismisses it."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._shown: tuple[str, str] | None = None  # the order's id and state
        self.text = Label("", "strong", wrap=True)
        self.button = Pill(tr("Understood"), DISMISS_KEY, self.dismiss, main=True)
        card = Panel()
        card.ground = theme.RAISED
        card.add(self.text, self.button)
        self.setLayout(column(card))
        self.hide()
        services.changed.connect(self.look)
        self.look()

    def look(self) -> None:
        orders = self.station.orders
        unanswered = (order for order in orders.waiting() if not order.queued)
        order = next(iter((*orders.news(), *unanswered)), None)
        if (shown := (order.id, order.state) if order else None) == self._shown:
            return
        self._shown = shown
        if order:
            self.on_table(partial(self._name_in, order), partial(self._show, order))
        else:
            self.hide()

    def dismiss(self) -> None:
        shown = self._shown

        def offer_again(refused: Refused) -> None:
            if self._shown == shown:
                self.button.show()
            self.refuse(refused)

        if shown and self.button.isVisible():
            self.button.hide()
            self.on_table(partial(self.station.orders.dismiss, shown[0]), refused=offer_again)

    def _name_in(self, order: StoredOrder) -> str:
        """From this desk's copy of the bank, so that it never waits for the network."""
        bank = self.station.bank or self.station.bank_copy
        with suppress(Refused):
            if order.guest and bank:
                card = bank.ask(GetGuest(order.guest))
                return card.name or card.nickname or card.badge
        return ""

    def _show(self, order: StoredOrder, name: str) -> None:
        if self._shown != (order.id, order.state):
            return
        self.text.setText(news_of(order, name, self.station.rules.packs.as_chips))
        self.text.setStyleSheet(
            f"background: {_COLOURS[order.state].name()}; color: {theme.INK.name()};"
            f"border-radius: {px(14)}px; padding: {px(6)}px {px(14)}px"
        )
        self.button.setVisible(order.state != "waiting")
        self.show()
        if order.state != "waiting":
            self.services.sounds.play("chip" if order.state == "booked" else "refusal")
            self.on_table(partial(self.station.orders.mark_told, order.id))
