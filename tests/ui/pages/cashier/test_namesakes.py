"""Two guests of one name, at the desk and at closing."""

from risa_desktop.floor.bank.guests.guests import EditGuest, GuestByBadge
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from tests.evenings import move_to

NAMES = "Ing. Jan Novák, Ph.D.", "Jan Novák", "Jan Nový"


def listed(station):
    rows = (Listed(n, name, "", f"T-{n}0047") for n, name in enumerate(NAMES, 2))
    station.ask(ImportGuests(tuple(rows)))
    return lambda: [station.ask(GuestByBadge(f"T-{n}0047")) for n in (2, 3, 4)]


def test_a_number_stays_with_its_guest_through_a_merge_its_undo_and_an_edit(driver, station):
    cards = listed(station)

    def numbers():
        return [card.shown[-3:] for card in cards()[:2]]

    first, second, other = cards()
    assert numbers() == ["(1)", "(2)"]
    station.ask(MergeGuests(first.id, other.id))
    assert numbers() == ["(1)", "(2)"]
    driver.open("cashier")
    driver.press("Ctrl+Z", "Enter")
    assert numbers() == ["(1)", "(2)"]
    for name in ("Jan Dvořák", first.name):
        station.ask(EditGuest(first.id, name, "", unlisted=False))
    assert [card.shown for card in cards()[:2]] == [first.shown, second.shown]


def test_enter_on_a_name_that_two_guests_have_asks_which(driver, station):
    plain = listed(station)()[1]
    driver.open("cashier")
    driver.type("Jan Novak")
    driver.press("Enter", "Enter")
    assert "Which of them" in driver.text()
    key = "F6" if f"F6: {plain.shown} ·" in driver.text() else "F7"
    driver.press(key, "Enter")
    assert station.ask(GuestByBadge(plain.badge)).packs == 1
    driver.type("Jan Novak")
    driver.press("Down", "Enter")
    assert driver.sheet is None


def test_a_ticket_scanned_after_play_is_over_shows_its_guest(driver, station):
    listed(station)
    move_to(station, "count")
    driver.open("cashier")
    driver.scan("T-40047")
    assert "Jan Nový" in driver.page.guest_panel.accessibleName()
    assert "never checked in" in driver.text()


def test_a_closed_evening_still_tells_apart_those_who_kept_their_chips(driver, station):
    listed(station)
    for ticket in ("T-20047", "T-30047"):
        station.ask(CheckIn(ticket, as_chips=True))
    move_to(station, "closed")
    tab = driver.open("office")
    driver.click("Closing")
    driver.settle()
    names = {line.cells[2] for line in tab.current.unfinished.rows.items}
    assert names == {"Jan Novák (1) · Ing. Jan Novák, Ph.D.", "Jan Novák (2)"}
