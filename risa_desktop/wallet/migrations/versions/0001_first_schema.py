"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_KEEP_BALANCES = """
    INSERT INTO accounts (name, balance) VALUES (NEW.source, 0), (NEW.target, 0)
        ON CONFLICT DO NOTHING;
    UPDATE accounts SET balance = balance - NEW.credits WHERE name = NEW.source;
    UPDATE accounts SET balance = balance + NEW.credits WHERE name = NEW.target;
"""
_APPEND_ONLY = "the ledger is append-only"


def upgrade() -> None:
    _create_tables()
    if op.get_bind().dialect.name == "sqlite":
        _guard_sqlite()
    else:
        _guard_postgresql()


def _guard_sqlite() -> None:
    op.execute(f"CREATE TRIGGER keep_balances AFTER INSERT ON entries BEGIN {_KEEP_BALANCES} END")
    for table in ("journal", "entries"):
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, '{_APPEND_ONLY}'); END"
            )


def _guard_postgresql() -> None:
    for name, body in (
        ("keep_balances", f"{_KEEP_BALANCES} RETURN NULL;"),
        ("refuse_change", f"RAISE EXCEPTION '{_APPEND_ONLY}';"),
    ):
        op.execute(
            f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body} END $$"
        )
    op.execute(
        "CREATE TRIGGER keep_balances AFTER INSERT ON entries "
        "FOR EACH ROW EXECUTE FUNCTION keep_balances()"
    )
    for table in ("journal", "entries"):
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "FOR EACH ROW EXECUTE FUNCTION refuse_change()"
            )


def _columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def _create_tables() -> None:
    op.create_table(
        "settings", sa.Column("key", sa.Text, primary_key=True), *_columns(sa.Text, "value")
    )
    op.create_table(
        "journal",
        sa.Column("id", sa.Integer, primary_key=True),
        *_columns(sa.Text, "station", "operator", "body", "seal"),
        *_columns(sa.BigInteger, "seq", "time"),
        sa.UniqueConstraint("station", "seq", name="journal_order"),
    )
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer, primary_key=True),
        *_columns(sa.Text, "station", "operator", "kind", "source", "target", "note"),
        *_columns(sa.BigInteger, "seq", "time", "credits"),
        *_columns(sa.Text, "round", "sitting", "guest", nullable=True),
        sa.CheckConstraint("credits > 0 AND source <> target", name="credits_move"),
    )
    op.create_index("entries_of_guest", "entries", ["guest"])
    op.create_index("entries_of_round", "entries", ["round"])
    op.create_table(
        "accounts",
        sa.Column("name", sa.Text, primary_key=True),
        *_columns(sa.BigInteger, "balance"),
        sa.CheckConstraint(
            "balance >= 0 OR (substr(name, 1, 7) <> 'wallet:' AND substr(name, 1, 5) <> 'seat:')",
            name="not_overdrawn",
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rounds",
        sa.Column("number", sa.Integer, primary_key=True),
        *_columns(sa.Text, "id", "station", "game", "operator", "status", "outcome", "reason"),
        *_columns(sa.BigInteger, "seq", "time", "staked", "returned"),
        *_columns(sa.Text, "corrects", "voided_by", nullable=True),
        sa.UniqueConstraint("id", name="round_ids"),
    )
    op.create_index("rounds_of_game", "rounds", ["game", "number"])
    op.create_table(
        "badges",
        sa.Column("code", sa.Text, primary_key=True),
        *_columns(sa.Text, "guest", nullable=True),
        *_columns(sa.Boolean, "retired"),
    )
    op.create_index("badges_of_guest", "badges", ["guest"])
    op.create_table(
        "sittings",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "station", "state", "game"),
        *_columns(sa.Text, "guest", nullable=True),
        *_columns(sa.Integer, "place"),
        *_columns(sa.BigInteger, "in_seat", "at_stake"),
        *_columns(sa.BigInteger, "recovered", nullable=True),
        *_columns(sa.Text, "granted", nullable=True),
        *_columns(sa.Boolean, "wanted"),
    )
    op.create_index("sittings_by_state", "sittings", ["state", "station"])
    op.create_index("sittings_of_guest", "sittings", ["guest", "state"])
    op.create_table(
        "evening",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "secret", "stage", "pin"),
        *_columns(sa.BigInteger, "began", "generation", "changes", "rules_version"),
        *_columns(sa.Boolean, "rehearsal", "catching_up"),
    )
    op.create_table(
        "rule_versions",
        sa.Column("number", sa.Integer, primary_key=True),
        *_columns(sa.Text, "operator", "text"),
        *_columns(sa.BigInteger, "time"),
    )
    op.create_table(
        "guests",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "name", "nickname", "badge", "sort_key", "search", "marks"),
        *_columns(sa.BigInteger, "packs", "chips_out", "credits"),
        *_columns(sa.Boolean, "unlisted"),
        *_columns(sa.Text, "list_key", nullable=True),
    )
    op.create_index("guests_by_credits", "guests", ["credits"])
    op.create_index("guests_by_name", "guests", ["sort_key"])
    op.create_table(
        "coupons", sa.Column("id", sa.Text, primary_key=True), *_columns(sa.Text, "guest", "state")
    )
    op.create_index("coupons_of_guest", "coupons", ["guest"])
    op.create_table(
        "stations",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "name", "role", "catch_up"),
        *_columns(sa.BigInteger, "have", "owed"),
        *_columns(sa.BigInteger, "last_contact", nullable=True),
        *_columns(sa.Boolean, "revoked", "lost"),
    )
    op.create_table(
        "void_orders",
        sa.Column("round", sa.Text, primary_key=True),
        *_columns(sa.Text, "station", "operator", "reason"),
    )
    op.create_table(
        "answers", sa.Column("id", sa.Text, primary_key=True), *_columns(sa.Text, "result")
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        *_columns(sa.Text, "code", "text"),
        *_columns(sa.Text, "guest", "station", nullable=True),
        *_columns(sa.BigInteger, "time"),
        *_columns(sa.Boolean, "seen"),
    )
    op.create_table(
        "chip_counts",
        sa.Column("id", sa.Integer, primary_key=True),
        *_columns(sa.Text, "station", "operator", "kind"),
        *_columns(sa.BigInteger, "time", "credits", "booked"),
    )
    op.create_table(
        "known_guests",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "name", "nickname", "record"),
        *_columns(sa.BigInteger, "changed"),
    )
    op.create_table(
        "live_rounds",
        sa.Column("id", sa.Text, primary_key=True),
        *_columns(sa.Text, "game", "mode", "settings"),
    )
    op.create_table(
        "live_moves",
        sa.Column("round", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *_columns(sa.Text, "body"),
        sqlite_with_rowid=False,
    )
