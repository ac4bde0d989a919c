"""A4 pages, drawn once for a PDF, a printer and the preview. Lengths are tenths of a millimetre.

Nothing here touches a widget, so a long document can be written off the GUI thread.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
)

from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.ui.parts.scenery.emblem import print_emblem, print_shore

Leaf = Callable[[QPainter], None]
"""Draws one page within `A4`."""

A4 = QRectF(0, 0, 2100, 2970)
BODY = QRectF(250, 400, 1700, 2350)  # what `draw_frame` leaves free
WHITE = QColor("white")
INK = theme.INK
FAINT = theme.mixed(theme.INK, WHITE, 0.36)
RULE = theme.mixed(theme.INK, WHITE, 0.75)
BANDS = (theme.AMBER, theme.LILAC, theme.BLUE, theme.PEACH)


def display(size: int) -> QFont:
    return _own(theme.display_font(size))


def body(size: int, bold: bool = False) -> QFont:
    return _own(theme.body_font(size, bold))


def picture_of(leaf: Leaf, height: int) -> QImage:
    scale = height / A4.height()
    picture = QImage(round(A4.width() * scale), height, QImage.Format.Format_RGB32)
    picture.fill(WHITE)
    with QPainter(picture) as painter:
        draw_leaf(painter, leaf, scale, scale)
    return picture


def draw_frame(painter: QPainter, title: str, footer: str, key: str = "") -> None:
    """The console's frame around `BODY`, with the page's title."""
    print_shore(painter, QRectF(BODY.left(), 2760, 290, 90), FAINT)
    draw_corner(painter, QRectF(120, 130, 1830, 2720), key, 1.4)
    draw_text(painter, QRectF(BODY.left(), 235, BODY.width(), 130), title, display(116), INK, LEFT)
    draw_text(
        painter,
        QRectF(BODY.left() + 300, 2810, BODY.width() - 300, 40),
        footer,
        body(26),
        FAINT,
        RIGHT,
    )


def colour_of(key: str, step: int = 0) -> QColor:
    return BANDS[(sum(key.encode()) + step) % len(BANDS)]


def draw_corner(
    painter: QPainter, area: QRectF, key: str, scale: float = 1, ink: QColor = INK
) -> None:
    """Bands down the left of `area` and along its top, in the colours of this badge or game."""
    side, top, bend, gap = (length * scale for length in (52, 40, 72, 8))
    first, second, third = (colour_of(key, step) for step in range(3))
    name = _draw_occasion(
        painter,
        QRectF(area.left() + 2 * bend, area.top(), area.width() - 2 * bend - top - 4 * scale, top),
        scale,
        ink,
    )
    outer, kept = rounded(area.adjusted(0, 0, bend, bend), bend), QPainterPath()
    kept.addRect(area.left(), area.top(), name.left() - area.left(), area.height() * 0.6)
    inner = rounded(area.adjusted(side, top, bend, bend), top * 0.7)
    painter.fillPath(outer.intersected(kept).subtracted(inner), first)
    end = QRectF(area.right() - top, area.top(), top, top)
    painter.fillPath(rounded(end, top / 2), first)
    painter.fillRect(end.adjusted(0, 0, -top / 2, 0), first)
    for start, share, colour in ((0.6, 0.16, second), (0.76, 0.24, third)):
        band = QRectF(area.left(), area.top() + area.height() * start, side, area.height() * share)
        painter.fillRect(band.adjusted(0, gap, 0, 0), colour)


def _draw_occasion(painter: QPainter, room: QRectF, scale: float, ink: QColor) -> QRectF:
    """Its logo or ours, its name and date, at the right end of `room`. Gives what they take."""
    name, gap, size = brand.dated_name(brand.current()), 16 * scale, round(45 * scale)
    tall = room.adjusted(0, -14 * scale, -gap, 14 * scale)
    own = brand.logo_width(tall.height(), 230 * scale)
    logo = own or tall.height() * 1.3
    wanted = QFontMetricsF(display(size)).horizontalAdvance(name) + 1
    tall.setLeft(tall.right() - min(wanted, tall.width() - gap - logo - gap))
    draw_fitted(painter, tall, name, (size, round(18 * scale)), ink, RIGHT, lettering=display)
    tall = QRectF(tall.left() - gap - logo, tall.top(), logo, tall.height())
    if own:
        brand.draw_logo(painter, tall, theme.ink_on(ink))
    else:
        print_emblem(painter, tall.center() + QPointF(2, 2) * scale, logo / 2, ink)
    return room.adjusted(tall.left() - gap - room.left(), 0, 0, 0)


def cut_out(cards: Sequence[Leaf], across: int, down: int, size: tuple[int, int]) -> list[Leaf]:
    """Pages of equal cards with lines to cut along. Each card draws from its own corner."""
    width, height = size
    left, top = (A4.width() - across * width) / 2, (A4.height() - down * height) / 2

    def page(some: Sequence[Leaf]) -> Leaf:
        def draw(painter: QPainter) -> None:
            for index, card in enumerate(some):
                painter.save()
                painter.translate(left + index % across * width, top + index // across * height)
                painter.setPen(RULE)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(0, 0, width, height)
                card(painter)
                painter.restore()

        return draw

    step = across * down
    return [page(cards[start : start + step]) for start in range(0, len(cards), step)]


def draw_leaf(painter: QPainter, leaf: Leaf, across: float, down: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(across, down)
    leaf(painter)
    painter.restore()


def _own(shared: QFont) -> QFont:
    """A copy would share its glyph cache with the GUI thread."""
    font = QFont()
    font.fromString(shared.toString())
    font.setHintingPreference(shared.hintingPreference())
    return font
