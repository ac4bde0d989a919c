"""Hasty thumbs, second tabs and pages that fail to load, in a real browser."""

from playwright.sync_api import expect

from risa_desktop.rules.poker.moves import Call, Check, Raise
from tests.evenings import seat_new_guest
from tests.phones import button, deal_poker, tap

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# In the page itself, so that no load on the machine can part the two taps.
TAP_AS_THE_SHEET_GOES = """async (first) => {
  const sheet = document.querySelector("dialog");
  const closed = new Promise((done) => {
    new MutationObserver(done).observe(sheet, { attributeFilter: ["open"] });
  });
  if (first) sheet.querySelector(".main").click();
  await closed;
  document.querySelector("#choices .main").click();
  return !document.querySelector("#choices").disabled || window.tapped;
}"""


def test_a_tap_as_a_sheet_goes_makes_no_move(station, sit):
    jana, table = sit("holdem", "Jana"), station.table
    jana.evaluate(
        "() => { const ask = fetch;"
        " window.fetch = (path, how) => (window.tapped ||= path === 'tap', ask(path, how)) }"
    )
    view = deal_poker(station, "holdem").round
    expect(jana.locator("#choices .main")).to_be_enabled()
    jana.locator("#menu").tap()
    assert not jana.evaluate(TAP_AS_THE_SHEET_GOES, True)

    while view.status == "live":
        view = table.play("holdem", (view.offered(Call) or view.offered(Check))[0]).round
    expect(jana.locator("#felt .shown")).to_be_visible()
    jana.evaluate("() => { const now = Date.now; Date.now = () => now() + 4000 }")
    view = deal_poker(station, "holdem").round
    while view.to_act != jana.sitting:
        view = table.play("holdem", (view.offered(Call) or view.offered(Check))[0]).round
    expect(jana.locator("dialog.last")).to_be_visible()
    assert not jana.evaluate(TAP_AS_THE_SHEET_GOES, False)
    assert table.view("holdem").round.turn == view.turn


def test_a_typed_amount_is_used_or_refused_and_all_in_is_asked(station, sit):
    jana = sit("holdem", "Jana", credits=65)
    deal_poker(station, "holdem")
    field, main = jana.get_by_role("textbox", name="Amount"), jana.locator("#choices .main")
    expect(main).to_have_text("Check")
    for typed, problem in (
        ("100", "Your credits allow 63"),
        ("2,5", "whole number"),
        ("0", "least"),
    ):
        field.fill(typed)
        field.blur()
        expect(jana.locator(".range")).to_contain_text(problem)
        assert field.input_value() == typed and main.is_disabled()
    field.fill("7")
    expect(main).to_have_text("Bet 7")
    button(jana, "Clear the amount").tap()
    expect(main).to_have_text("Check")
    field.fill("63")
    main.tap()
    expect(jana.locator("#detail")).to_have_text("Go all in, with every credit that you have here?")
    tap(station, "holdem", jana, button(jana, "Bet 63"))
    assert station.table.current_round("holdem").moves[-1] == Raise(jana.sitting, 63)


def test_an_amount_that_is_refused_is_not_put_on_the_layout(station, sit):
    jana = sit("roulette", "Jana")
    jana.get_by_role("textbox", name="Amount").fill("100")
    jana.locator('.board [data-spot="red"]').tap()
    expect(jana.locator("#notice")).to_contain_text("Your credits allow 47")
    assert station.table.view("roulette").round.books == {}


def test_a_second_tab_is_not_held_up_and_a_hidden_one_rests(station, sit):
    first = sit("holdem", "Jana")
    second = first.context.new_page()
    first.wifi.heard()
    asked = []
    second.on("request", lambda request: "scene?" in request.url and asked.append(request))
    with second.expect_request(lambda request: len(request.url.partition("seen=")[2]) > 0) as poll:
        second.goto(first.url)
    # Chromium makes a request that may be cached wait for another with the same address.
    with second.expect_event("requestfailed", lambda request: request == poll.value):
        second.evaluate(HIDE, True)
    before = len(asked)
    seat_new_guest(station, "holdem", "Petr")
    deal_poker(station, "holdem")
    expect(first.locator(".hand .card")).to_have_count(2)
    assert len(asked) == before and second.locator(".hand .card").count() == 0
    with second.expect_response("**/scene?*") as answer:
        second.evaluate(HIDE, False)
    assert answer.value.request.all_headers()["cache-control"] == "no-cache"
    expect(second.locator(".hand .card")).to_have_count(2)


def test_a_page_whose_script_fails_says_so_and_tries_again(station, served, visit):
    sitting = seat_new_guest(station, "holdem", "Jana")
    page = visit("about:blank", "cs-CZ")
    page.route("**/felt.js", lambda request: request.abort())
    page.goto(f"http://{served.server.address}/#{served.server.keys.code_for(sitting)}")
    expect(page.get_by_role("alert")).to_contain_text("Stránka se nenačetla")
    page.unroute_all()
    expect(page.locator("#me .name")).to_have_text("Jana")


def test_a_phone_without_dialogs_is_told_so_on_both_pages_and_spends_no_code(night, visit):
    table = night.table("A", "holdem")
    server = table.host.server
    sitting = table.table.walk_up("holdem", 10)
    page, code = visit("about:blank"), server.keys.code_for(sitting)
    page.add_init_script("delete window.HTMLDialogElement")
    for link in (f"http://{server.address}/#{code}", night.host.home_page):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text("iOS 15.4")
    assert server.keys.code_for(sitting) == code
