"""What a guest was paid too much follows them: it comes from the wallet, and then from their seat.

The house has been paid by then, on credit. So collecting moves credits to the house, and a claim
that ends unpaid moves none.
"""

from typing import Any

from sqlalchemy import bindparam, select

from risa_desktop.floor import past
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import claims, sittings

AWARD_PREFIX = "award-"
"""Begins the id of an award to everyone, which a claim holds in place of a round's."""
RECOVERY_PREFIX = "recovered-"
"""Stands there before the id of a recovered seat that held less than its guest was paid."""

_OPEN = select(claims).where(claims.c.owed > 0).order_by(claims.c.id)
_ALL_OPEN = Prepared(_OPEN)
_OPEN_OF = Prepared(_OPEN.where(claims.c.guest == bindparam("debtor")))
_SEATS_OF = Prepared(
    select(
        *sittings.c["id", "station"], (sittings.c.in_seat + sittings.c.at_stake).label("credits")
    )
    .where(
        (sittings.c.guest == bindparam("debtor")) | (sittings.c.id == bindparam("debtor")), IS_OPEN
    )
    .order_by(sittings.c.id)
)


def owe(transaction: BankTransaction, station: str, origin: str, debtor: str, credits: int) -> None:
    """`debtor` is a guest, or the sitting of a player who has no badge. Call `collect` next."""
    row = {"round": origin, "guest": debtor, "station": station, "owed": credits, "borne": 0}
    transaction.db.execute(claims.insert(), row)
    transaction.changed = True


def repay_first(transaction: BankTransaction, origin: str, debtor: str, gain: int) -> None:
    """A round has changed in the debtor's favour. What the house bore is owed again."""
    repaid = 0
    for claim in transaction.db.execute(select(claims).filter_by(round=origin, guest=debtor)).all():
        if part := min(claim.borne, gain - repaid):
            _change(transaction, claim, owed=claim.owed + part, borne=claim.borne - part)
            _notice(transaction, claim, _repaid(origin, part))
            repaid += part


def pay_off(transaction: BankTransaction, debtor: str, credits: int) -> int:
    """Set credits that the house already has against the claims. Gives what is left over."""
    for claim in _OPEN_OF.run(transaction.db, {"debtor": debtor}):
        part = min(claim.owed, credits)
        _change(transaction, claim, owed=claim.owed - part)
        credits -= part
    return credits


def has_open(transaction: BankTransaction, debtor: str) -> bool:
    return bool(_OPEN_OF.first(transaction.db, debtor=debtor))


def collect(transaction: BankTransaction, debtor: str, missing_at_seat: int = 0) -> None:
    """Take what the wallet holds. With no seat left to ask, the house bears the rest.

    `missing_at_seat` is what a table was asked for, and did not find. Sittings must be saved.
    """
    if transaction.evening.catching_up:
        return  # a table that has yet to resend may hold the wallet's credits, or know of more
    open_claims = _OPEN_OF.run(transaction.db, {"debtor": debtor})
    wallet, seats = accounts.wallet(debtor), _SEATS_OF.run(transaction.db, {"debtor": debtor})
    if seats:
        hopeless = 0 if any(seat.credits for seat in seats) else missing_at_seat
    else:
        hopeless = sum(claim.owed for claim in open_claims)
    for claim in open_claims:
        taken = min(claim.owed, transaction.balance(wallet))
        ends = wallet, accounts.house(BANK)
        if claim.round.startswith(RECOVERY_PREFIX):
            transaction.book(Entry("recovery_settled", *ends, taken, guest=debtor))
        else:
            note = past.latest_reason(transaction.db, claim.round) if taken else ""
            transaction.book(Entry("adjustment", *ends, taken, None, claim.round, debtor, note))
        borne = min(claim.owed - taken, max(0, hopeless - taken))
        hopeless -= taken + borne
        _change(transaction, claim, owed=claim.owed - taken - borne, borne=claim.borne + borne)
        if borne:
            _notice(transaction, claim, _borne(claim.round, borne))


def collect_all(transaction: BankTransaction) -> None:
    for debtor in _owed(transaction):
        collect(transaction, debtor)


def to_collect_at(transaction: BankTransaction, station: str) -> dict[str, int]:
    """By sitting. Of a guest's several seats only the richest is asked."""
    asked = {}
    for debtor, owed in _owed(transaction).items():
        seats = _SEATS_OF.run(transaction.db, {"debtor": debtor})
        seat = max(seats, key=lambda seat: int(seat.credits), default=None)
        if seat and seat.station == station and not transaction.evening.catching_up:
            asked[seat.id] = owed
    return asked


def _owed(transaction: BankTransaction) -> dict[str, int]:
    owed: dict[str, int] = {}
    for claim in _ALL_OPEN.run(transaction.db, {}):
        owed[claim.guest] = owed.get(claim.guest, 0) + claim.owed
    return owed


def _change(transaction: BankTransaction, claim: Any, **values: int) -> None:
    if any(getattr(claim, name) != value for name, value in values.items()):
        transaction.db.execute(claims.update().where(claims.c.id == claim.id), values)
        transaction.changed = True


def _repaid(origin: str, credits: int) -> Phrase:
    if origin.startswith(RECOVERY_PREFIX):
        return Phrase(
            "recovery_repaid",
            "A recovered seat held more after all. "
            "The house takes back {credits} that it had borne.",
            {"credits": credits},
        )
    return Phrase(
        "claim_repaid",
        "Round {round} has changed in the player's favour. "
        "The house takes back {credits} that it had borne.",
        {"round": origin, "credits": credits},
    )


def _borne(origin: str, credits: int) -> Phrase:
    if origin.startswith(RECOVERY_PREFIX):
        return Phrase(
            "recovery_borne",
            "A recovered seat was paid too much, and the guest no longer had {credits} of it in "
            "wallet or seat: played away, or drawn as chips. The house bears that.",
            {"credits": credits},
        )
    if origin.startswith(AWARD_PREFIX):
        return Phrase(
            "claim_borne",
            "An award to everyone was taken back, and the guest no longer had {credits} of it in "
            "wallet or seat: played away, or drawn as chips. The house bears that.",
            {"credits": credits},
        )
    return Phrase(
        "claim_borne",
        "Round {round} was changed, and the player no longer had {credits} of it in "
        "wallet or seat: played away, or drawn as chips. The house bears that.",
        {"round": origin, "credits": credits},
    )


def _notice(transaction: BankTransaction, claim: Any, text: Phrase) -> None:
    has_badge = not claim.guest.startswith(f"{claim.station}-")
    transaction.notice(text, guest=claim.guest if has_badge else None, station=claim.station)
