"""Steps of the hall's machines: late messages, restarts, lost tables and a restored bank."""

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.stations import ListStations, RecoverStation
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_file import write_backup
from tests.floor.simulation.evening import TABLES
from tests.floor.simulation.screens import listed_for_the_cashier


def deliver_late(sim):
    if sim.late:
        sim.late.pop(sim.rng.randrange(len(sim.late)))()


def restart_desk(sim):
    sim.start("desk").sync()


def come_into_step(sim):
    """The network is good for a while."""
    sim.dead.clear()
    with sim.faultless():
        for station in [*sim.stations.values()] * 3:
            station.sync()
    sim.read_screens()
    if not sim.bank.ask(GetEvening()).catching_up:
        sim.model.in_step(listed_for_the_cashier(sim.bank))


def back_up(sim):
    """Not while an order is unanswered: the model could not tell whether the backup holds it."""
    if sim.may_restore and not sim.unsure:
        file = sim.path / f"backup {len(sim.backups)}.zip"
        write_backup(sim.bank.database, None, file)
        sim.backups.append((file, sim.model.backup()))


def restore_bank(sim):
    if not sim.backups:
        return
    file, known = sim.rng.choice(sim.backups)
    sim.bank.close()
    sim.restores += 1
    spare = sim.path / f"spare {sim.restores}"
    restore(spare, file, surroundings=sim.wrong_clock())
    sim.move_bank_to(spare)
    sim.restore_model(known)
    sim.seen["restores"] += 1
    for station in sim.rng.sample(list(sim.stations.values()), sim.rng.randint(2, 4)):
        station.sync()
    if sim.rng.random() < 0.3:
        sim.bank.ask(WaiveCatchUp())
        sim.seen["waits waived"] += 1


def kill_table(sim):
    name = sim.rng.choice(TABLES)
    station = sim.stations[name].id
    sim.dead.add(name)
    if sim.rng.random() < 0.5:
        for line in sim.bank.ask(ListStations()):
            for seat in line.seats if line.id == station else ():
                sim.model.recovered(station, seat.guest)
        sim.given_up.add(station)
        sim.seen["credits recovered"] += sim.bank.ask(RecoverStation(station))


def revive(sim):
    sim.dead.clear()


IN_HALL = {
    deliver_late: 8,
    restart_desk: 1,
    come_into_step: 2,
    back_up: 2,
    restore_bank: 2,
    kill_table: 1,
    revive: 2,
}
