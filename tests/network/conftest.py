import pytest

from risa_desktop.floor.opening import open_station
from tests.evenings import Clock, seeded
from tests.loopback import Hall


@pytest.fixture
def clock():
    """The bank's."""
    return Clock()


@pytest.fixture
def cashier(tmp_path, clock):
    with open_station(tmp_path / "cashier", surroundings=seeded(1, clock)) as station:
        station.patience = 0
        yield station


@pytest.fixture
def hall(cashier, tmp_path):
    with Hall(cashier.bank, tmp_path) as served:
        yield served
