"""Never two banks: each can prove its rank, and stops on the proof of a higher one."""

import hmac

from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import (
    FORKS,
    ORIGIN,
    REPLACED_BY,
    Origin,
    Source,
)
from risa_desktop.floor.bank.tables.catching_up import UNHEARD, someone_is_behind
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.rank import Fork, RankProof
from risa_desktop.rules.round import encode
from risa_desktop.wallet import log
from risa_desktop.wallet.schema import sittings, stations


def own_proof(transaction: BankTransaction) -> RankProof:
    origin = origin_of(transaction)
    unsigned = RankProof(
        transaction.evening.rank, _forks(transaction), origin.decided if origin else 0
    )
    return structs.replace(unsigned, signature=_signature(transaction, unsigned))


def outranks(transaction: BankTransaction, proof: RankProof) -> bool:
    """Whether it is genuine, and higher than this bank and any that it has heard of."""
    if proof.rank <= (replaced_by(transaction) or transaction.evening).rank:
        return False
    return hmac.compare_digest(_signature(transaction, proof).encode(), proof.signature.encode())


def hear(transaction: BankTransaction, proof: RankProof, *, running: bool) -> None:
    """`running`: the other bank itself has shown the proof, and not a station that once met it."""
    if not outranks(transaction, proof):
        return
    origin = origin_of(transaction)
    # A backup cannot know of the banks that rose after it, and whoever restored it gave them up.
    # A cashier that takes over has given up only the bank that it knew.
    given_up = (
        origin is not None
        and proof.since < origin.outlives
        and all(fork.rank != transaction.evening.rank for fork in proof.forks)
    )
    if given_up and not (running or transaction.evening.replaced):
        rise(transaction, above=proof.rank.generation)
    else:
        REPLACED_BY.save(transaction.db, proof)
        transaction.change_evening(replaced=True)


def replaced_by(transaction: BankTransaction) -> RankProof | None:
    return REPLACED_BY.load(transaction.db) if transaction.evening.replaced else None


def rise(transaction: BankTransaction, above: int, forked_at: int | None = None) -> None:
    """Become a new bank, over this one, the one that replaced it, and generation `above`."""
    rival = replaced_by(transaction)
    if forked_at is None:
        forked_at = log.head(log.driver(transaction.db)).seq if transaction.logged else 0
    fork = Fork(transaction.evening.rank, forked_at, tuple(own_tables(transaction)))
    FORKS.save(transaction.db, (*_forks(transaction), fork))
    generation = (
        max(transaction.evening.generation, above, rival.rank.generation if rival else 0) + 1
    )
    transaction.change_evening(
        generation=generation, bank_id=random_code(transaction.codes, 8), replaced=False
    )


def origin_of(transaction: BankTransaction) -> Origin | None:
    return ORIGIN.load(transaction.db)


def note_origin(
    transaction: BankTransaction, source: Source, as_of: int | None, forked_at: int | None
) -> None:
    """Unless told, the bank stands at the time of its last record."""
    if as_of is None and transaction.logged:
        db = log.driver(transaction.db)
        last = log.record_at(db, log.head(db).seq if forked_at is None else forked_at)
        as_of = last.time if last else None
    before = origin_of(transaction)
    outlives = transaction.now if source != "cashier" else before.outlives if before else 0
    ORIGIN.save(transaction.db, Origin(source, transaction.now, as_of or 0, outlives=outlives))


class GetOrigin(Request[Origin | None], frozen=True):
    """None for the evening's first bank."""

    def answer(self, transaction: BankTransaction) -> Origin | None:
        return origin_of(transaction)


class MarkOriginSeen(Order[None], frozen=True):
    """The cashiers have redone what the restore lacked."""

    def answer(self, transaction: BankTransaction) -> None:
        if origin := origin_of(transaction):
            ORIGIN.save(transaction.db, structs.replace(origin, seen=True))


def _forks(transaction: BankTransaction) -> tuple[Fork, ...]:
    return FORKS.load(transaction.db)


def _signature(transaction: BankTransaction, proof: RankProof) -> str:
    signed = proof.rank, proof.forks, proof.since
    return transaction.sign("rank", transaction.evening.id, encode(signed))


def begin_generation(
    transaction: BankTransaction,
    above: int = 0,
    behind: str = "",
    *,
    source: Source = "file",
    as_of: int | None = None,
    forked_at: int | None = None,
) -> None:
    """Mark this bank as restored. `above` is the generation of the bank that it replaces.

    Every joined station is awaited, and the bank's own too if it is `behind`.
    """
    note_origin(transaction, source, as_of, forked_at)
    rise(transaction, above, forked_at)
    awaited = (stations.c.role != "own") | (stations.c.id == behind)
    waiting = stations.update().where(awaited, ~stations.c.revoked)
    transaction.db.execute(waiting, {"catch_up": UNHEARD})
    transaction.change_evening(catching_up=someone_is_behind(transaction))
    if transaction.evening.catching_up and source != "itself":
        # The bank's own table went back in time with it, and its guests may have moved on since.
        own = sittings.c.station.in_(select(stations.c.id).where(stations.c.role == "own"))
        transaction.db.execute(sittings.update().where(own, IS_OPEN), {"wanted": True})
