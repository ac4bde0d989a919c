"""A seat whose badge the cashier has ended. It may be a finder's, so nothing more is risked."""

from sqlalchemy import select

from risa_desktop.floor.messages import Bar
from risa_desktop.floor.table.state import Barred, Live, TableState
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move, Position
from risa_desktop.rules.round import AnyRound
from risa_desktop.wallet.schema import entries


def barred_for(transaction: TableTransaction, sitting: str, why: Bar) -> Barred:
    granted = select(entries.c.id).filter_by(sitting=sitting, kind="sit").limit(1)
    with transaction.reading() as db:
        return Barred(why, own_chips=db.scalar(granted) is None)


def check_not_barred(state: TableState, sitting: str) -> None:
    if barred := state.wishes.barred.get(sitting):
        raise Refused.of(_reason(barred))


def check_stakes(state: TableState, live: Live, move: Move, played: AnyRound) -> None:
    """A round that has begun is played out, but no raise or double adds to the stake."""
    entering = {player.id for player in move.entrants()}
    for sitting in state.wishes.barred:
        before, after = (it.books.get(sitting, Position(0)) for it in (live.played, played))
        own = getattr(move, "player", None) == sitting
        if sitting in entering or (own and after.staked > before.staked):
            check_not_barred(state, sitting)


def check_chips(state: TableState, sitting: str, drawn: int) -> None:
    """Only what the player bought with their own chips may leave as chips."""
    barred = state.wishes.barred.get(sitting)
    if barred and not (barred.own_chips and drawn > 0):
        check_not_barred(state, sitting)


def _reason(barred: Barred) -> Phrase:
    if barred.own_chips:
        return Phrase(
            "chip_seat_barred",
            "The cashier has ended this badge, so the seat stakes no more. "
            "The player bought in with chips: let them leave with chips.",
        )
    if barred.why == "replaced":
        return Phrase(
            "seat_barred",
            "The cashier has replaced this badge, so the seat stakes no more. "
            "Its guest sits down again with the new badge.",
        )
    return Phrase(
        "seat_barred",
        "The cashier has undone a badge of this guest's, so the seat stakes no more. "
        "Scan the player's badge again.",
    )
