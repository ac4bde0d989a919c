"""The table as its phones see and play it. It blocks, and any thread may use it."""

import secrets
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, get_args

from msgspec import structs

from risa_desktop.floor.moments import reveal_of
from risa_desktop.floor.preferences import LOCKED, SELF_SERVICE
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table.playing import stale
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.network.phones.changed_rounds import ChangedRounds
from risa_desktop.network.phones.clocks import Clocks
from risa_desktop.network.phones.farewell import Farewell
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.lesson import lesson_scenes
from risa_desktop.network.phones.scene import (
    Clock,
    Errand,
    Layout,
    LessonScenes,
    Page,
    Plan,
    Scene,
    Tap,
    Unattended,
)
from risa_desktop.network.phones.scenes import (
    actions_of,
    last_scene,
    no_seat,
    rule_pages,
    scene_of,
    shut_out,
)
from risa_desktop.network.phones.seat import House, PhoneSeat
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.network.phones.turns import Turns
from risa_desktop.network.phones.unattended import scenes as unattended
from risa_desktop.network.phones.unattended.dealer import Dealer
from risa_desktop.network.phones.web import tag_of
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import Move
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.story import Step
from risa_desktop.words import tr

_ATTEMPTS = 3
_FAREWELLS_KEPT = 100


P = ParamSpec("P")
T = TypeVar("T")


def _locked(
    method: Callable[Concatenate["PhoneTable", P], T],
) -> Callable[Concatenate["PhoneTable", P], T]:
    @wraps(method)
    def call(table: "PhoneTable", /, *arguments: P.args, **named: P.kwargs) -> T:
        with table.lock:
            return method(table, *arguments, **named)

    return call


