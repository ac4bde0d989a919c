"""Cards in motion: say where they lay and where they lie now, and they slide and turn between."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts.card import Face, card_reach, paint_card, paint_resting_card
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import between

_SLIDE, _TURN, _NEXT = 0.28, 0.24, 0.11  # seconds
_LIFT = 0.12  # how much a card grows as it turns over
_MOST_SWIVELLING = 2  # of the cards swept away; the rest slide as they lay, which is only a copy


@dataclass(frozen=True)
class Laid:
    face: Face
    centre: QPointF
    width: float
    angle: float = 0
    lit: bool = False
    dimmed: bool = False
    pause: float = 0  # seconds of suspense before this card is dealt or turned

    @cached_property
    def reach(self) -> QRectF:
        return card_reach(self.centre, self.width, self.angle)

    def paint(self, painter: QPainter, squeeze: float | None = None) -> None:
        """A card in motion is given a `squeeze`, which is 1 unless it is turning over."""
        card = self.centre, self.width, self.face, self.angle
        if squeeze is None:
            paint_resting_card(painter, *card, lit=self.lit, dimmed=self.dimmed)
        else:
            paint_card(painter, *card, lit=self.lit, dimmed=self.dimmed, squeeze=squeeze)


Spread = Mapping[Hashable, Laid]
"""Cards under keys of the game's choosing, in the order of dealing. Later ones lie on top."""


class _Trip(NamedTuple):
    origin: Laid
    laid: Laid
    start: float
    slide: float  # seconds, and likewise the turn that follows
    turn: float

    def reach(self, elapsed: float) -> QRectF:
        if elapsed >= self.start + self.slide:
            return card_reach(self.laid.centre, self.laid.width * (1 + _LIFT), self.laid.angle)
        if elapsed <= self.start:
            return self.origin.reach
        return _moved(self.origin, self.laid, (elapsed - self.start) / self.slide).reach


class CardMotion:
    """New cards come from `source` one after another; those that have gone go to `sink`."""

    def __init__(self, before: Spread, after: Spread, source: Laid, sink: Laid | None = None):
        self._trips: list[_Trip] = []
        self._gone = [laid for key, laid in before.items() if key not in after] if sink else []
        self._source, self._sink = source, sink
        self._sweeps: dict[float, list[Laid]] = {}
        self._starts: dict[Hashable, float] = {}
        clock = self.seconds = _SLIDE if self._gone else 0.0
        for key, laid in after.items():
            origin, start = before.get(key, source), 0.0
            if origin is source or origin.face != laid.face:
                start = self._starts[key] = clock + laid.pause
                clock = start + _NEXT
            slide, turn = _lengths(origin, laid)
            self._trips.append(_Trip(origin, laid, start, slide, turn))
            self.seconds = max(self.seconds, start + slide + turn)

    def areas(self, since: float, elapsed: float) -> Iterator[QRectF]:
        """What differs between two times."""
        if since < _SLIDE:
            heap = QRectF()  # neighbours travel together, and each area costs more than its pixels
            for was, now in zip(self._swept(since), self._swept(min(elapsed, _SLIDE)), strict=True):
                if not heap.intersects(was.reach):
                    yield heap
                    heap = QRectF()
                heap = heap | was.reach | now.reach
            yield heap
        for trip in self._trips:
            end = trip.start + trip.slide + trip.turn
            if trip.start <= elapsed and since <= end and trip.origin != trip.laid:
                yield trip.reach(since) | trip.reach(elapsed)

    def shown_between(self, since: float, elapsed: float) -> list[Hashable]:
        shown = self.has_shown
        return [key for key in self._starts if shown(key, elapsed) and not shown(key, since)]

    def has_shown(self, key: Hashable, elapsed: float) -> bool:
        """Whether this card has arrived, so that a total does not give it away."""
        landing = self._starts.get(key, -math.inf) + _SLIDE + _TURN / 2
        return elapsed >= min(landing, self.seconds)

    def paint(
        self,
        painter: QPainter,
        elapsed: float = math.inf,
        needs: Callable[[QRectF], bool] = lambda _: True,
    ) -> None:
        """Cards that lie still are left out, unless the painting `needs` their place."""
        if elapsed < _SLIDE:
            for depth, swept in enumerate(self._swept(elapsed), -len(self._gone)):
                swept.paint(painter, None if depth < -_MOST_SWIVELLING else 1)
        for origin, laid, start, slide, turn in self._trips:
            since = elapsed - start
            if since >= slide + turn:
                if needs(laid.reach):
                    laid.paint(painter)
            elif since < 0:
                if origin is not self._source and needs(origin.reach):
                    origin.paint(painter)
            elif since < slide:
                moved = _moved(origin, laid, since / slide, origin.face)
                # One that keeps its size and angle is only copied, which is several times as quick.
                rigid = (origin.width, origin.angle) == (laid.width, laid.angle)
                moved.paint(painter, None if rigid else 1)
            else:
                turned = (since - slide) / turn
                face = origin.face if turned < 0.5 else laid.face
                half_turn = math.pi * turned
                squeeze, lift = abs(math.cos(half_turn)), 1 + _LIFT * math.sin(half_turn)
                centre, width, angle = laid.centre, laid.width, laid.angle
                paint_card(painter, centre, width, face, angle, squeeze=squeeze, lift=lift)

    def _swept(self, elapsed: float) -> list[Laid]:
        """Each time is asked for thrice: by two frames' areas, and to be painted."""
        if elapsed not in self._sweeps:
            self._sweeps[elapsed] = list(self._sweep(elapsed))
        return self._sweeps[elapsed]

    def _sweep(self, elapsed: float) -> Iterator[Laid]:
        if self._sink is None:
            return
        for depth, laid in enumerate(self._gone, -len(self._gone)):
            swept = _moved(laid, self._sink, elapsed / _SLIDE)
            rigid = depth < -_MOST_SWIVELLING
            yield Laid(None, swept.centre, laid.width, laid.angle) if rigid else swept


def _lengths(origin: Laid, laid: Laid) -> tuple[float, float]:
    still = (origin.centre, origin.width, origin.angle) == (laid.centre, laid.width, laid.angle)
    return 0 if still else _SLIDE, 0 if origin.face == laid.face else _TURN


def _moved(origin: Laid, target: Laid, share: float, face: Face = None) -> Laid:
    eased = ease_out(share)
    return Laid(
        face,
        between(origin.centre, target.centre, eased),
        origin.width + (target.width - origin.width) * eased,
        origin.angle + (target.angle - origin.angle) * eased,
    )
