"""Never two banks: each can prove its rank, and stops on the proof of a higher one.

A new bank is a candidate until a station follows it. A candidate stops for any bank that it has
not taken the place of, whatever the ranks, and a person decides.
"""

from collections.abc import Iterable

from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import (
    FORKS,
    ORIGIN,
    REPLACED_BY,
    RIVAL_FIGURES,
    Figures,
    Origin,
    Source,
)
from risa_desktop.floor.bank.tables.catching_up import UNHEARD, someone_is_behind
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.codes import random_code, same_secret
from risa_desktop.floor.rank import Fork, Rank, RankProof
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet import log
from risa_desktop.wallet.schema import sittings, stations


def begin_generation(
    transaction: BankTransaction,
    source: Source,
    *,
    over: Iterable[Rank] = (),
    as_of: int | None = None,
    forked_at: int | None = None,
    behind: str = "",
) -> None:
    """Become a new bank, in place of this one and of the banks `over`.

    Every joined station is awaited, and the bank's own too if it is `behind`. Unless told, it
    stands at its last record.
    """
    if transaction.logged:
        db = log.driver(transaction.db)
        forked_at = log.head(db).seq if forked_at is None else forked_at
        if as_of is None and (last := log.record_at(db, forked_at)):
            as_of = last.time
    ORIGIN.save(transaction.db, Origin(source, as_of or 0, decided=transaction.now))
    _rise(transaction, over, forked_at or 0)
    awaited = (stations.c.role != "own") | (stations.c.id == behind)
    waiting = stations.update().where(awaited, ~stations.c.revoked)
    transaction.db.execute(waiting, {"catch_up": UNHEARD})
    transaction.change_evening(catching_up=someone_is_behind(transaction))
    if transaction.evening.catching_up and source != "itself":
        # The bank's own table went back in time with it, and its guests may have moved on since.
        own = sittings.c.station.in_(select(stations.c.id).where(stations.c.role == "own"))
        transaction.db.execute(sittings.update().where(own, IS_OPEN), {"wanted": True})


def be_the_bank_again(transaction: BankTransaction) -> None:
    """A person prefers this stopped bank to the one that stopped it."""
    if (rival := replaced_by(transaction)) is None:
        raise Refused("already_bank", "This laptop is the bank already.")
    begin_generation(transaction, "itself", over=rival.ranks)
    confirm(transaction)


def is_candidate(transaction: BankTransaction) -> bool:
    origin = ORIGIN.load(transaction.db)
    return origin is not None and origin.candidate


def confirm(transaction: BankTransaction) -> None:
    """It is a candidate no longer."""
    if is_candidate(transaction):
        amend_origin(transaction, candidate=False)


def count_start(transaction: BankTransaction) -> None:
    if (origin := ORIGIN.load(transaction.db)) and origin.candidate:
        amend_origin(transaction, starts=origin.starts + 1)


def was_put_away(transaction: BankTransaction) -> bool:
    """It is a candidate that was served once before, and no station came: a trial, most likely."""
    origin = ORIGIN.load(transaction.db)
    return origin is not None and origin.candidate and origin.starts > 1


class Outdated(Exception):
    """A station shows that the bank it follows has gone on without this one."""

    def __init__(self, rival: RankProof) -> None:
        self.rival = rival


def own_proof(transaction: BankTransaction) -> RankProof:
    unsigned = RankProof(transaction.evening.rank, FORKS.load(transaction.db))
    return structs.replace(unsigned, signature=_signature(transaction, unsigned))


def is_stopped_by(transaction: BankTransaction, proof: RankProof) -> bool:
    """Whether a station's word of that bank is genuine, and stops this one."""
    rank = transaction.evening.rank
    if proof.rank == rank:
        return False
    if rival := replaced_by(transaction):
        stops = proof.rank > max(rank, rival.rank)
    else:
        stranger = is_candidate(transaction) and proof.rank not in own_proof(transaction).ranks
        stops = stranger or proof.rank > rank
    return stops and same_secret(proof.signature, _signature(transaction, proof))


def stop(transaction: BankTransaction, rival: RankProof, figures: Figures | None = None) -> None:
    REPLACED_BY.save(transaction.db, rival)
    RIVAL_FIGURES.save(transaction.db, figures)
    transaction.change_evening(replaced=True)


def replaced_by(transaction: BankTransaction) -> RankProof | None:
    return REPLACED_BY.load(transaction.db) if transaction.evening.replaced else None


def amend_origin(transaction: BankTransaction, **changes: int) -> None:
    if origin := ORIGIN.load(transaction.db):
        ORIGIN.save(transaction.db, structs.replace(origin, **changes))


class GetOrigin(Request[Origin | None], frozen=True):
    """None for the evening's first bank."""

    def answer(self, transaction: BankTransaction) -> Origin | None:
        return ORIGIN.load(transaction.db)


class MarkOriginSeen(Order[None], frozen=True):
    """The cashiers have redone what the restore lacked."""

    def answer(self, transaction: BankTransaction) -> None:
        amend_origin(transaction, seen=True)


def _rise(transaction: BankTransaction, over: Iterable[Rank], forked_at: int) -> None:
    before = own_proof(transaction)
    forks = [*before.forks, Fork(before.rank, forked_at, tuple(own_tables(transaction)))]
    forks += (Fork(rank, 0) for rank in sorted(set(over) - before.ranks))
    FORKS.save(transaction.db, tuple(forks))
    transaction.change_evening(
        generation=max(fork.rank.generation for fork in forks) + 1,
        bank_id=random_code(transaction.codes, 8),
        replaced=False,
    )


def _signature(transaction: BankTransaction, proof: RankProof) -> str:
    signed = proof.rank, proof.forks, proof.since
    return transaction.sign("rank", transaction.evening.id, encode(signed))
