"""How this table plays: its mode and its limits."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from risa_desktop.floor.limits import limits_of
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import later, number, tr

_LIMIT_NAMES = {
    "min_stake": later("Least stake"),
    "max_stake": later("Largest stake"),
    "max_raise": later("Largest raise"),
}
_SWITCHES = {"open_hands": (later("Open hands"), "O")}


def mode_name(mode: Mode) -> str:
    return tr("On screen") if mode == "screen" else tr("Real equipment")


class TermsSheet(Sheet):
    def __init__(self, page: Page, table: AnyTableView) -> None:
        super().__init__(page, tr("This table"), 580, theme.BLUE)
        self._game, self._round = table.game, table.round
        self._house = limits_of(self.station.rules.games[table.game])
        self._shown = limits_of(table.round.settings)
        self._fields = {
            key: AmountField(tr(_LIMIT_NAMES[key]), value) for key, value in self._shown.items()
        }
        self._mode = table.round.mode
        self._modes: dict[Mode, Pill] = {}
        self._add_modes()
        self._add_switches()
        self._add_limits()
        self.add_buttons(Pill(tr("Done"), "Enter", self._save, main=True))
        self.open(next(iter(self._fields.values()), None))

    def _add_modes(self) -> None:
        modes = game_named(self._game).modes_under(self._round.settings)
        if len(modes) == 1:
            self.add(Label(tr("This game is always played with real equipment."), wrap=True))
            return
        for mode in modes:
            key = "S" if mode == "screen" else "R"
            pill = Pill(mode_name(mode), key, partial(self._set_mode, mode), colour=theme.BLUE)
            pill.setCheckable(True)
            self._modes[mode] = pill
        self._mark_mode()
        explained = tr(
            "On screen, the laptop spins, deals and rolls. With real equipment, "
            "you enter what happened and the laptop pays."
        )
        self.add(row(*self._modes.values()), Label(explained, colour=theme.DIM, wrap=True))

    def _add_switches(self) -> None:
        for key in _SWITCHES.keys() & game_named(self._game).table_settings:
            text, letter = _SWITCHES[key]
            pill = Pill(tr(text), letter, colour=theme.LILAC)
            pill.setCheckable(True)
            pill.setChecked(getattr(self._round.settings, key))
            pill.toggled.connect(partial(self._switch, key))
            self.add(row(pill, Label(tr("From the next round."), colour=theme.DIM), None))

    def _switch(self, key: str, on: bool) -> None:
        self.on_table(partial(self.station.table.choose, self._game, key, on))

    def _mark_mode(self) -> None:
        for mode, pill in self._modes.items():
            pill.setChecked(mode == self._mode)

    def _add_limits(self) -> None:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for line, (key, field) in enumerate(self._fields.items()):
            field.setPlaceholderText(number(self._house[key]))
            house = Label(tr("house: {n}", n=self._house[key]), "small", theme.DIM)
            for place, widget in enumerate((Label(tr(_LIMIT_NAMES[key]), "strong"), house, field)):
                grid.addWidget(widget, line, place)
        self.add(grid)
        if self._fields and self._round.status != "blank":
            self.add(Label(tr("New limits hold from the next round."), colour=theme.DIM))

    def _set_mode(self, mode: Mode) -> None:
        """At once. The sheet stays, or the Enter that it shows would land on the table."""

        def changed(_: None) -> None:
            self._mode = mode
            self.refusal.clear()
            self._mark_mode()

        self._mark_mode()
        if mode != self._mode:
            self.on_table(partial(self.station.table.set_mode, self._game, mode), changed)

    def _save(self) -> None:
        if (limits := self._changed_limits()) is None:
            self.commit(lambda: None)  # after a change of mode that is still under way
        else:
            self.commit(partial(self.station.table.set_limits, self._game, limits))

    def _changed_limits(self) -> dict[str, int] | None:
        typed = {key: field.value() for key, field in self._fields.items()}
        if typed == self._shown:
            return None
        # A limit that equals the house's is not stored, so that it follows a change of the rules.
        return {
            key: value
            for key, value in typed.items()
            if value is not None and value != self._house[key]
        }
