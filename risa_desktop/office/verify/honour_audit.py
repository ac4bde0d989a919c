"""The audit's checks of what honours and raffle tickets are reckoned from."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, select

from risa_desktop.floor.bank.guests.results import bests_earned, bests_of, results_of
from risa_desktop.floor.facts import Settled
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import evening, guests, results, rounds, sittings
from risa_desktop.words import tr

_COLUMNS = ("guest", "game", "gain", "score")
_RESULTS = Prepared(select(*results.c[_COLUMNS]).where(results.c.round == bindparam("round")))
_SITTER = Prepared(select(sittings.c.guest).where(sittings.c.id == bindparam("id")))


def check_results(db: Connection, paid: Settled) -> Iterator[str]:
    """For a round that stands as paid."""

    def guest_of(player: str) -> str | None:
        sitting = _SITTER.first(db, id=player)
        return sitting.guest if sitting else None

    due = (tuple(row[name] for name in _COLUMNS) for row in results_of(paid, guest_of))
    if Counter(due) != Counter(map(tuple, _RESULTS.run(db, {"round": paid.round}))):
        yield tr("Round {round} is listed wrongly.", round=paid.round)


def check_honours(db: Connection) -> Iterator[str]:
    paid = select(rounds.c.id).where(rounds.c.status == "paid")
    stray = results.c.round.not_in(paid) | results.c.game.not_in(list(GAMES))
    if (round_id := db.scalar(select(results.c.round).where(stray).limit(1))) is not None:
        yield tr("Round {round} is listed wrongly.", round=round_id)
    elif db.scalar(select(evening.c.stage)) != "closed":  # later rounds change no honour
        for guest in db.scalars(select(guests.c.id)).all():
            if bests_of(db, guest) != bests_earned(db, guest):
                yield tr("The honours of guest {guest} do not add up.", guest=guest)
