"""The dartboard and its scoreboard."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.darts import DartsSettings, DartsState
from risa_desktop.ui.games.darts import board, scoreboard
from risa_desktop.ui.games.darts.cloth import CLOTH
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import towards
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.table.felt import Felt
from risa_desktop.words import tr, tr_n

Shown = RoundView[DartsSettings, DartsState]
CENTRE, ZOOM = QPointF(316, 300), 1.15


class DartsFelt(Felt[DartsSettings, DartsState]):
    cloth = CLOTH
    field_chosen = Signal(str)
    throw_pressed = Signal(int)
    clears_for_newcomers = True

    def __init__(self) -> None:
        super().__init__()
        self.entry = ""  # the throw that is being typed
        self.marked: tuple[str, ...] = ()  # its fields
        self.changing: int | None = None  # the throw that it replaces
        self._hovered: str | None = None

    def paint_background(self, painter: QPainter) -> None:
        super().paint_background(painter)
        scoreboard.paint_panel(painter)
        _onto_board(painter)
        board.paint_board(painter)

    def paint(self, painter: QPainter) -> None:
        state = self.table.round.view if self.entry else self.round.view
        thrower = state.player or self.selected
        title = self.name(thrower) if thrower else tr("Magnetic darts")
        if self.needs(scoreboard.SCORE):
            scoreboard.paint_score(painter, state, title, self.entry, self.changing)
        if self.needs(scoreboard.BAR):
            scoreboard.paint_bar(painter, state, ease_out(self.progress("count")))
        if self.needs(scoreboard.FOOT_REACH):
            self._paint_foot(painter, state)
        self._paint_darts(painter, state)

    def _paint_foot(self, painter: QPainter, state: DartsState) -> None:
        if state.coupon:
            code = None if self.on_display else self.round.coupon  # it is for its winner
            scoreboard.paint_coupon(painter, code or "★ ★ ★", ease_out(self.progress("coupon")))
        else:
            scoreboard.paint_note(painter, *self._note(state))

    def _paint_darts(self, painter: QPainter, state: DartsState) -> None:
        _onto_board(painter)
        for field in filter(None, (*self.marked, self._hovered)):
            self._light(painter, field, theme.IVORY)
        for index, throw in enumerate(state.throws):
            for field in filter(None, (throw.field, throw.disputed)):
                if field != "miss":
                    self._light(painter, field, theme.AMBER)
            tip = _tip(state, index, self.progress("dart") if index == len(state.throws) - 1 else 1)
            if self.needs(_reach(tip)):
                board.paint_dart(painter, tip, theme.RED.lighter(125) if index % 2 else theme.AMBER)

    def _light(self, painter: QPainter, field: str, colour: QColor) -> None:
        outline = board.outline(field)
        if self.needs(_on_stage(outline.controlPointRect().adjusted(-3, -3, 3, 3))):
            painter.setPen(QPen(colour, 2.5))
            painter.setBrush(theme.faded(colour, 0.3))
            painter.drawPath(outline)

    def changed(self, before: Shown) -> None:
        now = self.round
        if now.id == before.id and len(now.view.throws) > len(before.view.throws):
            self.animate("dart", 140, reveals=False, area=partial(_flown, now.view), sound="dart")
            self.animate("count", 350, reveals=False, after="dart", area=scoreboard.BAR)
            if now.view.coupon:
                area = scoreboard.FOOT_REACH
                self.animate("coupon", 400, reveals=False, after="count", area=area, sound="win")

    def hovered(self, point: QPointF | None) -> None:
        field = None if point is None else _field_at(point)
        if field != self._hovered:
            self._hovered = field
            self.update()

    def pressed(self, point: QPointF) -> None:
        if field := _field_at(point):
            self.hovered(None)
            self.field_chosen.emit(field)
        state = self.table.round.view
        for index in range(len(state.throws)):
            if scoreboard.throw_tile(index, state.settings.throws).contains(point):
                self.throw_pressed.emit(index)

    def _note(self, state: DartsState) -> tuple[str, QColor]:
        seat = self.table.seat(self.selected)
        if seat and seat.barred and self.table.round.view.player is None:
            return f"{self.name(seat.id)}: {seat.barred.text()}", theme.BAD
        if state.player is None:
            text = tr("Out of credits? Throw {n} or more for a new pack.", n=state.settings.target)
            return text, theme.TEXT
        if not state.throws_left:
            return tr("No coupon this time. Another try is free."), theme.TEXT
        return tr_n("{n} dart left", "{n} darts left", state.throws_left), theme.TEXT


def _field_at(point: QPointF) -> str | None:
    return board.field_at((point - CENTRE) * (1 / ZOOM))


def _onto_board(painter: QPainter) -> None:
    painter.translate(CENTRE)
    painter.scale(ZOOM, ZOOM)


def _on_stage(area: QRectF) -> QRectF:
    return QRectF(CENTRE + area.topLeft() * ZOOM, area.size() * ZOOM)


def _tip(state: DartsState, index: int, flown: float) -> QPointF:
    return board.point_in(state.throws[index].counted, index) + towards(35, 160 * (1 - flown))


def _reach(tip: QPointF) -> QRectF:
    """Of a dart, on the stage."""
    return _on_stage(around(tip + towards(35, 45), 80, 96))


def _flown(state: DartsState, since: float, share: float) -> list[QRectF]:
    last = len(state.throws) - 1
    return [_reach(_tip(state, last, since)) | _reach(_tip(state, last, share))]
