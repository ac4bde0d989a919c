"""The name that the hall calls a guest. The bank's next write fills it in."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("guests", sa.Column("shown", sa.Text))
    op.add_column("guests", sa.Column("shown_group", sa.Integer))
    op.create_index("guests_by_shown", "guests", ["shown"])
    op.create_index("guests_by_shown_group", "guests", ["shown_group"])
    op.add_column("known_guests", sa.Column("shown", sa.Text))
