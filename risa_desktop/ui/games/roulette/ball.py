"""The path of the ball, worked back from the pocket in which it has to end.

Angles are degrees clockwise from the top; distances are parts of the wheel's radius.
"""

from math import pi, sin
from typing import NamedTuple

from risa_desktop.rules.roulette.game import WHEEL

POCKET_ANGLE = 360 / len(WHEEL)
TRACK, POCKET = 0.868, 0.532
FALLS, _FIRST_BOUNCE, _SETTLED = 0.50, 0.64, 0.88
_BALL_TURNS, _ROTOR_TURNS = 6, 1
_BOUNCES = ((0.45, 0.15), (0.33, 0.07), (0.22, 0.025))  # each one's share of the time, and height


class Pose(NamedTuple):
    rotor: float  # where the zero is
    ball: float
    distance: float


def pocket_angle(number: int) -> float:
    return WHEEL.index(number) * POCKET_ANGLE


def at_rest(number: int) -> Pose:
    """The wheel stops with the number upright at the top, where it is easiest to read."""
    return Pose(-pocket_angle(number), 0, POCKET)


def in_flight(before: int, number: int, progress: float) -> Pose:
    """The wheel `progress` of the way from its rest at `before` to its rest at `number`."""
    start, end = at_rest(before).rotor, at_rest(number).rotor
    travel = (end - start) % 360 + 360 * _ROTOR_TURNS
    rotor = start + travel * (1 - (1 - progress) ** 2)
    # The ball runs against the rotor, and loses the last of its lead as it settles.
    lead = 360 * (_BALL_TURNS + _ROTOR_TURNS) * max(0.0, 1 - progress / _SETTLED) ** 2.1
    return Pose(rotor, rotor + pocket_angle(number) + lead, _distance(progress))


def _distance(progress: float) -> float:
    if progress < _FIRST_BOUNCE:
        fallen = max(0.0, progress - FALLS) / (_FIRST_BOUNCE - FALLS)
        return TRACK - (TRACK - POCKET) * fallen**2
    bouncing = (progress - _FIRST_BOUNCE) / (_SETTLED - _FIRST_BOUNCE)
    for share, height in _BOUNCES:
        if bouncing < share:
            return POCKET + height * sin(pi * bouncing / share)
        bouncing -= share
    return POCKET
