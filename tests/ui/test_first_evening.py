"""From an empty folder to a ready hall and through a trial run, by what the screens say."""

import gc
from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
import zxingcpp
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.office.backups import backup_keeper, backup_places
from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.pages.office.ready import ReadyPage
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.shell.program import Program
from risa_desktop.ui.shell.window import Window
from tests.evenings import register, spin
from tests.programs import free_port
from tests.ui.driver import Driver


class Laptop(Driver):
    """The whole program, whose window is replaced whenever it opens another evening."""

    watching, hurried, _clock, _last_key = False, True, 1000, None

    def __init__(self, program):
        self.program = program
        program.start()
        self.come()

    window = property(lambda self: self.program.window)
    services = property(lambda self: self.window.services)
    station = property(lambda self: self.services.station)

    def come(self):
        self.program.come_forward()
        QTest.qWaitForWindowActive(self.window)
        self.settle()
        return self

    def reopens(self, old):
        self.wait_until(lambda: self.window is not old and isinstance(self.window, Window))
        self.come()

    def choose_file(self, path):
        dialog = self.window.findChild(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.close()
        self.come()

    def _idle(self):
        return not isinstance(self.window, Window) or super()._idle()


@pytest.fixture
def switch_on(qapp, tmp_path):
    def start(name):
        folder = Folder(tmp_path / name)
        folder.path.mkdir(exist_ok=True)
        remember_hosting(Preferences(folder.preferences_file), host=LOOPBACK, port=free_port())
        return Laptop(stack.enter_context(Program(qapp, folder.path, connect, "en")))

    gc.disable()
    with ExitStack() as stack:
        yield start
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()


def tabs(laptop):
    return list(laptop.window.console.tabs)


def test_enter_takes_everything_on_one_and_it_is_not_asked_again(switch_on):
    laptop = switch_on("alone")
    laptop.press("Esc", "F11", "F4")
    laptop.wait_until(lambda: "K čemu bude tento notebook?" in laptop.text())
    laptop.press("Enter", "Esc")
    assert "K čemu bude tento notebook?" in laptop.text()
    laptop.press("Enter", "Enter")
    assert laptop.station.rules.means == "badges"
    laptop.press("F11")
    laptop.wait_until(lambda: laptop.page.current.stations.rows.items)
    assert laptop.page.current.stations.rows.items[0].cells[0].text == "● Pokladna"
    laptop.press("F9")
    assert laptop.sheet is None and laptop.window.console.current == "cashier"
    assert "roulette" in tabs(laptop) and not laptop.station.status.problem
    old = laptop.window
    laptop.services.reopen.emit(None)
    laptop.reopens(old)
    assert laptop.sheet is None


def test_a_folder_with_guests_opens_as_ever(switch_on, tmp_path):
    with open_station(tmp_path / "old") as station:
        register(station, "Jana")
    laptop = switch_on("old")
    assert laptop.sheet is None and "roulette" in tabs(laptop)


def test_the_demo_leaves_nothing_and_leads_back_to_the_question(switch_on, monkeypatch):
    def fill_briefly(path):
        with open_station(path) as station:
            register(station, "Sample")

    monkeypatch.setattr("risa_desktop.office.demo.fill_demo", fill_briefly)
    laptop = switch_on("new")
    old = laptop.window
    laptop.press("4", wait=False)
    laptop.reopens(old)
    old, demo = laptop.window, laptop.station.folder.path
    assert laptop.station.ask(FindGuests()) and "This is the demo" in laptop.text()
    laptop.press("Ctrl+Q", wait=False)
    laptop.reopens(old)
    assert "What is this laptop?" in laptop.text()
    assert not demo.exists() and not laptop.station.ask(FindGuests())


def to_do(cashier):
    """Goes back to the checklist."""
    cashier.come().press("F11")
    cashier.click("Ready?")
    page = cashier.window.findChild(ReadyPage)
    page.refresh()
    cashier.wait_until(lambda: not cashier.services.worker.busy("jobs", "bank"))
    cashier.settle()
    return [check.title for check in page.checks.items if not check.done]


def follow(cashier, title):
    """The checklist marks the first line that is left, and Enter leads to its page."""
    cashier.wait_until(lambda: to_do(cashier)[0] == title)
    cashier.press("Enter")


def menu(laptop, tab):
    laptop.press(tab)
    return [key for key, pill in laptop.page.pills.items() if pill.isVisible()]


def test_an_evening_with_chips_is_set_up_from_the_first_start(switch_on):
    cashier = switch_on("chips")
    cashier.press("Enter", "2")
    cashier.wait_until(lambda: tabs(cashier) == ["cashier", "standings", "office", "station"])
    assert cashier.station.rules.packs.paper_coupons
    assert not {"Tables", "Croupiers"} & set(to_do(cashier))
    assert "Packs" in to_do(cashier) and "dashboard" not in menu(cashier, "F11")
    assert "phones" not in menu(cashier, "F12")

    cashier.press("F11", "F4")
    cashier.sheet.counter.set_chips({10: 2, 5: 4, 1: 7})
    cashier.sheet.guests.set_value(60)
    needs = [(cashier.sheet.least[n].text(), cashier.sheet.most[n].text()) for n in (25, 10, 1)]
    assert needs == [("–", "–"), ("120 pcs", "480 pcs"), ("420 pcs", "1680 pcs")]
    cashier.press("Enter")
    assert "Packs" not in to_do(cashier)
    cashier.press("F9")
    cashier.type("Jana")
    cashier.press("Enter")
    assert "Hand over 47 in chips: 2 × 10 + 4 × 5 + 7 × 1" in cashier.text()
    to_do(cashier)
    (line,) = (it for it in cashier.page.current.checks.items if it.title == "Packs")
    assert line.detail == "Bring at least 120 chips of 10, 240 chips of 5, 420 chips of 1."

    cashier.press("F12", "Alt+1")
    cashier.click("Roulette")  # a game on a laptop brings back what goes with one
    cashier.wait_until(lambda: "roulette" in tabs(cashier))
    assert "phones" in menu(cashier, "F12") and "dashboard" in menu(cashier, "F11")


def sign_on(laptop, name):
    laptop.press("F2")
    laptop.type(name)
    laptop.press("Enter")


def enter_float(laptop):
    laptop.click("Float")
    laptop.type("500")
    laptop.press("Enter")
    if laptop.sheet:
        laptop.type("1234")
        laptop.press("Enter")


def join_as(table, game):
    old = table.window
    table.click(game)
    table.press("Enter", wait=False)
    table.reopens(old)


def play_a_spin(cashier, table, badge):
    cashier.come().press("F9")
    cashier.scan(badge)
    table.come().press("Ctrl+1")
    table.scan(badge)
    (seat,) = table.station.table.view("roulette").seats
    assert seat.credits == cashier.station.rules.packs.credits
    spin(table.station, 1, (seat.id, 10, "red"))
    cashier.wait_until(lambda: cashier.station.ask(GetEvening()).rounds == 1)


def test_from_an_empty_folder_to_a_ready_hall_and_through_a_trial_run(
    switch_on, tmp_path, monkeypatch
):
    stick = tmp_path / "stick"
    stick.mkdir()
    for module in (backup_keeper, backup_places):
        monkeypatch.setattr(module, "is_apart", lambda folder, bank: folder.is_relative_to(stick))
    monkeypatch.setattr(
        psutil, "disk_partitions", lambda: [SimpleNamespace(mountpoint=stick, opts="")]
    )
    cashier = switch_on("cashier")
    cashier.click("The hall's cashier")
    cashier.click("Both")
    cashier.wait_until(lambda: tabs(cashier) == ["cashier", "standings", "office", "station"])

    follow(cashier, "The event")
    cashier.type("Trekfest")
    cashier.press("Enter")

    follow(cashier, "House rules")
    while pills := [
        pill
        for pill in cashier.window.findChildren(Pill)
        if pill.isVisible() and pill.accessibleName().startswith("Confirm:")
    ]:
        pills[0].click()
    cashier.press("Ctrl+S")
    if cashier.sheet:
        cashier.press("Enter")

    follow(cashier, "Guests")
    (tmp_path / "guests.csv").write_text("name\nJana Nová\nPetr Starý\n", encoding="utf-8")
    cashier.press("Ctrl+O")
    cashier.choose_file(tmp_path / "guests.csv")
    cashier.wait_until(lambda: cashier.page.current.main.text() == "Import 2 guests")
    cashier.press("Enter")

    follow(cashier, "Badges")
    cashier.wait_until(lambda: cashier.button("Save as PDF").isEnabled())
    cashier.press("Ctrl+S")
    cashier.choose_file(tmp_path / "badges.pdf")
    cashier.wait_until(lambda: "1 page" in cashier.text())
    badge = cashier.station.ask(FindGuests())[0].badge

    follow(cashier, "Organiser's PIN")
    cashier.click("New PIN")
    while cashier.sheet:
        cashier.type("1234")
        cashier.press("Enter")

    follow(cashier, "Second copy")
    cashier.click("Choose a folder")
    cashier.type("1234")
    cashier.press("Enter")
    cashier.choose_file(stick)

    follow(cashier, "Tables")
    cashier.wait_until(lambda: "The bank is at" in cashier.text())
    cashier.click("Add a laptop")
    square = cashier.sheet.square.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    seen = np.frombuffer(square.constBits(), np.uint8).reshape(square.height(), -1)
    roulette = switch_on("roulette")
    roulette.click("A table")
    roulette.scan(zxingcpp.read_barcode(seen).text)
    join_as(roulette, "Roulette")
    cashier.come().wait_until(lambda: "Joined: Roulette" in cashier.text())
    cashier.click("Codes on a USB stick")
    cashier.press("Enter")
    cashier.choose_file(stick)
    cashier.press("Esc", "Esc")
    dice = switch_on("dice")
    dice.press("3")
    dice.wait_until(lambda: "The code is here" in dice.text())
    join_as(dice, "Dice")
    assert (tabs(roulette), tabs(dice)) == (["roulette", "station"], ["dice", "station"])

    follow(cashier, "Croupiers")
    sign_on(cashier, "Alena")
    for table in (roulette, dice):
        table.come().press("F12")
        sign_on(table, "Bára")
        table.click("Chips")
        enter_float(table)
    follow(cashier, "Chips")
    enter_float(cashier)
    cashier.wait_until(lambda: to_do(cashier) == [])
    assert "Everything is ready" in cashier.text() and dice.station.occasion.name == "Trekfest"

    play_a_spin(cashier, roulette, badge)
    windows = {laptop: laptop.window for laptop in (cashier, roulette, dice)}
    cashier.station.guard.lock()
    to_do(cashier)
    cashier.click("Evenings")
    cashier.click("Clear the play")
    cashier.press("Enter", "Ctrl+Enter")
    cashier.type("1234")
    cashier.press("Enter", wait=False)
    for laptop, old in windows.items():
        laptop.reopens(old)
    cashier.wait_until(lambda: to_do(cashier) == ["Chips"])
    assert cashier.station.ask(GetEvening()).rounds == 0
    play_a_spin(cashier, roulette, badge)
    assert all(verify(laptop.station.folder.path).ok for laptop in windows)
