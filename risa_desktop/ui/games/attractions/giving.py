"""One prize for one guest after another. Each gets a round of their own, which can be voided."""

from collections.abc import Collection

from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table_view import SeatView
from risa_desktop.refusal import Refused
from risa_desktop.rules.attractions.game import Result
from risa_desktop.rules.attractions.settings import Attraction
from risa_desktop.rules.game import Stake
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.words import tr


class Giving:
    """Its methods block, and each gives a sentence for the croupier."""

    def __init__(
        self,
        station: Station,
        game: str,
        attraction: Attraction,
        place: int,
        seated: Collection[str],
    ) -> None:
        self._station, self._table, self._game = station, station.table, game
        self.attraction, self._place = attraction, place
        self.outcome = attraction.outcomes[place]
        self.seated_before = seated
        self._rounds: dict[str, str] = {}  # by guest: the round that paid them

    @property
    def count(self) -> int:
        return len(self._rounds)

    def give_to_badge(self, badge: str) -> str:
        """A guest who sat down only for this gets up again, with the prize or without."""
        before = self._table.find_seat(badge=badge)
        sitting = self._station.sit(self._game, badge=badge)
        try:
            return self._pay(self._seat(sitting))
        finally:
            if not (before and before.game == self._game):
                self._table.leave(sitting)

    def give(self, sitting: str) -> str:
        """With no wallet in reach the guest stays, to leave with chips."""
        seat = self._seat(sitting)
        said = self._pay(seat)
        if not seat.has_wallet:
            return f"{said} {tr('Press F4 to hand it over as chips.')}"
        if sitting not in self.seated_before:
            self._table.leave(sitting)
        return said

    def _seat(self, sitting: str) -> SeatView:
        if seat := self._table.view(self._game).seat(sitting):
            return seat
        raise Refused("stale", "The table has just changed. Look again.")

    def _pay(self, seat: SeatView) -> str:
        table, game, name = self._table, self._game, name_of(seat.who)
        guest, blank = seat.guest or seat.id, table.view(game).round
        if self._has_had_it(guest):
            raise Refused("given_already", "{name} has had this one already.", name=name)
        if blank.books:
            raise Refused("round_going_on", "A round is going on. Finish it first.")
        if blank.view.attraction != self.attraction:
            raise Refused("stale", "The table has just changed. Look again.")
        on_screen = blank.mode == "screen"
        try:
            if on_screen:
                table.set_mode(game, "real")
            entered = table.play(game, Stake(seat.player, 0)).round
            table.pay(game, table.play(game, Result(self._place), entered.turn).round.turn)
            self._rounds[guest] = entered.id
        finally:
            if on_screen and not table.view(game).round.books:
                table.set_mode(game, "screen")
        return tr("{name} gets {n}.", name=name, n=self.outcome.prize)

    def _has_had_it(self, guest: str) -> bool:
        """A badge is easily scanned twice. A voided round does not count."""
        if guest not in self._rounds:
            return False
        past = self._table.past_rounds(self._game, 2 * self.count + 50)
        return not any(one.id == self._rounds[guest] and one.status == "voided" for one in past)
