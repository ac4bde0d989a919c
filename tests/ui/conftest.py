import gc

import pytest

from risa_desktop.ui.parts import keys
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def _keys(request, monkeypatch):
    if request.config.getoption("--mac-keys"):
        monkeypatch.setattr(keys, "ON_MAC", True)


@pytest.fixture
def open_window(qapp):
    """`open_window(station)` gives a driver. Closing one and opening another is a restart."""
    drivers = []

    def open_one(station, size=(1280, 720)):
        drivers.append(Driver(station, size))
        return drivers[-1]

    gc.disable()  # as in the program: a widget must not be collected on a worker's thread
    yield open_one
    for driver in drivers:
        driver.close()
    gc.collect(1)
    gc.enable()


@pytest.fixture
def driver(station, open_window):
    """The window of the `station` fixture."""
    return open_window(station)
