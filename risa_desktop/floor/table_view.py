"""What a table shows of one game at one moment. Screens draw from these and nothing else."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, field

from risa_desktop.floor.names import mystery_guest
from risa_desktop.floor.shown_names import spoken
from risa_desktop.phrase import Phrase
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import (
    HOUSE,
    MOST_CREDITS,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    SettingsT,
    ViewT,
)
from risa_desktop.rules.holograms import CROUPIERS_PLACE, Hologram, hologram_of, is_hologram
from risa_desktop.words import tr

MoveT = TypeVar("MoveT", bound=Move)

Status = Literal["blank", "live", "due", "paid", "voided"]
"""`blank` has no move yet. `due` is finished on real equipment, and waits to be paid."""


class Who(Struct, frozen=True):
    """How to label a player. `place` counts from 0, and picks their chair and chip colour."""

    name: str  # the shown one; empty for a walk-up player
    place: int
    ending: str = ""  # of a nameless guest's badge
    hologram: str = ""  # the key of its face

    @property
    def title(self) -> str:
        if self.ending:
            # The guest knows the badge's ending, and learns here their number on the board.
            return f"{mystery_guest(self.ending)} {self.name}".rstrip()
        return spoken(self.name) if self.name else tr("Seat {n}", n=self.place + 1)


def who_of_holograms(players: Iterable[str]) -> dict[str, Who]:
    found = filter(None, map(hologram_of, players))
    return {each.id: Who(each.name, each.place, hologram=each.key) for each in found}


class HologramSeats(Struct, frozen=True):
    """The holograms of the next round. Those of a round in play are in its `books`."""

    seated: tuple[Hologram, ...] = ()  # by place
    credits: int = 0  # with which each enters
    free: int = 0  # seats that more could take
    barred: Phrase | None = None  # why none plays now, at a game that takes them

    @property
    def for_croupier(self) -> bool:
        return any(each.place == CROUPIERS_PLACE for each in self.seated)


class SeatView(Struct, frozen=True):
    id: str  # the sitting, which is also the player's id in a round
    who: Who
    guest: str | None
    credits: int  # in the seat, stakes not counted
    player: Player  # to put into a move that enters a round
    in_play: bool
    stakes: tuple[int, int] | None  # the least and most they may enter with now
    barred: Phrase | None  # why `stakes` is None
    last_entry: Move | None  # the move that last brought them into a round of this game
    has_wallet: bool  # their credits can be sent home; otherwise they leave with chips
    in_last_round: bool = True  # they played the latest round, corrections apart
    sitting_out: bool = False
    leaving: bool = False  # as soon as they are out of the round
    owes: int = 0  # for a changed round; it is taken from the seat once they are in no round
    collected: int = 0  # what was taken so since they last entered a round
    in_wallet: int = 0  # at the bank; scanning the badge again brings what has come since

    @property
    def badge_ended(self) -> bool:
        """The cashier has replaced or undone the badge that it may have been taken with."""
        return bool(self.barred and self.barred.code in ("seat_barred", "chip_seat_barred"))


class RoundView(Struct, Generic[SettingsT, ViewT], frozen=True):
    id: str
    turn: str  # names this very state, so that a stale move is caught
    status: Status
    mode: Mode
    settings: SettingsT
    view: ViewT
    offers: tuple[Offer, ...]
    books: Mapping[str, Position]
    who: Mapping[str, Who]  # everyone in `books` but the house
    can_take_back: bool = False
    correcting: bool = False  # an earlier round's result is being entered again
    mended: bool = False  # it was paid before, with other stakes or another result
    coupon: str | None = None  # the code of a coupon won in it
    to_act: str | None = None  # the player whose turn it is
    entries: tuple[Move, ...] = ()  # with real equipment: the moves so far, for `Table.amend`
    # What the ledger holds of it so far; in a correction, what the old result paid.
    booked: Mapping[str, Position] = field(default_factory=dict)

    @property
    def lone_person(self) -> str | None:
        """The one person among holograms, who has nobody to hide their cards from."""
        people = [player for player in self.books if not is_hologram(player)]
        return people[0] if len(people) == 1 < len(self.books) else None

    def offered(self, kind: type[MoveT]) -> list[MoveT]:
        return [offer.move for offer in self.offers if isinstance(offer.move, kind)]

    def allows(self, move: Move) -> bool:
        return any(offer.allows(move) for offer in self.offers)


class TableView(Struct, Generic[SettingsT, ViewT], frozen=True):
    game: str
    version: int  # rises with every change at the station
    seats: tuple[SeatView, ...]  # by place
    round: RoundView[SettingsT, ViewT]  # the round that takes the next move
    previous: RoundView[SettingsT, ViewT] | None  # the last one that ended
    outcomes: tuple[str, ...]  # of the latest paid rounds, oldest first
    holograms: HologramSeats = HologramSeats()

    @property
    def shown(self) -> RoundView[SettingsT, ViewT]:
        """A result stays on the felt until the next round has its first move."""
        previous = self.previous
        if self.round.status == "blank" and previous and previous.status == "paid":
            return previous
        return self.round

    def seat(self, sitting: str | None) -> SeatView | None:
        return next((seat for seat in self.seats if seat.id == sitting), None)

    def who(self, player: str | None) -> Who | None:
        """Of anyone seated or in the round on the felt. `None` is the croupier."""
        if seat := self.seat(player):
            return seat.who
        return (who_of_holograms([player]) or self.shown.who).get(player) if player else None

    def opening(self, *, croupier: bool = True) -> Move | None:
        """The move that begins play at a game that takes holograms, once there are enough players.

        With no `croupier`, nobody but a hologram is dealt the croupier's hand.
        """
        game, holograms = GAMES[self.game], self.holograms
        able = (seat for seat in self.seats if seat.stakes or seat.id in self.round.books)
        ready = {seat.who.place: seat.player for seat in able}
        if croupier and game.croupier_plays:
            ready[CROUPIERS_PLACE] = Player(HOUSE, MOST_CREDITS)
        ready |= {each.place: Player(each.id, holograms.credits) for each in holograms.seated}
        resting = tuple(seat.id for seat in self.seats if seat.sitting_out)
        return game.opening(self.round.view, ready, resting)


AnyRoundView = RoundView[Any, Any]
AnyTableView = TableView[Any, Any]
