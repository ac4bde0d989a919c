"""Mending one player's stake in a paid round, while everyone else's result stands."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from risa_desktop.floor.names import folded
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.sitters import Sitter
from risa_desktop.office.times import clock
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import Record
from risa_desktop.rules.restake import StakeChange, entry_of, restaked
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.mending import MendingSheet, named
from risa_desktop.words import number, tr

Change = Callable[[Sheet, StakeChange, str], object]
"""It gets the open sheet, which shows its refusals, the change and the reason."""


def round_title(played: PastRound) -> str:
    """Its id, with the time and the number by which a croupier knows it."""
    outcome = played.outcome if played.outcome.isdecimal() else ""
    return "  ·  ".join(filter(None, (played.id, clock(played.time), outcome)))


def has_stakes_to_change(played: PastRound) -> bool:
    return played.status == "paid" and game_named(played.game).stakes_apart and bool(played.books)


class StakeSheet(MendingSheet):
    def __init__(
        self,
        page: Page,
        played: PastRound,
        sitters: Sequence[Sitter],
        spots: Mapping[str, str],
        change: Change,
    ) -> None:
        """`spots` are the names of the places for a bet, if the game has any."""
        title = tr("One stake of round {id}", id=round_title(played))
        super().__init__(page, title, lambda sheet, why: change(sheet, self._change(), why))
        self._played, self._spots = played.play.replayed(), spots
        self._sitters = {sitter.id: sitter for sitter in sitters}
        self._names = {each.id: named(each.who, each.has_left) for each in sitters}
        self._suggested = ""
        stakes = {
            player: self._stake_text(player) for player in self._names if player in played.books
        }
        self.stake = _choice(tr("The stake"), stakes)
        if len(stakes) > 1:  # none is chosen until someone chooses
            self.stake.setPlaceholderText(tr("Pick the stake."))
            self.stake.setCurrentIndex(-1)
        self.owner = _choice(tr("Whose it was"), {})
        self.amount, self.spot = AmountField(tr("Stake")), _choice(tr("The bet"), spots)
        self._lay_out()
        self.changes.setMinimumHeight(px(112))  # for three lines, so that nothing jumps
        self.stake.currentIndexChanged.connect(self._show_stake)
        for changed in (self.owner.currentIndexChanged, self.spot.currentIndexChanged):
            changed.connect(self._preview)
        self.amount.changed.connect(self._preview)
        self._show_stake()
        self.finish(tr("Change the stake"), self.stake)

    def scanned(self, code: str) -> None:
        self.refusal.refuse(
            tr("Pick the guest from the list. If they are not in it, seat them first.")
        )

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, box in enumerate((self.stake, self.owner)):
            grid.addWidget(Label(box.accessibleName(), "strong"), line, 0)
            grid.addWidget(box, line, 1)
        if self._played.mode == "real":
            fields: list[QWidget | None] = [self.amount, self.spot if self._spots else None]
            grid.addWidget(Label(tr("What it really was"), "strong"), 2, 0)
            grid.addLayout(row(*fields), 2, 1)
        self.add(grid)

    def _stake_text(self, player: str) -> str:
        entry = entry_of(self._played, player)
        spot = self._spots.get(getattr(entry, "spot", ""), "")
        return "  ·  ".join(filter(None, (self._names[player], number(entry.amount), spot)))

    def _show_stake(self) -> None:
        player = self.stake.currentData()
        for field in (self.owner, self.amount, self.spot, self.go):
            field.setEnabled(player is not None)
        if player is None:
            self.spot.setCurrentIndex(-1)
            self.changes.show_nothing(tr("Pick the stake."))
            return
        entry = entry_of(self._played, player)
        self.owner.clear()
        self.owner.addItem(self._names[player], player)
        self.owner.addItem(tr("Nobody's: take it out"), None)
        for other, name in sorted(self._names.items(), key=self._listed):
            if other not in self._played.books:
                self.owner.addItem(name, other)
        self.amount.set_value(entry.amount)
        self.spot.setCurrentIndex(self.spot.findData(getattr(entry, "spot", None)))
        self._preview()

    def _listed(self, entry: tuple[str, str]) -> tuple[bool, str]:
        """By name, and those who have left last."""
        return self._sitters[entry[0]].has_left, folded(entry[1])

    def _change(self) -> StakeChange:
        player, owner = self.stake.currentData(), self.owner.currentData()
        if owner is None or self._played.mode != "real":
            return StakeChange(player, owner)
        return StakeChange(player, owner, self.amount.value() or 0, self.spot.currentData())

    def _preview(self) -> None:
        if self.stake.currentData() is None:
            return
        change = self._change()
        owner = self._sitters.get(change.owner or "")
        for field in (self.amount, self.spot):
            field.setEnabled(owner is not None)
        self.refusal.clear()
        if self.reason.text() == self._suggested:
            given_away = change.owner not in (None, change.player)
            self._suggested = tr("Wrong player") if given_away else tr("Wrong stake")
            self.reason.setText(self._suggested)
        try:
            after = restaked(self._played, change, Record() if owner and owner.has_badge else None)
        except Refused as refused:
            self.changes.show_nothing(str(refused))
            self.go.setEnabled(False)
        else:
            self.changes.show_changes(self._played.books, after.books if after else {}, self._names)
            self.go.setEnabled(True)


def _choice(name: str, choices: Mapping[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMinimumHeight(px(theme.TOUCH))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, text in choices.items():
        box.addItem(text, value)
    return box
