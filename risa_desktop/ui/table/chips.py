"""Real chips at a table: buying in, cashing out, and what to hand over."""

from collections.abc import Callable
from functools import partial

from risa_desktop.floor.table_view import SeatView
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import chip_pixmap, chips_for
from risa_desktop.ui.parts.chip_counter import ChipCounter
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

Deal = Callable[[Sheet, int], object]


class _ChipSheet(Sheet):
    def __init__(self, page: Page, title: str, note: str) -> None:
        self.chips = page.station.rules.chips
        width = max(620, 94 * len(self.chips.denominations) + 40)
        super().__init__(page, title, width, theme.PEACH)
        self.counter = ChipCounter(self.chips.denominations)
        self.add(Label(note, wrap=True), self.counter)

    def deal(self, then: Deal) -> None:
        amount = self.counter.value()
        if not amount:
            self.refusal.refuse(tr("Count the chips, or type their total."))
        elif amount > self.chips.confirm_above:
            question = tr("{n} is an unusually large amount. Is it right?", n=amount)
            confirm(self, tr("Chips"), question, tr("It is right"), partial(then, self, amount))
        else:
            then(self, amount)


def open_buy_in(page: Page, title: str, note: str, take: Deal) -> None:
    sheet = _ChipSheet(page, title, note)
    sheet.add_buttons(Pill(tr("Buy in"), "Enter", partial(sheet.deal, take), main=True))
    sheet.open(sheet.counter.total)


def open_exchange(page: Page, seat: SeatView, say: Callable[[str], object]) -> None:
    table, name = page.station.table, name_of(seat.who)
    note = tr(
        "In the seat: {n}. Buying in takes chips from the player; cashing out gives them chips.",
        n=seat.credits,
    )

    def buy_in(sheet: Sheet, chips: int) -> None:
        said = tr("{name}: bought in for {n}.", name=name, n=chips)
        sheet.commit(lambda: table.buy_in(seat.id, chips), lambda _: say(said))

    def cash_out(sheet: Sheet, chips: int) -> None:
        sheet.commit(
            lambda: table.cash_out(seat.id, chips), lambda _: show_hand_over(page, name, chips)
        )

    sheet = _ChipSheet(page, name, note)
    sheet.add_buttons(
        Pill(tr("All"), "A", lambda: sheet.counter.total.set_value(seat.credits), quiet=True),
        Pill(tr("Cash out"), "O", partial(sheet.deal, cash_out)),
        Pill(tr("Buy in"), "Enter", partial(sheet.deal, buy_in), main=True),
    )
    sheet.open(sheet.counter.total)


def show_hand_over(
    page: Page, name: str, credits: int, leave: Callable[[], object] | None = None
) -> None:
    """With `leave`, nothing is booked yet: the player goes once the chips are handed over."""
    sheet = Sheet(page, name, 620, theme.GOOD)
    piles = row(None, gap=14)
    for value, count in chips_for(credits, page.station.rules.chips.denominations).items():
        if count:
            chip = Label()
            chip.setPixmap(chip_pixmap(value, px(56), page.devicePixelRatioF()))
            chip.setAccessibleName(str(value))
            piles.addLayout(column(chip, row(None, Label(f"{number(count)} ×", "heading"), None)))
    piles.addStretch(1)
    total = Label(tr("Hand over chips: {n}", n=credits), "title", theme.GOOD)
    sheet.add(row(None, total, None), piles)
    done = Pill(
        tr("Handed over"), "Enter", sheet.answer(leave) if leave else sheet.dismiss, main=True
    )
    if leave:
        sheet.add_buttons(done, close=tr("The player stays"))
    else:
        sheet.add(row(None, done))
    sheet.open()


def ask_how_to_leave(page: Page, seat: SeatView, leave: Callable[[bool], object]) -> None:
    """With the bank away. `leave` is told whether the guest takes chips."""
    sheet = Sheet(page, name_of(seat.who), 620, theme.PEACH)
    warning = tr(
        "The bank cannot be reached. Chips are good at any table at once. Credits sent to the "
        "wallet wait here, and cannot be used elsewhere until the bank is back."
    )
    sheet.add(Label(warning, wrap=True))
    sheet.add_buttons(
        Pill(tr("To the wallet"), "W", sheet.answer(leave, False)),
        Pill(tr("Chips: {n}", n=seat.credits), "Enter", sheet.answer(leave, True), main=True),
        close=tr("Cancel"),
    )
    sheet.open()
