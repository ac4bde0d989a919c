"""A pass: the secret in one guest's phone, and the codes and keys that lead to it and from it.

The phone makes the secret, and the bank keeps its digest. Every code and key is a signature, so
none is stored, and raising a pass's `issue` ends all that were signed for the one before.
"""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any, ClassVar

from msgspec import Struct
from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.guests.access import end_phone, give_pass, pass_of
from risa_desktop.floor.bank.guests.guests import copy_of, guest_row
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.codes import is_badge, normal_code, phone_code, same_secret, stored_code
from risa_desktop.floor.messages import Role
from risa_desktop.refusal import Refused
from risa_desktop.wallet import store
from risa_desktop.wallet.log import Heading
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, guests, passes, sittings, strips

TICKET_MS = 60_000

_SEATED = Prepared(
    select(sittings.c.id, passes.c.issue, passes.c.digest)
    .join_from(sittings, passes, passes.c.guest == sittings.c.guest)
    .where(sittings.c.station == bindparam("station"), IS_OPEN)
)


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def seat_key(transaction: BankTransaction, sitting: str, issue: int, digest: str) -> str:
    """Opens one sitting at its table, and tells that table nothing of the pass."""
    return transaction.sign("seat key", sitting, issue, digest)


def seat_keys(transaction: BankTransaction, station: str) -> dict[str, str]:
    """By sitting, for those of its guests who have ever joined. A revoked pass gives no key."""
    return {
        seat.id: seat.digest and seat_key(transaction, *seat)
        for seat in _SEATED.run(transaction.db, {"station": station})
    }


def seat_ticket(transaction: BankTransaction, guest: str, issue: int, station: str) -> str:
    """Lets that table seat the guest within the next minute."""
    until = transaction.now + TICKET_MS
    return f"{guest}.{until}.{transaction.sign('seat ticket', guest, issue, station, until)}"


class PassCard(Struct, frozen=True):
    code: str  # for one phone, once
    has_phone: bool


class GetPass(Request[PassCard], frozen=True):
    guest: str

    def answer(self, transaction: BankTransaction) -> PassCard:
        guest_row(transaction, self.guest)
        row = pass_of(transaction, self.guest)
        code = _desk_code(transaction, self.guest, row.issue if row else 0)
        return PassCard(code, bool(row and row.digest))


class StripCodes(Request[list[str]], frozen=True):
    """For the strips of these badges, spare ones too. None can be worked out from its badge."""

    badges: tuple[str, ...]

    def answer(self, transaction: BankTransaction) -> list[str]:
        return [_strip_code(transaction, stored_code(badge)) for badge in self.badges]


class RevokePass(Order[None], frozen=True):
    """Shut the guest's phone out, and end their strips."""

    guest: str

    def answer(self, transaction: BankTransaction) -> None:
        end_phone(transaction, self.guest)


class RedeemTicket(Request[str], frozen=True):
    """The badge of a guest who has scanned this table's code."""

    role: ClassVar[Role] = "table"
    ticket: str

    def answer(self, transaction: BankTransaction) -> str:
        guest, until, signed = [*self.ticket.split(".", 2), "", ""][:3]
        if row := pass_of(transaction, guest):
            due = transaction.sign(
                "seat ticket", guest, row.issue, transaction.caller.station, until
            )
            if row.digest and same_secret(signed, due) and transaction.now <= int(until):
                return copy_of(transaction, guest).record.badges[0]
        raise Refused("ticket_spent", "That took too long. Scan the table's code again.")


def join(transaction: BankTransaction, typed: str, digest: str) -> None:
    """Give the pass to the phone that typed this code. A strip opens no other guest after it."""
    guest, badge = opened_by(transaction, typed)
    if badge:
        store.upsert(transaction.db, strips, {"code": badge, "guest": guest})
    transaction.heading = Heading("GivePass", guest, order=True)
    give_pass(transaction, guest, digest)


def holder_of(transaction: BankTransaction, digest: str) -> Any:
    return transaction.db.execute(select(passes).where(passes.c.digest == digest)).first()


def opened_by(transaction: BankTransaction, typed: str) -> tuple[str, str | None]:
    """The guest, and the badge if the code is that of its strip."""
    wanted = normal_code(typed)
    for guest, badge, code in _open_codes(transaction):
        if same_secret(wanted, code.replace("-", "")):
            if guest is None:
                raise Refused(
                    "badge_spare", "This is a spare badge. The cashier has to issue it first."
                )
            return guest, badge
    if is_badge(typed):
        raise Refused(
            "badge_is_no_pass",
            "That is the badge's own code, which anyone can read. Type the one from its strip.",
        )
    raise Refused(
        "no_such_phone_code",
        "That code opens no wallet. Type the one from the strip of your badge, or ask the cashier.",
    )


def _open_codes(transaction: BankTransaction) -> Iterator[tuple[str | None, str | None, str]]:
    db = transaction.db
    issues = {row.guest: row.issue for row in db.execute(select(passes))}
    used = {row.code: row.guest for row in db.execute(select(strips))}
    for badge in db.execute(select(badges).where(~badges.c.retired)).all():
        theirs = badge.guest and used.get(badge.code) == badge.guest
        if (theirs or badge.code not in used) and is_badge(badge.code):
            yield badge.guest, badge.code, _strip_code(transaction, badge.code)
    for guest in db.scalars(select(guests.c.id)).all():
        yield guest, None, _desk_code(transaction, guest, issues.get(guest, 0))


def _strip_code(transaction: BankTransaction, badge: str) -> str:
    return phone_code(transaction.sign_lasting("strip", badge))


def _desk_code(transaction: BankTransaction, guest: str, issue: int) -> str:
    return phone_code(transaction.sign("desk code", guest, issue))
