"""The table of Kill your Tribble: four corners on screen, a score sheet with real cards."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.tribbles.cards import power_of
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.story import ENDING_MS
from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.ui.games.tribbles.card import front
from risa_desktop.ui.games.tribbles.chain import CHAIN, paint_chain
from risa_desktop.ui.games.tribbles.choice import Choice, Count, Spot
from risa_desktop.ui.games.tribbles.cloth import CLOTH
from risa_desktop.ui.games.tribbles.ending import HALL, paint_ending, paint_hall
from risa_desktop.ui.games.tribbles.flights import Flights
from risa_desktop.ui.games.tribbles.hand import option_areas, option_keys, paint_hand
from risa_desktop.ui.games.tribbles.paytable import paint_paytable
from risa_desktop.ui.games.tribbles.places import (
    CARD_WIDTH,
    CORNERS,
    name_plate,
    paint_corner,
    pile_centre,
    print_corner,
)
from risa_desktop.ui.games.tribbles.scene import STRIP, Scene, Sitter, paint_plate
from risa_desktop.ui.games.tribbles.score_sheet import ROWS, paint_count, paint_sheet, sheet_spots
from risa_desktop.ui.games.tribbles.scoreboard import paint_scoreboard
from risa_desktop.ui.kit.scores import Sound
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import Face, card_rect
from risa_desktop.ui.parts.chip import paint_amount
from risa_desktop.ui.parts.motion import ease_in_out, ease_out, part
from risa_desktop.ui.table.felt import Felt
from risa_desktop.words import signed

Shown = RoundView[TribblesSettings, TribblesView]
_COVERED = 0.2  # the share of the ending from which its hall hides the table
_PODIUM_MS = 1800


class TribblesFelt(Felt[TribblesSettings, TribblesView]):
    cloth = CLOTH
    tapped = Signal(object)  # a Spot
    clears_for_newcomers = shows_seats = True
    caption_spot = QPointF(520, 130)

    def __init__(self) -> None:
        super().__init__()
        self._seen_ending = ""  # the last round that ended on this felt
        self.choice: Choice | None = None
        self.count: Count | None = None
        self._flights: Flights | None = None
        self._gains: dict[str, int] = {}

    def spots(self) -> dict[Spot, QRectF]:
        """What can be pressed now. Where two overlap, the later one is on top."""
        scene = self._scene()
        if self.round.status == "paid":
            return {}
        if self.round.mode == "real":
            return sheet_spots(scene, self.count)
        spots = {}
        for corner, sitter in enumerate(scene.sitters):
            if sitter:
                spots[Spot("place", sitter.player)] = CORNERS[corner]
                hand, deck = pile_centre(corner, "hand"), pile_centre(corner, "deck")
                spots[Spot("fan", sitter.player)] = card_rect(hand, CARD_WIDTH)
                spots[Spot("deck", sitter.player)] = card_rect(deck, CARD_WIDTH)
        if self.choice:
            for at, area in enumerate(option_areas(scene, self.choice)):
                spots[Spot("option", at=at)] = area
        elif scene.view.turn and not scene.view.viewer:
            spots[Spot("look")] = STRIP
        return spots

    def option_keys(self) -> list[str]:
        return option_keys(self._scene(), self.choice) if self.choice else []

    def seat_area(self, player: str) -> QRectF | None:
        scene = self._scene()
        if scene.who(player) is None:
            return None
        return (ROWS if self.round.mode == "real" else CORNERS)[scene.corner_of(player)]

    def plate_area(self, player: str) -> QRectF | None:
        return name_plate(self._scene().corner_of(player))

    def face_of(self, card: str) -> Face:
        return front(card, self.round.settings.values)

    def pressed(self, point: QPointF) -> None:
        if spot := self._spot_at(point):
            self.tapped.emit(spot)

    def hovered(self, point: QPointF | None) -> None:
        spot = self._spot_at(point) if point else None
        inviting = spot is not None and spot.kind not in ("place", "deck", "fan")
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if inviting else shapes.ArrowCursor)

    def background_key(self) -> Hashable:
        return self.round.mode, self._shows_chips(), self._found_ended

    def paint_background(self, painter: QPainter) -> None:
        super().paint_background(painter)
        paint_plate(painter, STRIP, opacity=0.3)
        for corner in range(PLAYERS):
            if self.round.mode == "screen":
                print_corner(painter, corner, self._shows_chips())
            else:
                paint_plate(painter, ROWS[corner], opacity=0.25)
        if self._found_ended:
            paint_hall(painter)

    def paint(self, painter: QPainter) -> None:
        scene, ending = self._scene(), self.progress("ending") * (self.round.status == "paid")
        if ending < _COVERED:
            self._paint_play(painter, scene)
        if ending and not self._found_ended:
            painter.setOpacity(part(ending, 0, _COVERED))
            self.draw_cached(painter, "hall", HALL, paint_hall)
        if ending:
            paint_ending(painter, scene, self.round.books, ending)

    @property
    def _found_ended(self) -> bool:
        """The hall does not fade in then, and needs no picture of its own."""
        return self.round.status == "paid" and self.round.id != self._seen_ending

    def _paint_play(self, painter: QPainter, scene: Scene) -> None:
        if self.round.mode == "real":
            paint_sheet(painter, scene, self.count)
        else:
            self._paint_table(painter, scene)
        if scene.view.stage == "playing" and self.on_display:
            paint_scoreboard(painter, scene)
        elif scene.view.stage == "playing":
            paint_hand(painter, scene, self.choice)
        elif self.count:
            paint_count(painter, scene, self.count)
        else:
            paint_paytable(painter, scene)
        self._paint_gains(painter)

    def changed(self, before: Shown) -> None:
        was, now = before.view, self.round.view
        if before.id != self.round.id or now.stage == "staking":
            self.sound("chip")
            return
        if self.round.mode == "screen":
            self._flights = Flights(was, now, self.round.settings.values)
            length = round(self._flights.seconds * 1000)
            for count, area in enumerate(self._flights.areas.values()):
                sound: Sound | None = None if count else "card"
                self.animate(f"cards {count}", length, reveals=False, area=area, sound=sound)
            if was.turn and was.chain and now.chain and was.chain.clockwise != now.chain.clockwise:
                self.animate("reverse", 450, reveals=False, area=CHAIN)
        totals = {place.player: place.total for place in was.places}
        gains = {place.player: place.total - totals.get(place.player, 0) for place in now.places}
        self._gains = {player: gain for player, gain in gains.items() if gain > 0}
        for player in self._gains:
            self.animate(f"gain {player}", 1300, reveals=False, area=self._gain_area(player))
        if self.round.status == "paid" and before.status != "paid":
            pause = (
                ENDING_MS - _PODIUM_MS if self.act_out(before, area=QRectF()) else 0
            )  # to see the last card
            self._seen_ending = self.round.id
            self.animate("ending", _PODIUM_MS, reveals=False, delay=pause)

    def _scene(self) -> Scene:
        view = self.round.view
        players = [place.player for place in view.places]
        if view.stage == "staking":
            at = {seat.who.place: seat.id for seat in self.table.seats}
            at |= {each.place: each.id for each in self.table.holograms.seated}
            seated = [at[place] for place in sorted(at)]
            waiting = [player for player in seated if player not in players]
            shown = [*players, *waiting][:PLAYERS]
            players = sorted(shown, key=lambda p: seated.index(p) if p in seated else PLAYERS)
        sitters = [Sitter(player, self.who(player), view.place(player)) for player in players]
        free = [None] * (PLAYERS - len(sitters))
        picked = self.selected if self.interactive else None
        everyone = (*sitters, *free)
        return Scene(
            self.round.settings, view, everyone, picked, self.interactive, self.draw_cached
        )

    def _shows_chips(self) -> bool:
        return self.round.view.stage in ("staking", "over")

    def _spot_at(self, point: QPointF) -> Spot | None:
        under = [spot for spot, area in self.spots().items() if area.contains(point)]
        if self.choice and self.choice.card and Spot("option", at=self.choice.at) in under:
            return Spot("option", at=self.choice.at)  # a marked target is drawn on top
        return under[-1] if under else None

    def _paint_table(self, painter: QPainter, scene: Scene) -> None:
        flown = self.progress("cards 0")
        flights = self._flights if flown < 1 else None
        for corner in range(PLAYERS):
            if self.needs(CORNERS[corner].adjusted(-4, -4, 4, 4)):
                paint_corner(painter, scene, corner, flights.awaited if flights else ())
        if self.needs(CHAIN):
            paint_chain(painter, scene, ease_in_out(self.progress("reverse")))
        if flights:
            flights.paint(painter, scene, flown)
        choice = self.choice
        if choice and choice.card and power_of(choice.card) == "poison":
            for at, use in enumerate(choice.options):
                if isinstance(use, str):
                    deck = card_rect(pile_centre(scene.corner_of(use), "deck"), CARD_WIDTH + 8)
                    paint_plate(painter, deck, theme.AMBER if at == choice.at else theme.LILAC, 0)

    def _gain_area(self, player: str) -> QRectF:
        area = (ROWS if self.round.mode == "real" else CORNERS)[self._scene().corner_of(player)]
        return QRectF(area.right() - 146, area.top() + 40, 160, 94)

    def _paint_gains(self, painter: QPainter) -> None:
        """Points float up to the score that they have joined."""
        for player, gain in self._gains.items():
            if (share := self.progress(f"gain {player}")) < 1:
                spot = self._gain_area(player).center() + QPointF(0, 23 - 46 * ease_out(share))
                painter.setOpacity(min(1.0, 4 * (1 - share)))
                paint_amount(painter, spot, 32, signed(gain), theme.GOOD)
                painter.setOpacity(1)
