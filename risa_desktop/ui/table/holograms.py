"""The croupier's buttons for holograms, and the prompt while one thinks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table.table import Table
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.holograms import hologram_of, is_hologram, manner_of
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.parts.hologram import LIGHT
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.live import LiveTable
from risa_desktop.ui.table.messages import TableToast
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

ADD_KEY, FILL_KEY, END_KEY, CROUPIER_KEY = "O", "V", "E", "K"


def hologram_keys(*, for_croupier: bool = False) -> KeyList:
    keys = [
        (ADD_KEY, tr("A hologram takes a free seat")),
        (FILL_KEY, tr("Holograms take all the free seats")),
        (END_KEY, tr("Switch all holograms off; they first play their round out")),
    ]
    return keys + [(CROUPIER_KEY, tr("A hologram plays the croupier's hand"))] * for_croupier


def arrival_news(table: AnyTableView, seat: SeatView) -> str:
    """For a guest who sits down during a hand or a game."""
    if not waits_for_round(table, seat):
        return ""
    lit = (who for who in table.round.who.values() if who.hologram)
    if before := next((who.title for who in lit if who.place == seat.who.place), None):
        return tr(
            "{name} plays from the next round, in the seat of {other}.",
            name=seat.who.title,
            other=before,
        )
    return tr("{name} plays from the next round.", name=seat.who.title)


def waits_for_round(table: AnyTableView, seat: SeatView) -> bool:
    under_way = seat.barred and seat.barred.code in ("hand_under_way", "game_under_way")
    return bool(under_way) and seat.id not in table.round.books


def why_no_undo(table: AnyTableView) -> str:
    if table.round.can_take_back or not any(map(is_hologram, table.round.books)):
        return ""
    return tr("A move cannot be taken back once a hologram has answered it, or a card has come.")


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

    def __init__(self, table: Table, live: LiveTable, toast: TableToast) -> None:
        super().__init__()
        self._table, self._live, self._toast = table, live, toast
        pills = (
            self._pill(tr("Hologram"), ADD_KEY, self.add),
            self._pill(tr("Fill"), FILL_KEY, self.fill),
        )
        self.setLayout(row(*pills, gap=2, shares=[1, 1]))
        self.hide()
        live.updated.connect(self._follow)

    def add(self) -> None:
        self._change(self._table.add_hologram)

    def fill(self) -> None:
        self._change(partial(self._table.add_hologram, fill=True))

    def between_rounds(self) -> list[Action]:
        """For the game's own prompt."""
        view = self._live.table
        seats, actions = view.holograms, self.ending()
        if GAMES[view.game].croupier_plays and not seats.barred:
            turn = partial(self._table.let_hologram_play_for_croupier, plays=not seats.for_croupier)
            change = partial(self._change, turn)
            label = tr("Holo-croupier: on") if seats.for_croupier else tr("Holo-croupier")
            actions.append(Action(label, CROUPIER_KEY, change, seats.for_croupier))
        return actions

    def ending(self) -> list[Action]:
        seated = self._live.table.holograms.seated
        return [Action(tr("Holograms off"), END_KEY, self.end)] if seated else []

    def end(self) -> bool:
        """Whether there were any."""
        view = self._live.table
        if places := [each.place for each in view.holograms.seated]:
            self._change(partial(self._table.remove_holograms, places=places))
            if any(map(is_hologram, view.round.books)):
                self._toast.say(tr("The holograms go after this round."))
        return bool(places)

    def _pill(self, text: str, key: str, pressed: Callable[[], object]) -> Pill:
        pill = Pill(text, key, pressed, colour=LIGHT, quiet=True)
        pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return pill

    def _change(self, change: Callable[[str], None]) -> None:
        self._live.act(lambda seen: change(seen.game), None, self._toast.refuse)

    def _follow(self) -> None:
        """A spent budget leaves the buttons, so that a press is told why none comes."""
        view = self._live.table
        offered = GAMES[view.game].takes_holograms and self._table.rules.holograms.allowed
        self.setVisible(offered and view.round.mode == "screen")
