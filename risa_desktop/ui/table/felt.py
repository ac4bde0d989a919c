"""The base of every game's felt."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Generic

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

from risa_desktop.floor.moments import early_wins, moment_of, reveal_of
from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import RoundView, TableView, Who
from risa_desktop.rules.game import SettingsT, ViewT, is_guest
from risa_desktop.rules.holograms import hologram_of
from risa_desktop.rules.story import Moment, Rarity, Step
from risa_desktop.ui.kit.scores import Sound
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.card import Face
from risa_desktop.ui.parts.chip_motion import stamp_tag
from risa_desktop.ui.parts.cloth import POOL, Cloth, draw_table
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.motion import Area, Motion, Motions
from risa_desktop.ui.parts.nameplate import draw_nameplate
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.seat import face_area, name_of
from risa_desktop.ui.table.celebration import Celebration, Star
from risa_desktop.ui.table.cues import RESULT_SOUNDS, STEP_SOUNDS, cue
from risa_desktop.ui.table.pictures import SMOOTH, Latest, Sprites
from risa_desktop.ui.table.shimmer import Shimmer
from risa_desktop.words import language, signed

STAGE = QRectF(0, 0, 1040, 600)
"""A felt draws in these units, whatever its size. One unit is one pixel in a 1280×720 window."""

Paint = Callable[[QPainter], object]
_BEFORE_CELEBRATION_MS = 900  # to take in the result


@guard_events
class Felt(QWidget, Generic[SettingsT, ViewT]):
    """Draws one game from a `TableView` and nothing else. It is built with no arguments.

    The game's tab, the guests' display and the replay of a past round all use it, so it holds no
    services and plays no moves: it emits signals of its own, and the tab acts on them. Only the
    tab sets `interactive`; without it the felt gets no pointer calls and should draw no controls.

    Override `paint`, and as needed `paint_background`, `background_key`, `changed`,
    `pressed`, `released` and `hovered`. None is called before the first table.
    """

    cloth: Cloth = POOL
    """Its view of Risa. Screens that show this game take their light from `cloth.hour`."""

    nameplate: ClassVar[QPointF | None] = QPointF(STAGE.center().x(), 12.5)
    """Where the event's name lies on the rail, or None for a felt that draws it elsewhere."""

    clears_for_newcomers: ClassVar[bool] = False
    """It shows only a round's players, so a result gives way once another guest is picked."""

    shows_seats: ClassVar[bool] = False
    """It names everyone at the table, so a display lists no seats beside it."""

    told = Signal()  # `moment` may have changed
    stepped = Signal()  # a reveal has come to its next step
    revealed = Signal()
    sounded = Signal(str)
    hushed = Signal()
    resized = Signal()
    skipped = Signal()  # by a click, which did nothing else
    handled = Signal()  # a press or release of the mouse, after the felt's own signals for it

    caption_spot = STAGE.center()  # where a line or a ribbon covers nothing that matters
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
        self.on_display = False  # beside a headline, and a list of everyone's result
        self.ready = False  # it has a table
        self._dirty: QRegion | None = None  # what is being painted, or None for all
        self._heard: Moment | None = None
        self.told.connect(self._cue)
        self.celebrates = True
        self.acted_from: RoundView[SettingsT, ViewT] | None = None  # by the latest reveal
        self._motions = Motions(self)
        self._motions.moved.connect(self._repaint)
        self._motions.revealed.connect(self._reveal)
        self._motions.ended.connect(self._follow_steps)
        self._steps: dict[str, Step[ViewT]] = {}  # by the names of their motions
        self._retold = False  # an old result has come back, and is not revealed again
        self._last_step: str | None = None
        self._celebration: Celebration | None = None
        self._backdrops = Latest[QPixmap]()
        self._still: tuple[int, QPixmap] | None = None  # the table under a celebration
        self._sprites = Latest[Sprites]()
        self._shimmer = Shimmer(self)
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

    def seat_area(self, player: str) -> QRectF | None:
        """Where this player's name and cards are drawn. No message covers it on their turn."""
        return None

    def plate_area(self, player: str) -> QRectF | None:
        """Where their name plate lies, at a game that takes holograms."""
        return None

    def point_at(self, subject: str) -> QRectF | None:
        """For a lesson's line about a player or a place for a bet. The rest is then dimmed."""
        return self.seat_area(subject) if subject in self.round.books else None

    def face_of(self, card: str) -> Face:
        return card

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
    def step_name(self) -> str | None:
        """The motion of the reveal's step that is running, or waits to."""
        return next((name for name in self._steps if self.progress(name) < 1), None)

    @property
    def step(self) -> Step[ViewT] | None:
        return self._steps.get(self.step_name or "")

    @property
    def steps_begun(self) -> int:
        names = list(self._steps)
        return names.index(name) + 1 if (name := self.step_name) else 0

    @property
    def close_up(self) -> bool:
        """A wheel is turning, and deserves the whole screen."""
        step = self.step
        return step is not None and step.act in ("spin", "land")

    @property
    def moment(self) -> Moment:
        """What is happening, as far as the felt has shown it."""
        if step := self.step:
            return step.moment
        if self.revealing:
            return moment_of(self.known, self.known.round)
        return moment_of(self.table, self.round)

    @property
    def result(self) -> Moment | None:
        """The last round's, once it has been revealed and until the next one begins."""
        over = self.ready and not self.revealing and self.table.shown.status in ("due", "paid")
        return moment_of(self.table) if over else None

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

    def who(self, player: str) -> Who | None:
        """`None` for the house."""
        return self.table.who(player)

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
        area: Area = None,
        sound: Sound | None = None,
    ) -> None:
        """Start a motion, now or `after` another one, and read its `progress` in `paint`.

        While a motion that `reveals` runs, credits, results and the next prompt are held back.
        Chips that slide reveal nothing. Each frame repaints only `area`, if it is given.
        """
        play = (lambda: self.sound(sound)) if sound else None
        self._motions.add(name, Motion(delay, max(1, milliseconds), reveals, area, play), after)

    def act_out(
        self,
        before: RoundView[SettingsT, ViewT],
        *,
        after: str | None = None,
        area: Area = None,
    ) -> dict[str, Step[ViewT]]:
        """Start the story's reveal, a motion a step. They are named "card", "card 2" and so on."""
        self._steps, self.acted_from, acts = {}, before, Counter[str]()
        for step in () if self._retold else reveal_of(self.table, self.round, before):
            acts[step.act] += 1
            name = step.act if acts[step.act] == 1 else f"{step.act} {acts[step.act]}"
            sound = STEP_SOUNDS.get(step.act)
            self.animate(name, step.milliseconds, after=after, area=area, sound=sound)
            self._steps[name], after = step, name
        return self._steps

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

    # For whoever shows the felt.

    def show_table(self, table: TableView[SettingsT, ViewT], *, animate: bool = True) -> None:
        if self.ready and table == self.table:
            return
        before = self.round if self.ready else None
        moved_on = before is not None and state_name(self.table.shown) != state_name(table.shown)
        if moved_on:
            self._make_way(table)
        fresh = self.ready and _is_newly_paid(self.table, table)
        self._retold = table.shown.status == "paid" and not fresh
        self.table = table
        if not self.ready:
            self.known, self.ready = table, True
        seen_before = table.shown.mended and table.shown.mode == "screen"
        if before and moved_on and animate and self.isVisible() and not seen_before:
            self.changed(before)
            if self.revealing and self._celebration and self._celebration.takes_stage:
                self.end_celebration()
            if self.celebrates and (fresh or table.shown.status in ("live", "due")):
                self._celebrate(before, ended=fresh)
        if not self.revealing:
            self.known = table
        self._last_step = self.step_name
        self._place_shimmer()
        self.redraw()
        self.told.emit()

    def sizeHint(self) -> QSize:
        return STAGE.size().toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.ready:
                painter.fillRect(self.rect(), self.surround)
                return
            party, share = self.celebrating, self.progress("celebration")
            still = party is not None and self._stands_still(party, event.rect())
            if not still:
                self._still = None
            painter.drawPixmap(0, 0, self._still_picture() if still else self._backdrop())
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self._to_widget())
            if not still:
                self._paint_under(painter, event.region())
            if party:
                party.paint(painter, share)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_shimmer()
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

    def _make_way(self, table: TableView[SettingsT, ViewT]) -> None:
        """A celebration outlasts the next moves, which phones make at once, until a round ends."""
        if self.revealing:
            self.hushed.emit()
        was, last = self.table.previous, table.previous
        if (was and state_name(was)) == (last and state_name(last)) and not table.round.correcting:
            self._motions.skip_all_but("celebration")
        else:
            self._motions.skip()
        self._steps = {}

    def _place_shimmer(self) -> None:
        hologram = hologram_of(self.round.to_act) if self.ready else None
        if hologram and (plate := self.plate_area(hologram.id)):
            self._shimmer.cover(hologram.key, self.widget_area(face_area(plate)))
        else:
            self._shimmer.hide()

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
            picture = backdrop.copy()
            with QPainter(picture) as painter:
                painter.setRenderHints(SMOOTH)
                painter.setTransform(self._to_widget())
                self._paint_under(painter, None)
            self._still = backdrop.cacheKey(), picture
        return self._still[1]

    def _backdrop(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = (
            self.width(),
            self.height(),
            ratio,
            language(),
            self.background_key(),
            brand.current(),
            self.close_up,
        )

        def draw() -> QPixmap:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(self.surround)
            with QPainter(picture) as painter:
                painter.setRenderHints(SMOOTH)
                painter.setTransform(self._to_widget())
                painter.save()
                self.paint_background(painter)
                painter.restore()
                if self.nameplate is not None and not self.close_up:
                    draw_nameplate(painter, self.nameplate)
            return picture

        return self._backdrops.get(key, draw)

    def _paint_under(self, painter: QPainter, dirty: QRegion | None) -> None:
        self._dirty = dirty
        painter.save()
        self.paint(painter)
        painter.restore()
        self._dirty = None
        # A display has its own, larger line.
        step = self.step if self.interactive else None
        if step and (step.act == "hand" or step.moment.player) and self.shows_seats:
            stamp_tag(painter, self.caption_spot, 34, step.moment.headline, theme.AMBER)
        if party := self.celebrating:
            party.paint_ground(painter, self.progress("celebration"))

    def _cue(self) -> None:
        if self.interactive and (now := self.moment).kind != "reveal":
            before, self._heard = self._heard, now
            if before and self.isVisible() and (sound := cue(before, now)):
                self.sound(sound)

    def _celebrate(self, before: RoundView[SettingsT, ViewT], *, ended: bool) -> None:
        """Each win once, as soon as it is shown."""
        table, delay = self.table, self._motions.until_revealed
        earlier = early_wins(table, before) if before.id == table.shown.id else ()
        cheered = {fate.player for fate in earlier}
        wins = moment_of(table).winners if ended else early_wins(table, table.shown)
        wins = tuple(fate for fate in wins if is_guest(fate.player) and fate.player not in cheered)
        rarity = max((fate.rarity for fate in wins), default=Rarity.NONE)
        if (wins or (ended and not cheered)) and (sound := RESULT_SOUNDS.get(rarity)):
            self.animate("fanfare", 1, reveals=False, delay=delay, area=QRectF(), sound=sound)
        if rarity < Rarity.FINE:
            return
        stars = [
            Star(fate.feat, fate.prize or signed(fate.net), self.name(fate.player))
            for fate in wins
            if fate.rarity == rarity
        ]
        self._celebration = party = Celebration(STAGE, self.caption_spot, rarity, stars)
        delay += _BEFORE_CELEBRATION_MS
        self.animate(
            "celebration", party.milliseconds, reveals=False, delay=delay, area=party.area()
        )

    def _follow_steps(self) -> None:
        if self._last_step != self.step_name:
            self._last_step = self.step_name
            if self.revealing:
                self.stepped.emit()
                self.told.emit()

    def _reveal(self) -> None:
        self.known = self.table
        self.revealed.emit()
        self.told.emit()


AnyFelt = Felt[Any, Any]


def state_name(shown: RoundView[Any, Any]) -> tuple[str, str, str]:
    return shown.id, shown.turn, shown.status


@lru_cache(maxsize=8)
def _fitted(width: int, height: int) -> QTransform:
    zoom = max(0.01, min(width / STAGE.width(), height / STAGE.height()))
    left, top = (width - STAGE.width() * zoom) // 2, (height - STAGE.height() * zoom) // 2
    return QTransform(zoom, 0, 0, zoom, left, top)


def _is_newly_paid(before: TableView[Any, Any], now: TableView[Any, Any]) -> bool:
    """An old result comes back onto the felt when a later round is taken back or voided."""
    shown = now.shown
    known = before.previous and before.previous.id == shown.id
    return shown.status == "paid" and not (known or shown.mended)
