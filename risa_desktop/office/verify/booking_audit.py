"""The audit's checks of packs and chips, of what was undone, and of merged and removed guests."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, case, func, select

from risa_desktop.floor.bank.guests.bookings import entries_between
from risa_desktop.floor.bank.guests.former_guests import current_guest_in
from risa_desktop.wallet import accounts, schema
from risa_desktop.wallet.schema import badges, bookings, entries, former_guests, guests
from risa_desktop.words import tr


def packs_and_chips(db: Connection) -> tuple[dict[str, int], dict[str, int]]:
    """What each guest has drawn by the ledger, net of reversals and under all their ids."""
    guest = current_guest_in(entries.c.guest).label("owner")
    pack = case((entries.c.kind == "pack", 1), else_=-1)
    chips = case(
        (entries.c.target.startswith("chips:"), entries.c.credits), else_=-entries.c.credits
    )

    def totals(value: Any, *kinds: str) -> dict[str, int]:
        query = select(guest, func.sum(value)).where(entries.c.kind.in_(kinds)).group_by("owner")
        return {owner: int(total) for owner, total in db.execute(query)}

    return totals(pack, "pack", "pack_undone"), totals(
        chips, "chips_out", "chips_in", "chips_undone"
    )


def check_bookings(db: Connection) -> Iterator[str]:
    aliases = {row.id: row.guest for row in db.execute(select(former_guests))}
    reversing = set[int]()
    for row in db.execute(select(bookings).where(bookings.c.undone_by.is_not(None))).all():
        left = Counter[str]()
        for ends in ((row.after_entry, row.last_entry), (row.undo_after or 0, row.undo_last or 0)):
            for entry in db.execute(select(entries).where(entries_between(*ends))):
                reversing.add(entry.id)
                left[_followed(entry.source, aliases)] -= entry.credits
                left[_followed(entry.target, aliases)] += entry.credits
        if any(left.values()):
            yield tr("A booking of guest {guest} was not undone in full.", guest=row.guest)
    taking_back = bookings.c.kind.in_(("merge", "removal"))
    explained = select(bookings.c.id).where(
        taking_back, entries.c.id > bookings.c.after_entry, entries.c.id <= bookings.c.last_entry
    )
    strays = select(entries.c.id, entries.c.guest).where(
        entries.c.kind.endswith("_undone", autoescape=True), ~explained.exists()
    )
    for entry, guest in db.execute(strays):
        if entry not in reversing:
            yield tr("An entry of guest {guest} undoes no booking.", guest=guest)
    yield from _check_former(db, aliases)


def _check_former(db: Connection, aliases: dict[str, str | None]) -> Iterator[str]:
    present = set(db.scalars(select(guests.c.id)))
    with_codes = set(db.scalars(select(badges.c.guest).where(badges.c.guest.in_(aliases))))
    for guest, merged_into in aliases.items():
        wallet = select(schema.accounts.c.balance).filter_by(name=accounts.wallet(guest))
        if guest in present | with_codes or db.scalar(wallet):
            yield tr("Guest {guest} was merged or removed, and left something behind.", guest=guest)
        if merged_into and merged_into not in present:
            yield tr("Guest {guest} has entries, and is missing.", guest=merged_into)


def _followed(account: str, aliases: dict[str, str | None]) -> str:
    owner = accounts.owner_of(account)
    if accounts.kind_of(account) != "wallet":
        return account
    return accounts.wallet(aliases.get(owner) or owner)
