"""What the monkey does next: mostly what the window invites, and sometimes anything at all."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QWidget,
)

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.rules.tribbles.settings import PLAYERS
from risa_desktop.ui.games.poker.tab import PokerTab
from risa_desktop.ui.kit.pin import NewPinSheet, SecretSheet
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.shell.sign_on import LockScreen, SignOnSheet
from risa_desktop.ui.table.tab import GameTab

PIN = "4747"
_NAMED_KEYS = (
    "Space Enter Esc Tab Backspace Del Left Right Up Down PgUp PgDown Home End Shift+Tab "
    "F1 F2 F3 F4 F5 F6 F7 Ctrl+Z Ctrl+A Ctrl+S Ctrl+O Ctrl+Up Ctrl+Down Alt+Up Alt+Down"
)
_ANY_KEY = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.ěšč", *_NAMED_KEYS.split()]
_WINDOW_KEYS = "F1 F8 F9 F10 F11 F12 Ctrl+Tab Ctrl+PgUp Ctrl+L Ctrl+M Ctrl+1 Ctrl+5 Ctrl+9"
_CARDS = [*"234567890JQKA", *"SHDC" * 3]
_GAME_KEYS = {
    "roulette": [*"RBOELHDC123AGXT-057", "Left", "Up", "Enter"],
    "dice": [*"123456" * 4, *"XTABCDEFGHINS", "Down"],
    "blackjack": [*"234567890JQKAHSSDRMWLTNX", "Left", "Right", "Up"],
    "draw": [*_CARDS, *"ACFRMBL1123OVE", "Left"],
    "holdem": [*_CARDS, *"ACFRMBL1123OVE", "Right"],
    "tribbles": [*"123456789" * 3, *"GNPXOVE", "Left", "Right", "Up", "Down", "Backspace"],
    "darts": [*"0125DTMXG", "Enter"],
    "rings": [*"MHHWL15"],
    "attractions": [*"ABCYZ15", "Del", "Enter", "Ctrl+A"],
}
_WITH_HIDDEN_CARDS = ("blackjack", "draw", "holdem", "tribbles")
_NUMBERS = ("0", "1", "2", "5", "5", "10", "17", "20", "47", "100", "999999999999", "ěé")
_TEXTS = ("Jana", "ja", "Žofie Ř.", "<b>&x", "=1+1", "' OR 1 --", "%_\\", " ", "{n}", "李")
_BAD_SCANS = ("00000001", "RISA-????", "<img src=x>", "ěščřžýáíé", "12345" * 30, "{0}%s\\'")
_CZECH_LAYOUT = str.maketrans("1234567890YZ", "+ěščřžýáíéZY")


class Actions:
    def __init__(self, driver, rng):
        self.driver, self.rng = driver, rng
        self._crowd = 0  # how many players it wants at this table
        self._badges = {}  # by whether their guests have credits

    def arrive(self):
        self._crowd = self.rng.choice((2, 2, 3, 5))
        self._badges = {}
        for card in self.driver.station.ask(FindGuests(limit=500)):
            self._badges.setdefault(card.credits > 0, []).append(card.badge)

    def act(self, wildness):
        """One deed. With no `wildness` it keeps to the game, so that rounds come to an end."""
        driver, rng = self.driver, self.rng
        page, sheet = driver.page, driver.sheet
        if isinstance(sheet, SecretSheet | SignOnSheet):
            return self.answer_secret(sheet)
        if rng.random() < wildness / 8:
            return self._one_of({self._anywhere: 4, self._window_key: 1, self._double_click: 3})
        if sheet:
            usual = {self._poke: 5, self._any_key: 2, self._enter: 2, self._escape: 2}
            return self._one_of(usual | {self.scan: 0.3})
        if not (isinstance(page, GameTab) and page.felt.ready):
            usual = {self._poke: 10, self._any_key: 3, self._enter: 1.5, self._write: 1}
            return self._one_of(usual | {self.scan: 3 if self._at_cashier else 0.3})
        if rng.random() < wildness:
            wild = {self._poke: 3, self._any_key: 4, self.scan: 1, self._peek: 1, self._write: 1}
            return self._one_of(wild)
        return self._play(page)

    def press_on(self):
        """Take the main button's advice, as it takes hundreds of turns to finish some games."""
        page = self.driver.page
        if isinstance(page, GameTab) and not self.driver.sheet and self.rng.random() < 0.95:
            self.driver.press(page.bar.main.key or "Enter")
        else:
            self.act(0)

    def scan(self):
        rng = self.rng
        at_darts = self.driver.window.console.current == "darts"
        badges = self._badges.get(at_darts == (rng.random() < 0.15), _BAD_SCANS)
        code = rng.choice(badges if rng.random() < 0.8 else _BAD_SCANS)
        code = rng.choice((code, code, code.lower(), code.translate(_CZECH_LAYOUT)))
        self.driver.scan(code, enter=rng.random() < 0.8)

    def answer_secret(self, sheet):
        """It knows one PIN, and sets no other: or it would lock itself out."""
        driver, rng = self.driver, self.rng
        driver.hurried = False
        driver.rest()
        if driver.sheet is not sheet:
            return
        if isinstance(sheet, SignOnSheet):
            driver.press("Ctrl+A")
            driver.type(rng.choice(_TEXTS))
            driver.press("Tab", "Ctrl+A", "Backspace", "Enter")
        elif isinstance(sheet, LockScreen) and not sheet.field.isVisible():
            driver.press("Enter")
            return
        else:
            driver.skipped_seconds += 10
            for _ in range(2 if isinstance(sheet, NewPinSheet) else 1):
                driver.press("Ctrl+A")
                driver.type(PIN)
                driver.press("Enter")
        if driver.sheet is sheet:
            driver.press("Esc")

    @property
    def _at_cashier(self):
        return self.driver.window.console.current == "cashier"

    def _play(self, tab):
        driver, rng, main = self.driver, self.rng, tab.bar.main
        if tab.round.status == "blank" and play_goes_on(driver.station.stage):
            able = [seat for seat in tab.table.seats if not seat.barred]
            if tab.seat and tab.seat.barred and rng.random() < 0.5:
                return driver.press("F4")
            crowd = PLAYERS if tab.game == "tribbles" else self._crowd
            if able and tab.table.holograms.free and rng.random() < 0.08:
                return driver.press(rng.choice("OV"))
            if len(able) + len(tab.table.holograms.seated) < crowd and rng.random() < 0.7:
                return self.scan()
            if isinstance(tab, PokerTab) and tab.round.mode == "real" and rng.random() < 0.1:
                return driver.press(*["Esc"] * 8)  # out of a hand with chips, which is not booked
        deeds = {
            lambda: driver.press(rng.choice(_GAME_KEYS[tab.game])): 4,
            lambda: driver.click_within(tab.felt, rng.random(), rng.random()): 2,
            lambda: self._poke(tab.bar): 1.5,
            lambda: driver.press(rng.choice(("Tab", "Space", "Enter"))): 1,
        }
        if tab.round.mode == "screen" and tab.game in _WITH_HIDDEN_CARDS:
            deeds[lambda: self._look_at_cards(tab)] = 1
        if main.isVisible() and main.isEnabled():
            press = (lambda: driver.press(main.key)) if main.key else (lambda: driver.click(main))
            deeds |= {press: 6, lambda: driver.click(main): 2}
        return self._one_of(deeds)

    def _poke(self, within=None):
        """Use a button, field or list that can be reached."""
        driver, rng = self.driver, self.rng
        front = within or driver.sheet or driver.page
        kinds = (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView)
        if not within and rng.random() < 0.15:
            kinds = (QWidget,)
        found = [each for kind in kinds for each in front.findChildren(kind) if each.isVisible()]
        rng.shuffle(found)
        usable = (each for each in found if each.isEnabled() and not each.visibleRegion().isEmpty())
        widget = next(usable, None)
        if widget is None:
            self._any_key()
        elif isinstance(widget, QAbstractButton):
            key = getattr(widget, "key", "")
            driver.press(key) if key and rng.random() < 0.3 else driver.click(widget)
        elif isinstance(widget, QComboBox):
            widget.setFocus()
            driver.press(*rng.choices(("Down", "Down", "Up"), k=rng.randint(1, 3)))
        elif isinstance(widget, QLineEdit):
            numeric = isinstance(widget, AmountField)
            driver.click(widget)
            driver.press("Ctrl+A")
            driver.type(rng.choice(_NUMBERS if numeric else _TEXTS))
        else:
            driver.click_within(widget, rng.random(), rng.random() ** 2)

    def _double_click(self):
        front = self.driver.sheet or self.driver.page
        if buttons := [each for each in front.findChildren(QAbstractButton) if each.isVisible()]:
            self.driver.click(self.rng.choice(buttons), twice=True)

    def _peek(self):
        key = self.rng.choice(("L", "L", "Space", "Enter"))
        self.driver.hold(key)
        self.driver.paint()
        self.act(0.3)
        self.driver.let_go(key)

    def _look_at_cards(self, tab):
        """At anyone's, by holding their place on the felt or by the key."""
        areas = [tab.felt.seat_area(seat.id) for seat in tab.table.seats]
        if (area := self.rng.choice([*areas, None])) is None:
            self.driver.press("Tab")
            self._peek()
        else:
            self.driver.hold_felt(area.center())

    def _anywhere(self):
        self.driver.click_within(self.driver.window, self.rng.random(), self.rng.random())

    def _window_key(self):
        self.driver.press(self.rng.choice(_WINDOW_KEYS.split()))

    def _any_key(self):
        self.driver.press(self.rng.choice(_ANY_KEY))

    def _write(self):
        self.driver.type(self.rng.choice(_NUMBERS + _TEXTS))

    def _enter(self):
        self.driver.press("Enter")

    def _escape(self):
        self.driver.press("Esc")

    def _one_of(self, weights):
        self.rng.choices([*weights], [*weights.values()])[0]()
