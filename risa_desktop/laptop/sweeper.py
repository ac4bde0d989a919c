"""Obeys the bank's order to erase names: on this laptop, and wherever it has put backups."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.erasure import GetSweeps, NoteSwept, Sweep
from risa_desktop.floor.bank.link import Request, Unreachable
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.station import Station
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.backups.backup_places import BackupPlaces
from risa_desktop.office.evenings.erasing import (
    Found,
    sweep_backups,
    sweep_folder,
    with_same_guests,
)
from risa_desktop.refusal import Refused
from risa_desktop.wallet.compacting import compact

T = TypeVar("T")

POLL_SECONDS = 1.0
_RETRY_SECONDS = 5.0

_log = logging.getLogger(__name__)


class Sweeper:
    """For an open station, or for a bank that runs without one. The caller holds the folder."""

    def __init__(
        self, folder: Folder, holder: Station | Bank, backups: Callable[[], Path | None]
    ) -> None:
        """`backups` gives the folder that is chosen for them now."""
        self._folder, self._holder, self._backups = folder, holder, backups
        self._station = holder if isinstance(holder, Station) else None
        self._bank = holder.bank if isinstance(holder, Station) else holder
        self.is_clean = False  # of the evening that the station holds, and the bank knows it
        self._done_for: object = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sweeper", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def sweep(self) -> bool:
        """Do what the bank asks, and tell it. Says whether it had nothing to ask."""
        every = self._ask(GetSweeps())
        sweeps = [sweep for sweep in every if not sweep.is_done]
        if station := self._station:
            erased = any(station.table.identity.evening in sweep.evenings for sweep in every)
            if self.is_clean != (erased and not sweeps):
                self.is_clean = not self.is_clean
                station.announce("laptop")
        for sweep in sweeps:
            found = Found()
            if not sweep.laptop_is_clean:
                evenings = with_same_guests(self._folder, sweep.evenings)
                sweep = structs.replace(sweep, evenings=evenings)
                found = self._sweep_laptop(sweep)
            places = self._sweep_places(sweep, found)
            if not sweep.laptop_is_clean or places != sweep.places:
                self._ask(NoteSwept(sweep.erasure, tuple(found.stations), places, sweep.evenings))
        return not sweeps

    def _ask(self, request: Request[T]) -> T:
        if station := self._station:
            return station.link.call(request, "", station.operator)
        return self._holder.ask(request)

    def _sweep_laptop(self, sweep: Sweep) -> Found:
        in_use = [self._bank.database] if self._bank else []
        skipped = [self._folder.copy_file] if self._station else []
        if station := self._station:
            station.sync()  # so that no reply from before the erasure is still to be believed
            in_use.append(station.table.database)
            if station.table.identity.evening in sweep.evenings:
                station.forget_names()
            if station.bank_copy:
                station.bank_copy.renew()
        for database in in_use:
            compact(database)
        skipped += [database.path for database in in_use if database.path]
        return sweep_folder(self._folder, sweep.evenings, skipped)

    def _sweep_places(self, sweep: Sweep, found: Found) -> dict[str, bool]:
        places = sweep.places | {str(file): False for file in found.damaged}
        for place in self._backup_folders():
            places.setdefault(str(place), False)
        return {
            place: clean or self._sweep_place(Path(place), sweep) for place, clean in places.items()
        }

    def _backup_folders(self) -> list[Path]:
        """A laptop that was once the bank has some too."""
        holder = self._holder
        database = holder.table.database if isinstance(holder, Station) else holder.database
        known = BackupPlaces(database).known
        own = self._folder.path / "backups", self._backups()
        return [*known, *(place.absolute() for place in own if place and place.is_dir())]

    def _sweep_place(self, place: Path, sweep: Sweep) -> bool:
        inside = place.is_relative_to(self._folder.path.absolute())
        if inside and not place.is_dir():  # a damaged file, which a person has to delete
            return not place.exists()
        try:
            if not (inside or backups_in(place, suffix="") or any(place.glob(".risa-*"))):
                return False  # where a stick was, there may now be an empty folder
            sweep_backups(place, sweep.evenings, self._bank_of(sweep))
        except OSError:
            return False
        return True

    def _bank_of(self, sweep: Sweep) -> Bank | None:
        if self._bank is None:
            return None
        with self._bank.transaction() as transaction:
            return self._bank if transaction.evening.id in sweep.evenings else None

    def _run(self) -> None:
        pause = POLL_SECONDS
        while not self._stop.wait(pause):
            pause = _RETRY_SECONDS
            try:
                self._sweep_if_due()
                pause = POLL_SECONDS
            except Unreachable:
                pass
            except (Refused, OSError) as problem:
                _log.info("Erasing names has to wait: %s", problem)
            except Exception:
                _log.exception("Erasing names failed")

    def _sweep_if_due(self) -> None:
        """While play goes on there is nothing to erase, so the bank is asked once a contact."""
        if (station := self._station) is None:
            self.sweep()
            return
        state, identity = station.status.state, station.table.identity
        contact = state, identity.evening, identity.rank
        if state in ("connecting", "offline"):
            self._done_for = None
        elif contact != self._done_for or state == "refused" or station.stage == "closed":
            self._done_for = contact if self.sweep() else None
