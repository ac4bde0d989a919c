import gc
import os
import shutil
import sys
import tempfile
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.network import own_hosts
from risa_desktop.paths import RESOURCES
from risa_desktop.wallet import database
from risa_desktop.words import set_language
from tests.evenings import seeded
from tests.programs import postgres_server

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where the off-screen plug-in finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))

_LONGEST = ("tests/soak/", "test_kiosk.py", "test_wheel.py", "test_under_real_layouts")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--mac-keys", action="store_true", help="show and take keys as a Mac does")


def pytest_configure():
    """Temporary files go to memory where there is room, so that no commit waits for a disk."""
    memory = "/dev/shm"
    if sys.platform != "linux" or "TMPDIR" in os.environ or not os.access(memory, os.W_OK):
        return
    if shutil.disk_usage(memory).free > 2**31 and not os.statvfs(memory).f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = memory


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The modules and the tests stay to the end, so the collector need never look at them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that the run does not end with one busy worker."""
    items.sort(key=lambda item: not any(part in item.nodeid for part in _LONGEST))


@pytest.fixture(scope="session", autouse=True)
def _migrated_once(tmp_path_factory):
    """A new database is a copy of one that the migrations made. An older file is migrated."""
    migrate, model = database._migrate_file, tmp_path_factory.mktemp("model") / "empty.sqlite"
    migrate(model)

    def copy_or_migrate(path):
        return migrate(path) if path.exists() else shutil.copyfile(model, path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "_migrate_file", copy_or_migrate)
        yield


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture(autouse=True)
def _unvisited(monkeypatch):
    monkeypatch.setattr(own_hosts, "_visitors", {})
    # Outside Linux, the default route is found by aiming a socket. Tests keep it on loopback.
    monkeypatch.setattr(own_hosts, "_ELSEWHERE", ("127.0.0.1", 9))


@pytest.fixture
def chance():
    """What `station` spins and deals by. A module overrides it to choose the results."""
    return seeded(1).chance


@pytest.fixture
def station(tmp_path, chance):
    """A laptop that runs alone. Its background thread is not started: `ask` and `sync` deliver."""
    surroundings = Surroundings(chance, seeded(1).codes)
    with open_station(tmp_path / "evening", surroundings=surroundings) as opened:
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
