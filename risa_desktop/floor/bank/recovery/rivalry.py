"""What two running banks show each other, and which of them stops."""

from msgspec import Struct, structs
from sqlalchemy import func, select

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.recovery import succession
from risa_desktop.floor.bank.recovery.lacks import lacks_in
from risa_desktop.floor.bank.recovery.lineage import forerunners
from risa_desktop.floor.bank.settings import RIVAL_FIGURES, Figures
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.rank import RankProof
from risa_desktop.wallet import log
from risa_desktop.wallet.log import Record
from risa_desktop.wallet.schema import guests, rounds, stations

_RECORDS_SEARCHED = 200  # for the last booking


class Rival(Struct, frozen=True):
    evening: str
    proof: RankProof  # a candidate's is unsigned, so that it stops nobody
    own_tables: list[str]
    figures: Figures

    @property
    def is_candidate(self) -> bool:
        return not self.proof.signature


def shown_proof(transaction: BankTransaction) -> RankProof:
    proof = succession.own_proof(transaction)
    return structs.replace(proof, signature="") if succession.is_candidate(transaction) else proof


def as_rival(transaction: BankTransaction) -> Rival:
    proof, figures = shown_proof(transaction), figures_of(transaction)
    return Rival(transaction.evening.id, proof, own_tables(transaction), figures)


def meet(transaction: BankTransaction, rival: Rival) -> None:
    """The rival is running, and has proved that it holds this bank's key."""
    if rival.evening in (one.evening for one in forerunners(transaction)):
        return
    if transaction.evening.replaced or not succession.is_candidate(transaction):
        stops = succession.is_stopped_by(transaction, rival.proof)
    else:
        stops = not rival.is_candidate or _weight(as_rival(transaction)) < _weight(rival)
    if stops:
        succession.stop(transaction, rival.proof, rival.figures)


def figures_of(transaction: BankTransaction, otherwise: int = 0) -> Figures:
    """`otherwise` stands for the last booking where the log does not tell."""
    db = transaction.db
    count, credits = db.execute(select(func.count(), func.sum(guests.c.credits))).one()
    played = db.scalar(select(func.count()).select_from(rounds)) or 0
    return Figures(count, played, int(credits or 0), _last_booking(transaction) or otherwise)


def is_booking(transaction: BankTransaction, record: Record) -> bool:
    """Whether a person did it, at a desk or at any table."""
    return bool(lacks_in([record], set(transaction.db.scalars(select(stations.c.id)))))


class Contest(Struct, frozen=True):
    candidate: bool  # no station ever followed this bank
    ours: Figures
    theirs: Figures | None  # unless only a station told of the other bank


class GetContest(Request[Contest | None], frozen=True):
    """None unless this bank has been stopped."""

    def answer(self, transaction: BankTransaction) -> Contest | None:
        if not transaction.evening.replaced:
            return None
        theirs = RIVAL_FIGURES.load(transaction.db)
        return Contest(succession.is_candidate(transaction), figures_of(transaction), theirs)


def _weight(candidate: Rival) -> tuple[object, ...]:
    """Of two candidates, the one with less in it asks."""
    return candidate.figures.rounds, candidate.figures.guests, candidate.proof.rank


def _last_booking(transaction: BankTransaction) -> int:
    if transaction.db.dialect.name != "sqlite":
        return 0
    db = log.driver(transaction.db)
    latest = list(log.records_after(db, log.head(db).seq - _RECORDS_SEARCHED))
    times = (record.time for record in reversed(latest) if is_booking(transaction, record))
    return next(times, 0)
