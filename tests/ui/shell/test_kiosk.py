"""A guest at a kiosk presses everything, and gets nowhere without the PIN."""

import re
from contextlib import closing

import pytest
from msgspec import structs
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QListWidget,
)

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.preferences import KIOSK
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.preferences import CHOSEN_GAMES, HOSTING, PHONES, Hosting, Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.office.requests.prizes import AddPrizes, SellPrize
from risa_desktop.ui.kit.menu import MenuTab
from risa_desktop.ui.kit.pin import PinSheet
from risa_desktop.ui.kit.worker import Job
from risa_desktop.ui.pages.office import forecast
from risa_desktop.ui.parts.paper import picture_of
from risa_desktop.ui.parts.style import other_language
from tests.bank_lives import LaptopHall
from tests.evenings import move_to, register, spin
from tests.finale import walk
from tests.programs import ROOT, free_port
from tests.ui.reports import report_of

HIDDEN, LISTED = "Zoraida", "Bonifác"
CASHIERS_OWN = ("cashier",)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is painted by hand."""
    texts = set()

    def spy(owner, name):
        real = getattr(owner, name)

        def draw(*arguments):
            texts.update(it.casefold() for it in arguments if isinstance(it, str))
            return real(*arguments)

        monkeypatch.setattr(owner, name, draw)

    spy(QPainter, "drawText")
    spy(QPainterPath, "addText")
    return texts


@pytest.fixture
def hall(tmp_path, monkeypatch):
    """Two guests have played, and one of them has asked to be left off."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    with closing(LaptopHall(tmp_path)) as opened:
        cashier = opened.cashier
        opened.guests = [register(cashier, f"{name} Malý") for name in (HIDDEN, LISTED)]
        cashier.ask(EditGuest(opened.guests[0].id, f"{HIDDEN} Malý", "", unlisted=True))
        cashier.set_pin("4747")
        yield opened


def joined_table(hall):
    table = hall.join("table")
    pairing = structs.replace(table.table.identity.pairing, address=f"{LOOPBACK}:{free_port()}")
    table.table.change_identity(pairing=pairing)  # for the pages that show it
    return table


def as_kiosk(station, guests):
    sittings = [station.sit("roulette", badge=guest.badge) for guest in guests]
    spin(station, 17, *((sitting, 5, "17") for sitting in sittings))
    station.sync()
    KIOSK.write(station.preferences, True)
    HOSTING.write(station.preferences, Hosting(host=LOOPBACK, port=0))
    PHONES.write(station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
    return station


class Guest:
    """Presses each button of each page, and each one of the sheet that it opens."""

    def __init__(self, driver, drawn):
        self.driver, self.drawn = driver, drawn
        self.read, self.stopped_at, self.dialogs = {}, set(), []
        self._pressed = set()

    def walk(self):
        self.driver.window.setUpdatesEnabled(False)  # it is painted whenever the guest looks
        for tab in list(self.driver.window.console.tabs):
            self._visit(tab, 0)

    def _visit(self, place, depth):
        self._go_to(place)
        self.driver.settle()
        menus = [it for it in self.driver.window.findChildren(MenuTab) if it.isVisible()]
        if len(menus) > depth:
            for part in menus[depth].parts:
                self._visit(f"{place}/{part}", depth + 1)
            return
        worker = self.driver.services.worker
        self.driver.wait_until(lambda: not worker.busy())
        self._look(place)
        self._try_all(place, set())
        for job in worker.findChildren(Job):  # such as a forecast
            job.cancel()

    def _try_all(self, place, tried):
        """Choices come last, since one may disable the other buttons, or bring up new ones."""
        menus = [it for it in self.driver.window.findChildren(MenuTab) if it.isVisible()]
        buttons = self._buttons(menus[-1].current if menus else self.driver.page)
        choices = {label: buttons[label].isCheckable() for label in buttons if label not in tried}
        tried.update(choices)
        for label in sorted(choices, key=choices.get):
            self._try(place, label)
            if choices[label]:
                self._go_to(place)
                self.driver.wait_until(lambda: not self.driver.services.worker.busy())
                self._look(place)
                self._try_all(place, tried)

    def _try(self, place, *labels):
        self._go_to(place)
        for label in labels:
            if label not in self._buttons():  # it may wait for a preview
                self.driver.wait_until(lambda: not self.driver.services.worker.busy())
            if not (button := self._buttons().get(label)):
                return
            button.click()
            self.driver.settle()
        self._note_dialogs((place, *labels))
        if isinstance(sheet := self.driver.sheet, PinSheet):
            self.stopped_at.add(labels[-1])
        elif sheet:
            self._look(place)
            title = sheet.accessibleName()
            for label in list(self._buttons(sheet)):
                if (title, label) not in self._pressed:
                    self._pressed.add((title, label))
                    self._try(place, *labels, label)

    def _go_to(self, place):
        while sheet := self.driver.sheet:
            sheet.dismiss()
        self.driver.services.open_page.emit(place)

    def _buttons(self, root=None):
        """Locking the window, or changing its language, would only end the walk."""
        root = root or self.driver.sheet or self.driver.page
        buttons = (it for it in root.findChildren(QAbstractButton) if it.isVisible())
        named = {it.accessibleName() or it.text(): it for it in buttons if it.isEnabled()}
        return {
            label: button
            for label, button in named.items()
            if not (label.isdigit() or label.startswith("Lock") or label == other_language())
        }

    def _note_dialogs(self, path):
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, QDialog) and dialog.isVisible():
                self.dialogs.append(path)
                dialog.reject()

    def _look(self, place):
        self.drawn.clear()
        texts = self.read.setdefault(place, set())
        for window in (it for it in QApplication.topLevelWidgets() if it.isVisible()):
            window.setUpdatesEnabled(True)
            window.grab()
            window.setUpdatesEnabled(False)
            texts |= {it.text() for it in window.findChildren(QLabel) if it.isVisible()}
            for listed in window.findChildren(QListWidget):
                texts |= {listed.item(at).text() for at in range(listed.count())}
        texts |= self.drawn

    def places_with(self, name):
        name = name.casefold()
        return {at for at, texts in self.read.items() if any(name in it.casefold() for it in texts)}


