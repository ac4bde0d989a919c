"""Making one guest of two, and removing one who should not be there."""

from typing import Any, ClassVar, NamedTuple

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.guests.access import end_access, end_strip, move_pass
from risa_desktop.floor.bank.guests.bookings import Effects, booking, is_undone
from risa_desktop.floor.bank.guests.former_guests import bring_back, ids_of, set_aside
from risa_desktop.floor.bank.guests.guests import (
    current_row,
    guest_row,
    marks_in,
    name_columns,
    save_marks,
)
from risa_desktop.floor.bank.guests.results import recount_bests
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.wallet import accounts, schema, store
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import badges, bookings, entries, guests, sittings

FOLLOWING = (
    badges,
    bookings,
    schema.claims,
    schema.coupons,
    schema.former_guests,
    schema.notices,
    schema.results,
    sittings,
    schema.strips,
)
"""The tables whose rows go to the guest who stays. Late events find their guest through them."""

_UNSET = {
    "name": "",
    "nickname": "",
    "list_key": None,
    "unlisted": False,
    "crew": "",
    "out_of_competition": False,
}
"""Where the guest who stays has one of these values, the other's is taken over."""


class PacksBack(Struct, frozen=True):
    """Where the credits of the packs that are taken back come from."""

    packs: int = 0
    from_wallet: int = 0
    as_chips: int = 0  # which the cashier collects
    borne: int = 0  # by the house, since they are spent


class Merger(Struct, frozen=True):
    """What a merge leaves."""

    credits: int
    packs: int
    back: PacksBack


class PreviewMerge(Request[Merger], frozen=True):
    guest: str
    other: str
    chips_back: bool = True

    def answer(self, transaction: BankTransaction) -> Merger:
        stays, goes = _pair(transaction, self.guest, self.other)
        return _merger(stays, goes, _surplus(transaction, stays, goes), self.chips_back)


class MergeGuests(Order[Merger], frozen=True):
    """`guest` stays, with all that `other` had. Without `chips_back` no chips are collected."""

    guarded: ClassVar[bool] = True
    guest: str
    other: str
    chips_back: bool = True

    def answer(self, transaction: BankTransaction) -> Merger:
        stays, goes = _pair(transaction, self.guest, self.other)
        surplus = _surplus(transaction, stays, goes)
        merger = _merger(stays, goes, surplus, self.chips_back)
        with booking(transaction, "merge", stays.id, goes.wallet) as effects:
            effects.merged = goes.id
            effects.moved = _hand_over(transaction, goes.id, stays.id)
            effects.taken_over = tuple(
                column
                for column, unset in _UNSET.items()
                if getattr(stays, column) == unset != getattr(goes, column)
            )
            _set_columns(
                transaction, stays, {key: getattr(goes, key) for key in effects.taken_over}
            )
            save_marks(transaction, stays.id, [*marks_in(stays), *marks_in(goes)])
            effects.marks = stays.marks, guest_row(transaction, stays.id).marks
            ends = accounts.wallet(goes.id), accounts.wallet(stays.id)
            transaction.book(Entry("merge", *ends, goes.wallet, guest=stays.id))
            transaction.change_guest(
                stays.id,
                packs=stays.packs + goes.packs,
                chips_out=stays.chips_out + goes.chips_out,
                chips_held=stays.chips_held + goes.chips_held,
            )
            _take_packs_back(transaction, stays.id, surplus, merger.back)
            move_pass(transaction, goes.id, stays.id)
            set_aside(transaction, goes.id, merged_into=stays.id)
            for each in (stays, goes):
                recount_bests(transaction, each.id)
        return merger


class RemoveGuest(Order[PacksBack], frozen=True):
    """Hide a guest who has not played. Their pack is taken back, and their codes stop working."""

    guarded: ClassVar[bool] = True
    guest: str

    def answer(self, transaction: BankTransaction) -> PacksBack:
        transaction.check_not_closed()
        transaction.check_caught_up()
        row = guest_row(transaction, self.guest)
        if has_sat(transaction, row.id):
            raise Refused("has_played", "The guest has sat at a table, and cannot be removed.")
        check_holds_no_award(row)
        packs = _standing_packs(transaction, row)
        back = _packs_back([row], packs, chips_back=True)
        merged = select(schema.former_guests.c.id).filter_by(guest=row.id)
        left_over = (row.wallet, row.chips_out) != (back.from_wallet, back.as_chips)
        if row.packs > 1 or back.borne or left_over or transaction.db.scalar(merged.limit(1)):
            raise Refused("booked_since", "More was booked for this guest since. Undo that first.")
        with booking(transaction, "removal", row.id, back.from_wallet + back.as_chips) as effects:
            _take_packs_back(transaction, row.id, packs, back)
            effects.packs, effects.chips_out = -back.packs, -back.as_chips
            effects.chips_held = -min(row.chips_held, back.as_chips)
            end_access(transaction, row.id, "undone")
            set_aside(transaction, row.id)
        return back


def has_sat(transaction: BankTransaction, guest: str) -> bool:
    return bool(
        transaction.db.scalar(select(sittings.c.id).where(sittings.c.guest == guest).limit(1))
    )


def check_holds_no_award(row: Any) -> None:
    """Before a guest who has never played is set aside: only an award can have marked them."""
    if marks_in(row):
        raise Refused("awarded_since", "The guest has had an award since, so they stay.")


