"""Phones that must not get in, or stay in, each in a real browser."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from risa_desktop.floor.bank.guests.guests import MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import AddBadge, Register
from risa_desktop.floor.bank.guests.passes import GetPass, RevokePass, StripCodes
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.office.requests.desk import GetLastBooking
from tests.evenings import register
from tests.phones import PassPhone, host_phones, open_phone

expect.set_options(timeout=30_000)


@pytest.fixture
def host(cashier):
    cashier.ask(SwitchPhones(True))
    with closing(host_phones(cashier, "roulette")) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    pages = []

    def open_one(link):
        pages.append(open_phone(browser, link))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()


def strip_link(cashier, host, badge):
    return f"http://{host.home.address}/#code={cashier.ask(StripCodes((badge,)))[0]}"


def test_a_finders_phone_is_out_when_the_badge_is_replaced(cashier, host, visit):
    jana = register(cashier, "Jana")
    page = visit(strip_link(cashier, host, jana.badge))
    expect(page.locator(".wallet")).to_contain_text("Jana")
    cashier.ask(ReplaceBadge(jana.id))
    expect(page.locator(".wallet")).to_have_count(0)


def test_an_undone_spare_leaves_no_phone_and_no_used_strip(cashier, host, visit):
    jana, (spare,) = register(cashier, "Jana"), cashier.ask(MakeSpares(1))
    cashier.ask(AddBadge(jana.id, spare))
    page = visit(strip_link(cashier, host, spare))
    expect(page.locator(".wallet")).to_contain_text("Jana")
    last = cashier.ask(GetLastBooking()).booking
    cashier.ask(UndoLast(last.id, last.guest))
    expect(page.locator(".wallet")).to_have_count(0)

    petr = cashier.ask(Register("Petr", badge=spare))
    again = visit(strip_link(cashier, host, spare))
    expect(again.locator("body")).to_contain_text("opens no wallet")
    assert not cashier.ask(GetPass(petr)).has_phone


@pytest.mark.parametrize("how", ["a new phone", "revoked"])
def test_a_phone_that_took_its_seat_by_the_seats_code_is_out(cashier, hall, host, visit, how):
    jana, table = register(cashier, "Jana"), hall.station("wheel")
    sitting = table.sit("roulette", badge=jana.badge)
    server = hall.enter_context(closing(host_phones(table, "roulette"))).server
    page = visit(f"http://{server.address}/#{server.keys.code_for(sitting)}")
    expect(page.locator("#me .name")).to_have_text("Jana")
    if how == "revoked":
        cashier.ask(RevokePass(jana.id))
    else:
        with PassPhone(host.home.address) as new:
            assert new.join(cashier.ask(GetPass(jana.id)).code).is_success
    table.sync()
    expect(page.locator("#me .name")).to_be_hidden()
    assert server.keys.code_for(sitting)  # the croupier can let the right phone in
