import pytest

from tests.phones import Served


@pytest.fixture
def served(station):
    with Served(station) as opened:
        yield opened
