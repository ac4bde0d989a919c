"""Steps in which a second bank writes to the stick, and may be switched on in the hall: a trial
restore, a mistaken one, or a copied folder. The model is told nothing, so nothing may be lost."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import mkdtemp

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.recovery.rivalry import GetContest, as_rival, meet
from risa_desktop.floor.station.copied_folder import branch_if_copied
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import open_file
from tests.floor.simulation.succession import at_another_bank, feed_the_stick, our_branch, standing


def _tried(sim, spare):
    restore(spare, sim.path / "stick", choice=our_branch(sim), surroundings=sim.wrong_clock())
    return "trial restores"


def _mistaken(sim, spare):
    oldest = min((sim.path / "stick").glob("*.zip"))
    restore(spare, oldest, surroundings=sim.wrong_clock())
    return "mistaken restores"


def _copied(sim, spare):
    branch_if_copied(sim.bank)  # as every start does
    for file in sim.bank.database.path.parent.glob("bank.sqlite*"):
        shutil.copy(file, spare)
    return "copied folders"


def make_a_second_bank(sim):
    if not sim.may_restore or sim.unsure:
        return
    feed_the_stick(sim)
    spare = Path(mkdtemp(dir=sim.path))
    sim.seen[sim.rng.choice([_tried, _mistaken, _copied])(sim, spare)] += 1
    with closing(Bank(open_file(spare / "bank.sqlite"), sim.wrong_clock())) as second:
        branch_if_copied(second)
        sim.second_banks.add(standing(second.database)[0])
        if sim.rng.random() < 0.5:
            _book_at_both(sim, second)
        BackupKeeper(second, None, lambda: sim.path / "stick").back_up()
        if sim.rng.random() < 0.5:
            _switch_on(sim, second)
    feed_the_stick(sim)


def _book_at_both(sim, second):
    guest = sim.guests[0].id
    with suppress(Refused):
        sim.bank.ask(HandInChips(guest, 1))
        sim.model.booked(guest, credits=1, chips=-1)
        second.ask(HandInChips(guest, 1000))
        sim.seen["bookings at a second bank"] += 1


def _switch_on(sim, second):
    with sim.bank.transaction() as transaction:
        running = as_rival(transaction)
    if running.is_candidate:
        return  # either of the two may ask
    with second.transaction() as transaction:
        candidate = as_rival(transaction)
    for bank, rival in ((sim.bank, candidate), (second, running)):
        with bank.rising() as transaction:
            meet(transaction, rival)
    with at_another_bank(sim, second):
        assert not sim.rng.choice(sim.tables).sync()
    assert sim.bank.ask(GetContest()) is None
    sim.seen["second banks switched on"] += 1


IN_HALL = {make_a_second_bank: 3}
