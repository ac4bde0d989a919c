"""A seeded evening on the real bank and tables, in which everything goes wrong.

Many seeds: python -m tests.floor.simulation FIRST LAST

Each module in `SUBJECTS` gives weighted steps: `AT_TABLE` take the simulation and a station, and
`IN_HALL` the simulation alone. A step tells `simulation.model` what the staff were told.
"""

from contextlib import closing

from tests.floor.simulation import (
    attractions,
    audit,
    cashier,
    croupier,
    desk,
    mending,
    mishaps,
    spares,
    succession,
)
from tests.floor.simulation.evening import Simulation

SUBJECTS = (
    croupier,
    mending,
    attractions,
    cashier,
    desk,
    mishaps,
    spares,
    succession,
)


def simulate(seed, path, url=None):
    """Gives the counts of what went wrong, and was borne."""
    at_table = {step: n for s in SUBJECTS for step, n in getattr(s, "AT_TABLE", {}).items()}
    in_hall = {step: n for s in SUBJECTS for step, n in getattr(s, "IN_HALL", {}).items()}
    with closing(Simulation(path, url or f"sqlite:///{path / 'bank.sqlite'}", seed)) as simulation:
        desk.begin(simulation)
        simulation.run(at_table, in_hall)
        audit.end_evening(simulation)
        audit.check_books(simulation)
        audit.check_guests(simulation)
        succession.check_nothing_was_doubled(simulation)
        audit.check_honours(simulation)
        return simulation.seen
