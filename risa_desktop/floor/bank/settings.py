"""All that the bank stores by key. Keys and field names are in users' files, and never change."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from risa_desktop.floor.facts import Admitted
from risa_desktop.floor.messages import HallPhones, Mark, Reason, Role, Welcome
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.place import Place
from risa_desktop.floor.rank import Fork, Rank, RankProof
from risa_desktop.rules.game import Award
from risa_desktop.wallet.store import Stored

# What the organiser prepares.

OCCASION_WORDS = Stored("occasion", Occasion, Occasion(), kept_with=("occasion",))
OCCASION_LOGO = Stored("occasion_logo", bytes, b"", kept_with=("occasion",))
OCCASION_DIGEST = Stored("occasion_digest", str, "", kept_with=("occasion",))
HALL_PHONES = Stored("hall_phones", HallPhones, HallPhones(), kept_with=("laptops", "guests"))
PRINTED_BADGES = Stored("printed_badges", list[str], [], kept_with=("guests",))
# The home page's address, as the cards for phones carry it.
PRINTED_CARDS = Stored("printed_cards", str, "", kept_with=("laptops", "guests"), routine=True)
PIN_EDITION: Stored[tuple[int, int] | None] = Stored(
    "pin_edition", tuple[int, int] | None, None, kept_with=("laptops",), routine=True
)


class ChipTable(Struct, frozen=True):
    id: str  # stands for a station in `chip_counts`
    name: str


CHIP_TABLES = Stored("chip_tables", list[ChipTable], [], kept_with=("guests",))


class Planned(Struct, frozen=True):
    id: int
    text: str
    starts: int
    ends: int


class Announcements(Struct, frozen=True):
    planned: list[Planned] = []  # in the order of their starts
    next_id: int = 1

    def yet_to_begin(self, now: int) -> "Announcements":
        return replace(self, planned=[one for one in self.planned if one.starts > now])


ANNOUNCEMENTS = Stored(
    "announcements",
    Announcements,
    Announcements(),
    kept_with=("guests",),
    afresh=Announcements.yet_to_begin,
    holds_names=True,
)


class Snapshot(Struct, frozen=True):
    """The ranking at one point of the bank's journal. It holds no names."""

    entry: int
    ranking: list[tuple[int, str, int]]  # place, guest, credits


class HallPlan(Struct, frozen=True):
    closes: int | None = None  # by the bank's clock
    freeze_minutes: int = 0  # before closing; 0 is only by hand
    big_win: int = 100
    frozen: Snapshot | None = None

    def unfrozen(self, now: int) -> "HallPlan":
        """And without a closing time that has passed."""
        closes = self.closes if self.closes and self.closes > now else None
        return replace(self, closes=closes, frozen=None)


HALL_PLAN = Stored(
    "leaderboard", HallPlan, HallPlan(), kept_with=("guests",), afresh=HallPlan.unfrozen
)


GoesTo = Literal["sale", "place", "honour", "crew", "raffle"]


class Prize(Struct, frozen=True):
    """One item. This is stored, and names guests by id alone, and a crew by one of its members."""

    id: int
    name: str
    price: int  # the least that it sells for: a fixed price, or an auction's opening bid
    buyer: str | None = None
    paid: int = 0
    bids: tuple[tuple[str, int], ...] = ()  # guest and credits, the highest last
    goes_to: GoesTo = "sale"
    place: int = 1  # of a guest or a crew
    honour: str = ""
    winner: str | None = None
    among: int = 0  # how many had a right to it, or tickets for it
    absent: tuple[str, ...] = ()  # who had won it before, and were not there

    @property
    def is_drawn(self) -> bool:
        return self.among > 1

    @property
    def was_called(self) -> bool:
        return bool(self.winner or self.absent)

    def unwon(self) -> "Prize":
        return replace(self, winner=None, among=0, absent=())

    def unsold(self) -> "Prize":
        return replace(self, buyer=None, paid=0, bids=())


class Shelf(Struct, frozen=True):
    prizes: list[Prize] = []
    next_id: int = 1

    def untouched(self, _now: int) -> "Shelf":
        return replace(self, prizes=[one.unsold().unwon() for one in self.prizes])


PRIZES = Stored("prizes", Shelf, Shelf(), kept_with=("guests",), afresh=Shelf.untouched)

ShowPart = Literal["board", "honours", "crews", "raffle", "podium", "auction", "thanks"]


class Step(Struct, frozen=True):
    """One picture of the finale. A raffle's prize is on `offer` before it is drawn."""

    part: ShowPart
    kind: Literal["opening", "honour", "place", "offer", "prize", "lot"] = "opening"
    number: int = 0  # a place, or the id of a prize
    honour: str = ""


BOARD = Step("board")


class Show(Struct, frozen=True):
    step: Step = BOARD
    since: int = 0
    left_out: tuple[ShowPart, ...] = ("honours",)  # the others show only where they are in use

    def unbegun(self, _now: int) -> "Show":
        return Show(left_out=self.left_out)

    def with_part(self, part: ShowPart, *, included: bool) -> "Show":
        others = tuple(it for it in self.left_out if it != part)
        return replace(self, left_out=others if included else (*others, part))


SHOW = Stored("show", Show, Show(), kept_with=("guests",), afresh=Show.unbegun, routine=True)

# What happens in the play.


