"""Steps that change a round: voids at the table and from the office, and corrections."""

from risa_desktop.floor.bank.tables.disputes import ChangeStake, VoidRound
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.restake import StakeChange
from risa_desktop.rules.rings import Mark
from tests.floor.simulation.croupier import play


def dispute(sim, station):
    """A paid round, most often a recent one at rings, and its game."""
    screen = sim.screens[station.id]
    rings = [round_id for round_id, game in screen.paid.items() if game == "rings"]
    if not (rounds := [*screen.paid, *rings[-3:] * 3]):
        raise Refused("nothing_paid", "")
    round_id = sim.rng.choice(rounds)
    screen.disputed.add(round_id)
    return round_id, screen.paid[round_id]


def void(sim, station):
    station.table.void(dispute(sim, station)[0], "mistake")
    sim.seen["voids at a table"] += 1


def void_unfinished(sim, station):
    if round_id := station.table.view(sim.any_seat(station)[0]).round.id:
        station.table.void(round_id, "misdeal")


def void_from_the_office(sim):
    round_id, _ = dispute(sim, sim.rng.choice(sim.tables))
    sim.order(VoidRound(round_id, "disputed"), lambda _: sim.seen.update(["voids ordered"]))


def change_a_stake(sim, station):
    """At the table, or from the office."""
    table, screen = station.table, sim.screens[station.id]
    rounds = [each for each in screen.paid.items() if GAMES[each[1]].stakes_apart]
    if not rounds:
        raise Refused("nothing_paid", "")
    round_id, game = sim.rng.choice(rounds[-3:])
    screen.disputed.add(round_id)
    sitters = [sitter.id for sitter in table.sitters_around(round_id)]
    (past,) = (past for past in table.past_rounds(game) if past.id == round_id)
    player = sim.rng.choice([*past.books] or [""])
    change = StakeChange(player, sim.rng.choice([None, *sitters]))
    if sim.rng.random() < 0.5:
        table.change_stake(round_id, change, "wrong player")
        sim.seen["stakes changed"] += 1
    else:
        sim.order(ChangeStake(round_id, change, "wrong player"), lambda _: None)


def correct(sim, station):
    table, (round_id, game) = station.table, dispute(sim, station)
    (past,) = (past for past in table.past_rounds(game) if past.id == round_id)
    table.correct(round_id)
    try:
        if game == "rings":
            table.play(game, Mark(not past.outcome))
        play(sim, station, game, 12)
        sim.seen["corrections corrected"] += bool(past.corrects)
    except Refused:
        pass
    table.cancel_correction(game)


AT_TABLE = {void: 1, void_unfinished: 0.5, correct: 3, change_a_stake: 3}
IN_HALL = {void_from_the_office: 4}
