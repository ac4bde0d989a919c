"""python -m tests.ui.games.until_killed FOLDER MODE: leaves every game in mid-round, and waits."""

import sys
from pathlib import Path
from random import Random

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.round import encode
from tests.benchmarks.play import steps
from tests.evenings import change_rules, seeded
from tests.fair import FAIR

MIDWAY = {
    "roulette": lambda state: state.phase == "locked",
    "blackjack": lambda state: state.acting and len(state.acting.cards) == 3,
    "dice": lambda state: state.dice,
    "draw": lambda state: state.street == 1,
    "holdem": lambda state: state.street == 1,
    "tribbles": lambda state: (
        len(state.scores) == 2 and any(map(state.poisoned_now, range(len(state.seats))))
    ),
    "rings": lambda state: state.misses == 2,
    "darts": lambda state: len(state.throws) == 2,
    "attractions": lambda state: state.entries,
}


def everything_about(table, game):
    """The round with its secrets, and what each player holds."""
    view = table.view(game)
    played = table.current_round(game)
    return encode([view.round.id, played.moves, played.state, [s.credits for s in view.seats]])


def main(folder, mode):
    station = open_station(Path(folder), surroundings=seeded(1))
    change_rules(station, "[tribbles]\nhand = 3" + FAIR)
    for key, game in GAMES.items():
        if mode in game.modes:
            for step in steps(station, key, Random(1), mode):
                step()
                if MIDWAY[key](station.table.current_round(key).state):
                    break
            print(key, everything_about(station.table, key), flush=True)
    print(flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
