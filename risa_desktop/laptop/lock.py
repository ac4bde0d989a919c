"""This laptop's settings, and the table's lock. No Qt here: the PIN is checked beneath it."""

import time
from contextlib import suppress

from risa_desktop.floor.guard import Guard, hash_pin
from risa_desktop.floor.preferences import DAMAGED, KIOSK, LOCKED
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop import autostart
from risa_desktop.laptop.preferences import CHOSEN_GAMES, PURPOSE
from risa_desktop.refusal import Refused

CROUPIER_FILE = "croupier.json"


def chosen_games(station: Station) -> list[str]:
    """A game that the rules have ceased to offer stays until its guests have left."""
    chosen, usable = CHOSEN_GAMES.read(station.preferences), station.table.usable_games
    only_cashier = station.role != "table" and PURPOSE.read(station.preferences) == "cashier"
    return [game for game in usable if game in chosen] or ([] if only_cashier else usable)


def choose_games(station: Station, games: list[str]) -> None:
    if not games and station.role == "table":
        raise Refused("no_games", "Choose at least one game.")
    station.guard.require()
    if any(station.table.view(game).seats for game in chosen_games(station) if game not in games):
        raise Refused("game_in_use", "Guests still sit at that game. Let them leave first.")
    CHOSEN_GAMES.write(station.preferences, games)
    if not games:
        PURPOSE.write(station.preferences, "cashier")


def set_kiosk(station: Station, kiosk: bool) -> None:
    station.guard.require()
    KIOSK.write(station.preferences, kiosk)


def set_start_at_login(station: Station, start: bool) -> None:
    station.guard.require()
    autostart.start_at_login(autostart.command_for(station.folder.path) if start else None)


def accept_settings(station: Station) -> None:
    """An organiser has checked them since their file was damaged."""
    station.guard.require()
    DAMAGED.write(station.preferences, False)


class TableLock:
    """It opens to the croupier's own code, or to the organiser's PIN. With neither, to anything."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._croupier = Guard(station.folder.path / CROUPIER_FILE, time.monotonic)

    @property
    def locked(self) -> bool:
        return LOCKED.read(self._station.preferences)

    def secrets(self) -> tuple[bool, bool]:
        """Whether there is a croupier's code, and whether there is an organiser's PIN."""
        return self._croupier.has_pin, self._station.guard.has_pin

    def sign_on(self, name: str, code: str) -> None:
        self._croupier.set_hash(hash_pin(code) if code else "")
        self._station.sign_on(name)

    def lock(self) -> None:
        self._station.guard.lock()
        LOCKED.write(self._station.preferences, True)

    def reset(self) -> None:
        self._croupier.set_hash("")
        LOCKED.write(self._station.preferences, False)

    def unlock(self, typed: str) -> None:
        guards = [guard for guard in (self._croupier, self._station.guard) if guard.has_pin]
        if guards and not (len(guards) > 1 and _opens(guards[0], typed)):
            guards[-1].unlock(typed)
            guards[-1].lock()
        LOCKED.write(self._station.preferences, False)


def _opens(guard: Guard, typed: str) -> bool:
    with suppress(Refused):
        guard.unlock(typed)
        return True
    return False
