"""Whose a seat is that a table gave while the bank was away.

The table journals a digest of what it scanned, and the guest whom it last saw with that code. The
code may have changed hands since, so the bank decides.
"""

from collections.abc import Collection
from functools import cached_property

from sqlalchemy import select

from risa_desktop.floor.bank.guests.access import bar_seat
from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of, removed_with
from risa_desktop.floor.bank.guests.guests import badge_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import scan_digest
from risa_desktop.floor.facts import Seated
from risa_desktop.floor.messages import GuestCopy
from risa_desktop.phrase import Phrase
from risa_desktop.wallet.schema import badges, bookings


class OfflineSeats:
    def __init__(
        self, transaction: BankTransaction, station: str, copies: Collection[GuestCopy]
    ) -> None:
        """`copies` came beside the journal, and hold the scans as they were read."""
        self._transaction, self._station, self._copies = transaction, station, copies

    def guest_of(self, fact: Seated) -> str | None:
        """None if nobody has that code now. What the cashier should know of is listed."""
        transaction = self._transaction
        believed = fact.guest and current_guest(transaction, fact.guest)
        scan = self._scan_of(fact)
        if scan is None:
            return believed
        row = badge_row(transaction, scan)
        holder: str | None = row.guest if row else removed_with(transaction, scan)
        if row and row.retired:
            if not believed:
                return None  # the table took them for a stranger, who leaves with chips
            bar_seat(transaction, fact.sitting, "replaced")
            self._list(holder, _seated_with_replaced())
        if not believed or holder == believed:
            return holder
        # A restored bank may have forgotten what the table saw.
        may_lack = holder is None or transaction.evening.generation > 1
        if may_lack and not self._lost_a_code(believed):
            return believed
        if holder:
            self._list(holder, _seated_as_another())
        return holder

    def _scan_of(self, fact: Seated) -> str | None:
        if fact.scan is None:
            return fact.badge
        return self._reported.get(fact.scan) or self._stored.get(fact.scan)

    @cached_property
    def _reported(self) -> dict[str, str]:
        return self._by_digest({code for copy in self._copies for code in copy.record.badges})

    @cached_property
    def _stored(self) -> dict[str, str]:
        """For a table that no longer has the scan, since it has erased it or heard better."""
        return self._by_digest(self._transaction.db.scalars(select(badges.c.code)).all())

    def _by_digest(self, scans: Collection[str]) -> dict[str, str]:
        # A table that has yet to get its key uses its id.
        keys = self._transaction.sign("station", self._station), self._station
        return {scan_digest(key, scan): scan for key in keys for scan in scans}

    def _lost_a_code(self, guest: str) -> bool:
        undone = select(bookings.c.id).where(
            bookings.c.guest.in_(ids_of(self._transaction, guest)),
            bookings.c.kind.in_(("badge", "check_in", "merge")),
            bookings.c.undone_by.is_not(None),
        )
        return self._transaction.db.scalar(undone.limit(1)) is not None

    def _list(self, guest: str | None, text: Phrase) -> None:
        self._transaction.notice_once(text, guest=guest, station=self._station)


def _seated_with_replaced() -> Phrase:
    return Phrase(
        "seated_with_replaced",
        "A table without the bank seated a badge of this guest's that has been replaced. "
        "What that seat sends home goes to this guest. Ask whether it was they who played.",
    )


def _seated_as_another() -> Phrase:
    return Phrase(
        "seated_as_another",
        "A table without the bank showed this guest's badge under the name of its earlier holder. "
        "The seat's credits are booked to this guest.",
    )
