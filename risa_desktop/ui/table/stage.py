"""A drawing that fits any size, moves, and repaints only what has moved."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import ClassVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.ui.kit.scores import Sound
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.motion import Area, Motion, Motions
from risa_desktop.ui.parts.paint import fitted_into
from risa_desktop.ui.parts.sketch import SMOOTH, FirstPaint, Sketcher
from risa_desktop.ui.table.celebration import Celebration
from risa_desktop.ui.table.pictures import Latest, Sprites
from risa_desktop.words import language

STAGE = QRectF(0, 0, 1040, 600)
"""A felt draws in these units, whatever its size. One unit is one pixel in a 1280×720 window."""

Paint = Callable[[QPainter], object]


@guard_events
class BareFelt(QWidget):
    """A felt without its game: units, kept pictures, motions, a celebration and the pointer."""

    backdrop_is_quick: ClassVar[bool] = False
    """It is put together from kept pictures, and so worth keeping only while something moves."""

    sounded = Signal(str)
    hushed = Signal()
    resized = Signal()
    skipped = Signal()  # by a click, which did nothing else
    handled = Signal()  # a press or release of the mouse, after the felt's own signals for it

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        guard_events(cls)

    def __init__(self) -> None:
        super().__init__()
        self.interactive = False
        self.surround = theme.SPACE  # what lies around the table
        self.ready = False  # there is something to draw
        self.first_paint = FirstPaint()
        self._dirty: QRegion | None = None  # what is being painted, or None for all
        self._motions = Motions(self)
        self._motions.moved.connect(self._repaint)
        self._celebration: Celebration | None = None
        self._backdrops = Latest[QPixmap]()
        self._still: tuple[int, QPixmap] | None = None  # the table under a celebration
        self._sprites = Latest[Sprites]()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    # To override.

    def kept_key(self) -> Hashable:
        raise NotImplementedError

    def paint_kept(self, painter: QPainter) -> None:
        """It is kept until the size, the language or `kept_key` changes."""
        raise NotImplementedError

    def paint_frame(self, painter: QPainter) -> None:
        raise NotImplementedError

    def pressed(self, point: QPointF) -> None:
        """The left button or a finger went down, at a point of the stage."""

    def released(self, point: QPointF) -> None:
        pass

    def hovered(self, point: QPointF | None) -> None:
        """`None` when the pointer leaves."""

    # To use.

    @property
    def celebrating(self) -> Celebration | None:
        return self._celebration if 0 < self.progress("celebration") < 1 else None

    @property
    def moving(self) -> bool:
        return self._motions.running

    @property
    def revealing(self) -> bool:
        """A result is stored but not yet shown: draw nothing that gives it away."""
        return self._motions.revealing

    @property
    def skippable(self) -> bool:
        """A key or a click now means "skip", and must not start the next round."""
        return self._motions.revealing or self._motions.just_revealed

    def animate(
        self,
        name: str,
        milliseconds: int,
        *,
        reveals: bool = True,
        after: str | None = None,
        delay: int = 0,
        area: Area = None,
        sound: Sound | None = None,
    ) -> None:
        """Start a motion, now or `after` another one, and read its `progress` in `paint`.

        While a motion that `reveals` runs, credits, results and the next prompt are held back.
        Chips that slide reveal nothing. Each frame repaints only `area`, if it is given.
        """
        play = (lambda: self.sound(sound)) if sound else None
        self._motions.add(name, Motion(delay, max(1, milliseconds), reveals, area, play), after)

    def progress(self, name: str) -> float:
        """0 before the motion starts, and 1 once it has ended, was skipped or never ran."""
        return self._motions.progress(name)

    def skip(self) -> None:
        if self.revealing:
            self.hushed.emit()
        self._motions.skip()

    def catch_up(self) -> None:
        """Skip to the result, and still pay it out and celebrate it."""
        self._motions.catch_up()

    def end_celebration(self) -> None:
        self._motions.stop("celebration")

    def sound(self, name: Sound) -> None:
        self.sounded.emit(name)

    def redraw(self, area: QRectF | None = None) -> None:
        """Repaint a part of the stage, or all of it."""
        self._still = None
        self._repaint(area)

    def needs(self, area: QRectF) -> bool:
        """Whether any of `area` is being painted. `paint` may leave out what is not."""
        return self._dirty is None or self._dirty.intersects(self._covering(area))

    def draw_cached(
        self, painter: QPainter, key: Hashable, area: QRectF, paint: Paint, version: object = None
    ) -> None:
        """Draw what `paint` draws inside `area`, from a picture kept under `key`.

        Move or turn the painter first to move or turn the picture. A new `version` replaces it.
        """
        zoom = self._to_widget().m11() * self.devicePixelRatioF()
        self._sprites.get(zoom, lambda: Sprites(zoom)).draw(painter, key, area, paint, version)

    def widget_point(self, point: QPointF) -> QPoint:
        return self._to_widget().map(point).toPoint()

    def widget_area(self, area: QRectF) -> QRect:
        return self._to_widget().mapRect(area).toRect()

    # The widget.

    def sizeHint(self) -> QSize:
        return STAGE.size().toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ready:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), self.surround)
            return
        with self.first_paint.painter(self) as painter:
            party, share = self.celebrating, self.progress("celebration")
            still = self.first_paint.whole and party and self._stands_still(party, event.rect())
            if not still:
                self._still = None
            if still:
                painter.drawPixmap(0, 0, self._still_picture())
                self._enter(painter)
            else:
                self._paint_ground(painter)
                self._paint_under(painter, event.region())
            if party:
                party.paint(painter, share)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()
        self._still = None
        self._backdrops.keep_one()
        self._sprites.keep_one()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._listening() and event.button() == Qt.MouseButton.LeftButton:
            party = self.celebrating
            only_skips = self.revealing or (party and party.takes_stage)
            self.skip()
            if only_skips:
                self.skipped.emit()
            else:
                self.pressed(self._on_stage(event))
                self.handled.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._listening() and event.button() == Qt.MouseButton.LeftButton:
            self.released(self._on_stage(event))
            self.handled.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._listening():
            self.hovered(self._on_stage(event))

    def leaveEvent(self, event: QEvent) -> None:
        if self._listening():
            self.hovered(None)

    def _listening(self) -> bool:
        return self.interactive and self.ready

    def _on_stage(self, event: QMouseEvent) -> QPointF:
        return self._to_widget().inverted()[0].map(event.position())

    def _to_widget(self) -> QTransform:
        return _fitted(self.width(), self.height())

    def _covering(self, area: QRectF) -> QRect:
        return self._to_widget().mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)

    def _repaint(self, area: QRectF | None) -> None:
        if area is None:
            self.update()
        elif not area.isEmpty():
            self.update(self._covering(area))

    def _stands_still(self, party: Celebration, painted: QRect) -> bool:
        """Nothing moves but the celebration. Beside a ribbon, play goes on and is painted anew."""
        area = party.area()
        return (
            party.ground_stands(self.progress("celebration"))
            and self._motions.runs_alone("celebration")
            and (area is None or self._covering(area).contains(painted))
        )

    def _still_picture(self) -> QPixmap:
        backdrop = self._backdrop()
        if not self._still or self._still[0] != backdrop.cacheKey():
            picture = self._blank(self.size())
            with QPainter(picture) as painter:
                self._paint_ground(painter)
                self._paint_under(painter, None)
            self._still = backdrop.cacheKey(), picture
        return self._still[1]

    def _paint_ground(self, painter: QPainter) -> None:
        """The surround and the backdrop. It leaves the painter in the stage's units."""
        if isinstance(painter, Sketcher) or (self.backdrop_is_quick and not self.moving):
            self._backdrops.clear()
            painter.fillRect(self.rect(), self.surround)
            self._enter(painter)
            painter.save()
            self.paint_kept(painter)
            painter.restore()
            return
        kept = _kept_area(self.width(), self.height())
        if kept != self.rect():
            painter.save()
            painter.setClipRegion(QRegion(self.rect()).subtracted(kept))
            painter.fillRect(self.rect(), self.surround)
            painter.restore()
        painter.drawPixmap(kept.topLeft(), self._backdrop())
        self._enter(painter)

    def _backdrop(self) -> QPixmap:
        def draw() -> QPixmap:
            kept = _kept_area(self.width(), self.height())
            picture = self._blank(kept.size())
            with QPainter(picture) as painter:
                painter.translate(-kept.topLeft())
                self._enter(painter)
                self.paint_kept(painter)
            return picture

        key = self.size(), self.devicePixelRatioF(), language(), self.kept_key()
        return self._backdrops.get(key, draw)

    def _blank(self, size: QSize) -> QPixmap:
        picture = QPixmap(size * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(self.surround)
        return picture

    def _enter(self, painter: QPainter) -> None:
        painter.setRenderHints(SMOOTH, not isinstance(painter, Sketcher))
        painter.setTransform(self._to_widget(), combine=True)

    def _paint_under(self, painter: QPainter, dirty: QRegion | None) -> None:
        self._dirty = dirty
        self.paint_frame(painter)
        self._dirty = None
        if party := self.celebrating:
            party.paint_ground(painter, self.progress("celebration"))


@lru_cache(maxsize=8)
def _fitted(width: int, height: int) -> QTransform:
    return fitted_into(STAGE, QSize(width, height))


@lru_cache(maxsize=8)
def _kept_area(width: int, height: int) -> QRect:
    """The stage and the shadows at its edge, without the empty sides of a wide screen."""
    area = _fitted(width, height).mapRect(STAGE.adjusted(-8, -8, 8, 8)).toAlignedRect()
    area.setTopLeft(QPoint(area.left() // 4 * 4, area.top() // 4 * 4))  # whole pixels at 125%
    return area & QRect(0, 0, width, height)
