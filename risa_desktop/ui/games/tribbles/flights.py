"""The cards that move between two views of one game."""

from collections.abc import Hashable
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.ui.games.tribbles.card import Back, front
from risa_desktop.ui.games.tribbles.places import CARD_WIDTH, Pile, fan, pile_centre
from risa_desktop.ui.games.tribbles.scene import Scene
from risa_desktop.ui.parts.card import Face, card_rect
from risa_desktop.ui.parts.card_motion import CardMotion, Laid
from risa_desktop.ui.parts.motion import ease_out

_DEAL_SECONDS = 0.28


class Flights:
    def __init__(self, before: TribblesView, now: TribblesView, values: tuple[int, ...]) -> None:
        self.awaited: set[tuple[int, Pile]] = set()
        self.areas: dict[int, QRectF] = {}  # what the flights in each corner cross
        self._hands: dict[int, list[Laid]] = {}  # that are being dealt
        self._from: dict[Hashable, Laid] = {}
        self._to: dict[Hashable, Laid] = {}
        for corner, place in enumerate(now.places):
            was = before.place(place.player)
            if was is None or place.deck is None:
                continue
            back = Back(place.deck)
            if now.chain is None and len(place.cuts) > len(was.cuts):
                self._fly(corner, "deck", back, "played", front(place.cuts[-1], values))
            elif before.stage != "playing" and now.stage == "playing":
                self.awaited.add((corner, "hand"))
                self._deal(corner, fan(corner, place))
            else:
                plays = len(place.played) > len(was.played)
                if plays:
                    face = front(place.played[-1], values)
                    self._fly(corner, "hand", face, "played", face)
                if len(place.discard) > len(was.discard):
                    face = front(place.discard[-1], values)
                    self._fly(corner, "hand" if plays else "deck", back, "discard", face)
                elif len(place.discard) < len(was.discard) and now.chain and now.chain.event:
                    rescued = front(now.chain.event.moved or was.discard[-1], values)
                    self._fly(corner, "discard", rescued, "deck", back)
                if place.hand_size > was.hand_size:
                    self._fly(corner, "deck", back, "hand", back)
        unused_source = Laid(None, pile_centre(0, "deck"), CARD_WIDTH)
        self._motion = CardMotion(self._from, self._to, unused_source)
        self.seconds = max(self._motion.seconds, _DEAL_SECONDS if self._hands else 0)

    def paint(self, painter: QPainter, scene: Scene, share: float) -> None:
        self._motion.paint(painter, share * self.seconds)
        for corner, cards in self._hands.items():
            area = reduce(QRectF.united, (laid.reach for laid in cards))
            painter.save()
            painter.translate(_to_deck(corner) * (1 - ease_out(share)))
            scene.draw_cached(painter, ("dealt", corner), area, partial(_paint_all, cards), cards)
            painter.restore()

    def _deal(self, corner: int, cards: list[Laid]) -> None:
        """All four hands fly at once, so each is one picture."""
        if cards:
            self._hands[corner] = cards
            area = reduce(QRectF.united, (laid.reach for laid in cards))
            self.areas[corner] = area | area.translated(_to_deck(corner))

    def _fly(self, corner: int, source: Pile, face: Face, target: Pile, landed: Face) -> None:
        start = Laid(face, pile_centre(corner, source), CARD_WIDTH)
        width = CARD_WIDTH * (0.76 if target == "hand" else 1)
        self._add(corner, start, Laid(landed, pile_centre(corner, target), width))
        if target in ("played", "discard"):
            self.awaited.add((corner, target))

    def _add(self, corner: int, start: Laid, end: Laid) -> None:
        key = len(self._from)
        self._from[key], self._to[key] = start, end
        for laid in (start, end):
            crossed = card_rect(laid.centre, CARD_WIDTH).adjusted(-14, -12, 14, 14)
            self.areas[corner] = self.areas.get(corner, crossed).united(crossed)


def _to_deck(corner: int) -> QPointF:
    return pile_centre(corner, "deck") - pile_centre(corner, "hand")


def _paint_all(cards: list[Laid], painter: QPainter) -> None:
    for laid in cards:
        laid.paint(painter, squeeze=1)
