"""An attraction: its wheel or medal, its outcomes, and the guests who are in."""

from collections.abc import Hashable
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPen

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.attractions.game import AttractionsState
from risa_desktop.rules.attractions.settings import Attraction, AttractionsSettings, Outcome
from risa_desktop.rules.attractions.wording import pays_text, terms_text
from risa_desktop.rules.story import Moment
from risa_desktop.ui.games.attractions import art, board
from risa_desktop.ui.games.attractions.cloth import CLOTH
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_amount, paint_player_chip
from risa_desktop.ui.parts.circles import ORIGIN, disc, sector, star, towards
from risa_desktop.ui.parts.cloth import print_outline, print_text
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import CENTRE, LEFT, around, draw_text, rounded
from risa_desktop.ui.parts.sprite import stamp_each
from risa_desktop.ui.table.felt import Felt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import language, number, signed, tr

Shown = RoundView[AttractionsSettings, AttractionsState]
AXLE = QPointF(264, 266)
_WHEEL = around(AXLE, 2 * art.RIM + 30, 2 * art.RIM + 40)
_TURNING = around(AXLE, 2 * art.FACE, 2 * art.FACE).adjusted(-2, -48, 2, 2)  # with the pointer
_SPARKLING = around(AXLE, 464, 464)
_PLAYERS = QRectF(40, 488, 960, 64)  # above the tab's chips
_TURNS, _SPARKS = 4, 14
_BLURRED = 0.6  # so far into a spin, the wheel is too fast for smoothing to be seen


