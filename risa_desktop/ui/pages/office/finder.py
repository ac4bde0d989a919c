"""Finding one guest by name or badge."""

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, GuestCard
from risa_desktop.floor.names import guest_title
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import column
from risa_desktop.words import number, tr


def guest_name(card: GuestCard) -> str:
    """Only the cashier's screen has the real name of a guest who asked to be left off."""
    return guest_title("" if card.unlisted else card.name, card.nickname, card.badge)


def put_badge(page: Page, field: TextField, code: str) -> None:
    """A scan may be long and have two readings, so a search gets its guest's badge instead."""
    field.clear()
    page.ask_bank(GuestByBadge(code), lambda card: field.setText(card.badge))


class GuestFinder(QWidget):
    """Pass the page's keys to `matches.step`, and its scans to `scanned`."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._cards: dict[str, GuestCard] = {}
        self._answered: str | None = None
        self.field = TextField(tr("Name or badge"))
        self.field.textChanged.connect(self._search)
        columns = Column(tr("Guest"), 5), Column(tr("Badge"), 3), Column(tr("Wallet"), 2, True)
        self.matches = Listing[str](tr("Guests"), columns, "", picking=True)
        self.setLayout(column(self.field, self.matches, gap=4))
        self._search("")

    @property
    def guest(self) -> GuestCard | None:
        """None while the list still shows the matches of an earlier text."""
        return (
            self._cards.get(self.matches.picked or "")
            if self._answered == self.field.text()
            else None
        )

    def scanned(self, code: str) -> None:
        put_badge(self._page, self.field, code)

    def _search(self, text: str) -> None:
        def show(cards: list[GuestCard]) -> None:
            if text != self.field.text():
                return
            self._cards, self._answered = {card.id: card for card in cards}, text
            self.matches.rows.when_empty = (
                tr("Nobody found.") if text.strip() else tr("Type a name, or scan a badge.")
            )
            self.matches.forget_pick()
            self.matches.show_lines([_line(card) for card in cards])

        if text.strip():
            self._page.ask_bank(FindGuests(text, discreet=True), show)
        else:
            show([])


def _line(card: GuestCard) -> Line[str]:
    name = " · ".join(dict.fromkeys(filter(None, (guest_name(card), card.nickname))))
    return Line(card.id, (name, Tinted(card.badge, theme.DIM), number(card.wallet)))
