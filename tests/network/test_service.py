import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.guests import FindGuests, GetGuest
from risa_desktop.floor.bank.guests.packs import IssuePack, Register
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, GuestHistory
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.bank.tables.stations import ListStations, RecoverStation
from risa_desktop.floor.messages import Ask
from risa_desktop.network import wire
from risa_desktop.network.connection import Connection
from risa_desktop.network.hosting import HostedBank
from risa_desktop.network.pairing import IssueCode
from tests.evenings import refused, register
from tests.programs import ROOT


@pytest.fixture
def post(hall):
    """Sends what the client itself never would, with a table's credential."""
    pairing = hall.join("Wheel").pairing
    with closing(Connection(hall.address, pairing.fingerprint)) as connection:

        def send(path, body, **headers):
            named = {f"risa-{name}": value for name, value in headers.items()}
            return connection.post(
                path, body, {wire.CREDENTIAL_HEADER: pairing.credential, **named}, 10
            )

        yield send


def test_the_window_starts_without_tls_or_the_web_server():
    modules = "risa_desktop.ui.shell.status_light, risa_desktop.network.client"
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {"cryptography", "starlette", "uvicorn", "zeroconf"} & set(loaded) == set()


def test_a_table_cannot_do_a_desks_work(hall, cashier):
    jana, table = register(cashier, "Jana"), hall.station("Wheel")
    for request in (
        Register("Worf"),
        IssuePack(jana.id),
        CorrectBalance(jana.id, 100, "a tip"),
        GetGuest(jana.id),
        FindGuests("Jana"),
        RecoverStation(cashier.id),
        IssueCode("desk"),
    ):
        with refused("desk_only"):
            table.ask(request)
    assert cashier.ask(GetGuest(jana.id)) == jana


def test_a_table_cannot_touch_another_tables_seats(hall, cashier):
    jana, wheel, other = register(cashier, "Jana"), hall.station("Wheel"), hall.station("Other")
    sitting = wheel.sit("roulette", badge=jana.badge)
    asking = Exchange(other.table.report(Ask(sitting, jana.badge)))
    assert other.link.call(asking, "", "").answer.grant is None

    wheel.table.leave(sitting)
    reply = other.link.call(Exchange(wheel.table.report()), "", "")
    assert reply.rejected
    assert reply.have.seq == 0
    seats = {
        line.name: [seat.credits for seat in line.seats] for line in cashier.ask(ListStations())
    }
    assert (seats["Wheel"], seats["Other"]) == ([47], [])


def test_a_further_desk_books_under_its_operators_name(hall, cashier):
    desk = hall.station("Door", role="desk")
    desk.sign_on("Žofie Říhová")
    jana = register(desk, "Jana", 100)
    assert cashier.ask(GetGuest(jana.id)).credits == 100
    assert {line.operator for line in desk.ask(GuestHistory(jana.id))} == {"Žofie Říhová"}


def test_bad_requests_are_refused_and_the_connection_goes_on(post):
    for code, path, body, headers in (
        ("other_version", "/ask/GetEvening", b"{}", {"version": "0.0.1"}),
        ("other_version", "/pair", b"{}", {"version": "0.0.1"}),
        ("no_such_request", "/ask/Nothing", b"{}", {}),
        ("no_such_request", "/ask/Order", b"{}", {}),
        ("bad_request", "/ask/Exchange", b'{"report": 5}', {}),
        ("bad_request", "/ask/GetEvening", b"\xff", {}),
        ("bad_request", "/ask/GetEvening", b"{}", {"call": "x" * 65}),
        ("bad_request", "/pair", b"[" * 50_000, {}),
        ("request_too_large", "/pair", b" " * (wire.OPEN_BYTES + 1), {}),
        ("request_too_large", "/ask/Exchange", b" " * (wire.MOST_BYTES["table"] + 1), {}),
        ("bad_credential", "/ask/Exchange", b" " * (wire.OPEN_BYTES + 1), {"credential": "x"}),
    ):
        with refused(code):
            post(path, body, **headers)
    assert msgspec.json.decode(post("/ask/GetEvening", b"{}"))["stage"] == "open"


def test_a_bank_whose_storage_fails_counts_as_away(hall, cashier):
    table = hall.station("Wheel")
    with cashier.bank.database.write() as db:
        db.exec_driver_sql("ALTER TABLE void_orders RENAME TO mislaid")
    with pytest.raises(Unreachable, match=r"The bank has a problem: .*void_orders"):
        table.sit("roulette", badge="ANY")
    assert table.status.state == "offline"


def test_a_port_in_use_is_named(hall):
    with refused("port_in_use") as raised:
        HostedBank(hall.bank, hall.address)
    assert str(hall.address.port) in str(raised.value)
