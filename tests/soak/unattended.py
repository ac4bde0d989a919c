"""Random clicks, keys and scans at a self-service table, by people who do not know the PIN.

    python -m tests.soak.unattended --events 20000 --seed 1

It keeps its own note of who scanned last. Nobody else's stake may grow, no scan may pay for two
rounds, nobody else may be sent away before their time, and no page or sheet of the staff's may
appear.
"""

import json
import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtWidgets import QAbstractButton, QApplication
from pytest import MonkeyPatch

from risa_desktop.floor.guard import LONGEST_WAIT
from risa_desktop.floor.table import playing, seating
from risa_desktop.laptop.hologram_player import HologramPlayer
from risa_desktop.laptop.preferences import PURPOSE
from risa_desktop.network.phones.unattended import dealer
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.game import is_guest
from risa_desktop.ui.kit.page import Page
from tests.evenings import card_of, change_rules, register
from tests.self_service import stop_clocks
from tests.soak.driver import SoakDriver
from tests.soak.sandbox import Problems, sandboxed

GAMES = ("roulette", "blackjack", "dice", "draw", "holdem", "tribbles")
PIN, CREDITS = "739104628551", 400
GUESTS_PAGES = {"SelfServicePage", "Sheet", "HelpSheet", "CallSheet", "PinSheet"}
KEYS = [
    *"0123456789ABCDEFGHLORSVX+-",
    *("Space", "Esc", "Tab", "Backspace", "Del", "Left", "Right", "Up", "Down", "PgDown"),
    *(f"F{n}" for n in range(1, 13)),
    *(f"Ctrl+{key}" for key in (*"123456789EGJKLMPQUZ", "Tab", "PgDown")),
    *("Alt+1", "Alt+2"),
]
SIZES = ((1280, 720), (1366, 768), (1920, 1080), (1024, 600))


def _after(check, deed):
    def watched(*arguments, **named):
        check(*arguments)
        return deed(*arguments, **named)

    return watched


class Witness:
    """Looks at each move and each leaving, beneath everything that is meant to prevent them."""

    def __init__(self, clock, complain):
        self.scanned = None  # a guest's id
        self.scanned_at = {}
        self.paid_for = set()  # where that scan has staked, each round by the one before it
        self.stakes = self.leavings = 0
        self._clock, self._complain = clock, complain
        self._consents = set()  # sittings that have asked to be dealt in

    def watching(self):
        stack = ExitStack()
        for owner, name, check in (
            (playing, "_advance", self._check_move),
            (seating, "leave", self._check_leaving),
            (dealer.Dealer, "set_ready", self._check_ready),
        ):
            stack.enter_context(patch.object(owner, name, _after(check, getattr(owner, name))))
        return stack

    def _check_move(self, transaction, slot, live, played):
        for sitting, book in played.books.items():
            before = live.played.books.get(sitting)
            if is_guest(sitting) and book.staked > (before.staked if before else 0):
                self.stakes += 1
                dealt_in = not before and slot.game.holograms_bet and sitting in self._consents
                if transaction.state.seats[sitting].guest_id != self.scanned and not dealt_in:
                    self._complain(f"{slot.game.key}: a guest was staked who was not scanned")
                if not dealt_in:
                    self.paid_for.add(slot.previous and slot.previous.id)
                if len(self.paid_for) > 1:
                    self._complain(f"{slot.game.key}: one scan has staked in two rounds")
        self._consents -= played.books.keys() if slot.game.holograms_bet else set()

    def _check_ready(self, table, sitting):
        self._consents.add(sitting)
        if table.station.table.guest_in(sitting) != self.scanned:
            self._complain("a guest was called ready who was not scanned")

    def _check_leaving(self, transaction, sitting):
        self.leavings += 1
        guest = transaction.state.seats[sitting].guest_id
        due = self._clock() - self.scanned_at[guest] >= dealer.GONE_SECONDS
        if not (guest == self.scanned or due or sitting in transaction.state.wishes.leaving):
            self._complain("a guest was sent home who was neither scanned nor gone")


