"""A control for each kind of value in the rules file."""

import re
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel

from risa_desktop.office.rules_draft import Draft
from risa_desktop.office.rules_guide import choices_of
from risa_desktop.refusal import Refused
from risa_desktop.rules.tribbles.cards import DECKS, POWER_NAMES, POWERS
from risa_desktop.ui.pages.office.rules.control import Control
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import chip_pixmap
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import column, empty, row
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, top_row_digits, tr, tr_n

_MOST_TIERS = 12
_SIGN = 15  # the room for one, beside a field


def control_for(draft: Draft, key: str, name: str) -> Control:
    value = draft.value(key)
    if key == "attractions.list":
        from risa_desktop.ui.pages.office.rules.attractions import AttractionsControl

        return AttractionsControl(value)
    if key == "packs.chips":
        return _PackChips(value, draft.value("chips.denominations"))
    if key == "tribbles.tiers":
        return _Tiers(value)
    if key == "tribbles.decks":
        return _Decks(value, draft.value("tribbles.values"))
    if choices := choices_of(key, value):
        return _Choice(value, choices)
    return _Numbers(name, value) if isinstance(value, list) else _Number(name, value)


def _field(
    owner: Control, name: str, value: int | None, width: int, digits: int = 9
) -> AmountField:
    field = AmountField(name, value, digits=digits)
    field.setFixedWidth(px(width))
    field.changed.connect(owner.edited)
    return field


def _typed(field: AmountField) -> int:
    value = field.value()
    if value is None:
        raise Refused("no_number", "Type a number.")
    return value


class _Number(Control):
    def __init__(self, name: str, value: int) -> None:
        super().__init__()
        self._field = _field(self, name, value, 120)
        self.setLayout(row(self._field))

    def value(self) -> int:
        return _typed(self._field)


class _Numbers(Control):
    def __init__(self, name: str, values: list[int]) -> None:
        super().__init__()
        self._field = TextField(name, 80)
        self._field.setText(", ".join(map(str, values)))
        self._field.setFixedWidth(px(230))
        self._field.textChanged.connect(self.typing)
        self._field.editingFinished.connect(self.edited)
        self.setLayout(row(self._field))

    def value(self) -> list[int]:
        parts = re.split(r"[\s,;]+", top_row_digits(self._field.text()).strip(" ,;"))
        if not all(re.fullmatch(r"[0-9]{1,10}", part) for part in parts):
            raise Refused("no_numbers", "Type whole numbers with commas between them.")
        values = list(map(int, parts))
        if values != sorted({1, *values}):
            raise Refused("bad_values", "They must start at 1 and rise.")
        return values


class _Choice(Control):
    def __init__(self, value: object, choices: dict[object, str]) -> None:
        super().__init__()
        self._switch = Switch(choices, value)
        self._switch.switched.connect(self.edited)
        self.setLayout(row(self._switch))

    def value(self) -> object:
        return self._switch.chosen


class _PackChips(Control):
    wide = True

    def __init__(self, chips: list[list[int]], denominations: list[int]) -> None:
        super().__init__()
        counts = {pair[0]: pair[1] for pair in chips}
        self._denominations = denominations
        # Also a value that has just been struck from the chips, so that its count can be cleared.
        self._fields = {
            value: _field(self, tr("Chips of {value}", value=value), counts.get(value), 62, 4)
            for value in sorted({*denominations, *counts}, reverse=True)
        }
        grid = QGridLayout()
        for across, (value, field) in enumerate(self._fields.items()):
            chip = QLabel()
            chip.setPixmap(chip_pixmap(value, px(38), self.devicePixelRatioF()))
            grid.addWidget(chip, 0, across, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(field, 1, across)
        self.setLayout(row(grid, None))

    def value(self) -> list[list[int]]:
        return [[value, count] for value, field in self._fields.items() if (count := field.value())]

    def outdated(self, draft: Draft) -> bool:
        return bool(self._denominations != draft.value("chips.denominations"))


class _Tiers(Control):
    """A tier with neither number is left out, so the spare ones add and remove tiers."""

    wide = True

    def __init__(self, tiers: list[list[int]]) -> None:
        super().__init__()
        self._pairs: list[tuple[AmountField, AmountField]] = []
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(10))
        for place in range(_MOST_TIERS):
            least, multiple = tiers[place] if place < len(tiers) else (None, None)
            total = _field(self, tr("Tier {n}: least total", n=place + 1), least, 96)
            times = _field(self, tr("Tier {n}: return", n=place + 1), multiple, 60, 4)
            self._pairs.append((total, times))
            pair = row(total, times, gap=4)
            pair.setContentsMargins(px(_SIGN), 0, px(_SIGN), 0)
            grid.addLayout(pair, place % 4, place // 4)
        self.setLayout(row(grid, None))

    def value(self) -> list[list[int]]:
        given = [pair for pair in self._pairs if pair[0].text() or pair[1].text()]
        return sorted([_typed(total), _typed(times)] for total, times in given)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, room = theme.font("strong"), px(_SIGN)
        with QPainter(self) as painter:
            for total, times in self._pairs:
                pair = QRectF(total.geometry().united(times.geometry())).adjusted(-room, 0, room, 0)
                draw_text(painter, pair, "≥", font, theme.DIM, LEFT)
                draw_text(painter, pair, "×", font, theme.DIM, RIGHT)


class _Decks(Control):
    wide = True

    def __init__(self, decks: dict[str, list[list[Any]]], values: list[int]) -> None:
        super().__init__()
        self._counts: dict[str, dict[str, int]] = {deck: {} for deck in DECKS}
        for deck, counts in self._counts.items():
            for card, count in decks[deck]:
                counts[card] = counts.get(card, 0) + count
        self._values = values
        self._deck = Switch({deck: POWER_NAMES[deck] for deck in DECKS}, DECKS[0])
        self._deck.switched.connect(self._show_deck)
        self._size = Label("", "strong", theme.PEACH)
        self._grid = QGridLayout()
        self.setLayout(column(row(self._deck, self._size, None, gap=16), row(self._grid, None)))
        self._show_deck()

    def value(self) -> dict[str, list[list[Any]]]:
        return {
            deck: [[card, count] for card, count in counts.items() if count]
            for deck, counts in self._counts.items()
        }

    def outdated(self, draft: Draft) -> bool:
        return bool(self._values != draft.value("tribbles.values"))

    def _show_deck(self) -> None:
        empty(self._grid)
        counts = self._counts[self._deck.chosen]
        for across, power in enumerate(POWERS, 1):
            heading = Label(POWER_NAMES[power], "caption", theme.LILAC)
            self._grid.addWidget(heading, 0, across, Qt.AlignmentFlag.AlignCenter)
        for down, value in enumerate(self._values, 1):
            self._grid.addWidget(Label(number(value), "heading", theme.LILAC), down, 0)
            for across, power in enumerate(POWERS, 1):
                self._grid.addWidget(self._count_field(counts, f"{value} {power}"), down, across)
        self._show_size()

    def _count_field(self, counts: dict[str, int], card: str) -> AmountField:
        def count_changed() -> None:
            counts[card] = field.value() or 0
            self._show_size()
            self.edited.emit()

        field = AmountField(card, counts.get(card) or None, digits=2)
        field.setFixedWidth(px(62))
        field.changed.connect(count_changed)
        return field

    def _show_size(self) -> None:
        cards = sum(count for _, count in self.value()[self._deck.chosen])
        self._size.setText(tr_n("{n} card", "{n} cards", cards))
