"""What a benchmark reports: a cost beside its baseline, both measured in the same run."""

import time
from statistics import median
from typing import NamedTuple


class Ratio(NamedTuple):
    what: str
    measured: float
    baseline: float
    limit: float | None  # None for a figure that is only reported
    unit: str = "ms"
    at_least: bool = False  # the ratio must reach the limit, and not stay under it

    @property
    def value(self):
        return self.measured / self.baseline

    @property
    def holds(self):
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit

    def __str__(self):
        bound = f"{'≥' if self.at_least else '≤'} {self.limit:g}×" if self.limit else "none"
        costs = f"{self.measured:.4g} {self.unit} | {self.baseline:.4g} {self.unit}"
        return (
            f"| {self.what} | {costs} | {self.value:.2f}× | {bound}{' MISSED' * (not self.holds)} |"
        )


def milliseconds(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def by_turns(times, *actions):
    """The median milliseconds of each action. They take turns, so noise falls on all alike."""
    samples = [[milliseconds(action) for action in actions] for _ in range(times)]
    return [median(column) for column in zip(*samples, strict=True)]
