"""Named motions on one clock, which stops when the last of them ends."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from PySide6.QtCore import QElapsedTimer, QObject, QRectF, Qt, QTimer, Signal

FRAME_MS = 16
_LATE_SKIP_MS = 250

Area = QRectF | Callable[[float, float], Iterable[QRectF]] | None
"""What a frame repaints: one place, the places that differ between two shares, or everything."""


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def part(share: float, start: float, end: float) -> float:
    """How far `share` is through the stretch from `start` to `end`, from 0 to 1."""
    return max(0.0, min(1.0, (share - start) / (end - start)))


class Motion(Struct):
    start: int
    length: int
    reveals: bool
    area: Area
    on_start: Callable[[], object] | None

    @property
    def end(self) -> int:
        return self.start + self.length

    def areas(self, since: int, now: int) -> Iterable[QRectF | None]:
        if not callable(self.area):
            return [self.area]
        return self.area(part(since, self.start, self.end), part(now, self.start, self.end))


class Motions(QObject):
    moved = Signal(object)  # the area to repaint, or None for all
    revealed = Signal()  # the last motion that hid a result has ended
    ended = Signal()  # any motion has

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: dict[str, Motion] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._now = 0
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)
        self._afterglow = QTimer(self, singleShot=True, interval=_LATE_SKIP_MS)

    @property
    def running(self) -> bool:
        return bool(self._running)

    @property
    def revealing(self) -> bool:
        return any(motion.reveals for motion in self._running.values())

    @property
    def just_revealed(self) -> bool:
        """It ended by itself a moment ago, so a key that comes now was meant to skip it."""
        return self._afterglow.isActive()

    @property
    def until_revealed(self) -> int:
        """In milliseconds."""
        ends = (motion.end for motion in self._running.values() if motion.reveals)
        return max(ends, default=self._now) - self._now

    def runs_alone(self, name: str) -> bool:
        return list(self._running) == [name]

    def add(self, name: str, motion: Motion, after: str | None) -> None:
        """`motion.start` is a delay, from now or from the end of `after`."""
        if not self._running:
            self._now = self._clock.elapsed()
            self._frames.start()
        motion.start += self._running[after].end if after in self._running else self._now
        self._running[name] = motion

    def progress(self, name: str) -> float:
        motion = self._running.get(name)
        return part(self._now, motion.start, motion.end) if motion else 1.0

    def skip(self) -> None:
        if self._running:
            self._keep({})
        self._afterglow.stop()

    def skip_all_but(self, name: str) -> None:
        self.catch_up()
        if self._running:
            self._keep({name: self._running[name]} if name in self._running else {})
        self._afterglow.stop()

    def stop(self, name: str) -> None:
        if name in self._running:
            self._keep({other: each for other, each in self._running.items() if other != name})

    def catch_up(self) -> None:
        """Skip what is left of a reveal, and keep what follows it."""
        if self.revealing:
            ahead = self.until_revealed
            for motion in self._running.values():
                motion.start -= ahead
            self._drop_ended()

    def _advance(self) -> None:
        since, self._now = self._now, self._clock.elapsed()
        for motion in list(self._running.values()):
            if motion.start <= self._now:
                started, motion.on_start = motion.on_start, None
                if started:
                    started()
                for area in motion.areas(since, self._now):
                    self.moved.emit(area)
        self._drop_ended()

    def _drop_ended(self) -> None:
        if any(motion.end <= self._now for motion in self._running.values()):
            self._keep({name: each for name, each in self._running.items() if each.end > self._now})

    def _keep(self, motions: dict[str, Motion]) -> None:
        was_revealing = self.revealing
        self._running = motions
        if not motions:
            self._frames.stop()
        self.moved.emit(None)
        if was_revealing and not self.revealing:
            self._afterglow.start()
            self.revealed.emit()
        self.ended.emit()
