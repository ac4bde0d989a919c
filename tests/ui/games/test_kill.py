"""A process is killed with every game in mid-round, and the next one plays each to its end."""

import subprocess
import sys
from functools import cache
from itertools import takewhile
from random import Random

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.catalogue import GAMES
from tests.evenings import seeded
from tests.programs import ROOT
from tests.ui.games.until_killed import MIDWAY, everything_about


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """`killed(mode)` gives the folder, and what the process last knew of each game."""

    @cache
    def kill(mode):
        folder = tmp_path_factory.mktemp(mode)
        command = [sys.executable, "-m", "tests.ui.games.until_killed", str(folder), mode]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
            lines = list(takewhile(bool, map(str.strip, process.stdout)))
            assert process.poll() is None
            process.kill()
        return folder, dict(line.split(" ", 1) for line in lines)

    return kill


@pytest.mark.parametrize(
    ("game", "mode"), [(key, mode) for key, game in GAMES.items() for mode in game.modes]
)
def test_a_round_goes_on_with_the_same_cards_or_dice(killed, open_window, game, mode):
    folder, before = killed(mode)
    # Another seed, so that nothing could be dealt a second time and come out the same.
    with open_station(folder, surroundings=seeded(2)) as station:
        table = station.table
        assert MIDWAY[game](table.current_round(game).state)
        assert everything_about(table, game) == before[game]

        driver, resumed = open_window(station), table.view(game).round
        assert driver.open(game).felt.round == resumed
        driver.close()

        rng, view = Random(2), table.view(game)
        while view.round.status == "live":
            played = table.current_round(game)
            view = table.play(game, played.game.simulate(played.state, (), rng))
        if mode == "real":
            view = table.pay(game)
        assert (view.previous.id, view.previous.status) == (resumed.id, "paid")
    assert verify(folder).ok
