"""How a game goes on once the stakes are in."""

from random import Random

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import Move
from risa_desktop.rules.holograms import check_company, is_hologram
from risa_desktop.rules.tribbles.cards import DECKS, Cards, value_of
from risa_desktop.rules.tribbles.layout import Layout, dealt, drop_out, next_in, take_turn
from risa_desktop.rules.tribbles.moves import (
    Cut,
    Deal,
    Draw,
    Leave,
    Lot,
    Pass,
    Play,
    Poisoned,
    Shuffle,
    Start,
    Tally,
)
from risa_desktop.rules.tribbles.settings import MOST_CARDS, PLAYERS, no_such_value
from risa_desktop.rules.tribbles.state import RoundScore, Seat, TribblesState


def step(state: TribblesState, move: Move) -> TribblesState:
    match state.stage, move:
        case "playing", Play() | Draw() | Pass() if state.layout:
            return _with_layout(state, take_turn(state.layout, move))
        case "staking", Start(order):
            return _start(state, order)
        case "lot", Lot(decks) if sorted(decks) == sorted(DECKS):
            seats = (replace(s, deck=deck) for s, deck in zip(state.seats, decks, strict=True))
            return replace(state, stage="cut", seats=tuple(seats), cutting=tuple(range(PLAYERS)))
        case "cut", Cut(cards) if len(cards) == len(state.cutting):
            return _cut(state, cards)
        case "ready", Deal():
            return replace(state, stage="shuffle")
        case "shuffle", Shuffle(decks) if len(decks) == PLAYERS:
            return _shuffle(state, decks)
        case "scoring", Poisoned(player, value):
            if value not in state.settings.values:
                raise no_such_value(value)
            at = _staying(state, player)
            seat = state.seats[at]
            return _with_seat(state, at, replace(seat, poisonings=(*seat.poisonings, value)))
        case "scoring", Tally():
            return _tally(state, move)
        case "ready" | "playing" | "scoring", Leave(player):
            return _leave(state, _staying(state, player))
    raise not_now()


def chance(state: TribblesState, rng: Random) -> Move | None:
    match state.stage:
        case "lot":
            return Lot(tuple(rng.sample(DECKS, len(DECKS))))
        case "cut":
            return Cut(tuple(rng.choice(state.to_shuffle(seat)) for seat in state.cutting))
        case "shuffle":
            decks = map(state.to_shuffle, range(PLAYERS))
            return Shuffle(tuple(tuple(rng.sample(cards, len(cards))) for cards in decks))
    return None


def check_four(count: int) -> None:
    if count != PLAYERS:
        raise Refused("needs_four", "The game needs four players.")


def _start(state: TribblesState, order: tuple[str, ...]) -> TribblesState:
    seats = {seat.player: seat for seat in state.seats}
    check_company(order, len(seats), on_screen=state.mode == "screen")
    seats |= {player: Seat(player, 0) for player in order if is_hologram(player)}
    check_four(len(seats))
    if order and sorted(order) != sorted(seats):
        raise not_now()
    clockwise = tuple(seats[player] for player in order or seats)
    return replace(state, seats=clockwise, stage="lot" if state.mode == "screen" else "scoring")


def _cut(state: TribblesState, cards: Cards) -> TribblesState:
    cuts = dict(zip(state.cutting, cards, strict=True))
    for at, card in cuts.items():
        if card not in state.to_shuffle(at):
            raise _not_their_cards()
        state = _with_seat(state, at, replace(state.seats[at], cuts=(*state.seats[at].cuts, card)))
    best = max(map(value_of, cards))
    highest = tuple(at for at, card in cuts.items() if value_of(card) == best)
    if len(highest) > 1:
        return replace(state, cutting=highest)
    return replace(state, stage="ready", cutting=(), leader=highest[0])


def _shuffle(state: TribblesState, decks: tuple[Cards, ...]) -> TribblesState:
    piles = []
    for at, (seat, cards) in enumerate(zip(state.seats, decks, strict=True)):
        if sorted(cards) != sorted(state.to_shuffle(at)):
            raise _not_their_cards()
        own = dealt(state.settings, seat.player, cards, state.discard(at))
        piles.append(replace(own, out=seat.left))
    leader = state.leader or 0
    if piles[leader].out:
        leader = next_in(piles, leader, clockwise=True)
    layout = Layout(state.settings, tuple(piles), leader)
    return replace(state, stage="playing", leader=leader, layout=layout)


def _with_layout(state: TribblesState, layout: Layout) -> TribblesState:
    state = replace(state, layout=layout)
    return _score(state, layout.winner, layout.points_played()) if layout.over else state


def _tally(state: TribblesState, tally: Tally) -> TribblesState:
    if tally.winner is None:
        if tally.cards:
            raise Refused("cards_without_winner", "Only a round's winner scores played cards.")
        return _score(state, None, 0)
    _staying(state, tally.winner)
    if not 1 <= len(tally.cards) <= MOST_CARDS:
        raise Refused(
            "wrong_tally", "A round's winner has played from 1 to {most} cards.", most=MOST_CARDS
        )
    for value in set(tally.cards) - set(map(str, state.settings.values)):
        raise no_such_value(value[:40])
    return _score(state, tally.winner, sum(map(int, tally.cards)))


def _score(state: TribblesState, winner: str | None, played: int) -> TribblesState:
    poisoned = tuple(map(state.poisoned_now, range(PLAYERS)))
    scores = (*state.scores, RoundScore(winner, played, poisoned))
    over = len(scores) == state.settings.rounds or state.deserted
    return replace(
        state,
        stage="over" if over else "ready" if state.mode == "screen" else "scoring",
        seats=tuple(replace(seat, poisonings=()) for seat in state.seats),
        leader=state.leader if winner is None else state.seat_of(winner),
        scores=scores,
    )


def _leave(state: TribblesState, at: int) -> TribblesState:
    state = _with_seat(state, at, replace(state.seats[at], left=True))
    if state.stage == "playing" and state.layout:
        layout = drop_out(state.layout, at)
        return _with_layout(state, replace(layout, over=True) if state.deserted else layout)
    return replace(state, stage="over") if state.deserted else state


def _staying(state: TribblesState, player: str) -> int:
    at = state.seat_of(player)
    if at is None or state.seats[at].left:
        raise Refused("not_in_game", "That player is not in the game.")
    return at


def _with_seat(state: TribblesState, at: int, seat: Seat) -> TribblesState:
    return replace(state, seats=(*state.seats[:at], seat, *state.seats[at + 1 :]))


def _not_their_cards() -> Refused:
    return Refused("not_their_cards", "These are not the cards of that player's deck.")
