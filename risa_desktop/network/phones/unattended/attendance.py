"""Who still seems to be at the table. A guest's own touch is the only sign that counts."""

from collections.abc import Callable, Mapping


class Attendance:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._heard: dict[str, float] = {}
        self._free_since: dict[str, float] = {}

    def note(self, sitting: str) -> None:
        self._heard[sitting] = self._now()

    def follow(self, kept: Mapping[str, bool]) -> None:
        """For each seat, whether a round keeps its guest waiting, so that silence means nothing."""
        now = self._now()
        self._heard = {each: self._heard.get(each, now) for each in kept}
        self._free_since = {
            each: self._free_since.get(each, now) for each in kept if not kept[each]
        }

    def knows(self, sitting: str) -> bool:
        return sitting in self._heard

    def silence(self, sitting: str) -> float:
        return self._now() - self._heard.get(sitting, self._now())

    def free_for(self, sitting: str) -> float | None:
        """Seconds since a round last kept them, or None while one does."""
        since = self._free_since.get(sitting)
        return None if since is None else self._now() - since
