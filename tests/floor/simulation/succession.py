"""Steps in which the bank loses its disk, a copy takes its place, and the old bank comes back."""

import sqlite3
from collections import Counter
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind, NoteLeftBehind, lacked_by
from risa_desktop.floor.bank.recovery.succession import replaced_by
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.takeover import take_over
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.backups.checking import branches_in
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log
from risa_desktop.wallet.database import open_file, open_url
from tests.evenings import refused
from tests.floor.simulation.croupier import sit
from tests.floor.simulation.screens import listed_for_the_cashier

# What a line of the old bank's list says, in credits to the guest's good.
LISTED = {"chips_in": 1, "chips_out": -1, "pack": 1, "booked": 1}


@dataclass
class Stick:
    bank: Bank
    keeper: BackupKeeper
    reached: tuple = ()  # the bank's rank and last record, when the stick last kept up


@dataclass
class OldBank:
    url: str
    restores: int
    lost: Counter  # by guest: the credits of the bookings that reached no copy
    doubtful: set = field(default_factory=set)  # the guests of orders that had no answer


def standing(database):
    with Bank(database, logged=False).transaction() as transaction:
        return transaction.evening.rank, log.head(log.driver(transaction.db)).seq


def feed_the_stick(sim):
    if not sim.may_restore:
        return
    if not (sim.stick and sim.stick.bank is sim.bank):
        sim.stick = Stick(sim.bank, BackupKeeper(sim.bank, None, lambda: sim.path / "stick"))
    keeper = sim.stick.keeper
    rose = sim.stick.reached[:1] != standing(sim.bank.database)[:1]
    if rose or sim.rng.random() < 0.15:
        keeper.back_up()
    keeper.ship()
    assert keeper.last.problem is None
    sim.stick.reached = standing(sim.bank.database)


def our_branch(sim):
    rank = str(sim.stick.reached[0])
    (branch,) = (line.id for line in branches_in(sim.path / "stick") if rank in line.id)
    return branch


def restore_from_the_stick(sim):
    """The model goes on from the last bank's branch. Another may be taken only if it has all that
    this one has; the organiser then names this one, as they do when they are asked."""
    if sim.stick and sim.rng.random() < 0.4:
        feed_the_stick(sim)
    if not (sim.stick and sim.stick.bank is sim.bank and _lose_disk(sim, sim.stick.reached)):
        return
    spare, stick, first = sim.path / f"spare {sim.restores}", sim.path / "stick", sim.restores == 1
    try:
        restore(spare, stick, surroundings=sim.wrong_clock())
    except Refused as asked:
        assert asked.code == "choose_branch"
        assert not first or "bookings at a second bank" in sim.seen, "asked for no reason"
        sim.seen["branches chosen"] += 1
        restore(spare, stick, choice=our_branch(sim), surroundings=sim.wrong_clock())
    else:
        if not first:
            unasked = _booked_in(spare)
            restore(spare, stick, choice=our_branch(sim), surroundings=sim.wrong_clock())
            assert _booked_in(spare) <= unasked
    sim.seen["restores from the stick"] += 1
    _carry_on(sim, spare)


def _booked_in(folder):
    with closing(sqlite3.connect(folder / "bank.sqlite")) as db:
        queries = "SELECT id FROM rounds", "SELECT time, kind, credits FROM bookings"
        return {row for query in queries for row in db.execute(query)}


def take_over_at_the_desk(sim):
    desk = sim.desk
    if not (sim.may_restore and desk.folder.copy_file.exists()):
        return
    if sim.rng.random() < 0.4:
        desk.bank_copy.catch_up()
    with closing(open_file(desk.folder.copy_file)) as copy:
        reached = standing(copy)
    if not _lose_disk(sim, reached):
        return
    sim.late.clear()  # those for the desk would reach the one that takes its name
    sim.backups.clear()  # they would wait for the desk, which is the bank now
    sim.stations.pop("desk").close()
    take_over(Folder(desk.folder.path), sim.surroundings(sim.clock))
    sim.bank = sim.start("desk").bank
    sim.desk.sync()
    sim.read_screens()
    assert not sim.unsure
    sim.stations.pop("desk").close()
    sim.seen["takeovers"] += 1
    _carry_on(sim, desk.folder.path.rename(sim.path / f"spare {sim.restores}"))


