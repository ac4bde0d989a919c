"""The wheel over the whole table while the ball rolls, with what each guest hopes for."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from risa_desktop.rules.roulette.game import BetView
from risa_desktop.rules.roulette.wording import spot_name
from risa_desktop.ui.games.roulette import ball
from risa_desktop.ui.games.roulette.recent import paint_number
from risa_desktop.ui.games.roulette.wheel import Wheel
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.seat import draw_seat_plate
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import signed, tr

WHEEL = Wheel(STAGE.center(), 296)
MOVING = around(WHEEL.centre, 544, 544)  # as far as the ball runs
_FLANK, _PLATE_HEIGHT = 212, 58
_MEDAL = 128


def has_landed(felt: AnyFelt) -> bool:
    return felt.progress("spin") == 1


def paint_ground(painter: QPainter, felt: AnyFelt, bets: Sequence[BetView], number: int) -> None:
    """Once the ball has landed, the wheel stands still and belongs to this too."""
    felt.draw_cached(painter, "close-up", STAGE, partial(_paint_empty, felt=felt))
    if landed := has_landed(felt):
        pose = ball.at_rest(number)
        WHEEL.paint_pockets(painter, felt, pose, [number], fast=False)
        WHEEL.paint_ball(painter, pose, pose)
    rows = ceil(len(bets) / 2)
    for index, bet in enumerate(bets):
        row, side = divmod(index, 2)
        across = STAGE.width() - _FLANK / 2 - 6 if side else _FLANK / 2 + 6
        centre = QPointF(across, WHEEL.centre.y() + (row - (rows - 1) / 2) * _PLATE_HEIGHT)
        plate = around(centre, _FLANK, _PLATE_HEIGHT - 6)
        who, won = felt.who(bet.player), landed and bet.returned > 0
        note, lost = tr("{n} on {bet}", n=bet.amount, bet=spot_name(bet.spot)), landed and not won
        gain = signed(bet.returned - bet.amount) if won else None
        draw_seat_plate(
            painter, plate, who, gain, note="" if won else note, active=won, dimmed=lost
        )


def paint_spin(painter: QPainter, felt: AnyFelt, before: int, number: int) -> None:
    if not has_landed(felt):
        spun = felt.progress("spin")
        pose = ball.in_flight(before, number, spun)
        WHEEL.paint_pockets(painter, felt, pose, [], fast=spun < ball.FALLS)
        WHEEL.paint_ball(painter, pose, ball.in_flight(before, number, max(0.0, spun - 0.006)))
        return
    grown = 0.3 + 0.7 * ease_out(part(felt.progress("land"), 0, 0.25))
    painter.translate(WHEEL.centre)
    painter.scale(grown, grown)
    draw = partial(paint_number, centre=QPointF(), radius=_MEDAL, number=number)
    felt.draw_cached(painter, "medal", around(QPointF(), 2.2 * _MEDAL, 2.2 * _MEDAL), draw, number)


def _paint_empty(painter: QPainter, felt: AnyFelt) -> None:
    painter.save()
    painter.setClipPath(rounded(STAGE, 48))
    paint_backdrop(painter, STAGE, felt.cloth.hour, calm=True)
    painter.restore()
    WHEEL.paint_bowl(painter)
    WHEEL.paint_rotor(painter, felt, ball.at_rest(0), [])
