"""What a table is asked about its seats, from sitting down to leaving."""

from risa_desktop.floor.changes import Changes
from risa_desktop.floor.facts import Grant
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.messages import GuestCopy
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table import (
    seat_wishes,
    seating,
)
from risa_desktop.floor.table.keeper import StateKeeper
from risa_desktop.floor.table.state import (
    Seat,
)
from risa_desktop.rules.checks import check_amount
from risa_desktop.wallet.database import Database


class Seats(StateKeeper):
    def __init__(
        self, database: Database, guard: Guard, changes: Changes, surroundings: Surroundings
    ) -> None:
        super().__init__(database, guard, changes, surroundings)
        self._given_up: set[str] = set()  # asks whose end the disk has yet to take
        if not self.identity.restored:
            with self._transaction() as transaction:
                for sitting in seating.asked(transaction):
                    seating.abandon(transaction, sitting)

    def games_by_sitting(self) -> dict[str, str]:
        with self._lock:
            return {seat.id: seat.game for seat in self._state.seats.values()}

    def may_walk_away(self, sitting: str) -> bool:
        """Whether the rules have a move that takes this player out of their round now."""
        with self._transaction() as transaction:
            slot = transaction.slot(transaction.state.seat(sitting).game)
            if slot.live is None or slot.correction or slot.live.played.finished:
                return False
            return slot.game.walk_away(slot.live.played.state, sitting) is not None

    def find_seat(self, *, badge: str | None = None, guest: str | None = None) -> Seat | None:
        """The guest's seat at any game of this station."""
        with self._transaction() as transaction:
            return seating.seat_of(transaction, badge, guest)

    def guest_in(self, sitting: str) -> str | None:
        with self._lock:
            seat = self._state.seats.get(sitting)
            return seat.guest_id if seat else None

    def ask_for_seat(self, game: str) -> str:
        with self._transaction() as transaction:
            return seating.ask(transaction, game)

    def take_grant(self, sitting: str, game: str, grant: Grant, guest: GuestCopy) -> None:
        with self._transaction() as transaction:
            seating.take_grant(transaction, sitting, game, grant, guest)

    def abandon(self, sitting: str) -> None:
        self._given_up.add(sitting)
        with self._transaction() as transaction:
            seating.abandon(transaction, sitting)
        self._given_up.discard(sitting)

    def walk_up(self, game: str, chips: int) -> str:
        """Seat a player who has chips and no badge. Gives the sitting."""
        with self._transaction() as transaction:
            return seating.walk_up(transaction, game, chips)

    def sit_without_bank(self, game: str, badge: str, chips: int = 0) -> str:
        """Let a badge play for chips, or for a coupon, while the bank is away."""
        with self._transaction() as transaction:
            if seat := self.find_seat(badge=badge):
                sitting = seat.id
                seating.move(transaction, sitting, game)
            else:
                sitting = seating.sit_without_bank(transaction, game, badge)
            if chips:
                check_amount(chips)
                seating.exchange(transaction, sitting, -chips)
            return sitting

    def move_seat(self, sitting: str, game: str) -> None:
        with self._transaction() as transaction:
            seating.move(transaction, sitting, game)

    def buy_in(self, sitting: str, chips: int) -> None:
        check_amount(chips)
        with self._transaction() as transaction:
            seating.exchange(transaction, sitting, -chips)
            if not play_goes_on(transaction.state.stage):
                seating.release(transaction, transaction.state.seat(sitting))

    def cash_out(self, sitting: str, chips: int) -> None:
        check_amount(chips)
        with self._transaction() as transaction:
            seating.exchange(transaction, sitting, chips)

    def leave(self, sitting: str, *, with_chips: bool = False, returning: bool = False) -> int:
        """Gives the credits sent home, or to be handed over as chips.

        A player in a round is first folded, or their bet withdrawn, where the rules allow it.
        The holograms wait for one who is `returning` at once.
        """
        with self._transaction() as transaction:
            return seating.leave(transaction, sitting, with_chips=with_chips, returning=returning)

    def sit_out(self, sitting: str, out: bool) -> None:
        """The guest keeps their seat, and enters no further round."""
        with self._transaction() as transaction:
            seat_wishes.sit_out(transaction, sitting, out)

    def leave_after_round(self, sitting: str, leaving: bool) -> None:
        with self._transaction() as transaction:
            seat_wishes.leave_after_round(transaction, sitting, leaving)

    def release_leavers(self) -> None:
        with self._transaction() as transaction:
            seating.release_leavers(transaction)

    def release_idle(self) -> None:
        for sitting in tuple(self._given_up):
            self.abandon(sitting)
        with self._transaction() as transaction:
            seating.release_idle(transaction)
