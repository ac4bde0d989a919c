"""Before a round is voided or corrected, at its table or in the office: who gains, and why."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from risa_desktop.floor.names import LONGEST_REASON
from risa_desktop.floor.table_view import AnyTableView, Who
from risa_desktop.rules.game import Position, is_guest
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Band, column, empty, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import later, tr

Books = Mapping[str, Position]
Mend = Callable[[Sheet, str], object]
"""It gets the open sheet, which shows its refusals, and the reason."""

_REASONS = (later("Wrong player"), later("Wrong stake"), later("Equipment fault"))
_NOTHING = Position(0)
_ONE_COLUMN = 6  # lines


def named(who: Who | None, has_left: bool) -> str:
    return tr("{name} (has left)", name=name_of(who)) if has_left else name_of(who)


def names_at(table: AnyTableView, players: Mapping[str, Who]) -> dict[str, str]:
    """A guest who has sat down again has another sitting, and is known by their name."""
    seated = {seat.id for seat in table.seats} | {s.who.name for s in table.seats if s.who.name}
    seated |= {player for player, who in players.items() if who.hologram}
    return {
        player: named(who, seated.isdisjoint((player, who.name))) for player, who in players.items()
    }


class Changes(QWidget):
    """Who gains and who loses, the largest gain first."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(px(2))
        self.setLayout(column(Band(tr("Who gains and who loses"), theme.PEACH), self._grid, None))

    def show_changes(self, before: Books, after: Books, names: Mapping[str, str]) -> None:
        lines, house = [], 0
        for player in (each for each in {**before, **after} if is_guest(each)):
            old, new = before.get(player, _NOTHING), after.get(player, _NOTHING)
            house -= new.net - old.net
            if gain := new.net - old.net:
                lines.append((gain, _gain_text(names.get(player, ""), gain)))
            elif new.coupon != old.coupon:
                lines.append((new.coupon - old.coupon, _coupon_text(names[player], new.coupon)))
        lines.sort(key=lambda line: -line[0])
        labels = [Label(text, "strong", theme.GOOD if n > 0 else theme.BAD) for n, text in lines]
        if house:
            labels.append(Label(_gain_text(tr("The house"), house), colour=theme.DIM))
        self._fill(labels or [Label(tr("No credits move."), colour=theme.DIM)])

    def show_nothing(self, why: str) -> None:
        self._fill([Label(why, colour=theme.DIM)])

    def _fill(self, labels: list[Label]) -> None:
        empty(self._grid)
        down = len(labels) if len(labels) <= _ONE_COLUMN else (len(labels) + 1) // 2
        for index, label in enumerate(labels):
            label.setWordWrap(True)
            self._grid.addWidget(label, index % down, index // down)


def _gain_text(name: str, gain: int) -> str:
    if gain > 0:
        return tr("{name} gets {n}", name=name, n=gain)
    return tr("{name} gives back {n}", name=name, n=-gain)


def _coupon_text(name: str, won: bool) -> str:
    return (
        tr("{name} gets a coupon", name=name) if won else tr("{name} loses the coupon", name=name)
    )


class MendingSheet(Sheet):
    """`add` what is to be chosen, and then `finish`."""

    def __init__(self, page: Page, title: str, mend: Mend) -> None:
        super().__init__(page, title, 720, theme.BAD)
        self._mend = mend
        self.changes = Changes()
        self.reason = TextField(tr("Reason"), LONGEST_REASON)
        self.go = Pill("", "Enter", self._go_ahead, main=True, colour=theme.BAD)

    def finish(self, deed: str, focus: QWidget | None = None) -> None:
        set_reason = self.reason.setText
        usual = [Pill(tr(text), "", partial(set_reason, tr(text)), quiet=True) for text in _REASONS]
        self.go.relabel(deed)
        self.add(self.changes, self.reason, row(*usual))
        self.add_buttons(self.go, close=tr("Cancel"))
        self.open(focus or self.reason)

    def _go_ahead(self) -> None:
        self._mend(self, self.reason.text())


def ask_to_void(
    page: Page, round_id: str, booked: Books, names: Mapping[str, str], void: Mend
) -> None:
    sheet = MendingSheet(page, tr("Void round {id}", id=round_id), void)
    effect = tr("Every stake goes back, and so do the winnings. This cannot be undone.")
    sheet.add(Label(effect, wrap=True))
    sheet.changes.show_changes(booked, {}, names)
    sheet.finish(tr("Void"))


def ask_to_correct(
    page: Page, round_id: str, before: Books, after: Books, names: Mapping[str, str], pay: Mend
) -> None:
    sheet = MendingSheet(page, tr("Correct round {id}", id=round_id), pay)
    sheet.changes.show_changes(before, after, names)
    sheet.reason.setText(tr("Wrong result"))
    sheet.reason.selectAll()
    sheet.finish(tr("Correct", sense="a round"))
