"""What an earlier bank booked that this one never had. It is listed for people, never merged."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Any, ClassVar

import msgspec
from msgspec import Struct, structs
from sqlalchemy import select

from risa_desktop.floor.bank.answers import WITHDRAWN
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.recovery.succession import replaced_by
from risa_desktop.floor.bank.settings import BANK_SETTINGS, LACKS_LISTED
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.facts import Body, Exchanged, Settled, undone_by
from risa_desktop.floor.rank import Rank, RankProof, writer_of
from risa_desktop.phrase import Phrase
from risa_desktop.wallet import accounts, log
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.log import Change, Heading, Record
from risa_desktop.wallet.schema import answers, guests, sittings

_TEXTS = {
    text.code: text
    for text in (
        Phrase("chips_in", "Chips were handed in: {credits}."),
        Phrase("chips_out", "Chips were handed out: {credits}."),
        Phrase("pack", "A starter pack was issued: {credits}."),
        Phrase("prize", "A prize changed the wallet by {credits}."),
        Phrase("booked", "The wallet was changed by {credits}."),
        Phrase("played", "Rounds on the bank's own laptop came to {credits}."),
        Phrase("registered", "A new guest was registered ({badge})."),
        Phrase("imported", "A guest list was imported."),
        Phrase("badge", "The badge was replaced, and the old one works again."),
        Phrase("phone", "The guest's phone was let in, or shut out."),
        Phrase("merged", "A guest was merged into another, removed, or brought back."),
        Phrase("renamed", "The guest's name was changed."),
        Phrase("spares", "Spare badges were made."),
        Phrase("rules", "The house rules were changed."),
        Phrase("stage", "The evening was moved to another stage."),
        Phrase("disconnected", "A station was disconnected."),
        Phrase("void", "A round was to be voided."),
        Phrase("spare", "The guest was given a spare badge."),
        Phrase("no_chips", "The guest had no chips to hand in."),
        Phrase("undone", "A booking was taken back."),
        Phrase("guest", "Something about this guest was changed."),
        Phrase("other", "Prizes or other settings of the evening were changed."),
        Phrase("earlier", "Earlier bookings may be missing too: their records are gone."),
    )
}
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


class LackLine(Struct, frozen=True):
    time: int
    guest: str | None
    guest_name: str
    text: Phrase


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


def lines_of(transaction: BankTransaction, lacks: Iterable[Lack]) -> list[LackLine]:
    """Each guest's rounds are summed into one line."""
    summed: dict[object, Lack] = {}
    for place, lack in enumerate(lacks):
        guest = lack.guest or transaction.db.scalar(
            select(sittings.c.guest).filter_by(id=lack.sitting)
        )
        if lack.sitting and not guest:
            continue  # a walk-up player, who has left with chips
        key = guest if lack.kind == "played" else place
        credits = lack.credits + (summed[key].credits if key in summed else 0)
        summed[key] = structs.replace(lack, guest=guest, credits=credits)
    lines = []
    for lack in summed.values():
        if lack.kind in _TEXTS and (lack.credits or lack.kind != "played"):
            row = transaction.db.execute(select(guests).filter_by(id=lack.guest)).first()
            name = (("" if row.unlisted else row.name) or row.nickname or row.badge) if row else ""
            values = {"credits": lack.credits, "badge": lack.badge or "…"}
            text = structs.replace(_TEXTS[lack.kind], values=values)
            lines.append(LackLine(lack.time, lack.guest, name, text))
    return lines


class GetLeftBehind(Request[list[LackLine] | None], frozen=True):
    """None unless this bank has been replaced."""

    def answer(self, transaction: BankTransaction) -> list[LackLine] | None:
        if (successor := replaced_by(transaction)) is None:
            return None
        return lines_of(
            transaction, lacked_by(transaction, successor) if transaction.logged else ()
        )


class NoteLeftBehind(Request[int], frozen=True):
    """Each becomes a notice once, however many copies tell of it. Gives the count of new ones."""

    writes: ClassVar[bool] = True
    lacks: list[Lack]

    def answer(self, transaction: BankTransaction) -> int:
        listed = LACKS_LISTED.load(transaction.db)
        known = set(listed)
        new = [lack for lack in dict.fromkeys(self.lacks) if (lack.rank, lack.number) not in known]
        LACKS_LISTED.save(
            transaction.db, sorted(known | {(lack.rank, lack.number) for lack in new})
        )
        orders = select(answers.c.id).where(answers.c.id.in_({lack.order for lack in new}))
        booked = set(transaction.db.scalars(orders.where(answers.c.result != WITHDRAWN)))
        lines = lines_of(transaction, [lack for lack in new if lack.order not in booked])
        for line in lines:
            text = Phrase(
                "left_behind",
                "Booked at {time}, but only at another bank. {what} "
                "If that was no trial, redo it, unless the guest's history has it.",
                {"what": line.text, "time": f"{datetime.fromtimestamp(line.time / 1000):%H:%M:%S}"},
            )
            transaction.notice(text, guest=line.guest)
        return len(lines)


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
