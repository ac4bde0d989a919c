"""Collects garbage on the GUI thread, the only one where a widget may be destroyed."""

import gc
import sys


class Collector:
    """All threads stand still while it looks, so it never looks again at what was imported.

    Whatever else is alive then is frozen too. That is bounded, since imports come to an end.
    """

    def __init__(self) -> None:
        self._freeze()

    def collect(self) -> None:
        counts, thresholds = gc.get_count(), gc.get_threshold()
        if len(sys.modules) != self._modules:
            gc.collect()
            self._freeze()
        elif due := [age for age in range(3) if counts[age] > thresholds[age]]:
            gc.collect(due[-1])

    def _freeze(self) -> None:
        gc.freeze()
        self._modules = len(sys.modules)
