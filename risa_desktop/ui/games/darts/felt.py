"""The dartboard and its scoreboard."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.darts import DartsSettings, DartsState
from risa_desktop.ui.games.darts import board, scoreboard
from risa_desktop.ui.games.darts.cloth import CLOTH
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import towards
from risa_desktop.ui.parts.motion import ease_out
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
        counted = ease_out(self.progress("count"))
        scoreboard.paint_score(painter, state, title, self.entry, counted, self.changing)
        if state.coupon:
            code = None if self.on_display else self.round.coupon  # it is for its winner
            scoreboard.paint_coupon(painter, code or "★ ★ ★", ease_out(self.progress("coupon")))
        else:
            scoreboard.paint_note(painter, *self._note(state))
        _onto_board(painter)
        for field in filter(None, (*self.marked, self._hovered)):
            _light(painter, field, theme.IVORY)
        for index, throw in enumerate(state.throws):
            for field in filter(None, (throw.field, throw.disputed)):
                if field != "miss":
                    _light(painter, field, theme.AMBER)
            flying = 1 - self.progress("dart") if index == len(state.throws) - 1 else 0
            tip = board.point_in(throw.counted, index) + towards(35, 160 * flying)
            board.paint_dart(painter, tip, theme.RED.lighter(125) if index % 2 else theme.AMBER)

    def changed(self, before: Shown) -> None:
        now = self.round
        if now.id == before.id and len(now.view.throws) > len(before.view.throws):
            self.animate("dart", 140, reveals=False, sound="dart")
            self.animate("count", 350, reveals=False, after="dart")
            if now.view.coupon:
                self.animate("coupon", 400, reveals=False, after="count", sound="win")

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


def _light(painter: QPainter, field: str, colour: QColor) -> None:
    painter.setPen(QPen(colour, 2.5))
    painter.setBrush(theme.faded(colour, 0.3))
    painter.drawPath(board.outline(field))
