"""Run as a child under Xvfb: scans at every table and into open forms, under real layouts.

python -m tests.ui.kit.under_layouts SEED [all]

Keys go in through the X server's XTEST extension, by position. It prints each fault.
"""

import ctypes
import gc
import subprocess
import sys
import threading
import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from risa_desktop.floor.bank.guests.guests import GuestByBadge
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.words import set_language
from tests.evenings import seat_new_guest, seeded
from tests.ui import scanner
from tests.ui.driver import Driver

LAYOUTS = ("us", "cz", "sk", "de", "be")
TICKETS = {  # as listed, and what the QR holds
    "Qm7+eTk2/w9+rXa4LpZ0bN": "",
    "https://listky.example/c?id=5755&key=kt": "",
    "RISA 72858 VIP": "",
    "=SK4455261==": "",
    "0013748911": "",
    "AY-77123": "",
    "AZ-77123": "",
    "RISA-1-11": "",
    "RISA-11-1": "",
    "142924440": "]Q1142924440",
    "DB947C3FDF": "Casino Risa\nDB947C3FDF\nrow 5",
}
PLACES = (*GAMES, "cashier", "chips", "search", "list")


class Keys:
    """Sends on a thread of its own, so that the pauses do not depend on the window."""

    def __init__(self):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))

    def send(self, events):
        def work():
            for pause, code, down in events:
                # The server waits, so a busy machine makes no stall longer than it is meant to be.
                self._test.XTestFakeKeyEvent(self._display, code + 8, down, ctypes.c_ulong(pause))
            self._x.XSync(self._display, False)

        thread = threading.Thread(target=work)
        thread.start()
        while thread.is_alive():
            pause(20)


class Witness(QObject):
    """Notes each character that reaches a widget."""

    def __init__(self):
        super().__init__()
        self.through = []
        QApplication.instance().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.KeyPress and watched.isWidgetType() and event.key() < 2**24:
            self.through.append(event.text())
        return False


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def go_to(driver, place):
    while driver.sheet:
        driver.sheet.dismiss()
    if popup := QApplication.activePopupWidget():
        popup.close()
    driver.open({"chips": "roulette", "search": "dice", "list": "cashier"}.get(place, place))
    if place in ("chips", "search"):
        driver.press("F3" if place == "chips" else "F2")
        assert driver.sheet
    elif place == "list":
        sheet, box = Sheet(driver.page, "A form"), QComboBox()
        box.addItems(["red", "Q", "0", "Risa"])
        sheet.add(box)
        sheet.open(box)
        box.showPopup()
    pause(30)


def state_of(driver):
    fields = [it.text() for it in driver.window.findChildren(QLineEdit)]
    lists = [it.currentIndex() for it in driver.window.findChildren(QComboBox)]
    return fields, lists, [driver.station.table.view(game).version for game in GAMES]


def main(seed, everything=""):
    rng, faults, scans = Random(seed), [], []
    _app, keys, witness = QApplication([]), Keys(), Witness()
    gc.disable()
    set_language("en")
    with TemporaryDirectory() as folder, open_station(Path(folder), None, seeded(1)) as station:
        station.ask(ImportGuests(tuple(Listed(0, it, "", it) for it in TICKETS)))
        own = station.ask(GuestByBadge("0013748911")).badge
        codes = [(held or name, name) for name, held in TICKETS.items()] + [(own, "0013748911")]
        for game in GAMES:
            seat_new_guest(station, game, game)
        driver = Driver(station)
        driver.hurried = False
        keyboard = driver.services.keyboard
        keyboard.scanned.disconnect()  # so that whatever changes was changed by a key
        keyboard.scanned.connect(scans.append)
        places = cycle(rng.sample(PLACES, len(PLACES)))
        for layout in LAYOUTS:
            subprocess.run(["setxkbmap", layout], check=True)
            keys.send([(1, scanner.SHIFT, True), (1, scanner.SHIFT, False)])
            trials = [(it, place) for it in codes for place in PLACES * bool(everything)]
            trials = trials or [(it, next(places)) for it in rng.sample(codes, 3)] + [
                (codes[0], "chips"),
                (codes[0], "list"),
                (codes[3], "cashier"),
            ]
            for (code, name), place in trials:
                go_to(driver, place)
                before, witness.through = state_of(driver), []
                style = rng.choice([{}, {}, {"pace": 12}, {"alt_codes": True}])
                keys.send(scanner.timed(code + rng.choice(["\n", "\n", "\t", ""]), rng, **style))
                deadline = time.monotonic() + 5
                while (keyboard.waiting or not scans) and time.monotonic() < deadline:
                    pause(20)
                driver.settle()
                try:
                    found = [station.ask(GuestByBadge(scan)).name for scan in scans]
                except Refused as refused:
                    found = [refused.code]
                if found != [name] or witness.through or state_of(driver) != before:
                    faults.append((layout, place, code, style, scans[:], found, witness.through))
                    print(*map(repr, faults[-1]), flush=True)
                scans.clear()
            if layout == "cz":
                faults += by_hand(driver, keys, rng)
        print(f"{len(LAYOUTS) * len(trials)} scans, {len(faults)} faults")
        driver.close()
    return bool(faults)


def by_hand(driver, keys, rng):
    """At 130 words a minute, with a dead key for Ď."""
    go_to(driver, "cashier")
    pause(600)
    events = []
    for stroke in scanner.strokes("Jan +Dur9k"):
        main_key = len(stroke) // 2
        for at, (code, down) in enumerate(stroke):
            events.append(
                (rng.randint(45, 80) if at == main_key else rng.randint(5, 40), code, down)
            )
    keys.send(events)
    pause(300)
    typed = driver.page.line.text()
    driver.page.line.clear()
    if typed != "Jan Ďurík":
        print("typed by hand:", repr(typed))
    return [typed] * (typed != "Jan Ďurík")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
