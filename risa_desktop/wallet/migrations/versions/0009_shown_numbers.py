"""The number that has told a guest from a namesake, kept also while it is not needed."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("guests", sa.Column("shown_number", sa.Integer))
