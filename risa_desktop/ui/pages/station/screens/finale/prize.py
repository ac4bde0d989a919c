"""A prize on its ticket, over a marquee with its draw, its winner or its highest bid."""

from functools import cache
from math import floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from risa_desktop.floor.bank.settings import Prize
from risa_desktop.floor.names import mystery_guest
from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.scenes import Scene, Winner
from risa_desktop.office.show_wording import goes_to
from risa_desktop.ui.pages.station.screens.finale.effects import (
    Beat,
    paint_confetti,
    paint_rays,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.emblem import paint_emblem
from risa_desktop.ui.parts.scenery.light import downwards, paint_disc, paint_glow
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import tr, tr_n

_TICKET = QRectF(150, 112, 980, 214)
_STUB = 200
_MARQUEE = QRectF(90, 350, 1100, 276)
_WINDOW = _MARQUEE.adjusted(34, 34, -34, -34)
_NOTE = QRectF(150, 644, 980, 56)
_BULBS = 64
_TURNS = 34  # names that pass the window in one draw


def called(winner: Winner) -> str:
    return mystery_guest(winner.ending) if winner.ending else spoken(winner.name)


def draw_prize(painter: QPainter, scene: Scene, prize: Prize, beat: Beat) -> None:
    won = bool(scene.winners) and beat.revealed
    _draw_set(
        painter, prize.name, "" if prize.goes_to == "raffle" else goes_to(prize), beat, won=won
    )
    if not scene.winners:
        nobody = scene.step.kind == "prize"
        _draw_in_window(
            painter, tr("Nobody is left") if nobody else tr("Who will win?"), theme.GOLD
        )
    elif won:
        _draw_in_window(painter, called(scene.winners[0]), theme.INK)
    else:
        _draw_reel(painter, scene, beat.suspense)
    _draw_note(painter, _note(scene, prize, won=won))
    if won:
        paint_confetti(painter, beat.cheer)


def draw_lot(painter: QPainter, scene: Scene, prize: Prize, beat: Beat) -> None:
    sold = prize.buyer is not None
    caption = tr("Sold") if sold else tr("Highest bid") if scene.winners else tr("Opening bid")
    several = tr("Still to be had: {n}", n=scene.left) if scene.left > (not sold) else ""
    _draw_set(painter, prize.name, "", beat, won=sold)
    ink = theme.INK if sold else theme.mixed(theme.IVORY, theme.AMBER, beat.landed)
    inside = _WINDOW.adjusted(30, 16, -30, -16)
    amount = QRectF(inside)
    if scene.winners:
        amount.setWidth(440)
        bidder = inside.adjusted(490, 0, 0, 0)
        painter.fillPath(rounded(QRectF(amount.right() + 22, inside.top(), 6, 176), 3), ink)
        name = called(scene.winners[0])
        draw_fitted(painter, bidder, name, (110, 26), theme.INK if sold else theme.TEXT)
    credits = scene.winners[0].value if scene.winners else prize.price
    bid = tr_n("{n} credit", "{n} credits", credits)
    draw_text(painter, amount.adjusted(0, 0, 0, -136), caption, theme.display_font(36), ink)
    draw_text(painter, amount.adjusted(0, 44, 0, 0), bid, theme.display_font(124), ink, shrink=0.3)
    _draw_note(painter, several)
    if sold:
        paint_confetti(painter, beat.cheer)


def _note(scene: Scene, prize: Prize, *, won: bool) -> str:
    if prize.goes_to == "raffle" and won:
        return tr_n("Won with {n} ticket", "Won with {n} tickets", scene.winners[0].value)
    if prize.goes_to == "raffle":
        drum = tr_n("{n} ticket is in the drum", "{n} tickets are in the drum", scene.tickets)
        several = scene.step.kind == "offer" and scene.left > 1
        return f"{drum}  ·  {tr('{n} will be drawn', n=scene.left)}" if several else drum
    if prize.is_drawn:
        return tr("Drawn by lot among {n} equals", n=prize.among)
    return tr("It passes to the next in line") if prize.absent and scene.winners else ""


def _draw_set(painter: QPainter, name: str, caption: str, beat: Beat, *, won: bool) -> None:
    if won:
        paint_rays(painter, _MARQUEE.center(), 760, theme.GOLD, ease_out(beat.cheer))
    stamp(painter, _TICKET.center(), (_TICKET.width(), _TICKET.height()), _paint_ticket)
    words = _TICKET.adjusted(_STUB + 26, 16, -32, -14)
    top = QRectF(words.left(), words.top(), words.width(), 44)
    draw_text(painter, top, caption, theme.display_font(38), theme.SUNSET.sky[2])
    draw_fitted(painter, words.adjusted(0, 54 if caption else 4, 0, -4), name, (104, 24), theme.INK)
    size = _MARQUEE.width() + 4, _MARQUEE.height() + 4
    stamp(painter, _MARQUEE.center(), size, _paint_marquee, won)
    chase = floor(40 * ease_out(beat.suspense) + 30 * beat.cheer)
    resting = beat.revealed and beat.cheer >= 1
    for bulb, at in enumerate(_bulbs()):
        stamp(painter, at, (48, 48), _paint_bulb, resting or (bulb - chase) % 4 < 2)


def _paint_marquee(painter: QPainter, centre: QPointF, won: bool) -> None:
    painter.translate(centre - _MARQUEE.center())
    frame = rounded(_MARQUEE, 70)
    painter.fillPath(frame, downwards(_MARQUEE, theme.SUNSET.sky[2:0:-1]))
    painter.strokePath(frame, QPen(theme.BRASS, 4))
    lit = (theme.GOLD, theme.AMBER) if won else (theme.SPACE, theme.PANEL)
    painter.fillPath(rounded(_WINDOW, 38), downwards(_WINDOW, lit))


@cache
def _bulbs() -> list[QPointF]:
    rim = rounded(_MARQUEE.adjusted(17, 17, -17, -17), 54)
    return [rim.pointAtPercent(bulb / _BULBS) for bulb in range(_BULBS)]


def _paint_bulb(painter: QPainter, centre: QPointF, lit: bool) -> None:
    if lit:
        paint_glow(painter, centre, 24, theme.GOLD, 0.8)
    paint_disc(painter, centre, 7, theme.IVORY if lit else theme.BRASS.darker(170))


def _paint_ticket(painter: QPainter, centre: QPointF) -> None:
    painter.translate(centre - _TICKET.center())
    tear, notches = _TICKET.left() + _STUB, QPainterPath()
    for y in (_TICKET.top(), _TICKET.bottom()):
        notches.addEllipse(QPointF(tear, y), 18, 18)
    for x in (_TICKET.left(), _TICKET.right()):
        for bite in range(1, 7):
            notches.addEllipse(QPointF(x, _TICKET.top() + bite * _TICKET.height() / 7), 8, 8)
    paper = downwards(_TICKET, (theme.IVORY, theme.PEACH))
    painter.fillPath(rounded(_TICKET, 14) - notches, paper)
    painter.setPen(QPen(theme.faded(theme.WOOD, 0.6), 3, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(tear, _TICKET.top() + 26), QPointF(tear, _TICKET.bottom() - 26))
    paint_emblem(painter, QPointF(tear - _STUB / 2 + 4, _TICKET.center().y()), 70)


def _draw_in_window(painter: QPainter, text: str, ink: QColor, down: float = 0) -> None:
    area = _WINDOW.adjusted(30, 30, -30, -14).translated(0, down)
    draw_fitted(painter, area, text, (140, 30), ink)


def _draw_reel(painter: QPainter, scene: Scene, progress: float) -> None:
    """It slows down, and comes to rest on the winner."""
    to_go, names = _TURNS * (1 - progress) ** 2.6, scene.among or [""]
    painter.save()
    painter.setClipPath(rounded(_WINDOW, 38))
    for turn in (floor(to_go), floor(to_go) + 1):
        name = spoken(names[turn % len(names)]) if turn else called(scene.winners[0])
        _draw_in_window(painter, name, theme.TEXT, (turn - to_go) * _WINDOW.height())
    shade = (theme.faded(theme.SPACE, it) for it in (0.9, 0, 0, 0, 0, 0.9))
    painter.fillRect(_WINDOW, downwards(_WINDOW, list(shade)))
    painter.restore()


def _draw_note(painter: QPainter, text: str) -> None:
    if text:
        plate = around(_NOTE.center(), min(_NOTE.width(), 90 + 17 * len(text)), _NOTE.height())
        painter.fillPath(rounded(plate, plate.height() / 2), theme.faded(theme.SPACE, 0.7))
        inside = plate.adjusted(24, 8, -24, -8)
        draw_fitted(painter, inside, text, (36, 20), theme.PEACH, lettering=sentence_font)
