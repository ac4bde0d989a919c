"""The three steps that get a phone onto a Wi-Fi with no internet, for paper and for the screens."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from risa_desktop.floor.messages import HallPhones
from risa_desktop.network.phones.links import wifi_code
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paint import LEFT, around, draw_text, rounded, wrapped
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.words import tr

_BARS = 4


class Step(NamedTuple):
    title: str
    text: str
    code: str = ""  # for a QR code
    plain: str = ""  # the same, for a phone whose camera reads none


class Inks(NamedTuple):
    title: QColor
    text: QColor
    ground: QColor  # of a picture that is no code


ON_SCREEN = Inks(theme.AMBER, theme.TEXT, theme.RAISED)
ON_PAPER = Inks(paper.INK, paper.INK, theme.mixed(paper.INK, paper.WHITE, 0.9))


def join_steps(hall: HallPhones, home: str) -> list[Step]:
    stay = tr("If the phone says that it has no internet, tell it to stay connected.")
    wifi = " · ".join(filter(None, (hall.wifi, hall.password)))
    return [
        Step(
            tr("Turn mobile data off"), tr("Or the phone will leave a Wi-Fi that has no internet.")
        ),
        Step(tr("Join our Wi-Fi"), stay, wifi_code(hall), wifi),
        Step(
            tr("Open your wallet"),
            tr("Scan this, and type the code from the strip of your badge.")
            + " "
            + tr("If the phone asks, allow “Nearby devices”."),
            home,
            home.removeprefix("http://").removesuffix("/"),
        ),
    ]


def draw_join_card(painter: QPainter, area: QRectF, steps: Sequence[Step], inks: Inks) -> None:
    """The codes stand on alternate sides, so that a camera catches one at a time."""
    pitch = area.height() / len(steps)
    side = min(pitch * 0.94, area.width() * 0.4)
    for index, step in enumerate(steps):
        line = QRectF(area.left(), area.top() + index * pitch, area.width(), pitch)
        spare, flipped = side * 1.08, index % 2
        middle = line.right() - side / 2 if flipped else line.left() + side / 2
        picture = around(QPointF(middle, line.center().y()), side, side)
        if step.code:
            draw_qr_card(painter, picture, step.code)
        else:
            painter.fillPath(rounded(picture, side / 24), inks.ground)
            (_draw_waves if index else _draw_no_signal)(painter, picture, inks)
        words = line.adjusted(0, 0, -spare, 0) if flipped else line.adjusted(spare, 0, 0, 0)
        _draw_words(painter, words, side, index + 1, step, inks)


def _draw_words(
    painter: QPainter, area: QRectF, unit: float, count: int, step: Step, inks: Inks
) -> None:
    blocks: list[tuple[str, QFont, QColor]] = [
        (f"{count}. {step.title}", paper.display(round(unit * 0.155)), inks.title),
        (step.text, paper.body(round(unit * 0.088)), inks.text),
        (step.plain, paper.body(round(unit * 0.088), bold=True), inks.title),
    ]
    lines = [
        (line, font, colour)
        for text, font, colour in blocks
        for line in wrapped(text, QFontMetricsF(font), area.width())
        if line
    ]
    natural = sum(font.pixelSize() for _, font, _ in lines)
    leading = min(1.35, area.height() / natural)
    top = area.center().y() - natural * leading / 2
    for line, font, colour in lines:
        height = font.pixelSize() * leading
        draw_text(painter, QRectF(area.left(), top, area.width(), height), line, font, colour, LEFT)
        top += height


def _draw_no_signal(painter: QPainter, area: QRectF, inks: Inks) -> None:
    unit = area.width() / 12
    for bar in range(_BARS):
        left, height = area.left() + (2.2 + 2 * bar) * unit, (2.2 + 1.6 * bar) * unit
        shape = QRectF(left, area.bottom() - 2.5 * unit - height, 1.5 * unit, height)
        painter.fillPath(rounded(shape, unit / 3), inks.text)
    inner = area.adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
    for width, colour in ((1.7, inks.ground), (0.8, theme.RED)):
        painter.setPen(QPen(colour, width * unit, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(inner.topLeft(), inner.bottomRight())


def _draw_waves(painter: QPainter, area: QRectF, inks: Inks) -> None:
    unit = area.width() / 12
    painter.setPen(QPen(inks.text, unit, c=Qt.PenCapStyle.RoundCap))
    for across in (0.4, 4, 8, 12):
        wave = around(area.center() + QPointF(0, 3 * unit), across * unit, across * unit)
        painter.drawArc(wave, 45 * 16, 90 * 16)
