"""The roulette table."""

from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.roulette.game import SPOTS, RouletteSettings, RouletteView
from risa_desktop.rules.roulette.wording import qualities, spot_name
from risa_desktop.ui.games.roulette import ball, bets, close_up, grid, layout, recent
from risa_desktop.ui.games.roulette.cloth import CLOTH
from risa_desktop.ui.games.roulette.wheel import Wheel
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.chip import paint_amount
from risa_desktop.ui.parts.cloth import print_on_arc, print_text
from risa_desktop.ui.parts.motion import ease_in_out, ease_out
from risa_desktop.ui.table.felt import Felt
from risa_desktop.words import number, tr

Shown = RoundView[RouletteSettings, RouletteView]
WHEEL = Wheel(QPointF(190, 240), 156)
_WINNERS = QRectF(layout.AREA.left(), layout.AREA.bottom() + 6, layout.AREA.width() - 4, 94)
_CAPTION = _WINNERS.adjusted(0, 30, 0, -30)
_BETTING = layout.AREA.adjusted(-12, -12, 16, 0) | _WINNERS

_LONGEST_ON_ARC = 20


class RouletteFelt(Felt[RouletteSettings, RouletteView]):
    spot_chosen = Signal(str)
    number_chosen = Signal(int)
    cloth = CLOTH
    caption_spot = QPointF(190, 500)

    def __init__(self) -> None:
        super().__init__()
        self.stake = 0
        self.wants_number = False  # a click names the ball's number, and makes no bet
        self.aimed: str | None = None  # by keyboard, which then outranks the pointer
        self.typed = ""
        self._hovered: str | None = None
        self._pressing = False
        self._turned_from = 0

    @property
    def pointed(self) -> str | None:
        if self.revealing or not (self.wants_number or self._takes_bets):
            return None
        return self.aimed or (None if self.typed else self._hovered)

    @property
    def pose(self) -> ball.Pose:
        start, end = ball.at_rest(self._turned_from), ball.at_rest(self._resting or 0)
        left = ((end.rotor - start.rotor + 180) % 360 - 180) * (
            ease_in_out(self.progress("turn")) - 1
        )
        return ball.Pose(end.rotor + left, left, end.distance)

    def point_at(self, subject: str) -> QRectF | None:
        """A bet lights its own numbers."""
        self.aimed = subject or None
        self.redraw()
        return None

    def caption(self) -> str:
        """The bet under the pointer, and what it would return."""
        spot, settings = self.pointed, self.table.round.settings
        if spot is None or self.wants_number:
            return "" if spot is None else f"{spot}: {qualities(int(spot))}"
        if not self.interactive:
            return f"{spot_name(spot)}: {settings.multiple(spot)}×"
        stake = f"{number(self.stake)} × {settings.multiple(spot)}"
        bet = f"{spot_name(spot)}: {stake} = {number(settings.returned(spot, self.stake))}"
        return f"{self.short_name(self.selected)} · {bet}" if self.selected else bet

    def background_key(self) -> Hashable:
        return self.table.round.settings, self.step and (self.round.id, self.step.act)

    def paint_background(self, painter: QPainter) -> None:
        if self.step:
            close_up.paint_ground(painter, self, self.round.view.bets, self._resting or 0)
            return
        super().paint_background(painter)
        settings, ink = self.table.round.settings, theme.FELT_INK
        if len(name := brand.current().name) <= _LONGEST_ON_ARC:  # a longer one has its nameplate
            print_on_arc(
                painter, WHEEL.centre, -WHEEL.radius - 27, name, theme.display_font(32), ink
            )
        terms = tr(
            "One bet a player · {least} to {most}",
            least=settings.min_stake,
            most=settings.max_stake,
        )
        print_on_arc(painter, WHEEL.centre, WHEEL.radius + 27, terms, theme.display_font(18), ink)
        WHEEL.paint_bowl(painter)
        layout.print_layout(painter, settings, with_keys=self.interactive)

    def paint(self, painter: QPainter) -> None:
        if self.step:
            close_up.paint_spin(painter, self, self._turned_from, self._resting or 0)
            return
        numbers = [int(outcome) for outcome in self.known.outcomes]
        if self.needs(WHEEL.area):
            self._paint_wheel(painter)
        if self.needs(recent.HEADER):
            self._paint_numbers(painter, numbers)
        if self.needs(_BETTING):
            self._paint_layout(painter)

    def changed(self, before: Shown) -> None:
        now, same = self.round, self.round.id == before.id
        if now.view.number is None:
            for bet in set(now.view.bets) - set(before.view.bets if same else ()):
                self.animate(f"bet {bet.player}", 160, reveals=False, area=_BETTING, sound="chip")
            return
        if before.view.number != now.view.number if same else self._is_a_new_result():
            self._hovered = None  # a resting pointer must not cover the result
            self._turned_from = int(self.known.outcomes[-1]) if self.known.outcomes else 0
            if now.mode == "screen":
                self.act_out(before, area=close_up.MOVING)
            else:
                self.animate("turn", 500, reveals=False, area=WHEEL.area)
            self.animate("result", 300, reveals=False, area=_BETTING | recent.HEADER, after="land")
        elif before.status != "due":
            return
        if now.status == "paid" and any(bet.returned for bet in now.view.bets):
            self.animate("pay", 900, reveals=False, area=self._pay_areas, after="result")

    def spot_names(self) -> Mapping[str, str]:
        by_size = sorted(SPOTS, key=lambda spot: SPOTS[spot].kind != "single")
        outside = [spot for spot in SPOTS if not spot[0].isdecimal()]
        return {spot: spot_name(spot) for spot in (*outside, *by_size)}

    def hovered(self, point: QPointF | None) -> None:
        spot = None if point is None else self._spot_at(point)
        if spot != self._hovered:
            self._hovered = spot
            if not self.revealing:
                self.update()

    def pressed(self, point: QPointF) -> None:
        self._pressing = True
        self.hovered(point)

    def released(self, point: QPointF) -> None:
        # The bet is made on release, so a finger can see it first and slide onto a line.
        spot, pressing, self._pressing = self._spot_at(point), self._pressing, False
        if spot and pressing:
            self.hovered(None)
            if self.wants_number:
                self.number_chosen.emit(int(spot))
            else:
                self.spot_chosen.emit(spot)

    @property
    def _takes_bets(self) -> bool:
        return not self.table.round.view.locked

    @property
    def _result(self) -> int | None:
        return None if self.revealing else self.round.view.number

    @property
    def _resting(self) -> int | None:
        """The pocket that holds the ball, or will."""
        if self.round.view.number is not None:
            return self.round.view.number
        return int(self.table.outcomes[-1]) if self.table.outcomes else None

    def _pay_areas(self, since: float, share: float) -> list[QRectF]:
        placed = bets.place(self.round.view.bets, self._result)
        stacks = (bets.winnings_area(each, since, share) for each in placed if each.bet.returned)
        return [*stacks, _WINNERS.adjusted(-4, -4, 4, 4)]

    def _is_a_new_result(self) -> bool:
        """An old one comes back onto the felt when a later round is taken back or voided."""
        last = self.known.previous
        if last and last.id == self.round.id:
            return False
        earlier = self.known.outcomes
        return self.round.status == "due" or self.table.outcomes[:-1] in (earlier, earlier[1:])

    def _spot_at(self, point: QPointF) -> str | None:
        if not self.wants_number:
            return layout.spot_at(point)
        numbers = (layout.number_at(point), WHEEL.number_at(point, self.pose))
        return next((str(found) for found in numbers if found is not None), None)

    def _headline(self) -> str:
        if self._result is not None:
            return qualities(self._result)
        if self.on_display:  # whose headline calls for the bets
            return tr("The last numbers")
        return tr("No more bets") if self.round.view.locked else tr("Place your bets")

    def _offer(self, spot: str) -> str:
        settings = self.table.round.settings
        pays = tr("pays {n}×", n=settings.multiple(spot))
        return f"{pays} = {number(settings.returned(spot, self.stake))}" if self.selected else pays

    def _paint_wheel(self, painter: QPainter) -> None:
        pose, result = self.pose, self._result
        lit = SPOTS[self.pointed].numbers if self.pointed else [] if result is None else [result]
        WHEEL.paint_rotor(painter, self, pose, lit)
        if self._resting is not None and not (self.round.view.locked and result is None):
            WHEEL.paint_ball(painter, pose, pose)

    def _paint_numbers(self, painter: QPainter, numbers: Sequence[int | None]) -> None:
        if self.round.view.locked and self.round.status != "paid":
            numbers = [*numbers, self._result]
        recent.paint_numbers(
            painter, self, numbers, self._headline(), ease_out(self.progress("result"))
        )

    def _paint_layout(self, painter: QPainter) -> None:
        result, shown = self._result, self.progress("result")
        if result is not None:
            layout.light_winners(painter, result, shown)
            if not self.round.view.bets:
                layout.mark_returns(painter, result, self.round.settings)
        if spot := self.pointed:
            boxes = {spot, *map(str, SPOTS[spot].numbers)} & grid.CELLS.keys()
            layout.light(painter, boxes, theme.IVORY)
        self._paint_bets(painter)
        self._paint_pointer(painter)

    def _paint_bets(self, painter: QPainter) -> None:
        decided, placed = self._result is not None, bets.place(self.round.view.bets, self._result)
        for each in sorted(placed, key=lambda each: decided and each.bet.returned > 0):
            who = self.who(each.bet.player)
            lost = decided and not each.bet.returned
            painter.setOpacity(1 - self.progress("result") if lost else 1)
            lift = 10 * (1 - ease_out(self.progress(f"bet {each.bet.player}")))
            area, won = each.area.translated(0, -lift), decided and not lost
            bets.paint_plaque(painter, area, who.place if who else 0, each.bet.amount, won)
        painter.setOpacity(1)
        for each in placed:
            gone = decided and not each.bet.returned
            if each.moved and not gone and (who := self.who(each.bet.player)):
                bets.paint_pin(painter, each, who.place)
            if decided and each.bet.returned:
                bets.paint_winnings(painter, each, self.progress("pay"))

    def _paint_pointer(self, painter: QPainter) -> None:
        spot, seat = self.pointed, self.table.seat(self.selected)
        if spot and seat and not self.wants_number:
            painter.setOpacity(0.85)
            area = bets.offered(spot, self._result)
            bets.paint_plaque(painter, area, seat.who.place, self.stake, won=False)
            painter.setOpacity(1)
        if spot and not self.wants_number:
            bets.paint_offer(painter, spot, self._result, self._offer(spot))
        if self.typed and not spot:
            paint_amount(painter, _CAPTION.center(), 24, f"{self.typed} ?", theme.BAD)
        elif spot:
            paint_amount(painter, _CAPTION.center(), 24, self.caption())
        elif self._result is not None:
            won = [
                (self.who(player), book.net)
                for player, book in self.round.books.items()
                if book.returned
            ]
            painter.setOpacity(self.progress("pay"))
            bets.paint_winners(painter, _WINNERS, [] if self.on_display else won)
        elif (books := self.round.books) and not self.on_display:
            staked = sum(book.staked for book in books.values())
            print_text(painter, _CAPTION, tr("On the table: {n}", n=staked), 21)
