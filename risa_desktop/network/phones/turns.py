"""Turns that the table takes for a guest with a phone: as they chose ahead, or when time is up."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from risa_desktop.floor.table.table import Table
from risa_desktop.network.phones.clocks import Clocks
from risa_desktop.network.phones.scene import Plan
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move

ABSENT_SECONDS = 3  # for each further turn of a guest who has missed one


class _Absence(NamedTuple):
    game: str
    moves: tuple[Move, ...]  # that were made for the guest
    put_out: bool  # and not by their own wish


class Turns:
    """One thread at a time uses it."""

    def __init__(self, table: Table, clocks: Clocks) -> None:
        self._table, self._clocks = table, clocks
        self._absences: dict[str, _Absence] = {}  # by sitting
        self._plans: dict[str, tuple[str, Plan]] = {}  # by sitting, each with its round
        self._ties = Random()  # between moves that are as good as each other

    def missed(self, sitting: str, game: str) -> tuple[Move, ...]:
        absence = self._absences.get(sitting)
        return absence.moves if absence and absence.game == game else ()

    def plan_of(self, sitting: str, round_id: str) -> Plan | None:
        made_in, plan = self._plans.get(sitting, ("", None))
        return plan if made_in == round_id else None

    def plan(self, seat: PhoneSeat, plan: Plan) -> None:
        """The same plan again takes it back."""
        if seat.plan == plan:
            del self._plans[seat.id]
        else:
            self._plans[seat.id] = seat.table.round.id, plan

    def welcome_back(self, sitting: str) -> None:
        """The guest has made a move."""
        absence = self._absences.pop(sitting, None)
        if absence and absence.put_out:
            self._table.sit_out(sitting, False)

    def forget(self, sitting: str) -> None:
        self._plans.pop(sitting, None)
        self._absences.pop(sitting, None)

    def follow(self) -> None:
        """Whoever plays again is no longer absent, also if the croupier has brought them back."""
        for sitting in self._absences.keys() - self._table.sitting_out:
            del self._absences[sitting]

    def keep_time(self, game: str, seat: PhoneSeat | None, seconds: int) -> None:
        """`seat` is that of the player whose turn it is, if they have a phone."""
        clock = self._clocks.get("turn", game)
        if seat is None or not (seat.on_turn and seat.offers):
            self._clocks.stop("turn", game)
        elif self._plans.pop(seat.id, None) and (move := seat.game.planned(seat)):
            self._play(seat, move)
        elif not seconds:
            self._clocks.stop("turn", game)
        elif clock is None or clock.turn != seat.table.round.turn:
            allowed = ABSENT_SECONDS if seat.missed else seconds
            self._clocks.start("turn", game, allowed, turn=seat.table.round.turn, player=seat.id)
        elif not self._clocks.left(clock):
            self._stand_in(seat)

    def _stand_in(self, seat: PhoneSeat) -> None:
        played, stand_in = self._table.current_round(seat.table.game), seat.game.stand_in
        if not stand_in or played.game.turn(played.state) != seat.id:
            return
        move = stand_in.move(seat, played.game.simulate(played.state, [], self._ties))
        if move and self._play(seat, move):
            before = self._absences.get(seat.id)
            put_out = before.put_out if before else not seat.seat.sitting_out
            with suppress(Refused):  # they have left with that move
                self._table.sit_out(seat.id, True)
                self._absences[seat.id] = _Absence(seat.table.game, (*seat.missed, move), put_out)

    def _play(self, seat: PhoneSeat, move: Move) -> bool:
        try:
            self._table.play(seat.table.game, move, seat.table.round.turn, by_guest=True)
        except Refused:  # they were just in time, or the croupier will be told why not
            return False
        return True
