"""How often one address may do something. Other addresses are not slowed by it."""

import time


class RateLimit:
    """Each deed costs `seconds`, and an address may be `burst` deeds ahead of the clock.

    Only one thread uses it.
    """

    def __init__(self, seconds: float, burst: int) -> None:
        self._seconds, self._burst = seconds, burst
        self._paid_until: dict[str, float] = {}

    def wait(self, host: str, deeds: int = 1) -> float:
        """How long these deeds would have to wait, in seconds."""
        owed = max(0.0, self._paid_until.get(host, 0.0) - time.monotonic())
        return max(0.0, round(owed + (deeds - self._burst) * self._seconds, 3))

    def charge(self, host: str, deeds: int = 1, *, most_seconds: float = float("inf")) -> None:
        now = time.monotonic()
        self._paid_until = {each: end for each, end in self._paid_until.items() if end > now}
        end = self._paid_until.get(host, now) + deeds * self._seconds
        self._paid_until[host] = min(end, now + most_seconds)

    def refund(self, host: str) -> None:
        if host in self._paid_until:
            self._paid_until[host] -= self._seconds
