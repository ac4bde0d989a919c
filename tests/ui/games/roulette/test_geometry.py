from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF

from risa_desktop.rules.roulette.game import SPOTS, WHEEL
from risa_desktop.ui.games.roulette import ball, felt, grid, layout
from risa_desktop.ui.games.roulette.aim import ARROWS, Aim
from risa_desktop.ui.parts.circles import towards


def test_each_of_the_155_bets_is_hit_at_and_around_its_chip():
    for key in SPOTS:
        for x, y in ((0, 0), (-8, -9), (8, -9), (-8, 9), (8, 9)):
            assert layout.spot_at(layout.anchor(key) + QPointF(x, y)) == key


@pytest.mark.parametrize(
    ("x", "y", "key"),
    [
        (1.5, 2.5, "1"),
        (12.5, 0.5, "36"),
        (2, 2.5, "1-4"),
        (2, 2, "1-2-4-5"),
        (1.5, 3, "1-2-3"),
        (1.5, 0, "1-2-3"),
        (2, 3, "1-2-3-4-5-6"),
        (1, 3, "0-1-2-3"),
        (1, 1.9, "0-2"),
        (1, 2.1, "0-1"),
        (13.5, 2.5, "column1"),
        (0.5, 4, None),
    ],
)
def test_cells_edges_and_corners(x, y, key):
    assert grid.spot_at(x, y) == key


def test_the_arrows_reach_every_bet():
    reached, frontier = {"17"}, ["17"]
    for key in frontier:
        steps = {grid.neighbour(key, *way) for way in ARROWS.values()} - reached
        reached |= steps
        frontier += steps
    assert reached == set(SPOTS)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("7", "7"),
        ("20-17", "17-20"),
        ("17/21", "17-18-20-21"),
        ("16-18", "16-17-18"),
        ("16-21", "16-17-18-19-20-21"),
        ("0-1-2", "0-1-2-3"),
        ("D2", "dozen2"),
        ("D4", None),
        ("37", None),
        ("1-12", None),
    ],
)
def test_typed_numbers_name_the_narrowest_bet_that_covers_them(typed, key):
    aim = Aim("red")
    for letter in typed:
        aim = aim.after(letter)
    assert aim.spot == key


def test_the_ball_ends_in_the_drawn_pocket():
    for before, number in pairwise((26, *WHEEL)):
        for progress in (0.9, 1):
            pose = ball.in_flight(before, number, progress)
            point = felt.WHEEL.centre + towards(pose.ball, pose.distance * felt.WHEEL.radius)
            assert felt.WHEEL.number_at(point, pose) == number


def test_the_ball_runs_against_the_rotor_slows_and_bounces():
    poses = [ball.in_flight(0, 17, step / 200) for step in range(201)]
    speeds = [earlier.ball - later.ball for earlier, later in pairwise(poses[:100])]
    assert speeds == sorted(speeds, reverse=True) and speeds[-1] > 0
    assert poses[1].rotor > poses[0].rotor
    heights = [pose.distance for pose in poses]
    assert (heights[0], heights[-1]) == (ball.TRACK, ball.POCKET)
    assert sum(a < b > c for a, b, c in zip(heights, heights[1:], heights[2:], strict=False)) == 3
