"""Which drawing, title and light each step has."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.office.requests.scenes import Scene, Totals
from risa_desktop.office.requests.show import DRUM_MS
from risa_desktop.office.show_wording import part_title
from risa_desktop.ui.pages.station.screens.finale.effects import Beat, paint_fireworks
from risa_desktop.ui.pages.station.screens.finale.honours import draw_all_honours, draw_honour
from risa_desktop.ui.pages.station.screens.finale.podium import draw_podium
from risa_desktop.ui.pages.station.screens.finale.prize import draw_lot, draw_prize
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.motion import ease_out
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.lanterns import paint_rising
from risa_desktop.words import number, tr

CHEER_MS = 6000
_PAUSE_MS = 1600
_HOURS = {
    "honours": theme.NIGHT,
    "crews": theme.AURORA,
    "raffle": theme.DAWN,
    "podium": theme.FESTIVAL,
    "auction": theme.EMBER,
}


def hour_of(scene: Scene) -> theme.Hour:
    return _HOURS.get(scene.step.part, theme.FESTIVAL)


def title_of(scene: Scene) -> str:
    titles = {"podium": tr("The winners of the evening"), "crews": tr("The best crews")}
    return titles.get(scene.step.part, part_title(scene.step.part))


def suspense_ms(scene: Scene) -> int:
    if scene.step.kind == "prize" and scene.prize and scene.prize.is_drawn:
        return DRUM_MS
    return _PAUSE_MS if scene.step.kind in ("honour", "place") else 0


def draw_scene(painter: QPainter, scene: Scene, beat: Beat) -> None:
    if scene.prize:
        draw = draw_lot if scene.step.kind == "lot" else draw_prize
        draw(painter, scene, scene.prize, beat)
    elif scene.totals:
        _draw_thanks(painter, scene.totals, beat)
    elif scene.step.kind == "honour":
        draw_honour(painter, scene, beat)
    elif scene.honours:
        draw_all_honours(painter, scene.honours, beat)
    else:
        draw_podium(painter, scene, beat)


def _draw_thanks(painter: QPainter, totals: Totals, beat: Beat) -> None:
    paint_rising(painter, QRectF(0, 160 - 140 * ease_out(beat.cheer), 1280, 420), 26, 16)
    paint_fireworks(painter, beat.cheer, 14)
    painter.setOpacity(beat.landed)
    name = QRectF(240, 84, 800, 84)
    if brand.current().logo:
        brand.draw_logo(painter, QRectF(440, 16, 400, 84), theme.FESTIVAL.sky[0])
        name.translate(0, 20)
    draw_fitted(painter, name, brand.current().name, (64, 24), theme.PEACH)
    draw_fitted(painter, QRectF(150, 190, 980, 240), tr("Thank you!"), (220, 80), theme.GOLD)
    figures = [
        (totals.guests, tr("Guests")),
        (totals.rounds, tr("Rounds played")),
        (totals.paid_out, tr("Credits paid out")),
    ]
    figures = [it for it in figures if it[0]]
    for at, (figure, caption) in enumerate(figures):
        plate = around(QPointF(640 + (at - (len(figures) - 1) / 2) * 340, 612), 320, 150)
        painter.fillPath(rounded(plate, 32), theme.faded(theme.SPACE, 0.78))
        counted = number(round(figure * ease_out(min(1, 3 * beat.cheer))))
        font = theme.display_font(76)
        draw_text(painter, plate.adjusted(18, 12, -18, -50), counted, font, theme.TEXT, shrink=0.4)
        draw_text(
            painter, plate.adjusted(18, 98, -18, -10), caption, theme.display_font(28), theme.LILAC
        )
    painter.setOpacity(1)
