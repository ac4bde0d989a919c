"""The clock and the source of chance, which a rehearsal or a test may replace."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(frozen=True)
class Surroundings:
    chance: Random = field(default_factory=SystemRandom)  # spins, throws and cards
    codes: Random = field(default_factory=SystemRandom)  # ids, badges and secrets
    wall_clock: Callable[[], float] = time.time
    steady_clock: Callable[[], float] = time.monotonic

    def now(self) -> int:
        return int(self.wall_clock() * 1000)
