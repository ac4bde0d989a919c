"""The croupier's buttons for holograms, and the prompt while one thinks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table.table import Table
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.holograms import hologram_of, manner_of
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.kit.worker import OnRefused
from risa_desktop.ui.parts.hologram import LIGHT
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.live import LiveTable
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

ADD_KEY, FILL_KEY, END_KEY, CROUPIER_KEY = "O", "V", "E", "K"


def hologram_keys(*, for_croupier: bool = False) -> KeyList:
    keys = [
        (ADD_KEY, tr("A hologram takes a free seat")),
        (FILL_KEY, tr("Holograms take all the free seats")),
        (END_KEY, tr("Between rounds: switch the last hologram off")),
    ]
    return keys + [(CROUPIER_KEY, tr("A hologram plays the croupier's hand"))] * for_croupier


def thinking_prompt(table: AnyTableView) -> Prompt | None:
    """It has no main button: a key that hurried a hologram could land on the next person's turn."""
    if (hologram := hologram_of(table.round.to_act)) is None:
        return None
    sentence = tr(
        "{name} ({manner}) is thinking…", name=hologram.name, manner=manner_of(hologram.id)
    )
    return Prompt(sentence, turn=hologram.id, shows_credits=False)


class HologramPills(QWidget):
    """A row of the side column, wherever holograms may play."""

    def __init__(self, table: Table, live: LiveTable, refuse: OnRefused) -> None:
        super().__init__()
        self._table, self._live, self._refuse = table, live, refuse
        pills = (
            self._pill(tr("Hologram"), ADD_KEY, self.add),
            self._pill(tr("Fill"), FILL_KEY, self.fill),
        )
        self.setLayout(layout := row(*pills, gap=2))
        for pill in pills:
            layout.setStretchFactor(pill, 1)
        self.hide()
        live.updated.connect(self._follow)

    def add(self) -> None:
        self._change(self._table.add_hologram)

    def fill(self) -> None:
        self._change(partial(self._table.add_hologram, fill=True))

    def between_rounds(self) -> list[Action]:
        """For the game's own prompt."""
        view = self._live.table
        seats, actions = view.holograms, []
        if seats.barred:
            return []
        if GAMES[view.game].croupier_plays:
            turn = partial(self._table.let_hologram_play_for_croupier, plays=not seats.for_croupier)
            change = partial(self._change, turn)
            actions.append(Action(tr("Holo-croupier"), CROUPIER_KEY, change, seats.for_croupier))
        if last := [each.place for each in seats.seated if each.place >= 0][-1:]:
            end = partial(self._change, partial(self._table.remove_holograms, places=last))
            actions.append(Action(tr("Hologram off"), END_KEY, end))
        return actions

    def _pill(self, text: str, key: str, pressed: Callable[[], object]) -> Pill:
        pill = Pill(text, key, pressed, colour=LIGHT, quiet=True)
        pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return pill

    def _change(self, change: Callable[[str], None]) -> None:
        self._live.act(lambda seen: change(seen.game), None, self._refuse)

    def _follow(self) -> None:
        """A spent budget leaves the buttons, so that a press is told why none comes."""
        view = self._live.table
        offered = GAMES[view.game].takes_holograms and self._table.rules.holograms.allowed
        self.setVisible(offered and view.round.mode == "screen")
