"""A whole evening on real processes, with stations killed and links cut throughout.

A bank, tables, a further cashier, and guests who play on their phones: with a croupier, and at
self-service tables with holograms. The bank's folder is destroyed twice: once it is restored from
the stick, and once the further cashier takes over. Then the evening is closed, and the show runs to
its end while the bank is killed at its draws.

python -m tests.soak.night [--tables 12] [--guests 300] [--rounds 10000] [--phones 9]
                           [--self-service 4] [--seed 0]
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import select

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.recovery.shipping import PROMISED_LAG
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.network.joining import join
from risa_desktop.network.pairing import IssueCode
from risa_desktop.office.backups.chains import banks_in
from risa_desktop.office.rehearsal import SIMULATED_GUESTS
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.wallet import ledger, log, schema
from tests.loopback import Wifi
from tests.programs import RISA, ROOT, free_port, risa
from tests.soak.phone_guests import PhoneGuests
from tests.soak.show import Host, prepare_prizes
from tests.soak.staff import CHIPS, WITH_HOLOGRAMS

# Or a table would find its way round the relay that cuts its link.
WITHOUT_DISCOVERY = (
    "import sys; from risa_desktop.network import discovery; from risa_desktop.cli import main; "
    "discovery.search = lambda *_: (); sys.exit(main())"
)
STAFF = [sys.executable, "-m", "tests.soak.staff"]
PATIENCE_SECONDS = 120
SELF_SERVED = ("holdem", "blackjack", "tribbles", "dice", "draw", "roulette")


class Program:
    """A process that may be killed, and is then started again."""

    def __init__(self, folder, command):
        self.folder, self.command, self.process = folder, command, None
        self.output, self.errors = folder.with_suffix(".out"), folder.with_suffix(".err")
        self.output.touch()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self, *arguments):
        with self.output.open("a") as output, self.errors.open("a") as errors:
            command = [*self.command, "--data", self.folder, *map(str, arguments)]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=errors)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def lines(self):
        return self.output.read_text().split("\n")[:-1]

    def rounds(self):
        return [line.split()[1:3] for line in self.lines()]

    def check(self):
        assert self.running, self.errors.read_text()


class Night(ExitStack):
    """Every other table is behind a relay. The rest must find each new bank by themselves.

    `patient` waits for a copy before the bank is destroyed, and so holds on a busy machine too.
    Otherwise all that was confirmed two seconds earlier must survive.
    """

    def __init__(self, path, seed, patient):
        super().__init__()
        self.path, self.seed, self.patient = path, seed, patient
        self.rng, self.counts, self.programs = Random(seed), Counter(), []
        self.tables, self.links, self.cashiers, self.doubtful = [], {}, [], []
        self.home_port = free_port()

    def open(self, tables, guests, phones, self_service):
        self.serve(self.path / "bank")
        for number in range(tables):
            relayed = number % 2 == 0
            command = [sys.executable, "-c", WITHOUT_DISCOVERY] if relayed else RISA
            table = self.program(f"table-{number}", [*command, "rehearse", "--guests", "1"])
            if relayed:
                self.links[table] = self.enter_context(closing(Wifi((LOOPBACK, self.port))))
            self.pair(table)
            self.tables.append(table)
        self.croupier = self.program("phone-table", [*STAFF, "croupier"])
        self.self_served = [
            self.program(f"self-service-{game}", [*STAFF, "self-service", "--game", game])
            for game in SELF_SERVED[:self_service]
        ]
        for table in self.phone_tables:
            self.pair(table)
            table.start()
        invite(guests, self.bank, self.tables)
        self.add_cashier()
        with open_bank(self.bank.folder) as bank:
            prepare_prizes(bank)
        folders, home = [table.folder for table in self.phone_tables], (LOOPBACK, self.home_port)
        guests = PhoneGuests(self.bank.folder, folders, home, phones, self.seed)
        self.phones = self.enter_context(closing(guests))

    @property
    def phone_tables(self):
        return [self.croupier, *self.self_served]

    def program(self, name, command):
        self.programs.append(program := Program(self.path / name, command))
        self.callback(program.kill)
        return program

    def serve(self, folder):
        """On another port, as another laptop has another address."""
        self.port = free_port()
        where = ["--host", LOOPBACK, "--port", str(self.port), "--backups", self.path / "stick"]
        phones = ["--phones", "--phones-port", str(self.home_port)]
        self.bank = self.program(f"bank-{self.port}", [*RISA, "bank", "serve", *where, *phones])
        self.bank.folder = folder
        self.bank.start()
        self.wait_for(lambda: "listening" in self.bank.errors.read_text())
        for link in self.links.values():
            link.target = (LOOPBACK, self.port)

    def pair(self, program, role="table"):
        with open_bank(self.bank.folder) as bank:
            code = bank.ask(IssueCode(role))
        link = self.links.get(program)
        address = link.address if link else f"{LOOPBACK}:{self.port}"
        join(program.folder, str(address), code)
        with open_laptop(program.folder, connect) as station:
            assert station.sync(), station.status

    def add_cashier(self):
        self.cashiers.append(self.program(f"cashier-{len(self.cashiers)}", [*STAFF, "cashier"]))
        self.pair(self.cashiers[-1], "desk")
        self.cashiers[-1].start()

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.bank.check()
            assert time.monotonic() < deadline
            time.sleep(0.1)

    def play(self, rounds, mishap_seconds):
        share, unfinished = -(-rounds // len(self.tables)), set(self.tables)
        disasters = [(1 / 3, self.restore_from_the_stick), (2 / 3, self.take_over)]
        next_mishap = time.monotonic() + mishap_seconds
        while unfinished or disasters:
            for table in list(unfinished):
                if table.process is None:
                    table.start("--rounds", max(0, share - len(table.lines())), "--seed", self.seed)
                elif not table.running:
                    assert table.process.returncode == 0, table.errors.read_text()
                    unfinished.remove(table)
            played = sum(len(table.lines()) for table in self.tables)
            if disasters and played >= disasters[0][0] * rounds:
                disasters.pop(0)[1]()
                for table in self.tables:  # the new bank also waits for one that has finished
                    if table.process and table.process.poll() == 0:
                        table.process = None
                        unfinished.add(table)
            elif unfinished and time.monotonic() >= next_mishap:
                pause = self.mishap([t for t in self.tables if t in unfinished], mishap_seconds)
                next_mishap = time.monotonic() + pause * mishap_seconds
            time.sleep(0.05)

    def mishap(self, playing, seconds):
        """Gives how long it is calm afterwards, in multiples of `seconds`."""
        kinds = {"table killed": 4, "link cut": 5, "bank killed": 1, "cashier killed": 1}
        kinds["self-service table killed"] = 2
        (mishap,) = self.rng.choices(list(kinds), list(kinds.values()))
        self.counts[mishap] += 1
        if mishap == "table killed":
            self.rng.choice(playing).kill()
        elif mishap == "link cut":
            link = self.rng.choice(list(self.links.values()))
            link.cut_until = time.monotonic() + self.rng.uniform(0.5, 3) * seconds
        else:
            victims = {"bank killed": [self.bank], "cashier killed": self.cashiers[-1:]}
            program = self.rng.choice(victims.get(mishap, self.self_served))
            program.kill()
            program.start()
        return self.rng.uniform(0.5, 1.5) + (mishap == "bank killed")

    def restore_from_the_stick(self):
        self.destroy_bank(lambda: banks_in(self.path / "stick")[0].lines()[0][0].heads[-1].seq)
        risa("restore", self.path / "stick", "--data", self.path / "spare", check=True)
        self.serve(self.path / "spare")
        self.counts["restored from the stick"] += 1

    def take_over(self):
        cashier = self.cashiers[-1]
        self.destroy_bank(lambda: last_record(Folder(cashier.folder).copy_file))
        cashier.kill()
        risa("bank", "take-over", "--data", cashier.folder, check=True)
        self.serve(cashier.folder)
        self.add_cashier()
        self.counts["taken over"] += 1

    def destroy_bank(self, copied):
        """In mid-work, once the copy is in being. `copied` gives its last record."""
        self.see_everyone_work()
        safe_until, last = time.time(), last_record(Folder(self.bank.folder).bank_file)

        def has_it():
            with suppress(Refused, sqlite3.Error):
                return copied() >= last

        self.wait_for(has_it)
        if not self.patient:
            time.sleep(PROMISED_LAG / 1000 + self.rng.uniform(2, 4))
            safe_until = time.time() - PROMISED_LAG / 1000
        self.bank.kill()
        shutil.rmtree(self.bank.folder)
        self.doubtful.append((safe_until, time.time()))

    def see_everyone_work(self):
        working = self.cashiers[-1], self.croupier
        before = [len(program.lines()) for program in working]

        def have_worked():
            for each in (*working, *self.self_served, self.phones):
                each.check()
            return all(len(p.lines()) > n + 1 for p, n in zip(working, before, strict=True))

        self.wait_for(have_worked)

    def end(self, kills_in_show):
        """The last cashier's laptop is the host's from here on."""
        self.see_everyone_work()
        self.wait_for(lambda: all(table.lines() for table in self.self_served))
        self.cashiers[-1].kill()
        with open_laptop(self.cashiers[-1].folder, connect) as desk:
            desk.start()
            self.wait_for(lambda: desk.sync() and not desk.orders.waiting())
            host = Host(self, desk, kills_in_show)
            host.send_seats_home()
            self.phones.stop()
            self.counts.update(host.run_show())
        for table in self.phone_tables:
            table.check()
            table.kill()

    def audit(self):
        with open_bank(self.bank.folder) as bank:
            behind = [line.name for line in bank.ask(ListStations()) if line.behind]
            assert not bank.ask(GetEvening()).catching_up, behind
            cards = bank.ask(FindGuests(limit=100_000))
        for program in self.programs:
            assert "Traceback" not in program.errors.read_text(), program.errors.read_text()
        bookings = [json.loads(line) for cashier in self.cashiers for line in cashier.lines()]
        self_served = [line for table in self.self_served for line in table.lines()]
        return {
            **audit_tables(self.bank, [*self.tables, *self.phone_tables]),
            **audit_cashiers(bookings, cards, self.doubtful),
            **self.phones.audit(cards),
            "rounds by phone with a croupier": len(self.croupier.lines()),
            "rounds at self-service": dict(Counter(line.split()[2] for line in self_served)),
            "rounds with holograms": sum(line.endswith(WITH_HOLOGRAMS) for line in self_served),
            **self.counts,
        }


def night(
    path,
    *,
    tables,
    guests,
    rounds,
    phones,
    self_service,
    seed,
    mishap_seconds=3.0,
    kills_in_show=5,
    patient=False,
):
    with Night(path, seed, patient) as hall:
        hall.open(tables, guests, phones, self_service)
        hall.play(rounds, mishap_seconds)
        hall.end(kills_in_show)
        return hall.audit()


def last_record(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
        return log.head(db).seq


def invite(guests, bank, tables):
    """Every table knows every guest, so that they wander about the hall."""
    risa("rehearse", "--data", tables[0].folder, "--guests", guests, "--rounds", 0, check=True)
    with open_bank(bank.folder) as transaction:
        badges = [guest.badge for guest in transaction.ask(FindGuests(limit=guests))]
    for table in tables:
        with open_table_database(Folder(table.folder)) as (database, _), database.write() as db:
            SIMULATED_GUESTS.save(db, badges)


def audit_tables(bank, tables):
    hall, *verdicts = (asdict(verify(program.folder)) for program in (bank, *tables))
    assert all(each["ok"] and not each["unsent"] for each in (hall, *verdicts)), (hall, verdicts)
    assert hall["rounds"] == sum(each["rounds"] for each in verdicts)
    reported = dict(line for table in tables for line in table.rounds())
    with open_bank(bank.folder) as opened, opened.transaction() as transaction:
        assert reported.keys() <= set(transaction.db.scalars(select(schema.rounds.c.id)))
        for table in tables:
            with open_table_database(Folder(table.folder)) as (own, identity), own.read() as db:
                assert ledger.head_of(db, identity.station) == ledger.head_of(
                    transaction.db, identity.station
                )
    counts = {key: hall[key] for key in ("guests", "rounds", "entries")}
    return {**counts, "reported": len(reported), "games": dict(Counter(reported.values()))}


def audit_cashiers(bookings, cards, doubtful):
    """Nothing is booked twice, and only a bank's last moments may be missing."""
    at_door = [card for card in cards if card.name.startswith("Door ")]
    named = {card.name: card for card in at_door}
    assert len(named) == len(at_door)
    assert {(card.packs, card.chips_out) for card in at_door} <= {(1, 0), (1, -CHIPS)}
    assert all(card.credits == 47 - card.chips_out for card in at_door)
    lost = 0
    for kind, name, value, when in bookings:
        card = named.get(name)
        kept = card and {"guest": card.id == value, "badge": card.badge == value}.get(
            kind, card.chips_out == -CHIPS
        )
        assert kept or any(since < when <= until + 1 for since, until in doubtful), (kind, name)
        lost += not kept
    return {"cashiers' bookings": len(bookings), "lost in a bank's last two seconds": lost}


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    sizes = {"tables": 12, "guests": 300, "rounds": 10_000, "phones": 9, "self-service": 4}
    for option, default in (sizes | {"seed": 0}).items():
        parser.add_argument(f"--{option}", type=int, default=default)
    with TemporaryDirectory() as scratch:
        print(json.dumps(night(Path(scratch), **vars(parser.parse_args()))))
