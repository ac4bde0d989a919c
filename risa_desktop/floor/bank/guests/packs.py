"""Registration, starter packs and coupons."""

from typing import ClassVar

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.guests.bookings import booking
from risa_desktop.floor.bank.guests.guests import (
    add_badge,
    add_guest,
    badge_row,
    current_row,
    guest_row,
    guest_with_badge,
)
from risa_desktop.floor.bank.guests.wallets import call_home, exchange_chips
from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import coupon_code, coupon_round_number, normal_code
from risa_desktop.floor.facts import numbered
from risa_desktop.floor.messages import Role
from risa_desktop.floor.names import tidy
from risa_desktop.floor.stages import check_packs_are_given
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import needs_coupon
from risa_desktop.wallet import accounts, store
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import badges, coupons, guests, stations


def pack_entry(transaction: BankTransaction, guest: str, credits: int | None = None) -> Entry:
    credits = credits or transaction.rules.packs.credits
    return Entry("pack", accounts.house(BANK), accounts.wallet(guest), credits, guest=guest)


def issue_pack(
    transaction: BankTransaction,
    guest: str,
    typed: str | None = None,
    as_chips: bool | None = False,
    *,
    paper: bool = False,
    spare: str | None = None,
    created: bool = False,
) -> None:
    """`as_chips` None goes by the house rules. `created` says that the guest came with it."""
    check_packs_are_given(transaction.evening.stage)
    row, rules = guest_row(transaction, guest), transaction.rules.packs
    if row.packs >= rules.per_guest:
        raise Refused("all_packs_drawn", "The guest has drawn all their starter packs.")
    if as_chips is None:
        as_chips = rules.as_chips
    with booking(transaction, "pack" if row.packs else "check_in", guest, rules.credits) as effects:
        effects.created = created
        if spare:
            add_badge(transaction, guest, spare)
        if row.packs:
            transaction.check_caught_up()
            if paper:
                _honour_paper(transaction, guest)
            else:
                _redeem(transaction, guest, typed)
        book_pack(transaction, guest, rules.credits, as_chips)


def book_pack(transaction: BankTransaction, guest: str, credits: int, as_chips: bool) -> None:
    transaction.book(pack_entry(transaction, guest, credits))
    transaction.change_guest(guest, packs=guests.c.packs + 1)
    if as_chips:
        exchange_chips(transaction, guest, credits)
    # The guest stands at the cashier, so an empty seat that they left behind is not needed.
    call_home(transaction, guest)


def _honour_paper(transaction: BankTransaction, guest: str) -> None:
    if not transaction.rules.packs.paper_coupons:
        raise Refused("no_paper_coupons", "The house rules do not allow paper coupons.")
    # If a laptop saw the win too, the paper stands for that coupon.
    held = coupons.update().where(coupons.c.guest == guest, coupons.c.state == "held")
    transaction.db.execute(held, {"state": "redeemed"})
    transaction.change_guest(guest, chips_held=0)  # only a guest with nothing left may throw


def _redeem(transaction: BankTransaction, guest: str, typed: str | None) -> None:
    held = (coupons.c.guest == guest, coupons.c.state == "held")
    if typed:
        coupon = _typed_coupon(transaction, guest, typed)
    elif (coupon := transaction.db.scalar(select(coupons.c.id).where(*held).limit(1))) is None:
        raise needs_coupon()
    # A guest holds one coupon at most, so any other that was won out of the bank's sight lapses.
    transaction.db.execute(coupons.update().where(*held), {"state": "lapsed"})
    store.upsert(transaction.db, coupons, {"id": coupon, "guest": guest, "state": "redeemed"})


def _typed_coupon(transaction: BankTransaction, guest: str, typed: str) -> str:
    number = coupon_round_number(typed)
    codes = transaction.db.scalars(select(badges.c.code).where(badges.c.guest == guest)).all()
    for station in transaction.db.scalars(select(stations.c.id)).all():
        key = transaction.sign("station", station)
        if number is None or normal_code(typed) not in (
            normal_code(coupon_code(key, number, badge)) for badge in codes
        ):
            continue
        coupon = numbered(station, number)
        if transaction.db.scalar(select(coupons.c.state).filter_by(id=coupon)) not in (
            None,
            "held",
        ):
            raise Refused("coupon_used", "This coupon has been used or voided.")
        return coupon
    raise Refused("no_such_coupon", "The coupon code is mistyped, or belongs to another guest.")