class Given(Struct, frozen=True):
    id: str
    time: int
    game: str
    award: Award
    guests: int
    taken_back: bool = False

    @property
    def mark(self) -> Mark:
        """Each guest who got it holds this, as they would after a round."""
        return Mark(self.game, self.award.mark, self.id)


AWARDS = Stored("awards", list[Given], [])
# By guest, what the tables have brought since closing fixed the standings.
LATE_CREDITS = Stored("late_credits", dict[str, int], {}, routine=True)
NAMES_ERASED = Stored("names_erased", bool, False)


class Erasure(Struct, frozen=True):
    """The order to forget an evening's guests, which holds until every laptop has obeyed."""

    id: str
    evenings: tuple[str, ...]  # the evening, and then its trial runs
    swept: dict[str, dict[str, bool]] = {}  # by station: whether each of its places is clean


ERASURES = Stored("erasures", list[Erasure], [], kept_with=("laptops",), routine=True)

# The stations.

Port = Annotated[int, Meta(ge=0, le=65535)]
Host = Annotated[str, Meta(pattern=r"^[0-9a-f.:]{2,45}\Z")]
Issue = tuple[int, int]
"""The bank's generation and a count. Only a station's latest credential is honoured."""


class IssuedCode(Struct):
    role: Role
    issued: int
    generation: int
    guesses: int = 0
    token: str = ""  # the hash of the token of the laptop that used it
    welcome: Welcome | None = None


class IssuedCodes(Struct):
    by_secret: dict[int, IssuedCode] = {}
    guesses: list[tuple[str, int]] = []  # address and time


class TableNotice(Struct, frozen=True):
    game: Annotated[str, Meta(max_length=80)] = ""  # the one that its croupier runs
    hosts: Annotated[tuple[Host, ...], Meta(max_length=16)] = ()  # none while it serves no page
    port: Port = 0


class Shift(Struct, frozen=True):
    croupier: str = ""
    last_played: tuple[str, ...] = ()  # the games that have had their last round
    self_service: bool = False


class HeardCall(Struct, frozen=True):
    reason: Reason
    time: int
    answered: bool = False


PAIRING_CODES = Stored("pairing_codes", IssuedCodes, IssuedCodes(), routine=True)
CREDENTIAL: Stored[Issue] = Stored(
    "credential", tuple[int, int], (0, 0), kept_with=("laptops",), routine=True
)
TABLE_NOTICE = Stored(
    "table_notice", TableNotice, TableNotice(), kept_with=("laptops",), routine=True
)
SHIFT = Stored("shift", Shift, Shift(), routine=True)
HEARD_CALLS = Stored("calls", dict[str, HeardCall], {}, routine=True)  # a station's, by their ids

# Earlier evenings, other banks, and catching up after a restore.

Source = Literal["file", "folder", "cashier", "copy", "itself"]
"""A backup, a backup with its log, a further cashier's copy, a copy of the bank's data folder, or
a bank that had been stopped."""


class Forerunner(Struct, frozen=True):
    evening: str
    rank: Rank
    same_guests: bool  # as the evening after it
    last_record: int | None = None  # of its log, when it was left


class Origin(Struct, frozen=True):
    """How this bank came to be the bank."""

    source: Source
    as_of: int  # what was booked later may be missing; 0 if nobody knows
    seen: bool = False
    decided: int = 0  # when it became the bank, for people to tell it by
    candidate: bool = True  # until a station follows it, or a person prefers it to another bank
    starts: int = 0  # of the program, in which it was served as a candidate
    damaged: bool = False  # the backup folder had more, which could not be read
    chosen: bool = False  # over another branch, which had bookings of its own


class Figures(Struct, frozen=True):
    """What a person tells two banks apart by."""

    guests: int
    rounds: int
    credits: int
    last_booking: int  # by that bank's clock, so it is only shown


class OfferedCheckIn(Struct, frozen=True):
    """One that a desk made without the bank, for an evening that had been put aside."""

    id: str
    time: int
    operator: str
    fact: Admitted
    name: str = ""  # of a newcomer
    nickname: str = ""
    station: str = ""  # the bank fills it in


OFFERED_CHECK_INS = Stored("offered_check_ins", list[OfferedCheckIn], [], holds_names=True)
LINEAGE = Stored("lineage", list[Forerunner], [], kept_with=("laptops",))
ORIGIN: Stored[Origin | None] = Stored("bank:origin", Origin | None, None, routine=True)
FORKS = Stored("bank:forks", tuple[Fork, ...], (), routine=True)
REPLACED_BY: Stored[RankProof | None] = Stored(
    "bank:replaced_by", RankProof | None, None, routine=True
)
# Of the bank that stopped this one, if it was heard running.
RIVAL_FIGURES: Stored[Figures | None] = Stored("bank:rival", Figures | None, None, routine=True)
BANK_PLACE: Stored[tuple[Rank, Place] | None] = Stored(
    "bank:place", tuple[Rank, Place] | None, None, routine=True
)
LACKS_LISTED = Stored("bank:listed", list[tuple[Rank, int]], [], routine=True)
ADVANCES_OPEN = Stored("bank:advances_open", bool, False, routine=True)
ADVANCES_BORNE = Stored("bank:advances_borne", dict[str, int], {}, routine=True)
COUPONS_SPENT = Stored("coupons_spent", dict[str, int], {}, routine=True)

# Keep this line last.
BANK_SETTINGS = tuple(value for value in list(globals().values()) if isinstance(value, Stored))
