"""What a table and the bank say to each other."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from risa_desktop.floor.facts import Grant
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.rank import Rank, RankProof
from risa_desktop.phrase import Phrase
from risa_desktop.rules.game import Amount
from risa_desktop.rules.restake import StakeChange
from risa_desktop.wallet.ledger import Event, Head

MOST_EVENTS = 200
"""In one report."""

Role = Literal["table", "desk"]
"""A desk is a cashier's laptop, and may do all that a table may."""

Stage = Literal["open", "last_round", "cash_in", "count", "closed"]
STAGES: tuple[Stage, ...] = ("open", "last_round", "cash_in", "count", "closed")
Bar = Literal["replaced", "undone"]
"""What the cashier did with the badge that a seat may have been taken with."""
Reason = Literal["question", "dispute", "chips", "laptop", "relief", "stuck", "battery"]
"""Why a table calls for staff. The last two are a self-service table's own."""
Sequential = Annotated[int, Meta(ge=0, le=2**53)]


class Mark(Struct, frozen=True, array_like=True):
    """Something that a game remembers of a guest, and the round that earned it."""

    game: str
    mark: str
    round: str


class GuestRecord(Struct, frozen=True, omit_defaults=True):
    badges: tuple[str, ...]
    packs: int = 0
    holds_coupon: bool = False
    chips_out: int = 0
    wallet: int = 0
    marks: tuple[Mark, ...] = ()
    retired: tuple[str, ...] = ()  # their codes that were replaced


class GuestCopy(Struct, frozen=True):
    """What a table knows of a guest."""

    id: str
    name: str
    nickname: str
    record: GuestRecord
    shown: str | None = None


class Ask(Struct, frozen=True):
    """For a guest's credits: by badge, or by id and the badge's last characters."""

    sitting: str
    badge: str | None = None
    guest: str | None = None
    ending: str = ""
    credits: Amount | None = None  # None is all
    game: str = ""


class Answer(Struct, frozen=True):
    sitting: str
    grant: Grant | None = None
    guest: GuestCopy | None = None
    refusal: Phrase | None = None


class HallPhones(Struct, frozen=True):
    """What the organiser has chosen about the guests' phones."""

    on: bool = False
    port: int = 0  # of the home page, at the bank's address
    wifi: str = ""
    password: str = ""


class SignedPin(Struct, frozen=True):
    """What a person last decided about the PIN. A laptop gives it back to a bank that forgot."""

    hashed: Annotated[str, Meta(max_length=200)]  # empty if there is none
    lineage: str  # editions are compared only within one
    edition: tuple[Sequential, Sequential]  # the bank's generation, and a count
    signature: str


class Terms(Struct, frozen=True):
    """What holds for a table until the bank says otherwise."""

    digest: str
    rules: str
    stage: Stage
    pin: str  # the hash of the organiser's PIN, or nothing
    rehearsal: bool
    station_name: str
    station_key: str  # signs the station's coupons
    phones: HallPhones = HallPhones()
    table_code: str = ""  # which a guest scans to sit down here
    signed_pin: SignedPin | None = None  # the first two releases stored only `pin`


class Announcement(Struct, frozen=True):
    """Its times are waits, since no two laptops' clocks agree."""

    id: int
    text: str
    starts_in_ms: int  # not above 0 once it has begun
    ends_in_ms: int


class VoidOrder(Struct, frozen=True):
    round: str
    operator: str
    reason: str
    change: StakeChange | None = None  # of one stake, where the rest of the round stands


class Call(Struct, frozen=True):
    id: Annotated[str, Meta(max_length=40)]
    reason: Reason


class Report(Struct, frozen=True):
    evening: str | None
    generation: Sequential
    last: Sequential  # the end of the table's journal, which may lie beyond these events
    terms: str = ""  # their digest
    events: Annotated[tuple[Event, ...], Meta(max_length=MOST_EVENTS)] = ()
    # Those seated in the events, and what was scanned for them while the bank was away.
    guests: Annotated[tuple[GuestCopy, ...], Meta(max_length=2 * MOST_EVENTS)] = ()
    ask: Ask | None = None
    occasion: str | None = None  # the digest of the one that the table has, if it wants the bank's
    # The games that have had their last round.
    last_played: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    proof: RankProof | None = None  # of the bank that the table follows, unless that is the first
    # Players who have left, of rounds being corrected: their marks may have changed elsewhere.
    correcting: Annotated[tuple[str, ...], Meta(max_length=MOST_EVENTS)] = ()
    pin: SignedPin | None = None
    changes: Sequential = 0  # of the newest reply, if one has come since the table's start
    calls: Annotated[tuple[Call, ...], Meta(max_length=20)] = ()  # for staff, and not yet answered
    self_service: bool = False

    @property
    def rank(self) -> Rank:
        return self.proof.rank if self.proof else Rank(self.generation)


class Reply(Struct, frozen=True):
    evening: str
    generation: int
    changes: int  # rises with every change at the bank
    have: Head  # how far the bank has the table's journal
    rejected: Phrase | None = None  # why it took no more of it
    terms: Terms | None = None  # if they are not the reported ones
    answer: Answer | None = None
    seated: dict[str, GuestCopy] = {}  # by sitting
    releases: tuple[str, ...] = ()
    voids: tuple[VoidOrder, ...] = ()
    occasion: Occasion | None = None  # if it is not the reported one
    announcements: tuple[Announcement, ...] = ()  # those that show, or soon will
    granted: tuple[str, ...] = ()  # sittings whose credits are on their way to the table
    proof: RankProof | None = None
    replaced: bool = False  # told only to the bank's own table
    seat_keys: dict[str, str] = {}  # by sitting, for its guest's phone; an empty one is revoked
    pass_issues: dict[str, int] = {}  # by sitting; a higher one shuts its earlier phone out
    barred: dict[str, Bar] = {}  # by sitting
    walletless: tuple[str, ...] = ()  # sittings that are no guest's
    claims: dict[str, int] = {}  # what to collect, by sitting
    departed: tuple[GuestCopy, ...] = ()  # of `Report.correcting`, and the unlisted who sat there
    calls: dict[str, bool] = {}  # by id: whether somebody has answered it

    @property
    def rank(self) -> Rank:
        return self.proof.rank if self.proof else Rank(self.generation)


class Welcome(Struct, frozen=True):
    station: str
    name: str
    role: Role
    credential: str
    evening: str
    generation: int
