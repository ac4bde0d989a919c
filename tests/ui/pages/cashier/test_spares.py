"""Whose a spare is, as a hurried cashier meets the question."""

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.requests.readiness import NotePrinted

TICKET = "T-10047"


@pytest.fixture
def spare(driver, station):
    station.ask(ImportGuests((Listed(2, "Eva", "", TICKET),)))
    driver.open("cashier")
    return station.ask(MakeSpares(1))[0]


def wallets(station):
    return sorted((it.name, it.credits) for it in station.ask(FindGuests()))


def test_a_ticket_and_a_spare_take_two_scans(driver, station, spare):
    driver.scan(TICKET)
    assert "A spare scanned now becomes their badge" in driver.text()
    driver.scan(spare)
    assert (driver.sheet, station.ask(GuestByBadge(spare)).name) == (None, "Eva")


@pytest.mark.parametrize(("key", "holder"), [("Enter", ""), ("F6", "Eva")])
def test_a_spare_after_a_guest_with_a_printed_badge_is_asked_about(
    driver, station, spare, key, holder
):
    station.ask(NotePrinted([station.ask(GuestByBadge(TICKET)).badge]))
    driver.scan(TICKET)
    assert "A spare scanned now" not in driver.text()
    for _ in range(2):  # scanning it again answers nothing
        driver.scan(spare)
        assert "Is the spare for Eva, or" in driver.text() and wallets(station) == [("Eva", 47)]
    driver.press(key)
    assert (station.ask(GuestByBadge(spare)).name, station.ask(GuestByBadge(spare)).credits) == (
        holder,
        47,
    )


def test_a_spare_is_asked_about_once_the_guest_has_gone_to_play(driver, station, spare):
    driver.scan(TICKET)
    station.sit("rings", badge=TICKET)
    driver.scan(spare)
    assert "Is the spare for Eva, or" in driver.text()
    driver.press("Enter")
    assert wallets(station) == [("", 47), ("Eva", 47)]


def test_an_undone_registration_frees_its_spare_after_a_table_has_seen_it(driver, station, spare):
    driver.type("Wrong Name")
    driver.scan(spare)
    station.table.leave(station.sit("rings", badge=spare))
    driver.press("Ctrl+Z", "Enter")
    driver.type("Worf")
    driver.scan(spare)
    assert wallets(station) == [("Eva", 0), ("Worf", 47), ("Wrong Name", 0)]
