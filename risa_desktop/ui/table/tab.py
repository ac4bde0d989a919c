"""The base of every game's tab: the felt, the seats beside it and the prompt under it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent

from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.rules.game import Move, Stake
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.bar import PromptBar
from risa_desktop.ui.table.chip_tray import ChipTray
from risa_desktop.ui.table.chips import open_exchange
from risa_desktop.ui.table.debts import Debts
from risa_desktop.ui.table.felt import state_name
from risa_desktop.ui.table.holograms import END_KEY, HologramPills, why_no_undo
from risa_desktop.ui.table.idle import IdleScreen
from risa_desktop.ui.table.leaving import Leaving
from risa_desktop.ui.table.phones.pill import PhonesPill
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.public_time import PublicTime
from risa_desktop.ui.table.screen import GameScreen
from risa_desktop.ui.table.seat_number import SeatNumber, players_by_number
from risa_desktop.ui.table.seating import Seating
from risa_desktop.ui.table.side import SideColumn, Tools, table_keys
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.ui.table.table_page import FeltT, TablePage
from risa_desktop.ui.table.terms import TermsSheet
from risa_desktop.words import tr

_MAIN_KEYS = ("Space", "Enter")


class GameTab(TablePage[FeltT]):
    """A game overrides `prompt`, and as needed `set_up`, `key_pressed`, `key_released`,
    `table_changed`, `seat_picked`, `seat_pointed`, `seat_note`, `typed_entry` and `due_prompt`.
    None is called before the first table has come, and only `seat_note` and `key_released` while a
    result is being revealed.

    A key goes to `key_pressed`, then to the prompt's buttons, then to `amount`. Letters, digits,
    arrows, Space, Enter, Esc, Backspace and Delete are the game's. Seats, chips, limits, the mode,
    paying, taking back, voiding, correcting and the result lines are done here.
    """

    plays_without_seats = False  # otherwise an empty table asks for a guest

    def __init__(self, services: Services, game: str, screen: GameScreen) -> None:
        super().__init__(services, game, cast(FeltT, screen.felt()))
        self._screen = screen
        self._seating = Seating(self, self.live, self.toast, self.point)
        self._debts = Debts()
        self._leaving = Leaving(self, self.live, self.toast)
        self._seat_number = SeatNumber()
        self.tray = ChipTray(self.felt, self.amount)
        self.holograms = HologramPills(self.station.table, self.live, self.toast)
        self.side = self._make_side()
        self.bar = PromptBar(self.amount, self._resolve)
        self._prompt = Prompt("")
        self.setLayout(column(row(self.side, self.felt, gap=6), self.bar, gap=4))
        self.felt.interactive = True
        self.felt.first_paint = services.first_paint(self.felt)
        self.felt.setAccessibleName(game_title(game))
        self.felt.sounded.connect(services.sounds.play)
        self.felt.hushed.connect(services.sounds.stop)
        self.felt.revealed.connect(self._settle)
        self.felt.skipped.connect(self.spend_press)
        self.felt.handled.connect(self.update_prompt)
        services.presses.ignored.connect(self.toast.note_double_press)
        self.live.updated.connect(self._show_table)
        PublicTime(self.felt, game, self.station.table.suspense)
        self.idle = IdleScreen(self.felt, self.felt, services.phones)
        self.felt.revealed.connect(self._tell_display)
        self.felt.stepped.connect(self.update_prompt)
        self.amount.changed.connect(self.update_prompt)

    # For a game to override.

    def set_up(self) -> None:
        """Once: connect the felt's signals, and set the tab's own state."""

    def prompt(self) -> Prompt:
        """What to do now, from `self.round`. It is asked often, and must change nothing."""
        raise NotImplementedError

    def due_prompt(self) -> Prompt:
        """A round on real equipment is finished, and waits to be paid."""
        sentence = tr("Check the result and pay it, or take the last entry back.")
        return Prompt(sentence, Action(tr("Pay", sense="a round"), "Enter", self.pay))

    def table_changed(self) -> None:
        """There is a new `table`, and any result in it has been shown."""

    def seat_note(self, seat: SeatView) -> str:
        """A word or two under the name in the seat list."""
        book = self.felt.known.round.books.get(seat.id)
        return tr("stake {n}", n=book.staked) if book and book.staked else ""

    # For a game to use.

    def seat_a_guest(self) -> None:
        self._seating.open()

    def leave_seat(self) -> None:
        """The picked guest leaves."""
        if self.seat:
            self._leaving.leave(self.seat)

    def update_prompt(self) -> None:
        """Call it after the tab's own state has changed. Keys and clicks do so by themselves."""
        if not self.felt.ready:
            return
        self._prompt = prompt = self._current_prompt()
        player = prompt.turn or ""
        credits = self.felt.credits_of(player) if prompt.shows_credits else None
        self.bar.show_prompt(prompt, self.felt.who(player), credits)
        self.side.show_table(self.seat_note, self._leaving.waiting)
        if prompt.amount:
            self.tray.show_chips(self.station.rules.chips.denominations)
        else:
            self.tray.hide()
        area = self.felt.seat_area(player) if player else None
        in_use = [self.felt.widget_area(area)] if area else []
        self.toast.keep_clear([*in_use, self.tray.geometry()] if prompt.amount else in_use)

    # The page.

    def refresh(self) -> None:
        self.live.load()

    def scanned(self, code: str) -> None:
        self._seating.scanned(code)

    def help(self) -> Help | None:
        from risa_desktop.ui.table.game_help import game_help

        if not self.felt.ready:
            return None
        return game_help(self.felt, [*self._screen.keys(self.round.mode), *table_keys()])

    def take_key(self, name: str) -> bool:
        if not self.felt.ready:
            return False
        only_skips = self.felt.skippable and name in (*_MAIN_KEYS, "Esc")
        named = self._prompt.turn
        self.toast.hide()
        self.idle.wake()
        self.felt.skip()
        if only_skips or self._leaving.under_way:
            self.spend_press()
            taken = True
        else:
            self._guest_unseen = self._prompt.turn != named
            try:
                taken = self._seat_key(name) or super().take_key(name) or self._shared_key(name)
            finally:
                self._guest_unseen = False
        self.update_prompt()
        return taken

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if key_name(event) == "Tab" and self.hasFocus():
                return self.take_key("PgUp" if backwards else "PgDown")
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.live.load()
        self.keys_wait_for_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A low window leaves room beside the felt, and the seats take it."""
        felt_width = (self.height() - self.bar.height() - px(4)) * STAGE.width() / STAGE.height()
        self.side.take_spare_width(self.width() - px(6) - math.ceil(felt_width))

    def hideEvent(self, event: QHideEvent) -> None:
        self.look_as(None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.look_as(None)

    def _make_side(self) -> SideColumn:
        tools = Tools(
            self.seat_a_guest,
            self._open_chips,
            self.leave_seat,
            lambda: TermsSheet(self, self.table),
            self._open_history,
            self.take_back,
        )
        phones = PhonesPill(self, self.felt, self.toast.say)
        side = SideColumn(self.felt, tools, phones, self.holograms)
        side.seats.picked.connect(self.point)
        return side

    def _open_chips(self) -> None:
        if self.seat:
            open_exchange(self, self.seat, self.toast.say)

    def _open_history(self) -> None:
        from risa_desktop.ui.table.history import HistorySheet

        HistorySheet(self, self.table, self._screen.felt())

    def _seat_key(self, name: str) -> bool:
        numbered = players_by_number(self.table)
        number = self._seat_number.typed(name, numbered)
        if number in numbered:
            self.point(numbered[number])
        elif number:
            self.refuse(tr("Nobody is in seat {n}.", n=number))
        return number is not None

    def _shared_key(self, name: str) -> bool:
        if name in _MAIN_KEYS:
            return self.bar.main.key in _MAIN_KEYS and self.press_pill(self.bar.main.key)
        if name in ("PgDown", "PgUp"):
            self.select_next(1 if name == "PgDown" else -1)
            return True
        if name in ("Ctrl+Down", "Ctrl+Up"):
            self.side.results.turn_page(1 if name == "Ctrl+Down" else -1)
            return True
        if name in ("F7", "Ctrl+Z") and (why := why_no_undo(self.table)):
            self.refuse(why)
            return True
        if name == END_KEY and self.holograms.end():
            return True
        if name == "Ctrl+Z":
            return self.press_pill("F7")
        if self._prompt.amount:
            return self.amount.take_key(name)
        if name.isdecimal():
            self.refuse(tr("No number is asked for now."))
        return name.isdecimal()

    def _show_table(self) -> None:
        view, first = self.live.view, not self.felt.ready
        assert view
        before = None if first else self.seat
        if not first and self.felt.clears_for_newcomers:
            self._stay_with_result(view)
        self.felt.show_table(view)
        if first:
            self.set_up()
        elif before and (seat := self.seat) and seat.last_entry != before.last_entry:
            # Staked from the guest's phone: the next Enter must not put the dial's amount back.
            self._pick_waits |= isinstance(seat.last_entry, Stake)
        self._settle()
        if first:  # A layout shows new buttons late, which would cost a second paint.
            for child in self.felt.children():
                QCoreApplication.sendPostedEvents(child, QEvent.Type.MetaCall)
                QCoreApplication.sendPostedEvents(child, QEvent.Type.UpdateLater)

    def _tell_display(self) -> None:
        self.services.revealed.emit(self.game, state_name(self.table.shown))

    def _stay_with_result(self, view: AnyTableView) -> None:
        """A new result is seen first, whoever was picked while its round went on."""
        ended, before = view.shown, self.table.previous
        fresh = ended.status == "paid" and not (before and before.id == ended.id)
        seated = [seat.id for seat in view.seats if seat.id in ended.books]
        if fresh and seated and self.felt.selected not in seated:
            self.felt.selected, self._pick_waits = seated[0], True

    def _settle(self) -> None:
        if not self.felt.revealing:
            if self.seat is None:
                self.felt.selected = None
                self.select_next()
            elif self._pick_waits:
                self.select(self.seat.id)
            elif self.seat.stakes:
                self.amount.limits = self.seat.stakes
            self.table_changed()
            if news := self._debts.news(self.felt.table):
                self.services.warning.emit(news)
            self._leaving.send_off()
        self.update_prompt()

    def _current_prompt(self) -> Prompt:
        if self.felt.revealing:
            skip = Action(tr("Skip", sense="a motion"), "Space", self.felt.skip)
            named = self.felt.selected if self.pointed_since_move else self._prompt.turn
            step = self.felt.step
            sentence = f"{tr('Watch the table…')} {step.moment.headline if step else ''}"
            return Prompt(sentence.strip(), skip, turn=self.viewer or named)
        if self.round.status == "due":
            prompt = self.due_prompt()
        elif self.table.seats or self.plays_without_seats or self.round.books:
            prompt = self.prompt()
        else:
            seat = Action(tr("Seat a guest"), "Enter", self.seat_a_guest)
            prompt = Prompt(tr("Scan a guest's badge, or find them by name."), seat)
        if self.viewer not in (None, prompt.turn):
            return _looking_out_of_turn(prompt, self.viewer)
        if self.round.correcting:
            sentence = tr("Correction: {step}", step=prompt.sentence)
            cancel = Action(tr("Cancel"), "F6", self._cancel_correction)
            return replace(prompt, sentence=sentence, others=(*prompt.others, cancel))
        return prompt

    def _cancel_correction(self) -> None:
        cancel = self.station.table.cancel_correction
        self.live.act(lambda seen: cancel(self.game), None, self.refuse)

    def _resolve(self, action: Action) -> Callable[[], object] | None:
        do = action.do
        if isinstance(do, Move):
            open_now = bool(do.entrants()) or self.round.allows(do)
            return partial(self.play, do) if open_now else None
        return None if do is None else partial(self._perform, action, do)

    def _perform(self, action: Action, do: Callable[[], object]) -> None:
        if action.key != "Backspace":
            self.spend_press()
        do()
        self.update_prompt()


def _looking_out_of_turn(prompt: Prompt, viewer: str | None) -> Prompt:
    """The strip names whose cards are uncovered. Its buttons are another player's, so they wait."""
    return replace(
        prompt,
        sentence=tr("These are this player's cards. Let go, and play goes on."),
        main=prompt.main and replace(prompt.main, do=None),
        others=[replace(action, do=None) for action in prompt.others],
        turn=viewer,
    )
