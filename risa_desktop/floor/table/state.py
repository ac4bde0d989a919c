"""What a table keeps in memory. All that matters in it can be read again from the database."""

from collections import deque
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct, field, structs
from sqlalchemy import Connection, and_, bindparam, select

from risa_desktop.floor import past
from risa_desktop.floor.codes import coupon_code
from risa_desktop.floor.facts import Body, Left, Settled, body_of, number_of, numbered
from risa_desktop.floor.hologram_losses import losses
from risa_desktop.floor.limits import chosen, limited
from risa_desktop.floor.messages import Bar, GuestCopy, GuestRecord, Reply, Role, Stage, Terms
from risa_desktop.floor.names import nameless_ending
from risa_desktop.floor.occasion import Occasion, digest_of
from risa_desktop.floor.rank import Rank, RankProof, stale_bank
from risa_desktop.floor.shown_names import shown_name
from risa_desktop.floor.table_view import AnyRoundView, Who
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import AnyGame, Mode, Move, Position
from risa_desktop.rules.holograms import Hologram
from risa_desktop.rules.house import HouseRules, default_text, parse_rules
from risa_desktop.rules.round import AnyRound, begin, decode_moves, join_moves, replay
from risa_desktop.wallet import accounts, ledger
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import known_guests, live_moves, live_rounds, rounds, sittings
from risa_desktop.wallet.store import Stored

RECENT_OUTCOMES = 500
_ROUNDS_RECALLED = 12  # after a restart, for each seat's last stake
STRANGER = "badge:"
"""Begins the id of a guest whom the table knows only by a scan made while the bank was away."""

_GUEST = Prepared(
    select(*known_guests.c[GuestCopy.__struct_fields__]).where(known_guests.c.id == bindparam("id"))
)
_GUEST_OF = Prepared(select(sittings.c.guest).where(sittings.c.id == bindparam("id")))


class Pairing(Struct, frozen=True):
    """How a joined laptop reaches its bank."""

    address: str
    fingerprint: str
    credential: str
    role: Role


class Identity(Struct, frozen=True):
    station: str
    pairing: Pairing | None = None
    evening: str | None = None
    generation: int = 0
    terms: Terms | None = None
    restored: bool = False  # a joined table's backup: it must pair again, as a new station
    copied: bool = False  # the same goes for a copy of a joined laptop's folder
    proof: RankProof | None = None  # of the bank that it follows, unless that is the first
    bank_replaced: bool = False  # the bank on this very laptop

    @property
    def rank(self) -> Rank:
        return self.proof.rank if self.proof else Rank(self.generation)

    @property
    def is_duplicate(self) -> bool:
        return self.restored or self.copied

    def check_original(self) -> None:
        if self.restored:
            raise restored_table()
        if self.copied:
            raise Refused(
                "restored_table",
                "This is a copy of another laptop's folder, and must not play in its place. "
                "Pair it as a new table, under Station, Hall network.",
            )

    def check_may_deal(self) -> None:
        """Before a seat is given or chips change hands."""
        self.check_original()
        if self.bank_replaced:
            raise stale_bank()


def restored_table() -> Refused:
    return Refused(
        "restored_table",
        "This table comes from a backup, so its seats may be out of date. Pair it again.",
    )


class Options(Struct):
    modes: dict[str, Mode] = {}
    limits: dict[str, dict[str, int]] = {}
    choices: dict[str, dict[str, Any]] = {}  # by game, of its `table_settings`
    last_played: set[str] = set()  # games that have had their last round


class Barred(Struct, frozen=True):
    why: Bar
    own_chips: bool  # nothing in the seat came from a wallet


class SeatWishes(Struct, frozen=True):
    """By sitting. It is replaced whole, so that any thread may read it."""

    keys: dict[str, str] = {}  # from the bank, for the guests' phones
    sitting_out: frozenset[str] = frozenset()
    leaving: frozenset[str] = frozenset()
    pass_issues: dict[str, int] = {}
    barred: dict[str, Barred] = {}


IDENTITY: Stored[Identity | None] = Stored("identity", Identity | None, None)
OPTIONS = Stored(
    "options",
    Options,
    Options(),
    kept_with=("laptops",),
    afresh=lambda options, _now: structs.replace(options, last_played=set()),
)
OCCASION = Stored("occasion", Occasion, Occasion())
SEAT_WISHES = Stored("seat_wishes", SeatWishes, SeatWishes())
SEAT_NOTES = Stored("seat_notes", dict[str, tuple[int, int]], {})  # kept in the wallet, and owed
HOLOGRAMS = Stored("holograms", dict[str, tuple[Hologram, ...]], {})  # by game
DELIVERED = Stored("delivered", int, 0)
ROUND_COUNT = Stored("round_count", int, 0)


