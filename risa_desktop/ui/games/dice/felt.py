"""The dice felt: the game card, the tray, the rack of held dice and the stake."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.dice.figures import DICE, FACES, FIGURES, Dice, DiceSettings
from risa_desktop.rules.dice.state import DiceState
from risa_desktop.rules.dice.wording import result_line
from risa_desktop.ui.games.dice import game_card, tray
from risa_desktop.ui.games.dice.cloth import CLOTH
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.cloth import print_outline, print_text
from risa_desktop.ui.parts.die import paint_flat_die
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.seat import stamp_seat_plate
from risa_desktop.ui.parts.sketch import draw_slow
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.ui.parts.stake_spot import SETTLE_MS, StakeSpot
from risa_desktop.ui.table.celebration import draw_banner
from risa_desktop.ui.table.felt import Felt
from risa_desktop.words import signed, tr

Shown = RoundView[DiceSettings, DiceState]

_PLATE = QRectF(462, 490, 226, 52)
_SPOT = StakeSpot(QPointF(752, 508), _PLATE.center(), QPointF(731, 10), 21)
_THROWS = QRectF(820, 478, 180, 72)
_LINE = QRectF(462, 436, 540, 32)  # the hint, or the result
_ALIKE = QRectF(458, 553, 558, 46)
_LETTERING = tray.TRAY.adjusted(36, 66, -36, -80)
_BANNER = (380, 172)
_DICE_AREA = QRectF(442, 0, 598, 600)


class DiceFelt(Felt[DiceSettings, DiceState]):
    cloth = CLOTH
    die_pressed = Signal(int)  # its position
    face_pressed = Signal(int)  # on the keypad for real dice
    alike_pressed = Signal(int)  # a face: hold every die that shows it
    figure_pressed = Signal(str)
    clears_for_newcomers = True
    caption_spot = QPointF(731, 508)

    def __init__(self) -> None:
        super().__init__()
        # What the tab has not played yet.
        self._held: set[int] | None = None
        self.typed: Dice = ()
        self.chosen: str | None = None
        self.hint = ""
        self.hinted: tuple[int, ...] = ()

    @property
    def state(self) -> DiceState:
        return self.round.view

    @property
    def entering(self) -> bool:
        """Real dice are being typed."""
        state = self.state
        waits = state.mode == "real" and state.player is not None and not state.dice
        return self.interactive and waits and not state.over

    @property
    def holding(self) -> set[int]:
        return set(self.state.held) if self._held is None else self._held

    def forget_choices(self) -> None:
        self._held, self.typed, self.chosen, self.hinted = None, (), None, ()

    def lie_of(self, position: int) -> tray.Lie:
        loose, racked = tray.scattered(self._seed, position), tray.racked(position)
        start, end = (loose, racked) if position in self.holding else (racked, loose)
        return start.towards(end, ease_out(self.progress(f"hold {position}")))

    def hold(self, positions: set[int]) -> None:
        for position in positions ^ self.holding:
            self.animate(f"hold {position}", 160, reveals=False, area=_DICE_AREA)
        self._held = positions

    def paint_background(self, painter: QPainter) -> None:
        super().paint_background(painter)
        game_card.paint_blank_card(painter, self.round.settings)
        tray.paint_tray(painter)
        print_outline(painter, disc(36).translated(_SPOT.centre))

    def paint(self, painter: QPainter) -> None:
        state = self.state
        if self.needs(game_card.CARD):
            self._paint_card(painter, state)
        if self.needs(_LINE):
            self._paint_line(painter, state)
        if self.needs(_THROWS):
            throws = (state.mode, state.settings.throws, state.throws_left)
            self.draw_cached(painter, throws, _THROWS, partial(_paint_throws, state=state))
        if (player := state.player or self.selected) and self.needs(_PLATE.adjusted(-8, -8, 8, 8)):
            who, credits = self.who(player), self.credits_of(player)
            live = state.player is not None and not state.over
            stamp_seat_plate(painter, _PLATE, who, credits, active=live)
        if self.round.status == "paid" and state.player:
            _SPOT.paint_settled(painter, state.stake, state.returned, self.progress("pay"))
        else:
            _SPOT.paint_stake(painter, state.stake, self.progress("stake"))
        if self.entering:
            self._paint_entry(painter)
        else:
            self._paint_dice(painter, state)
            self._paint_alike(painter)
        if state.player and state.won_jackpot and self.result and self.round.status == "paid":
            words = tr("Jackpot"), signed(state.settings.jackpot), self.name(state.player)
            stamp(painter, tray.TRAY.center(), _BANNER, draw_banner, _BANNER, *words)

    def changed(self, before: Shown) -> None:
        state, same = self.round.view, before.id == self.round.id
        self.forget_choices()
        if state.stake and not (same and before.view.stake):
            self.animate("stake", 260, reveals=False, area=_SPOT.reach, sound="chip")
        self.act_out(before, area=self._tumbling_areas)
        if self.round.status == "paid" and not (same and before.status == "paid"):
            row = game_card.row_of(state.figure) if state.figure else QRectF()
            self.animate("cross", 450, reveals=False, after="roll", area=row)
            chips = partial(_SPOT.settling, state.stake, state.returned)
            self.animate("pay", SETTLE_MS, reveals=False, after="roll", area=chips)

    def seat_area(self, player: str) -> QRectF | None:
        return QRectF(_PLATE.left(), _PLATE.top(), _THROWS.right() - _PLATE.left(), 110)

    def alike_areas(self) -> dict[int, QRectF]:
        """A button for each face that was thrown, while dice can be held."""
        state = self.state
        if not (self.interactive and state.throws_left and not state.over and not self.revealing):
            return {}
        return {face: QRectF(682 + 46 * face, 553, 46, 46) for face in sorted(set(state.dice))}

    def pressed(self, point: QPointF) -> None:
        if figure := game_card.figure_at(point):
            self.figure_pressed.emit(figure)
        for face, area in self.alike_areas().items():
            if area.contains(point):
                self.alike_pressed.emit(face)
        for position in range(DICE):
            on_slot = tray.slot(position).contains(point)
            if self.entering:
                if on_slot:
                    self.face_pressed.emit(FACES[position])
            elif on_slot or around(self.lie_of(position).centre, 84, 84).contains(point):
                self.die_pressed.emit(position)
                return

    @property
    def _seed(self) -> str:
        return f"{self.round.id} {self.state.throws}"

    def _tumbling_areas(self, since: float, share: float) -> Iterator[QRectF]:
        area = QRectF()
        for position in set(range(DICE)) - self.holding:
            area |= tray.tumbling_area(self._seed, position, since, share)
        yield area

    def _paint_card(self, painter: QPainter, state: DiceState) -> None:
        player = state.player or self.selected
        seat, paid = self.table.seat(player), self.round.status == "paid"
        won = None if self.revealing else state.figure
        if seat and seat.player.record and (paid or not state.player):
            crossed = {
                key for key in seat.player.record.marks if key in FIGURES and key != state.figure
            }
        else:
            crossed = FIGURES.keys() - state.open if state.player else set()
        fitting = () if self.revealing or state.over else state.fitting
        looks: dict[str, game_card.Look] = dict.fromkeys(crossed, "crossed")
        looks.update(dict.fromkeys(fitting, "fitting"))
        if chosen := won or (self.chosen or fitting[-1] if fitting else None):
            looks[chosen] = "open" if won and paid else "chosen"  # a paid one is crossed below
        owner, count = self.name(player) if player else "", len(crossed) + bool(won and paid)
        self._piece(painter, game_card.HEAD, game_card.paint_head, owner, count)
        for figure in FIGURES:
            row = (
                figure,
                looks.get(figure, "open"),
                state.settings.multiple(figure),
                self.interactive,
            )
            self._piece(painter, game_card.row_of(figure), game_card.paint_figure, *row)
        if won and paid:
            game_card.paint_crossing(painter, won, self.progress("cross"))

    def _piece(
        self, painter: QPainter, area: QRectF, paint: Callable[..., None], *values: Hashable
    ) -> None:
        if self.needs(area):
            self.draw_cached(
                painter, (paint, values), area, lambda inner: draw_slow(inner, area, paint, *values)
            )

    def _paint_dice(self, painter: QPainter, state: DiceState) -> None:
        if not state.dice:
            words = tr("Marked by the croupier") if state.marked else tr("Dice")
            least, most = state.settings.min_stake, state.settings.max_stake
            limits = tr("Stakes {least} to {most}", least=least, most=most)
            self._piece(painter, _LETTERING, _paint_lettering, words, limits)
        rolled, holding = self.progress("roll"), self.holding
        choosing = self.interactive and state.throws_left and not state.over and rolled == 1
        for position, face in enumerate(state.dice):
            held = position in holding
            if rolled < 1 and not held:
                continue
            lie = self.lie_of(position)
            if position in self.hinted:
                tray.paint_ring(painter, lie)
            if self.needs(tray.reach(lie.centre)):
                tray.paint_lying(painter, lie, face, held)
            if choosing:
                below = tray.slot(position).translated(0, 59)
                print_text(
                    painter,
                    below,
                    tr("{n} · held", n=position + 1) if held else str(position + 1),
                    16,
                )
        for position, face in enumerate(state.dice):
            if rolled < 1 and position not in holding:
                tray.paint_tumbling(painter, self._seed, position, face, rolled)

    def _paint_alike(self, painter: QPainter) -> None:
        if not (areas := self.alike_areas()):
            return
        painter.fillPath(rounded(_ALIKE, 23), theme.faded(theme.SPACE, 0.85))
        caption = QRectF(_ALIKE.left() + 16, _ALIKE.top(), 250, _ALIKE.height())
        draw_text(
            painter,
            caption,
            tr("Hold all alike: S and the number"),
            theme.display_font(18),
            theme.BLUE,
        )
        for face, area in areas.items():
            paint_flat_die(painter, around(area.center(), 34, 34), face)
            if all(at in self.holding for at, die in enumerate(self.state.dice) if die == face):
                painter.strokePath(rounded(around(area.center(), 41, 41), 9), QPen(theme.AMBER, 3))

    def _paint_entry(self, painter: QPainter) -> None:
        for position, face in enumerate(FACES):
            paint_flat_die(painter, around(tray.slot(position).center(), 62, 62), face)
            lie = tray.Lie(tray.TRAY.center() + QPointF((position - 2.5) * 84, 0))
            if position in self.hinted:
                tray.paint_ring(painter, lie)
            if position < len(self.typed):
                tray.paint_lying(painter, lie, self.typed[position])
            else:
                ink = theme.AMBER if position == len(self.typed) else theme.FELT_INK
                paint_flat_die(painter, around(lie.centre, 64, 64), None, ink=ink)

    def _paint_line(self, painter: QPainter, state: DiceState) -> None:
        if self.revealing or not (state.over or self.hint):
            return
        if state.over:
            self._piece(painter, _LINE, _paint_result, result_line(state), bool(state.figure))
        else:
            _paint_on_line(painter, self.hint, theme.body_font(16, bold=True), theme.BLUE)


def _paint_result(painter: QPainter, words: str, won: bool) -> None:
    _paint_on_line(painter, words, theme.display_font(25), theme.GOOD if won else theme.TEXT)


def _paint_on_line(painter: QPainter, words: str, font: QFont, colour: QColor) -> None:
    painter.fillPath(rounded(_LINE, 18), theme.faded(theme.SPACE, 0.85))
    draw_text(painter, _LINE.adjusted(14, 0, -14, 0), words, font, colour)


def _paint_lettering(painter: QPainter, words: str, limits: str) -> None:
    print_text(painter, tray.TRAY.adjusted(40, -30, -40, -30), words, 46)
    print_text(painter, tray.TRAY.adjusted(40, 36, -40, 36), limits, 22)


def _paint_throws(painter: QPainter, state: DiceState) -> None:
    throws, real = state.settings.throws, state.mode == "real"
    left = throws if real else state.throws_left
    words = tr("Throws: {n}", n=left) if real else tr("Throws left: {n}", n=left)
    print_text(painter, _THROWS.adjusted(0, 0, 0, -42), words, 22)
    step = min(36, _THROWS.width() / throws)
    painter.setPen(QPen(theme.FELT_INK, 2))
    for throw in range(throws):
        painter.setBrush(theme.AMBER if throw < left else Qt.BrushStyle.NoBrush)
        centre = _THROWS.center() + QPointF((throw - (throws - 1) / 2) * step, 14)
        painter.drawEllipse(centre, step * 0.33, step * 0.33)
