"""The poker table."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from risa_desktop.floor.moments import moment_of
from risa_desktop.floor.table_view import RoundView, Status, Who
from risa_desktop.rules.game import HOUSE, Position
from risa_desktop.rules.holograms import CROUPIERS_PLACE, hologram_of, is_hologram, manner_of
from risa_desktop.rules.poker.verdicts import (
    last_deed,
    verdicts_of,
)
from risa_desktop.rules.poker.view import PlayerView, PokerView
from risa_desktop.rules.story import Moment
from risa_desktop.ui.games.poker import furniture, layout, tags
from risa_desktop.ui.games.poker.chips import ChipFlow
from risa_desktop.ui.games.poker.cloth import cloth_of
from risa_desktop.ui.games.poker.scene import Draft, Scene
from risa_desktop.ui.games.poker.spread import plain, spread_of
from risa_desktop.ui.parts.card import card_rect
from risa_desktop.ui.parts.card_motion import CardMotion, Laid, Spread
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.nameplate import draw_nameplate
from risa_desktop.ui.parts.seat import stamp_seat_plate
from risa_desktop.ui.table.felt import Felt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import signed, tr

Shown = RoundView[Any, PokerView]

_LONGEST_DEAL = 1.4  # seconds

_NAMEPLATE = QPointF(520, 412)


class _Beat(NamedTuple):
    """Some cards move, while the rest of the table lies as it did."""

    before: Scene
    lay: Spread
    still: Spread
    motion: CardMotion
    share: float  # of its time that the cards take


class PokerFelt(Felt[Any, PokerView]):
    player_pressed = Signal(str)
    slot_pressed = Signal(int)
    shows_seats = True
    backdrop_is_quick = True
    tray_area = QRectF(898, 506, 138, 92)

    nameplate = None  # the rail is all seats
    caption_spot = QPointF(520, 418)

    def __init__(self) -> None:
        super().__init__()
        self.draft = Draft()
        self.sitting_out: set[str] | None = None  # the tab's; otherwise as the hand has it
        self.counted: PokerView | None = None  # a hand bet with chips, shown in the round's stead
        self._spotlight: str | None = None
        self._beats: dict[str, _Beat] = {}  # by the names of their motions
        self._chips: ChipFlow | None = None
        self._open: dict[str, PlayerView] = {}  # hands that lay face up here before the showdown

    @property
    def round(self) -> Shown:
        """A finished hand stays only while one of its players does."""
        shown = self.table.shown
        return shown if any(map(self.table.seat, shown.books)) else self.table.round

    @property
    def view(self) -> PokerView:
        return self.counted or self.round.view

    @property
    def moment(self) -> Moment:
        if (view := self.counted) is None:
            return super().moment
        books = {
            one.id: Position(one.put_in, one.back + one.won + one.bonus) for one in view.players
        }
        who = {player: who for player in books if (who := self.who(player))}
        status: Status = "due" if self._told else "live"
        played = structs.replace(self.table.round, status=status, view=view, books=books, who=who)
        return moment_of(self.table, played)

    @property
    def result(self) -> Moment | None:
        return None if self.counted else super().result  # the stored round is not on the felt

    def who(self, player: str) -> Who | None:
        counted = self.counted.player(player) if self.counted else None
        if counted and player.isdecimal():  # and so not seated
            return Who(tr("Player {n}", n=counted.place + 1), counted.place)
        return super().who(player)

    def show_unstored(self, counted: PokerView | None, draft: Draft) -> None:
        if counted != self.counted:
            before, self.counted = self._scene(), counted
            self.skip()
            if counted and counted.phase != "empty" and self.isVisible():
                self._move_from(before)
            self.update()
            self.told.emit()
        if draft != self.draft:
            self.draft = draft
            self.redraw()

    def light_next(self, step: int) -> None:
        """Light the five cards of the next hand that was shown."""
        if shown := [player.id for player in self.view.players if player.shown]:
            at = shown.index(self._star()) if self._star() in shown else 0
            self._spotlight = shown[(at + step) % len(shown)]
            self.redraw()

    def changed(self, before: Shown) -> None:
        if not self.counted and (before.id, before.view) != (self.round.id, self.round.view):
            self._move_from(self._scene(before), before)

    def seat_area(self, player: str) -> QRectF | None:
        chair = self._scene().chairs.get(player)
        return chair.area if chair else None

    def plate_area(self, player: str) -> QRectF | None:
        chair = self._scene().chairs.get(player)
        return chair.plate if chair else None

    def pressed(self, point: QPointF) -> None:
        if self.view.phase == "change" and not self.draft.drew:
            for slot in range(self.view.terms.hole_cards):
                card = card_rect(layout.change_spot(slot), layout.CHANGE_WIDTH)
                if card.adjusted(-4, -16, 4, 12).contains(point):
                    self.slot_pressed.emit(slot)
        if player := self._player_at(point):
            self.hovered(point)
            self.player_pressed.emit(player)

    def hovered(self, point: QPointF | None) -> None:
        player = self.view.player(self._player_at(point)) if point else None
        spotlight = player.id if player and player.shown else None
        if spotlight != self._spotlight:
            self._spotlight = spotlight
            self.redraw()

    def background_key(self) -> Hashable:
        """All that lies still is in the background, so a frame draws only what moves."""
        chosen = self.counted, self.draft, self._spotlight, frozenset(self.sitting_out or ())
        stage = self.step_name, self._beat_name, self._turning
        return self.table, self.known, self.has_croupier, chosen, stage, self._told, self.revealing

    @property
    def cloth(self) -> Cloth:  # type: ignore[override]
        return cloth_of(self.view.terms)

    def paint_background(self, painter: QPainter) -> None:
        scene = self._scene()
        terms = scene.view.terms
        table = partial(furniture.paint_table, terms=terms, real=scene.real)
        self.draw_cached(painter, "table", STAGE, table, scene.real)
        self._paint_print(painter, scene)
        painter.setOpacity(0.55)  # like the print, since bets lie on it
        draw_nameplate(painter, _NAMEPLATE)
        painter.setOpacity(1)
        for player, chair in scene.chairs.items():
            self._paint_seat(painter, player, chair, self._told)
        if beat := self._beats.get(self._beat_name):
            # A hand that is being looked at stays face up while other cards move.
            seen = plain(spread_of(scene, self.draft, None, secrets=not self.step))
            for key, laid in (beat.still if self._turning else beat.lay).items():
                (seen.get(key, laid) if key in beat.still else laid).paint(painter)
            if self.step:
                tags.paint_tags(painter, beat.before, self.draft)
        elif self.step:
            for laid in spread_of(scene, Draft(), None, secrets=False).values():
                laid.paint(painter)
            tags.paint_tags(painter, scene, self.draft)
        else:
            spread = spread_of(scene, self.draft, self._star(), secrets=True)
            for laid in spread.values():
                laid.paint(painter)
            tags.paint_tags(painter, scene, self.draft)
            tags.paint_kickers(painter, scene, spread, self._star())
        if self.step:
            tags.paint_chances(painter, scene, self.step.moment.chances)

    def paint(self, painter: QPainter) -> None:
        if self._turning:
            beat = self._beats[self._beat_name]
            elapsed = self.progress(self._beat_name) / beat.share * beat.motion.seconds
            beat.motion.paint(painter, elapsed)
        moving = self._chips if self.moving else None
        (moving or ChipFlow(self._scene())).paint(painter, self.progress)
        if self._told and self.view.pots:  # over the chips, which may lie as far in
            said, terms = verdicts_of(self.view, self.short_name), self.view.terms
            draw = partial(furniture.paint_verdicts, verdicts=said, terms=terms)
            self.draw_cached(
                painter, "verdicts", furniture.VERDICTS.adjusted(-2, -2, 2, 2), draw, said
            )

    @property
    def _turning(self) -> bool:
        return bool(self._beat_name) and self.progress(self._beat_name) > 0

    @property
    def _beat_name(self) -> str:
        """Whose cards are moving, or wait to."""
        name = self.step_name or "cards"
        beat = self._beats.get(name)
        return name if beat and self.progress(name) < beat.share else ""

    @property
    def _told(self) -> bool:
        """The result is out."""
        return self.view.phase == "done" and not self.revealing

    def _scene(self, played: Shown | None = None) -> Scene:
        step = None if played else self.step
        played = played or self.round
        view = self.counted or (self._with_open(step.view) if step else played.view)
        at = self._places(played, view)
        listing = self.counted and view.phase == "empty"
        house = bool(view.terms.board_deals and (self.table.seats or not self.counted))
        places = view.terms.most_players - house if listing else max(at, default=-1) + 1
        chairs = layout.chairs_of(view.terms, places)
        seated = {at[place]: chair for place, chair in chairs.items() if place in at}
        if house and (self.has_croupier or CROUPIERS_PLACE in at or view.player(HOUSE)):
            seated[at.get(CROUPIERS_PLACE, HOUSE)] = layout.CROUPIER
        vacant = {place: chair for place, chair in chairs.items() if place not in at}
        hand_id = "" if self.counted else played.id
        return Scene(
            hand_id,
            view,
            played.mode == "real",
            seated,
            vacant,
            step.moment.player if step else None,
        )

    def _places(self, played: Shown, view: PokerView) -> dict[int, str]:
        """Who sits where. One who has left keeps their chair only while their hand is played.

        A hologram gives its chair up once it has nothing more to show.
        """
        coming = {each.place: each.id for each in self.table.holograms.seated}
        dealt = [each for each in view.players if is_hologram(each.id)]
        seated = {seat.who.place: seat.id for seat in self.table.seats}
        if not self.counted and played.status == "paid" and self.table.round.status == "blank":
            showing = {each.place: each.id for each in dealt if each.shown or each.won}
            return {each.place: each.id for each in dealt} | coming | seated | showing
        gone = {each.place: each.id for each in view.players if not self.table.seat(each.id)}
        if played.correcting:
            return seated | gone
        return coming | gone | seated | {each.place: each.id for each in dealt}

    def _star(self) -> str:
        """Whose five cards are lit: the winner's, unless another hand is pointed at."""
        winners = [player for pot in self.view.pots for player in pot.shares]
        return self._spotlight or (winners[0] if winners else "")

    def _player_at(self, point: QPointF) -> str | None:
        chairs = self._scene().chairs
        return next((player for player in chairs if chairs[player].area.contains(point)), None)

    def _move_from(self, before: Scene, stored: Shown | None = None) -> None:
        scene, self._spotlight = self._scene(), None
        done = scene.view.phase == "done"
        self._chips = chips = ChipFlow(scene, before)
        if chips.pushes:
            self.animate("push", 220, reveals=done, sound="chip")
        last = "push"
        if chips.collects:
            self.animate("collect", 280, reveals=done, after=last, delay=140)
            last = "collect"
        shown = {each.id for each in scene.view.players if each.shown and done}
        self._open = {
            one.id: one for one in before.view.players if one.id in shown and all(one.cards)
        }
        if before.hand_id != scene.hand_id:
            self._open = {}
        self._beats, before = {}, replace(before, view=self._with_open(before.view))
        for name, step in (self.act_out(stored, after=last) if stored else {}).items():
            acted = replace(scene, view=self._with_open(step.view), featured=step.moment.player)
            beat = self._beat(before, acted, Draft())
            share = min(1, 1000 * beat.motion.seconds / step.milliseconds)
            self._beats[name], before, last = beat._replace(share=share), acted, name
        if not self._beats:
            beat = self._beat(before, scene, Draft(drew=None if done else self.draft.drew))
            self._beats["cards"] = beat
            if length := round(min(beat.motion.seconds, _LONGEST_DEAL) * 1000):
                self.animate("cards", length, reveals=done, after=last, sound="card")
                last = "cards"
        if done:
            self.animate("pay", 520, reveals=False, after=last, sound="chip")

    def _with_open(self, view: PokerView) -> PokerView:
        players = (
            structs.replace(each, cards=self._open[each.id].cards, shown=True)
            if each.id in self._open and not each.shown
            else each
            for each in view.players
        )
        return structs.replace(view, players=tuple(players))

    def _beat(self, before: Scene, after: Scene, draft: Draft) -> _Beat:
        deck = Laid(None, layout.deck_spot(after.view.terms), layout.HOLE_WIDTH / 2, 90)
        was = plain(spread_of(before, Draft() if self._beats else self.draft, None, secrets=False))
        now = plain(spread_of(after, draft, None, secrets=False))
        still = {key: laid for key, laid in now.items() if was.get(key) == laid}
        moved = (
            {key: laid for key, laid in each.items() if key not in still} for each in (was, now)
        )
        return _Beat(before, was, still, CardMotion(next(moved), next(moved), deck, deck), 1)

    def _paint_print(self, painter: QPainter, scene: Scene) -> None:
        view = scene.view
        for place, chair in scene.vacant.items():
            furniture.paint_empty_chair(painter, chair, place)
        if not view.players:
            furniture.print_terms(painter, view.terms)
        alone = not view.players and len(self.table.seats) == 1 and self.table.holograms.seated
        if not (alone or self._told or self.step or self.draft.in_the_middle(view)):
            furniture.print_bonuses(painter, view.terms)
        if len(view.players) > 1 and view.phase != "empty":
            furniture.paint_markers(painter, scene)

    def _paint_seat(self, painter: QPainter, sitter: str, chair: layout.Chair, told: bool) -> None:
        view = self.view
        player = view.player(sitter)
        who, credits = self.who(sitter), self._credits(sitter, player, told)
        resting = sitter in (view.sitting_out if self.sitting_out is None else self.sitting_out)
        if resting and (told or not player):
            note = tr("sits out")
        elif player is None:
            note = tr("next hand") if view.players and credits else ""
        elif told:
            net = player.back + player.won + player.bonus - player.put_in
            gets = tr("gets {n}", n=player.stack) if player.stack else ""
            note = tr("folded") if player.folded else gets if self.counted else signed(net)
        else:
            blank = self.counted and (sitter == self.draft.owner or not player.folded)
            note = "" if blank else last_deed(player)
        lit = hologram_of(sitter)
        if lit and told and lit not in self.table.holograms.seated:
            note, resting = tr("switched off"), True
        elif lit:
            role = tr("Croupier") if lit.place == CROUPIERS_PLACE else ""
            deed = "" if sitter == view.turn else note
            note = " · ".join(filter(None, (deed or role, manner_of(sitter))))
        acting = self.draft.drew or self.draft.owner or view.turn
        acting = self.step.moment.player if self.step else acting
        active = sitter == acting or bool(told and player and player.won)
        dimmed = not active and (player.folded if player and not told else resting)
        stamp_seat_plate(
            painter, chair.plate, who, credits, note=note, active=active, dimmed=dimmed
        )

    def _credits(self, sitter: str, player: PlayerView | None, told: bool) -> int | None:
        """A plate's figure is always a balance, which a count of chips does not touch."""
        if sitter == HOUSE or self.counted:
            return None
        if player is None and is_hologram(sitter):
            return self.table.holograms.credits
        settled = told and self.round.status == "paid" and not self.revealing
        if player is None or (settled and self.table.seat(sitter)):
            return self.credits_of(sitter)
        return player.stack if told else player.stack - player.won - player.bonus