class Waiting(Struct, frozen=True):
    """What the bank has yet to hear of."""

    events: int = 0
    rounds: int = 0
    credits_home: int = 0
    coupons: int = 0

    @classmethod
    def of(cls, body: Body) -> "Waiting":
        if isinstance(body.fact, Settled):
            won = sum(position.coupon for position in body.fact.books.values())
            return cls(1, rounds=1, coupons=won)
        home = sum(entry.credits for entry in body.entries) if isinstance(body.fact, Left) else 0
        return cls(1, credits_home=home)


class Seat(Struct):
    id: str
    game: str
    place: int
    guest: GuestCopy | None
    credits: int
    active_at: float
    last_entry: Move | None = None
    kept_in_wallet: int = 0  # by a guest who sat down with a part of their credits
    owes: int = 0  # for a changed round
    collected: int = 0  # of that, since they last entered a round

    @property
    def who(self) -> Who:
        if not (guest := self.guest):
            return Who("", self.place)
        badge = next(iter(guest.record.badges), "") if self.guest_id else ""
        ending = nameless_ending(guest.name, guest.nickname, badge)
        return Who(shown_name(guest.name, guest.nickname, guest.shown), self.place, ending)

    @property
    def wallet_was_filled(self) -> bool:
        """Since the guest sat down. With an empty seat, what they kept back counts too."""
        kept = self.kept_in_wallet if self.credits else 0
        return self.guest is not None and self.guest.record.wallet > kept

    @property
    def guest_id(self) -> str | None:
        """The bank's id, where the table knows it."""
        return self.guest.id if self.guest and not self.guest.id.startswith(STRANGER) else None


class Live(Struct):
    """A round that is not paid yet. With no id, it is not stored either."""

    id: str
    played: AnyRound
    booked: Mapping[str, Position] = field(default_factory=dict)
    who: dict[str, Who] = field(default_factory=dict)
    corrects: Settled | None = None


class Ended(Struct):
    id: str
    played: AnyRound
    who: Mapping[str, Who]
    paid: bool
    coupon: str | None = None
    as_spectator: AnyRoundView | None = None  # built once, since it is shown with every move
    newer: AnyRound | None = None  # as it was played, if this is its correction


class GameSlot(Struct):
    """One game at this station."""

    game: AnyGame
    live: Live | None
    previous: Ended | None
    outcomes: deque[str]
    correction: Live | None = None  # nothing of it is stored until it is paid
    revision: int = 0
    guests_entries: range = range(0)  # the latest revisions, if only guests' own entries part them
    last_players: frozenset[str] = frozenset()  # of the latest round, corrections apart


def booked_books(played: AnyRound) -> Mapping[str, Position]:
    """What an unpaid round has booked: a finished one holds its result back until it is paid."""
    if not played.finished:
        return played.books
    before = played.rewound(len(played.moves) - 1).books
    return {
        player: Position(position.staked, before[player].returned if player in before else 0)
        for player, position in played.books.items()
    }


def load_guest(db: Connection, guest: str) -> GuestCopy | None:
    row = _GUEST.first(db, id=guest)
    if row is None:
        return None
    record = msgspec.json.decode(row.record, type=GuestRecord)
    return GuestCopy(guest, row.name, row.nickname, record, row.shown)