class PhoneTable:
    """A phone names its seat by a key. The laptop of a self-service table names the sitting."""

    def __init__(self, station: Station, keys: SeatKeys) -> None:
        self.lock = threading.RLock()
        self.dealer: Dealer | None = None  # while guests serve themselves
        self.clocks = Clocks()
        self.turn_seconds = 0  # after which the table acts for a guest; 0 is never
        self.darts: tuple[str, ...] = ()  # the tables where a coupon can be won
        self.open_game = ""
        self.declined: set[str] = set()  # sittings
        self.farewells: dict[str, Farewell] = {}  # by key
        self._station, self._table, self._keys = station, station.table, keys
        self._views: dict[str, AnyTableView] = {}  # a spectator's, by game
        self._seen: dict[str, PhoneSeat] = {}  # by sitting, as it last was
        self._turns, self._changed = Turns(self._table, self.clocks), ChangedRounds(self._table)
        self._holders: dict[str, str] = {}  # by key, the seat that it last opened
        self._taps: Counter[str] = Counter()
        self._run = secrets.token_hex(8)

    @_locked
    def scene(self, key: str) -> Scene:
        if seat := self._seat_of(key):
            return self._scene_of(seat)
        self._part()
        if (farewell := self.farewells.get(key)) is None:
            return shut_out() if key in self._holders else no_seat(self._station.preferences)
        return farewell.scene(self._station)

    @_locked
    def scene_at(self, sitting: str) -> Scene | None:
        seat = self._seat(sitting)
        return self._scene_of(seat) if seat else None

    @_locked
    def entries_at(self, sitting: str) -> set[int]:
        """The places, among the seat's offers, of the moves that put a stake down."""
        seat = self._seat(sitting)
        return {at for at, it in enumerate(seat.offers) if it in seat.entries} if seat else set()

    @_locked
    def do_without_croupier(self, game: str) -> None:
        """With no game, there is a croupier again."""
        if self.dealer:
            self.dealer.stop_clocks()
        self.dealer = (
            Dealer(self._station, game, self.clocks, self._turns, self._has_come) if game else None
        )

    def remembers(self, key: str) -> bool:
        """Whether it has something to say to a key that opens no seat. It never waits."""
        return key in self.farewells or key in self._holders

    @_locked
    def last(self, key: str) -> Scene | None:
        seat = self._seat_of(key)
        return last_scene(seat) if seat and seat.result and not seat.in_suspense else None

    @_locked
    def rules(self, key: str) -> tuple[Page, ...]:
        seat = self._seat_of(key)
        return rule_pages(seat.table.game, seat.table.round.settings) if seat else ()

    @_locked
    def lesson(self, key: str) -> LessonScenes | None:
        seat = self._seat_of(key)
        return lesson_scenes(seat) if seat and seat.table.game in LESSONS else None

    @_locked
    def layout(self, key: str) -> Layout | None:
        farewell = self.farewells.get(key)
        seat = self._seat_of(key) or (farewell.seat if farewell else None)
        return seat.game.layout(seat.table.round.settings) if seat and seat.game.layout else None

    @_locked
    def tap(self, key: str, tap: Tap) -> None:
        self.tap_at(self._keys.sitting_of(key) or "", tap)

    @_locked
    def tap_at(self, sitting: str, tap: Tap) -> None:
        self._note(sitting)
        for _ in range(_ATTEMPTS):
            seat = self._seat(sitting)
            if seat is None or tap.ticket != self._ticket(seat):
                raise _too_late(seat, tap)
            try:
                self._play(seat, _move(seat, tap))
            except Refused as refused:
                if refused.code != "stale":  # the croupier was quicker: see if that matters
                    raise
            else:
                self._taps[seat.id] += 1
                self._turns.welcome_back(seat.id)
                return
        raise stale()

    @_locked
    def seat_for(self, key: str, errand: Errand) -> PhoneSeat:
        """The phone's seat, if that errand is on offer there."""
        return self._seat_offering(self._keys.sitting_of(key) or "", errand)

    @_locked
    def run_errand(self, key: str, errand: Errand) -> None:
        """Any but "bring", which waits for the bank."""
        self.run_errand_at(self._keys.sitting_of(key) or "", errand)

    @_locked
    def run_errand_at(self, sitting: str, errand: Errand) -> None:
        seat = self._seat_offering(sitting, errand)
        if errand in get_args(Unattended) and self.dealer:
            unattended.run_errand(self.dealer, seat, errand)
        elif errand in get_args(Plan):
            self._turns.plan(seat, cast(Plan, errand))
        elif errand in ("sit_out", "come_back"):
            self._table.sit_out(seat.id, errand == "sit_out")
            if errand == "come_back" and seat.on_turn and seat.missed:
                self.clocks.stop("turn", seat.table.game)  # it starts anew, with the whole time
        elif errand == "move":
            self._table.move_seat(seat.id, seat.moved_on_to)
        elif errand == "stay" or seat.seat.in_play:
            self._table.leave_after_round(seat.id, errand == "leave")
        else:
            self._table.leave(seat.id)

    @_locked
    def tick(self) -> None:
        """After a change at the table, and when a clock runs out."""
        self._table.release_leavers()
        self._part()
        seated = self._table.games_by_sitting().values()
        if self.dealer:
            self.dealer.tick(self._view(self.dealer.game))
        for game in GAMES:
            if phone_game(game).stand_in:
                self._keep_time(game, self._view(game).round.to_act if game in seated else None)

    def _keep_time(self, game: str, player: str | None) -> None:
        dealer = self._dealer_of(game)
        seat = self._seat(player) if player and (dealer or self._has_phone(player)) else None
        if seat and dealer:
            seconds = dealer.turn_seconds(seat.table, seat.seat)
        else:  # or staff have come, and it all stands still while they sort something out
            seconds = 0 if SELF_SERVICE.read(self._station.preferences) else self.turn_seconds
        self._turns.keep_time(game, seat, seconds)

    def _dealer_of(self, game: str) -> Dealer | None:
        return self.dealer if self.dealer and self.dealer.game == game else None

    def _note(self, sitting: str) -> None:
        if self.dealer:
            self.dealer.note(sitting)

    def _scene_of(self, seat: PhoneSeat) -> Scene:
        scene = scene_of(seat)
        scene.ticket, scene.clock = self._ticket(seat), self._clock_for(seat)
        if dealer := self._dealer_of(seat.table.game):
            unattended.dress(dealer, seat, scene)
        return scene

    def _seat_offering(self, sitting: str, errand: Errand) -> PhoneSeat:
        seat = self._seat(sitting)
        actions = list(actions_of(seat)) if seat else []
        if seat and (dealer := self._dealer_of(seat.table.game)):
            actions += unattended.actions_of(dealer, seat)
        self._note(sitting)
        if seat is None or errand not in (action.errand for action in actions):
            raise stale()
        return seat

    def _play(self, seat: PhoneSeat, move: Move) -> None:
        game = seat.table.game
        self._views[game] = self._table.play(game, move, seat.table.round.turn, by_guest=True)

    def _view(self, game: str) -> AnyTableView:
        view = self._views.get(game)
        if view is None or view.version != self._table.version:
            view = self._views[game] = self._table.view(game)
        return view

    def _seat_of(self, key: str) -> PhoneSeat | None:
        sitting = self._keys.sitting_of(key)
        if sitting:
            self._holders[key] = sitting
        return self._seat(sitting) if sitting else None

    def _seat(self, sitting: str) -> PhoneSeat | None:
        # Again if the guest has moved to another game between the two looks.
        while game := self._table.games_by_sitting().get(sitting):
            table = self._view_for(game, sitting)
            if seat := table.seat(sitting):
                self._seen[sitting] = self._phone_seat(table, seat)
                return self._seen[sitting]
        return None

    def _phone_seat(self, table: AnyTableView, seat: SeatView) -> PhoneSeat:
        game, last, seen = table.game, table.previous, self._seen.get(seat.id)
        hidden = bool(last and last.status == "paid" and self._table.suspense.hides(game, last.id))
        open_game = self.dealer.game if self.dealer else self.open_game
        self._turns.follow()
        return PhoneSeat(
            table,
            seat,
            phone_game(game),
            House(self._table.rules, self._table.stage, self.darts, open_game),
            locked=LOCKED.read(self._station.preferences),
            in_suspense=hidden,
            before=(seen.before if seen.in_suspense else seen) if hidden and seen else None,
            steps=self._steps_begun(table) if hidden else (),
            plan=self._turns.plan_of(seat.id, table.round.id),
            missed=self._turns.missed(seat.id, game),
            change=self._changed.of(seat.id),
        )

    def _steps_begun(self, table: AnyTableView) -> tuple[Step[Any], ...]:
        last = table.previous
        reached = self._table.suspense.reached(table.game)
        if not (last and reached and reached.round == last.id):
            return ()
        return reveal_of(table, last, reached.before)[: reached.steps]

    def _has_come(self, sitting: str) -> bool:
        """Their phone has opened this seat."""
        return self._keys.presence(sitting) != "none"

    def _has_phone(self, sitting: str) -> bool:
        """Also one that this table has not heard from since it started, or since they sat down."""
        banks_key = self._table.seat_keys.get(sitting)
        return self._has_come(sitting) or bool(banks_key and self._keys.knows(banks_key))

    def _view_for(self, game: str, sitting: str) -> AnyTableView:
        return self._table.view(game, sitting) if phone_game(game).secrets else self._view(game)

    def _part(self) -> None:
        gone = self._seen.keys() - self._table.games_by_sitting()  # also those with no phone
        keys = self._keys.keep_only(self._table.games_by_sitting)
        for sitting in gone | keys.keys():
            self._taps.pop(sitting, None)
            self._turns.forget(sitting)
            self._changed.forget(sitting)
            if (seat := self._seen.pop(sitting, None)) and (key := keys.get(sitting)):
                table = self._view_for(seat.table.game, sitting)
                seat = replace(seat, table=table, in_suspense=False)
                declined = sitting in self.declined
                self.farewells[key] = Farewell.of(self._station, seat, declined=declined)
        seated = self._table.games_by_sitting()
        self._holders = {key: each for key, each in self._holders.items() if each in seated}
        for key in list(self.farewells)[:-_FAREWELLS_KEPT]:
            del self.farewells[key]

    def _clock_for(self, seat: PhoneSeat) -> Clock | None:
        game = seat.table.game
        turn, countdown = self.clocks.get("turn", game), self.clocks.get("countdown", game)
        if turn and turn.turn == seat.table.round.turn:
            if turn.player == seat.id:
                return Clock(turn.id, tr("Your time"), own=True)
            return Clock(turn.id, tr("{name}'s time", name=seat.name(turn.player)), own=False)
        if countdown and self.clocks.left(countdown) and seat.offers:
            return Clock(countdown.id, tr("Bets close in"), own=True)
        return None

    def _ticket(self, seat: PhoneSeat) -> str:
        """A turn answers one exact state. A stake does not care what the others do meanwhile."""
        table = seat.table
        offers = [(offer.move, offer.most) for offer in seat.offers]
        return tag_of(
            (
                (self._run, seat.id, self._taps[seat.id]),
                (table.game, table.previous and table.previous.id),
                (offers, seat.staked, seat.on_turn and table.round.turn),
            )
        )


def _too_late(seat: PhoneSeat | None, tap: Tap) -> Refused:
    if seat and tap.spot is not None:
        if seat.in_suspense:
            return Refused("bets_locked", "The bets are locked.")
        if seat.seat.barred:
            return Refused.of(seat.seat.barred)
    return stale()


def _move(seat: PhoneSeat, tap: Tap) -> Move:
    """The phone only points at an offer. The rules check the amount, and say what is wrong."""
    if not 0 <= tap.move < len(seat.offers):
        raise not_now()
    offer = seat.offers[tap.move]
    if (offer.most is None) != (tap.amount is None) or tap.spot not in (offer.spots or [None]):
        raise not_now()
    varied = {"amount": tap.amount, "spot": tap.spot}
    return structs.replace(offer.move, **{k: v for k, v in varied.items() if v is not None})
