"""The evening of the rule sheets on one laptop, by its keys, with each slip made and mended."""

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.floor.bank.settings import Step
from risa_desktop.laptop.preferences import PURPOSE
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.means import MEANS, put_in_force
from risa_desktop.office.requests.closing import GetClosing
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.pages.office.means_sheet import MeansSheet
from risa_desktop.ui.pages.office.report import gather_facts
from risa_desktop.ui.parts.fields import TextField
from tests.evenings import card_of, change_rules, register
from tests.ui.pages.show.host import Host

PACK = "Hand over 47 in chips: 1 × 25 + 2 × 10 + 2 × 1"
JANA, PETR, EVA = "T-10047", "T-20047", "T-30047"


def guests(station):
    return [(it.name, it.packs, it.credits, it.chips_out) for it in station.ask(FindGuests())]


def undo(desk, named):
    desk.press("Ctrl+Z")
    assert named in desk.text()
    desk.press("Enter")
    assert f"Undone: {named}" in desk.text()


def office(driver, page):
    driver.open("office")
    driver.click(page)
    driver.finish_jobs()


def count(driver, key, credits):
    driver.press(key)
    driver.click(driver.sheet.counter.total)
    driver.type(str(credits))
    driver.press("Enter")


def the_door(desk, station, spares):
    desk.scan(EVA)  # the wrong guest
    assert PACK in desk.text()
    undo(desk, "Check-in, with a pack of 47")
    assert "Take back the 47 in chips" in desk.text()
    desk.press("Enter")

    for code in (JANA, spares[0]):
        desk.scan(code)
    assert station.ask(GuestByBadge(spares[0])) == station.ask(GuestByBadge(JANA))
    for spare in spares[1:3]:  # a queue
        desk.scan(spare)
        assert PACK in desk.text()
    assert f"A mystery guest …{spares[2][-3:]}" in desk.page.guest_panel.accessibleName()
    desk.press("Ctrl+O", "F3", "Enter")
    assert "Removed" in desk.text()

    desk.scan(PETR)  # who came in on a spare a moment ago
    desk.press("Ctrl+O", "F2")
    desk.scan(spares[1])
    assert "Take back 47 in chips" in desk.text()
    desk.press("Enter")
    assert station.ask(GuestByBadge(spares[1])).name == "Petr"

    desk.type("Jana")  # a namesake
    desk.scan(spares[3])
    desk.press("Enter")
    assert station.ask(GuestByBadge(spares[0])).id != station.ask(GuestByBadge(spares[3])).id
    desk.press("F8")
    desk.type("Olga")
    desk.press("Enter", "F6")
    desk.scan(spares[4])
    undo(desk, "New badge")
    assert station.ask(GuestByBadge(spares[3])).name == "Olga"
    assert guests(station) == [
        ("Eva", 0, 0, 0),
        *((name, 1, 0, 47) for name in ("Jana", "Olga", "Petr")),
    ]


def the_night(desk, station):
    desk.scan(PETR)
    desk.press("F3", "F3")
    assert PACK in desk.text()
    undo(desk, "Pack of 47 for a coupon")
    for packs in (2, 3, 4, 4):
        desk.scan(PETR)
        desk.press("F3")
        assert station.ask(GuestByBadge(PETR)).packs == packs
    assert "▲ The guest has drawn all their starter packs." in desk.text()

    desk.scan(JANA)
    desk.press("F5", "Tab", "4", "Enter")
    assert "2000 is far more than this guest drew in chips (47)" in desk.text()
    desk.press("Enter", "F4", "4", "Enter")
    undo(desk, "Chips given: 4")
    desk.scan(JANA)
    desk.press("F7", "5", "Enter")
    desk.type("oops")
    desk.press("Enter")
    undo(desk, "Balance corrected: +5")

    station.set_pin("4747")
    station.guard.lock()
    desk.scan(JANA)
    desk.press("Ctrl+O", "Enter")
    assert station.ask(GuestByBadge(JANA)).credits == 2000
    desk.type("4747")
    desk.press("Enter")
    assert "Undone: Chips taken in: 2000" in desk.text()


