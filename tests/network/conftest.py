import pytest

from risa_desktop.floor.station.opening import open_station
from tests.evenings import Clock, seeded
from tests.loopback import Hall


@pytest.fixture
def clock():
    """The bank's."""
    return Clock()


@pytest.fixture
def cashier(tmp_path, clock):
    # Banks with one seed have one key, and a table would discover that of a test run beside it.
    with open_station(tmp_path / "cashier", surroundings=seeded(tmp_path, clock)) as station:
        station.patience = 0
        yield station


@pytest.fixture
def hall(cashier, tmp_path):
    with Hall(cashier.bank, tmp_path) as served:
        yield served
