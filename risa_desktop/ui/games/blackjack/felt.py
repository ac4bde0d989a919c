"""The blackjack felt: cards slide from the shoe, turn over, and the chips follow."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from risa_desktop.floor.table_view import RoundView
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import total
from risa_desktop.rules.blackjack.view import BlackjackView, HandView
from risa_desktop.rules.blackjack.wording import result_word, total_text
from risa_desktop.rules.game import HOUSE
from risa_desktop.ui.games.blackjack import furniture, layout
from risa_desktop.ui.games.blackjack.cloth import CLOTH
from risa_desktop.ui.games.blackjack.layout import CROUPIER, DISCARDS, SHOE, Box
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card_motion import CardMotion, Laid
from risa_desktop.ui.parts.chip_motion import stamp_tag
from risa_desktop.ui.parts.cloth import print_text
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.seat import stamp_seat_plate
from risa_desktop.ui.parts.stake_spot import SETTLE_MS
from risa_desktop.ui.table.felt import Felt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import language, tr, tr_n

Shown = RoundView[BlackjackSettings, BlackjackView]
_SHUFFLE_MS = 800
_TAG_ROOM = 280, 36
_CROUPIERS_TAG = CROUPIER + QPointF(0, 60)
_COUNT = QRectF(912, 62, 92, 22)


class BlackjackFelt(Felt[BlackjackSettings, BlackjackView]):
    cloth = CLOTH
    backdrop_is_quick = True
    hand_pressed = Signal(str)  # a player, or HOUSE
    shows_seats = True
    tray_area = QRectF(898, 506, 138, 92)
    caption_spot = QPointF(520, 262)

    def __init__(self) -> None:
        super().__init__()
        self.focus: str | None = None  # whose real card or mark is entered next
        self._motion = CardMotion({}, {}, SHOE)
        self._beats: dict[str, CardMotion] = {}  # of a reveal, by step
        self._moving: Shown | None = None  # what the motion leads to
        self._staking: set[str] = set()
        self._settling: set[str] = set()

    def boxes(self, shown: Shown | None = None) -> dict[str, Box]:
        shown = shown or self.round
        playing = {who.place: player for player, who in shown.who.items() if player in shown.books}
        seated = {seat.who.place: seat.id for seat in self.table.seats}
        # After a round, someone who has left keeps their box only while nobody else needs it.
        places = playing | seated if shown.status == "paid" else seated | playing
        return layout.boxes_for(*(places[place] for place in sorted(places)))

    def paint_background(self, painter: QPainter) -> None:
        settings, active = self.table.round.settings, self._active
        table = partial(furniture.paint_table, settings=settings)
        self.draw_cached(painter, "table", STAGE, table, (settings, language()))
        if not self.step:  # whose line would lie on it
            terms = partial(furniture.print_terms, settings=settings)
            self.draw_cached(painter, "terms", furniture.TERMS, terms, (settings, language()))
        self._paint_shoe(painter, self.round.view)
        for player, box in self.boxes().items():
            who, credits = self.who(player), self.credits_of(player)
            stamp_seat_plate(painter, box.plate, who, credits, active=player == active)
        if self._cards_stay:
            self._paint_lying(painter)

    def background_key(self) -> Hashable:
        """The plates and the shoe lie still while cards move, so they are in the background."""
        cards = self._cards_stay and (self.focus,)
        return self.table, self.known, self._active, self.revealing, self.step is None, cards

    def paint(self, painter: QPainter) -> None:
        view, boxes = self.step.view if self.step else self.round.view, self.boxes()
        beat = self.step_name or "cards"
        self._motion = self._beats.get(beat, self._motion)
        # A motion must not go on showing cards that their holder has covered again.
        moving = self.progress(beat) < 1 and (self.step or self._moving == self.round)
        elapsed = self.progress(beat) * self._motion.seconds if moving else math.inf
        if moving:
            self._motion.paint(painter, elapsed, self.needs)
        elif not self._cards_stay:
            self._paint_lying(painter)
        if self.progress("shuffle") < 1:
            furniture.paint_shuffle(painter, self.progress("shuffle"))
        told, size = self._told, 24 if len(boxes) <= 4 else 20
        for hand in view.hands:
            if hand.player in boxes:
                box = boxes[hand.player]
                self._paint_stake(painter, self.round.view.hand(hand.player) or hand, box)
                if not self.needs(tag := self._tag_area(hand.player, boxes)):
                    continue
                earlier = told.hand(hand.player) if told else None
                if self._arrived(hand.player, len(hand.holding.cards), elapsed):
                    self._paint_tag(painter, hand, earlier, tag.center(), size)
        if self.needs(self._tag_area(HOUSE, boxes)):
            self._paint_croupier(painter, view, elapsed)
        if any(hand.marked for hand in view.hands):
            print_text(painter, QRectF(660, 156, 166, 22), tr("Marked by the croupier"), 17)

    def changed(self, before: Shown) -> None:
        now, view = self.round, self.round.view
        earlier = {hand.player: hand for hand in before.view.hands} if before.id == now.id else {}
        self._staking = {
            hand.player
            for hand in view.hands
            if hand.player not in earlier or earlier[hand.player].staked != hand.staked
        }
        if self._staking:
            self.animate("stake", 260, reveals=False, area=self._stake_areas, sound="chip")
        self._move_cards(before)
        was_settled = _settled(before) if earlier else set()
        self._settling = _settled(now) - was_settled
        if self._settling:
            last = next(reversed(self._beats), "cards")
            area = self._pay_areas
            self.animate(
                "pay", SETTLE_MS, reveals=False, after=last, delay=250, area=area, sound="chip"
            )

    def seat_area(self, player: str) -> QRectF | None:
        box = self.boxes().get(player)
        return box.plate | box.area if box else None

    def pressed(self, point: QPointF) -> None:
        if around(CROUPIER, 260, 124).contains(point):
            self.hand_pressed.emit(HOUSE)
        elif hit := [player for player, box in self.boxes().items() if box.contains(point)]:
            self.hand_pressed.emit(hit[0])

    def _spread(self, shown: Shown, acting: bool = False) -> dict[Hashable, Laid]:
        looks = self.focus, shown.mode == "screen", shown.settings.open_hands or acting
        return layout.spread_of(shown.id, shown.view, self.boxes(shown), *looks)

    def _in_order(self, shown: Shown, acting: bool = False) -> dict[Hashable, Laid]:
        """As the cards are dealt: twice round the table, and then the rest."""
        spread = self._spread(shown, acting)
        holders = [*(hand.player for hand in shown.view.hands), HOUSE]
        twice_round = [(shown.id, holder, at) for at in (0, 1) for holder in holders]
        return {key: spread[key] for key in twice_round if key in spread} | spread

    def _move_cards(self, before: Shown) -> None:
        now, on_screen = self.round, self.round.mode == "screen"
        old = self._spread(before)
        dealing = now.view.dealt and not (before.id == now.id and before.view.dealt)
        if dealing and now.view.shuffled:
            old = {}
            self.animate("shuffle", _SHUFFLE_MS, area=around(CROUPIER, 290, 170), sound="card")
        self._beats, self._moving = {}, now
        for name, step in self.act_out(before, after="shuffle", area=self._card_areas).items():
            new = self._in_order(structs.replace(now, view=step.view), acting=True)
            self._beats[name], old = CardMotion(old, new, SHOE, DISCARDS), new
        if self._beats:
            return
        self._motion = CardMotion(old, self._in_order(now), SHOE, DISCARDS)
        if self._motion.seconds:
            # A card that leaves the turn where it is holds nothing up, so a look can go on.
            reveals = (
                on_screen and now.view.dealt and (dealing or now.view.turn != before.view.turn)
            )
            length = round(self._motion.seconds * 1000)
            area = self._card_areas
            self.animate("cards", length, reveals=reveals, after="shuffle", area=area, sound="card")
        if dealing and on_screen and now.view.turn:
            self.animate("look", 700, reveals=False, after="cards", area=around(CROUPIER, 260, 180))

    def _card_areas(self, since: float, share: float) -> Iterator[QRectF]:
        """The cards that move, and the total under a hand whose last card lands."""
        motion, boxes = self._beats.get(self.step_name or "", self._motion), self.boxes()
        times = since * motion.seconds, share * motion.seconds
        yield from motion.areas(*times)
        for holder in (*boxes, HOUSE) if (landed := motion.shown_between(*times)) else ():
            if any(isinstance(key, tuple) and holder in key for key in landed):
                yield self._tag_area(holder, boxes)

    def _stake_areas(self, since: float, share: float) -> list[QRectF]:
        return [box.spot.reach for player, box in self.boxes().items() if player in self._staking]

    def _pay_areas(self, since: float, share: float) -> Iterator[QRectF]:
        for player, box in self.boxes().items():
            if player in self._settling and (hand := self.round.view.hand(player)):
                yield from box.spot.settling(hand.staked, hand.returned, since, share)

    def _tag_area(self, holder: str, boxes: dict[str, Box]) -> QRectF:
        if holder == HOUSE:
            return around(_CROUPIERS_TAG, *_TAG_ROOM)
        below = boxes[holder].cards + QPointF(0, layout.card_width(len(boxes)) * 0.62)
        return around(below, *_TAG_ROOM)

    def _arrived(self, holder: str, count: int, elapsed: float) -> bool:
        if elapsed == math.inf:
            return True
        keys = ((self.round.id, holder, at) for at in range(count))
        return all(self._motion.has_shown(key, elapsed) for key in keys)

    @property
    def _cards_stay(self) -> bool:
        """While chips slide over them, the cards are in the background too."""
        paying = 0 < self.progress("pay") < 1
        return paying and not self.step and self.progress("cards") == self.progress("look") == 1

    @property
    def _told(self) -> BlackjackView | None:
        """This round, as far as its motions have revealed it."""
        return self.known.shown.view if self.known.shown.id == self.round.id else None

    @property
    def _active(self) -> str | None:
        if self.step:
            return None
        if self.table.round.view.dealt or self.revealing:
            return self.focus or (self._told.turn if self._told else None)
        return self.selected

    def _paint_lying(self, painter: QPainter) -> None:
        lift = math.sin(math.pi * self.progress("look"))
        for key, laid in sorted(self._spread(self.round).items(), key=lambda pair: pair[1].width):
            if key == (self.round.id, HOUSE, 1) and lift > 0.01:
                # The croupier's look at the hole card.
                tilted = replace(laid, centre=laid.centre - QPointF(0, 14 * lift), angle=9 * lift)
                tilted.paint(painter, 1 - 0.55 * lift)
            elif self.needs(laid.reach):
                laid.paint(painter)

    def _paint_shoe(self, painter: QPainter, view: BlackjackView) -> None:
        if view.cards_left is None:
            return
        if not view.shuffled:
            self.draw_cached(
                painter, "discards", around(DISCARDS.centre, 120, 110), furniture.paint_discards
            )
        left = tr_n("{n} card", "{n} cards", view.cards_left)
        if not self.revealing:
            print_text(painter, _COUNT, left, 16)

    def _paint_stake(self, painter: QPainter, hand: HandView, box: Box) -> None:
        settled = _is_settled(self.round, hand)
        share = self.progress("pay") if settled and hand.player in self._settling else 1
        if not (0 < share < 1 or self.needs(box.spot.reach)):
            return
        if settled:
            box.spot.paint_settled(painter, hand.staked, hand.returned, share)
        else:
            arrived = self.progress("stake") if hand.player in self._staking else 1
            box.spot.paint_stake(painter, hand.staked, arrived)

    def _paint_tag(
        self, painter: QPainter, hand: HandView, told: HandView | None, at: QPointF, size: int
    ) -> None:
        """The total, and the result once it may be told."""
        words, colour = [total_text(hand.holding)], theme.TEXT
        if told and told.result:
            colour = {0: theme.BAD, 1: theme.TEXT}.get(told.multiple, theme.GOOD)
            if not (hand.holding.natural or hand.result == "bust"):
                words.append(result_word(hand))
        elif not words[0] and (hand.doubled or hand.stood):
            words = [tr("Doubled") if hand.doubled else tr("Stands")]
        if text := " · ".join(filter(None, words)):
            stamp_tag(painter, at, size, text, colour)

    def _paint_croupier(self, painter: QPainter, view: BlackjackView, elapsed: float) -> None:
        cards = view.croupier.cards
        seen = max(n for n in range(len(cards) + 1) if self._arrived(HOUSE, n, elapsed))
        if self.step and self.step.act == "card":  # as the headline has it, until the card lies
            seen = len(cards) - 1
        if points := total(cards[:seen]):
            text = total_text(view.croupier) if seen == len(cards) else ""
            if view.must_draw and self.round.mode == "real":
                text = tr("{total} · must draw", total=points)
            colour = theme.AMBER if view.must_draw else theme.TEXT
            stamp_tag(painter, _CROUPIERS_TAG, 24, text or str(points), colour)


def _is_settled(shown: Shown, hand: HandView) -> bool:
    """Whether its chips have been taken or paid."""
    return shown.status == "paid" or hand.result in ("natural", "bust")


def _settled(shown: Shown) -> set[str]:
    return {hand.player for hand in shown.view.hands if _is_settled(shown, hand)}
