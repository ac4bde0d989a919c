"""The games' screens. Each is a package with a `SCREEN`, loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from risa_desktop.ui.table.screen import GameScreen


def _darts() -> GameScreen:
    from risa_desktop.ui.games.darts import SCREEN

    return SCREEN


def _roulette() -> GameScreen:
    from risa_desktop.ui.games.roulette import SCREEN

    return SCREEN


def _blackjack() -> GameScreen:
    from risa_desktop.ui.games.blackjack import SCREEN

    return SCREEN


def _draw() -> GameScreen:
    from risa_desktop.ui.games.draw import SCREEN

    return SCREEN


def _holdem() -> GameScreen:
    from risa_desktop.ui.games.holdem import SCREEN

    return SCREEN


def _dice() -> GameScreen:
    from risa_desktop.ui.games.dice import SCREEN

    return SCREEN


def _tribbles() -> GameScreen:
    from risa_desktop.ui.games.tribbles import SCREEN

    return SCREEN


def _rings() -> GameScreen:
    from risa_desktop.ui.games.rings import SCREEN

    return SCREEN


def _attractions() -> GameScreen:
    from risa_desktop.ui.games.attractions import SCREEN

    return SCREEN


_SCREENS: dict[str, Callable[[], GameScreen]] = {
    "darts": _darts,
    "roulette": _roulette,
    "blackjack": _blackjack,
    "draw": _draw,
    "holdem": _holdem,
    "dice": _dice,
    "tribbles": _tribbles,
    "rings": _rings,
    "attractions": _attractions,
}


def game_screen(key: str) -> GameScreen:
    return _SCREENS[key]()
