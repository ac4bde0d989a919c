"""A seeded evening on the real bank and tables, in which everything goes wrong.

Many seeds: python -m tests.floor.simulation FIRST LAST
"""

import sys
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from risa_desktop.floor.bank.disputes import Notices, VoidRound
from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests import FindGuests
from risa_desktop.floor.bank.packs import IssuePack
from risa_desktop.floor.bank.restored import WaiveCatchUp
from risa_desktop.floor.bank.stations import RecoverStation
from risa_desktop.floor.facts import Exchanged, Settled, Voided, body_of
from risa_desktop.floor.link import Unreachable, unreachable
from risa_desktop.office.backup import restore, write_backup
from risa_desktop.office.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.darts import StepUp, Throw
from risa_desktop.wallet import accounts, ledger, schema
from tests.evenings import Clock
from tests.hall import Hall, Wire

STEPS = 160
TABLES = ("north", "south", "east")
PLAYED = ("roulette", "roulette", "dice", "blackjack", "holdem", "rings")
YEAR = 365 * 86_400


class Crash(BaseException):
    pass


class BadWire(Wire):
    def call(self, request, call_id, operator):
        hall = self.hall
        fault = hall.rng.choice(["none"] * 12 + hall.faults) if hall.faults else "none"
        hall.seen[fault] += 1
        if self.name in hall.dead or fault == "dropped":
            raise unreachable()
        if fault in ("delayed", "repeated"):
            hall.late.append(lambda: self.deliver(request, call_id, operator))
        if fault == "delayed":
            raise unreachable()
        try:
            with hall.crashing(hall.bank.database, fault == "bank crash"):
                result = self.deliver(request, call_id, operator)
        except Crash:
            raise unreachable() from None
        if fault in ("late reply", "repeated") and isinstance(request, Exchange):
            hall.late.append(lambda: hall.stations[self.name].table.receive(result))
        if fault in ("late reply", "lost reply"):
            raise unreachable()
        return result


