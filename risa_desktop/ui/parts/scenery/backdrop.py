"""The view from the terrace, behind a whole screen."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.scenery import sky
from risa_desktop.ui.parts.scenery.lanterns import paint_garland
from risa_desktop.ui.parts.scenery.palms import paint_palm
from risa_desktop.ui.parts.scenery.shore import paint_island, paint_resort, paint_sea

_SHORT_SIDE = 600  # in the units of the view
_SUNS_AT = 0.56  # of the width
_LOW_SUNS = ((QColor("#a83c0c"), QColor("#a82430")), (QColor("#a8324a"), QColor("#a02458")))


def paint_backdrop(
    painter: QPainter,
    area: QRectF,
    hour: theme.Hour = theme.NIGHT,
    *,
    calm: bool = True,
    suns_at: float = _SUNS_AT,
) -> None:
    """`paint_view`, from a picture that is kept. For the GUI thread."""
    size = painter.deviceTransform().mapRect(area).size().toSize()
    if not size.isEmpty():
        picture = _picture(size.width(), size.height(), hour, calm, suns_at)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))


def paint_view(
    painter: QPainter, area: QRectF, hour: theme.Hour, *, calm: bool, suns_at: float = _SUNS_AT
) -> None:
    """It fits any shape. `theme.TEXT` reads on all of a `calm` one, which has no bright lights."""
    zoom = min(area.width(), area.height()) / _SHORT_SIDE
    width, height = area.width() / zoom, area.height() / zoom
    horizon = height - 128
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    painter.scale(zoom, zoom)
    suns = list(sky.twin_suns(width * suns_at, horizon, 74))
    if calm:
        suns = [sun._replace(colours=low) for sun, low in zip(suns, _LOW_SUNS, strict=True)]
    sky.paint_sky(painter, QRectF(0, 0, width, horizon + 1), hour, stars=int(width * height / 3000))
    sky.paint_suns(painter, suns)
    if calm:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for sun, (rim, _) in zip(suns, theme.SUNS, strict=True):
            painter.setPen(QPen(theme.faded(rim, 0.75), 1.2))
            painter.drawEllipse(sun.centre, sun.radius, sun.radius)
    sky.paint_clouds(painter, QRectF(0, horizon - 200, width, 76), hour, int(width / 150))
    paint_sea(painter, QRectF(0, horizon, width, height - horizon), hour, suns, reach=120)
    paint_island(painter, QRectF(-40, horizon - 84, width * (suns_at - 0.1), 84), hour, haze=0.55)
    paint_island(painter, QRectF(width * 0.76, horizon - 56, width * 0.3, 56), hour, haze=0.45)
    paint_resort(
        painter, QPointF(width * (0.3 if suns_at > 0.5 else 0.72), horizon + 10), 190, hour
    )
    for edge, side, tall in ((0, 1, 400), (width, -1, 350)):
        for foot, crown, share, spread in ((-6, 58, 1, 128), (20, 122, 0.56, 88)):
            top = QPointF(edge + side * crown, height - tall * share)
            paint_palm(painter, QPointF(edge + side * foot, height + 8), top, spread, hour.shade)
        if not calm:
            paint_garland(painter, QPointF(edge, 70), QPointF(edge + side * 290, -6), 5, 12)
    if not calm:
        sky.paint_planet(painter, QPointF(width * 0.8, 150), 20, theme.LILAC)
    painter.restore()


@lru_cache(maxsize=3)
def _picture(width: int, height: int, hour: theme.Hour, calm: bool, suns_at: float) -> QPixmap:
    picture = QPixmap(width, height)
    picture.fill(hour.shade)
    with QPainter(picture) as painter:
        paint_view(painter, QRectF(picture.rect()), hour, calm=calm, suns_at=suns_at)
    return picture
