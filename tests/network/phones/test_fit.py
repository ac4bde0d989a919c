"""No amount is cut off, no word broken and no button hidden, in any scene, size or language.

With RISA_PHONE_PICTURES set to a folder, each is saved there too.
"""

import os
from contextlib import closing
from pathlib import Path

import pytest

from risa_desktop.floor.bank.announcements import Announce
from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.guests.passes import GetPass
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.requests.prizes import AddPrizes
from risa_desktop.rules.lessons import LESSONS
from tests.evenings import move_to, register, spin
from tests.finale import walk
from tests.network.phones.moments import NAMES, STAGED, Stacked, seat_by_nickname
from tests.phones import Served, button, host_phones, open_phone

SIZES = ((320, 568), (390, 664), (667, 331))
FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")
# Two frames, in which the page fits itself to a new size.
SETTLED = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def faults_of(page, name):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        where = f"{name} {page.language} {width}"
        found += [f"{where}: {fault}" for fault in page.evaluate(FAULTS)]
        if folder := os.environ.get("RISA_PHONE_PICTURES"):
            page.screenshot(path=Path(folder, f"{where}.png"))
    return found


@pytest.fixture(scope="module")
def pages(browser):
    opened = [open_phone(browser, "about:blank", locale) for locale in ("cs-CZ", "en-GB")]
    for page, language in zip(opened, ("cs", "en"), strict=True):
        page.language = language
        page.set_default_timeout(15_000)
    yield opened
    for page in opened:
        page.context.close()
        assert page.errors == []


@pytest.mark.parametrize("staged", STAGED, ids=lambda staged: staged.__name__)
def test_a_seat_fits(tmp_path, pages, staged):
    chance, faults, keys = Stacked(), [], {}
    with (
        open_station(tmp_path, surroundings=Surroundings(chance)) as station,
        Served(station) as served,
    ):
        for page in pages:
            page.goto(f"http://{served.server.address}/")
        for name, sitting, taps in staged(station, served.server, chance):
            if sitting not in keys:
                keys[sitting] = phone = served.phone()
                phone.take_seat(served.server.keys.code_for(sitting))
            for page in pages:
                keys[sitting].headers["risa-language"] = page.language
                tag = keys[sitting].get("/scene").json()["tag"]
                page.evaluate(
                    "key => location.hash = `key=${key}`", keys[sitting].headers["risa-key"]
                )
                page.wait_for_selector(
                    f'body[data-scene="{tag}"]:not(:has(.printed:not(:has(.board))))'
                )
                page.evaluate("document.querySelector('dialog').close()")
                for selector in taps:
                    page.locator(selector).first.tap()
                if "#menu" in taps:
                    page.wait_for_selector("#sheet[open]")  # the last round has to be fetched
                faults += faults_of(page, f"{staged.__name__} {name}")
                page.evaluate("document.querySelector('dialog').close()")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_fits(station, served, pages, game):
    page, faults = pages[0], []  # its Czech is the longer
    sitting = seat_by_nickname(station, game, NAMES[1], 0 if game == "darts" else None)
    page.goto(f"http://{served.server.address}/#{served.server.keys.code_for(sitting)}")
    page.wait_for_selector("#me .name")
    page.locator("#menu").tap()
    button(page, "Jak se hraje").tap()
    page.wait_for_selector(".lesson .felt")
    for at in range(page.locator(".steps i").count()):
        faults += faults_of(page, f"{game} lesson {at}")
        page.locator(".lesson .next").dispatch_event("click")
    assert not faults, "\n".join(faults)


def test_the_home_page_fits(station, pages):
    faults = []
    station.ask(SwitchPhones(True))
    station.ask(Announce("The costume contest begins in ten minutes, by the bar."))
    cards = [register(station, name, 1_234_567 - 999 * n, name) for n, name in enumerate(NAMES)]
    sitting = station.sit("roulette", badge=cards[0].badge)
    for number in (17, 2, 17):
        spin(station, number, (sitting, 1000, "17"))
    station.table.leave(sitting)
    with closing(host_phones(station, "roulette")) as host:
        for page in pages:
            page.goto(host.home_page)
            page.fill("#code", station.ask(GetPass(cards[0].id)).code)
            faults += faults_of(page, "home joining")
            page.keyboard.press("Enter")
            for tab in range(4):
                page.locator("#tabs button").nth(tab).tap()
                faults += faults_of(page, f"home {tab}")
            page.locator(".games button").first.tap()
            page.wait_for_selector("dialog table")
            faults += faults_of(page, "home rules")
    assert not faults, "\n".join(faults)


def test_the_check_sees_what_is_cut_off_broken_or_hidden(pages):
    pages[0].goto("about:blank")
    pages[0].set_content(
        '<meta name="viewport" content="width=device-width">'
        '<p style="width: 20px; overflow: hidden">12345</p>'
        '<p style="width: 60px; overflow-wrap: anywhere">Svobodová, a</p>'
        '<button style="position: fixed; top: 2000px; width: 50px; height: 50px"></button>'
    )
    assert pages[0].evaluate(FAULTS) == ["hidden button: ", "cut off: 12345", "broken: Svobodová,"]


def test_tickets_a_prize_and_the_nights_card_fit(station, pages):
    faults, card = [], register(station, NAMES[1], 1_234_567, NAMES[1])
    station.ask(SwitchPhones(True))
    station.ask(
        EditGuest(card.id, card.name, card.nickname, False, "Přátelé flotily z Horní Dolní")
    )
    station.ask(AddPrizes("Víkend pro dva v lázních Luhačovice", 0, goes_to="raffle"))
    sitting = station.sit("roulette", badge=card.badge)
    for number in (17, 2, 17, 2, 2):
        spin(station, number, (sitting, 1000, "17"))
    station.table.leave(sitting)
    page = pages[0]  # its Czech is the longer
    with closing(host_phones(station, "roulette")) as host:
        page.goto(host.home_page)
        page.fill("#code", station.ask(GetPass(card.id)).code)
        page.keyboard.press("Enter")
        page.locator(".stubs").scroll_into_view_if_needed()
        faults += faults_of(page, "home tickets")
        move_to(station, "closed")
        walk(station)
        page.wait_for_selector(".prize-won")
        faults += faults_of(page, "home prize")
        page.evaluate("document.querySelector('.prize-won').remove()")
        assert page.locator(".night polyline").get_attribute("points").count(",") == 8
        faults += faults_of(page, "home night")
    assert not faults, "\n".join(faults)
