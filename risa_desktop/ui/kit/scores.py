"""What each sound is made of. The tunes are a steel pan's, and all keep to one five-note scale."""

import wave
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

Sound = Literal[
    "chip", "card", "dice", "ball", "dart",
    "open", "turn", "show", "no_win", "win", "fine", "rare", "jackpot",
    "read", "scan", "refusal",
]  # fmt: skip
RATE = 32000
SCALE = (0, 2, 4, 7, 9)  # semitones above C
_PAN = ((1, 1, 1), (2, 0.5, 0.75), (3, 0.16, 0.45), (4, 0.07, 0.25))  # overtone, loudness, ring


class Strike(NamedTuple):
    at: float
    pitch: float
    ring: float  # seconds in which it falls to a third
    loudness: float
    noise: float = 0  # its share
    swell: float = 0.0005  # seconds in which it rises


def _pitch(step: int) -> float:
    """Step 0 is the C above middle C."""
    octave, degree = divmod(step, len(SCALE))
    return 523.25 * 2 ** (octave + SCALE[degree] / 12)


def _pan(
    *steps: int, at: float = 0, beat: float = 0.1, ring: float = 0.15, loudness: float = 0.2
) -> Iterator[Strike]:
    """Each note comes back once from across the lagoon."""
    for index, step in enumerate(steps):
        for late, echo in ((0, 1), (0.19, 0.18)):
            for overtone, share, lasts in _PAN:
                pitch, start = _pitch(step) * overtone, at + index * beat + late
                yield Strike(start, pitch, ring * lasts, loudness * share * echo, swell=0.004)


def _chord(*steps: int, at: float, ring: float) -> Iterator[Strike]:
    return _pan(*steps, at=at, beat=0.014, ring=ring, loudness=0.13)


def _drum(*times: float) -> Iterator[Strike]:
    return (Strike(at, _pitch(-7 if n % 2 else -10), 0.06, 0.4, 0.05) for n, at in enumerate(times))


def _chimes(at: float, count: int) -> Iterator[Strike]:
    return (Strike(at + 0.06 * n, _pitch(8 + n * 3 % 8), 0.12, 0.06) for n in range(count))


def _surf(at: float) -> Strike:
    return Strike(at, 0, 0.4, 0.3, noise=1, swell=1.6)


def _ball() -> Iterator[Strike]:
    at, gap = 0.0, 0.022
    while at < 2.3:
        yield Strike(at, 1500 - 250 * at, 0.012, 0.1, 0.7)
        at, gap = at + gap, gap * 1.025
    for bounce, after in enumerate((0.1, 0.32, 0.49, 0.61, 0.69, 0.74)):
        yield Strike(at + after, _pitch(11 - bounce), 0.012, 0.5 - 0.06 * bounce, 0.3)


def _jackpot() -> Iterator[Strike]:
    for bar, steps in enumerate(((0, 2, 3, 5), (1, 3, 4, 6), (2, 3, 5, 7), (3, 5, 6, 8))):
        yield from _pan(*steps, at=0.44 * bar, beat=0.09)
    yield from _drum(0, 0.27, 0.44, 0.71, 0.88, 1.15, 1.32, 1.5, 1.59, 1.68, 1.8)
    yield from _chord(-5, 0, 3, 7, 10, at=1.8, ring=0.42)
    yield from _chimes(1.9, 16)
    yield _surf(1.4)


# Each larger win begins as the smaller one does, and goes on.
SCORES: dict[Sound, Callable[[], Iterable[Strike]]] = {
    "chip": lambda: [
        Strike(0, _pitch(13), 0.008, 0.5, 0.3),
        Strike(0.045, _pitch(15), 0.01, 0.35, 0.25),
    ],
    "card": lambda: [Strike(0, 900, 0.025, 0.18, 1), Strike(0.05, 500, 0.008, 0.3, 0.8)],
    "dice": lambda: [
        Strike(0.011 * knock**1.5, _pitch(5 + knock * 3 % 5), 0.009, 0.5 - 0.03 * knock, 0.45)
        for knock in range(13)
    ],
    "ball": _ball,
    "dart": lambda: [Strike(0, _pitch(-8), 0.035, 0.7, 0.15)],
    "open": lambda: _pan(-2, 0, beat=0.14, loudness=0.14),
    "turn": lambda: _pan(3, ring=0.09, loudness=0.13),
    "show": lambda: [*SCORES["card"](), *_pan(-1, at=0.05, ring=0.1, loudness=0.12)],
    "no_win": lambda: _pan(-2, -3, beat=0.16, ring=0.12, loudness=0.11),
    "win": lambda: _pan(0, 2, 3),
    "fine": lambda: [*_pan(0, 2, 3, 5), *_chord(0, 3, 7, at=0.45, ring=0.22), *_drum(0.45)],
    "rare": lambda: [
        *_pan(0, 2, 3, 5, 3, 5, 6, 7),
        *_drum(0, 0.3, 0.4, 0.7, 0.9),
        *_chord(-5, 0, 3, 7, 8, at=0.9, ring=0.3),
        *_chimes(1, 8),
    ],
    "jackpot": _jackpot,
    "read": lambda: [Strike(0, _pitch(10), 0.03, 0.6)],
    "scan": lambda: [Strike(0, _pitch(7), 0.03, 0.2), Strike(0.06, _pitch(9), 0.04, 0.2)],
    # The one sound that is out of the scale, so that nobody takes it for good news.
    "refusal": lambda: [Strike(0, 311, 0.05, 0.3), Strike(0.11, 233, 0.07, 0.3)],
}


def write_sound(name: Sound, path: Path) -> None:
    import numpy as np

    strikes, luck = list(SCORES[name]()), np.random.default_rng(47)
    samples = np.zeros(int(max(it.at + 6 * it.ring for it in strikes) * RATE) + 2)
    for at, pitch, ring, loudness, noise, swell in strikes:
        time, start = np.arange(int(6 * ring * RATE)) / RATE, int(at * RATE)
        tone = (1 - noise) * np.sin(2 * np.pi * pitch * time)
        if noise:
            tone += noise * np.convolve(luck.uniform(-1, 1, len(time)), (0.6, 0.6), "same")
        envelope = np.exp(-time / ring) * np.minimum(1, time / swell)
        samples[start : start + len(time)] += loudness * tone * envelope
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.tanh(samples) * 32000).astype(np.int16).tobytes())
