import pytest

from tests.evenings import register
from tests.self_service import Table, set_pin, stop_clocks


@pytest.fixture
def clock(monkeypatch):
    return stop_clocks(monkeypatch)


@pytest.fixture
def guests(station):
    return [register(station, name, 100) for name in ("Jana", "Petr", "Eva")]


@pytest.fixture
def serve(station, guests, clock, open_window):
    """`serve(game)` turns the station's window over to its guests."""

    def serve_one(game):
        set_pin(station)
        return Table(open_window(station), clock).switch_on(game)

    return serve_one