class Crowd:
    def __init__(self, driver, rng, clock, witness):
        self.driver, self.rng, self.clock, self.witness = driver, rng, clock, witness
        station = driver.station
        change_rules(station, "[tribbles]\nrounds = 1\nhand = 3")
        PURPOSE.write(station.preferences, "everything")
        self.guests = [register(station, f"Host {n}", CREDITS) for n in range(5)]
        station.set_pin(PIN)

    def visit(self, game, events):
        driver = self.driver
        driver.skipped_seconds += LONGEST_WAIT  # the crowd has tried wrong PINs
        driver.station.guard.unlock(PIN)
        driver.window.self_service.switch_on(game)
        driver.services.rebuild.emit()
        driver.rest()
        end = driver.events.total() + events
        while driver.events.total() < end:
            driver.hurried = self.rng.random() < 0.3
            self._act()
            self._check_screen()
            if self.rng.random() < 0.6:
                driver.page.felt.skip()
        driver.hurried = False
        self._wait(150)
        assert not driver.station.table.view(game).seats, f"{game}: somebody is still seated"
        self._wait_for_holograms(game)

    def _act(self):
        driver, rng, luck = self.driver, self.rng, self.rng.random()
        page = driver.page
        may_play = page.controls.guest and not page.controls.guest.lapse
        if luck < (0.04 if may_play else 0.3):
            self._scan()
        elif luck < 0.5:
            driver.press("Esc" if driver.sheet and rng.random() < 0.7 else "Enter")
        elif luck < 0.7:
            inside = driver.sheet or (page if rng.random() < 0.8 else driver.window)
            buttons = [each for each in inside.findChildren(QAbstractButton) if each.isVisible()]
            if buttons:
                driver.click(rng.choice(buttons), twice=rng.random() < 0.1)
        elif luck < 0.8:
            driver.click_within(driver.window, rng.random(), rng.random())
        elif luck < 0.93:
            driver.press(rng.choice(KEYS))
        elif luck < 0.99:
            self._wait(rng.choice((1, 3, 6, 6, 21, 45)))
        elif luck < 0.993:
            driver.restart()
        elif luck < 0.996:
            driver.resize(*rng.choice(SIZES))
        else:
            driver.paint()

    def _scan(self):
        driver, witness = self.driver, self.witness
        driver.rest()
        due = driver.station.table.guest_in(driver.page.felt.table.round.to_act or "")
        wanted = [card for card in self.guests if card.id == due] * 9
        card = self.rng.choice([*self.guests, *self.guests[:1] * 5, *wanted, None])
        if type(driver.sheet).__name__ != "PinSheet":  # which takes no scan
            witness.scanned = card and card.id
            witness.paid_for.clear()
            witness.scanned_at[witness.scanned] = self.clock()
        driver.scan(card.badge if card else "NOBODY-1234")

    def _wait(self, seconds):
        driver = self.driver
        driver.rest()
        for _ in range(seconds):
            self.clock.seconds += 1
            if not driver.page.laptop.look().table.seats:
                break
            if driver.station.table.suspense.last_public_event() is not None:
                driver.page.refresh()
                driver.rest()
                driver.page.felt.skip()
        driver.page.refresh()
        driver.rest()

    def _wait_for_holograms(self, game):
        deadline = time.monotonic() + 20
        while self.driver.station.table.view(game).round.status != "blank":
            assert time.monotonic() < deadline, f"a round of {game} is stuck"
            self.driver.rest()

    def _check_screen(self):
        window = self.driver.window
        pages = {type(page).__name__ for page in window.console.findChildren(Page)}
        assert pages <= GUESTS_PAGES, f"a staff page was reached: {pages}"
        assert window.isVisible() and not self.driver.station.guard.is_open

    def audit(self, problems):
        """Gives the paid rounds of each game."""
        station, won, rounds = self.driver.station, Counter(), {}
        station.sync()
        for game in GAMES:
            past = station.table.past_rounds(game, 10**6)
            rounds[game] = len(past)
            for each in past:
                for player, book in each.books.items():
                    won[each.who[player].name if is_guest(player) else ""] += book.net
        for card in self.guests:
            if card_of(station, card).wallet != CREDITS + won[card.name]:
                problems.note(f"{card.name} has gone home with the wrong credits")
        return rounds


def unattended(scratch, events, seed, games=GAMES):
    """Gives a report. Its `problems` are empty if all went well."""
    problems, began, start = Problems(), time.monotonic(), HologramPlayer.__init__

    def without_pauses(player, station):
        start(player, station)
        player.pace = 0

    with MonkeyPatch.context() as patches, sandboxed(scratch, Random(seed)), problems.listening():
        patches.setattr(HologramPlayer, "__init__", without_pauses)
        clock = stop_clocks(patches)
        witness = Witness(clock, problems.note)
        driver = SoakDriver(scratch / "data", seed)
        problems.context = lambda: f"event {driver.events.total()}, after {list(driver.trail)}"
        try:
            with witness.watching():
                crowd = Crowd(driver, Random(seed), clock, witness)
                for game in games:
                    crowd.visit(game, events // len(games))
                rounds = crowd.audit(problems)
        finally:
            driver.close()
    for problem in verify(driver.folder).problems:
        problems.note(f"verify: {problem}")
    return {
        "seed": seed,
        "events": driver.events.total(),
        "seconds": round(time.monotonic() - began),
        "rounds": rounds,
        "witnessed": {"stakes": witness.stakes, "leavings": witness.leavings},
        "problems": problems.found,
    }


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    with TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as scratch:
        report = unattended(Path(scratch), options.events, options.seed)
    print(json.dumps(report))
    return int(bool(report["problems"]))


if __name__ == "__main__":
    sys.exit(main())
