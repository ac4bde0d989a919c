"""The base of every game's felt."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import RoundView, TableView, Who
from risa_desktop.rules.game import SettingsT, ViewT
from risa_desktop.ui.kit.sounds import Sound
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.cloth import POOL, Cloth, draw_table
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.motion import Motion, Motions
from risa_desktop.ui.parts.nameplate import draw_nameplate
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.words import language, signed

STAGE = QRectF(0, 0, 1040, 600)
"""A felt draws in these units, whatever its size. One unit is one pixel in a 1280×720 window."""

Paint = Callable[[QPainter], object]
_MOST_SPRITES = 400
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class ResultLine(Struct, frozen=True):
    """Shown as "Jana: red, 25 × 2 = 50". With no `player`, the text stands alone, on top."""

    player: str | None
    text: str


@guard_events
class Felt(QWidget, Generic[SettingsT, ViewT]):
    """Draws one game from a `TableView` and nothing else. It is built with no arguments.

    The game's tab, the guests' display and the replay of a past round all use it, so it holds no
    services and plays no moves: it emits signals of its own, and the tab acts on them. Only the
    tab sets `interactive`; without it the felt gets no pointer calls and should draw no controls.

    Override `paint`, and as needed `paint_background`, `background_key`, `changed`,
    `result_lines`, `pressed`, `released` and `hovered`. None is called before the first table.
    """

    cloth: Cloth = POOL
    """Its view of Risa. Screens that show this game take their light from `cloth.hour`."""

    nameplate: ClassVar[QPointF | None] = QPointF(STAGE.center().x(), 12.5)
    """Where the event's name lies on the rail, or None for a felt that draws it elsewhere."""

    clears_for_newcomers: ClassVar[bool] = False
    """It shows only a round's players, so a result gives way once another guest is picked."""

    revealed = Signal()
    sounded = Signal(str)
    hushed = Signal()
    resized = Signal()
    skipped = Signal()  # by a click, which did nothing else
    handled = Signal()  # a press or release of the mouse, after the felt's own signals for it

    tray_area = QRectF(632, 553, 368, 46)  # the tab's chips lie at its lower right

    table: TableView[SettingsT, ViewT]
    known: TableView[SettingsT, ViewT]
    """`table`, held back while a motion reveals a result. Draw recent outcomes from this one."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        guard_events(cls)

    def __init__(self) -> None:
        super().__init__()
        self.interactive = False
        self.selected: str | None = None  # the seat that the croupier has picked
        self.surround = theme.SPACE  # what lies around the table
        self.ready = False  # it has a table
        self._motions = Motions(self)
        self._motions.moved.connect(self.redraw)
        self._motions.revealed.connect(self._reveal)
        self._background: tuple[Hashable, QPixmap] | None = None
        self._sprites: dict[Hashable, tuple[object, QPixmap]] = {}
        self._sprite_zoom = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    # For a game to override.

    def paint(self, painter: QPainter) -> None:
        """All that changes, in stage units."""
        raise NotImplementedError

    def paint_background(self, painter: QPainter) -> None:
        """The table and its print. Cached until the size or `background_key` changes."""
        draw_table(painter, rounded(STAGE, 48), self.cloth)

    def background_key(self) -> Hashable:
        return self.round.settings, self.round.mode

    def changed(self, before: RoundView[SettingsT, ViewT]) -> None:
        """`self.round` has moved on from `before`, perhaps to a new round: `animate` that."""

    def result_lines(self, played: RoundView[SettingsT, ViewT]) -> Sequence[ResultLine]:
        """Who gets how much and why, for a round that is due or paid."""
        return [ResultLine(player, signed(book.net)) for player, book in played.books.items()]

    def seat_area(self, player: str) -> QRectF | None:
        """Where this player's name and cards are drawn. No message covers it on their turn."""
        return None

    def spot_names(self) -> Mapping[str, str]:
        """The places for a bet, in a game that has any."""
        return {}

    def pressed(self, point: QPointF) -> None:
        """The left button or a finger went down, at a point of the stage."""

    def released(self, point: QPointF) -> None:
        pass

    def hovered(self, point: QPointF | None) -> None:
        """`None` when the pointer leaves."""

    # For a game to use.

    @property
    def round(self) -> RoundView[SettingsT, ViewT]:
        """The round to draw: the live one, or the last result until the next one starts."""
        shown = self.table.shown
        newcomer = self.selected is not None and self.selected not in shown.books
        if self.clears_for_newcomers and newcomer and not self.revealing:
            return self.table.round
        return shown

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

    def who(self, player: str) -> Who | None:
        """`None` for the house."""
        seat = self.table.seat(player)
        return seat.who if seat else self.table.shown.who.get(player)

    def name(self, player: str) -> str:
        return name_of(self.who(player))

    def short_name(self, player: str) -> str:
        return short_name(self.name(player))

    def credits_of(self, player: str) -> int | None:
        """A seat's credits, without a result that is still being revealed."""
        seat = self.known.seat(player) or self.table.seat(player)
        return seat.credits if seat else None

    def animate(
        self,
        name: str,
        milliseconds: int,
        *,
        reveals: bool = True,
        after: str | None = None,
        delay: int = 0,
        area: QRectF | None = None,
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

    def sound(self, name: Sound) -> None:
        self.sounded.emit(name)

    def redraw(self, area: QRectF | None = None) -> None:
        """Repaint a part of the stage, or all of it."""
        if area is None:
            self.update()
        else:
            self.update(self._to_widget().mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2))

    def draw_cached(
        self, painter: QPainter, key: Hashable, area: QRectF, paint: Paint, version: object = None
    ) -> None:
        """Draw what `paint` draws inside `area`, from a picture kept under `key`.

        Move or turn the painter first to move or turn the picture. A new `version` replaces it.
        """
        zoom = self._to_widget().m11() * self.devicePixelRatioF()
        if zoom != self._sprite_zoom or len(self._sprites) > _MOST_SPRITES:
            self._sprites, self._sprite_zoom = {}, zoom
        if key not in self._sprites or self._sprites[key][0] != version:
            picture = QPixmap(math.ceil(area.width() * zoom), math.ceil(area.height() * zoom))
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as inner:
                inner.setRenderHints(_SMOOTH)
                inner.scale(zoom, zoom)
                inner.translate(-area.topLeft())
                paint(inner)
            self._sprites[key] = version, picture
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(1 / zoom, 1 / zoom)
        if not painter.transform().isRotating():
            # On whole pixels the picture is copied: sharp, and several times as quick.
            corner, ratio = painter.deviceTransform(), self.devicePixelRatioF()
            if abs(corner.m11() - 1) < 1e-6 and abs(corner.m22() - 1) < 1e-6:
                at = painter.transform().map(QPointF()) * ratio
                left, top = round(at.x()) / ratio, round(at.y()) / ratio
                painter.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, left, top))
        painter.drawPixmap(0, 0, self._sprites[key][1])
        painter.restore()

    def widget_point(self, point: QPointF) -> QPoint:
        return self._to_widget().map(point).toPoint()

    def widget_area(self, area: QRectF) -> QRect:
        return self._to_widget().mapRect(area).toRect()

    # For whoever shows the felt.

    def show_table(self, table: TableView[SettingsT, ViewT], *, animate: bool = True) -> None:
        if self.ready and table == self.table:
            return
        before = self.round if self.ready else None
        moved_on = before is not None and _moment(self.table.shown) != _moment(table.shown)
        if moved_on:
            self.skip()
        self.table = table
        if not self.ready:
            self.known, self.ready = table, True
        seen_before = table.shown.mended and table.shown.mode == "screen"
        if before and moved_on and animate and self.isVisible() and not seen_before:
            self.changed(before)
        if not self.revealing:
            self.known = table
        self.update()

    def sizeHint(self) -> QSize:
        return STAGE.size().toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.ready:
                painter.fillRect(self.rect(), self.surround)
                return
            painter.drawPixmap(0, 0, self._backdrop())
            painter.setRenderHints(_SMOOTH)
            painter.setTransform(self._to_widget())
            self.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._listening() and event.button() == Qt.MouseButton.LeftButton:
            only_skips = self.revealing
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
        zoom = max(0.01, min(self.width() / STAGE.width(), self.height() / STAGE.height()))
        left = (self.width() - STAGE.width() * zoom) // 2
        top = (self.height() - STAGE.height() * zoom) // 2
        return QTransform(zoom, 0, 0, zoom, left, top)

    def _backdrop(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = (
            self.width(),
            self.height(),
            ratio,
            language(),
            self.background_key(),
            brand.current(),
        )
        if self._background is None or self._background[0] != key:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(self.surround)
            with QPainter(picture) as painter:
                painter.setRenderHints(_SMOOTH)
                painter.setTransform(self._to_widget())
                painter.save()
                self.paint_background(painter)
                painter.restore()
                if self.nameplate is not None:
                    draw_nameplate(painter, self.nameplate)
            self._background = key, picture
        return self._background[1]

    def _reveal(self) -> None:
        self.known = self.table
        self.revealed.emit()


AnyFelt = Felt[Any, Any]


def _moment(shown: RoundView[Any, Any]) -> tuple[str, str, str]:
    return shown.id, shown.turn, shown.status
