import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from threading import Event

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import structs

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, HandInChips
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.station.opening import open_station
from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.network.client import move_to
from risa_desktop.network.keys import bank_key, server_context
from risa_desktop.network.service import bank_service
from risa_desktop.network.web_server import WebServer
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import open_url
from tests.evenings import Clock, card_of, refused, register, seeded, spin
from tests.loopback import PATIENCE_S, Hall, eventually
from tests.programs import free_port

YEAR = 365 * 86_400


def test_one_connection_carries_many_requests_whatever_the_proxy_settings(hall, monkeypatch):
    for name in ("https_proxy", "HTTPS_PROXY", "all_proxy"):
        monkeypatch.setenv(name, f"http://{LOOPBACK}:{free_port()}")
    wifi = hall.wifi()
    table = hall.station("Wheel", address=wifi.address)
    before = wifi.connections
    assert all(table.sync() for _ in range(5))
    assert wifi.connections == before


def test_an_order_whose_replies_are_lost_is_booked_once(hall, cashier):
    wifi, jana = hall.wifi(), register(cashier, "Jana")
    desk = hall.station("Door", role="desk", address=wifi.address)
    wifi.replies_to_lose = 1
    desk.ask(CorrectBalance(jana.id, 10, "found"))
    assert (wifi.replies_to_lose, card_of(cashier, jana).credits) == (0, 57)

    wifi.replies_to_lose = 2
    with pytest.raises(Unreachable, match="this desk finds out whether it is booked"):
        desk.ask(CorrectBalance(jana.id, 100, "found"))
    desk.ask(CorrectBalance(jana.id, 100, "found"))
    assert card_of(cashier, jana).credits == 157


def test_a_long_request_ends_as_soon_as_the_bank_is_known_to_be_gone(hall, cashier, monkeypatch):
    wifi, jana, began = hall.wifi(), register(cashier, "Jana"), Event()
    desk = hall.station("Door", role="desk", address=wifi.address)
    answer = cashier.bank.ask
    monkeypatch.setattr(cashier.bank, "ask", lambda *asked: began.set() or answer(*asked))
    with ThreadPoolExecutor() as threads, cashier.bank.database.write():
        order = threads.submit(desk.ask, CorrectBalance(jana.id, 10, "found"))
        assert began.wait(PATIENCE_S)
        wifi.cut_until = math.inf
        assert not desk.sync()
        assert isinstance(order.exception(PATIENCE_S), Unreachable)


def test_a_grant_that_never_arrives_goes_back_to_the_wallet(hall, cashier):
    wifi, jana = hall.wifi(), register(cashier, "Jana")
    table = hall.station("Wheel", address=wifi.address)
    wifi.replies_to_lose = 2
    with pytest.raises(Unreachable):
        table.sit("roulette", badge=jana.badge)
    assert card_of(cashier, jana).wallet == 0
    assert table.sync()
    assert card_of(cashier, jana).wallet == 47


def test_nothing_is_sent_to_another_key_at_the_banks_address(hall):
    table, heard = hall.station("Wheel"), []

    async def listen(scope, receive, send):
        heard.append(scope)

    hall.stop()
    other_key = server_context(ec.generate_private_key(ec.SECP256R1()))
    with closing(WebServer(listen, hall.address, other_key)):
        assert not table.sync()
        assert table.status.problem.code == "other_bank"
        with refused("code_of_other_bank"):
            hall.join("Dice")
    assert heard == []


@pytest.mark.parametrize("year", [1999, 2090])
def test_clocks_and_certificate_dates_play_no_part(hall, cashier, clock, year):
    with cashier.bank.transaction() as transaction:
        valid = datetime(year, 1, 1, tzinfo=UTC), datetime(year, 1, 2, tzinfo=UTC)
        tls = server_context(bank_key(transaction), valid)
    jana = register(cashier, "Jana")
    with closing(WebServer(bank_service(cashier.bank), Address(LOOPBACK, 0), tls)) as server:
        hall.join("Wheel", address=f"localhost:{server.address.port}")
        table = hall.open("Wheel", seeded(2, Clock(clock.seconds + (year - 2027) * YEAR)))
        spin(table, 1, (table.sit("roulette", badge=jana.badge), 7, "red"))
        assert table.sync()
    assert card_of(cashier, jana).credits == 54


