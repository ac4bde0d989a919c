"""A frame repaints only what moves, and must still look like one that was painted whole."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from risa_desktop.ui.games import game_screen
from tests.benchmarks.play import steps
from tests.fair import open_fair
from tests.ui.held_time import HeldTime

MOVES = {
    "blackjack": 40,
    "attractions": 12,
    "dice": 8,
    "darts": 8,
    "roulette": 22,
    "rings": 16,
    "tribbles": 9,
}
ROUNDING = 24  # of 255: a smoothed edge may differ a little where a clip cuts it


def pixels(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("game", MOVES)
def test_no_frame_leaves_a_trail_or_a_gap(qapp, station, game):
    open_fair(station)
    felt, frames = game_screen(game).felt(), 0
    felt.resize(520, 300)
    felt.show_table(station.table.view(game))
    felt.show()
    time = HeldTime(felt)
    for move in islice(steps(station, game, Random(1)), MOVES[game]):
        move()
        felt.show_table(station.table.view(game))
        QApplication.processEvents()
        while felt.moving:
            time.run(130)
            on_screen = pixels(felt.screen().grabWindow(felt.winId()))
            assert abs(on_screen - pixels(felt.grab())).max() <= ROUNDING, (frames, felt.step_name)
            frames += 1
    felt.close()
    assert frames > 10
