"""A station's table: seats and rounds of every game. Safe to call from any thread."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from msgspec import structs

from risa_desktop.floor import past
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.codes import normal_code, random_code
from risa_desktop.floor.facts import Counted, CountKind, Grant
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.limits import limited
from risa_desktop.floor.messages import Ask, GuestCopy, Reply, Report, Stage
from risa_desktop.floor.names import needed_reason
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.snapshot import AnyTableView
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table import mending, outbox, playing, seating, views
from risa_desktop.floor.table.state import Corner, Identity, Seat, TableState, Waiting
from risa_desktop.floor.table.work import Work
from risa_desktop.rules.checks import check_amount
from risa_desktop.rules.game import Mode, Move
from risa_desktop.rules.house import HouseRules
from risa_desktop.rules.round import AnyRound, begin
from risa_desktop.wallet import store
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.schema import known_guests, rounds


class Table:
    """Each change is on the disk when its method returns; a `Refused` has changed nothing.

    A `turn` is the one that the caller's view showed. If the round has moved on, it is refused.
    """

    def __init__(
        self, database: Database, guard: Guard, changes: Changes, surroundings: Surroundings
    ) -> None:
        self.database = database
        self.operator = ""
        self._guard, self._changes, self._surroundings = guard, changes, surroundings
        self._lock = threading.RLock()
        self._version = 0
        self._state = self._load()
        self._spoiled = False
        self._given_up: set[str] = set()  # asks whose end the disk has yet to take
        self._run = random_code(surroundings.codes, 4)
        if self.identity.terms:  # the program may have stopped just as a new PIN arrived
            guard.follow_bank(self.identity.terms.pin)
        if not self.identity.restored:
            with self._work() as work:
                for sitting in seating.asked(work):
                    seating.abandon(work, sitting)

    # These four never wait, so the window may read them directly.

    @property
    def identity(self) -> Identity:
        return self._state.identity

    @property
    def rules(self) -> HouseRules:
        return self._state.rules

    @property
    def stage(self) -> Stage:
        return self._state.stage

    @property
    def events_waiting(self) -> int:
        return self._state.head.seq - self._state.delivered

    def view(self, game: str, viewer: str | None = None) -> AnyTableView:
        """`viewer` is the sitting whose hidden cards may be shown; the croupier is nobody."""
        with self._work() as work:
            corner = work.corner(game)
            return views.table_view(work.state, corner, viewer, self._version, self._turn(corner))

    def current_round(self, game: str) -> AnyRound:
        """With all that is hidden: for simulated guests, and never for a screen."""
        with self._work() as work:
            return work.state.current(work.corner(game)).played

    def past_rounds(self, game: str, limit: int = 50, skip: int = 0) -> list[PastRound]:
        with self.database.read() as db:
            return past.past_rounds(db, known_guests, rounds.c.game == game, limit=limit, skip=skip)

    def play(self, game: str, move: Move, turn: str | None = None) -> AnyTableView:
        with self._lock:
            with self._work() as work:
                playing.play(work, self._at(work, game, turn), move)
            return self.view(game)

    def take_back(self, game: str, turn: str | None = None) -> AnyTableView:
        with self._lock:
            with self._work() as work:
                playing.take_back(work, self._at(work, game, turn))
            return self.view(game)

    def pay(self, game: str, turn: str | None = None) -> AnyTableView:
        with self._lock:
            with self._work() as work:
                corner = self._at(work, game, turn)
                if corner.correction:
                    mending.pay_correction(work, corner, corner.correction)
                else:
                    playing.pay(work, corner)
            return self.view(game)

    def void(self, round_id: str, reason: str) -> int:
        """Void a live or a paid round. Gives what the house bore for winnings already spent."""
        with self._work() as work:
            if not mending.is_croupiers_own(work, round_id):
                self._guard.require()
            return mending.void(work, round_id, needed_reason(reason))

    def correct(self, round_id: str) -> None:
        """The game's view is then `correcting`, until `pay` or `cancel_correction`."""
        with self._work() as work:
            if not mending.is_croupiers_own(work, round_id):
                self._guard.require()
            mending.begin_correction(work, round_id)

    def cancel_correction(self, game: str) -> None:
        with self._work() as work:
            mending.cancel_correction(work, work.corner(game))

    def set_mode(self, game: str, mode: Mode) -> None:
        with self._work() as work:
            corner = work.corner(game)
            begin(corner.game, work.state.rules.games[game], mode)
            playing.drop(work, corner)
            self._set_option(work, corner, work.state.options.modes, mode)

    def set_limits(self, game: str, limits: Mapping[str, int]) -> None:
        """Any of `limits.LIMIT_KEYS` that the game has, from the next round. None: the house's."""
        with self._work() as work:
            corner = work.corner(game)
            limited(corner.game, work.state.rules, limits)
            self._set_option(work, corner, work.state.options.limits, dict(limits))

    def find_seat(self, *, badge: str | None = None, guest: str | None = None) -> Seat | None:
        """The guest's seat at any game of this station."""
        code = normal_code(badge or "")
        with self._work() as work:
            for seat in work.state.seats.values():
                if seat.guest and (seat.guest.id == guest or code in seat.guest.record.badges):
                    return seat
        return None

    def walk_up(self, game: str, chips: int) -> str:
        """Seat a player who has chips and no badge. Gives the sitting."""
        with self._work() as work:
            return seating.walk_up(work, game, chips)

    def sit_without_bank(self, game: str, badge: str, chips: int = 0) -> str:
        """Let a badge play for chips, or throw darts, while the bank is away."""
        with self._work() as work:
            if seat := self.find_seat(badge=badge):
                sitting = seat.id
                seating.move(work, sitting, game)
            else:
                sitting = seating.sit_without_bank(work, game, badge)
            if chips:
                check_amount(chips)
                seating.exchange(work, sitting, -chips)
            return sitting

    def move_seat(self, sitting: str, game: str) -> None:
        with self._work() as work:
            seating.move(work, sitting, game)

    def buy_in(self, sitting: str, chips: int) -> None:
        check_amount(chips)
        with self._work() as work:
            seating.exchange(work, sitting, -chips)
            if not play_goes_on(work.state.stage):
                seating.release(work, work.state.seat(sitting))

    def cash_out(self, sitting: str, chips: int) -> None:
        check_amount(chips)
        with self._work() as work:
            seating.exchange(work, sitting, chips)

    def leave(self, sitting: str, *, with_chips: bool = False) -> int:
        """Gives the credits sent home, or to be handed over as chips.

        A player in a round is first folded, or their bet withdrawn, where the rules allow it.
        """
        with self._work() as work:
            return seating.leave(work, sitting, with_chips=with_chips)

    def release_idle(self) -> None:
        for sitting in tuple(self._given_up):
            self.abandon(sitting)
        with self._work() as work:
            seating.release_idle(work)

    def count_chips(self, kind: CountKind, credits: int) -> None:
        if credits:
            check_amount(credits)
        with self._work() as work:
            work.record(Counted(kind, credits))

    # The exchange with the bank, which `Station` drives.

    def ask_for_seat(self, game: str) -> str:
        with self._work() as work:
            return seating.ask(work, game)

    def take_grant(self, sitting: str, game: str, grant: Grant, guest: GuestCopy) -> None:
        with self._work() as work:
            seating.take_grant(work, sitting, game, grant, guest)

    def abandon(self, sitting: str) -> None:
        self._given_up.add(sitting)
        with self._work() as work:
            seating.abandon(work, sitting)
        self._given_up.discard(sitting)

    def report(self, ask: Ask | None = None) -> Report:
        with self._work() as work:
            identity, delivered = work.state.identity, work.state.delivered
        with self.database.read() as db:
            return outbox.report_after(db, identity, delivered, ask)

    def receive(self, reply: Reply) -> None:
        before = self.identity.terms
        with self._work() as work:
            outbox.receive(work, reply)
        for order in reply.voids:
            with self._work() as work:
                outbox.obey_void(work, order)
        if (terms := self.identity.terms) and terms != before:
            self._guard.follow_bank(terms.pin)
            self._changes.announce("terms")

    def waiting(self) -> Waiting:
        with self._work() as work:
            parts = [structs.astuple(part) for _, part in work.state.undelivered]
        return Waiting(*map(sum, zip(*parts, strict=True)))

    def change_identity(self, **values: Any) -> None:
        with self._work() as work:
            work.change_identity(**values)

    @contextmanager
    def _work(self) -> Iterator[Work]:
        with self._lock:
            if self._spoiled:
                self._reload()
            stack = ExitStack()
            work = Work(self.database, stack, self._state, self._surroundings, self.operator)
            try:
                with stack:
                    yield work
            except BaseException:
                self._spoiled = self._spoiled or work.began
                raise
            self._version += work.visible
        if work.visible:
            self._changes.announce("table")

    def _load(self) -> TableState:
        with self.database.read() as db:
            identity = store.load(db, "identity", Identity)
        if identity is None:
            identity = Identity(random_code(self._surroundings.codes, 6))
            with self.database.write() as db:
                store.save(db, "identity", identity)
                store.save(db, "round_count", 0)
        with self.database.read() as db:
            return TableState(db, identity, self._surroundings.steady_clock())

    def _reload(self) -> None:
        """After a rollback: take the database's word, and keep what only the memory holds."""
        old, new = self._state, self._load()
        with self.database.read() as db:
            for game, corner in old.corners.items():
                fresh = new.load_corner(db, game)
                fresh.revision = corner.revision
                same = corner.correction and past.round_row(db, corner.correction.id)
                fresh.correction = corner.correction if same and same.status == "paid" else None
        for seat in new.seats.values():
            if (before := old.seats.get(seat.id)) and before.game == seat.game:
                seat.active_at, seat.last_entry = before.active_at, before.last_entry
        self._state, self._spoiled = new, False
        self._version += 1

    def _turn(self, corner: Corner) -> str:
        return f"{self._run}/{corner.revision}"

    def _at(self, work: Work, game: str, turn: str | None) -> Corner:
        corner = work.corner(game)
        if turn not in (None, self._turn(corner)):
            raise playing.stale()
        return corner

    def _set_option(self, work: Work, corner: Corner, option: dict[str, Any], value: Any) -> None:
        db = work.db
        option[corner.game.key] = value
        store.save(db, "options", work.state.options)
        corner.revision += 1
        work.visible = True
