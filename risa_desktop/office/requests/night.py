"""One guest's night, for the card that their phone ends with."""

from itertools import accumulate
from math import ceil

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.guests.former_guests import ids_of
from risa_desktop.floor.bank.guests.results import bests_of, games_played
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.office.requests.hall_board import credit_moves
from risa_desktop.office.requests.rankings import record_of
from risa_desktop.rules.honours import COMEBACK, HONOURS
from risa_desktop.wallet.schema import entries, guests

_STRETCHES = 30  # of the curve, each of which keeps its lowest and its highest point


class Night(Struct, frozen=True):
    rounds: dict[str, int]  # by game
    best_win: tuple[str, int] | None  # the game, and the gain
    honours: dict[str, int]
    curve: list[int]  # their credits, from nothing until the closing


def night_of(transaction: BankTransaction, guest: str) -> Night:
    row = transaction.db.execute(select(guests).where(guests.c.id == guest)).one()
    played, own = games_played(transaction.db, guest), bests_of(transaction.db, guest)
    if row.packs > 1:
        own[COMEBACK.key] = row.credits
    best = max(played, key=lambda it: it.gain, default=None)
    return Night(
        {it.game: it.rounds for it in played},
        (best.game, best.gain) if best and best.gain > 0 else None,
        {
            honour: own[honour]
            for honour in (() if row.out_of_competition else HONOURS)
            if honour in own and own[honour] == record_of(transaction, honour)
        },
        _curve(transaction, guest, row.credits),
    )


def _curve(transaction: BankTransaction, guest: str, at_closing: int) -> list[int]:
    moves = credit_moves(ids_of(transaction, guest)).where(entries.c.kind != "prize")
    gains = (int(it.gain) for it in sorted(transaction.db.execute(moves), key=lambda it: it.id))
    levels = [max(0, level) for level in accumulate(filter(None, gains))]
    curve, length = [0], max(1, ceil(len(levels) / _STRETCHES))
    for start in range(0, len(levels), length):
        stretch = levels[start : start + length]
        curve += sorted({min(stretch), max(stretch)}, key=stretch.index)
    return curve if curve[1:] and curve[-1] == at_closing else [*curve, at_closing]