def _lose_disk(sim, reached):
    """The model keeps just the bookings whose records had reached that copy."""
    rank, number = reached
    if rank != standing(sim.bank.database)[0]:
        return False  # it has yet to hear of the last restore
    kept, lost = sim.model.copy_up_to(sim.restores, number)
    sim.restore_model(kept)
    sim.seen["guests with bookings that reached no copy"] += len(lost)
    sim.bank.close()
    sim.restores += 1
    sim.old_bank = OldBank(
        sim.url, sim.restores, lost, {o.guest for o in sim.desk.orders.waiting()}
    )
    return True


def _carry_on(sim, folder):
    sim.move_bank_to(folder)
    if "desk" not in sim.stations:
        with sim.faultless():
            sim.join("desk", "desk")
    for station in sim.rng.sample(list(sim.stations.values()), sim.rng.randint(1, 4)):
        station.sync()
    if sim.rng.random() < 0.3:
        sim.bank.ask(WaiveCatchUp())
        sim.seen["waits waived"] += 1


@contextmanager
def at_another_bank(sim, other):
    ours, sim.bank = sim.bank, other
    try:
        with sim.faultless():
            yield other
    finally:
        sim.bank = ours


def bring_the_old_bank_back(sim):
    """It deals on until a table that has met the new bank tells it."""
    back = sim.old_bank
    if not back or back.restores != sim.restores:
        return
    rank = standing(sim.bank.database)[0]
    with closing(Bank(open_url(back.url), sim.wrong_clock())) as old, at_another_bank(sim, old):
        guest, credits = sim.rng.choice(sim.guests).id, sim.rng.choice([-20, 30])
        with suppress(Refused):
            old.ask(HandInChips(guest, credits) if credits > 0 else DrawChips(guest, -credits))
            back.lost[guest] += credits
        table = sim.rng.choice(sim.tables)
        if table.table.identity.rank < rank:
            sim.seen["tables at the old bank"] += 1
            sit(sim, table)
            return
        if table.link.name in sim.dead:
            return
        assert not table.sync() and table.status.problem.code == "stale_bank"
        with refused("stale_bank"):
            old.ask(HandInChips(guest, 1))
        lines = old.ask(GetLeftBehind())
        with old.transaction() as transaction:
            lacks = lacked_by(transaction, replaced_by(transaction))
    listed = Counter()
    for line in lines:
        listed[line.guest] += LISTED.get(line.text.code, 0) * line.text.values["credits"]
    for guest in listed.keys() | back.lost.keys():
        unanswered = guest in back.doubtful or (None in back.doubtful and guest not in back.lost)
        known = sim.model.guests[guest]
        indirect = known.ever_merged or known.at_door.packs  # the model books those elsewhere
        assert unanswered or indirect or listed[guest] == back.lost[guest], (guest, listed, back)
    sim.bank.ask(NoteLeftBehind(lacks))
    told = {n.guest for n in sim.bank.ask(Notices(100_000)) if n.text.code == "left_behind"}
    for guest in (guest for guest, credits in back.lost.items() if credits):
        merged = {name for name, it in sim.model.guests.items() if it.ever_merged}
        assert told & (merged if guest in merged else {guest}), guest  # the list names who stayed
    sim.seen["old banks stopped"] += 1
    sim.seen["lines listed by old banks"] += len(lines)
    sim.old_bank = None


def check_nothing_was_doubled(sim):
    """The house makes up only for a guest whose bookings were lost, or who could spend twice."""
    risks = "waits waived", "credits recovered", "tables at the old bank"
    if sim.restores and not any(risk in sim.seen for risk in risks):
        for guest, listed in listed_for_the_cashier(sim.bank).items():
            sim.model.check_unexplained(guest, listed)


IN_HALL = {
    feed_the_stick: 4,
    restore_from_the_stick: 1.5,
    take_over_at_the_desk: 1.5,
    bring_the_old_bank_back: 9,
}
