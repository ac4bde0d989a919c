"""What the events of a journal say. These are stored: a released tag or field never changes."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import Mode, Position
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.round import AnyRound, encode, replay
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry, Event

CountKind = Literal["float", "refill", "count", "final"]


class Grant(Struct, frozen=True):
    """Credits sent to a seat. The signature lets a restored bank believe one that it forgot."""

    guest: str
    credits: int
    packs: int
    signature: str


class Play(Struct, frozen=True):
    """All that it takes to replay a round."""

    game: str
    mode: Mode
    settings: Raw
    moves: Raw

    @classmethod
    def of(cls, played: AnyRound) -> "Play":
        settings, moves = Raw(encode(played.settings)), Raw(encode(played.moves))
        return cls(played.game.key, played.mode, settings, moves)

    def replayed(self) -> AnyRound:
        settings, moves = bytes(self.settings).decode(), bytes(self.moves).decode()
        return replay(game_named(self.game), settings, self.mode, moves)


class _Fact(Struct, frozen=True, tag_field="fact", omit_defaults=True):
    pass


class Seated(_Fact, frozen=True, tag="seated"):
    """With no grant: a walk-up player, or a guest who sat down while the bank was away."""

    sitting: str
    game: str
    place: int
    guest: str | None = None
    grant: Grant | None = None
    badge: str | None = None  # the code itself, which earlier releases stored in place of `scan`
    scan: str | None = None  # its digest; `guest` is then only whom the table took it for


class Abandoned(_Fact, frozen=True, tag="abandoned"):
    """The table asked for this sitting, and waits for it no more."""

    sitting: str


class Moved(_Fact, frozen=True, tag="moved"):
    sitting: str
    game: str
    place: int


class Exchanged(_Fact, frozen=True, tag="exchanged"):
    """Chips were bought or handed in at a seat."""

    sitting: str


class Collected(_Fact, frozen=True, tag="collected"):
    """A seat gave what it had of the credits that its player `owed` for a changed round."""

    sitting: str
    owed: int


class Left(_Fact, frozen=True, tag="left"):
    sitting: str


class Staked(_Fact, frozen=True, tag="staked"):
    """Credits moved in a round that goes on. Its moves stay at the table."""

    round: str


class Settled(_Fact, frozen=True, tag="settled"):
    round: str
    play: Play
    books: dict[str, Position]
    outcome: str
    corrects: str | None = None  # the round that this one voids and replaces
    origin: str | None = None  # the first round of that line of corrections
    reason: str = ""  # of the correction


class Cancelled(_Fact, frozen=True, tag="cancelled"):
    """An unpaid round was voided. It has no `play` if everyone only took their stake back."""

    round: str
    play: Play | None = None
    reason: str = ""


class Voided(_Fact, frozen=True, tag="voided"):
    round: str
    reason: str


class VoidRefused(_Fact, frozen=True, tag="void_refused"):
    """The answer to a void that the bank asked for."""

    round: str
    why: Phrase


class Counted(_Fact, frozen=True, tag="counted"):
    kind: CountKind
    credits: int


class Admitted(_Fact, frozen=True, tag="admitted"):
    """A cashier checked a guest in, or gave them a spare badge, while the bank was away."""

    guest: str | None  # None for a new one, who came in on the spare
    spare: str | None
    credits: int  # of the first pack; 0 if they only got the spare
    as_chips: bool = False
    retried: bool = False  # the desk had ordered the same, and got no answer


class AdmissionUndone(_Fact, frozen=True, tag="admission_undone"):
    seq: int


class Booked(_Fact, frozen=True, tag="booked"):
    """The bank's own entries, made at the request of this station."""

    station: str


RoundFact = Staked | Settled | Cancelled | Voided
SeatFact = Moved | Exchanged | Collected | Left
DoorFact = Admitted | AdmissionUndone
Fact = DoorFact | Seated | Abandoned | SeatFact | RoundFact | VoidRefused | Counted | Booked


class Body(Struct, frozen=True, omit_defaults=True):
    fact: Fact
    entries: tuple[Entry, ...] = ()


_BODY = msgspec.json.Decoder(Body)


def encode_body(fact: Fact, entries: Sequence[Entry]) -> str:
    return encode(Body(fact, tuple(entries)))


def body_of(event: Event) -> Body:
    try:
        return _BODY.decode(event.body)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(
            "unreadable_event", "The entry cannot be read: {detail}", detail=str(error)
        ) from error


def undone_by(fact: Fact) -> str | None:
    """The paid round that this fact reverses."""
    if isinstance(fact, Voided):
        return fact.round
    return fact.corrects if isinstance(fact, Settled) else None


def numbered(station: str, number: int) -> str:
    """The id of a station's round."""
    return f"{station}-{number}"


def number_of(round_id: str) -> int:
    return int(round_id.rpartition("-")[2])


def belongs_to(station: str, sitting_or_round: str) -> bool:
    return sitting_or_round.startswith(f"{station}-")


def nets_in(round_id: str, entries: Iterable[Entry]) -> dict[str | None, int]:
    """What these entries gave each player out of a round, zeros left out. `None` is the house."""
    pot = accounts.pot(round_id)
    nets: dict[str | None, int] = {}
    for entry in entries:
        nets[entry.sitting] = nets.get(entry.sitting, 0) - entry.change_of(pot)
    return {player: net for player, net in nets.items() if net}


def check_paid(fact: Settled, entries: Iterable[Entry]) -> None:
    """Replay a round, and refuse it unless its entries paid just what the rules say."""
    played = fact.play.replayed()
    due: dict[str | None, int] = {player: place.net for player, place in played.books.items()}
    due[None] = -sum(due.values())
    if not (
        played.finished
        and played.books == fact.books
        and (played.game.takes_holograms or not any(map(is_hologram, fact.books)))
        and played.game.outcome(played.state) == fact.outcome
        and nets_in(fact.round, entries) == {player: net for player, net in due.items() if net}
    ):
        raise Refused("wrong_payout", "Round {round} did not pay by the rules.", round=fact.round)