def test_a_table_finds_its_bank_at_a_new_address_and_remembers_it(hall):
    table = hall.station("Wheel")
    hall.serve(free_port())
    eventually(table.sync)
    table.close()
    assert hall.open("Wheel").table.identity.pairing.address == str(hall.address)


def test_a_typed_address_is_kept_only_if_the_bank_is_there(hall):
    table, wifi = hall.station("Wheel"), hall.wifi()
    with refused("nobody_there"):
        move_to(table.table, f"{LOOPBACK}:{free_port()}")
    assert table.table.identity.pairing.address == str(hall.address)
    move_to(table.table, str(wifi.address))
    assert table.sync()
    assert wifi.connections == 2


def test_a_guest_plays_at_three_tables_during_an_outage(hall, cashier):
    jana = register(cashier, "Jana")
    first, second, third = tables = [hall.station(name) for name in ("A", "B", "C")]
    sitting = first.sit("roulette", badge=jana.badge)
    hall.stop()

    spin(first, 1, (sitting, 13, "red"))
    first.table.cash_out(sitting, chips := 50)
    first.table.leave(sitting)
    assert not first.sync()
    assert (first.status.waiting.rounds, first.status.waiting.credits_home) == (1, 10)
    for table, number, stake in ((second, 2, 5), (third, 3, 20)):
        with pytest.raises(Unreachable):
            table.sit("roulette", badge=jana.badge)
        sitting = table.table.sit_without_bank("roulette", jana.badge, chips)
        spin(table, number, (sitting, stake, "red"))
        chips = table.table.leave(sitting, with_chips=True)
    cashier.ask(HandInChips(jana.id, chips))

    hall.serve(hall.address.port)
    assert all(table.sync() for table in reversed(tables))
    assert card_of(cashier, jana).wallet == 47 + 13 - 5 + 20
    verdict = verify(cashier.folder.path)
    assert (verdict.problems, verdict.rounds) == ([], 3)


def test_tables_carry_on_with_a_bank_restored_from_before_they_paired(hall, cashier, tmp_path):
    back_up(cashier.folder.path, tmp_path / "early.zip")
    jana, table = register(cashier, "Jana"), hall.station("Wheel")
    spin(table, 1, (table.sit("roulette", badge=jana.badge), 10, "red"))
    assert table.sync()

    restore(tmp_path / "spare", tmp_path / "early.zip")
    spare = hall.enter_context(open_station(tmp_path / "spare"))
    hall.serve(hall.address.port, spare.bank)
    eventually(lambda: table.sync() and spare.ask(GetEvening()).rounds)
    assert card_of(spare, jana).credits == 57
    assert table.name == "Wheel"

    late = hall.station("Late")
    hall.serve(hall.address.port, cashier.bank)
    for station in (table, late):
        assert not station.sync()
        assert station.status.problem.code == "stale_bank"


def test_two_servers_share_one_database(bank_url, tmp_path):
    with (
        closing(Bank(open_url(bank_url))) as one,
        closing(Bank(open_url(bank_url))) as two,
        Hall(one, tmp_path) as first,
        Hall(two, tmp_path) as second,
    ):
        desk = first.station("Door", code=second.code("desk"))
        wheels = [first.station("A"), second.station("B", code=first.code())]
        badges = [register(desk, f"Guest {n}").badge for n in range(8)]

        def scan_all(table):
            for badge in badges:
                try:
                    table.sit("roulette", badge=badge)
                except Refused as error:
                    assert error.code == "seated_elsewhere"

        with ThreadPoolExecutor() as threads:
            list(threads.map(scan_all, wheels))
        moved = structs.replace(wheels[0].table.identity.pairing, address=str(second.address))
        wheels[0].table.change_identity(pairing=moved)
        first.stop()
        for table in wheels:
            for seat in table.table.view("roulette").seats:
                table.table.leave(seat.id)
            assert table.sync()
        assert [card.wallet for card in two.ask(FindGuests("Guest"))] == [47] * 8
    assert verify(tmp_path, bank_url).problems == []
