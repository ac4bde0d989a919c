"""Drives the real window with seeded random clicks, keys and scans, and then checks the books.

    python -m tests.soak.monkey --events 100000 --seed 1

After every press, `witness` checks that the guest who was staked is the one whom the felt and the
strip showed, and that private cards lie beside their owner's name.

The seed fixes the monkey's choices, the cards and the codes. Threads and timers still vary.
Ctrl+C ends a run early, with its report.
"""

import gc
import json
import os
import signal
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QGraphicsItem
from shiboken6 import Shiboken

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.messages import STAGES
from risa_desktop.floor.past import past_rounds
from risa_desktop.floor.station.opening import open_table_database
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_text
from risa_desktop.ui.kit.pin import SecretSheet
from risa_desktop.ui.kit.question_sheet import QuestionSheet
from risa_desktop.ui.pages.station.screens.guest_window import GuestWindow
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.wallet.schema import known_guests
from tests.evenings import change_rules, move_to, register
from tests.fair import FAIR
from tests.soak.actions import PIN, Actions
from tests.soak.driver import SoakDriver
from tests.soak.errands import Errands
from tests.soak.reach import reaching
from tests.soak.sandbox import Problems, sandboxed
from tests.soak.witness import witnessing

TABLES = [(name, mode) for name, game in GAMES.items() for mode in game.modes]
SIZES = ((1280, 720), (1280, 720), (1366, 768), (1920, 1080), (1024, 600), (1400, 1000))
LONG_RUN = 10_000  # events, from which on all must have been reached, and memory be level
SAMPLE_EVERY = 1000
MOST_GROWTH = 1.15  # from the second quarter of a run to the last
HEAP = "megabytes of heap in use"


