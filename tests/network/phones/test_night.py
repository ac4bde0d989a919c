"""One guest's night in a real browser, against `risa bank serve --phones` and two tables."""

from contextlib import ExitStack, closing

from playwright.sync_api import expect

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.passes import GetPass
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.network.joining import join
from risa_desktop.network.pairing import IssueCode
from risa_desktop.rules.game import HOUSE
from risa_desktop.rules.poker.moves import Call, Check
from risa_desktop.rules.roulette.game import Spin
from tests.loopback import eventually
from tests.network.phones.moments import Stacked
from tests.phones import bank_with_phones, deal_poker, host_phones, open_phone
from tests.programs import free_port


def leave(page):
    page.locator("#menu").tap()
    page.get_by_role("button", name="Leave the table").tap()


def test_one_scan_two_tables_a_killed_bank_and_home_with_the_right_credits(tmp_path, browser):
    folder, port, chance = tmp_path / "bank", free_port(), Stacked()
    with ExitStack() as stack:
        bank = stack.enter_context(open_bank(folder, create=True))
        process, home = stack.enter_context(bank_with_phones(folder, port))
        tables, hosts = {}, {}
        for game in ("roulette", "holdem"):
            join(tmp_path / game, f"{LOOPBACK}:{port}", bank.ask(IssueCode()), game)
            opened = open_station(tmp_path / game, connect, Surroundings(chance))
            tables[game] = stack.enter_context(opened)
            tables[game].sync()
            tables[game].start()
            hosts[game] = stack.enter_context(closing(host_phones(tables[game], game)))
        wheel, poker = tables.values()
        jana = bank.ask(GetGuest(bank.ask(Register("Jana"))))

        page = open_phone(browser, f"{home}#code={bank.ask(GetPass(jana.id)).code}")
        stack.callback(page.context.close)
        expect(page.locator(".wallet .amount")).to_have_text("47")
        assert page.url == home

        wheel.sit("roulette", badge=jana.badge)
        expect(page.locator("#headline")).to_have_text("Place your bet")
        assert page.url == f"http://{hosts['roulette'].server.address}/"
        held = page.evaluate("JSON.stringify(localStorage)")
        process.kill()
        process.wait()
        for chip in ("+5", "+5", "+1"):
            page.get_by_role("button", name=chip, exact=True).tap()
        page.locator('.board [data-spot="17"]').tap()
        page.locator('.near [data-spot="17-18-20-21"]').tap()
        expect(page.locator(".marker")).to_have_text("11")
        chance.coming.append(21)
        wheel.table.suspense.act_out("roulette", True)
        spun = wheel.table.play("roulette", Spin()).previous
        expect(page.locator("#headline")).to_have_text("The ball is rolling")
        wheel.table.suspense.reveal("roulette", spun.id)
        expect(page.locator("#headline")).to_have_text("You win 88")
        leave(page)
        expect(page.locator("#detail")).to_contain_text("(135) wait safely at this table")
        page.get_by_role("button", name="My wallet").tap()
        expect(page.locator("#notice")).to_contain_text("The bank cannot be reached")

        assert stack.enter_context(bank_with_phones(folder, port))[1] == home
        expect(page.locator(".wallet .amount")).to_have_text("135")
        assert page.evaluate("localStorage.pass") not in held
        eventually(poker.sync)
        page.goto(hosts["holdem"].table_link)
        expect(page.locator("#me .amount")).to_have_text("135")
        page.reload()
        deal_poker(poker, "holdem")
        while (view := poker.table.view("holdem").round).to_act:
            if view.to_act == HOUSE:
                poker.table.play("holdem", (view.offered(Call) or view.offered(Check))[0])
            else:
                with page.expect_response("**/tap"):
                    page.locator("#choices .main").tap()
        (net,) = (
            book.net
            for who, book in poker.table.view("holdem").previous.books.items()
            if who != HOUSE
        )
        expect(page.locator(".shown .plate")).to_have_count(2)
        leave(page)
        page.get_by_role("button", name="My wallet").tap()
        expect(page.locator("li .name")).to_have_text(
            ["Texas hold'em", "Roulette"], ignore_case=True
        )
        expect(page.locator(".wallet")).to_have_text(f"Jana{135 + net}Credits in your wallet")
        assert net and bank.ask(GetGuest(jana.id)).wallet == 135 + net
        assert page.errors == []
