"""A lesson's round as a table that any screen can draw. Nothing is staked or stored."""

from msgspec.structs import replace

from risa_desktop.floor.table_view import (
    AnyRoundView,
    AnyTableView,
    RoundView,
    SeatView,
    Status,
    TableView,
    Who,
)
from risa_desktop.rules.game import Player, Position, Record
from risa_desktop.rules.lesson import Lesson
from risa_desktop.rules.round import AnyRound


def lesson_table(lesson: Lesson, played: AnyRound) -> AnyTableView:
    """A spectator's view, with no move on offer."""
    game, turn = played.game, len(played.moves)
    seats = tuple(_seat(played, player, place) for place, player in enumerate(lesson.players))

    def view(of: AnyRound, name: str) -> AnyRoundView:
        status: Status = "paid" if of.finished else "live" if of.moves else "blank"
        who = {seat.id: seat.who for seat in seats if seat.id in of.books}
        seen, to_act = game.view(of.state, None), game.turn(of.state)
        return RoundView(
            name, str(turn), status, of.mode, of.settings, seen, (), of.books, who, to_act=to_act
        )

    shown = view(played, "lesson")
    if not played.finished:
        return TableView(game.key, turn, seats, shown, None, ())
    following = view(played.rewound(0), "after the lesson")
    return TableView(game.key, turn, seats, following, shown, (game.outcome(played.state),))


def _seat(played: AnyRound, player: Player, place: int) -> SeatView:
    book = played.books.get(player.id, Position(0))
    if played.finished:
        player = replace(player, credits=player.credits + book.net, record=Record(book.marks))
    return SeatView(
        player.id,
        Who(player.id, place),
        guest=None,
        credits=player.credits - (0 if played.finished else book.staked),
        player=player,
        in_play=played.game.in_play(played.state, player.id),
        stakes=None,
        barred=None,
        last_entry=None,
        has_wallet=True,
    )
