"""`risa judge`: one round of cards, and the payout of a whole game."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_stake, unfinished
from risa_desktop.rules.game import Amount, Position
from risa_desktop.rules.judging import check_distinct, rich_player
from risa_desktop.rules.shapes import shaped
from risa_desktop.rules.tribbles.cards import Card, Cards
from risa_desktop.rules.tribbles.layout import Layout, dealt, take_turn
from risa_desktop.rules.tribbles.moves import Draw, Pass, Play, Turn, Use
from risa_desktop.rules.tribbles.payout import standings
from risa_desktop.rules.tribbles.settings import TribblesSettings, check_deck_size
from risa_desktop.rules.tribbles.steps import check_four


class _Cards(Struct):
    player: str
    deck: Cards
    discard: Cards = ()


class _Turn(Struct):
    player: str
    play: Card | None = None
    passes: bool = field(default=False, name="pass")
    use: Use | None = None


class _Round(Struct):
    seats: list[_Cards]
    moves: list[_Turn]


class _Total(Struct):
    player: str
    stake: int
    total: Amount
    left: bool = False


class _Game(Struct):
    seats: list[_Total]


def judge_round(line: Mapping[str, Any], settings: TribblesSettings) -> dict[str, Any]:
    case = shaped(line, _Round)
    check_four(len(case.seats))
    check_distinct(seat.player for seat in case.seats)
    for seat in case.seats:
        check_deck_size(seat.deck, least=1)
        for card in dict.fromkeys(seat.deck + seat.discard):
            settings.check_card(card)
    piles = tuple(dealt(settings, seat.player, seat.deck, seat.discard) for seat in case.seats)
    layout = Layout(settings, piles, turn=0)
    for number, turn in enumerate(case.moves, start=1):
        try:
            for move in _moves(turn, settings):
                layout = take_turn(layout, move)
        except Refused as reason:
            raise Refused(
                reason.code, "Move {number}: {reason}", number=number, reason=reason.refusal
            ) from None
    if not layout.over:
        raise unfinished()
    played = layout.points_played()
    score = {p.player: p.poisoned + played * (p.player == layout.winner) for p in layout.piles}
    return {"winner": layout.winner, "score": score}


def judge_game(line: Mapping[str, Any], settings: TribblesSettings) -> dict[str, Any]:
    seats = shaped(line, _Game).seats
    check_four(len(seats))
    check_distinct(seat.player for seat in seats)
    net = {}
    ranked = standings(settings, [None if seat.left else seat.total for seat in seats])
    for seat, standing in zip(seats, ranked, strict=True):
        check_stake(settings, rich_player(seat.player), seat.stake)
        net[seat.player] = Position(seat.stake, seat.stake * standing.multiple).net
    return {"net": net}


def _moves(turn: _Turn, settings: TribblesSettings) -> list[Turn]:
    use = False if turn.use is None else turn.use
    if turn.play is None:
        if not turn.passes or use is not False:
            raise Refused("empty_turn", "A turn is a card, a pass or both; only a card has a use.")
        return [Pass(turn.player)]
    play = Play(turn.player, turn.play, use)
    if use is True and turn.play == f"{settings.clone_value} clone":
        play = replace(play, use=False)  # playing the card is all that its power does
    return [Draw(turn.player), play] if turn.passes else [play]
