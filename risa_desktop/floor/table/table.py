"""A station's table: seats and rounds of every game. Safe to call from any thread."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from random import Random
from typing import Any

from msgspec import structs

from risa_desktop.floor import past
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.facts import Counted, CountKind, DoorFact, Grant
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.limits import chosen, limited
from risa_desktop.floor.messages import Ask, GuestCopy, Reply, Report, Stage
from risa_desktop.floor.names import LONGEST_REASON, needed_reason, tidy
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.sitters import Sitter, sitters_around
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table import (
    collecting,
    holograms,
    mending,
    outbox,
    playing,
    seat_wishes,
    seating,
    views,
)
from risa_desktop.floor.table.forgetting import forget_guests
from risa_desktop.floor.table.hologram_turn import HologramTurn
from risa_desktop.floor.table.state import (
    IDENTITY,
    OPTIONS,
    GameSlot,
    Identity,
    Seat,
    TableState,
    Waiting,
)
from risa_desktop.floor.table.suspense import Suspense
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.checks import check_amount, out_of_turn
from risa_desktop.rules.game import Mode, Move
from risa_desktop.rules.holograms import hologram_of, is_hologram
from risa_desktop.rules.house import HouseRules
from risa_desktop.rules.restake import StakeChange
from risa_desktop.rules.round import AnyRound, begin
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.schema import known_guests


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
        self.suspense = Suspense(changes, surroundings.steady_clock)
        self._lock = threading.RLock()
        self._version = 0
        self._state = self._load()
        self._spoiled = False
        self._given_up: set[str] = set()  # asks whose end the disk has yet to take
        self._run = random_code(surroundings.codes, 4)
        if self.identity.terms:  # the program may have stopped just as a new PIN arrived
            guard.follow_bank(self.identity.terms)
        if not self.identity.restored:
            with self._transaction() as transaction:
                for sitting in seating.asked(transaction):
                    seating.abandon(transaction, sitting)

    # These never wait, so the window may read them directly.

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
    def occasion(self) -> Occasion:
        return self._state.occasion

    @property
    def usable_games(self) -> list[str]:
        """Those that the rules offer, and those at which guests still sit."""
        wanted = {*self.rules.on_offer, *(seat.game for seat in [*self._state.seats.values()])}
        return [game for game in self.rules.games if game in wanted]

    @property
    def delivered(self) -> int:
        """The last of this table's events that the bank has."""
        return self._state.delivered

    @property
    def sitting_out(self) -> frozenset[str]:
        return self._state.wishes.sitting_out

    @property
    def has_had_holograms(self) -> bool:
        return bool(self._state.holograms)

    @property
    def events_waiting(self) -> int:
        return self._state.head.seq - self._state.delivered

    @property
    def version(self) -> int:
        """That of a view made now."""
        return self._version

    @property
    def seat_keys(self) -> Mapping[str, str]:
        """By sitting: what its guest's phone was given by the bank."""
        return self._state.wishes.keys

    @property
    def pass_issues(self) -> Mapping[str, int]:
        """By sitting: it rises when the guest's phone is replaced or shut out."""
        return self._state.wishes.pass_issues

    def may_begin(self, game: str) -> bool:
        """Whether the stage of the evening allows another round."""
        return views.may_begin(self._state, game)

    def games_by_sitting(self) -> dict[str, str]:
        with self._lock:
            return {seat.id: seat.game for seat in self._state.seats.values()}

    def view(self, game: str, viewer: str | None = None) -> AnyTableView:
        """`viewer` is the sitting whose hidden cards may be shown; the croupier is nobody."""
        viewer = None if is_hologram(viewer) else viewer
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            return views.table_view(
                transaction.state, slot, viewer, self._version, self._turn(slot)
            )

    def current_round(self, game: str) -> AnyRound:
        """With all that is hidden: for simulated guests, and never for a screen."""
        with self._transaction() as transaction:
            return transaction.state.current(transaction.slot(game)).played

    def past_rounds(self, game: str, limit: int = 50, skip: int = 0) -> list[PastRound]:
        with self.database.read() as db:
            return past.as_played(db, known_guests, game, limit, skip)

    def play(
        self, game: str, move: Move, turn: str | None = None, *, by_guest: bool = False
    ) -> AnyTableView:
        """Stakes that guests make or take back themselves leave the turn before them good."""
        if views.of_hologram(move):
            raise out_of_turn()
        return self._play(game, move, turn, by_guest=by_guest)

    def hologram_turn(self, game: str) -> HologramTurn | None:
        """What a hologram has to decide now, if any has. It is never for a screen."""
        if game not in self._state.holograms:  # none has ever sat there
            return None
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            played = slot.live.played if slot.live and not slot.correction else None
            hologram = hologram_of(slot.game.turn(played.state)) if played else None
            return (
                HologramTurn.of(played, hologram, self._turn(slot)) if played and hologram else None
            )

    def play_hologram(self, turn: HologramTurn) -> AnyTableView:
        """It thinks outside the lock, so that nobody waits for it."""
        move = turn.decide(Random(self._surroundings.chance.getrandbits(64)))
        return self._play(turn.game.key, move, turn.turn, by_guest=False)

    def add_hologram(self, game: str, *, fill: bool = False) -> None:
        """From the next round, in a free seat. To `fill` takes every free one."""
        with self._transaction() as transaction:
            holograms.add(transaction, transaction.slot(game), fill=fill)

    def remove_holograms(self, game: str, places: Iterable[int]) -> None:
        with self._transaction() as transaction:
            holograms.remove(transaction, game, places)

    def let_hologram_play_for_croupier(self, game: str, plays: bool) -> None:
        with self._transaction() as transaction:
            holograms.play_for_croupier(transaction, transaction.slot(game), plays)

    def _play(self, game: str, move: Move, turn: str | None, *, by_guest: bool) -> AnyTableView:
        with self._lock:
            with self._transaction() as transaction:
                slot = transaction.slot(game)
                run, before = slot.guests_entries, slot.revision
                first = run.start if before in run else before
                if turn not in [f"{self._run}/{each}" for each in range(first, before)]:
                    self._at(transaction, game, turn)
                ended, head = slot.previous, transaction.state.head.seq
                playing.play(transaction, slot, move)
                if slot.previous and slot.previous is not ended:  # only on screen does a move pay
                    self.suspense.begin(game, slot.previous.id, head)
                if by_guest and views.changes_bets(move):
                    slot.guests_entries = range(first, slot.revision + 1)
            return self.view(game)

    def take_back(self, game: str, turn: str | None = None) -> AnyTableView:
        with self._lock:
            with self._transaction() as transaction:
                slot = self._at(transaction, game, turn)
                if ended := views.reopenable(transaction.state, slot):
                    mending.reopen(transaction, slot, ended)
                else:
                    playing.take_back(transaction, slot)
            return self.view(game)

    def amend(
        self, game: str, at: int, count: int, moves: Sequence[Move], turn: str | None = None
    ) -> AnyTableView:
        """Replace `count` of the `entries` from `at` on, before paying or in a correction."""
        with self._lock:
            with self._transaction() as transaction:
                playing.amend(transaction, self._at(transaction, game, turn), at, count, moves)
            return self.view(game)

    def pay(self, game: str, turn: str | None = None, reason: str = "") -> AnyTableView:
        """The `reason` is that of a correction."""
        with self._lock:
            with self._transaction() as transaction:
                slot = self._at(transaction, game, turn)
                if slot.correction:
                    mending.pay_correction(
                        transaction, slot, slot.correction, tidy(reason, LONGEST_REASON)
                    )
                else:
                    playing.pay(transaction, slot)
            return self.view(game)

    def void(self, round_id: str, reason: str) -> int:
        """Void a live or a paid round. Gives what its players' seats could not give back."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            return mending.void(transaction, round_id, needed_reason(reason))

    def change_stake(self, round_id: str, change: StakeChange, reason: str) -> int:
        """Like `void`, for one player's stake in a paid round."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            return mending.change_stake(transaction, round_id, change, needed_reason(reason))

    def sitters_around(self, round_id: str) -> list[Sitter]:
        with self.database.read() as db:
            return sitters_around(db, known_guests, round_id)

    def correct(self, round_id: str) -> None:
        """The game's view is then `correcting`, until `pay` or `cancel_correction`."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            mending.begin_correction(transaction, round_id)

    def cancel_correction(self, game: str) -> None:
        with self._transaction() as transaction:
            mending.cancel_correction(transaction, transaction.slot(game))

    def set_mode(self, game: str, mode: Mode) -> None:
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            begin(slot.game, transaction.state.rules.games[game], mode)
            playing.drop(transaction, slot)
            self._set_option(transaction, slot, transaction.state.options.modes, mode)

    def set_limits(self, game: str, limits: Mapping[str, int]) -> None:
        """Any of `limits.LIMIT_KEYS` that the game has, from the next round. None: the house's."""
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            limited(slot.game, transaction.state.rules, limits)
            self._set_option(transaction, slot, transaction.state.options.limits, dict(limits))

    def choose(self, game: str, key: str, value: object) -> None:
        """Set one of the game's `table_settings`, from the next round."""
        with self._transaction() as transaction:
            slot, state = transaction.slot(game), transaction.state
            choices = {**state.options.choices.get(game, {}), key: value}
            chosen(slot.game, state.rules.games[game], choices)
            self._set_option(transaction, slot, state.options.choices, choices)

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

    def count_chips(self, kind: CountKind, credits: int) -> None:
        if credits:
            check_amount(credits)
        with self._transaction() as transaction:
            transaction.record(Counted(kind, credits))

    def record_at_door(self, fact: DoorFact) -> None:
        with self._transaction() as transaction:
            transaction.record(fact)

    # The exchange with the bank, which `Station` drives.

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

    def report(self, ask: Ask | None = None, *, public_only: bool = False) -> Report:
        with self._transaction() as transaction:
            identity, delivered = transaction.state.identity, transaction.state.delivered
            occasion, (_, changes) = transaction.state.occasion_digest, transaction.state.heard
            correcting = mending.departed_players(transaction)
            played = tuple(sorted(transaction.state.options.last_played))
        with self.database.read() as db:
            report = outbox.report_after(db, identity, delivered, ask)
        # Asked after the reading, so that a round which has just ended is not missed.
        if public_only and (last := self.suspense.last_public_event()) is not None:
            report = outbox.cut_after(report, max(last, delivered))
        return structs.replace(
            report,
            occasion=occasion,
            last_played=played,
            correcting=correcting,
            changes=changes,
            pin=self._guard.signed,
        )

    def receive(self, reply: Reply) -> None:
        before = self.identity.terms, self.occasion
        with self._transaction() as transaction:
            outbox.receive(transaction, reply)
        for order in reply.voids:
            with self._transaction() as transaction:
                outbox.obey_void(transaction, order)
        if (terms := self.identity.terms) and (terms, self.occasion) != before:
            self._guard.follow_bank(terms)
            self._changes.announce("terms")

    def waiting(self) -> Waiting:
        with self._transaction() as transaction:
            parts = [structs.astuple(part) for _, part in transaction.state.undelivered]
        return Waiting(*map(sum, zip(*parts, strict=True)))

    def change_identity(self, **values: Any) -> None:
        with self._transaction() as transaction:
            transaction.change_identity(**values)

    def forget_names(self) -> None:
        with self._lock:
            with self._transaction() as transaction:
                forget_guests(transaction.db)
            self._reload()
        self._changes.announce("table")

    @contextmanager
    def starting_over(self) -> Iterator[None]:
        """Nothing is played while the block runs, and it may replace all that the file holds."""
        with self._lock:
            before = self.identity.evening
            try:
                yield
            finally:
                if (state := self._load()).identity.evening != before:
                    self._state, self._spoiled = state, False
                    self._run = random_code(self._surroundings.codes, 4)  # every turn is stale
                    self._version += 1
        self._changes.announce("table")
        self._changes.announce("terms")

    @contextmanager
    def _transaction(self) -> Iterator[TableTransaction]:
        with self._lock:
            if self._spoiled:
                self._reload()
            stack = ExitStack()
            transaction = TableTransaction(
                self.database, stack, self._state, self._surroundings, self.operator
            )
            try:
                with stack:
                    yield transaction
                    if transaction.began:
                        collecting.collect_all(transaction)
            except BaseException:
                self._spoiled = self._spoiled or transaction.began
                raise
            self._version += transaction.visible
        if transaction.visible:
            self._changes.announce("table")

    def _load(self) -> TableState:
        with self.database.read() as db:
            identity = IDENTITY.load(db)
        if identity is None:
            identity = Identity(random_code(self._surroundings.codes, 6))
            with self.database.write() as db:
                IDENTITY.save(db, identity)
        with self.database.read() as db:
            return TableState(db, identity, self._surroundings.steady_clock())

    def _reload(self) -> None:
        """After a rollback: take the database's word, and keep what only the memory holds."""
        old, new = self._state, self._load()
        with self.database.read() as db:
            for game, slot in old.slots.items():
                fresh = new.load_slot(db, game)
                fresh.revision = slot.revision
                same = slot.correction and past.round_row(db, slot.correction.id)
                fresh.correction = slot.correction if same and same.status == "paid" else None
        for seat in new.seats.values():
            if (before := old.seats.get(seat.id)) and before.game == seat.game:
                seat.active_at, seat.last_entry = before.active_at, before.last_entry
                seat.collected = before.collected
        self._state, self._spoiled = new, False
        self._version += 1

    def _check_may_mend(self, transaction: TableTransaction, round_id: str) -> None:
        if not mending.is_croupiers_own(transaction, round_id):
            self._guard.require()

    def _turn(self, slot: GameSlot) -> str:
        return f"{self._run}/{slot.revision}"

    def _at(self, transaction: TableTransaction, game: str, turn: str | None) -> GameSlot:
        slot = transaction.slot(game)
        if turn not in (None, self._turn(slot)):
            raise playing.stale()
        return slot

    def _set_option(
        self, transaction: TableTransaction, slot: GameSlot, option: dict[str, Any], value: Any
    ) -> None:
        db = transaction.db
        option[slot.game.key] = value
        OPTIONS.save(db, transaction.state.options)
        slot.revision += 1
        transaction.visible = True
