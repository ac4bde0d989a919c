"""The chips on the table, and their way from a player to the pot and on to the winner."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.poker.verdicts import pot_name
from risa_desktop.rules.poker.view import PotView
from risa_desktop.ui import theme
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.scene import Scene, Stamp
from risa_desktop.ui.parts.chip import paint_amount, paint_stack
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.table.felt import Paint
from risa_desktop.ui.table.motion import ease_in_out, ease_out
from risa_desktop.words import number

_STACK = QPointF(-35, 4)  # a pot's chips stand left of its figure
_PICTURE = QRectF(-72, -46, 148, 90)


class ChipFlow:
    """In three motions: `push` a bet forward, `collect` the bets, and `pay` the pots."""

    def __init__(self, scene: Scene, stamp: Stamp, before: Scene | None = None) -> None:
        self._scene, self._stamp = scene, stamp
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
            self._paint_pots(painter, self._pots_before)
            for chair, lying, pushed in self._bets:
                self._paint_bet(painter, chair.bet, lying)
                self._slide(painter, chair.stack, chair.bet, ease_out(progress("push")), pushed)
        elif progress("collect") < 1:
            self._paint_pots(painter, self._pots_before)
            share = ease_in_out(progress("collect"))
            for chair, lying, pushed in self._bets:
                self._slide(painter, chair.bet, layout.POTS + _STACK, share, lying + pushed)
        elif self._scene.view.phase != "done" or progress("pay") == 0:
            self._paint_pots(painter, self._scene.view.pots)
            for player, chair in self._scene.seated:
                self._paint_bet(painter, chair.bet, player.bet)
        else:
            self._paint_payment(painter, ease_in_out(progress("pay")))

    def _paint_payment(self, painter: QPainter, share: float) -> None:
        view = self._scene.view
        spots, _ = layout.pot_spots(len(view.pots))
        for player, chair in self._scene.seated:
            if share == 1:
                self._paint_bet(painter, chair.bet, player.won + player.bonus, won=True)
                continue
            for pot, spot in zip(view.pots, spots, strict=True):
                self._slide(painter, spot + _STACK, chair.bet, share, pot.shares.get(player.id, 0))
            self._slide(painter, layout.CROUPIER.cards, chair.bet, share, player.bonus)

    def _slide(
        self, painter: QPainter, start: QPointF, end: QPointF, share: float, amount: int
    ) -> None:
        if amount:
            paint = partial(
                paint_stack, centre=QPointF(), radius=layout.CHIP, amount=amount, labelled=False
            )
            self._place(painter, start + (end - start) * share, ("chips", amount), paint)

    def _paint_bet(self, painter: QPainter, spot: QPointF, amount: int, won: bool = False) -> None:
        if amount:
            self._place(
                painter, spot, ("bet", amount, won), partial(_draw_bet, amount=amount, won=won)
            )

    def _paint_pots(self, painter: QPainter, pots: Sequence[PotView]) -> None:
        spots, size = layout.pot_spots(len(pots))
        for index, (pot, spot) in enumerate(zip(pots, spots, strict=True)):
            name = pot_name(index, len(pots))
            paint = partial(_draw_pot, name=name, amount=pot.amount, size=size)
            self._place(painter, spot, (name, pot.amount, size), paint)

    def _place(self, painter: QPainter, spot: QPointF, key: Hashable, paint: Paint) -> None:
        painter.translate(spot)
        self._stamp(painter, key, _PICTURE, paint, None)
        painter.translate(-spot)


def _draw_bet(painter: QPainter, amount: int, won: bool) -> None:
    paint_stack(painter, QPointF(), layout.CHIP, amount, labelled=False)
    paint_amount(painter, QPointF(0, 29), 20, number(amount), theme.GOOD if won else theme.TEXT)


def _draw_pot(painter: QPainter, name: str, amount: int, size: float) -> None:
    painter.scale(size, size)
    paint_stack(painter, _STACK, layout.CHIP, amount, labelled=False)
    font = theme.display_font(13, bold=False)
    draw_text(painter, QRectF(2, -22, 72, 14), name, font, theme.FELT_INK, LEFT)
    font = theme.display_font(30)
    draw_text(painter, QRectF(2, -6, 68, 30), number(amount), font, theme.TEXT, LEFT, shrink=0.3)
