"""A hologram's decision at a full table, beside a stored move of the same game."""

from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Stake
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.evenings import change_rules, seat_new_guest

DECISIONS = 600


def measure():
    for game in (key for key, rules in GAMES.items() if rules.takes_holograms):
        with (
            TemporaryDirectory() as folder,
            open_station(Path(folder), surroundings=Surroundings(Random(1))) as station,
        ):
            decisions, moves = _play(station, game)
        slow = quantiles(decisions, n=20)[-1]
        yield Ratio(f"a hologram's decision: {game}", median(decisions), median(moves), 10)
        yield Ratio(f"a slow decision (95th percentile): {game}", slow, median(moves), 10)


def _play(station, game):
    """A decision includes making the seat's view. The moves are a simulated guest's."""
    table, rng, decisions, moves = station.table, Random(2), [], []
    change_rules(station, "[holograms]\nbudget = 1000000")
    table.set_mode(game, "screen")
    seat_new_guest(station, game, "Jana", 100_000)
    table.add_hologram(game, fill=True)
    while len(decisions) < DECISIONS:
        view = table.view(game)
        if turn := table.hologram_turn(game):
            decisions.append(milliseconds(lambda: table.hologram_turn(game).decide(rng)))
            table.play_hologram(turn)
        elif opening := view.opening(croupier=False):
            table.play(game, opening)
        elif not view.round.id:
            table.play(game, Stake(view.seats[0].player, 5))
        else:
            move = GAMES[game].simulate(table.current_round(game).state, (), rng)
            moves.append(milliseconds(partial(table.play, game, move)))
    return decisions, moves
