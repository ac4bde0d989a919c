"""The monkey's longer ways, which chance alone would hardly ever find. It strays along each."""

from risa_desktop.floor.messages import STAGES
from risa_desktop.office.requests.prizes import Prizes, UndoSale
from risa_desktop.office.requests.show import StartShowOver
from risa_desktop.ui.pages.office.sale_sheet import SaleSheet
from risa_desktop.ui.pages.show.page import ShowPage
from tests.evenings import move_to

_SHOW_KEYS = {"Space": 16, "Left": 2, "F4": 3, "Ctrl+Z": 1, "F8": 8, "Down": 1, "F7": 1}


class Errands:
    def __init__(self, driver, rng, actions, go_to):
        self.driver, self.rng, self.actions, self._go_to = driver, rng, actions, go_to
        self.first_folders = []

    def watch_lesson(self):
        self.driver.press("F1")
        for _ in range(self.rng.randint(1, 3)):
            self.driver.press(self.rng.choice(("Right", "Right", "Left")))
            self.driver.let_timers_run_out()
        self.driver.paint()
        self.driver.press("Esc")

    def call_staff(self):
        """A laptop that runs alone hides its bell, but then calls and answers as in a hall."""
        driver = self.driver
        driver.window.console.call_staff()
        driver.press(self.rng.choice(("1", "2", "3", "4", "5", "Del")))
        driver.station.sync()
        driver.let_timers_run_out()
        if self.rng.random() < 0.7:
            driver.press("Ctrl+J")

    def switch_display(self):
        self._go_to("station", "screens")
        self.driver.press("F2")

    def first_start(self, length):
        """In an empty folder, after which the monkey goes back to its evening."""
        driver, own = self.driver, self.driver.folder
        self.first_folders.append(own.with_name(f"first-{len(self.first_folders)}"))
        driver.restart(self.first_folders[-1])
        try:
            driver.paint()
            driver.press(*["F4"] * self.rng.choice((0, 0, 1)))
            answers = {"Enter": 5, "2": 5, "3": 2, "4": 1, "5": 1}
            driver.press(*self.rng.choices([*answers], [*answers.values()]))
            driver.press(self.rng.choice(("Enter", "2", "3", "Esc")))
            self._for(length, lambda: self.actions.act(0.3))
        finally:
            driver.hurried = False
            driver.restart(own)

    def finale(self, length):
        """Prizes, the closing and the show. Most often the evening can then be reopened."""
        driver, rng = self.driver, self.rng
        for way in ("sale", "raffle", rng.choice(("place", "honour", "crew"))):
            if sum(line.prize.goes_to == way for line in driver.station.ask(Prizes())) < 2:
                self._add_prize(way)
        self._go_to("office", "closing")
        for _ in STAGES:
            if driver.station.stage != "closed":
                driver.press("Enter")
                driver.press(*["Ctrl+Enter"] * bool(driver.sheet))
                driver.press(*["Enter"] * bool(driver.sheet))
        self._go_to("office", "show")
        if not self._show_page().shown.is_open:
            driver.press("F3")
        self._for(length, self._host_the_show)
        if rng.random() < 0.8:
            self._go_to("office", "show")
            if self._show_page().shown.is_open:
                driver.press("F3")
        if rng.random() < 0.9 and not driver.station.guard.has_pin:
            self._reopen()

    def _add_prize(self, way):
        self._go_to("office", "prizes")
        driver = self.driver
        driver.press("F2")
        driver.click(driver.sheet.goes_to.pills[way])
        driver.type(self.rng.choice(("Q", "<b>", "Žár")))
        if way == "sale":
            driver.press("Tab")
            driver.type("3")
        driver.press("Enter")

    def _show_page(self):
        page = getattr(self.driver.page, "current", None)
        return page if isinstance(page, ShowPage) else None

    def _host_the_show(self):
        driver, rng, page = self.driver, self.rng, self._show_page()
        if isinstance(driver.sheet, SaleSheet):
            self.actions.scan()
            driver.press(*rng.choice((["Enter"], ["Enter", "Ctrl+Enter"], ["Ctrl+Enter"], ["Esc"])))
        elif driver.sheet or rng.random() < 0.1:
            self.actions.act(0.3)
        elif page is None:
            self._go_to("office", "show")
        else:
            driver.hurried = rng.random() < 0.1
            driver.press(*rng.choices([*_SHOW_KEYS], [*_SHOW_KEYS.values()]))
            driver.hurried = False
            if rng.random() < 0.3:
                driver.let_timers_run_out()

    def _reopen(self):
        """Behind the window's back."""
        station = self.driver.station
        self.driver.rest()
        for line in station.ask(Prizes()):
            if line.prize.buyer:
                station.ask(UndoSale(line.prize.id))
        station.ask(StartShowOver())
        move_to(station, "open")

    def _for(self, length, deed):
        driver = self.driver
        end = driver.events.total() + length
        while driver.events.total() < end and driver.window.isVisible():
            deed()
            if self.rng.random() < 0.15:
                driver.paint()
        driver.rest()
        if not driver.window.isVisible():
            driver.restart()
