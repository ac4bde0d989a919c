"""A table's past rounds: step through one, correct its result or a stake, or void it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from risa_desktop.floor.hologram_losses import lost_in
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import AnyRoundView, AnyTableView
from risa_desktop.office.times import clock
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.restake import StakeChange
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.mending import ask_to_void, names_at
from risa_desktop.ui.table.replay import Replay
from risa_desktop.ui.table.stake_sheet import StakeSheet, has_stakes_to_change, round_title
from risa_desktop.words import later, signed, tr

T = TypeVar("T")
PAGE_OF_ROUNDS = 40
_ENDINGS = {
    "voided": later("voided"),
    "cancelled": later("voided"),
    "corrected": later("corrected"),
}


class HistorySheet(Sheet):
    def __init__(self, page: Page, table: AnyTableView, felt: AnyFelt) -> None:
        super().__init__(page, tr("Past rounds"), None, theme.BLUE)
        self._game = table.game
        unfinished = table.round.status != "blank" and not table.round.correcting
        self._live = [table.round] if unfinished else []
        self._past: list[PastRound] = []
        self._may_load = True
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Past rounds"))
        self._list.setFixedWidth(px(290))
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._show_round)
        self._list.verticalScrollBar().valueChanged.connect(self._scrolled)
        self._about = Label(tr("No round has been played here yet."), colour=theme.DIM, elide=True)
        self._replay = Replay(table.game, felt)
        self._correct = Pill(tr("Correct the result"), "C", self._begin_correction)
        self._stake = Pill(tr("Change one stake"), "S", self._change_stake, colour=theme.PEACH)
        self._void = Pill(tr("Void"), "V", self._ask_reason, colour=theme.BAD)
        self.add(row(self._list, column(self._about, self._replay), gap=14))
        self.add_buttons(self._stake, self._correct, self._void)
        self._stake.setVisible(game_named(table.game).stakes_apart)
        for widget in (self._stake, self._correct, self._void, self._replay):
            widget.setEnabled(False)
        if unfinished:
            self._list.addItem(tr("The round in progress"))
        self.open()
        self._load_more()

    def key_pressed(self, name: str) -> bool:
        step = {"Down": 1, "Up": -1, "PgDown": 8, "PgUp": -8}.get(name, 0)
        if step:
            last = self._list.count() - 1
            self._list.setCurrentRow(max(0, min(self._list.currentRow() + step, last)))
        return bool(step)

    def _load_more(self) -> None:
        if self._may_load:
            self._may_load = False
            load = self.station.table.past_rounds
            self.on_table(partial(load, self._game, PAGE_OF_ROUNDS, len(self._past)), self._append)

    def _append(self, rounds: list[PastRound]) -> None:
        self._may_load = len(rounds) == PAGE_OF_ROUNDS
        self._past += rounds
        for played in rounds:
            item = QListWidgetItem(_summary(played, self._fits))
            item.setForeground(theme.TEXT if played.status == "paid" else theme.DIM)
            self._list.addItem(item)
        if self._list.currentRow() < 0:
            self._list.setCurrentRow(0)

    def _fits(self, line: str) -> bool:
        return self._list.fontMetrics().horizontalAdvance(line) < self._list.width() - px(48)

    def _scrolled(self, position: int) -> None:
        if position >= self._list.verticalScrollBar().maximum():
            self._load_more()

    def _chosen(self) -> AnyRoundView | PastRound:
        listed: list[AnyRoundView | PastRound] = [*self._live, *self._past]
        return listed[self._list.currentRow()]

    def _show_round(self) -> None:
        chosen = self._chosen()
        self.refusal.clear()
        self._replay.setEnabled(True)
        self._stake.setEnabled(isinstance(chosen, PastRound) and has_stakes_to_change(chosen))
        if isinstance(chosen, PastRound):
            self.on_table(chosen.steps, self._replay.show_steps)
            about = (tr("Round {id}", id=chosen.id), chosen.operator, chosen.reason)
            self._about.setText("  ·  ".join(filter(None, about)))
            self._void.setEnabled(chosen.status == "paid")
            self._correct.setEnabled(chosen.status == "paid" and chosen.play.mode == "real")
        else:
            view = partial(self.station.table.view, self._game)
            self.on_table(view, lambda table: self._replay.show_steps([table.round]))
            self._about.setText(tr("Round {id}", id=chosen.id))
            self._void.setEnabled(True)
            self._correct.setEnabled(False)

    def _begin_correction(self) -> None:
        self.commit(partial(self.station.table.correct, self._chosen().id))

    def _change_stake(self) -> None:
        played, page, spots = self._chosen(), self.page, self._replay.felt.spot_names()
        assert isinstance(played, PastRound)
        table = self.station.table

        def change(sheet: Sheet, change: StakeChange, reason: str) -> None:
            told = partial(self._done, tr("The stake is changed."))
            sheet.commit(partial(table.change_stake, played.id, change, reason), told)

        self._open_over(
            partial(table.sitters_around, played.id),
            lambda sitters: StakeSheet(page, played, sitters, spots, change),
        )

    def _ask_reason(self) -> None:
        chosen, page, table = self._chosen(), self.page, self.station.table

        def void(sheet: Sheet, reason: str) -> None:
            told = partial(self._done, tr("The round is voided."))
            sheet.commit(partial(table.void, chosen.id, reason), told)

        def ask(now: AnyTableView) -> None:
            booked, who = chosen.books, chosen.who
            if now.round.id == chosen.id and not now.round.correcting:
                booked, who = now.round.booked, now.round.who
            title = round_title(chosen) if isinstance(chosen, PastRound) else chosen.id
            ask_to_void(page, title, booked, names_at(now, who), void)

        self._open_over(partial(table.view, self._game), ask)

    def _open_over(self, load: Callable[[], T], open_sheet: Callable[[T], object]) -> None:
        """Another sheet lies over this one. What is typed meanwhile waits for it."""
        self.on_table(load, open_sheet)
        self.page.keys_wait_for_table()

    def _done(self, said: str, lacking: int) -> None:
        self.guarded(self.dismiss)()
        _tell(self.page, said, lacking)


def _tell(page: Page, done: str, lacking: int) -> None:
    if lacking:
        claimed = tr(
            "The seats lacked {n} of it. That is taken from the wallet, "
            "or after the player's round, and the house bears what is gone.",
            n=lacking,
        )
        page.services.warning.emit(f"{done} {claimed}")
    else:
        page.services.notice.emit(done)


def _summary(played: PastRound, fits: Callable[[str], bool]) -> str:
    """Every player and their amount, on as many lines as it takes."""
    ending = tr(_ENDINGS[played.status]) if played.status in _ENDINGS else ""
    books = sorted(played.books.items(), key=lambda entry: -entry[1].net)
    nets = [(short_name(name_of(played.who.get(p))), b.net) for p, b in books if not is_hologram(p)]
    if len(nets) < len(books):
        nets.append((tr("Holograms"), -lost_in(played.books)))
    shares = (name + ("" if ending else f" {signed(net)}") for name, net in nets)
    lines: list[str] = []
    for share in shares:
        if lines and fits(f"{lines[-1]}, {share}"):
            lines[-1] += f", {share}"
        else:
            lines.append(share)
    outcome = played.outcome if played.outcome.isdecimal() else ""  # other outcomes are keys
    heading = "  ·  ".join(filter(None, (clock(played.time), outcome, ending)))
    return "\n".join([heading, *lines])