class TableState:
    def __init__(self, db: Connection, identity: Identity, now: float) -> None:
        self.identity = identity
        self.options = OPTIONS.load(db)
        self.occasion = OCCASION.load(db)
        self.occasion_digest = digest_of(self.occasion)
        self.wishes = SEAT_WISHES.load(db)
        self.holograms = HOLOGRAMS.load(db)
        # The search is spared at a table that has never seated one.
        own = rounds.c.station == identity.station
        self.holograms_lost = sum(losses(db, own).values()) if self.holograms else 0
        # It may speak of a seat whose grant is still to be taken.
        self.last_reply: Reply | None = None
        self.delivered = DELIVERED.load(db)
        self.round_count = ROUND_COUNT.load(db)
        self.head = ledger.head_of(db, identity.station)
        self.heard = (identity.rank, 0)  # the newest reply's rank and changes
        self.undelivered = deque(
            (event.seq, Waiting.of(body_of(event)))
            for event in ledger.all_events(db, identity.station, self.delivered)
        )
        self.seats: dict[str, Seat] = {}
        notes = SEAT_NOTES.load(db)
        for row in db.execute(select(sittings).where(sittings.c.state == "open")).all():
            guest = load_guest(db, row.guest) if row.guest else None
            credits = ledger.balance(db, accounts.seat(row.id))
            seat = self.seats[row.id] = Seat(row.id, row.game, row.place, guest, credits, now)
            seat.kept_in_wallet, seat.owes = notes.get(row.id, (0, 0))
        self.last_claim = self.head.seq  # no later event has claimed or collected anything
        self.spare_sitting: str | None = None  # an id that is stored, and was never sent
        self.slots: dict[str, GameSlot] = {}  # each is loaded when first needed

    @property
    def station(self) -> str:
        return self.identity.station

    @property
    def rules(self) -> HouseRules:
        return parse_rules(self.identity.terms.rules if self.identity.terms else default_text())

    @property
    def stage(self) -> Stage:
        return self.identity.terms.stage if self.identity.terms else "open"

    def seat(self, sitting: str) -> Seat:
        if sitting not in self.seats:
            raise Refused("not_seated", "The player has left the table.")
        return self.seats[sitting]

    def has_wallet(self, seat: Seat) -> bool:
        """Chips that were brought to a seat with an ended badge may not be its guest's."""
        barred = self.wishes.barred.get(seat.id)
        return seat.guest_id is not None and not (barred and barred.own_chips)

    def seats_at(self, game: str) -> list[Seat]:
        return sorted((s for s in self.seats.values() if s.game == game), key=lambda s: s.place)

    def next_round_id(self) -> str:
        return numbered(self.station, self.round_count + 1)

    def blank_round(self, slot: GameSlot) -> Live:
        game = slot.game
        try:
            settings: Any = limited(game, self.rules, self.options.limits.get(game.key, {}))
        except Refused:  # new house rules have overtaken the table's limits
            settings = self.rules.games[game.key]
        settings = chosen(game, settings, self.options.choices.get(game.key, {}))
        modes, mode = game.modes_under(settings), self.options.modes.get(game.key)
        played = begin(game, settings, mode if mode and mode in modes else modes[0])
        last = slot.previous and (slot.previous.newer or slot.previous.played)
        opening = last and game.carry_over(last.state, played.state)
        return Live("", played.play(opening) if opening else played)

    def current(self, slot: GameSlot) -> Live:
        """The round that takes the next move."""
        return slot.correction or slot.live or self.blank_round(slot)

    def load_slot(self, db: Connection, key: str) -> GameSlot:
        game, live = game_named(key), None
        if row := db.execute(select(live_rounds).where(live_rounds.c.game == key)).first():
            moves = select(live_moves.c.body).filter_by(round=row.id).order_by(live_moves.c.number)
            played = replay(game, row.settings, row.mode, join_moves(db.scalars(moves)))
            entrants = {player.id for move in played.moves for player in move.entrants()}
            who = past.who_sat(db, known_guests, entrants)
            live = Live(row.id, played, booked_books(played), who)
        slot = self.slots[key] = GameSlot(game, live, None, deque(maxlen=RECENT_OUTCOMES))
        self.load_past(db, slot)
        self._recall_entries(db, slot)
        return slot

    def _recall_entries(self, db: Connection, slot: GameSlot) -> None:
        """A correction is stored last, but repeats the stakes of a round that may be hours old."""
        key = slot.game.key
        if self.seats_at(key):
            played = rounds.c.game == key, rounds.c.corrects.is_(None)
            latest = past.past_rounds(db, known_guests, and_(*played), limit=_ROUNDS_RECALLED)
            for each in reversed(latest):
                for move in decode_moves(slot.game, bytes(each.play.moves)):
                    self.note_entry(key, move)
            if latest:
                slot.last_players = frozenset(latest[0].play.replayed().books)
        for move in slot.live.played.moves if slot.live else ():
            self.note_entry(key, move)

    def load_past(self, db: Connection, slot: GameSlot) -> None:
        slot.outcomes.clear()
        slot.outcomes.extendleft(past.recent_outcomes(db, slot.game.key, RECENT_OUTCOMES))
        for last in past.as_played(db, known_guests, slot.game.key, 1):
            slot.previous = Ended(last.id, last.play.replayed(), last.who, last.status == "paid")
            if slot.previous.paid:
                slot.previous.coupon = self.coupon_of(db, past.paid_round(db, last.id))
            if last.corrects:
                slot.previous.newer = past.last_played(db, slot.game.key)

    def note_entry(self, game: str, move: Move) -> None:
        for player in move.entrants():
            if (seat := self.seats.get(player.id)) and seat.game == game:
                seat.last_entry, seat.collected = move, 0

    def coupon_of(self, db: Connection, fact: Settled) -> str | None:
        for player, position in fact.books.items():
            if position.coupon and self.identity.terms:
                guest = guest_of_sitting(db, player)
                if guest and guest.record.badges:
                    number = number_of(fact.origin or fact.round)
                    return coupon_code(
                        self.identity.terms.station_key, number, guest.record.badges[0]
                    )
        return None


def guest_of_sitting(db: Connection, sitting: str) -> GuestCopy | None:
    row = _GUEST_OF.first(db, id=sitting)
    return load_guest(db, *row) if row else None
