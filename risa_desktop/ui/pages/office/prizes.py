"""The list of prizes: whom each goes to, and selling those that are for sale."""

from risa_desktop.floor.bank.settings import GoesTo, Prize
from risa_desktop.office.requests.prizes import (
    AddPrizes,
    PrizeLine,
    Prizes,
    RemovePrize,
)
from risa_desktop.office.show_wording import goes_to, honour_meaning, honour_title
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.rules.honours import HONOURS
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.sale_sheet import SaleSheet, ask_to_undo_sale
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr


class PrizesPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._prizes: dict[int, PrizeLine] = {}
        columns = (
            Column(tr("Prize", sense="its name"), 5),
            Column(tr("What for"), 4),
            Column(tr("Who got it"), 4),
            Column(tr("Paid", sense="prize"), 1.5, True),
        )
        self.prizes = Listing[int](
            tr("Prizes"), columns, tr("There is no prize yet. Add the first."), picking=True
        )
        self.prizes.moved.connect(self._show_picked)
        panel = Panel(tr("Prizes"), theme.LILAC)
        panel.add(self.prizes)
        self._note = Label("", colour=theme.DIM, wrap=True)
        self._refusal = RefusalLine()
        self._remove = Pill(tr("Remove"), "Del", self._take_off, quiet=True)
        self._undo = Pill(tr("Undo the sale"), "", self._ask_to_undo, quiet=True, colour=theme.BAD)
        self._sell = Pill(tr("Sell or auction"), "Enter", self._open_sale, main=True)
        add = Pill(tr("Add a prize"), "F2", lambda: _AddSheet(self))
        bar = row(add, self._remove, self._undo, None, self._sell)
        self.setLayout(column(panel, self._note, self._refusal, bar))
        self._show_picked()

    def refresh(self) -> None:
        self.ask_bank(Prizes(), self._show_prizes)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        self._refusal.clear()
        return self.prizes.step(name)

    def help(self) -> Help:
        paragraphs = (
            tr("A prize for a place, an honour, a crew or the raffle is given out in the show."),
            tr("A prize costs credits from the guest's wallet, and changes no place."),
            tr(
                "In an auction, take each bid: the program checks that the guest can pay it. Then "
                "sell to the highest."
            ),
        )
        keys = [
            ("F2", tr("Add a prize")),
            ("Enter", tr("Sell or auction")),
            ("F3", tr("Take the bid")),
        ]
        return Help(tr("Prizes"), [Section(tr("Prizes"), paragraphs)], keys)

    @property
    def _picked(self) -> Prize | None:
        return self._prizes[self.prizes.picked].prize if self.prizes.picked else None

    def _show_prizes(self, prizes: list[PrizeLine]) -> None:
        self._prizes = {line.prize.id: line for line in prizes}
        lines = []
        for line in prizes:
            prize = line.prize
            paid = Tinted(number(prize.paid) if prize.buyer else "", theme.PEACH)
            lines.append(Line(prize.id, (prize.name, goes_to(prize), line.holder_title, paid)))
        self.prizes.show_lines(lines)
        self._show_picked()

    def _show_picked(self) -> None:
        prize, closed = self._picked, self.station.stage == "closed"
        free = prize is not None and not (prize.buyer or prize.was_called)
        sold_here = prize is None or prize.goes_to == "sale"
        self._remove.setEnabled(free)
        self._undo.setEnabled(bool(prize and prize.buyer))
        self._sell.setEnabled(free and sold_here and closed)
        if not sold_here:
            self._note.setText(tr("This prize is given out in the show."))
        elif closed:
            self._note.setText(
                tr("A prize costs credits from the guest's wallet, and changes no place.")
            )
        else:
            self._note.setText(tr("Prizes are sold once the evening is closed."))

    def _take_off(self) -> None:
        if prize := self._picked:
            self.ask_bank(RemovePrize(prize.id), lambda _: self.refresh())

    def _ask_to_undo(self) -> None:
        if prize := self._picked:
            ask_to_undo_sale(self, prize, self._prizes[prize.id].holder_title)

    def _open_sale(self) -> None:
        if prize := self._picked:
            SaleSheet(self, prize)


class _AddSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Add a prize"), 700)
        self._name = TextField(tr("Prize", sense="its name"), 120)
        self._price = AmountField(tr("Price, or opening bid"))
        self._place = AmountField(tr("For which place"), 1, digits=3)
        self._count = AmountField(tr("How many"), 1, digits=3)
        honours = {it: f"{honour_title(it)}: {honour_meaning(it)}" for it in HONOURS}
        self._honour = DropDown(tr("For which honour"), honours)
        ways: dict[GoesTo, str] = {
            "sale": tr("For sale"),
            "place": tr("For a place"),
            "honour": tr("For an honour"),
            "crew": tr("For a crew"),
            "raffle": tr("Raffle"),
        }
        self.goes_to = Switch(ways, "sale")
        self.goes_to.switched.connect(self._show_fields)
        self._lines = {
            field: holder(row(Label(field.accessibleName()), None, field))
            for field in (self._price, self._place, self._count)
        }
        *specific, count = self._lines.values()
        options = holder(column(*specific, self._honour, count, None))
        options.setFixedHeight(px(112))  # so that the choices below stay under the pointer
        self.add(self._name, options, self.goes_to)
        self._add = Pill(tr("Add"), "Enter", self._add_prizes, main=True)
        self.add_buttons(self._add, close=tr("Cancel"))
        self._show_fields()
        self.open(self._name)

    def refuse(self, refused: Refused) -> None:
        self._add.setEnabled(True)
        super().refuse(refused)

    def _show_fields(self) -> None:
        way = self.goes_to.chosen
        self._lines[self._price].setVisible(way == "sale")
        self._lines[self._place].setVisible(way in ("place", "crew"))
        self._honour.setVisible(way == "honour")
        self._name.setFocus()

    def _add_prizes(self) -> None:
        self._add.setEnabled(False)
        self.closed.connect(self.page.refresh)
        order = AddPrizes(
            self._name.text(),
            self._price.value() or 0,
            self._count.value() or 0,
            goes_to=self.goes_to.chosen,
            place=self._place.value() or 0,
            honour=self._honour.currentData(),
        )
        self.ask_bank(order, self.dismiss)
