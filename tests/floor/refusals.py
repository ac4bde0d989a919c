from contextlib import contextmanager

from tests.bank_lives import rows_of
from tests.evenings import refused


@contextmanager
def refused_cleanly(code, *owners):
    """Every row of these banks and tables stays as it was."""
    before = [rows_of(owner.database) for owner in owners]
    with refused(code) as caught:
        yield caught
    assert [rows_of(owner.database) for owner in owners] == before
