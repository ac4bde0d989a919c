"""One round of cards: the piles, the chain and the seven powers."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now, out_of_turn
from risa_desktop.rules.tribbles.cards import Card, Cards, power_of, value_of, without
from risa_desktop.rules.tribbles.moves import Draw, Pass, Play, Turn, Use
from risa_desktop.rules.tribbles.settings import TribblesSettings


class Piles(Struct, frozen=True):
    """One player's cards. The deck's top is its first card; the face-up piles' is their last."""

    player: str
    hand: Cards
    deck: Cards
    discard: Cards = ()
    played: Cards = ()
    poisoned: int = 0  # points scored by Poison in this round
    out: bool = False


class Event(Struct, frozen=True):
    """What everyone saw of the last turn."""

    player: str
    card: Card | None = None  # None is a pass
    used: bool = False
    opponent: str | None = None  # who was poisoned, or passed over
    moved: Card | None = None  # the card poisoned, discarded or rescued


class Layout(Struct, frozen=True):
    settings: TribblesSettings
    piles: tuple[Piles, ...]  # clockwise
    turn: int  # an index into `piles`
    wanted: int = 1
    clockwise: bool = True
    event: Event | None = None
    has_drawn: bool = False
    drawn: Card | None = None  # in this turn; it is in the hand already
    over: bool = False
    winner: str | None = None

    @property
    def broken(self) -> bool:
        """The turn before played no card, so a 1 may start a new chain."""
        return self.event is not None and self.event.card is None

    @property
    def clonable(self) -> int | None:
        return value_of(self.event.card) if self.event and self.event.card else None

    def fits(self, card: Card) -> bool:
        value = value_of(card)
        if value == self.wanted or (value == 1 and self.broken):
            return True
        return power_of(card) == "clone" and value == self.clonable

    def playable(self) -> list[Card]:
        cards = self.piles[self.turn].hand
        if self.has_drawn:
            cards = (self.drawn,) if self.drawn else ()
        return [card for card in dict.fromkeys(cards) if self.fits(card)]

    def may_pass(self) -> bool:
        return self.has_drawn or self.wanted not in map(value_of, self.piles[self.turn].hand)

    def uses(self, card: Card) -> Sequence[Use]:
        """The ways to use this card's power as it is played."""
        own = self.piles[self.turn]
        match power_of(card):
            case "poison":
                return [p.player for p in self.piles if p is not own and p.deck and not p.out]
            case "discard":
                return list(dict.fromkeys(without(own.hand, card)))
            case "rescue":
                return list(dict.fromkeys(own.discard))
            case "clone":
                return ()
        return (True,)

    def open_moves(self) -> list[Turn]:
        player = self.piles[self.turn].player
        moves: list[Turn] = [
            Play(player, card, use) for card in self.playable() for use in (False, *self.uses(card))
        ]
        if self.may_pass():
            moves += [Pass(player)] if self.has_drawn else [Draw(player), Pass(player)]
        return moves

    def points_played(self) -> int:
        """What the winner scores besides poison."""
        return sum(sum(map(value_of, p.played)) for p in self.piles if p.player == self.winner)


def dealt(settings: TribblesSettings, player: str, cards: Cards, discard: Cards) -> Piles:
    return Piles(player, cards[: settings.hand], cards[settings.hand :], discard)


def next_in(piles: Sequence[Piles], seat: int, clockwise: bool) -> int:
    """The next player who is still in, or the same one where nobody else is."""
    step = 1 if clockwise else -1
    for _ in piles:
        seat = (seat + step) % len(piles)
        if not piles[seat].out:
            break
    return seat


def take_turn(layout: Layout, move: Turn) -> Layout:
    if layout.over:
        raise not_now()
    if move.player != layout.piles[layout.turn].player:
        raise out_of_turn()
    if isinstance(move, Play):
        return _play(layout, move)
    if isinstance(move, Draw):
        return _draw(layout)
    if not layout.has_drawn:
        layout = _draw(layout)
    return _end_turn(layout, list(layout.piles), Event(move.player))


def drop_out(layout: Layout, seat: int) -> Layout:
    """A player leaves. Unless they had passed, their turn counts as none."""
    piles = list(layout.piles)
    piles[seat] = replace(piles[seat], out=True)
    if seat != layout.turn:
        return replace(layout, piles=tuple(piles))
    if layout.has_drawn:
        return _end_turn(layout, piles, Event(piles[seat].player))
    turn = next_in(piles, seat, layout.clockwise)
    return replace(layout, piles=tuple(piles), turn=turn, over=piles[turn].out)


def _draw(layout: Layout) -> Layout:
    if layout.has_drawn:
        raise not_now()
    if not layout.may_pass():
        raise Refused("must_play", "A player who holds the next value must play a card.")
    piles = list(layout.piles)
    own = piles[layout.turn]
    piles[layout.turn] = replace(own, hand=own.hand + own.deck[:1], deck=own.deck[1:])
    drawn = own.deck[0] if own.deck else None
    return replace(layout, piles=tuple(piles), has_drawn=True, drawn=drawn)


def _play(layout: Layout, move: Play) -> Layout:
    _check_play(layout, move)
    card, use = move.card, move.use
    piles = list(layout.piles)
    own = piles[layout.turn]
    own = replace(own, hand=without(own.hand, card), played=(*own.played, card))
    power = power_of(card) if use is not False else ""
    opponent = moved = None
    if isinstance(use, str):
        moved = use
        if power == "discard":
            own = replace(own, hand=without(own.hand, use), discard=(*own.discard, use))
        elif power == "rescue":
            own = replace(own, deck=(use, *own.deck), discard=without(own.discard, use))
        else:
            seat, victim = next(pair for pair in enumerate(piles) if pair[1].player == use)
            opponent, moved = use, victim.deck[0]
            piles[seat] = replace(victim, deck=victim.deck[1:], discard=(*victim.discard, moved))
            own = replace(own, poisoned=own.poisoned + value_of(moved))
    piles[layout.turn] = own
    wanted = layout.settings.after(value_of(card))
    layout = replace(layout, wanted=wanted, clockwise=layout.clockwise != (power == "reverse"))
    return _end_turn(layout, piles, Event(own.player, card, bool(power), opponent, moved), power)


def _check_play(layout: Layout, move: Play) -> None:
    card = move.card
    if card not in layout.playable():
        if card not in layout.piles[layout.turn].hand:
            raise Refused("not_in_hand", "The player does not hold “{card}”.", card=card[:40])
        if layout.has_drawn and card != layout.drawn:
            raise Refused("not_the_drawn_card", "After a pass only the drawn card may be played.")
        raise Refused("does_not_fit", "The chain wants {value} next.", value=layout.wanted)
    if move.use is not False and move.use not in layout.uses(card):
        raise Refused("wrong_use", "The power of “{card}” cannot be used that way.", card=card)


def _end_turn(layout: Layout, piles: list[Piles], event: Event, power: str = "") -> Layout:
    turn = layout.turn
    winner = None if piles[turn].hand else event.player
    if winner is None:
        piles = [p if p.deck or p.out else replace(p, out=True) for p in piles]
        if power != "go" or piles[turn].out:
            turn = next_in(piles, turn, layout.clockwise)
        if power == "skip":
            event = replace(event, opponent=piles[turn].player)
            turn = next_in(piles, turn, layout.clockwise)
    return replace(
        layout,
        piles=tuple(piles),
        turn=turn,
        event=event,
        has_drawn=False,
        drawn=None,
        over=winner is not None or piles[turn].out,
        winner=winner,
    )
