"""A bank and joined stations in one process, with wires that a test can cut."""

from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.link import decode_result, unreachable
from risa_desktop.floor.bank.tables.stations import enrol, find_station
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.table.state import Pairing
from risa_desktop.floor.table.table import Table
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.network.request_list import decode_request
from risa_desktop.wallet.database import open_file, open_url
from tests.evenings import Clock, seeded


@cache
def _blank_database():
    """Migrating a new file takes longer than most tests do."""
    with TemporaryDirectory() as folder:
        open_file(file := Path(folder) / "blank.sqlite").close()
        return file.read_bytes()


class Wire:
    """Carries requests as the network does: encoded, and with the station's own role."""

    def __init__(self, hall, name, table):
        self.hall, self.name, self.identity = hall, name, table.identity
        self.cut = self.loses_replies = False

    def call(self, request, call_id, operator):
        if self.cut:
            raise unreachable()
        result = self.deliver(request, call_id, operator)
        if self.loses_replies:
            raise unreachable()
        return result

    def deliver(self, request, call_id, operator):
        bank, station, role = self.hall.bank, self.identity.station, self.identity.pairing.role
        with bank.transaction() as transaction:
            known = find_station(transaction, station)
        if not known:
            with bank.transaction(writing=True) as transaction:
                enrol(transaction, station, self.name, role, behind=self.hall.restores > 0)
        received = decode_request(type(request).__name__, msgspec.json.encode(request))
        result = bank.ask(received, Caller(station, role, operator), call_id)
        return decode_result(request, msgspec.json.encode(result))

    def close(self):
        pass


class Hall:
    wire = Wire

    def __init__(self, path, url, seed=0):
        self.path, self.url, self.seed = path, url, seed
        self.clock, self.stations, self.restores, self._starts = Clock(), {}, 0, 0
        if url.startswith("sqlite") and not (file := Path(url.partition(":///")[2])).exists():
            file.write_bytes(_blank_database())
        self.open_bank(url)

    def open_bank(self, url):
        self.url, self.bank = url, Bank(open_url(url), self.surroundings(self.clock))

    def surroundings(self, clock):
        self._starts += 1
        return seeded(f"{self.seed}/{self._starts}", clock)

    def join(self, name, role="table", clock=None):
        folder, surroundings = Folder(self.path / name), self.surroundings(self.clock)
        folder.path.mkdir()
        folder.table_file.write_bytes(_blank_database())
        with closing(open_file(folder.table_file)) as database:
            table = Table(database, Guard(folder.pin_file, self.clock), Changes(), surroundings)
            table.change_identity(pairing=Pairing("in this process", "", "", role))
        station = self.start(name, clock)
        station.sync()
        return station

    def start(self, name, clock=None):
        """Also to start a station again, after its program has stopped."""
        if name in self.stations:
            self.stations.pop(name).close()
        surroundings = self.surroundings(clock or self.clock)
        station = open_laptop(self.path / name, lambda t: self.wire(self, name, t), surroundings)
        station.patience = 0
        self.stations[name] = station
        return station

    def register(self, name):
        return self.bank.ask(GetGuest(self.bank.ask(Register(name))))

    def card(self, guest):
        return self.bank.ask(GetGuest(guest.id))

    def close(self):
        for station in self.stations.values():
            station.close()
        self.bank.close()