class Register(Order[str], frozen=True):
    """A new guest with their first pack. Gives the guest's id."""

    brief: ClassVar[bool] = True
    name: str
    nickname: str = ""
    badge: str | None = None  # a spare badge or a ticket; otherwise a fresh code
    as_chips: bool | None = None  # by the house rules

    def answer(self, transaction: BankTransaction) -> str:
        if not (tidy(self.name) or tidy(self.nickname) or self.badge):
            raise Refused("needs_name", "Give the guest's name.")
        guest = add_guest(transaction, self.name, self.nickname, self.badge)
        issue_pack(transaction, guest, as_chips=self.as_chips, created=True)
        return guest


class Arrival(Struct, frozen=True):
    guest: str
    first_pack: bool  # False if they had checked in before


class CheckIn(Order[Arrival], frozen=True):
    """One scan at the door: a ticket, a printed badge, or a spare that makes a nameless guest."""

    brief: ClassVar[bool] = True
    code: str
    as_chips: bool | None = None

    def answer(self, transaction: BankTransaction) -> Arrival:
        badge = badge_row(transaction, self.code)
        if spare := bool(badge and badge.guest is None):
            guest = add_guest(transaction, "", "", self.code)
        else:
            guest = guest_with_badge(transaction, self.code)
        first = not guest_row(transaction, guest).packs
        if first:
            issue_pack(transaction, guest, as_chips=self.as_chips, created=spare)
        return Arrival(guest, first)


class AddBadge(Order[Arrival], frozen=True):
    """A spare or a ticket beside the guest's other codes. One who is expected is checked in."""

    brief: ClassVar[bool] = True
    guest: str
    code: str
    as_chips: bool | None = None

    def answer(self, transaction: BankTransaction) -> Arrival:
        row = current_row(transaction, self.guest)
        if row.packs:
            with booking(transaction, "badge", row.id):
                add_badge(transaction, row.id, self.code)
        else:
            issue_pack(transaction, row.id, as_chips=self.as_chips, spare=self.code)
        return Arrival(row.id, not row.packs)


class IssuePack(Order[None], frozen=True):
    """The first pack is free. A later one takes the guest's coupon, its code, or a paper one."""

    brief: ClassVar[bool] = True
    guest: str
    coupon: str | None = None
    as_chips: bool | None = None
    paper: bool = False

    def answer(self, transaction: BankTransaction) -> None:
        guest = current_row(transaction, self.guest).id
        issue_pack(transaction, guest, self.coupon, self.as_chips, paper=self.paper)


class RegisterSimulated(Order[str], frozen=True):
    """A rehearsal's guest, whom even a table may register. Gives the badge."""

    role: ClassVar[Role] = "table"
    name: str
    nickname: str

    def answer(self, transaction: BankTransaction) -> str:
        if transaction.db.scalar(select(guests.c.id).limit(1)) is None:
            transaction.change_evening(rehearsal=True)
        _check_rehearsal(transaction)
        guest = Register(self.name, self.nickname, as_chips=False).answer(transaction)
        return str(guest_row(transaction, guest).badge)


class DrawSimulatedPack(Order[None], frozen=True):
    role: ClassVar[Role] = "table"
    badge: str

    def answer(self, transaction: BankTransaction) -> None:
        _check_rehearsal(transaction)
        issue_pack(transaction, guest_with_badge(transaction, self.badge))


def not_a_rehearsal() -> Refused:
    return Refused("real_evening", "This is a real evening. Rehearse in an empty folder.")


def _check_rehearsal(transaction: BankTransaction) -> None:
    if not transaction.evening.rehearsal:
        raise not_a_rehearsal()