class AttractionsFelt(Felt[AttractionsSettings, AttractionsState]):
    cloth = CLOTH
    picked = Signal(int)  # an outcome's place
    spun = Signal()
    caption_spot = QPointF(750, 420)

    def __init__(self) -> None:
        super().__init__()
        self._start = 0.0  # where the wheel stood before this spin

    @property
    def round(self) -> Shown:
        """The last result stays only while the table runs the same attraction."""
        shown, live = self.table.shown, self.table.round
        return shown if shown.view.attraction == live.view.attraction else live

    @property
    def result(self) -> Moment | None:
        return super().result if self.ready and self.round is self.table.shown else None

    def background_key(self) -> Hashable:
        return self.round.view.attraction, self._lettered

    def paint_background(self, painter: QPainter) -> None:
        super().paint_background(painter)
        attraction = self.round.view.attraction
        if attraction is None:
            print_text(painter, STAGE, tr("Tonight's rules have no attractions."), 40)
            return
        title = QRectF(board.AREA.left() + 4, 34, board.AREA.width() - 8, 60)
        board.draw_name(painter, title, attraction.name, 50, theme.IVORY, LEFT)
        terms, font = QRectF(title.left(), 96, title.width(), 26), theme.display_font(21)
        draw_text(painter, terms, terms_text(attraction), font, theme.FELT_INK, LEFT)
        for place in range(len(attraction.outcomes)):
            board.paint_row(painter, attraction, place, lettered=self._lettered)
        print_outline(painter, rounded(_PLAYERS, 32))
        painter.translate(AXLE)
        (art.paint_rim if attraction.has_wheel else art.paint_medal)(painter)

    def paint(self, painter: QPainter) -> None:
        state = self.round.view
        if (attraction := state.attraction) is None:
            return
        result = self.step.view.result if self.step else state.result
        outcome = None if result is None else state.outcome
        painter.save()
        painter.translate(AXLE)
        if not attraction.has_wheel:
            face = partial(self._paint_medal_face, outcome=outcome)
            self.draw_cached(painter, "medal", _square(110), face, (outcome, language()))
        elif self.progress("spin") < 1:
            self._paint_wheel(painter, attraction, result)
        else:
            wheel = partial(self._paint_wheel, attraction=attraction, result=result)
            version = attraction, result, self.turned()
            self.draw_cached(painter, "wheel", _WHEEL.translated(-AXLE), wheel, version)
        self._paint_sparks(painter)
        painter.restore()
        if result is not None:
            lit = partial(
                board.paint_row,
                attraction=attraction,
                place=result,
                lettered=self._lettered,
                lit=True,
            )
            area = board.row_of(result, len(attraction.outcomes)).adjusted(-2, -2, 2, 2)
            self.draw_cached(painter, "lit", area, lit, (self.background_key(), result, language()))
        if self.needs(_PLAYERS):
            self._paint_players(painter, outcome)

    def changed(self, before: Shown) -> None:
        now = self.round
        known = before.id == now.id and before.view.result == now.view.result
        if now.view.result is None or known:
            if now.view.entries and now.view.entries != before.view.entries:
                self.sound("chip")
            return
        if now.mode == "screen":
            self._start = _at_rest(self._last_spun(before))
            self.act_out(before, area=lambda *_: [_TURNING] if self.progress("spin") < 1 else [])
        if any(book.net > 0 for book in now.books.values()):
            after = "spin" if now.mode == "screen" else None
            self.animate("cheer", 900, reveals=False, after=after, area=_SPARKLING)

    def pressed(self, point: QPointF) -> None:
        if (attraction := self.round.view.attraction) is None:
            return
        place = board.place_at(point, len(attraction.outcomes))
        if self.table.round.mode == "screen":
            if disc(art.RIM).contains(point - AXLE):
                self.spun.emit()
            return
        if place is None and attraction.has_wheel:
            place = art.wedge_at(attraction, point - AXLE, self.turned())
        if place is not None:
            self.picked.emit(place)

    @property
    def _lettered(self) -> bool:
        return self.interactive and self.table.round.mode == "real"

    def _last_spun(self, shown: Shown) -> Shown:
        """The round whose result the wheel still points at."""
        last = self.known.previous
        same = last and last.view.attraction == shown.view.attraction
        return last if last and same and shown.view.result is None else shown

    def turned(self) -> float:
        end = _at_rest(self._last_spun(self.round))
        way = (end - self._start) % 360 + 360 * _TURNS
        return end - way * (1 - ease_out(self.progress("spin")))

    def _paint_wheel(self, painter: QPainter, attraction: Attraction, result: int | None) -> None:
        turned, cuts = self.turned(), art.wedges(attraction)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if (spun := self.progress("spin")) < 1:
            painter.setClipPath(disc(art.FACE + 2))  # the corners are clear, but cost as much
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, spun > _BLURRED)
        painter.rotate(turned)
        face = partial(art.paint_face, attraction=attraction)
        self.draw_cached(painter, "face", _square(art.FACE + 2), face, attraction)
        if result is not None and len(cuts) > 1:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            middle, sweep = cuts[result]
            others = sector(0, art.FACE, middle + 180, 360 - sweep)
            painter.fillPath(others, theme.faded(theme.SPACE, 0.45))
            painter.strokePath(sector(0, art.FACE, middle, sweep), QPen(theme.IVORY, 3))
        painter.restore()
        self.draw_cached(painter, "hub", _square(art.HUB + 12), art.paint_hub)
        # Each peg flicks the pointer aside as it passes.
        past_peg = min((turned + middle + sweep / 2) % 360 for middle, sweep in cuts)
        painter.save()
        painter.translate(0, -art.RIM + 2)
        if spun < 1:
            painter.rotate(-24 * max(0.0, 1 - past_peg / 7) * (1 - spun**6))
        self.draw_cached(painter, "pointer", QRectF(-24, -22, 48, 78), art.paint_pointer)
        painter.restore()

    def _paint_medal_face(self, painter: QPainter, outcome: Outcome | None) -> None:
        if outcome is None:
            painter.fillPath(star(5, 96, 40), theme.BRASS)
            return
        board.draw_name(painter, QRectF(-104, -92, 208, 100), outcome.name, 44, theme.IVORY, CENTRE)
        area, font = QRectF(-100, 18, 200, 76), theme.display_font(68)
        draw_text(painter, area, pays_text(outcome), font, theme.AMBER, shrink=0.2)

    def _paint_sparks(self, painter: QPainter) -> None:
        if not 0 < (flown := self.progress("cheer")) < 1:
            return
        places = (
            towards(360 * spark / _SPARKS, 60 + (120 + spark % 3 * 15) * ease_out(flown))
            for spark in range(_SPARKS)
        )
        painter.setOpacity(min(1, 2 * (1 - flown)))
        stamp_each(painter, places, (40, 40), _draw_spark)

    def _place(self, player: str) -> int:
        who = self.who(player)
        return who.place if who else 0

    def _paint_players(self, painter: QPainter, outcome: Outcome | None) -> None:
        books = self.round.books
        # The picked guest stands beside them, since the next press brings that one in.
        players = sorted(filter(None, {*books, self.selected}), key=self._place)
        if not players:
            print_text(painter, _PLAYERS, tr("Step up and try your luck"), 28)
            return
        width = min(260, (_PLAYERS.width() - 40) / len(players))
        left = _PLAYERS.center().x() - width * len(players) / 2
        for index, player in enumerate(players):
            cell = QRectF(left + index * width, _PLAYERS.top(), width, _PLAYERS.height())
            if (book := books.get(player)) is None:
                text, ink = tr("next", sense="guest"), theme.DIM
            elif outcome:
                net = book.net
                text, ink = signed(net), theme.GOOD if net > 0 else theme.BAD if net else theme.TEXT
            else:
                text, ink = number(book.staked) if book.staked else "", theme.TEXT
            roomy = width >= 180
            chip = QPointF(cell.left() + 30, cell.center().y())
            figure = QPointF(cell.center().x() + 26, cell.top() + 46)
            if roomy:
                name = QRectF(cell.left() + 58, cell.top() + 3, width - 64, 28)
                board.draw_name(painter, name, self.name(player), 20, theme.IVORY, CENTRE)
            else:
                chip, figure = cell.center() - QPointF(0, 13), cell.center() + QPointF(0, 18)
            paint_player_chip(painter, chip, 23 if roomy else 17, self._place(player))
            if text:
                paint_amount(painter, figure, 24 if roomy else 19, text, ink)


def _at_rest(shown: Shown) -> float:
    """How far the wheel is turned. The round's id picks the spot, so all screens show the same."""
    attraction, result = shown.view.attraction, shown.view.result
    if attraction is None or not attraction.has_wheel:
        return 0
    middle, sweep = art.wedges(attraction)[result or 0]
    return -middle - (0 if result is None else sweep * Random(shown.id).uniform(-0.35, 0.35))


def _draw_spark(painter: QPainter, centre: QPointF) -> None:
    painter.fillPath(star(4, 20, 6).translated(centre), theme.IVORY)


def _square(radius: float) -> QRectF:
    return around(ORIGIN, 2 * radius, 2 * radius)
