"""The control in which an organiser makes their own attractions."""

from copy import deepcopy
from functools import partial
from secrets import token_hex
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from risa_desktop.rules.attractions.examples import examples
from risa_desktop.rules.attractions.settings import LONGEST_NAME, MOST_ATTRACTIONS, MOST_OUTCOMES
from risa_desktop.rules.guide import percent
from risa_desktop.ui.pages.office.rules.control import Control
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, empty, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_LAID_OUT_MS = 30
_Values = dict[str, Any]  # an attraction or an outcome, as the rules file has it


class AttractionsControl(Control):
    wide = tall = True

    def __init__(self, attractions: list[_Values]) -> None:
        super().__init__()
        self._all = deepcopy(attractions)
        self._chances: list[Label] = []
        self._names: list[TextField] = []
        self._which = DropDown(tr("Attraction"))
        self._which.addItems([attraction["name"] for attraction in self._all])
        self._which.currentIndexChanged.connect(self._show_attraction)
        self._adders = [
            Pill(f"+ {example['name']}", "", partial(self._add, example), colour=theme.LILAC)
            for example in examples()
        ]
        remove = Pill(tr("Remove"), "", self._remove, quiet=True)
        self._chooser = holder(row(self._which, remove, shares=[1]))
        self._form = column()
        self.setLayout(column(row(*self._adders, None, gap=4), self._chooser, self._form))
        self._show_attraction()

    def value(self) -> list[_Values]:
        return deepcopy(self._all)

    @property
    def _shown(self) -> _Values:
        return self._all[self._which.currentIndex()]

    def _add(self, example: _Values) -> None:
        name = _unused(example["name"], self._all)
        self._all.append({**deepcopy(example), "name": name, "id": token_hex(3)})
        self._which.addItem(name)
        self._which.setCurrentIndex(len(self._all) - 1)
        self._focus(self._name)
        self.edited.emit()

    def _remove(self) -> None:
        del self._all[self._which.currentIndex()]
        self._which.blockSignals(True)
        self._which.removeItem(self._which.currentIndex())
        self._which.blockSignals(False)
        self._show_attraction()
        self.edited.emit()

    def _show_attraction(self, *index: int) -> None:
        empty(self._form)
        self._chooser.setVisible(bool(self._all))
        for pill in self._adders:
            pill.setEnabled(len(self._all) < MOST_ATTRACTIONS)
        if not self._all:
            return
        shown = self._shown
        self._name = self._text(shown, tr("Name of the attraction"))
        self._name.textEdited.connect(partial(self._renamed, shown["name"]))
        terms = QGridLayout()
        terms.setColumnStretch(0, 1)
        fields: list[QWidget] = [
            self._name,
            self._amount(shown, "min_stake", tr("Least stake"), 110),
            self._amount(shown, "max_stake", tr("Largest stake"), 110),
            self._amount(shown, "max_plays", tr("Turns for a guest"), 110),
        ]
        for across, field in enumerate(fields):
            terms.addWidget(Label(field.accessibleName(), "caption", theme.LILAC), 0, across)
            terms.addWidget(field, 1, across)
        hint = tr("With no stakes it is free. With no number of turns there is no cap.")
        self._form.addLayout(terms)
        self._form.addWidget(Label(hint, "small", theme.DIM, wrap=True))
        self._form.addLayout(self._outcomes(shown["outcomes"]))
        more = Pill(tr("Add an outcome"), "", self._add_outcome, quiet=True)
        more.setEnabled(len(shown["outcomes"]) < MOST_OUTCOMES)
        self._note = Label("", "small", theme.DIM, wrap=True)
        self._form.addLayout(row(more, self._note, shares=[0, 1]))
        self._show_chances()
        self.rebuilt.emit()

    def _outcomes(self, outcomes: list[_Values]) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setSpacing(px(4))
        titles = tr("Outcome"), tr("Times the stake"), tr("Fixed prize"), tr("Weight")
        for across, title in enumerate((*titles, tr("Chance"))):
            grid.addWidget(Label(title, "caption", theme.LILAC), 0, across)
        self._chances, self._names = [], []
        for down, outcome in enumerate(outcomes, 1):
            called = f"{titles[0]} {down}"
            self._names.append(self._text(outcome, called))
            self._chances.append(Label("", "strong", theme.BLUE))
            self._chances[-1].setFixedWidth(px(66))
            self._chances[-1].setAlignment(Qt.AlignmentFlag.AlignCenter)
            remove = Pill("X", "", partial(self._remove_outcome, down - 1), quiet=True)
            remove.setAccessibleName(f"{tr('Remove')}: {called}")
            remove.setFixedWidth(px(theme.TOUCH))
            remove.setEnabled(len(outcomes) > 1)
            cells = (
                self._names[-1],
                self._amount(outcome, "returns", f"{called}: {titles[1]}", 96, 4),
                self._amount(outcome, "prize", f"{called}: {titles[2]}", 104),
                self._amount(outcome, "weight", f"{called}: {titles[3]}", 80, 6),
                self._chances[-1],
                remove,
            )
            for across, cell in enumerate(cells):
                grid.addWidget(cell, down, across)
        return grid

    def _text(self, values: _Values, name: str) -> TextField:
        def changed(text: str) -> None:
            values["name"] = " ".join(text.split())
            self.edited.emit()

        field = TextField(name, LONGEST_NAME)
        field.setText(values["name"])
        field.textEdited.connect(changed)
        return field

    def _amount(
        self, values: _Values, key: str, name: str, width: int, digits: int = 9
    ) -> AmountField:
        def changed() -> None:
            values[key] = field.value()
            if not values[key]:
                del values[key]
            self._show_chances()
            self.edited.emit()

        field = AmountField(name, values.get(key) or None, digits=digits)
        field.setFixedWidth(px(width))
        field.changed.connect(changed)
        return field

    def _renamed(self, before: str, name: str) -> None:
        self._shown.setdefault("id", before)  # or guests would get all their turns again
        self._which.setItemText(self._which.currentIndex(), name)

    def _add_outcome(self) -> None:
        outcomes = self._shown["outcomes"]
        weight = {"weight": 1} if all(outcome.get("weight") for outcome in outcomes) else {}
        outcomes.append({"name": _unused(tr("Outcome"), outcomes), **weight})
        self._show_attraction()
        self._focus(self._names[-1])
        self.edited.emit()

    def _remove_outcome(self, place: int) -> None:
        del self._shown["outcomes"][place]
        self._show_attraction()
        self.edited.emit()

    def _focus(self, field: TextField) -> None:
        field.show()  # a layout would show it only later
        field.setFocus()
        field.selectAll()
        QTimer.singleShot(_LAID_OUT_MS, field, partial(_scroll_to, field))

    def _show_chances(self) -> None:
        weights = [outcome.get("weight", 0) for outcome in self._shown["outcomes"]]
        for label, weight in zip(self._chances, weights, strict=True):
            label.setText(percent(weight / sum(weights)) if all(weights) else "")
        self._note.setText(
            tr("The laptop spins a wheel with these chances.")
            if all(weights)
            else tr("The croupier enters the outcome. For a wheel, give every outcome a weight.")
        )


def _scroll_to(field: QWidget) -> None:
    around = field.parentWidget()
    while around and not isinstance(around, QScrollArea):
        around = around.parentWidget()
    if isinstance(around, QScrollArea):
        around.ensureWidgetVisible(field, 0, px(theme.TOUCH * 2))


def _unused(name: str, others: list[_Values]) -> str:
    taken = {other["name"].casefold() for other in others}
    names = (name, *(f"{name} {number}" for number in range(2, len(others) + 2)))
    return next(each for each in names if each.casefold() not in taken)
