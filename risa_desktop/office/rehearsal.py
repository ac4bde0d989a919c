"""Simulated guests, who play through the real cashier, table and database."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.packs import (
    DrawSimulatedPack,
    RegisterSimulated,
    not_a_rehearsal,
)
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table.state import ROUND_COUNT
from risa_desktop.floor.table_view import AnyRoundView, AnyTableView, SeatView
from risa_desktop.office.sample_names import sample_name
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Mode, Move, Player, Stake
from risa_desktop.rules.guests import next_stake
from risa_desktop.rules.holograms import forbidden
from risa_desktop.wallet.failures import StorageFailure
from risa_desktop.wallet.store import Stored

_GETS_UP = 0.15  # the chance, after each round
_PLAYS_ON_SCREEN = 0.6
_WALK_UP_CHIPS = 100
_CANDIDATES = 12
SIMULATED_GUESTS = Stored("simulated_guests", list[str], [])  # their badges

_SYNC_AFTER = 100  # events
_PATIENCE_SECONDS = 90  # with a bank that is away at the start or the end


class Rehearsal:
    def __init__(
        self,
        station: Station,
        chance: Random,
        seed: int,
        games: Sequence[str],
        *,
        holograms: bool = False,
    ) -> None:
        """`chance` is the one in the station's surroundings, which the seed is to govern too.

        With `holograms`, they fill the free seats wherever they may play.
        """
        self._holograms = holograms
        self._station, self._table, self._games = station, station.table, list(games)
        with self._table.database.read() as db:
            self._badges = SIMULATED_GUESTS.load(db)
            earlier = ROUND_COUNT.load(db)
        chance.seed(f"{seed}/{earlier}")
        self._rng = chance
        self._broke: deque[str] = deque()
        self._spent: set[str] = set()  # broke, with no pack left to win

    def run(self, guests: int, rounds: int) -> Iterator[tuple[str, AnyRoundView]]:
        """A whole rehearsal. At its end the bank has everything, or the reason is raised."""
        station = self._station
        if station.bank:
            self._keep_games_on_offer()  # before it makes this evening a rehearsal
        self._patiently(lambda: self.admit(guests))
        if station.bank is None:
            station.start()  # a lone laptop syncs by turns instead, so that a seed repeats
        station.table.operator, station.patience = "rehearsal", 0
        for paid in self.play(rounds):
            yield paid
            if station.bank and station.table.events_waiting > _SYNC_AFTER:
                station.sync()
        self.send_everyone_home()
        self._patiently(self._deliver)

    def _deliver(self) -> None:
        if not self._station.sync() and (problem := self._station.status.problem):
            offline = self._station.status.state == "offline"
            raise (Unreachable if offline else Refused).of(problem)

    def _patiently(self, step: Callable[[], None]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(Unreachable):
                return step()
            time.sleep(0.5)
        return step()

    def admit(self, guests: int) -> None:
        """Register simulated guests until this station has so many. A real evening is refused."""
        terms = self._table.identity.terms
        if not (terms and terms.rehearsal):
            evening = self._station.ask(GetEvening())
            if not evening.rehearsal and (evening.guests or evening.rounds):
                raise not_a_rehearsal()
        try:
            while len(self._badges) < guests:
                name = sample_name(Random(f"{self._station.id}/{len(self._badges)}"))
                self._badges.append(self._station.ask(RegisterSimulated(*name)))
        finally:
            with self._table.database.write() as db:
                SIMULATED_GUESTS.save(db, self._badges)

    def play(self, rounds: int) -> Iterator[tuple[str, AnyRoundView]]:
        """Gives each round with its game, once it is paid and stored."""
        self._keep_games_on_offer()
        unfinished = [game for game in self._games if self._table.view(game).round.id]
        for _ in range(rounds):
            weights = [GAMES[game].habits.weight for game in self._games]
            chosen = unfinished.pop() if unfinished else self._rng.choices(self._games, weights)[0]
            others = self._rng.sample(self._games, len(self._games))
            attempts = [(game, False) for game in (chosen, *others)]
            for game, last_resort in attempts + [(game, True) for game, _ in attempts] * 3:
                if paid := self._play_round(game, last_resort):
                    yield game, paid
                    self._after_round(game)
                    break
            else:
                raise Refused("nobody_can_play", "None of the guests can play these games.")

    def send_everyone_home(self) -> None:
        for game in GAMES:
            for seat in self._table.view(game).seats:
                if not seat.in_play:
                    self._leave(seat)

    def seat_players(self, game: str, wanted: int, last_resort: bool = False) -> None:
        """Fill the game's table up to so many who can play."""
        for seat in self._table.view(game).seats:
            if seat.barred:
                self._leave(seat)
        if GAMES[game].gives_coupons:
            candidates = [self._broke.popleft()] if self._broke else []
        else:
            ready = self._rng.sample(self._badges, min(len(self._badges), 4 * _CANDIDATES))
            candidates = [b for b in ready if b not in self._spent][:_CANDIDATES]
        seated = len(self._table.view(game).seats)
        for badge in candidates:
            if seated < wanted and self._try_to_seat(game, badge):
                seated = len(self._table.view(game).seats)
        if last_resort and seated < wanted:
            self._find_more_players(game, wanted - seated)

    def _keep_games_on_offer(self) -> None:
        self._games = [game for game in self._games if game in self._table.rules.on_offer]
        if self._holograms and not self._table.rules.holograms.allowed:
            raise forbidden()
        if not self._games:
            raise Refused("not_on_offer", "The rules in force offer none of these games.")

    def _set_up(self, game: str) -> None:
        table, rules = self._table, GAMES[game]
        if rules.table_settings and (setups := rules.setups(table.rules.games[game])):
            for key, value in self._rng.choice(setups).items():
                table.choose(game, key, value)
        blank = table.view(game).round
        may_be_on_screen = "screen" in rules.modes_under(blank.settings)
        on_screen = may_be_on_screen and (
            self._rng.random() < _PLAYS_ON_SCREEN or self._wants_holograms(game)
        )
        mode: Mode = "screen" if on_screen else "real"
        if mode != blank.mode:
            table.set_mode(game, mode)

    def _play_round(self, game: str, last_resort: bool) -> AnyRoundView | None:
        table, rules = self._table, GAMES[game]
        view = table.view(game)
        if not view.round.id:
            self._set_up(game)
            if self._wants_holograms(game) and not table.view(game).holograms.barred:
                self._seat_with_holograms(game, last_resort)
            else:
                table.remove_holograms(game, [each.place for each in view.holograms.seated])
                wanted = self._rng.randint(rules.habits.fewest, rules.habits.most)
                self.seat_players(game, wanted, last_resort)
            view = table.view(game)
        before = view.previous and view.previous.id
        while (view.previous and view.previous.id) == before:
            if view.round.status == "due":
                view = table.pay(game)
                continue
            if turn := table.hologram_turn(game):
                step = partial(table.play_hologram, turn)
            elif move := self._next_move(view):
                step = partial(table.play, game, move)
            else:
                if view.round.id:
                    table.void(view.round.id, "too few players")
                return None
            try:
                view = step()
            except Refused as refused:
                # The bank may have changed a seat, or called it home, since the view was taken.
                if refused.code not in ("stale", "not_seated"):
                    raise
                view = table.view(game)
        return view.previous

    def _next_move(self, view: AnyTableView) -> Move | None:
        rules, state = GAMES[view.game], self._table.current_round(view.game).state
        players = [seat.player for seat in view.seats]
        if view.holograms.seated:
            if opening := view.opening():
                return opening
            if Stake in rules.move_types and (
                stake := next_stake(rules, state, players, self._rng)
            ):
                return stake
        return rules.simulate(state, players, self._rng)

    def _wants_holograms(self, game: str) -> bool:
        return self._holograms and GAMES[game].takes_holograms

    def _seat_with_holograms(self, game: str, last_resort: bool) -> None:
        self.seat_players(game, self._rng.randint(1, GAMES[game].habits.most - 1))
        if last_resort and not self._table.view(game).seats:
            self.seat_players(game, 1, last_resort)
        view = self._table.view(game)
        if view.seats and GAMES[game].croupier_plays and not view.holograms.for_croupier:
            self._table.let_hologram_play_for_croupier(game, True)
        if view.seats and view.holograms.free:
            self._table.add_hologram(game, fill=True)

    def _after_round(self, game: str) -> None:
        for seat in self._table.view(game).seats:
            if seat.barred or self._rng.random() < _GETS_UP:
                self._leave(seat)

    def _try_to_seat(self, game: str, badge: str) -> bool:
        if self._station.status.state == "offline":
            return False
        try:
            sitting = self._station.sit(game, badge=badge)
        except StorageFailure:
            raise
        except Refused:
            return False
        seat = self._table.view(game).seat(sitting)
        if seat and seat.barred:
            self._leave(seat)
        return bool(seat and not seat.barred)

    def _find_more_players(self, game: str, missing: int) -> None:
        """When the guests are broke or the bank is away, play goes on for chips."""
        free = GAMES[game].gives_coupons
        if not self._needs_badge(game):
            for _ in range(missing):
                self._table.walk_up(game, _WALK_UP_CHIPS)
            return
        if self._station.status.state == "offline" or not self._seat_a_newcomer(game, broke=free):
            idle = (b for b in self._badges if not self._table.find_seat(badge=b))
            if badge := next(idle, None):
                self._table.sit_without_bank(game, badge, 0 if free else _WALK_UP_CHIPS)
        for seat in self._table.view(game).seats:
            if seat.barred:
                self._leave(seat)

    def _seat_a_newcomer(self, game: str, *, broke: bool) -> bool:
        """False if the bank gives no credits just now."""
        try:
            self.admit(len(self._badges) + 1)
            sitting = self._station.sit(game, badge=self._badges[-1])
        except Refused as refused:
            if isinstance(refused, Unreachable) or refused.code == "catching_up":
                return False
            raise
        if broke and (seat := self._table.view(game).seat(sitting)):
            self._table.cash_out(sitting, seat.credits)
        return True

    def _needs_badge(self, game: str) -> bool:
        """Some games do only under some settings."""
        played = self._table.current_round(game)
        try:
            played.game.stakes(played.state, Player("walk-up", _WALK_UP_CHIPS))
        except Refused as refused:
            return played.game.needs_badge or refused.code == "needs_badge"
        return False

    def _leave(self, seat: SeatView) -> None:
        record, found = seat.player.record, self._table.find_seat(guest=seat.guest or "")
        # What is too little for any stake goes on chips, and is soon lost.
        second_chance = any(GAMES[game].gives_coupons for game in self._games)
        as_chips = not seat.has_wallet or (seat.credits < 5 and second_chance)
        with suppress(Refused):  # the bank may have called the seat home just now
            self._table.leave(seat.id, with_chips=as_chips)
        if not (record and found and found.guest and (as_chips or not seat.credits)):
            return
        badge = found.guest.record.badges[0]
        if record.all_packs_drawn:
            self._spent.add(badge)
        elif record.holds_coupon:
            with suppress(Refused):  # they keep the coupon for their next try
                self._station.ask(DrawSimulatedPack(badge))
        elif badge not in self._broke:
            self._broke.append(badge)
