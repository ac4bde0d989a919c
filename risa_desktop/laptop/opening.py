"""Opening a user's folder, whose waiting orders may be those of any room."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.station.opening import Connect, open_station
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.surroundings import Surroundings


def open_laptop(
    path: Path, connect: Connect | None = None, surroundings: Surroundings | None = None
) -> Station:
    return open_station(path, connect, surroundings, every_request)


def every_request() -> Iterable[type[Request[Any]]]:
    from risa_desktop.network.request_list import ANSWERED  # slow to load

    return ANSWERED.values()
