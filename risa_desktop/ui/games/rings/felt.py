"""The ring toss: a peg, the rings still in hand, and where the thrown ones fell."""

from functools import partial
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.rings import RingsSettings, RingsState
from risa_desktop.ui.games.rings import art
from risa_desktop.ui.games.rings.cloth import CLOTH
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_stack
from risa_desktop.ui.parts.circles import towards
from risa_desktop.ui.parts.cloth import print_outline, print_text
from risa_desktop.ui.parts.motion import ease_in_out, ease_out, part
from risa_desktop.ui.parts.paint import around, between, draw_text, rounded
from risa_desktop.ui.table.felt import Felt
from risa_desktop.words import tr

Shown = RoundView[RingsSettings, RingsState]
FLOOR = QRectF(130, 130, 780, 330)
_RACK = QRectF(200, 462, 640, 88)
_HEADLINE = QRectF(290, 36, 460, 50)
_STAKE, _WINNINGS = QPointF(112, 490), QPointF(928, 490)
_FALLS = (245, 100, 300, 150, 55, 205, 275, 122, 325, 178, 30, 80)  # degrees around the peg
_RING = 50
_THREADED = 0.6  # the share of its flight at which a hit is over the peg
_ON_PEG = art.FOOT - QPointF(0, 5)


class RingsFelt(Felt[RingsSettings, RingsState]):
    cloth = CLOTH
    tossed = Signal(bool)
    clears_for_newcomers = True

    def paint_background(self, painter: QPainter) -> None:
        super().paint_background(painter)
        art.paint_base(painter)
        print_outline(painter, rounded(_RACK, 44))
        settings = self.round.settings
        print_text(painter, QRectF(50, 48, 220, 70), f"{settings.returns}×", 72)
        print_text(painter, QRectF(50, 122, 220, 26), tr("for one ring on the peg"), 21)
        print_text(
            painter, QRectF(770, 58, 220, 56), f"{settings.min_stake}–{settings.max_stake}", 50
        )
        print_text(painter, QRectF(770, 122, 220, 26), tr("Stake"), 21)

    def paint(self, painter: QPainter) -> None:
        state = self.round.view
        thrown, flight = _thrown(state), self.progress("toss")
        headline = theme.GOOD if state.won else theme.IVORY
        if self.needs(_HEADLINE):
            font = theme.display_font(40)
            draw_text(painter, _HEADLINE, self._headline(), font, headline, shrink=0.55)
        if self.needs(_RACK):
            self._paint_rack(painter, thrown)
        in_air = thrown - 1 if flight < 1 else None
        for index in range(thrown - bool(state.won)):
            if index != in_air:
                self._paint_still_ring(painter, index, _fall(index), _RING, art.TILT)
        if state.won:
            hit = partial(self._paint_ring, index=thrown - 1, flight=flight, hit=True)
            if flight < 1:
                hit(painter)
            else:
                area = art.PEG | around(_ON_PEG, 2.6 * _RING, 2 * _RING)
                self.draw_cached(painter, ("on the peg", thrown), area, hit)
        elif in_air is not None:
            self._paint_ring(painter, in_air, flight, hit=False)
        else:
            self.draw_cached(painter, "peg", art.PEG, art.paint_peg)
        self._paint_credits(painter)

    def changed(self, before: Shown) -> None:
        now = self.round
        won_after_all = now.view.won and before.view.won is False
        thrown_before = _thrown(before.view) if now.id == before.id and not won_after_all else 0
        if now.status == "paid":
            return
        if _thrown(now.view) > thrown_before:
            index = _thrown(now.view) - 1
            crossed = partial(self._crossed, index, bool(now.view.won))
            self.animate("toss", 650 if now.view.won else 380, reveals=False, area=crossed)
            if now.view.won:
                area = QRectF(art.FOOT, _WINNINGS).adjusted(-80, -90, 80, 70)
                self.animate("pay", 600, reveals=False, after="toss", area=area, sound="win")
        elif now.view.stake and now.status == "live" and not _thrown(now.view):
            self.sound("chip")

    def pressed(self, point: QPointF) -> None:
        if art.TARGET.contains(point) or FLOOR.contains(point):
            self.tossed.emit(art.TARGET.contains(point))

    def _headline(self) -> str:
        state = self.round.view
        if state.player is None:
            return self.name(self.selected) if self.selected else tr("Ring toss")
        if state.won is None:
            step = tr("ring {n} of {count}", n=state.misses + 1, count=state.settings.throws)
        else:
            step = tr("a hit") if state.won else tr("no hit")
        return f"{self.name(state.player)}: {step}"

    def _paint_rack(self, painter: QPainter, thrown: int) -> None:
        state = self.round.view
        for index in range(state.settings.throws):
            centre, radius = self._in_rack(index)
            if index >= thrown:
                self._paint_still_ring(painter, index, centre, radius, 1)
            else:
                hit = bool(state.won) and index == thrown - 1
                draw = partial(art.paint_mark, centre=centre, radius=radius, hit=hit)
                self.draw_cached(painter, (hit, centre.x()), around(centre, 70, 70), draw)

    def _paint_still_ring(
        self, painter: QPainter, index: int, centre: QPointF, radius: float, tilt: float
    ) -> None:
        draw = partial(
            art.paint_ring, centre=centre, radius=radius, colour=art.ring_colour(index), tilt=tilt
        )
        if self.needs(area := _reach(centre, radius, tilt)):
            self.draw_cached(painter, (index, radius, tilt, centre.x()), area, draw)

    def _in_rack(self, index: int) -> tuple[QPointF, float]:
        step = (_RACK.width() - 20) / self.round.settings.throws
        centre = QPointF(_RACK.left() + 10 + step * (index + 0.5), _RACK.center().y())
        return centre, min(31, step * 0.38)

    def _in_air(self, index: int, hit: bool, flight: float) -> tuple[QPointF, float, float]:
        """A ring's centre, radius and tilt. A hit sails over the peg's top, and drops down it."""
        (start, small), end = self._in_rack(index), _ON_PEG if hit else _fall(index)
        across = ease_out(part(flight, 0, _THREADED)) if hit else flight
        height = (
            215 * min(across, 1 - part(flight, _THREADED, 1) ** 2)
            if hit
            else 130 * sin(pi * flight)
        )
        at = start + (end - start) * across - QPointF(0, height)
        return at, small + (_RING - small) * across, 1 - (1 - art.TILT) * across

    def _crossed(self, index: int, hit: bool, since: float, share: float) -> list[QRectF]:
        return [_reach(*self._in_air(index, hit, since)) | _reach(*self._in_air(index, hit, share))]

    def _paint_ring(self, painter: QPainter, index: int, flight: float, hit: bool) -> None:
        centre, radius, tilt = self._in_air(index, hit, flight)
        ring, threaded = (centre, radius, art.ring_colour(index), tilt), hit and flight >= _THREADED
        if threaded:
            art.paint_ring(painter, *ring, half="far")
        self.draw_cached(painter, "peg", art.PEG, art.paint_peg)
        art.paint_ring(painter, *ring, half="near" if threaded else "both")

    def _paint_credits(self, painter: QPainter) -> None:
        state = self.round.view
        if state.player is None:
            return
        if self.needs(around(_STAKE, 160, 190)):
            painter.setOpacity(0.5 if state.won is False else 1)
            print_text(painter, around(_STAKE - QPointF(0, 72), 150, 24), tr("Stake"), 20)
            paint_stack(painter, _STAKE, 26, state.stake)
            painter.setOpacity(1)
        if state.won and (slid := self.progress("pay")):
            print_text(
                painter,
                around(_WINNINGS - QPointF(0, 72), 150, 24),
                tr("Winnings"),
                20,
            )
            at = between(art.FOOT, _WINNINGS, ease_in_out(slid))
            paint_stack(painter, at, 26, state.returned - state.stake)


def _thrown(state: RingsState) -> int:
    """A game lost in one entry shows all its rings on the floor."""
    return state.settings.throws if state.won is False else state.misses + bool(state.won)


def _reach(centre: QPointF, radius: float, tilt: float) -> QRectF:
    return around(centre, 2.6 * radius, (2 * tilt + 0.6) * radius)


def _fall(index: int) -> QPointF:
    offset = towards(_FALLS[index], 250 + 45 * (index % 3))
    return art.FOOT + QPointF(offset.x(), offset.y() * art.TILT)
