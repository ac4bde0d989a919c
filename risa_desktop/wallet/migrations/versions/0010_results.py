"""Crews, guests who are out of competition, and the results that honours are reckoned from."""

from collections.abc import Iterator
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.round import replay

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("guests", sa.Column("crew", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "guests",
        sa.Column("out_of_competition", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_index("guests_by_crew", "guests", ["crew", "out_of_competition", "credits", "packs"])
    results = op.create_table(
        "results",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("round", "guest", "game")),
        sa.Column("gain", sa.BigInteger, nullable=False),
        sa.Column("score", sa.BigInteger),
    )
    op.create_index("results_of_round", "results", ["round"])
    op.create_index("results_of_guest", "results", ["guest", "game", "gain", "score"])
    op.create_table(
        "bests",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("guest", "honour")),
        sa.Column("value", sa.BigInteger, nullable=False),
    )
    op.create_index("bests_by_value", "bests", ["honour", "value", "guest"])
    db = op.get_bind()
    if db.scalar(sa.text("SELECT id FROM evening")) and (rows := list(_results(db))):
        db.execute(results.insert(), rows)
        _fill_bests(db)


def _results(db: sa.Connection) -> Iterator[dict[str, Any]]:
    guests = {row.id: row.guest for row in db.execute(sa.text("SELECT id, guest FROM sittings"))}
    paid = sa.text(
        "SELECT rounds.id, game, body FROM rounds JOIN journal"
        " ON journal.station = rounds.station AND journal.seq = rounds.seq"
        " WHERE status = 'paid' ORDER BY number"
    )
    for round_id, key, body in db.execute(paid):
        try:
            fact, game, scores = msgspec.json.decode(body)["fact"], GAMES[key], {}
            if game.honour:
                play = fact["play"]
                settings, moves = (
                    msgspec.json.encode(play[part]).decode() for part in ("settings", "moves")
                )
                scores = dict(game.scores(replay(game, settings, play["mode"], moves).state))
            books = fact["books"]
        except (msgspec.DecodeError, KeyError, Refused):
            continue  # a damaged evening must still open, so that `verify` can say what is wrong
        for player, position in books.items():
            if guest := guests.get(player):
                gain = position.get("returned", 0) - position["staked"]
                who = {"round": round_id, "guest": guest, "game": key}
                yield {**who, "gain": gain, "score": scores.get(player)}


def _fill_bests(db: sa.Connection) -> None:
    measures = [("gain", "max(gain)", "%"), ("games", "count(DISTINCT game)", "%")]
    for key, game in GAMES.items():
        if game.honour:
            measure = "count(DISTINCT score)" if game.honour.collected else "max(score)"
            measures.append((game.honour.key, measure, key))
    for honour, measure, games in measures:
        fill = sa.text(
            f"INSERT INTO bests SELECT guest, :honour, {measure} FROM results"
            f" WHERE game LIKE :games GROUP BY guest HAVING {measure} > 0"
        )
        db.execute(fill, {"honour": honour, "games": games})
