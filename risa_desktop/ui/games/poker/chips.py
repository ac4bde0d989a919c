"""The chips on the table, and their way from a player to the pot and on to the winner."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.poker.view import PotView
from risa_desktop.ui import theme
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.scene import Scene
from risa_desktop.ui.games.poker.words import pot_name
from risa_desktop.ui.parts.chip import paint_amount, paint_stack
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.table.motion import ease_in_out, ease_out
from risa_desktop.words import number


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
        for player, chair in self._scene.seated:
            if share == 1:
                _paint_bet(painter, chair.bet, player.won + player.bonus, won=True)
                continue
            for pot, spot in zip(view.pots, spots, strict=True):
                _slide(painter, spot + _STACK, chair.bet, share, pot.shares.get(player.id, 0))
            _slide(painter, layout.CROUPIER.cards, chair.bet, share, player.bonus)


_STACK = QPointF(-35, 4)  # a pot's chips stand left of its figure


def _slide(painter: QPainter, start: QPointF, end: QPointF, share: float, amount: int) -> None:
    paint_stack(painter, start + (end - start) * share, layout.CHIP, amount, labelled=False)


def _paint_bet(painter: QPainter, spot: QPointF, amount: int, won: bool = False) -> None:
    if amount:
        paint_stack(painter, spot, layout.CHIP, amount, labelled=False)
        colour = theme.GOOD if won else theme.TEXT
        paint_amount(painter, spot + QPointF(0, 29), 20, number(amount), colour)


def _paint_pots(painter: QPainter, pots: Sequence[PotView]) -> None:
    spots, size = layout.pot_spots(len(pots))
    for index, (pot, spot) in enumerate(zip(pots, spots, strict=True)):
        painter.save()
        painter.translate(spot)
        painter.scale(size, size)
        paint_stack(painter, _STACK, layout.CHIP, pot.amount, labelled=False)
        name, amount = pot_name(index, len(pots)), number(pot.amount)
        font = theme.display_font(13, bold=False)
        draw_text(painter, QRectF(2, -22, 72, 14), name, font, theme.FELT_INK, LEFT)
        font = theme.display_font(30)
        draw_text(painter, QRectF(2, -6, 68, 30), amount, font, theme.TEXT, LEFT, shrink=0.3)
        painter.restore()
