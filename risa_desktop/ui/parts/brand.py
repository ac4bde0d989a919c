"""The event's name and logo, for all that is drawn. Like the language, the window sets it."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from risa_desktop.floor.occasion import USUAL_NAME, Occasion
from risa_desktop.office.times import day
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import rounded

_LEAST_CONTRAST = 2.2
_SAMPLES = 24

_current = Occasion()


def current() -> Occasion:
    return _current


def is_own() -> bool:
    """Whether the organiser has given it a name or a logo of their own."""
    return _current.name != USUAL_NAME or bool(_current.logo)


def set_current(occasion: Occasion) -> None:
    global _current
    _current = occasion


def dated_name(occasion: Occasion) -> str:
    """The date wraps along with the name's last word, so that no line begins or ends with a dot."""
    date = day(occasion.date)
    return occasion.name + f" · {date}".replace(" ", "\u00a0") if date else occasion.name


def logo_width(height: float, widest: float) -> float:
    """What `draw_logo` takes of such an area: nothing if there is no logo."""
    return _fitted(_picture(_current.logo), QSizeF(widest, height)).width()


def draw_logo(painter: QPainter, area: QRectF, ground: QColor, logo: bytes | None = None) -> None:
    """As large as it fits. One that would vanish on this `ground` gets a plate."""
    logo = _current.logo if logo is None else logo
    picture = _picture(logo)
    if picture.isNull():
        return
    place = QRectF(area.topLeft(), _fitted(picture, area.size()))
    place.moveCenter(area.center())
    tone = _tone(logo)
    if tone is not None and theme.contrast(tone, ground) < _LEAST_CONTRAST:
        margin = min(place.width(), place.height()) * 0.1
        painter.fillPath(rounded(place, margin * 1.5), theme.ink_on(tone))
        centre = place.center()
        place.setSize(_fitted(picture, place.size() - QSizeF(2 * margin, 2 * margin)))
        place.moveCenter(centre)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    dots = ceil(painter.deviceTransform().mapRect(place).width())
    painter.drawImage(place, _reduced(logo, dots) if 0 < dots < picture.width() else picture)
    painter.restore()


def _fitted(picture: QImage, room: QSizeF) -> QSizeF:
    if picture.isNull():
        return QSizeF(0, 0)
    return picture.size().toSizeF().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


@lru_cache(2)
def _picture(logo: bytes) -> QImage:
    return QImage.fromData(logo) if logo else QImage()


@lru_cache(8)
def _reduced(logo: bytes, width: int) -> QImage:
    """A painter's own smoothing drops thin lines when it shrinks by much."""
    return _picture(logo).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@lru_cache(2)
def _tone(logo: bytes) -> QColor | None:
    """The mean colour of a logo that lets its ground show, and `None` for one that has its own."""
    small = _picture(logo).scaled(_SAMPLES, _SAMPLES)
    dots = [small.pixelColor(x, y) for x in range(_SAMPLES) for y in range(_SAMPLES)]
    inked = [dot for dot in dots if dot.alpha() > 127]
    if not inked or len(inked) > 0.9 * len(dots):
        return None
    channels = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (sum(map(channel, inked)) // len(inked) for channel in channels)
    return QColor(red, green, blue)
