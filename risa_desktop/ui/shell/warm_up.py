"""Loads what pages will need while nobody waits, which can halve their first opening."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer

from risa_desktop.laptop.lock import chosen_games
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.services import Services

_SHARED = ("floor.moments", "ui.table.felt", "ui.table.tab")  # too long a pause in one piece
_APART_MS = 30  # keys are served in between
OFFICE_PAGES = (
    "office.journal",
    "show.page",
    "office.exports",
    "office.evenings",
    "office.ready",
    "office.guest_list.page",
    "office.printing.page",
    "office.rules.page",
    "office.forecast",
)
STATION_PAGES = (
    "office.station_chips",
    "station.network.page",
    "station.network.stations",
    "station.phones",
)


def warm_up_games(services: Services) -> None:
    def load(game: str) -> None:
        game_screen(game)
        view = partial(services.station.table.view, game)
        services.worker.submit("table", services, view, None, lambda _: None)

    games = chosen_games(services.station)
    steps: list[Callable[[], object]] = [
        *(partial(import_module, f"risa_desktop.{name}") for name in _SHARED if games),
        *(partial(load, game) for game in games),
    ]
    for turn, step in enumerate(steps, 1):
        QTimer.singleShot(turn * _APART_MS, services, step)


def warm_up_pages(services: Services, pages: Sequence[str]) -> None:
    """One after another, each a moment after a job would begin: once the screen is painted."""

    def load(nothing: None) -> None:
        import_module(f"risa_desktop.ui.pages.{pages[0]}")  # PySide builds classes on one thread
        warm_up_pages(services, pages[1:])

    if pages:
        pause = partial(time.sleep, _APART_MS / 1000)
        services.worker.submit("jobs", services, pause, load, lambda _: None)
