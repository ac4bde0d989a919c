"""Steps of the organiser's own attractions: rounds at a table, and awards to everyone."""

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.tables.awards import AwardEveryone, GivenAwards
from risa_desktop.rules.game import Award
from tests.evenings import change_rules
from tests.fair import FAIR
from tests.floor.simulation.croupier import play, sit

GAME = "attractions"
CHEERS = Award("Toast: Cheers", 3, "played Toast")


def run_an_attraction(sim, station):
    if GAME not in station.rules.on_offer:
        change_rules(sim.bank, FAIR)
        station.sync()
    sit(sim, station, game=GAME)
    station.table.choose(GAME, "running", sim.rng.choice(["Wheel", "Wheel", "Quiz", "Toast"]))
    play(sim, station, GAME)
    sim.seen["attractions run"] += 1


def award_everyone(sim):
    if sim.unsure:  # the model may not know yet who is merged with whom
        return
    present = [card.id for card in sim.bank.ask(FindGuests(limit=1000)) if card.packs]

    def booked(given):
        assert given.guests == len(present)
        for guest in present:
            sim.model.booked(guest, CHEERS.credits)
        sim.seen["awards to everyone"] += 1

    booked(sim.bank.ask(AwardEveryone(GAME, CHEERS, len(sim.bank.ask(GivenAwards())))))


AT_TABLE = {run_an_attraction: 2}
IN_HALL = {award_everyone: 1}
