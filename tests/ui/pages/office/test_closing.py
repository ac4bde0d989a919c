"""The count at the end: who has not come, and a drawer that is off."""

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.ui.pages.office.report import gather_facts
from tests.evenings import change_rules, move_to, register, seat_new_guest, spin


def unfinished(listing):
    return [" ".join(getattr(it, "text", it) for it in line.cells) for line in listing.rows.items]


def test_guests_who_have_not_come_are_named_until_the_evening_is_closed(station, driver, office):
    change_rules(station, "[packs]\nas_chips = true")
    jana, _, eva = (register(station, name) for name in ("Jana Malá", "Petr Rys", "Eva Horká"))
    station.ask(EditGuest(eva.id, eva.name, "", unlisted=True))
    move_to(station, "count")
    station.ask(HandInChips(jana.id, 60))
    station.table.count_chips("final", 100)
    office("Closing")
    driver.press("Enter", "Enter")
    assert station.stage == "count"
    eva_line, petr_line = unfinished(driver.sheet.unfinished)
    assert "Eva Horká" in eva_line and "Petr Rys" in petr_line
    driver.press("Ctrl+Enter")
    assert station.stage == "closed"


def test_a_drawer_that_is_off_is_asked_about_listed_and_nobodys_win(station, driver, office):
    station.table.count_chips("float", 1000)
    move_to(station, "count")
    office("Chips")
    driver.press("F5")
    driver.click(driver.sheet.counter.total)
    driver.type("46")
    driver.press("Enter", "Enter")
    assert "you counted 46: 954 short" in driver.text()
    driver.press("Ctrl+Enter")
    assert gather_facts(station).statistics.result == 0
    page = office("Closing")
    (line,) = unfinished(page.unfinished)
    assert "954 short" in line
    driver.press("Enter", "Enter", "Esc")
    assert station.stage == "count"

    office("Chips")  # the rest was found under the tray
    driver.press("F5")
    driver.click(driver.sheet.counter.total)
    driver.type("1000")
    driver.press("Enter")
    assert not driver.sheet and unfinished(office("Closing").unfinished) == []


def test_an_evening_without_chips_skips_their_two_stages(station, driver, office):
    jana = seat_new_guest(station, "roulette", "Jana")
    office("Closing")
    driver.press("Enter", "Enter")
    spin(station, 1, (jana, 5, "red"))
    driver.press("Enter", "Enter")
    assert station.stage == "closed" and not station.table.view("roulette").seats
    driver.click("One stage back")
    driver.press("Enter")
    assert station.stage == "last_round"


def test_a_held_clicker_does_not_close_the_evening(station, driver, office):
    move_to(station, "last_round")
    office("Closing")
    driver.hold("PgDown")
    driver.repeat("PgDown", 8)
    assert driver.sheet and station.stage == "last_round"
