"""A second copy is proposed, and the door's check-ins outlive a clearing."""

from types import SimpleNamespace

import psutil
import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, MakeSpares
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop import sticks
from risa_desktop.laptop.clerk import Clerk
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.shell.status_light import StatusLight
from tests.evenings import register
from tests.loopback import Hall


def test_a_further_cashier_is_proposed_until_there_is_one(station, open_window, tmp_path):
    with Hall(station.bank, tmp_path / "hall") as hall:
        driver = open_window(station)
        hall.station("Wheel")
        driver.wiring.bank_host._hosted = hall._hosted
        driver.press("F12", "Alt+3", "F2")
        assert "no second copy yet" in driver.text() and "every guest's name" in driver.text()
        assert hall.join("Door", driver.sheet.code).pairing.role == "desk"
        driver.wait_for_text("Joined: Door")
        assert hall.join("Dice", driver.sheet.code).pairing.role == "table"
        hall.open("Door").sync()
        driver.press("Esc", "F2")
        assert hall.join("Darts", driver.sheet.code).pairing.role == "table"
        driver.press("Right")
        assert "can still run a table" in driver.text() and "yet" not in driver.text()
        driver.wiring.bank_host._hosted = None


def plug(monkeypatch, *drives):
    listed = [SimpleNamespace(mountpoint=str(top), opts=options) for top, options in drives]
    monkeypatch.setattr(psutil, "disk_partitions", lambda: listed)


def test_a_stick_that_is_plugged_in_is_taken_with_one_key(
    station, driver, tmp_path_factory, monkeypatch
):
    register(station, "Jana")
    plug(monkeypatch, (stick := tmp_path_factory.mktemp("KINGSTON"), "rw,removable"))
    driver.window.findChild(StatusLight).look()
    driver.wait_for_text(f"The USB stick {stick.name} is plugged in. Press Ctrl+B")
    driver.press("Ctrl+B")
    driver.wait_until(lambda: "now goes to the stick" in driver.window.toast().text())
    assert backups_in(stick) and driver.wiring.bank_host.backup_folder == stick
    driver.wait_until(lambda: "is plugged in" not in driver.text())


@pytest.mark.parametrize("options", ["rw,fixed", "ro,removable", "rw,removable"])
def test_no_fixed_or_locked_drive_is_offered_nor_the_evenings_own(tmp_path, monkeypatch, options):
    plug(monkeypatch, (tmp_path, options))
    data = tmp_path / "data" if options == "rw,removable" else tmp_path.parent / "elsewhere"
    assert sticks.stick_for_backups(data) is None


def test_check_ins_made_while_the_play_was_cleared_are_offered(open_window, tmp_path):
    names = "Eva", "Jan", "Ota", "Ivo", "Ida"
    with Hall((cashier := open_station(tmp_path / "cashier")).bank, tmp_path) as hall:
        cashier.ask(ImportGuests(tuple(Listed(2, it, "", f"T-{it}-47") for it in names)))
        (spare,) = cashier.ask(MakeSpares(1))
        door, port = hall.station("Door", role="desk"), hall.address.port
        Clerk(door).scan("T-Ida-47")  # in the trial run, which the bank heard
        door.sync()
        hall.stop()
        door.sync()
        Clerk(door).scan("T-Ota-47")  # also only tried
        cashier.close()
        start_evening(cashier.folder, ALL_BUT_THE_PLAY)
        Clerk(door).scan("T-Eva-47", as_chips=True)
        Clerk(door).scan("T-Jan-47")
        Clerk(door).scan(spare, "Olga, Kira")
        Clerk(door).scan("T-Ivo-47")
        last = Clerk(door).ask(GetLastBooking()).booking
        Clerk(door).ask(UndoLast(last.id, last.guest))
        door.close()

        cashier = hall.enter_context(open_station(cashier.folder.path))
        cashier.ask(CheckIn("T-Jan-47"))
        hall.serve(port, cashier.bank)
        door = hall.open("Door")
        door.sync()
        driver = open_window(door)
        (light := driver.window.findChild(StatusLight)).look()
        driver.wait_for_text("4 check-ins made without the bank are not in this evening yet")
        driver.click(light)
        driver.press("F2", "Space")
        assert driver.button("Book 3 check-ins")
        driver.press("Enter")
        held = {it.name: (it.packs, it.wallet, it.chips_out) for it in cashier.ask(FindGuests())}
        assert held == {"Eva": (1, 0, 47), "Jan": (1, 47, 0), "Olga": (1, 47, 0)} | dict.fromkeys(
            ("Ota", "Ivo", "Ida"), (0, 0, 0)
        )
        door.sync()
        light.look()
        driver.wait_until(lambda: "not in this evening yet" not in driver.text())
        assert verify(cashier.folder.path).problems == []
        driver.close()
