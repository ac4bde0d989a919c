"""Strips that are used or ended, and seats whose badge was taken away."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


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
    op.bulk_insert(strips, [{"code": code, "guest": guest} for code, guest in used.items()])
    op.drop_column("passes", "spent_strips")
    op.add_column("sittings", sa.Column("barred", sa.Text))