def free_badge(transaction: BankTransaction, code: str) -> None:
    """Make it a spare again. Its strip may have left with whoever held it, so that ends."""
    if is_badge(code):
        end_strip(transaction, code)
        store.upsert(transaction.db, badges, {"code": code, "guest": None, "retired": False})


def part(transaction: BankTransaction, guest: str, effects: Effects) -> None:
    """Give the merged guest their rows back. The caller reverses the entries."""
    for table in FOLLOWING:
        (key,) = table.primary_key
        theirs = key.in_(effects.moved.get(table.name, ()))
        transaction.db.execute(table.update().where(theirs), {"guest": effects.merged})
    bring_back(transaction, effects.merged)
    for each in (guest, effects.merged):  # the phone may be either's, so each joins anew
        end_access(transaction, each, "undone")
        recount_bests(transaction, each)
    unset = {key: _UNSET[key] for key in effects.taken_over}
    _set_columns(transaction, guest_row(transaction, guest), unset | {"marks": effects.marks[0]})


def _pair(transaction: BankTransaction, guest: str, other: str) -> tuple[Any, Any]:
    transaction.check_not_closed()
    transaction.check_caught_up()
    pair = current_row(transaction, guest), current_row(transaction, other)
    if pair[0].id == pair[1].id:
        raise Refused("same_guest", "These are one guest already.")
    for row in pair:
        if row.seated_at is not None:
            raise Refused(
                "merge_seated",
                "One of the two is seated at {station}. They have to leave the seat first.",
                station=row.seated_at,
            )
    return pair


class _Pack(NamedTuple):
    """A pack is taken back at the size that it had, whatever the rules say now."""

    entry: int
    credits: int


def _standing_packs(transaction: BankTransaction, row: Any) -> list[_Pack]:
    """The oldest first, without those that an earlier merge took back."""
    theirs = entries.c.guest.in_(ids_of(transaction, row.id)), ~is_undone()
    query = select(entries).where(*theirs, entries.c.kind.in_(("pack", "pack_undone")))
    packs: list[_Pack] = []
    for entry in transaction.db.execute(query.order_by(entries.c.id)):
        if entry.kind == "pack":
            packs.append(_Pack(entry.id, entry.credits))
        elif packs:
            alike = [pack for pack in packs if pack.credits == entry.credits]
            packs.remove((alike or packs)[-1])
    return packs


def _surplus(transaction: BankTransaction, stays: Any, goes: Any) -> list[_Pack]:
    """The second first pack, and then the newest that are beyond the limit."""
    ours, theirs = _standing_packs(transaction, stays), _standing_packs(transaction, goes)
    if not (ours and theirs):
        return []
    later = sorted(ours[1:] + theirs[1:])
    return [max(ours[0], theirs[0]), *later[transaction.rules.packs.per_guest - 1 :]]


def _merger(stays: Any, goes: Any, surplus: list[_Pack], chips_back: bool) -> Merger:
    back = _packs_back([stays, goes], surplus, chips_back)
    credits = stays.wallet + goes.wallet - back.from_wallet
    return Merger(credits, stays.packs + goes.packs - back.packs, back)


def _packs_back(rows: list[Any], packs: list[_Pack], chips_back: bool) -> PacksBack:
    due = sum(pack.credits for pack in packs)
    from_wallet = min(due, sum(row.wallet for row in rows))
    as_chips = min(due - from_wallet, sum(row.chips_held for row in rows)) if chips_back else 0
    return PacksBack(len(packs), from_wallet, as_chips, due - from_wallet - as_chips)


def _take_packs_back(
    transaction: BankTransaction, guest: str, packs: list[_Pack], back: PacksBack
) -> None:
    if not back.packs:
        return
    wallet, house = accounts.wallet(guest), accounts.house(BANK)
    transaction.book(
        Entry(
            "chips_undone",
            accounts.chips(transaction.caller.station),
            wallet,
            back.as_chips,
            guest=guest,
        ),
        Entry("pack_borne", house, wallet, back.borne, guest=guest),
        *(Entry("pack_undone", wallet, house, pack.credits, guest=guest) for pack in packs),
    )
    transaction.change_guest(
        guest,
        packs=guests.c.packs - back.packs,
        chips_out=guests.c.chips_out - back.as_chips,
        chips_held=guests.c.chips_held - back.as_chips,
    )
    if back.borne:
        text = Phrase(
            "merged_pack_spent",
            "A merged guest had spent the pack that they drew twice. The house bears {credits}.",
            {"credits": back.borne},
        )
        transaction.notice(text, guest=guest)


def _hand_over(transaction: BankTransaction, goes: str, stays: str) -> dict[str, list[str | int]]:
    moved = {}
    for table in FOLLOWING:
        (key,), theirs = table.primary_key, table.c.guest == goes
        if keys := list(transaction.db.scalars(select(key).where(theirs).order_by(key))):
            moved[table.name] = keys
            transaction.db.execute(table.update().where(theirs), {"guest": stays})
    return moved


def _set_columns(transaction: BankTransaction, row: Any, values: dict[str, Any]) -> None:
    names = name_columns(values.get("name", row.name), values.get("nickname", row.nickname))
    transaction.change_guest(row.id, **values | names)
