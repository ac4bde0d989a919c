"""What staff do at a self-service table, and what it does without them."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.calls import GetCalls
from risa_desktop.floor.bank.pin import SetPin
from risa_desktop.floor.guard import hash_pin
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.pin import PinSheet
from risa_desktop.ui.pages.office.checklist import checks_of, survey
from risa_desktop.ui.shell import alerts, staff_visit
from risa_desktop.ui.shell.supplies import Supplies
from tests.evenings import move_to, refused
from tests.hall import Hall
from tests.self_service import PIN, Table


def calls(station):
    station.sync()
    return [call.reason for call in station.ask(GetCalls())]


def for_guests(driver):
    return driver.window.console.for_guests


def test_it_needs_a_pin_and_asks_for_one_first(station, driver):
    with refused("needs_pin"):
        driver.window.self_service.switch_on("roulette")
    driver.open("station")
    driver.press("F6")
    for _ in range(2):
        driver.type(PIN)
        driver.press("Enter")
    driver.click("Read badges with the camera")
    driver.press("Enter")
    assert for_guests(driver) and driver.window.kiosk and not station.guard.is_open


def test_staff_pages_and_quitting_are_behind_the_pin(station, guests, serve, monkeypatch):
    table = serve("roulette")
    driver = table.driver
    assert not station.guard.is_open
    table.scan(guests[0])
    driver.press("R", *(f"F{n}" for n in range(2, 13)), "Ctrl+2", "Ctrl+Tab", "Ctrl+L", "Ctrl+K")
    driver.services.open_page.emit("station")
    assert (list(driver.window.console.tabs), driver.sheet) == (["roulette"], None)
    driver.press("Ctrl+Q")
    assert isinstance(driver.sheet, PinSheet) and driver.window.isVisible()
    driver.press("Esc", "Ctrl+G", "2")
    assert calls(station) == ["dispute"]

    driver.click("Staff")
    table.give_pin()
    assert "cashier" in driver.window.console.tabs and calls(station) == []
    table.clock.seconds += 600
    driver.press("Ctrl+E")
    assert for_guests(driver) and not station.guard.is_open
    assert table.guest is None and table.view.round.books  # nothing ran out meanwhile

    monkeypatch.setattr(staff_visit, "IDLE_MS", 1500)
    driver.press("Ctrl+E")
    table.give_pin()
    assert not for_guests(driver)
    driver.wait_until(lambda: for_guests(driver))
    monkeypatch.undo()
    driver.press("Ctrl+E")
    table.give_pin()
    driver.open("station")
    driver.click("End self-service")
    assert not driver.window.self_service.game and "paused" not in driver.text()


def test_it_comes_back_after_a_restart_and_acts_for_nobody(station, guests, serve, open_window):
    table = serve("dice")
    table.scan(guests[0])
    table.driver.press("Enter", "Enter", "Ctrl+E")
    table.give_pin()
    table.driver.close()
    table = Table(open_window(station), table.clock)
    assert for_guests(table.driver) and "Jana, show your badge" in table.says()
    table.scan(guests[0])
    assert "Your turn" in table.says()


def test_it_follows_the_stages_of_closing(station, guests, serve):
    (jana, petr, _), table = guests, serve("roulette")
    table.scan(jana)
    station.guard.unlock(PIN)
    move_to(station, "last_round")
    table.look()
    assert "This is the last round" in table.driver.text()
    table.driver.press("R", "Enter")
    table.wait(17)
    table.scan(petr)
    assert table.seated == [] and "Play is over for tonight" in table.says()
    assert abs(table.wallet(jana) - 100) == 1


def test_it_calls_for_a_low_battery_and_a_lost_pin(station, guests, serve, monkeypatch):
    table = serve("roulette")

    def charge(percent, expected):
        monkeypatch.setattr(alerts, "measure_supplies", lambda folder: Supplies(percent))
        table.driver.window._alerts.check_supplies()
        table.driver.wait_until(lambda: calls(station) == expected)

    charge(15, ["battery"])
    charge(None, [])
    station.guard.unlock(PIN)
    station.set_pin(None)
    table.scan(guests[0])
    table.look()
    assert (table.seated, calls(station)) == ([], ["stuck"])


def test_it_calls_when_a_round_stands_still(station, guests, serve, monkeypatch):
    table = serve("roulette")
    table.scan(guests[0])
    table.driver.press("R")
    table.wait(10)
    with monkeypatch.context() as full_disk:
        full_disk.setattr("risa_desktop.floor.table.playing.play", fail)
        table.wait(85)
        assert calls(station) == ["stuck"]
    table.wait(1)
    assert calls(station) == [] and table.view.previous


def fail(*_):
    raise Refused("disk_full", "The disk is full.")


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as opened:
        opened.bank.ask(SetPin(hash_pin(PIN)))
        yield opened


def test_with_the_bank_away_it_seats_nobody_and_those_seated_play_on(hall, clock, open_window):
    station, jana, petr = hall.join("Wheel"), hall.register("Jana"), hall.register("Petr")
    table = Table(open_window(station), clock).switch_on("roulette")
    table.scan(jana)
    station.link.cut = True
    table.scan(petr)
    assert table.seated == ["Jana"] and "cannot reach the bank" in table.says()
    table.scan(jana)
    table.driver.press("R", "Enter", "Esc")
    assert "wait safely at this table" in table.says()
    station.link.cut = False
    station.sync()
    assert abs(hall.card(jana).wallet - 47) == 1

    desk = hall.join("Door", "desk")
    lines = {check.title: check.detail for check in checks_of(survey(desk))}
    assert "Door" in lines["Croupiers"] and "Wheel" not in lines["Croupiers"] + lines["Chips"]
