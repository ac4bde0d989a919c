"""The base of every game's felt."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import (
    QPainter,
)

from risa_desktop.floor.moments import early_wins, moment_of, reveal_of
from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import RoundView, TableView, Who
from risa_desktop.rules.game import SettingsT, ViewT, is_guest
from risa_desktop.rules.holograms import hologram_of
from risa_desktop.rules.story import Moment, Rarity, Step
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.card import Face
from risa_desktop.ui.parts.chip_motion import stamp_tag
from risa_desktop.ui.parts.cloth import POOL, Cloth, draw_table
from risa_desktop.ui.parts.motion import Area
from risa_desktop.ui.parts.nameplate import draw_nameplate
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.seat import face_area, name_of
from risa_desktop.ui.table.celebration import Celebration, Star
from risa_desktop.ui.table.cues import RESULT_SOUNDS, STEP_SOUNDS, cue
from risa_desktop.ui.table.shimmer import Shimmer
from risa_desktop.ui.table.stage import STAGE, BareFelt
from risa_desktop.words import signed

_BEFORE_CELEBRATION_MS = 900  # to take in the result


class Felt(BareFelt, Generic[SettingsT, ViewT]):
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

    caption_spot = STAGE.center()  # where a line or a ribbon covers nothing that matters
    tray_area = QRectF(632, 553, 368, 46)  # the tab's chips lie at its lower right

    table: TableView[SettingsT, ViewT]
    known: TableView[SettingsT, ViewT]
    """`table`, held back while a motion reveals a result. Draw recent outcomes from this one."""

    def __init__(self) -> None:
        super().__init__()
        self.selected: str | None = None  # the seat that the croupier has picked
        self.on_display = False  # beside a headline, and a list of everyone's result
        self.has_croupier = True  # or the guests serve themselves
        self._heard: Moment | None = None
        self.told.connect(self._cue)
        self.celebrates = True
        self.acted_from: RoundView[SettingsT, ViewT] | None = None  # by the latest reveal
        self._motions.revealed.connect(self._reveal)
        self._motions.ended.connect(self._follow_steps)
        self._steps: dict[str, Step[ViewT]] = {}  # by the names of their motions
        self._retold = False  # an old result has come back, and is not revealed again
        self._last_step: str | None = None
        self._shimmer = Shimmer(self)
        self.resized.connect(self._place_shimmer)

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

    # The stage.

    def kept_key(self) -> Hashable:
        return self.background_key(), brand.current(), self.close_up

    def paint_kept(self, painter: QPainter) -> None:
        painter.save()
        self.paint_background(painter)
        painter.restore()
        if self.nameplate is not None and not self.close_up:
            draw_nameplate(painter, self.nameplate)

    def paint_frame(self, painter: QPainter) -> None:
        painter.save()
        self.paint(painter)
        painter.restore()
        # A display has its own, larger line.
        step = self.step if self.interactive else None
        if step and (step.act == "hand" or step.moment.player) and self.shows_seats:
            stamp_tag(painter, self.caption_spot, 34, step.moment.headline, theme.AMBER)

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


def _is_newly_paid(before: TableView[Any, Any], now: TableView[Any, Any]) -> bool:
    """An old result comes back onto the felt when a later round is taken back or voided."""
    shown = now.shown
    known = before.previous and before.previous.id == shown.id
    return shown.status == "paid" and not (known or shown.mended)
