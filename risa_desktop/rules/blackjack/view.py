"""What one viewer may see of a round of blackjack. A card that they may not see is `None`."""

from msgspec import Struct

from risa_desktop.rules.blackjack.shoe import cards_left
from risa_desktop.rules.blackjack.state import BlackjackState, Hand, Result
from risa_desktop.rules.blackjack.totals import Cards, is_natural, is_soft, total
from risa_desktop.rules.game import HOUSE


class Holding(Struct, frozen=True):
    cards: Cards
    total: int | None  # once every card is seen
    soft: bool
    natural: bool


class HandView(Struct, frozen=True):
    player: str
    holding: Holding
    staked: int
    doubled: bool
    stood: bool
    result: Result | None
    marked: bool
    multiple: int
    returned: int


class BlackjackView(Struct, frozen=True):
    hands: tuple[HandView, ...]
    croupier: Holding
    turn: str | None
    must_draw: bool  # the croupier, now
    awaited: str | None  # with real cards: whose card would usually be entered next
    cards_left: int | None  # in the on-screen shoe
    shuffled: bool  # before this round

    @property
    def dealt(self) -> bool:
        return bool(self.croupier.cards)

    def hand(self, player: str | None) -> HandView | None:
        return next((hand for hand in self.hands if hand.player == player), None)


def view_of(state: BlackjackState, viewer: str | None) -> BlackjackView:
    real, acting = state.mode == "real", state.acting
    croupier = state.croupier
    if not real and state.dealt and (acting or state.due_on_screen not in (None, HOUSE)):
        croupier = (croupier[0], None)
    face_up = real or state.settings.open_hands
    return BlackjackView(
        tuple(_hand_view(state, hand, face_up or hand.player == viewer) for hand in state.hands),
        holding_of(croupier),
        acting.player if acting else None,
        state.croupier_must_draw and (real or state.due_on_screen == HOUSE),
        _awaited(state) if real and state.dealt and not state.finished else None,
        None if real else cards_left(state.settings, state.undealt),
        state.shuffled and not real,
    )


def _hand_view(state: BlackjackState, hand: Hand, seen: bool) -> HandView:
    result = state.result(hand)
    return HandView(
        hand.player,
        holding_of(hand.cards if seen or result else (None,) * len(hand.cards)),
        hand.staked,
        hand.doubled,
        hand.stood,
        result,
        hand.mark is not None,
        state.multiple(result),
        state.returned(hand),
    )


def holding_of(cards: Cards) -> Holding:
    if not cards or None in cards:
        return Holding(cards, None, soft=False, natural=False)
    return Holding(cards, total(cards), is_soft(cards), is_natural(cards))


def _awaited(state: BlackjackState) -> str | None:
    if state.croupier[0] is None:
        return HOUSE
    if acting := state.acting:
        return acting.player if None in acting.cards else None
    if None in state.croupier or state.croupier_must_draw:
        return HOUSE
    return next(hand.player for hand in state.hands if not state.result(hand))
