"""The half of a game's tab that picks seats and plays moves."""

from functools import partial
from typing import Generic, TypeVar

from risa_desktop.floor.table_view import AnyRoundView, AnyTableView, SeatView
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move, Stake
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.table.amount import AmountDial
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.live import LiveTable, Moves, Then
from risa_desktop.ui.table.mending import ask_to_correct, names_at
from risa_desktop.ui.table.messages import TableToast
from risa_desktop.words import tr

FeltT = TypeVar("FeltT", bound=AnyFelt)


class TablePage(Page, Generic[FeltT]):
    """What the croupier can do at a table. `GameTab` adds the prompt, the keys and the layout."""

    concerns = ("table", "terms", "link")

    refresh_pause_ms = 0
    first_stake = 0  # suggested to a newcomer, within the limits

    def __init__(self, services: Services, game: str, felt: FeltT) -> None:
        super().__init__(services)
        self.game, self.felt = game, felt
        self.amount = AmountDial(self)
        self.live = LiveTable(self, game)
        self.live.load()  # while the page is built, so that it is painted once, with its table
        self.toast = TableToast(felt, services.sounds)
        self.pointed_since_move = False  # the croupier has picked a seat since the last move
        self._pick_waits = False  # a seat was picked while a result was being revealed
        self._guest_unseen = False  # the key that is at work has only just brought them up

    def update_prompt(self) -> None:
        raise NotImplementedError

    # For a game to override.

    def seat_picked(self, seat: SeatView) -> None:
        """A seat was scanned, clicked or selected. By default, suggest its stake."""
        if seat.stakes:
            book = self.round.books.get(seat.id)
            last = book.staked if book else getattr(seat.last_entry, "amount", self.first_stake)
            self.amount.suggest(last, seat.stakes)

    def seat_pointed(self, player: str) -> None:
        """After `seat_picked`, if the croupier did the picking."""

    def typed_entry(self) -> Move | None:
        """The move that would put the amount down for the picked seat, if that is plain."""
        return Stake(self.seat.player, self.amount.value) if self.seat else None

    # For a game to use.

    @property
    def table(self) -> AnyTableView:
        return self.felt.table

    @property
    def round(self) -> AnyRoundView:
        """The round that takes the next move. The felt may still show the one before."""
        return self.table.round

    @property
    def seat(self) -> SeatView | None:
        """The selected seat. There is one whenever anyone is seated."""
        return self.table.seat(self.felt.selected)

    @property
    def viewer(self) -> str | None:
        """Whose cards are uncovered, or about to be."""
        return self.live.viewer

    def select(self, sitting: str | None) -> None:
        if seat := self.table.seat(sitting):
            self.felt.selected = sitting
            self.felt.update()
            self._pick_waits = self.felt.revealing
            if not self._pick_waits:
                typed = self.amount.value if self.amount.touched else None
                self.seat_picked(seat)
                if typed is not None and typed != self.amount.value:
                    self._say_unused(typed)
            self.update_prompt()

    def point(self, player: str) -> None:
        """The croupier picks a player, who in a correction may have left their seat."""
        self.pointed_since_move = True
        self.select(player)
        if not self.felt.revealing:
            self.seat_pointed(player)
            self.update_prompt()

    def select_next(self, step: int = 1) -> None:
        if ids := [seat.id for seat in self.table.seats]:
            at = ids.index(self.seat.id) if self.seat else -1
            (self.point if self.seat else self.select)(ids[(at + step) % len(ids)])

    def play(self, *steps: Moves, then: Then | None = None, viewer: str | None = None) -> None:
        """Store these moves in order, up to the first refusal. `then` sees the new table."""
        if self._guest_unseen and any(isinstance(s, Move) and s.entrants() for s in steps):
            self.spend_press()
            self.toast.say(tr("That key only skipped the motion. Look whose turn it is now."))
            return
        self.toast.hide()
        self.felt.end_celebration()
        self.pointed_since_move = False
        typed = self.amount.take()
        used = any(getattr(step, "amount", None) == typed for step in steps)
        if typed is not None and not used:
            self.amount.revert()
            self._say_unused(typed)

        def refused(error: Refused) -> None:
            self.amount.touched = typed is not None and used  # it still shows, and is not down
            self.refuse(error)

        self.live.play(steps, self._and_prompt(then), refused, viewer)

    def go_on(self, *steps: Moves, then: Then | None = None) -> None:
        """`play`, for a move that closes the stakes: an amount that was typed goes down first."""
        if not self.amount.touched:
            self.play(*steps, then=then)
        elif entry := self.typed_entry():
            self.play(entry, *steps, then=then)
        else:
            self.spend_press()
            self.refuse(
                tr(
                    "The {n} that you typed is not down. Place it, or drop it with Esc.",
                    n=self.amount.value,
                )
            )

    def amend(self, at: int, *moves: Move, count: int = 1, then: Then | None = None) -> None:
        """Put these in the place of `count` of the round's `entries`."""
        self.toast.hide()
        self.pointed_since_move = False
        amend = partial(self.station.table.amend, self.game, at, count, moves)
        self.live.act(lambda seen: amend(seen.round.turn), self._and_prompt(then), self.refuse)

    def spend_press(self) -> None:
        """This key or click has come to mean something else, so its quick repeat is ignored.

        Moves and the prompt's buttons see to that by themselves.
        """
        self.services.presses.spend()

    def pay(self, then: Then | None = None) -> None:
        pay, played = partial(self.station.table.pay, self.game), self.round

        def correct(sheet: Sheet, reason: str) -> None:
            sheet.dismiss()
            self.live.act(lambda seen: pay(played.turn, reason), then, self.refuse)

        if played.correcting:
            names = names_at(self.table, played.who)
            ask_to_correct(self, played.id, played.booked, played.books, names, correct)
        else:
            self.live.act(lambda seen: pay(seen.round.turn), then, self.refuse)

    def take_back(self) -> None:
        before = self.round.books

        def pick_whose() -> None:
            now = self.round.books
            changed = (s.id for s in self.table.seats if before.get(s.id) != now.get(s.id))
            self.select(self.round.to_act or next(changed, None))

        self.live.take_back(pick_whose, self.refuse)

    def look_as(self, player: str | None) -> None:
        """Show the table as this player may see it, until `None`, which covers it at once.

        Leaving the tab or the window covers it too.
        """
        self.live.look_as(player)

    def refuse(self, refused: Refused | Phrase | str) -> None:
        self.toast.refuse(refused)

    def _and_prompt(self, then: Then | None) -> Then:
        def follow() -> None:
            if then:
                then()
                self.update_prompt()

        return follow

    def _say_unused(self, typed: int) -> None:
        self.toast.say(tr("The {n} that you typed was not used.", n=typed))
