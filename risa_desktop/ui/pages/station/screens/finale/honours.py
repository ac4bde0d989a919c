"""The honours: all their medals, and then each with those who hold it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from risa_desktop.office.requests.scenes import Scene
from risa_desktop.office.show_wording import honour_meaning, honour_title, honour_value
from risa_desktop.ui.pages.station.screens.finale.effects import (
    Beat,
    paint_confetti,
    paint_rays,
    zoom_at,
)
from risa_desktop.ui.pages.station.screens.finale.names import draw_names, names_on
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.medal import paint_honour_medal
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import around, draw_text, grid_places, rounded
from risa_desktop.ui.parts.scenery.light import paint_glow, sparkle

_MEDAL = QPointF(250, 320)
_PLATE = QRectF(490, 116, 766, 572)
_ALL = QRectF(60, 112, 1160, 590)


def draw_all_honours(painter: QPainter, honours: Sequence[str], beat: Beat) -> None:
    rows = ceil(len(honours) / 3)
    columns = ceil(len(honours) / max(1, rows))
    for at, (column, row) in enumerate(grid_places(len(honours), columns)):
        honour = honours[at]
        width, height = _ALL.width() / columns, min(420, _ALL.height() / rows)
        top = _ALL.center().y() + (row - rows / 2) * height
        centre = QPointF(_ALL.left() + (column + 0.5) * width, top + height * 0.34)
        painter.setOpacity(ease_out(part(beat.cheer, at * 0.03, at * 0.03 + 0.1)))
        paint_glow(painter, centre, height * 0.6, theme.GOLD, 0.35)
        paint_honour_medal(painter, centre, height * 0.27 * painter.opacity(), honour)
        title = around(QPointF(centre.x(), top + height * 0.89), width - 20, 54)
        draw_fitted(painter, title, honour_title(honour), (44, 24), theme.TEXT)
    painter.setOpacity(1)


def draw_honour(painter: QPainter, scene: Scene, beat: Beat) -> None:
    honour = scene.step.honour
    paint_rays(painter, _MEDAL, 440, theme.GOLD, 0.5 * beat.suspense + ease_out(beat.cheer))
    paint_honour_medal(painter, _MEDAL, 20 + 150 * ease_out(part(beat.suspense, 0, 0.5)), honour)
    painter.fillPath(rounded(_PLATE, 36), theme.faded(theme.SPACE, 0.55))
    inside = _PLATE.adjusted(28, 0, -28, 0)

    def strip(top: float, height: float) -> QRectF:
        return QRectF(inside.left(), inside.top() + top, inside.width(), height)

    draw_fitted(painter, strip(26, 90), honour_title(honour), (80, 40), theme.AMBER)
    meaning = honour_meaning(honour)
    draw_fitted(painter, strip(118, 46), meaning, (36, 20), theme.PEACH, lettering=sentence_font)
    for x, radius in ((-44, 8), (0, 14), (44, 8)):
        painter.fillPath(sparkle(strip(190, 0).center() + QPointF(x, 0), radius), theme.GOLD)
    if not (beat.revealed and (names := names_on(scene, 1))):
        return
    painter.save()
    painter.setOpacity(beat.landed)
    zoom_at(painter, strip(212, 346).center(), 0.7 + 0.3 * beat.landed)
    draw_names(painter, strip(212, 346), names, 150)
    painter.restore()
    value, font = honour_value(honour, scene.winners[0].value), theme.display_font(72)
    width = min(420, QFontMetricsF(font).horizontalAdvance(value) + 90)
    pill = around(QPointF(_MEDAL.x(), 640), max(150, width), 96)
    painter.fillPath(rounded(pill, 48), theme.AMBER)
    draw_text(painter, pill.adjusted(24, 0, -24, 0), value, font, theme.INK, shrink=0.4)
    paint_confetti(painter, beat.cheer)
