"""The tables of an evening's databases.

A bank and a table have one schema and a database each. Times are Unix milliseconds by the writer's
own clock, for people to read: order always comes from sequence numbers.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

REVISION = "0010"
"""The newest migration. A database that has it opens without loading Alembic."""

metadata = MetaData()


def _key(name: str = "id") -> Column[str]:
    return Column(name, Text, primary_key=True)


def _serial(name: str = "id") -> Column[int]:
    return Column(name, Integer, primary_key=True)


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


# Both the bank and a table.

settings = Table("settings", metadata, _key("key"), *_needed(Text, "value"))

journal = Table(
    "journal",
    metadata,
    _serial(),
    *_needed(Text, "station", "operator", "body", "seal"),
    *_needed(BigInteger, "seq", "time"),
    UniqueConstraint("station", "seq", name="journal_order"),
)

entries = Table(
    "entries",
    metadata,
    _serial(),
    *_needed(Text, "station", "operator", "kind", "source", "target", "note"),
    *_needed(BigInteger, "seq", "time", "credits"),
    *_optional(Text, "round", "sitting", "guest"),
    CheckConstraint("credits > 0 AND source <> target", name="credits_move"),
    Index("entries_of_round", "round"),
    Index("entries_of_guest", "guest"),
)

accounts = Table(
    "accounts",
    metadata,
    _key("name"),
    *_needed(BigInteger, "balance"),
    CheckConstraint(
        "balance >= 0 OR (substr(name, 1, 7) <> 'wallet:' AND substr(name, 1, 5) <> 'seat:')",
        name="not_overdrawn",
    ),
    sqlite_with_rowid=False,
)

# An index of the rounds that have ended. `seq` is the event that holds the moves.
rounds = Table(
    "rounds",
    metadata,
    _serial("number"),
    *_needed(Text, "id", "station", "game", "operator", "status", "outcome", "reason"),
    *_needed(BigInteger, "seq", "time", "staked", "returned"),  # the guests' stakes and returns
    *_optional(Text, "corrects", "voided_by"),
    UniqueConstraint("id", name="round_ids"),
    Index("rounds_of_game", "game", "number"),
)

# A spare badge has no guest yet.
badges = Table(
    "badges",
    metadata,
    _key("code"),
    *_optional(Text, "guest"),
    *_needed(Boolean, "retired"),
    Index("badges_of_guest", "guest"),
)

sittings = Table(
    "sittings",
    metadata,
    _key(),
    *_needed(Text, "station", "state", "game"),
    *_optional(Text, "guest"),
    *_needed(Integer, "place"),
    # The rest is the bank's: the last known credits, and what a recovery paid for them.
    *_needed(BigInteger, "in_seat", "at_stake"),
    *_optional(BigInteger, "recovered"),
    *_optional(Text, "granted"),
    *_needed(Boolean, "wanted"),
    *_optional(Text, "barred"),  # why it may stake no more
    Index("sittings_of_guest", "guest", "state"),
    Index("sittings_by_state", "state", "station"),
)

# The bank alone.

# One row. Every write locks it first, which puts the writes of several processes in order.
evening = Table(
    "evening",
    metadata,
    _key(),
    *_needed(Text, "secret", "stage", "pin"),
    *_needed(BigInteger, "began", "generation", "changes", "rules_version"),
    *_needed(Boolean, "rehearsal", "catching_up"),
    Column("bank_id", Text, nullable=False, server_default=""),
    Column("replaced", Boolean, nullable=False, server_default=false()),
)

# The latest records of `log.py`. A table travels in them if it has a primary key, and no bytes.
bank_log = Table(
    "bank_log",
    metadata,
    _serial("number"),
    *_needed(BigInteger, "time", "generation"),
    *_needed(Text, "bank_id", "revision", "body", "seal"),
)

rule_versions = Table(
    "rule_versions",
    metadata,
    _serial("number"),
    *_needed(Text, "operator", "text"),
    *_needed(BigInteger, "time"),
)

guests = Table(
    "guests",
    metadata,
    _key(),
    *_needed(Text, "name", "nickname", "badge", "sort_key", "search", "marks"),
    *_needed(BigInteger, "packs", "chips_out", "credits"),  # credits: wallet and seat together
    # The chips that they drew, and are not known to have handed in or lost.
    Column("chips_held", BigInteger, nullable=False, server_default="0"),
    *_needed(Boolean, "unlisted"),
    *_optional(Text, "list_key"),  # how a guest list knows the guest again
    # What the hall calls them. Set it to None with a new name: the transaction's end settles it.
    *_optional(Text, "shown"),
    *_optional(Integer, "shown_group"),
    Index("guests_by_shown", "shown"),
    Index("guests_by_shown_group", "shown_group"),
    *_optional(Integer, "shown_number"),  # the last that told them from a namesake
    Index("guests_by_name", "sort_key"),
    Index("guests_by_credits", "credits"),
    Column("crew", Text, nullable=False, server_default=""),
    Column("out_of_competition", Boolean, nullable=False, server_default=false()),
    Index("guests_by_crew", "crew", "out_of_competition", "credits", "packs"),
)

# A guest's part in a round that stands as paid. `score` is for the game's honour.
results = Table(
    "results",
    metadata,
    _serial(),
    *_needed(Text, "round", "guest", "game"),
    *_needed(BigInteger, "gain"),
    *_optional(BigInteger, "score"),
    Index("results_of_round", "round"),
    Index("results_of_guest", "guest", "game", "gain", "score"),
)

# What a guest's results come to for an honour, where that is more than nothing.
bests = Table(
    "bests",
    metadata,
    _key("guest"),
    _key("honour"),
    *_needed(BigInteger, "value"),
    Index("bests_by_value", "honour", "value", "guest"),
)

# `guest` is whom they were merged into, and None if they were removed. `stored` has their rows.
former_guests = Table(
    "former_guests", metadata, _key(), *_optional(Text, "guest"), *_needed(Text, "stored")
)

# What cashiers have booked. Its entries follow `after_entry`, and their reversal `undo_after`.
bookings = Table(
    "bookings",
    metadata,
    _serial(),
    *_needed(Text, "station", "operator", "kind", "guest", "effects"),
    *_needed(BigInteger, "time", "credits", "after_entry", "last_entry"),
    *_optional(Text, "undone_by"),
    *_optional(BigInteger, "undo_after", "undo_last"),
    Index("bookings_of_guest", "guest"),
)

# `digest` is that of the secret in the guest's phone, or empty once it is revoked.
passes = Table(
    "passes",
    metadata,
    _key("guest"),
    *_needed(Text, "digest"),
    *_needed(Integer, "issue"),
)

# By its badge, each strip that a phone has used: the one guest whom it opens, or None once ended.
strips = Table("strips", metadata, _key("code"), *_optional(Text, "guest"))

coupons = Table(
    "coupons",
    metadata,
    _key(),  # the round that won it
    *_needed(Text, "guest", "state"),
    Index("coupons_of_guest", "guest"),
)

stations = Table(
    "stations",
    metadata,
    _key(),
    *_needed(Text, "name", "role", "catch_up"),
    *_needed(BigInteger, "have", "owed"),
    *_optional(BigInteger, "last_contact"),
    *_needed(Boolean, "revoked", "lost"),
)

void_orders = Table(
    "void_orders",
    metadata,
    _key("round"),
    *_needed(Text, "station", "operator", "reason"),
    *_optional(Text, "change"),  # of one stake, where the rest of the round stands
)

# What a changed round takes back. `round` is the first of its line of corrections, and `guest` is
# a sitting for a player with no badge. The house bears what was `owed` when the claim ended.
claims = Table(
    "claims",
    metadata,
    _serial(),
    *_needed(Text, "guest", "round", "station"),
    *_needed(BigInteger, "owed", "borne"),
    Index("open_claims", "owed"),
)

answers = Table("answers", metadata, _key(), *_needed(Text, "result"))

notices = Table(
    "notices",
    metadata,
    _serial(),
    *_needed(Text, "code", "text"),
    *_optional(Text, "guest", "station"),
    *_needed(BigInteger, "time"),
    *_needed(Boolean, "seen"),
)

# `booked` is the station's chips account at that moment.
chip_counts = Table(
    "chip_counts",
    metadata,
    _serial(),
    *_needed(Text, "station", "operator", "kind"),
    *_needed(BigInteger, "time", "credits", "booked"),
)

# A table alone.

# The last copy of each guest that the table saw. `changed` is the event that last changed it.
known_guests = Table(
    "known_guests",
    metadata,
    _key(),
    *_needed(Text, "name", "nickname", "record"),
    *_optional(Text, "shown"),
    *_needed(BigInteger, "changed"),
)

live_rounds = Table("live_rounds", metadata, _key(), *_needed(Text, "game", "mode", "settings"))

live_moves = Table(
    "live_moves",
    metadata,
    _key("round"),
    Column("number", Integer, primary_key=True),
    *_needed(Text, "body"),
    sqlite_with_rowid=False,
)
