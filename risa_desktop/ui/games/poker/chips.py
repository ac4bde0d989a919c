"""The chips on the table, and their way from a player to the pot and on to the winner."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.poker.verdicts import pot_name
from risa_desktop.rules.poker.view import PotView
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.scene import Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_stack
from risa_desktop.ui.parts.chip_motion import slide_stack, stamp_stack, stamp_tag
from risa_desktop.ui.parts.motion import ease_in_out, ease_out
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import number

_STACK = QPointF(-35, 4)  # a pot's chips stand left of its figure
_POT_ROOM = (152, 92)


class ChipFlow:
    """In three motions: `push` a bet forward, `collect` the bets, and `pay` the pots."""

    def __init__(self, scene: Scene, before: Scene | None = None) -> None:
        self._scene = scene
        earlier = before.view if before and before.hand_id == scene.hand_id else None
        self._pots_before = earlier.pots if earlier else ()
        self._bets: list[tuple[layout.Chair, int, int]] = []  # lying there, and newly pushed
        for player, chair in scene.seated:
            was = earlier.player(player.id) if earlier else None
            pushed = max(0, player.put_in - (was.put_in if was else 0))
            self._bets.append((chair, was.bet if was else 0, pushed))
        self.pushes = any(pushed for _, _, pushed in self._bets)
        self.collects = any(lying + pushed for _, lying, pushed in self._bets) and not any(
            player.bet for player in scene.view.players
        )

    def paint(self, painter: QPainter, progress: Callable[[str], float]) -> None:
        if progress("push") < 1:
            _paint_pots(painter, self._pots_before)
            for chair, lying, pushed in self._bets:
                _paint_bet(painter, chair.bet, lying)
                _slide(painter, chair.stack, chair.bet, ease_out(progress("push")), pushed)
        elif progress("collect") < 1:
            _paint_pots(painter, self._pots_before)
            share = ease_in_out(progress("collect"))
            for chair, lying, pushed in self._bets:
                _slide(painter, chair.bet, layout.POTS + _STACK, share, lying + pushed)
        elif self._scene.view.phase != "done" or progress("pay") == 0:
            _paint_pots(painter, self._scene.view.pots)
            for player, chair in self._scene.seated:
                _paint_bet(painter, chair.bet, player.bet)
        else:
            self._paint_payment(painter, ease_in_out(progress("pay")))

    def _paint_payment(self, painter: QPainter, share: float) -> None:
        view = self._scene.view
        spots, _ = layout.pot_spots(len(view.pots))
        for player, chair in self._scene.seated if share < 1 else ():
            home = chair.plate.center()
            for pot, spot in zip(view.pots, spots, strict=True):
                _slide(painter, spot + _STACK, home, share, pot.shares.get(player.id, 0))
            _slide(painter, layout.CROUPIER.cards, home, share, player.bonus)


def _slide(painter: QPainter, start: QPointF, end: QPointF, share: float, amount: int) -> None:
    slide_stack(painter, start, end, share, layout.CHIP, amount)


def _paint_bet(painter: QPainter, spot: QPointF, amount: int) -> None:
    if amount:
        stamp_stack(painter, spot, layout.CHIP, amount)
        stamp_tag(painter, spot + QPointF(0, 29), 20, number(amount), theme.TEXT)


def _paint_pots(painter: QPainter, pots: Sequence[PotView]) -> None:
    spots, size = layout.pot_spots(len(pots))
    for index, (pot, spot) in enumerate(zip(pots, spots, strict=True)):
        stamp(painter, spot, _POT_ROOM, _paint_pot, pot_name(index, len(pots)), pot.amount, size)


def _paint_pot(painter: QPainter, spot: QPointF, name: str, amount: int, size: float) -> None:
    painter.save()
    painter.translate(spot)
    painter.scale(size, size)
    paint_stack(painter, _STACK, layout.CHIP, amount, labelled=False)
    font = theme.display_font(13, bold=False)
    draw_text(painter, QRectF(2, -22, 72, 14), name, font, theme.FELT_INK, LEFT)
    font = theme.display_font(30)
    draw_text(painter, QRectF(2, -6, 68, 30), number(amount), font, theme.TEXT, LEFT, shrink=0.3)
    painter.restore()
