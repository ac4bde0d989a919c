"""Chips: one by its value, an amount as stacks, and a player's own colour and number."""

from collections.abc import Sequence
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPixmapCache, QTransform

from risa_desktop.rules.house import ChipSettings, PackSettings
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import gilding, star
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.words import number

DENOMINATIONS = (1, 5, 10, 25, 100, 500, 1000, 5000)
THICKNESS = 0.17  # of the radius
_COLOURS = (
    theme.IVORY,
    theme.RED,
    theme.place_colour(1),
    theme.GREEN.lighter(140),
    theme.BLACK.lighter(160),
    theme.place_colour(4),
    theme.AMBER,
    theme.WOOD.lighter(130),
)
_TALLEST_STACK, _MOST_STACKS = 6, 3
_FEET: list[list[tuple[float, float]]] = [  # of one, two and three stacks
    [(0, 0)],
    [(-0.9, -0.2), (0.9, 0)],
    [(0, -0.8), (-1, 0), (1, 0)],
]
_UNIT = 50  # a chip is drawn at this radius, then scaled
_SPRITE = QRectF(-60, -56, 120, 128)  # with room for its edge and its shadow


def chip_colour(value: int) -> QColor:
    """An unusual denomination takes the colour of the next lower one."""
    return _COLOURS[max(0, sum(value >= usual for usual in DENOMINATIONS) - 1)]


def chips_for(amount: int, denominations: Sequence[int] = DENOMINATIONS) -> dict[int, int]:
    """How many of each chip make up the amount, largest first."""
    counts = {}
    for value in sorted(denominations, reverse=True):
        count, amount = divmod(amount, value)
        if count:
            counts[value] = count
    return counts


def pack_chips(packs: PackSettings, chips: ChipSettings) -> dict[int, int]:
    """Those that the organiser chose, or else the fewest. Largest first."""
    return dict(sorted(packs.chips, reverse=True)) or chips_for(packs.credits, chips.denominations)


def paint_chip(painter: QPainter, centre: QPointF, radius: float, value: int) -> None:
    text = f"{value // 1000}k" if value and value % 1000 == 0 else str(value)
    _stamp(painter, centre, radius, chip_colour(value), text, own=False)


def paint_player_chip(painter: QPainter, centre: QPointF, radius: float, place: int) -> None:
    """A chip in the colour of a place, with its number."""
    _stamp(painter, centre, radius, theme.place_colour(place), str(place + 1), own=True)


def paint_stack(
    painter: QPainter, centre: QPointF, radius: float, amount: int, labelled: bool = True
) -> None:
    """An amount as up to three stacks, within about two radii of `centre`, and its figure below."""
    chips = [value for value, count in chips_for(amount).items() for _ in range(min(count, 9))][
        : _TALLEST_STACK * _MOST_STACKS
    ]
    if not chips:
        return
    stacks = ceil(len(chips) / _TALLEST_STACK)
    height = ceil(len(chips) / stacks)
    for index, (x, y) in enumerate(_FEET[stacks - 1]):
        # The largest chip goes on top, where it tells most.
        for level, value in enumerate(reversed(chips[index * height : (index + 1) * height])):
            at = centre + QPointF(x, y - level * THICKNESS) * radius
            # A figure on a chip would be taken for the amount.
            _stamp(painter, at, radius, chip_colour(value), "", own=False)
    if labelled:
        paint_amount(painter, centre + QPointF(0, radius * 1.65), radius * 0.95, number(amount))


def paint_amount(
    painter: QPainter, centre: QPointF, size: float, text: str, colour: QColor = theme.TEXT
) -> None:
    """A figure on a dark plate, so that it reads on any ground. `size` is the font's."""
    font = theme.display_font(size)
    width = max(QFontMetricsF(font).horizontalAdvance(text) + size * 0.7, size * 1.3)
    stamp(painter, centre, (width + 2, size * 1.5), _draw_amount, width, size, text, colour.rgba())