class Simulation(Hall):
    wire = BadWire

    def __init__(self, path, url, seed):
        super().__init__(path, url, seed)
        self.rng, self.seen = Random(seed), Counter()
        self.faults, self.late, self.dead, self.backups, self.codes = [], [], set(), [], []
        self.clocks = {t: Clock(self.clock() + self.rng.randint(-9, 9) * YEAR) for t in TABLES}
        self.guests = [self.register(f"Guest {n}") for n in range(5)]
        self.desk = self.join("desk", "desk")
        for name in TABLES:
            self.join(name, clock=self.clocks[name])
        self.reported = {}  # every round that a table showed as paid
        self.faults = ["dropped", "delayed", "repeated", "lost reply", "late reply", "bank crash"]

    @contextmanager
    def crashing(self, database, armed):
        """Stop the program just before, or just after, one of its next commits."""
        write, left = database.write, [self.rng.randrange(6) if armed else -1]

        def count():
            left[0] -= 1
            if left[0] == -1:
                raise Crash

        @contextmanager
        def fatal_write():
            with write() as db:
                yield db
                count()
            count()

        database.write = fatal_write
        try:
            yield
        finally:
            database.write = write

    def run(self):
        rng = self.rng
        at_table = [self.sit] * 5 + [self.play] * 8 + [self.leave] * 2 + [self.sync] * 4
        at_table += [self.throw_darts] * 3 + [self.sit_twice, self.mend, self.chips]
        in_hall = [self.deliver_late] * 8 + [self.redeem] * 6 + [self.back_up] * 2
        in_hall += [self.kill_table, self.revive, self.revive, self.register_late]
        in_hall += [self.restore_bank] * (self.url.startswith("sqlite") and rng.random() < 0.5)
        for _ in range(STEPS):
            for clock in (self.clock, *self.clocks.values()):
                clock.seconds += rng.choice([1, 1, 5, 60])
            if rng.random() < 0.25:
                with suppress(Refused):
                    rng.choice(in_hall)()
                continue
            name = rng.choice(TABLES)
            station = self.stations[name]
            try:
                with suppress(Refused), self.crashing(station.table.database, rng.random() < 0.15):
                    rng.choice(at_table)(station)
            except Crash:
                self.seen["table crash"] += 1
                self.start(name, self.clocks[name])
        self.end_evening()

    def sit(self, station, guest=None, game=None):
        badge, game = (guest or self.rng.choice(self.guests)).badge, game or self.rng.choice(PLAYED)
        try:
            return station.sit(game, badge=badge, credits=self.rng.choice([None] * 5 + [10]))
        except Unreachable:
            if self.rng.random() < 0.6:
                raise
            self.seen["seated without the bank"] += 1
            return station.table.sit_without_bank(game, badge, 0 if game == "darts" else 20)

    def sit_twice(self, station):
        """Both asks are stored before either is sent."""
        other = self.stations[self.rng.choice(TABLES)]
        guest, deliver = self.rng.choice(self.guests), station.link.deliver

        def overtaken(*call):
            station.link.deliver = deliver
            with suppress(Refused):
                self.sit(other, guest)
            return deliver(*call)

        if other is not station:
            self.seen["scanned at two tables"] += 1
            station.link.deliver = overtaken
            try:
                self.sit(station, guest)
            finally:
                station.link.deliver = deliver

    def seats(self, station):
        return [(game, seat) for game in GAMES for seat in station.table.view(game).seats]

    def any_seat(self, station):
        if seats := self.seats(station):
            return self.rng.choice(seats)
        raise Refused("nobody_seated", "")

    def play(self, station, game=None, moves=None):
        table, game = station.table, game or self.any_seat(station)[0]
        if not table.view(game).round.id and not moves:
            table.set_mode(game, self.rng.choice(GAMES[game].modes))
        for _ in range(moves or self.rng.randint(1, 12)):
            view = table.view(game)
            if view.round.status == "due":
                view = table.pay(game)
            else:
                players = [seat.player for seat in view.seats]
                move = GAMES[game].simulate(table.current_round(game).state, players, self.rng)
                if move is None:
                    return
                view = table.play(game, move)
            if view.previous and view.previous.status == "paid":
                self.reported[view.previous.id] = station.id
            if not view.round.id:
                return

    def throw_darts(self, station):
        table, guest = (
            station.table,
            self.rng.choice([self.guests[0], self.rng.choice(self.guests)]),
        )
        if table.view("darts").round.id:
            return self.play(station, "darts", 5)
        sitting = self.sit(station, guest, "darts")
        if credits := table.view("darts").seat(sitting).credits:
            table.cash_out(sitting, credits)
        table.play("darts", StepUp(table.view("darts").seat(sitting).player, chips_gone=True))
        for _ in range(3):
            table.play("darts", Throw("T20"))
        self.codes.append((guest.id, table.pay("darts").previous.coupon))
        return table.leave(sitting)

    def chips(self, station):
        exchange = self.rng.choice([station.table.buy_in, station.table.cash_out])
        exchange(self.any_seat(station)[1].id, self.rng.randint(1, 30))

    def leave(self, station):
        seat = self.any_seat(station)[1]
        station.table.leave(seat.id, with_chips=not seat.has_wallet or self.rng.random() < 0.2)

    def sync(self, station):
        station.table.release_idle()
        station.sync()

    def mend(self, station):
        ours = [round_id for round_id, table in self.reported.items() if table == station.id]
        if ours and self.rng.random() < 0.5:
            self.desk.ask(VoidRound(self.rng.choice(ours), "disputed"))
        elif ours:
            station.table.void(self.rng.choice(ours), "mistake")

    def redeem(self):
        if self.codes:
            guest, code = self.rng.choice(self.codes[-2:])
            self.desk.ask(IssuePack(guest, self.rng.choice([code, None])))
            self.seen["packs redeemed"] += 1

    def register_late(self):
        self.guests.append(self.register("Latecomer"))

    def deliver_late(self):
        if self.late:
            self.late.pop(self.rng.randrange(len(self.late)))()

    def back_up(self):
        self.backups.append(self.path / f"backup {len(self.backups)}.zip")
        write_backup(self.bank.database, None, self.backups[-1])

    def restore_bank(self):
        if self.backups:
            self.bank.close()
            self.restores += 1
            spare = self.path / f"spare {self.restores}"
            restore(spare, self.rng.choice(self.backups))
            self.open_bank(f"sqlite:///{spare / 'bank.sqlite'}")
            self.seen["restores"] += 1
            for station in self.rng.sample(list(self.stations.values()), self.rng.randint(2, 4)):
                station.sync()
            if self.rng.random() < 0.3:
                self.bank.ask(WaiveCatchUp())

    def kill_table(self):
        name = self.rng.choice(TABLES)
        self.dead.add(name)
        if self.rng.random() < 0.7:
            self.seen["credits recovered"] += self.bank.ask(RecoverStation(self.stations[name].id))

    def revive(self):
        self.dead.clear()

    def end_evening(self):
        self.faults, self.dead = [], set()
        for station in self.stations.values():
            for game in GAMES:
                if round_id := station.table.view(game).round.id:
                    station.table.void(round_id, "closing")
        for _ in range(2):
            for station in self.stations.values():
                for _, seat in self.seats(station):
                    station.table.leave(seat.id, with_chips=not seat.has_wallet)
                assert station.sync(), station.status
            while self.late:
                with suppress(Refused):
                    self.deliver_late()

    def audit(self):
        verdict = verify(self.path, self.url)
        assert verdict.ok, verdict.problems
        with self.bank.books() as books:
            db = books.db
            assert not books.evening.catching_up
            balances = dict(db.execute(select(schema.accounts)).all())
            assert sum(balances.values()) == 0
            resting = {accounts.kind_of(name) for name, credits in balances.items() if credits}
            assert resting <= {"house", "chips", "wallet"}
            assert self.reported.keys() <= set(db.scalars(select(schema.rounds.c.id)))
            packs = select(func.count()).where(schema.entries.c.kind == "pack").group_by("guest")
            assert max(db.scalars(packs.select_from(schema.entries))) <= 4
            guest_at = dict(db.execute(select(schema.sittings.c["id", "guest"])).all())
            gains = Counter()
            for name, station in self.stations.items():
                assert verify(self.path / name).ok
                with station.table.database.read() as own:
                    events = list(ledger.all_events(own, station.id))
                    tray = accounts.chips(station.id)
                    assert ledger.balance(own, tray) == balances.get(tray, 0)
                assert events == list(ledger.all_events(db, station.id))
                for sitting, gain in gains_in(events).items():
                    gains[guest_at.get(sitting)] += gain
        # What the tables saw a guest win and lose explains their wallet, or the cashier is told.
        listed = {notice.guest for notice in self.bank.ask(Notices())}
        for guest in self.bank.ask(FindGuests()):
            assert guest.credits == guest.wallet
            if guest.id not in listed:
                assert guest.wallet == 47 * guest.packs + gains[guest.id], guest
                self.seen["wallets explained"] += 1
            self.seen["guests with four packs"] += guest.packs == 4
        self.seen["rounds"] += verdict.rounds


def gains_in(events):
    gains, paid = Counter(), {}
    for body in map(body_of, events):
        fact = body.fact
        if isinstance(fact, Exchanged):
            gains[fact.sitting] += body.entries[0].change_of(accounts.seat(fact.sitting))
        elif isinstance(fact, Settled):
            paid[fact.round] = fact.books
        elif isinstance(fact, Voided):
            del paid[fact.round]
    for books in paid.values():
        gains.update({player: position.net for player, position in books.items()})
    return gains


def simulate(seed, path, url=None):
    """Gives the counts of what went wrong, and was borne."""
    with closing(Simulation(path, url or f"sqlite:///{path / 'bank.sqlite'}", seed)) as simulation:
        simulation.run()
        simulation.audit()
        return simulation.seen


if __name__ == "__main__":
    total = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print("seed", seed, file=sys.stderr, end="\r")
        with TemporaryDirectory() as folder:
            total += simulate(seed, Path(folder))
    print(dict(total))
