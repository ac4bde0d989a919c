"""An order to a table may change one stake of a round, instead of voiding it all."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("void_orders", sa.Column("change", sa.Text))