def _draw_amount(
    painter: QPainter, centre: QPointF, width: float, size: float, text: str, rgba: int
) -> None:
    plate = around(centre, width, size * 1.3)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.SPACE, 0.85))
    painter.drawRoundedRect(plate, size * 0.65, size * 0.65)
    _write(painter, centre, size, text, QColor.fromRgba(rgba))
    painter.restore()


def chip_pixmap(value: int, size: int, pixel_ratio: float = 1.0) -> QPixmap:
    """A chip for a label or a button, `size` logical pixels square."""
    pixmap = QPixmap(round(size * pixel_ratio), round(size * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_chip(painter, QPointF(size / 2, size * 0.45), size * 0.42, value)
    return pixmap


def _stamp(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor, text: str, own: bool
) -> None:
    device = painter.deviceTransform()
    pixels = round(radius * hypot(device.m11(), device.m12()))
    key = f"chip {pixels} {colour.name()} {text} {own}"
    sprite = QPixmap()
    if not QPixmapCache.find(key, sprite):
        sprite = QPixmap((_SPRITE.size() * (pixels / _UNIT)).toSize())
        if sprite.isNull():
            return
        sprite.fill(Qt.GlobalColor.transparent)
        with QPainter(sprite) as drawing:
            drawing.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing.scale(sprite.width() / _SPRITE.width(), sprite.height() / _SPRITE.height())
            drawing.translate(-_SPRITE.topLeft())
            _draw(drawing, colour, text, own)
        QPixmapCache.insert(key, sprite)
    zoom = radius / _UNIT
    target = QRectF(centre + _SPRITE.topLeft() * zoom, _SPRITE.size() * zoom)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    if not device.isRotating():
        # On whole pixels the picture is copied: sharp, and several times as quick.
        ratio = painter.device().devicePixelRatioF()
        middle = painter.transform().map(target.center()) * ratio
        corner = (middle - QRectF(sprite.rect()).center()).toPoint()
        target = QRectF(corner, sprite.size())
        painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.drawPixmap(target, sprite, QRectF(sprite.rect()))
    painter.restore()


def _draw(painter: QPainter, colour: QColor, text: str, own: bool) -> None:
    light = colour.lightnessF() > 0.72
    inserts = theme.mixed(colour, theme.place_colour(10), 0.8) if light else theme.IVORY
    top, foot = QPointF(), QPointF(0, _UNIT * THICKNESS)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.SPACE, 0.13))
    for spread in (2, 5, 8):
        painter.drawEllipse(foot + QPointF(0, 4), _UNIT + spread, _UNIT + spread)
    for centre, shade in ((foot, 150), (top, 100)):
        painter.setPen(QPen(theme.faded(theme.SPACE, 0.6), 1.5))
        painter.setBrush(gilding(centre, shade))
        painter.drawEllipse(centre, _UNIT, _UNIT)
        if centre == foot:  # so that a stack shows what it is made of
            painter.setPen(QPen(colour.darker(115), 8, c=Qt.PenCapStyle.FlatCap))
            for angle in (212, 257, 302):
                painter.drawArc(QRectF(-45.5, -45.5, 91, 91).translated(foot), angle * 16, 26 * 16)
    painter.setPen(QPen(theme.faded(theme.SPACE, 0.35), 1))
    painter.setBrush(colour)
    painter.drawEllipse(top, 44.5, 44.5)
    # A player's chip is one colour throughout; a value is printed on an ivory sun.
    face = colour if own else theme.IVORY
    if not own:
        painter.fillPath(star(8, 43, 25), inserts)
        painter.setPen(QPen(colour.darker(150), 2))
        painter.setBrush(face)
        painter.drawEllipse(top, 31, 31)
    size = 54 if own else {1: 46, 2: 44, 3: 36}.get(len(text), 28)
    _write(painter, top, size, text, theme.ink_on(face))


def _write(painter: QPainter, centre: QPointF, size: float, text: str, colour: QColor) -> None:
    font = theme.display_font(size)
    metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(colour)
    offset = QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2)
    painter.drawText(centre + offset, text)
