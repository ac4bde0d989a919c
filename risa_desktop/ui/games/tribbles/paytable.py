"""What each total returns, and what the powers do: between rounds, and in short beside a hand."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.tribbles.cards import POWER_EFFECTS, POWER_HINTS
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.ui.games.tribbles.scene import STRIP, Scene, paint_plate, write, write_lines
from risa_desktop.ui.games.tribbles.signs import paint_mark
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, around, draw_text
from risa_desktop.ui.parts.seat import draw_place
from risa_desktop.words import language, tr

POWER_LIST = QRectF(STRIP.right() - 296, STRIP.top() + 5, 291, STRIP.height() - 10)


def paint_paytable(painter: QPainter, scene: Scene) -> None:
    """Each player who would be paid now has their disc on their tier."""
    settings = scene.settings
    version = settings.tiers, language()
    scene.draw_cached(painter, "paytable", STRIP, lambda inner: _print(inner, settings), version)
    standing = [0] * len(settings.tiers)
    for sitter in scene.sitters:
        if sitter and sitter.who and sitter.place and sitter.place.multiple:
            tier = sum(sitter.place.total >= least for least, _ in settings.tiers) - 1
            area = _tier_area(settings, tier)
            paint_plate(painter, area, theme.AMBER, 0)
            spot = area.topLeft() + QPointF(12 + 25 * standing[tier], 0)
            draw_place(painter, spot, 12, sitter.who.place)
            standing[tier] += 1


def paint_power_list(painter: QPainter, scene: Scene) -> None:
    scene.draw_cached(painter, "powers", POWER_LIST, _print_power_list, language())


def _print_power_list(painter: QPainter) -> None:
    paint_plate(painter, POWER_LIST, opacity=0.6)
    pitch = (POWER_LIST.height() - 6) / len(POWER_HINTS)
    for at, (power, hint) in enumerate(POWER_HINTS.items()):
        mark = QRectF(POWER_LIST.left() + 6, POWER_LIST.top() + 4 + at * pitch, 72, pitch - 2)
        paint_mark(painter, mark, power)
        words = QRectF(mark.right() + 6, mark.top(), POWER_LIST.width() - 88, mark.height())
        draw_text(painter, words, tr(hint), theme.body_font(13), theme.TEXT, LEFT)


def _tier_area(settings: TribblesSettings, tier: int) -> QRectF:
    width = (STRIP.width() - 12) / len(settings.tiers)
    return QRectF(STRIP.left() + 9 + tier * width, STRIP.top() + 9, width - 6, 62)


def _print(painter: QPainter, settings: TribblesSettings) -> None:
    for tier, (least, multiple) in enumerate(settings.tiers):
        area = _tier_area(settings, tier)
        paint_plate(painter, area)
        write(painter, area.adjusted(4, 3, -4, -24), f"{multiple}×", 28, theme.PEACH)
        write(painter, area.adjusted(4, 37, -4, -4), tr("from {total}", total=least), 16)
    # On a plate of their own, or each would be read as the name of the tier above it.
    paint_plate(painter, STRIP.adjusted(4, 75, -4, -2), theme.LINE, 0.85)
    width = (STRIP.width() - 12) / len(POWER_EFFECTS)
    for at, (power, effect) in enumerate(POWER_EFFECTS.items()):
        column = QRectF(STRIP.left() + 8 + at * width, STRIP.top() + 108, width - 4, 48)
        paint_mark(painter, around(QPointF(column.center().x(), column.top() - 13), 80, 22), power)
        write_lines(painter, column, tr(effect), 12)
