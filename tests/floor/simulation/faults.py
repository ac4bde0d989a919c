"""A network that loses and repeats, and programs that stop at a commit."""

from contextlib import contextmanager

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.link import unreachable
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.recovery.succession import be_the_bank_again, replaced_by
from risa_desktop.refusal import Refused
from tests.hall import Wire

FAULTS = ("dropped", "delayed", "repeated", "lost reply", "late reply", "bank crash")


class Crash(BaseException):
    committed = False


@contextmanager
def crashing(database, after):
    """Stop the program just before, or just after, a commit: at the step `after` these, if any."""
    write, left = database.write, [-1 if after is None else after]

    def count(committed):
        left[0] -= 1
        if left[0] == -1:
            crash = Crash()
            crash.committed = committed
            raise crash

    @contextmanager
    def fatal_write():
        with write() as db:
            yield db
            count(False)
        count(True)

    database.write = fatal_write
    try:
        yield
    finally:
        database.write = write


@contextmanager
def postponing_crash(database):
    """A crash that is due just after a commit comes at the end of the block."""
    write, due = database.write, []

    @contextmanager
    def spared_write():
        try:
            with write() as db:
                yield db
        except Crash as crash:
            if not crash.committed:
                raise
            due.append(crash)

    database.write = spared_write
    try:
        yield
    finally:
        database.write = write
    if due:
        raise due[0]


class BadWire(Wire):
    def deliver(self, request, call_id, operator):
        """A restored bank asks when it hears of a dead one it never knew. A person says yes."""
        try:
            return super().deliver(request, call_id, operator)
        except Refused:
            bank = self.hall.bank
            if not (self.hall.is_the_bank(bank) and bank.ask(GetContest())):
                raise
        with bank.rising() as transaction:
            assert replaced_by(transaction).rank not in self.hall.second_banks
            be_the_bank_again(transaction)
        self.hall.seen["banks that asked"] += 1
        return super().deliver(request, call_id, operator)

    def call(self, request, call_id, operator):
        hall = self.hall
        calm = 5 if request.once else 12  # orders are few, so they are hit harder
        fault = hall.rng.choice(["none"] * calm + hall.faults) if hall.faults else "none"
        hall.seen[fault] += 1
        if self.name in hall.dead or fault == "dropped":
            raise unreachable()
        if fault in ("delayed", "repeated"):
            bank = hall.bank

            def arrive():
                if hall.bank is bank or not request.once:
                    self.deliver(request, call_id, operator)

            hall.late.append(arrive)
        if fault == "delayed":
            raise unreachable()
        try:
            with crashing(hall.bank.database, hall.crash_point(fault == "bank crash")):
                result = self.deliver(request, call_id, operator)
        except Crash:
            raise unreachable() from None
        if fault in ("late reply", "repeated") and isinstance(request, Exchange):
            hall.late.append(lambda: hall.stations[self.name].table.receive(result))
        if fault in ("late reply", "lost reply"):
            raise unreachable()
        return result