class Monkey:
    def __init__(self, driver, rng, problems):
        self.driver, self.rng, self.problems = driver, rng, problems
        self.actions = Actions(driver, rng)
        self.errands = Errands(driver, rng, self.actions, self._go_to)
        self.freed = Counter()  # live rounds that were ended on demand, by how
        self.samples = []
        self.stopped = False
        self._kinds, self._opened = Counter(), Counter()
        self._guests, self._patience = count(1), 0

    def run(self, events):
        others = ["cashier", "cashier", "standings", "office", "office", "office", "station"]
        others += ["first start", "finale"]
        visits, self._patience = [], min(300, events // 30)
        while (done := self.driver.events.total()) < events and not self.stopped:
            visits = visits or self.rng.sample([*TABLES, *others], len(TABLES) + len(others))
            try:
                self._visit(visits.pop(), min(120, events // 25))
                if done >= SAMPLE_EVERY * (len(self.samples) + 1):
                    self._sample()
            except Exception as error:
                self.problems.note_error(error)
                self.driver.hurried = False
                self.driver.restart()
        for game in GAMES:
            self._free(game)

    def _visit(self, where, length):
        driver, rng = self.driver, self.rng
        game, mode = where if where in TABLES else (None, None)
        self._tidy_up()
        if where == "first start":
            return self.errands.first_start(length // 4)
        if where == "finale":
            return self.errands.finale(length)
        if game and rng.random() < (0.5 if driver.shows_display else 0.1):
            self.errands.switch_display()
        self._go_to(game or where)
        if game:
            self._choose_mode(mode)
        elif where in ("office", "station"):
            self._turn_page(where)
        wildness = rng.choice((0, 0.05, 0.05, 0.3))
        hurry = rng.choice((0, 0, 0.1, 0.6))
        driver.watching = rng.random() < 0.1
        end = driver.events.total() + (length if game else length // 2)
        while driver.events.total() < end and driver.window.isVisible():
            driver.hurried = rng.random() < hurry
            self.actions.act(wildness)
            if rng.random() < 0.06:
                driver.paint()
            if game and rng.random() < 0.012:
                self._mend()
            if not driver.sheet and rng.random() < 0.012:
                self._break_off(at_table=bool(game))
            if rng.random() < 0.002:
                self._upset()
        driver.hurried = driver.watching = False
        driver.rest()
        driver.paint()
        if not driver.window.isVisible():
            driver.restart()
        self._check_screen()
        if game and rng.random() < 0.3:
            self._free(game)
        return self._end_jobs()

    def _turn_page(self, tab):
        """To the one that it has opened least."""
        driver, rng = self.driver, self.rng
        driver.press(rng.choice(("Alt+Down", "Alt+Up", f"Alt+{rng.randint(1, 9)}")))
        listed = [key for key, pill in driver.page.pills.items() if pill.isVisible()]
        key = min(listed, key=lambda key: (self._opened[tab, key], rng.random()))
        self._opened[tab, key] += 1
        driver.click(driver.page.pills[key])

    def _break_off(self, *, at_table):
        if (luck := self.rng.random()) < 0.25:
            self.errands.call_staff()
        elif luck < 0.5 and at_table:
            self.errands.watch_lesson()
        else:
            self.driver.let_timers_run_out()
            self.driver.paint()

    def _mend(self):
        """Correct one of the latest rounds or one of its stakes, or void it."""
        driver, rng = self.driver, self.rng
        if not driver.sheet:
            driver.press("F6", *["Down"] * rng.choice((0, 0, 1, 1, 3)))
            if (luck := rng.random()) < 0.4:
                driver.press("C")
            elif luck < 0.75:
                driver.press("S", "Down", "Tab", *["Down"] * rng.randint(1, 3), "Enter")
            else:
                driver.press("V")
                driver.type("x")
                driver.press("Enter")

    def _upset(self):
        driver, rng = self.driver, self.rng
        luck = rng.random()
        if luck < 0.15:
            driver.restart()
        elif luck < 0.4:
            driver.window.switch_language()
            driver.settle()
        elif luck < 0.9:
            driver.resize(*rng.choice(SIZES))
        else:
            driver.skipped_seconds += 900

    def _tidy_up(self):
        """Behind the window's back, and in its own time, undo what would end all play."""
        station, rng = self.driver.station, self.rng
        self.driver.rest()
        if rng.random() < 0.3 or not station.guard.has_pin:
            if station.guard.has_pin:
                self._clear_sheets()
                station.guard.set_hash("")
                station.set_pin(None)
            while station.stage != "open" and rng.random() < 0.8:
                try:
                    move_to(station, STAGES[STAGES.index(station.stage) - 1])
                except Refused:
                    self.driver.services.reopen.emit(station.folder.set_aside)
                    self.driver.rest()
                    return self._tidy_up()
            lacks_a_game = len(station.rules.on_offer) < len(GAMES)
            if (rng.random() < 0.05 or lacks_a_game) and station.stage == "open":
                change_rules(station, default_text().replace("list = []", "") + FAIR)
        if len(self.driver.window.console.tabs) < len(GAMES) + 4:
            station.preferences.set("games", [])
            self.driver.services.rebuild.emit()
        if station.stage == "open" and not station.guard.has_pin:
            cards = station.ask(FindGuests(limit=500))
            rich = sum(card.credits >= 30 for card in cards)
            broke = sum(not (card.credits or card.holds_coupon) for card in cards)
            for credits in rng.choices((47, 200, 900), k=max(0, 14 - rich)) + [0] * (4 - broke):
                register(station, f"Host {next(self._guests)}", credits)
        self.actions.arrive()
        self.driver.rest()
        return None

    def _clear_sheets(self):
        for _ in range(12):
            if (sheet := self.driver.sheet) is None:
                return
            if isinstance(sheet, SecretSheet):
                self.actions.answer_secret(sheet)
            else:
                self.driver.press("Enter" if isinstance(sheet, QuestionSheet) else "Esc")
        raise AssertionError(f"a sheet does not close:\n{self.driver.text()}")

    def _go_to(self, key, part=None):
        self._clear_sheets()
        aimed_at = self.driver.window.console.buttons[key].geometry()
        self.driver.open(key)
        self._clear_sheets()
        console = self.driver.window.console
        if console.current != key and console.buttons[key].geometry() != aimed_at:
            self.driver.open(key)  # the status light came, and moved the tabs
            self._clear_sheets()
        assert self.driver.window.console.current == key
        if part:
            self.driver.click(self.driver.page.pills[part])
            self._clear_sheets()

    def _choose_mode(self, mode):
        if self.driver.page.round.mode != mode:
            self._free(self.driver.page.game)
            self.driver.press("F5", "S" if mode == "screen" else "R")
            self._clear_sheets()

    def _check_screen(self):
        driver, page = self.driver, self.driver.page
        assert not driver.services.keyboard._holders, "keys are held back for good"
        if isinstance(page, GameTab):
            driver.station.sync()
            driver.rest()
            shown, stored = page.table.round, driver.station.table.view(page.game).round
            assert (shown.turn, shown.status) == (stored.turn, stored.status), "a stale table"

    def _free(self, game):
        """However it was left, a round can be played out or voided through the window."""
        driver = self.driver

        def live():
            return driver.station.table.view(game).round

        if live().status == "blank":
            return
        if game not in driver.window.console.tabs:
            raise AssertionError(f"a live round of {game} has no tab")
        self._go_to(game)
        if live().correcting:
            driver.press("F6")
            assert not live().correcting, "a correction cannot be cancelled"
        stuck = live().id
        long_game = (game, live().mode) == ("tribbles", "screen")
        for _ in range(self.rng.choice((0, 1, 1)) * self._patience * (5 if long_game else 1)):
            if live().id != stuck or live().status == "blank":
                break
            self.actions.press_on() if long_game else self.actions.act(0)
        self._go_to(game)
        if live().id != stuck or live().status == "blank":
            self.freed["played out"] += 1
            return
        driver.press("F6", "V")
        driver.type("x")
        driver.press("Enter")
        if isinstance(driver.sheet, SecretSheet):
            driver.type(PIN)
            driver.press("Enter")
        assert live().status == "blank", f"a round of {game} is stuck:\n{driver.text()}"
        self.freed["voided"] += 1

    def _end_jobs(self):
        """A forecast would take minutes. It ends with its page, which a new language rebuilds."""
        driver, deadline = self.driver, time.monotonic() + 0.5
        while driver.services.worker.busy("jobs") and time.monotonic() < deadline:
            time.sleep(0.01)
            driver.rest()
        if driver.services.worker.busy("jobs"):
            driver.window.switch_language()
            driver.rest()

    def _sample(self):
        """Each time with the same one page built, so that the samples can be compared."""
        driver = self.driver
        self._go_to("standings")
        driver.resize(*SIZES[0])
        driver.window.switch_language()
        driver.rest()
        gc.collect()
        kinds = living_objects()
        more, self._kinds = (kinds - self._kinds).most_common(6), kinds
        self.samples.append({**memory(), "qobjects": kinds.total()})
        print(driver.events.total(), self.samples[-1], "more:", dict(more), file=sys.stderr)


def memory():
    """The allocator keeps what large pictures have freed, some 200 MB in which a leak could hide.
    So what is really in use is watched too."""
    used = {"megabytes": psutil.Process().memory_info().rss // 2**20}
    if hasattr(psutil, "heap_info"):  # not with every C library
        heap = psutil.heap_info()
        used[HEAP] = (heap.heap_used + heap.mmap_used) // 2**20
    return {**used, "thousands of Python's blocks": sys.getallocatedblocks() // 1000}


def living_objects():
    """Qt's objects by class. A guests' window may be open or not, so it counts as one.

    The parts of its chart have no parent object: the chart's scene owns them. Counted as strays,
    they double the sum for as long as the leaderboard exists. One that has left its scene counts.
    """

    def on_a_guest_screen(each):
        scene = isinstance(each, QGraphicsItem) and each.scene()
        return scene and any(isinstance(view.window(), GuestWindow) for view in scene.views())

    families = (
        [each, *(() if isinstance(each, GuestWindow) else each.findChildren(QObject))]
        for each in Shiboken.getAllValidWrappers()
        if isinstance(each, QObject) and not each.parent() and not on_a_guest_screen(each)
    )
    return Counter(type(each).__name__ for family in families for each in family)


def keeps_growing(values, level=median):
    quarter = len(values) // 4
    return level(values[-quarter:]) > MOST_GROWTH * median(values[quarter : 2 * quarter])


def monkey(scratch, events, seed):
    """Gives a report. Its `problems` are empty if all went well."""
    rng, problems, began = Random(seed), Problems(), time.monotonic()
    with (
        sandboxed(scratch, Random(seed)),
        problems.listening(),
        witnessing(problems.note) as seen,
        reaching() as reached,
    ):
        driver = SoakDriver(scratch / "data", seed)
        problems.context = lambda: f"event {driver.events.total()}, after {list(driver.trail)}"
        playing = Monkey(driver, rng, problems)
        before = signal.signal(signal.SIGINT, lambda *_: setattr(playing, "stopped", True))
        try:
            playing.run(events)
        finally:
            signal.signal(signal.SIGINT, before)
            driver.close()
    rounds, entries = _audit([driver.folder, *playing.errands.first_folders], problems)
    series = {key: [each[key] for each in playing.samples] for key in (*memory(), "qobjects")}
    if driver.events.total() >= LONG_RUN:
        _check_long_run(rounds, reached, series, problems)
    return {
        "seed": seed,
        "events": {"all": driver.events.total(), **driver.events},
        "seconds": round(time.monotonic() - began),
        "rounds": rounds,
        "freed": playing.freed,
        "witnessed": {"stakes": seen.stakes, "looks": seen.looks},
        "reached": reached,
        "entries verified": entries,
        **series,
        "problems": problems.found,
    }


def _audit(paths, problems):
    """Every evening that the monkey began, restored or set aside."""
    endings, entries = {}, 0
    folders = map(Folder, paths)
    for evening in (it for each in folders for it in (*reversed(each.earlier_evenings()), each)):
        verdict = verify(evening.path)
        entries += verdict.entries
        for problem in verdict.problems:
            problems.note(f"verify: {problem}")
        with open_table_database(evening) as (database, _):
            if database:
                with database.read() as db:
                    for past in past_rounds(db, known_guests, limit=10**6):
                        endings[past.id, past.time] = past.game, past.play.mode, past.status
    rounds = {f"{game} {mode}": Counter() for game, mode in TABLES}
    for game, mode, status in endings.values():
        rounds[f"{game} {mode}"][status] += 1
    return rounds, entries


def _check_long_run(rounds, reached, series, problems):
    for goal, times in reached.items():
        if not times:
            problems.note(f"it got to no {goal}")
    for table, endings in rounds.items():
        if not endings["paid"]:
            problems.note(f"no round of {table} was paid")
    for name, values in series.items():
        # Kept pictures of a large window come and go in the heap. A leak lifts its lowest level.
        if keeps_growing(values, min if name == HEAP else median):
            problems.note(f"{name} keep growing")


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    with TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as scratch:
        report = monkey(Path(scratch), options.events, options.seed)
    print(json.dumps(report))
    return int(bool(report["problems"]))


if __name__ == "__main__":
    sys.exit(main())
