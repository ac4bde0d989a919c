"""A station's tray of chips: its reckoning, and entering its float and counts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.facts import CountKind
from risa_desktop.floor.names import station_title
from risa_desktop.office.requests.chip_tables import CountChipTable
from risa_desktop.office.requests.trays import OwnTray, Tray
from risa_desktop.office.times import clock
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip_counter import ChipCounter
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, gain_or_loss
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import later, number, signed, tr

_KINDS: dict[CountKind, tuple[str, str, str]] = {
    "float": (later("Float"), "F2", later("All the chips that this station starts with.")),
    "refill": (later("Refill"), "F3", later("Only the chips that are being added.")),
    "count": (later("Shift count"), "F4", later("All the chips that this station holds now.")),
    "final": (later("Final count"), "F5", later("All the chips that this station holds now.")),
}


class TrayView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.expected = Tile(tr("Chips by the books"), theme.AMBER)
        self.handed_out = Tile(tr("Handed out, net"), theme.LILAC)
        self.result = Tile(tr("Result in chips"), theme.BLUE)
        columns = (
            Column(tr("Time"), 1.3),
            Column(tr("Croupier"), 2.6),
            Column(tr("Entry", sense="tray"), 3.4),
            Column(tr("Chips"), 2, True),
            Column(tr("Result"), 2, True),
        )
        self.lines = Listing[None](tr("Counts"), columns, tr("No float has been entered."))
        self._panel = Panel(tr("Counts"), theme.BLUE)
        self._panel.add(self.lines)
        self.setLayout(column(row(self.expected, self.handed_out, self.result), self._panel))

    def show_tray(self, tray: Tray) -> None:
        self._panel.band.set_title(station_title(tray.station_name))
        self.expected.show_text("–" if tray.by_the_books is None else number(tray.by_the_books))
        self.handed_out.show_text(number(tray.handed_out))
        self.result.show_text(tray_outcome(tray))
        lines = []
        for line in reversed(tray.lines):
            kind, credits = tr(_KINDS[line.kind][0]), number(line.credits)
            lines.append(
                Line(
                    None,
                    (clock(line.time), line.operator, kind, credits, gain_or_loss(line.difference)),
                )
            )
        self.lines.show_lines(lines)


def tray_outcome(tray: Tray) -> str:
    """A table's result, or how a cashier's drawer stands against the books."""
    if tray.difference is None:
        return "–"
    return drawer_outcome(tray.off) if tray.drawer else signed(tray.difference)


def drawer_outcome(off: int) -> str:
    if off < 0:
        return tr("{credits} short", credits=-off)
    return tr("{credits} over", credits=off) if off else tr("Matches")


def count_pills(
    page: Page, table: Callable[[], Tray | None] = lambda: None
) -> dict[CountKind, Pill]:
    """`table` gives the table with no laptop that is meant, if it is not this laptop's own tray."""

    def count(kind: CountKind) -> None:
        CountSheet(page, kind, table())

    return {
        kind: Pill(tr(title), key, partial(count, kind), colour=theme.BLUE)
        for kind, (title, key, _) in _KINDS.items()
    }


def tray_help() -> Help:
    paragraphs = (
        tr(
            "Enter the float before play, each refill as it comes, and a count at each change of "
            "shift."
        ),
        tr(
            "Where guests play with chips, a count differs from the books. That is the table's "
            "result, not an error."
        ),
        tr("A cashier's drawer should match the books. What it is off by is nobody's win."),
        tr("A table with no laptop is added at the cashier, who enters its float and its counts."),
        tr("To mend a mistyped entry, enter the float or the count again."),
    )
    keys = [(key, tr(title)) for title, key, _ in _KINDS.values()]
    return Help(tr("Chips"), [Section(tr("Chips"), paragraphs)], keys)


class CountSheet(Sheet):
    def __init__(self, page: Page, kind: CountKind, table: Tray | None = None) -> None:
        title, _, what = _KINDS[kind]
        denominations = page.station.rules.chips.denominations
        super().__init__(page, tr(title), max(520, 90 * len(denominations) + 30), theme.BLUE)
        self._kind, self._table, self._checking = kind, table, False
        self.counter = ChipCounter(denominations)
        self.add(
            Label(
                table.station_name if table else station_title(page.station.name),
                "title",
                elide=True,
            )
        )
        self.add(Label(tr(what), wrap=True), self.counter)
        self.add_buttons(Pill(tr("Save"), "Enter", self._save, main=True), close=tr("Cancel"))
        self.open(self.counter.total)

    def _save(self) -> None:
        credits = self.counter.total.value()
        if credits is None:
            self.refuse(Refused("nothing_counted", "Count the chips, or type 0 as the total."))
        elif self._table or self._kind in ("float", "refill") or self.station.role == "table":
            self._store(credits)
        elif not self._checking:
            self._checking = True
            # With the bank away the count is kept all the same, and closing lists it if it is off.
            self.ask_bank(OwnTray(), partial(self._check, credits), lambda _: self._store(credits))

    def _check(self, credits: int, drawer: Tray) -> None:
        self._checking = False
        if (due := drawer.by_the_books) is None or due == credits:
            self._store(credits)
            return
        question = tr(
            "By the books the drawer holds {due}, and you counted {counted}: {outcome}. Count "
            "again, and look for chips that were taken in or handed out without being booked.",
            due=due,
            counted=credits,
            outcome=drawer_outcome(credits - due),
        )
        title, keep = tr("The drawer is off"), tr("Save it anyway")
        confirm(self, title, question, keep, partial(self._store, credits), key="Ctrl+Enter")

    def _store(self, credits: int) -> None:
        self._checking, notice = False, self.services.notice
        saved = f"{tr(_KINDS[self._kind][0])}: {number(credits)}"
        if self._table:
            order = CountChipTable(self._table.station, self._kind, credits)
            count = partial(self.station.ask, order)
        else:
            count = partial(self.station.table.count_chips, self._kind, credits)
        self.commit(count, lambda _: notice.emit(saved), at_bank=self._table is not None)
