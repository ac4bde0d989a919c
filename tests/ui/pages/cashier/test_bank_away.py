from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        hall.bank.ask(ImportGuests((Listed(2, "Eva", "", "T-10047"), Listed(3, "Jan"))))
        yield hall


def serving_jana(hall, open_window):
    jana = hall.register("Jana")
    desk = open_window(hall.join("Door", "desk"))
    desk.open("cashier")
    desk.scan(jana.badge)
    assert desk.button("Take chips in").isEnabled()
    return desk


def set_link(desk, *, cut):
    desk.station.link.cut = cut
    desk.station.sync()


def test_the_door_goes_on(hall, open_window):
    desk = serving_jana(hall, open_window)
    set_link(desk, cut=True)
    desk.scan("T-10047")
    assert "First pack: +47" in desk.text() and "1 check-in waits" in desk.text()
    assert not desk.button("Take chips in").isEnabled()
    desk.press("Ctrl+Z", "Enter")
    desk.type("jan")
    desk.press("Enter", "Enter")
    desk.type("Olga")
    desk.press("Enter")
    assert "cannot be reached" in desk.text()

    set_link(desk, cut=False)
    desk.wait_until(lambda: "reached" not in desk.text() and "copy" not in desk.text())
    assert [it.packs for it in hall.bank.ask(FindGuests())] == [0, 1, 1]
    desk.close()


def test_with_no_copy_the_guest_before_leaves_the_screen(hall, open_window):
    desk = serving_jana(hall, open_window)
    desk.station.bank_copy = None
    set_link(desk, cut=True)
    desk.scan("T-10047")
    assert "cannot be reached" in desk.text()
    assert desk.page.guest_panel.accessibleName() == ""
    assert not desk.button("Take chips in").isEnabled()
    set_link(desk, cut=False)
    desk.wait_until(lambda: "Scan a ticket" in desk.text())
    desk.close()
