"""Reads out of a bank's records what people booked in them."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct, structs

from risa_desktop.floor.bank.settings import BANK_SETTINGS
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.facts import Body, Exchanged, Settled, undone_by
from risa_desktop.floor.rank import Rank, RankProof, writer_of
from risa_desktop.wallet import accounts, log
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.log import Change, Heading, Record

# By the name in a record's heading. Any other order is told by the credits that it moved, or else
# as `guest` or `other`.
_KINDS = {
    "ImportGuests": "imported",
    "ReplaceBadge": "badge",
    "AddBadge": "spare",
    "HandInNothing": "no_chips",
    "RevokePass": "phone",
    "GivePass": "phone",
    "MergeGuests": "merged",
    "RemoveGuest": "merged",
    "EditGuest": "renamed",
    "NameGuest": "renamed",
    "MakeSpares": "spares",
    "ChangeRules": "rules",
    "MoveToStage": "stage",
    "RevokeStation": "disconnected",
    "VoidRound": "void",
    "UndoLast": "undone",
    "UndoBooking": "undone",
}
_NOTHING_TO_REDO = (
    "CallHome",
    "GoToStep",
    "MarkNoticesSeen",
    "MarkOriginSeen",
    "WaiveCatchUp",
    "NoteCardsPrinted",
    "RecoverStation",
)
_ORGANISED = ("badges", "passes", "former_guests", "rule_versions", "void_orders")
# Tables resend what causes these.
_ROUTINE_ENTRIES = ("grant", "home", "recovery", "recovery_settled", "restore", "adjustment")


class Lack(Struct, frozen=True):
    rank: Rank  # of the bank that booked it
    number: int
    time: int
    kind: str
    guest: str | None = None
    sitting: str | None = None  # where the records do not name the guest
    credits: int = 0
    badge: str = ""  # of a new guest, whom the other bank may not know; never a ticket
    order: str = ""  # a further cashier's, which that cashier may have sent again


def lacks_in(records: Iterable[Record], own_tables: Collection[str]) -> list[Lack]:
    """`own_tables` ran on a bank's own laptop, so nobody resends their journals."""
    lacks, sitters = [], dict[str, str]()
    for record in records:
        changes = record.changes()
        sitters |= {row["sitting"]: row["guest"] for row in _added(changes, "entries")}
        events = [row for row in _added(changes, "journal") if row["station"] != BANK]
        codes = {row["id"]: row["badge"] for row in _added(changes, "guests")}
        order = next((row["id"] for row in _added(changes, "answers")), "")
        own = (row["body"] for row in events if row["station"] in own_tables)
        found = _at_table(own) if events else _at_desk(record.heading(), changes)
        for kind, guest, sitting, credits in found:
            where, badge = (writer_of(record), record.number, record.time), codes.get(guest, "")
            who = guest or sitters.get(sitting or ""), sitting
            lacks.append(Lack(*where, kind, *who, credits, badge if is_badge(badge) else "", order))
    return lacks


def lacked_by(
    transaction: BankTransaction, successor: RankProof, resending: str = ""
) -> list[Lack]:
    """What this bank, or this copy of it, holds that the successor does not.

    The station `resending` will bring the successor its journal by itself.
    """
    records = list(log.records_after(log.driver(transaction.db), 0))
    lacking = successor.lacking(records)
    lacks = lacks_in(lacking, set(own_tables(transaction)) - {resending})
    if lacking and lacking[0] is records[0] and (first := lacking[0]).number > 1:
        before = structs.replace(first, number=first.number - 1)
        if successor.lacking([before]):
            lacks.insert(0, Lack(writer_of(first), before.number, first.time, "earlier"))
    return lacks


_Found = tuple[str, str | None, str | None, int]  # kind, guest, sitting and credits


def _added(changes: list[Change], table: str) -> list[dict[str, Any]]:
    return [c.values for c in changes if c.table == table and c.key is None and c.values]


def _at_table(bodies: Iterable[str]) -> Iterator[_Found]:
    for encoded in bodies:
        body = msgspec.json.decode(encoded, type=Body)
        fact = body.fact
        if isinstance(fact, Settled):
            for player, position in fact.books.items():
                yield "played", None, player, position.net
        for entry in body.entries:
            if isinstance(fact, Exchanged):
                yield entry.kind, None, entry.sitting, entry.credits
            elif undone_by(fact) and entry.kind == "void" and entry.sitting:
                yield (
                    "played",
                    None,
                    entry.sitting,
                    -entry.change_of(accounts.pot(entry.round or "")),
                )


def _at_desk(heading: Heading | None, changes: list[Change]) -> list[_Found]:
    if heading and (not heading.order or heading.request in _NOTHING_TO_REDO):
        return []
    if all(it.table == "answers" or (it.values or {}).keys() == {"changes"} for it in changes):
        return []  # only counted and answered, as the second scan of a guest is
    kind = _KINDS.get(heading.request) if heading else None
    newcomers = [row["id"] for row in _added(changes, "guests")]
    if kind == "imported" or (heading is None and len(newcomers) > 1):
        return [("imported", None, None, 0)]
    found: list[_Found] = [] if kind else [("registered", new, None, 0) for new in newcomers]
    found += _credits_moved(changes)
    if heading is None:
        return found or _roughly(changes)
    if kind or not found:
        found.append((kind or ("guest" if heading.guest else "other"), heading.guest, None, 0))
    return found


def _credits_moved(changes: list[Change]) -> Iterator[_Found]:
    for row in _added(changes, "entries"):
        kind, credits, guest = row["kind"], row["credits"], row["guest"]
        if kind in ("chips_in", "chips_out", "pack") and not row["note"]:
            yield kind, guest, None, credits
        elif kind not in _ROUTINE_ENTRIES:
            change = credits if row["target"] == accounts.wallet(guest or "") else -credits
            yield "prize" if kind == "prize" else "booked", guest, None, change


def _roughly(changes: list[Change]) -> list[_Found]:
    """A record with no heading that moved no credits."""
    by_hand = [change for change in changes if _is_by_hand(change)]
    guest = next((it.key["id"] for it in by_hand if it.table == "guests" and it.key), None)
    return [("guest" if guest else "other", guest, None, 0)] if by_hand else []


def _is_by_hand(change: Change) -> bool:
    values = change.values or {}
    if change.table == "settings":
        key = (change.key or values)["key"]
        return any(not setting.routine and setting.owns(key) for setting in BANK_SETTINGS)
    if change.table == "evening":
        return bool(values.keys() & {"stage", "pin"})
    if change.table == "guests":
        return bool(values.keys() & {"badge", "name", "nickname"})
    if change.table == "stations":
        return bool(values.get("revoked")) and "role" not in values
    return change.table in _ORGANISED and change.values is not None
