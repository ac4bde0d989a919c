"""Where a guest goes who cannot pay for a stake."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Record
from risa_desktop.rules.round import begin
from risa_desktop.rules.titles import game_title
from risa_desktop.words import tr

# With no credits, each of these hides that the guest could not stake afterwards either.
_BROKE = frozenset(
    {"no_credits", "cannot_afford", "holds_coupon", "all_packs_drawn"}
    | {"bets_locked", "cards_dealt", "game_under_way", "hand_under_way"}
)


class NextStep(NamedTuple):
    advice: str
    leave: str = ""  # the label of the button that leaves the table for it


def when_broke(record: Record, darts: Sequence[str]) -> NextStep:
    """`darts` are the names of the tables where a coupon can be won."""
    if record.holds_coupon:
        advice = tr("You hold a coupon. The cashier gives you a starter pack for it.")
        return NextStep(advice, tr("Leave for the cashier"))
    if record.all_packs_drawn:
        advice = tr("You have drawn all your starter packs. Thank you for playing!")
        leave = tr("Leave the table")
    else:
        where = f" ({', '.join(darts)})" if darts else ""
        advice = tr("Go to the darts{where}, and win a coupon for a new starter pack.", where=where)
        if not darts:
            advice += " " + tr("The cashier tells you where.")
        leave = tr("Leave for the darts")
    if record.chips_out > 0:
        advice = f"{tr('If you still have chips, play with those.')} {advice}"
    return NextStep(advice, leave)


def when_short(seat: PhoneSeat) -> NextStep | None:
    """None for a guest who can play on here, or whose round is not over."""
    barred, record, credits = seat.seat.barred, seat.seat.player.record, seat.seat.credits
    if seat.seat.in_play or seat.in_suspense or seat.looking_back or not barred:
        return None
    if barred.code not in ({"cannot_afford"} if credits else _BROKE):
        return None
    lacking = [for_guest(barred)] if credits else []
    if record is None or not seat.seat.has_wallet:
        return NextStep(" ".join([*lacking, tr("Hand the croupier chips to play on.")]))
    if record.wallet:
        return NextStep(
            " ".join([*lacking, tr("You have {n} more in your wallet.", n=record.wallet)])
        )
    if not credits:
        return when_broke(record, seat.house.darts)
    if games := ", ".join(map(game_title, _affordable(seat))):
        advice = tr("That is enough for {games}.", games=games)
        return NextStep(" ".join([*lacking, advice]), tr("Leave for another table"))
    advice = tr("No game takes so little. Ask the cashier what to do.")
    return NextStep(" ".join([*lacking, advice]), tr("Leave for the cashier"))


def _affordable(seat: PhoneSeat) -> Iterator[str]:
    rules = seat.house.rules
    for key in rules.on_offer:
        game, settings = GAMES[key], rules.games[key]
        with suppress(Refused):
            empty = begin(game, settings, game.modes_under(settings)[0]).state
            if key != seat.table.game and game.stakes(empty, seat.seat.player)[0]:
                yield key
