from contextlib import closing

import pytest

from tests.hall import Hall


@pytest.fixture
def hall(tmp_path, bank_url):
    """Each test that takes it runs with the bank on SQLite, and again on PostgreSQL."""
    with closing(Hall(tmp_path, bank_url)) as opened:
        yield opened
