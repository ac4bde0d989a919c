"""Three guests, a laptop and real browsers. Nobody presses a key of a croupier's."""

import pytest
from playwright.sync_api import expect

from risa_desktop.floor.bank.calls import GetCalls
from risa_desktop.floor.bank.guests.passes import GetPass
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.phones import server
from risa_desktop.network.phones.links import page_at
from risa_desktop.office.verify.verify import verify
from tests.phones import button, chromium, open_phone
from tests.self_service import Table, set_pin
from tests.ui.table.phones.test_phones import codes_on

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def serve(station, guests, clock, open_window, monkeypatch):
    def serve_one(game):
        driver = open_window(station)
        driver.services.phones.resume()
        driver.wait_until(lambda: driver.services.phones.table_link)
        table = Table(driver, clock).switch_on(game)
        driver.services.phones.follow()
        return table

    monkeypatch.setattr(server, "_GLANCE_SECONDS", 0.05)
    PHONES.write(station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
    station.ask(SwitchPhones(True))
    set_pin(station)
    return serve_one


@pytest.fixture
def visit(browser):
    pages = []
    yield lambda link: pages.append(open_phone(browser, link)) or pages[-1]
    for page in pages:
        page.context.close()
        assert page.errors == []


def sit_by_code(table, visit, card):
    home = table.driver.services.phones.home_page
    page = visit(f"{home}#code={table.station.ask(GetPass(card.id)).code}")
    expect(page.locator(".wallet .amount")).to_have_text("100")
    (link,) = codes_on(table.page.welcome)
    page.goto(link)
    expect(page.locator("#me .name")).to_have_text(card.name)
    return page


def press(table, page, control):
    with page.expect_response(lambda answer: answer.request.method == "POST") as answer:
        (button(page, control) if isinstance(control, str) else control).tap()
    assert answer.value.ok
    table.look()


def nets(table):
    last = table.view.previous
    return {last.who[player].name: book.net for player, book in last.books.items()}


def test_a_phone_without_a_seat_is_not_sent_to_a_croupier(serve, visit):
    table = serve("roulette")
    address = table.driver.window.self_service._phones.server.addresses()[0]
    detail = visit(page_at(*address)).locator("#detail")
    expect(detail).to_contain_text("To play here")
    assert "show your badge" in detail.inner_text() and "croupier" not in detail.inner_text()


def test_three_guests_play_roulette_and_one_walks_away(station, guests, serve, visit):
    (jana, petr, eva), table = guests, serve("roulette")
    phones = [sit_by_code(table, visit, card) for card in (jana, petr)]
    for page, spot in zip(phones, ("red", "black"), strict=True):
        button(page, "+5").tap()
        press(table, page, page.locator(f'.board [data-spot="{spot}"]'))
    table.scan(eva)
    table.click("Chip 25")
    table.driver.press("O")  # and she walks away
    for page in phones:
        press(table, page, "I am ready")
    assert table.view.previous is None
    table.wait(20)
    won = nets(table)
    assert {name: abs(net) for name, net in won.items()} == {"Jana": 5, "Petr": 5, "Eva": 25}
    table.wait(25)
    for page in phones:
        press(table, page, "I am still here")
    table.wait(14)
    assert table.seated == ["Jana", "Petr"]

    phones[0].locator("#menu").tap()
    press(table, phones[0], "Call staff")
    station.sync()
    assert [call.reason for call in station.ask(GetCalls())] == ["question"]
    table.wait(59)
    assert [table.wallet(card) for card in guests] == [100 + won[card.name] for card in guests]


def test_three_guests_play_holdem_and_one_walks_away_in_mid_hand(station, guests, serve, visit):
    (jana, petr, eva), table = guests, serve("holdem")
    pages = {card.name: sit_by_code(table, visit, card) for card in (jana, petr)}
    press(table, pages["Jana"], "Deal me in")
    table.scan(eva)  # who has no pass, and takes her seat's code from the laptop
    assert table.buttons() == []
    (link,) = codes_on(table.page.controls)
    pages["Eva"] = visit(link)
    for name in ("Eva", "Petr"):
        press(table, pages[name], "Deal me in")
    assert len(table.view.round.books) == 3

    acted, gone_at = [], None
    while to_act := table.view.round.to_act:
        name = table.view.who(to_act).name
        shown = [card for player in table.page.felt.round.view.players for card in player.cards]
        assert table.cards() == [] and not any(shown)
        if name == "Petr" and gone_at is not None:
            table.wait(1)
            continue
        page = pages[name]
        expect(page.locator("#headline")).to_have_text("Your turn")
        expect(page.locator("#felt .hand .card")).to_have_count(2)
        bet = page.get_by_role("button", name="Bet 2")
        press(table, page, bet if bet.count() else page.locator("#choices .main"))
        acted.append(name)
        if name == "Petr":
            gone_at = table.clock()
            page.goto("about:blank")
    table.look()
    won = nets(table)
    assert won["Petr"] < 0 and sum(won.values()) == 0 and acted.count("Petr") == 1
    table.wait(round(gone_at + 59 - table.clock()))
    assert table.seated == ["Jana", "Eva"] and table.wallet(petr) == 100 + won["Petr"]
    table.scan(eva)
    table.click("Done")
    pages["Jana"].locator("#menu").tap()
    press(table, pages["Jana"], "Leave the table")
    assert [table.wallet(card) for card in guests] == [100 + won[card.name] for card in guests]
    assert not verify(station.folder.path).problems
