import os

import pytest
from hypothesis import HealthCheck, settings

from risa_desktop.floor.opening import open_station
from risa_desktop.words import set_language
from tests.evenings import seeded

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture
def station(tmp_path):
    """A laptop that runs alone. Its background thread is not started: `ask` and `sync` deliver."""
    with open_station(tmp_path / "evening", surroundings=seeded(1)) as opened:
        yield opened
