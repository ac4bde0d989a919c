"""The simulated hall: its stations, its guests, and the loop that takes steps."""

from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from sqlalchemy import func, select

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.link import Unreachable, decode_result
from risa_desktop.floor.codes import scan_digest
from risa_desktop.laptop.opening import every_request
from risa_desktop.refusal import Refused
from risa_desktop.wallet import schema
from risa_desktop.wallet.database import open_url
from tests.evenings import Clock
from tests.floor.simulation.faults import FAULTS, BadWire, Crash, crashing
from tests.floor.simulation.model import DOOR, Model
from tests.floor.simulation.screens import TableScreen
from tests.hall import Hall

STEPS = 160
TABLES = ("north", "south", "east")
DAY = 86_400
YEAR = 365 * DAY


class Simulation(Hall):
    wire = BadWire

    def __init__(self, path, url, seed):
        super().__init__(path, url, seed)
        self.rng, self.seen, self.model, self.step = Random(seed), Counter(), Model(self._place), 0
        self.stick = self.old_bank = self._telling = None
        self.faults, self.late, self.dead, self.backups, self.codes = [], [], set(), [], []
        self.may_restore = url.startswith("sqlite") and self.rng.random() < 0.4
        self.clocks = {t: Clock(self.clock() + self.rng.randint(-9, 9) * YEAR) for t in TABLES}
        self.guests = [self.register(f"Guest {n}") for n in range(5)]
        for guest in self.guests:
            self.model.booked(guest.id, packs=1)
        self.join("desk", "desk")
        self.screens = {}  # by the station's id
        for name in TABLES:
            station = self.join(name, clock=self.clocks[name])
            self.screens[station.id] = TableScreen(self, station.id)
        self.reported = set()  # every round that a table showed as paid
        self.second_banks = set()  # the ranks of those that nobody meant to be the bank
        self.given_up = set()  # stations whose seats were ever recovered
        self.unsure = None  # what to do if the desk's unanswered order turns out booked
        self.faults = list(FAULTS)

    @property
    def desk(self):
        return self.stations["desk"]

    @property
    def tables(self):
        return [self.stations[name] for name in TABLES]

    @property
    def late_in_the_evening(self):
        return self.step > 0.8 * STEPS

    def run(self, at_table, in_hall):
        """Both are steps with their weights."""
        for step in range(STEPS):
            self.step = step
            for clock in (self.clock, *self.clocks.values()):
                clock.seconds += self.rng.choice([1, 1, 5, 60])
            if self.rng.random() < 0.3:
                with suppress(Refused):
                    self._pick(in_hall)(self)
                self.read_screens()
                continue
            name = self.rng.choice(TABLES)
            station, crash = self.stations[name], self.crash_point(self.rng.random() < 0.15)
            try:
                with suppress(Refused), crashing(station.table.database, crash):
                    self._pick(at_table)(self, station)
            except Crash:
                self.seen["table crash"] += 1
                station = self.start(name, self.clocks[name])
            self.screens[station.id].read(station)

    def wrong_clock(self):
        """The surroundings of a laptop whose clock may be days out."""
        error = self.rng.choice([-3, -1, 0, 1, 3]) * DAY
        return self.surroundings(lambda: self.clock() + error)

    def move_bank_to(self, folder):
        self.url = f"sqlite:///{folder / 'bank.sqlite'}"
        self.bank = Bank(open_url(self.url), self.wrong_clock())

    def is_the_bank(self, bank):
        """And not one that a step has put in its place for a moment."""
        return bank.database.path == Path(self.url.partition(":///")[2])

    def crash_point(self, armed):
        return self.rng.randrange(6) if armed else None

    def read_screens(self):
        for station in self.tables:
            self.screens[station.id].read(station)
        if self.desk.status.state == "online" and not self.desk.table.events_waiting:
            self.model.heard(DOOR)
        for order in self.desk.orders.news():
            self.seen[f"orders found {order.state}"] += 1
            if order.state == "booked":
                self._telling = order.id
                self.unsure(decode_result(order.read_as(*every_request()), order.answer))
                self._telling = None
            self.unsure = None
            self.desk.orders.dismiss(order.id)

    def order(self, request, booked=lambda result: None):
        """Ask at the further cashier. `booked` gets the result, once the cashier is told of it."""
        if self.unsure:
            self.desk.sync()
            self.read_screens()
        if self.unsure:
            return
        try:
            booked(self.desk.ask(request))
        except Unreachable as silence:
            if silence.code == "no_answer":
                self.unsure = booked

    def restore_model(self, kept):
        """An order that has had no answer may have been booked, and be lost with the rest."""
        self.model.restore(kept, self.given_up)
        for order in self.desk.orders.waiting():
            if order.guest:
                self.model.guests[order.guest].lost_bookings = True

    def guest_in(self, seat):
        """The guest's id, also where the table knows only their badge."""
        if seat.guest and not seat.has_wallet:
            station = seat.id.partition("-")[0]
            with self.bank.transaction() as transaction:
                key = transaction.sign("station", station)
            (guest,) = (g.id for g in self.guests if seat.guest.endswith(scan_digest(key, g.badge)))
            self.model.guests[guest].sat_as_stranger = True
            return guest
        return seat.guest

    def seats(self, station):
        games = self.screens[station.id].games
        return [(game, seat) for game in games for seat in station.table.view(game).seats]

    def any_seat(self, station):
        if seats := self.seats(station):
            return self.rng.choice(seats)
        raise Refused("nobody_seated", "")

    @contextmanager
    def faultless(self):
        faults, self.faults = self.faults, []
        try:
            yield
        finally:
            self.faults = faults

    def _place(self):
        """The cashier may hear of an order long after its record, even from a later bank."""
        if not self.may_restore:
            return self.restores, 0
        with self.bank.database.read() as db:
            named = schema.bank_log.c.body.contains(self._telling or "")
            last = db.scalar(select(func.max(schema.bank_log.c.number)).where(named))
        return self.restores, last or 0

    def _pick(self, steps):
        return self.rng.choices(list(steps), list(steps.values()))[0]
