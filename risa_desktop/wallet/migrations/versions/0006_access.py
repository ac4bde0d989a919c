"""Strips that are used or ended, and seats whose badge was taken away."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTUVWX"


def upgrade() -> None:
    strips = op.create_table(
        "strips", sa.Column("code", sa.Text, primary_key=True), sa.Column("guest", sa.Text)
    )
    db = op.get_bind()
    # Nothing says by which code a phone joined, so each of its guest's strips counts as used.
    joined = "SELECT code, badges.guest FROM badges JOIN passes ON passes.guest = badges.guest"
    used: dict[str, str | None] = {row.code: row.guest for row in db.execute(sa.text(joined))}
    for spent in db.scalars(sa.text("SELECT spent_strips FROM passes")).all():
        used.update(dict.fromkeys(json.loads(spent)))
    rows = [{"code": code, "guest": guest} for code, guest in used.items() if _has_strip(code)]
    op.bulk_insert(strips, rows)
    op.drop_column("passes", "spent_strips")
    op.add_column("sittings", sa.Column("barred", sa.Text))


def _has_strip(code: str) -> bool:
    """A ticket has none, and must not be left where erasing the names does not look."""
    if len(code) != 8 or not set(code) <= set(_ALPHABET):
        return False
    weights = (2, 3, 4, 5, 6, 7, 8, 1)
    return sum(n * _ALPHABET.index(sign) for n, sign in zip(weights, code, strict=True)) % 31 == 0
