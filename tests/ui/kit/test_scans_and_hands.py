"""What is a scan, and what is typing: by the times and positions of key events."""

import os
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.codes import readings
from risa_desktop.ui.kit.keyboard import Keyboard
from risa_desktop.ui.parts.key_positions import PC_KEYPAD, SCAN_CODE_OFFSET, us_sign
from tests.evenings import register
from tests.programs import ROOT, program
from tests.ui import scanner

HELD, KEY = Qt.KeyboardModifier, Qt.Key
NAMED = {
    scanner.SHIFT: (KEY.Key_Shift, ""),
    scanner.ALT: (KEY.Key_Alt, ""),
    scanner.ENTER: (KEY.Key_Return, "\r"),
    scanner.TAB: (KEY.Key_Tab, "\t"),
    scanner.SPACE: (KEY.Key_Space, " "),
}
CZECH = str.maketrans("1234567890!@#$%^&*()yzYZ", "+ěščřžýáíé1234567890zyZY")
CODES = ["K7M2WQXA", "RISA 72858 VIP", "\nA 1\n\nB-22\t3", "Qm7+eTk2/w9=", "00482913"]


WINDOWS_TICK_MS = 15.625


class Keys:
    """Sends what `scanner.timed` gives to a window, under a layout."""

    tick = 1

    def __init__(self, window, keyboard, layout=None):
        self.window, self.keyboard, self.layout, self.now = window, keyboard, layout or {}, 10**6

    def send(self, events, then=2000):
        held = HELD.NoModifier
        for pause, code, down in events:
            self.now += pause
            flag = {scanner.SHIFT: HELD.ShiftModifier, scanner.ALT: HELD.AltModifier}.get(code)
            if flag:
                held = held | flag if down else held & ~flag
            kind = QEvent.Type.KeyPress if down else QEvent.Type.KeyRelease
            native = code + SCAN_CODE_OFFSET, 0, 0
            sign = us_sign(QKeyEvent(kind, 0, held, *native), bool(held & HELD.ShiftModifier))
            sign = PC_KEYPAD.get(code) or sign.translate(self.layout)
            key, text = NAMED.get(code) or (ord(sign.upper()), sign)
            event = QKeyEvent(kind, key, held, *native, text)
            event.setTimestamp(int(self.now // self.tick * self.tick))
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.now += then
        self.keyboard.stop_waiting()


class Form(QWidget):
    def __init__(self):
        super().__init__()
        self.field, self.keyboard, self.scans, self.pressed = QLineEdit(self), Keyboard(), [], []
        self.keyboard.attach(self)
        self.keyboard.scanned.connect(self.scans.append)
        self.keyboard.first_refusal = lambda name: bool(name and self.pressed.append(name))
        self.keys = Keys(self, self.keyboard)
        self.show()
        self.field.setFocus()


@pytest.fixture(params=[1, WINDOWS_TICK_MS], ids=["fine clock", "Windows' clock"])
def clock(request, monkeypatch):
    monkeypatch.setattr(Keys, "tick", request.param)


@pytest.fixture
def form(qtbot, clock):
    qtbot.addWidget(made := Form())
    return made


def by_hand(text, rng, holds=(45, 90), pauses=(5, 45)):
    return [
        (rng.randint(*(holds if at == len(stroke) // 2 else pauses)), code, down)
        for stroke in scanner.strokes(text)
        for at, (code, down) in enumerate(stroke)
    ]


@pytest.mark.parametrize(
    "style",
    [
        {},
        {"pace": 15, "stalls": 4},
        {"alt_codes": True},
        {"pace": 60, "stalls": 0},
        {"pace": 110, "stalls": 0},
    ],
    ids=str,
)
def test_no_part_of_a_scan_is_a_key(form, style):
    for seed in range(30):
        rng = Random(seed)
        code = CODES[seed % len(CODES)]
        form.keys.send(scanner.timed(code + rng.choice(["\n", "\t", ""]), rng, **style))
        assert (form.pressed, form.field.text()) == ([], ""), seed
        assert " ".join(code.split()) in readings(form.scans.pop()), seed
        assert not form.scans


@pytest.mark.parametrize("pace", [20, 30, 40, 50])
def test_a_scanner_that_holds_each_key_is_a_scanner(form, pace):
    for at in range(30):
        strokes = scanner.strokes("k7m2wqxa\n")
        form.keys.send([(pace, *event) for stroke in strokes for event in stroke], then=2000 + at)
    assert (form.pressed, len(form.scans)) == ([], 30)


def test_a_slow_scanner_may_stall_too(form):
    for at in range(4, 30):
        events = scanner.timed("K7M2WQXA9B\n", Random(0), pace=50, stalls=0)
        events[at + 2][0] += 100
        form.keys.send(events)
    assert (form.pressed, form.scans) == ([], ["K7M2WQXA9B"] * 26)


@pytest.mark.parametrize("rest", ["R", " ", "\n", "5R \n"])
def test_what_follows_a_broken_scan_plays_nothing(form, rest):
    form.keys.send(scanner.timed("K7M", Random(0), stalls=0), then=450)
    form.keys.send(scanner.timed(rest, Random(0), stalls=0))
    assert form.pressed == []
    form.keys.send(by_hand("r", Random(0)))
    assert form.pressed == ["R"]


def test_a_fast_typists_name_is_typed(form):
    for seed in range(60):
        name = ("Jana Novakova", "McCoy, R2D2", "1250")[seed % 3]
        form.keys.send(by_hand(name + "\n", Random(seed)))
        assert (form.field.text(), form.scans) == (name, []), seed
        form.field.clear()
    form.keys.send(by_hand("Jana Novakova\n", Random(0), (30, 30), (30, 30)))  # light and even
    assert (form.field.text(), form.scans) == ("Jana Novakova", [])


def test_a_scanner_set_to_the_laptops_layout_is_read_by_its_characters(driver, station, clock):
    station.ask(Register("Eliška", "", "KY55012"))
    tab = driver.open("roulette")
    keys = Keys(driver.window, driver.services.keyboard, CZECH)
    keys.send(scanner.timed("KZ%%)!@\n", Random(0)))  # where a Czech keyboard has those signs
    driver.settle()
    assert [seat.who.name for seat in tab.table.seats] == ["Eliška"]


@pytest.mark.parametrize("shared", [True, False])
def test_a_scan_that_lands_in_a_guests_window_reaches_the_table(driver, station, shared, clock):
    tab, display = driver.open("roulette"), driver.wiring.screens.table_display
    display.open_on(QGuiApplication.primaryScreen(), shared=shared)
    keys = Keys(display, driver.services.keyboard)
    keys.send(scanner.timed(register(station, "Jana").badge + "\n", Random(0)))
    driver.settle()
    assert [seat.who.name for seat in tab.table.seats] == ["Jana"]
    keys.send(by_hand("5r", Random(0)))
    driver.settle()
    assert bool(tab.round.books) is not shared


@pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
def test_under_real_layouts_every_code_finds_its_guest_and_no_key_gets_through():
    program("setxkbmap")
    screen = [program("xvfb-run"), "-a", "-s", "-screen 0 1366x768x24 -noreset"]
    done = subprocess.run(
        [*screen, sys.executable, "-m", "tests.ui.kit.under_layouts", "1"],
        env=os.environ | {"QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert done.stdout == "30 scans, 0 faults\n", done.stdout + done.stderr
