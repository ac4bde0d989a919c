"""Each guest's result in each paid round, and their best for each honour.

The bests are kept up as rounds come in, so that nobody reads a whole evening to find an honour.
"""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import Settled
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.honours import GAIN, MOST_GAMES
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import bests, guests, results

_ADD = Prepared(results.insert().inline())
_BY_GAME = Prepared(
    select(
        results.c.game,
        func.count().label("rounds"),
        func.max(results.c.gain).label("gain"),
        func.max(results.c.score).label("best"),
        func.count(results.c.score.distinct()).label("collected"),
    )
    .where(results.c.guest == bindparam("guest"))
    .group_by(results.c.game)
)
_THEIRS = bests.c.guest == bindparam("whose")
_BESTS = Prepared(select(*bests.c["honour", "value"]).where(_THEIRS))
_DROP_BEST = Prepared(bests.delete().where(_THEIRS, bests.c.honour == bindparam("which")))
_ADD_BEST = Prepared(bests.insert().inline())


def note_results(
    transaction: BankTransaction, fact: Settled, guest_of: Callable[[str], str | None]
) -> None:
    for row in results_of(fact, guest_of):
        _ADD.run(transaction.db, row)
        recount_bests(transaction, row["guest"])


def results_of(fact: Settled, guest_of: Callable[[str], str | None]) -> Iterator[dict[str, Any]]:
    """The round's rows of `results`."""
    game = GAMES[fact.play.game]
    scores = game.scores(fact.play.replayed().state) if game.honour else {}
    for player, position in fact.books.items():
        if guest := guest_of(player):
            who = {"round": fact.round, "guest": guest, "game": game.key}
            yield {**who, "gain": position.net, "score": scores.get(player)}


def drop_results(transaction: BankTransaction, round_id: str) -> None:
    of_round = results.c.round == round_id
    players = transaction.db.scalars(select(results.c.guest).where(of_round)).all()
    transaction.db.execute(results.delete().where(of_round))
    for guest in players:
        recount_bests(transaction, guest)


def games_played(db: Connection, guest: str) -> list[Any]:
    """A row for each game, with its `rounds` and the guest's greatest `gain` in one."""
    return _BY_GAME.run(db, {"guest": guest})


def bests_of(db: Connection, guest: str) -> dict[str, int]:
    return dict(_BESTS.run(db, {"whose": guest}))


def bests_earned(db: Connection, guest: str) -> dict[str, int]:
    """What `bests_of` is to give, by the guest's results."""
    played = games_played(db, guest)
    values = {GAIN.key: max((row.gain for row in played), default=0), MOST_GAMES.key: len(played)}
    for row in played:
        if honour := GAMES[row.game].honour:
            values[honour.key] = row.collected if honour.collected else row.best or 0
    return {key: value for key, value in values.items() if value > 0}


def recount_bests(transaction: BankTransaction, guest: str) -> None:
    """Closing fixes the honours, as it does the standings."""
    if transaction.evening.stage == "closed":
        return
    now = set(bests_earned(transaction.db, guest).items())
    before = set(bests_of(transaction.db, guest).items())
    for key, _ in sorted(before - now):
        _DROP_BEST.run(transaction.db, {"whose": guest, "which": key})
    for key, value in sorted(now - before):
        _ADD_BEST.run(transaction.db, {"guest": guest, "honour": key, "value": value})


def recount_all_bests(transaction: BankTransaction) -> None:
    for guest in transaction.db.scalars(select(guests.c.id).order_by(guests.c.id)).all():
        recount_bests(transaction, guest)
