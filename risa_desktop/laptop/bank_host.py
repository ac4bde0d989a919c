"""What a laptop does for the bank that runs on it: serves it, and backs it up. No Qt here."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.preferences import BACKUP_FOLDER, HOSTING, OWN_HOST
from risa_desktop.laptop.safety import SafetyWatch
from risa_desktop.network.address import Address
from risa_desktop.network.own_hosts import prefer
from risa_desktop.office.backups.backup_keeper import BackupKeeper, LastBackup
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused

if TYPE_CHECKING:
    from risa_desktop.laptop.sweeper import Sweeper
    from risa_desktop.network.hosting import HostedBank
    from risa_desktop.network.web_server import Trouble


def remember_hosting(preferences: Preferences, **changes: object) -> None:
    HOSTING.write(preferences, structs.replace(HOSTING.read(preferences), **changes))


class BankHost:
    """Properties never wait; methods do."""

    def __init__(self, station: Station) -> None:
        self.problem: Phrase | None = None  # why the bank is not served, though it should be
        self.safety = SafetyWatch(station)
        self._station = station
        self._lock = threading.Lock()
        self._hosted: HostedBank | None = None
        self._keeper: BackupKeeper | None = None
        self._sweeper: Sweeper | None = None
        self._closed = False
        prefer(OWN_HOST.read(station.preferences))

    @property
    def serving(self) -> bool:
        return self._hosted is not None

    @property
    def trouble(self) -> "Trouble | None":
        hosted = self._hosted
        return hosted.trouble if hosted else None

    @property
    def backup_folder(self) -> Path:
        chosen = BACKUP_FOLDER.read(self._station.preferences)
        return Path(chosen) if chosen else self._station.folder.path / "backups"

    @property
    def last_backup(self) -> "LastBackup | None":
        return self._keeper.last if self._keeper else None

    @property
    def names_are_swept(self) -> bool:
        return self._sweeper is not None and self._sweeper.is_clean

    def addresses(self) -> list[Address]:
        hosted = self._hosted
        return hosted.addresses() if hosted else []

    def resume(self) -> None:
        """Go on as before the restart."""
        self._start_sweeper()
        if self._station.bank is None:
            return
        self._running_keeper()
        if (hosting := HOSTING.read(self._station.preferences)).on:
            try:
                self._serve(Address(hosting.host, hosting.port))
            except Refused as refused:
                self.problem = refused.refusal
                raise

    def switch_on(self, port: int | None = None) -> None:
        self._station.guard.require()
        hosting = HOSTING.read(self._station.preferences)
        port = hosting.port if port is None else port
        self._serve(Address(hosting.host, port))
        remember_hosting(self._station.preferences, on=True, port=port)

    def switch_off(self) -> None:
        self._station.guard.require()
        remember_hosting(self._station.preferences, on=False)
        self._stop_serving()

    def back_up(self) -> None:
        if problem := self._running_keeper().back_up().problem:
            raise Refused.of(problem)

    def choose_backup_folder(self, folder: Path) -> None:
        """It is tried at once, and kept only if it takes a backup."""
        self._station.guard.require()
        before = BACKUP_FOLDER.read(self._station.preferences)
        self._running_keeper().places.forget(folder)
        BACKUP_FOLDER.write(self._station.preferences, str(folder))
        try:
            self.back_up()
        except Refused:
            BACKUP_FOLDER.write(self._station.preferences, before)
            self._running_keeper().back_up()
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop_serving()
        if self._sweeper:
            self._sweeper.stop()
        if self._keeper:
            self._keeper.stop()

    def _start_sweeper(self) -> None:
        from risa_desktop.laptop.sweeper import Sweeper  # not needed for the first paint

        with self._lock:
            if not (self._sweeper or self._closed):
                station = self._station
                self._sweeper = Sweeper(station.folder, station, lambda: self.backup_folder)
                self._sweeper.start()

    def _serve(self, address: Address) -> None:
        from risa_desktop.network.hosting import HostedBank

        assert self._station.bank
        with self._lock:
            if not (self._hosted or self._closed):
                self._hosted, self.problem = HostedBank(self._station.bank, address), None

    def _stop_serving(self) -> None:
        with self._lock:
            hosted, self._hosted, self.problem = self._hosted, None, None
            if hosted:
                hosted.close()

    def _running_keeper(self) -> "BackupKeeper":
        bank, table = self._station.bank, self._station.table.database
        assert bank
        with self._lock:
            if self._keeper is None:
                self._keeper = BackupKeeper(bank, table, lambda: self.backup_folder)
                if not self._closed:
                    self._keeper.start()
            return self._keeper