def the_rush(desk, station, olga):
    desk.press("Esc")
    assert "Still to come, 3, of 3" in desk.page.guest_panel.accessibleName()
    desk.scan(JANA)
    desk.type("260")
    desk.press("Enter")
    desk.scan(PETR)
    desk.scan(olga)  # Petr stepped aside
    desk.type("12")
    desk.press("Enter")
    assert "Still to come, 1, of 3" in desk.page.guest_panel.accessibleName()
    (waiting,) = station.ask(GetClosing()).unfinished
    assert [guest.name for guest in waiting.guests] == ["Petr"]
    desk.scan(PETR)
    desk.press("Enter")
    assert station.ask(GetClosing()).unfinished == []


def test_a_chip_evening_from_the_door_to_the_podium(station, driver):
    change_rules(station, "[packs]\nas_chips = true\npaper_coupons = true")
    listed = zip(("Jana", "Petr", "Eva"), (JANA, PETR, EVA), strict=True)
    station.ask(ImportGuests(tuple(Listed(2, name, "", ticket) for name, ticket in listed)))
    spares = station.ask(MakeSpares(5))
    office(driver, "Chips")
    count(driver, "F2", 1000)
    driver.press("F6")
    driver.type("Roulette")
    driver.press("Enter")
    count(driver, "F2", 500)

    driver.open("cashier")
    the_door(driver, station, spares)
    the_night(driver, station)
    office(driver, "Closing")
    driver.press("Enter", "Enter", "Enter", "Enter")
    driver.open("cashier")
    the_rush(driver, station, spares[3])
    board = station.ask(GetHallBoard())
    assert board.chips_missing and max(board.race[board.leaders[0].guest]) == 260

    # Six packs went out, and 272 came back: the table has won the other 10.
    office(driver, "Chips")
    count(driver, "F5", 510)
    driver.press("Up")
    count(driver, "F5", 1000 - 6 * 47 + 272)
    office(driver, "Closing")
    driver.press("Enter", "Enter", "Enter", "Enter")
    assert station.stage == "closed"
    facts = gather_facts(station)
    assert [tray.difference for tray in facts.trays] == [0, 10]
    assert (facts.statistics.packs, facts.statistics.result) == (6, 10)
    assert (facts.levels[-1].from_packs, facts.levels[-1].chips_out) == (6 * 47, 0)
    assert max(level.issued - level.chips for level in facts.levels) == 272
    assert [it.corrections for it in facts.statistics.croupiers] == [6]
    assert verify(station.folder.path).problems == []

    host = Host(driver)
    host.press_until(Step("podium", "place", 1))
    assert [it.name for it in host.scene.winners] == ["Jana", "Olga", "Petr"]


def test_without_a_laptop_at_the_darts_no_coupon_is_asked_for_its_code(station, open_window):
    put_in_force(station, MEANS["chips"])
    PURPOSE.write(station.preferences, "cashier")
    jana, desk = register(station, "Jana", 0), open_window(station)
    desk.open("cashier")
    desk.scan(jana.badge)
    desk.click("Coupon")
    assert desk.sheet.accessibleName() == "Paper coupon"
    assert not desk.sheet.findChild(TextField).isVisible()
    desk.press("F3")
    assert card_of(station, jana).credits == 47


def test_the_card_says_that_a_coupon_has_written_the_earlier_chips_off(station, open_window):
    put_in_force(station, MEANS["chips"])
    (badge,), desk = station.ask(MakeSpares(1)), open_window(station)
    desk.open("cashier")
    desk.scan(badge)
    assert "Drew in chips: 47" in desk.page.guest_panel.accessibleName()
    desk.press("Esc")
    desk.scan(badge)
    desk.press("F3")
    card = desk.page.guest_panel.accessibleName()
    assert "2 of 4" in card and "Drew in chips since the coupon: 47" in card


@pytest.mark.parametrize("in_use", [False, True])
def test_the_desk_proposes_chips_only_where_they_are_in_use(station, driver, in_use):
    put_in_force(station, {"chips.in_use": in_use})
    driver.open("cashier")
    driver.scan(register(station, "Jana", 47).badge)
    assert "Checked in earlier." in driver.text()
    assert ("Exchange chips" in driver.text()) == in_use


def test_each_answer_takes_its_digit_also_the_usual_one(driver):
    chosen = []
    for digit in "123":
        MeansSheet(driver.page, "chips", "", chosen.append, lambda _: None)
        driver.press(digit)
    assert chosen == ["badges", "chips", "both"]
