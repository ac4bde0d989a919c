"""Poker's lines in `risa judge`. Each is played as a hand of real cards."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount, Move, Player, SettingsT
from risa_desktop.rules.judging import net_of
from risa_desktop.rules.poker import moves
from risa_desktop.rules.poker.chips import Contribution, chip_hand
from risa_desktop.rules.poker.game import Poker
from risa_desktop.rules.poker.showdown import check_count, check_unseen
from risa_desktop.rules.poker.state import BOARD_CARDS, Terms
from risa_desktop.rules.round import AnyRound, Round, begin
from risa_desktop.rules.shapes import shaped

_MOST_AT_A_SHOWDOWN = 10


class _Seat(Struct):
    player: str
    credits: Amount
    cards: tuple[str, ...] = ()
    shows: bool = False


class _HandCase(Struct):
    seats: list[_Seat]
    actions: list[list[Any]]
    board: tuple[str, ...] = ()
    bonus: Amount = 0


class _ChipSeat(Contribution, frozen=True):
    cards: tuple[str, ...] = ()


class _ShowdownCase(Struct):
    seats: list[_ChipSeat]
    board: tuple[str, ...] | None = None
    bonus: Amount = 0


def judge_hand(
    game: Poker[SettingsT], line: Mapping[str, Any], settings: SettingsT
) -> dict[str, Any]:
    case = shaped(line, _HandCase)
    played = begin(game, settings, "real")
    terms = played.state.terms
    cards = {seat.player: seat.cards for seat in case.seats}
    entrants = [
        moves.Entrant(Player(seat.player, seat.credits), place)
        for place, seat in enumerate(case.seats)
    ]
    button = moves.Button(0 if terms.blinds else len(entrants) - 1)
    played = played.play(button, moves.Start(tuple(entrants)))
    _check_cards(terms, list(cards.values()), case.board)
    if case.bonus:
        played = played.play(moves.Bonus(case.bonus))
    played = played.play(*map(_action, case.actions))
    if played.state.phase == "claim":
        winner = case.seats[played.state.queue[0]]
        played = played.play(moves.TakePot(winner.player, winner.shows))
    return {"net": net_of(_shown(played, cards, case.board))}


def judge_showdown(
    game: Poker[SettingsT], line: Mapping[str, Any], settings: SettingsT
) -> dict[str, Any]:
    case = shaped(line, _ShowdownCase)
    board = case.board or ()
    terms = Terms(_MOST_AT_A_SHOWDOWN, 2 if board else 5, 0, (BOARD_CARDS,) if board else ())
    played = Round(game, settings, "real", (), chip_hand(terms, case.seats, case.bonus))
    cards = {seat.player: seat.cards for seat in case.seats}
    _check_cards(terms, list(cards.values()), board)
    return {"net": net_of(_shown(played, cards, board))}


def _check_cards(terms: Terms, hands: Sequence[tuple[str, ...]], board: tuple[str, ...]) -> None:
    """Cards that the hand never shows must be possible too."""
    for cards in filter(None, hands):
        check_count(cards, terms.hole_cards)
    if board:
        check_count(board, sum(terms.board_deals))
    check_unseen([*board, *(card for cards in hands for card in cards)], ())


def _shown(
    played: AnyRound, cards: Mapping[str, tuple[str, ...]], board: tuple[str, ...]
) -> AnyRound:
    if played.state.phase != "show":
        return played
    if played.state.terms.board_deals:
        played = played.play(moves.Board(board))
    live = [seat.id for seat in played.state.seats if not seat.folded]
    return played.play(*(moves.Show(player, cards[player]) for player in live))


def _action(action: list[Any]) -> Move:
    match action:
        case [str(player), "check"]:
            return moves.Check(player)
        case [str(player), "call"]:
            return moves.Call(player)
        case [str(player), "fold"]:
            return moves.Fold(player)
        case [str(player), "raise", amount]:
            return moves.Raise(player, shaped(amount, int, under="raise"))
    raise Refused(
        "no_such_action", "An action is a player, then check, call, fold, or raise and an amount."
    )
