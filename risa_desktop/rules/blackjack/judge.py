"""Settle a written round of blackjack by playing it with real cards, each shown as it comes."""

from collections.abc import Mapping
from functools import reduce
from typing import Annotated, Any

from msgspec import Meta, Struct

from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack import shoe
from risa_desktop.rules.blackjack.moves import Card, Deal, Double, Hit, Stand
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import total
from risa_desktop.rules.cards import check_card
from risa_desktop.rules.game import HOUSE, AnyGame, Stake
from risa_desktop.rules.judging import check_distinct, net_of, rich_player
from risa_desktop.rules.round import AnyRound, begin
from risa_desktop.rules.shapes import shaped

_Cards = Annotated[tuple[str, ...], Meta(min_length=2)]


class _CaseHand(Struct):
    player: str
    stake: int
    cards: _Cards
    doubled: bool = False


class _Case(Struct):
    dealer: _Cards
    hands: Annotated[list[_CaseHand], Meta(min_length=1)]


def judge(game: AnyGame, line: Mapping[str, Any], settings: BlackjackSettings) -> dict[str, Any]:
    case = shaped(line, _Case)
    check_distinct(hand.player for hand in case.hands)
    cards = [*case.dealer, *(card for hand in case.hands for card in hand.cards)]
    for card in cards:
        check_card(card)
    reduce(shoe.without, cards, shoe.full_shoe(settings))

    # Numbered, so that a player may have any name, the house's too.
    hands = {str(place): hand for place, hand in enumerate(case.hands)}
    stakes = (Stake(rich_player(player), hand.stake) for player, hand in hands.items())
    played = begin(game, settings, "real").play(*stakes, Deal(), Card(HOUSE, case.dealer[0]))
    for player, hand in hands.items():
        played = _hand_played(played, player, hand)
    for at, card in enumerate(case.dealer[1:], start=1):
        if not played.finished:
            played = played.play(Card(HOUSE, card))
        elif at > 1:
            raise Refused("croupier_stands", "The croupier draws no more cards.")
    if played.state.croupier_must_draw:
        raise Refused(
            "croupier_must_draw",
            "The croupier has {total} and must draw.",
            total=total(case.dealer),
        )
    return {"net": {hands[player].player: net for player, net in net_of(played).items()}}


def _hand_played(played: AnyRound, player: str, hand: _CaseHand) -> AnyRound:
    first, second, *drawn = hand.cards
    if hand.doubled and len(drawn) != 1:
        raise Refused("double_takes_one", "A double takes exactly one card.")
    played = played.play(Card(player, first), Card(player, second))
    for card in drawn:
        if played.game.turn(played.state) != player:
            raise Refused("hand_over", "No card is drawn to a natural, or after a bust.")
        played = played.play(Double(player) if hand.doubled else Hit(player), Card(player, card))
    return played.play(Stand(player)) if played.game.turn(played.state) == player else played
