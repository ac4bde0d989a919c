import os
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from risa_desktop.floor.station.opening import open_station
from risa_desktop.network import own_hosts
from risa_desktop.paths import RESOURCES
from risa_desktop.words import set_language
from tests.evenings import seeded
from tests.programs import postgres_server

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where the off-screen plug-in finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--mac-keys", action="store_true", help="show and take keys as a Mac does")


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture(autouse=True)
def _unvisited(monkeypatch):
    monkeypatch.setattr(own_hosts, "_visitors", {})
    # Outside Linux, the default route is found by aiming a socket. Tests keep it on loopback.
    monkeypatch.setattr(own_hosts, "_ELSEWHERE", ("127.0.0.1", 9))


@pytest.fixture
def station(tmp_path):
    """A laptop that runs alone. Its background thread is not started: `ask` and `sync` deliver."""
    with open_station(tmp_path / "evening", surroundings=seeded(1)) as opened:
        yield opened


@pytest.fixture(scope="session")
def _postgres():
    with postgres_server() as url:
        yield url


@pytest.fixture
def postgres_url(_postgres):
    """An empty database of its own."""
    psycopg, name = pytest.importorskip("psycopg"), f"evening_{uuid4().hex}"
    with psycopg.connect(f"{_postgres}/postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
    return f"{_postgres}/{name}"


@pytest.fixture(params=["sqlite", "postgresql"])
def bank_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'hall-bank.sqlite'}"
    return request.getfixturevalue("postgres_url")