@pytest.mark.parametrize("role", ["table", "bank"])
def test_no_button_of_a_kiosk_leads_out_without_the_pin(
    hall, open_window, drawn, monkeypatch, tmp_path, role
):
    station = as_kiosk(joined_table(hall) if role == "table" else hall.cashier, hall.guests)
    if role == "bank":  # the table's walk has all the games
        CHOSEN_GAMES.write(station.preferences, ["roulette", "dice"])
    guest, pin = Guest(open_window(station), drawn), station.folder.pin_file.read_bytes()
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: guest.dialogs.append("printer"))
    monkeypatch.setattr(forecast, "_EVENINGS", 1)
    guest.walk()

    assert guest.dialogs == []
    assert guest.driver.window.kiosk and station.folder.pin_file.read_bytes() == pin
    files = (it for it in tmp_path.rglob("*") if it.is_file())
    assert [it for it in files if not any(s.folder.owns(it) for s in hall.stations.values())] == []
    allowed = CASHIERS_OWN if role == "bank" else ()
    assert [at for at in guest.places_with(HIDDEN) if not at.startswith(allowed)] == []
    # The walk did see names, and did reach the buttons that matter.
    assert guest.places_with(LISTED) >= {"roulette", "dice"}
    reached = (
        ["Save the journal"]
        if role == "table"
        else ["Print", "Show the preview", "Hidden names", "Report: pdf"]
    )
    assert guest.stopped_at >= {"Quit", "Remove the PIN", *reached}


def test_the_journal_is_not_saved_over_the_programs_own_files(hall, open_window, tmp_path):
    table = joined_table(hall)
    driver, pin = open_window(table), table.folder.pin_file.read_bytes()
    table.guard.unlock("4747")
    driver.services.open_page.emit("station/network")
    driver.settle()

    def save_as(path):
        driver.click("Save the journal")
        (dialog,) = driver.window.findChildren(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        driver.wait_until(lambda: not driver.services.worker.busy())

    for own in ("pin.json", "LAPTOP.JSON", "../table/croupier.json", "earlier/x/table.sqlite"):
        save_as(table.folder.path / own)
        assert f"{own.rpartition('/')[2]} would be among the program's own" in driver.text()
    assert table.folder.pin_file.read_bytes() == pin
    save_as(tmp_path / "journal.jsonl")
    assert (tmp_path / "journal.jsonl").exists()


def test_a_kiosk_stays_one_when_its_settings_are_damaged(tmp_path, open_window):
    with open_station(tmp_path) as station:
        station.set_pin("4747")
        KIOSK.write(station.preferences, True)
    station.folder.preferences_file.write_text('{"kiosk": tr')
    with open_station(tmp_path) as station:
        driver = open_window(station)
        driver.press("Enter", "Ctrl+Q")
        assert isinstance(driver.sheet, PinSheet) and driver.window.isFullScreen()
        driver.close()


def test_one_module_opens_every_dialog():
    opening = re.compile(r"\bQ(File|Print|PrintPreview|PageSetup)Dialog\b|\bQDesktopServices\b")
    sources = (ROOT / "risa_desktop").rglob("*.py")
    assert [it.name for it in sources if opening.search(it.read_text("utf-8"))] == [
        "file_dialogs.py"
    ]


def test_the_report_leaves_an_unlisted_guest_off(hall, qapp, drawn):
    cashier = hall.cashier
    cashier.guard.unlock("4747")
    move_to(cashier, "closed")
    cashier.ask(AddPrizes("Tribble", 5))
    cashier.ask(SellPrize(1, hall.guests[0].id, 5))
    cashier.ask(AddPrizes("Phaser", 0, 2, goes_to="raffle"))
    walk(cashier)
    for leaf in report_of(cashier):
        picture_of(leaf, 200)
    printed = " ".join(drawn)
    assert LISTED.casefold() in printed and "anonymous: tribble" in printed
    assert {"raffle · anonymous: phaser", f"raffle · {LISTED.casefold()} malý: phaser"} <= drawn
    assert HIDDEN.casefold() not in printed
