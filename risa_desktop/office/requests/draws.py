"""Who gets a prize that is not sold: its rightful winner, one of several by lot, or a ticket."""

from collections import Counter
from itertools import groupby
from random import Random

from msgspec.structs import replace
from sqlalchemy import func, select

from risa_desktop.floor.bank.settings import Prize
from risa_desktop.floor.bank.transaction import COMPETES, BankTransaction
from risa_desktop.office.requests.prizes import prizes_of, put_back
from risa_desktop.office.requests.rankings import Entrant, by_credits, by_crew, by_honour
from risa_desktop.rules.honours import MOST_GAMES
from risa_desktop.wallet.schema import bests, guests

FIRST_TICKETS = 1  # for checking in


def tickets(transaction: BankTransaction) -> dict[str, int]:
    """Of everyone in the raffle."""
    games = (bests.c.guest == guests.c.id) & (bests.c.honour == MOST_GAMES.key)
    held = select(guests.c.id, FIRST_TICKETS + func.coalesce(bests.c.value, 0))
    return dict(transaction.db.execute(held.outerjoin(bests, games).where(COMPETES)).all())


def line_for(transaction: BankTransaction, prize: Prize) -> list[Entrant]:
    if prize.goes_to == "honour":
        return by_honour(transaction, prize.honour)
    return by_crew(transaction) if prize.goes_to == "crew" else by_credits(transaction)


def chances(transaction: BankTransaction, prize: Prize) -> dict[str, int]:
    """Those who have an equal right to it, or tickets for it, each with their weight."""
    turns = Counter(
        guest
        for other in prizes_of(transaction)
        if other.id != prize.id and (other.goes_to, other.honour) == (prize.goes_to, prize.honour)
        for guest in (*other.absent, other.winner)
    )
    if prize.goes_to == "raffle":
        held = tickets(transaction).items()
        return {guest: n for guest, n in held if guest not in turns and guest not in prize.absent}
    line = line_for(transaction, prize)
    if len(line) < prize.place:
        return {}
    # Two who share the first place stand first and second, so both prizes are theirs.
    first = line[prize.place - 1].place
    waiting = (it for it in line if it.place >= first and it.guest not in prize.absent)
    for _, equals in groupby(waiting, key=lambda entrant: entrant.place):
        had = {it.guest: turns[it.guest] for it in equals}
        fewest = min(had.values())
        return {guest: 1 for guest, n in had.items() if n == fewest}
    return {}


def draw(transaction: BankTransaction, prize: Prize) -> None:
    """Unless it has its winner.

    Chance comes from the evening's secret. So a bank that took over before it had heard of a draw
    makes the same one, and starting the show over gives nobody a second try.
    """
    if prize.winner is None and (weights := chances(transaction, prize)):
        luck, entrants = (
            Random(transaction.sign("lot", prize.id, len(prize.absent))),
            sorted(weights),
        )
        (winner,) = luck.choices(entrants, [weights[guest] for guest in entrants])
        put_back(transaction, replace(prize, winner=winner, among=len(entrants)))
