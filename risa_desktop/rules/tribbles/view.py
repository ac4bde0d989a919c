"""What one player, or a spectator, may see of a game."""

from msgspec import Struct

from risa_desktop.rules.tribbles.cards import Card, Cards, in_order
from risa_desktop.rules.tribbles.layout import Event, Piles
from risa_desktop.rules.tribbles.state import RoundScore, Stage, TribblesState


class PlaceView(Struct, frozen=True):
    player: str
    stake: int
    deck: str | None
    cuts: Cards
    hand_size: int
    deck_size: int
    played: Cards
    discard: Cards
    out: bool  # of this round
    left: bool
    poisonings: tuple[int, ...]  # with real cards, in this round
    poisoned: int  # in the round that is not scored yet
    round_scores: tuple[int, ...]
    total: int
    rank: int | None  # as things stand, and likewise the multiple
    multiple: int


class ChainView(Struct, frozen=True):
    wanted: int
    broken: bool  # a 1 may start a new chain
    clonable: int | None  # a Clone of this value fits too
    clockwise: bool
    has_drawn: bool
    event: Event | None


class TribblesView(Struct, frozen=True):
    stage: Stage
    places: tuple[PlaceView, ...]  # clockwise, once the game has started
    scores: tuple[RoundScore, ...]
    leader: str | None
    turn: str | None
    chain: ChainView | None
    viewer: str | None  # None for anyone who is not a player
    hand: Cards  # the viewer's own, by value
    drawn: Card | None  # by the viewer, in this turn

    def place(self, player: str | None) -> PlaceView | None:
        return next((place for place in self.places if place.player == player), None)


def turn_of(state: TribblesState) -> str | None:
    layout = state.layout
    return layout.piles[layout.turn].player if layout and state.stage == "playing" else None


def view_of(state: TribblesState, viewer: str | None) -> TribblesView:
    layout, turn, seat = state.layout, turn_of(state), state.seat_of(viewer)
    chain = None
    if layout:
        clonable = layout.clonable if layout.clonable == state.settings.clone_value else None
        chain = ChainView(
            layout.wanted, layout.broken, clonable, layout.clockwise, layout.has_drawn, layout.event
        )
    return TribblesView(
        stage=state.stage,
        places=_places(state),
        scores=state.scores,
        leader=_leader(state),
        turn=turn,
        chain=chain,
        viewer=None if seat is None else viewer,
        hand=in_order(layout.piles[seat].hand) if layout and seat is not None else (),
        drawn=layout.drawn if layout and viewer == turn else None,
    )


def _leader(state: TribblesState) -> str | None:
    if state.leader is None:
        return None
    seats = state.seats[state.leader :] + state.seats[: state.leader]
    return next((seat.player for seat in seats if not seat.left), None)


def _places(state: TribblesState) -> tuple[PlaceView, ...]:
    places = []
    for at, (seat, standing) in enumerate(zip(state.seats, state.standings(), strict=True)):
        layout = state.layout
        piles = layout.piles[at] if layout else Piles(seat.player, (), state.to_shuffle(at))
        place = PlaceView(
            player=seat.player,
            stake=seat.stake,
            deck=seat.deck,
            cuts=seat.cuts,
            hand_size=len(piles.hand),
            deck_size=len(piles.deck),
            played=piles.played,
            discard=piles.discard,
            out=piles.out,
            left=seat.left,
            poisonings=seat.poisonings,
            poisoned=state.poisoned_now(at),
            round_scores=state.round_scores(at),
            total=state.total(at),
            rank=standing.rank,
            multiple=standing.multiple,
        )
        places.append(place)
    return tuple(places)
