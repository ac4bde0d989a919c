"""Stands in for the croupier. The phones' table drives it, for the laptop's guests as well."""

from collections.abc import Callable
from contextlib import suppress

from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.network.phones.clocks import Clocks
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.turns import Turns
from risa_desktop.network.phones.unattended.attendance import Attendance
from risa_desktop.network.phones.unattended.games import ROUTINES
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Move, Withdraw, is_guest

COUNTDOWN_SECONDS = 20
NEWCOMER_SECONDS = 12  # of the countdown are left to a guest who has just come
INTERVAL_SECONDS = 5
TURN_SECONDS, LONE_TURN_SECONDS = 30, 40
GONE_SECONDS = 55  # of silence, after which a guest is sent home
WARNING_SECONDS = 15  # of those, in which they are asked whether they are still there
STUCK_SECONDS = 90


class Dealer:
    """It lives in memory: a restart gives everyone their whole time anew."""

    def __init__(
        self,
        station: Station,
        game: str,
        clocks: Clocks,
        turns: Turns,
        has_phone: Callable[[str], bool],
    ) -> None:
        self.station, self.game, self.routine = station, game, ROUTINES[game]
        self.clocks, self.has_phone = clocks, has_phone
        self.attendance = Attendance(lambda: clocks.now())
        self.ready: set[str] = set()
        self.at_laptop: str | None = None  # the sitting for which the laptop acts
        self._table, self._turns = station.table, turns
        self._waited_for: set[str] = set()  # each guest lengthens a countdown once at most
        self._standing = "", clocks.now()  # a state of the round, and since when
        self.stop_clocks()

    def stop_clocks(self) -> None:
        self.clocks.stop("countdown", self.game)
        self.clocks.stop("turn", self.game)
        self.clocks.keep_only("farewell", ())

    def note(self, sitting: str) -> None:
        """The guest has given a sign of life."""
        self.attendance.note(sitting)
        self.clocks.stop("farewell", sitting)

    def welcome(self, sitting: str) -> None:
        """They have shown their badge, so they are here, and mean to stay."""
        self.note(sitting)
        self._table.leave_after_round(sitting, False)
        if self._turns.missed(sitting, self.game):
            self.restart_turn(sitting)
        self._table.sit_out(sitting, False)
        self._wait_for(sitting)

    def restart_turn(self, sitting: str) -> None:
        if (clock := self.clocks.get("turn", self.game)) and clock.player == sitting:
            self.clocks.stop("turn", self.game)

    def set_ready(self, sitting: str) -> None:
        self.ready.add(sitting)
        self.station.announce("table")

    def send_home(self, seat: SeatView) -> int | None:
        """Gives their credits, or None if those follow when the round is over."""
        if not self._plays_out(seat):
            with suppress(Refused):  # the rules have no way out of this round
                credits = self._table.leave(seat.id)
                if seat.id not in self._table.games_by_sitting():
                    return credits
        self._table.leave_after_round(seat.id, True)
        self.restart_turn(seat.id)  # with no time, if they cannot take it by phone
        return None

    def forfeit(self, table: AnyTableView, seat: SeatView) -> int:
        """What `send_home` would cost this guest."""
        live = table.round
        if not seat.in_play or self._plays_out(seat) or live.allows(Withdraw(seat.id)):
            return 0
        return live.books[seat.id].staked if self._table.may_walk_away(seat.id) else 0

    def entered(self, table: AnyTableView) -> list[str]:
        """Those who want to play the round that is about to begin."""
        if self.routine.by_stake:
            return [seat.id for seat in table.seats if seat.id in table.round.books]
        return [seat.id for seat in table.seats if seat.id in self.ready and seat.stakes]

    def hides_cards(self, table: AnyTableView) -> bool:
        open_hands = getattr(table.round.settings, "open_hands", False)
        return phone_game(self.game).secrets and not open_hands

    def needs_phone(self, table: AnyTableView, sitting: str) -> bool:
        """Hidden cards show on the laptop only for a guest who has nobody to hide them from."""
        players = table.round.books if self.under_way(table) else self.entered(table)
        company = any(is_guest(player) and player != sitting for player in players)
        return company and self.hides_cards(table)

    def under_way(self, table: AnyTableView) -> bool:
        """No further player can enter."""
        return table.round.to_act is not None or self._resumption(table) is not None

    def start_move(self, table: AnyTableView) -> Move | None:
        return None if self.under_way(table) else self.routine.start(table, self.entered(table))

    def awaited(self, table: AnyTableView) -> set[str]:
        """Those for whom a countdown runs on, though somebody is ready."""

        def needs_time(seat: SeatView) -> bool:
            by_phone, staked = self.has_phone(seat.id), seat.id in table.round.books
            if staked and not by_phone:  # to hand the laptop on is to be ready
                return seat.id == self.at_laptop
            if self.needs_phone(table, seat.id) and not by_phone:  # to take their phone out
                return bool(seat.stakes) and self.attendance.silence(seat.id) <= COUNTDOWN_SECONDS
            return bool(seat.stakes)

        return {seat.id for seat in table.seats if needs_time(seat)} - self.ready

    def turn_seconds(self, table: AnyTableView, seat: SeatView) -> int:
        if seat.leaving and not self.has_phone(seat.id):
            return 1
        return LONE_TURN_SECONDS if len(table.seats) == 1 else TURN_SECONDS

    def is_stuck(self, table: AnyTableView) -> bool:
        """A round stands still though the clock is on, or a guest who has gone cannot leave."""
        silences = {seat.id: self.attendance.silence(seat.id) for seat in table.seats}
        free = (self.attendance.free_for(each) or 0 for each in silences)
        if any(min(each) > STUCK_SECONDS for each in zip(free, silences.values(), strict=True)):
            return True
        still = min(self.clocks.now() - self._standing[1], *silences.values(), STUCK_SECONDS + 1)
        return table.round.status != "blank" and still > STUCK_SECONDS

    def tick(self, table: AnyTableView) -> None:
        """At most one change at the table, so that each is decided on a fresh view."""
        if table.round.turn != self._standing[0]:
            self._standing = table.round.turn, self.clocks.now()
        entered = self.entered(table)
        self.ready &= set() if self.under_way(table) else set(entered)
        with suppress(Refused):  # a guest was quicker; whatever lasts shows as being stuck
            if not (self._leave_out_phoneless(table, entered) or self._count_down(table)):
                self._watch(table)

    def _plays_out(self, seat: SeatView) -> bool:
        """A bet that needs no more of the guest is left to win: at a wheel, or all in."""
        all_in = GAMES[self.game].holograms_bet and not seat.credits
        return seat.in_play and (all_in or not phone_game(self.game).stand_in)

    def _resumption(self, table: AnyTableView) -> Move | None:
        kind = self.routine.interval
        return next(iter(table.round.offered(kind)), None) if kind else None

    def _leave_out_phoneless(self, table: AnyTableView, entered: list[str]) -> bool:
        for sitting in () if self.under_way(table) else entered:
            if self.needs_phone(table, sitting) and not self.has_phone(sitting):
                self.ready.discard(sitting)
                if self.routine.by_stake:
                    self._table.play(self.game, Withdraw(sitting), table.round.turn)
                self.station.announce("table")
                return True
        return False

    def _count_down(self, table: AnyTableView) -> bool:
        resumption = self._resumption(table)
        if (move := resumption or self.start_move(table)) is None:
            self.clocks.stop("countdown", self.game)
            return False
        seats = [seat.id for seat in table.seats]
        if self.clocks.get("countdown", self.game) is None:
            seconds = INTERVAL_SECONDS if resumption else COUNTDOWN_SECONDS
            self.clocks.start("countdown", self.game, seconds)
            self._waited_for = set(seats) if resumption else set(self.entered(table))
            self.station.announce("table")
        for sitting in seats:
            if not self.attendance.knows(sitting):
                self._wait_for(sitting)
        left = self.clocks.left(self.clocks.get("countdown", self.game))
        if left and (resumption or not self.ready or self.awaited(table)):
            return False
        self._table.play(self.game, move, table.round.turn)
        self.clocks.stop("countdown", self.game)
        self.ready.clear()
        return True

    def _wait_for(self, sitting: str) -> None:
        clock = self.clocks.get("countdown", self.game)
        if clock and sitting not in self._waited_for and self.clocks.left(clock) < NEWCOMER_SECONDS:
            self._waited_for.add(sitting)
            self.clocks.start("countdown", self.game, NEWCOMER_SECONDS)

    def _watch(self, table: AnyTableView) -> None:
        last = table.previous
        hidden = last.books if last and self._table.suspense.hides(self.game, last.id) else ()
        counting = self.clocks.get("countdown", self.game) is not None
        entered, running = self.entered(table), counting or self.under_way(table)

        def kept(seat: SeatView) -> bool:
            playing = running and (seat.in_play or (counting and seat.id in entered))
            return (playing or seat.id in hidden) and not self._turns.missed(seat.id, self.game)

        self.attendance.follow({seat.id: kept(seat) for seat in table.seats})
        warned = {seat.id: seat for seat in table.seats if self._seems_gone(seat)}
        self.clocks.keep_only("farewell", warned)
        for seat in warned.values():
            if (clock := self.clocks.get("farewell", seat.id)) is None:
                self.clocks.start("farewell", seat.id, WARNING_SECONDS)
                self.station.announce("table")
            elif not (self.clocks.left(clock) or seat.leaving):
                self.send_home(seat)
                return

    def _seems_gone(self, seat: SeatView) -> bool:
        if self.attendance.free_for(seat.id) is None:
            return False
        over = not (seat.in_play or self._table.may_begin(self.game))
        return over or self.attendance.silence(seat.id) >= GONE_SECONDS - WARNING_SECONDS
