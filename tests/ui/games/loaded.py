"""Tables whose next dice or cards a test has chosen, and a table that is killed in mid-round."""

import subprocess
import sys
from collections import deque
from random import Random

from tests.programs import ROOT


class Loaded(Random):
    def __init__(self):
        super().__init__(0)
        self.coming = deque()

    def choice(self, faces):
        return int(self.coming.popleft())

    def sample(self, deck, count, *, counts):
        return [self.coming.popleft()]


_UNTIL_KILLED = """
import sys
from pathlib import Path
from risa_desktop.floor.opening import open_station
from risa_desktop.rules.round import encode
from tests.evenings import seat_new_guest, seeded

station, game = open_station(Path(sys.argv[1]), surroundings=seeded(1)), sys.argv[2]
station.table.set_mode(game, "screen")
seat_new_guest(station, game, "Jana", 5000)
rng, played = seeded(2).chance, station.table.current_round(game)
while not any(move.chance for move in played.moves):
    players = [seat.player for seat in station.table.view(game).seats]
    station.table.play(game, played.game.simulate(played.state, players, rng))
    played = station.table.current_round(game)
print(encode(played.state), flush=True)
sys.stdin.read()
"""


def killed_in_mid_round(folder, game):
    """Jana stakes and gets her first dice or cards in another process. Gives the state as JSON."""
    command = [sys.executable, "-c", _UNTIL_KILLED, str(folder), game]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        state = process.stdout.readline().strip()
        process.kill()
    return state
