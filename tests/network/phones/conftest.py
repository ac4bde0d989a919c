import socket
from contextlib import closing

import pytest
from playwright.sync_api import expect

from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.network.phones import server
from risa_desktop.network.phones.home import visits
from tests.evenings import register
from tests.loopback import Wifi
from tests.network.phones.moments import seat_by_nickname
from tests.phones import PassPhone, Served, chromium, host_phones, open_phone, table_code

expect.set_options(timeout=30_000)


class Tapped(Wifi):
    """A relay that keeps every byte that its phone was sent."""

    def __init__(self, target):
        self.received, self.down = [], False
        super().__init__(target)

    def heard(self):
        """All since the last call."""
        taken = [self.received.pop(0) for _ in range(len(self.received))]
        return b"".join(taken).decode(errors="replace")

    def _carry(self, ready, near, far):
        while True:
            source = ready.select()[0][0].fileobj
            data = source.recv(65536)
            if self.down or not data:
                near.shutdown(socket.SHUT_RDWR)
                return
            if source is far:
                self.received.append(data)
            (far if source is near else near).sendall(data)


class Night:
    """A bank with phones on, and its tables."""

    def __init__(self, cashier, hall):
        self.cashier, self.hall = cashier, hall
        cashier.ask(SwitchPhones(True))
        self.host = hall.enter_context(closing(host_phones(cashier)))

    def table(self, name, game, **options):
        station = self.hall.station(name, **options)
        station.host = self.hall.enter_context(closing(host_phones(station, game)))
        return station

    def phone(self, language="en"):
        return self.hall.enter_context(PassPhone(self.host.home.address, language))

    def guest(self, name, credits=None):
        phone = self.phone()
        phone.card = register(self.cashier, name, credits)
        (phone.strip,) = self.cashier.ask(StripCodes((phone.card.badge,)))
        assert phone.join(phone.strip).is_success
        return phone

    def sit(self, phone, table):
        seat = self.hall.enter_context(closing(phone.sit(table_code(table))))
        table.sync()
        return seat


@pytest.fixture
def served(station):
    with Served(station) as opened:
        yield opened


@pytest.fixture
def night(cashier, hall, monkeypatch):
    monkeypatch.setattr(visits, "FRESH_SECONDS", 0)
    return Night(cashier, hall)


@pytest.fixture
def quick_glances(monkeypatch):
    """For what nothing announces, such as a clock that a test has moved."""
    monkeypatch.setattr(server, "_GLANCE_SECONDS", 0.02)


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Opens a link on a new phone."""
    pages = []

    def open_one(link, locale="en-GB"):
        pages.append(open_phone(browser, link, locale))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
        assert page.errors == []


@pytest.fixture
def sit(station, served, visit):
    """Seats a new guest, and gives the page that has scanned the seat's code."""

    def sit_one(game, name, locale="en-GB", credits=None):
        sitting = seat_by_nickname(station, game, name, credits)
        wifi = served.enter_context(closing(Tapped(served.server.address)))
        page = visit(f"http://{wifi.address}/#{served.server.keys.code_for(sitting)}", locale)
        page.sitting, page.wifi = sitting, wifi
        expect(page.locator("#me .name")).to_have_text(name)
        return page

    return sit_one
