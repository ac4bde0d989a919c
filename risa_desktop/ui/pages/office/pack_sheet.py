"""Which chips make a pack, and how many of each to bring."""

from PySide6.QtCore import Qt

from risa_desktop.laptop.preferences import EXPECTED_GUESTS
from risa_desktop.office.means import put_in_force
from risa_desktop.office.rules_draft import Draft
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import MOST_CHIP_VALUES
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.rules.controls import control_for
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import pack_chips
from risa_desktop.ui.parts.chip_counter import ChipCounter
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, empty, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_GUESTS_WITH_NO_LIST = 100


class PackSheet(Sheet):
    counter: ChipCounter

    def __init__(self, page: Page, guests: int) -> None:
        super().__init__(page, tr("Chips in a pack"), 820, theme.PEACH)
        rules = self.station.rules
        self._values = control_for(Draft.of(rules), "chips.denominations", tr("Chip values"))
        self._values.edited.connect(self._take_values)
        self.guests = AmountField(tr("Guests"), guests or _GUESTS_WITH_NO_LIST, digits=4)
        self.guests.setFixedWidth(px(90))
        self.guests.changed.connect(self._show_needs)
        self._note = Label("", colour=theme.DIM, wrap=True)
        self._piles = column(gap=2)
        values, guests_caption = (Label(it, "heading") for it in (tr("Chip values"), tr("Guests")))
        self.add(row(values, self._values, None, guests_caption, self.guests))
        how = tr("Click a chip to put it into the pack, or type how many under it.")
        self.add(Label(how, colour=theme.DIM, wrap=True), self._piles, self._note)
        self.add_buttons(Pill(tr("Save"), "Enter", self._save, main=True), close=tr("Cancel"))
        self._count(list(rules.chips.denominations))
        self.counter.set_chips(pack_chips(rules.packs, rules.chips))
        self.open()

    def _count(self, denominations: list[int]) -> None:
        empty(self._piles)
        self.counter = ChipCounter(denominations)
        self.counter.changed.connect(self._show_needs)
        self._piles.addWidget(self.counter)
        self.least = self._add_needs(tr("Bring at least, for the first packs"))
        self.most = self._add_needs(tr("If every guest draws all their packs"))

    def _add_needs(self, caption: str) -> dict[int, Label]:
        """A figure under each chip."""
        figures = {value: Label("", "heading", theme.AMBER) for value in self.counter.counts}
        line = row()
        for figure in figures.values():
            figure.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            line.addWidget(figure, 1)
        self._piles.addWidget(Label(caption, "caption", theme.LILAC))
        self._piles.addLayout(line)
        return figures

    def _take_values(self) -> bool:
        try:
            values, credits = self._values.value(), self.counter.value()
            if len(values) > MOST_CHIP_VALUES:
                raise Refused(
                    "too_many_chips", "Give at most {most} values.", most=MOST_CHIP_VALUES
                )
        except Refused as refused:
            self.refuse(refused)
            return False
        self.refusal.clear()
        if values != sorted(self.counter.counts):
            chips = self.counter.chips()
            self._count(values)
            if chips.keys() <= set(values):
                self.counter.set_chips(chips)
            else:
                self.counter.total.set_value(credits)
        return True

    def _show_needs(self) -> None:
        packs, chips = self.station.rules.packs, self.counter.chips()
        guests, credits = self.guests.value() or 0, self.counter.value()
        for figures, drawn in ((self.least, guests), (self.most, guests * packs.per_guest)):
            for value, figure in figures.items():
                count = chips.get(value, 0) * drawn
                figure.setText(tr("{n} pcs", n=count) if count else "–")
        resized = bool(credits) and credits != packs.credits
        self._note.set_colour(theme.AMBER if resized else theme.DIM)
        self._note.setText(
            tr("A pack will hold {new} credits instead of {old}.", new=credits, old=packs.credits)
            if resized
            else tr("Each table needs chips of its own besides, to pay wins.")
        )

    def _save(self) -> None:
        if not self._take_values():
            return
        if not (chips := self.counter.chips()):
            self.refuse(Refused("empty_pack", "Put at least one chip into the pack."))
            return
        values = {
            "chips.denominations": sorted(self.counter.counts),
            "packs.credits": self.counter.value(),
            "packs.chips": [[value, count] for value, count in chips.items()],
        }
        station, guests = self.station, self.guests.value() or 0

        def save() -> None:
            put_in_force(station, values)
            EXPECTED_GUESTS.write(station.preferences, guests)

        self.commit(save, at_bank=True)
