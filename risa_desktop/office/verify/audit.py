"""Checking one database against its own journal, in memory that does not grow with the evening."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, Select, func, select, text, union_all

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests.former_guests import current_guest_in
from risa_desktop.floor.bank.settings import AWARDS
from risa_desktop.floor.bank.transaction import WORTH
from risa_desktop.floor.facts import (
    Body,
    Cancelled,
    Settled,
    body_of,
    check_paid,
    nets_in,
    undone_by,
)
from risa_desktop.floor.messages import Mark
from risa_desktop.office.verify.booking_audit import check_bookings, packs_and_chips
from risa_desktop.office.verify.honour_audit import check_honours, check_results
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import COUPON
from risa_desktop.rules.house import parse_rules
from risa_desktop.wallet import accounts, ledger, schema
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry, Event, Head
from risa_desktop.wallet.schema import coupons, entries, guests, journal, rounds, sittings, stations
from risa_desktop.words import tr

_GUARDS = {
    "keep_balances",
    *(
        f"{table}_no_{change}"
        for table in ("journal", "entries")
        for change in ("update", "delete")
    ),
}
_TRIGGERS = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger'",
    "postgresql": "SELECT tgname FROM pg_trigger WHERE tgenabled <> 'D'",
}
_STAMP = ("station", "seq", "time", "operator")
_LATER_CHANGED = {"status", "reason", "voided_by"}


@dataclass
class Tally:
    guests: int = 0
    rounds: int = 0
    voided: int = 0
    entries: int = 0


class Audit:
    """Each check yields the problems that it finds, as sentences."""

    def __init__(self, db: Connection, tally: Tally) -> None:
        self._db, self._tally = db, tally
        self._heads: dict[str, Head] = {}
        self._unpaid: dict[str, list[Entry]] = {}  # the entries of rounds that have not ended
        self._undone: set[str] = set()
        self._marks = Counter[tuple[str, Mark]]()  # by sitting

    def of_table(self) -> Iterator[str]:
        yield from self._ledger(at_bank=False)
        self._tally.guests = self._count(schema.known_guests)

    def of_bank(self) -> Iterator[str]:
        yield from self._ledger(at_bank=True)
        yield from self._guests()
        yield from check_bookings(self._db)
        yield from check_honours(self._db)
        for station, have in self._db.execute(select(stations.c.id, stations.c.have)):
            if self._heads.get(station, Head()).seq != have:
                yield tr("The end of the journal of {station} is missing.", station=station)
        self._tally.guests = self._count(guests)

    def _ledger(self, *, at_bank: bool) -> Iterator[str]:
        if not set(self._db.scalars(text(_TRIGGERS[self._db.dialect.name]))) >= _GUARDS:
            yield tr("The database's guards against edited entries have been removed.")
        yield from self._journal(at_bank=at_bank)
        yield from self._balances()

    def _journal(self, *, at_bank: bool) -> Iterator[str]:
        booked = self._stream(select(entries).order_by(entries.c.id))
        indexed = self._stream(select(rounds).order_by(rounds.c.number))
        listed_as_undone = set()
        for row in self._stream(select(journal).order_by(journal.c.id)):
            event = Event(row.seq, row.time, row.operator, row.body, row.seal)
            where = {"station": row.station, "seq": row.seq}
            if not event.follows(row.station, self._heads.get(row.station, Head())):
                yield tr("The journal of {station} was changed at entry {seq}.", **where)
            self._heads[row.station] = event.head
            body = body_of(event)
            self._tally.entries += len(body.entries)
            copies = list(islice(booked, len(body.entries)))
            if [_essence(copy) for copy in copies] != [_essence(e, row) for e in body.entries]:
                yield tr("The ledger differs from entry {seq} of {station}.", **where)
                return  # the two lists are out of step from here on
            fact = body.fact
            if isinstance(fact, Settled | Cancelled) and fact.play:
                listed = next(indexed, None)
                due = past.index_row(row.station, event, fact, fact.play)
                if not listed or any(
                    listed._mapping[k] != due[k] for k in due.keys() - _LATER_CHANGED
                ):
                    yield tr("Round {round} is listed wrongly.", round=fact.round)
                    return
                if listed.status != due["status"]:
                    listed_as_undone.add(fact.round)
            try:
                yield from self._round(body, row.station)
                if at_bank and isinstance(fact, Settled) and fact.round not in listed_as_undone:
                    yield from check_results(self._db, fact)
            except Refused as refused:
                yield str(refused)
        if next(booked, None) or next(indexed, None):
            yield tr("The ledger holds entries that are not in the journal.")
        for round_id in sorted(listed_as_undone ^ self._undone):
            yield tr("Round {round} is listed wrongly.", round=round_id)
        self._tally.voided = len(self._undone)

    def _round(self, body: Body, station: str) -> Iterator[str]:
        fact = body.fact
        if station == BANK:
            return
        for entry in body.entries:
            if entry.round:
                self._unpaid.setdefault(entry.round, []).append(entry)
        undone = undone_by(fact)
        if emptied := fact.round if isinstance(fact, Cancelled) else undone:
            self._unpaid.pop(emptied, None)
            if nets_in(emptied, ledger.entries_of_round(self._db, emptied)):
                yield tr("Round {round} was not reversed in full.", round=emptied)
        if undone:
            self._undone.add(undone)
        if isinstance(fact, Settled):
            self._tally.rounds += 1
            for player, position in fact.books.items():
                earned = (mark for mark in position.marks if mark != COUPON)
                self._marks.update((player, Mark(fact.play.game, m, fact.round)) for m in earned)
            check_paid(fact, self._unpaid.pop(fact.round, []))

    def _balances(self) -> Iterator[str]:
        kept = schema.accounts.c
        changes = union_all(
            select(entries.c.target.label("account"), entries.c.credits),
            select(entries.c.source, -entries.c.credits),
            select(kept.name, -kept.balance),
        ).subquery()
        wrong = (
            select(changes.c.account).group_by("account").having(func.sum(changes.c.credits) != 0)
        )
        for account in self._db.scalars(wrong):
            yield tr("The balance of {account} differs from its entries.", account=account)
        for account in self._db.scalars(select(kept.name).where(kept.balance < 0)):
            if accounts.kind_of(account) in ("wallet", "seat"):
                yield tr("{account} is overdrawn.", account=account)

    def _guests(self) -> Iterator[str]:
        db = self._db
        drawn, chips = packs_and_chips(db)
        most = max(
            parse_rules(rules).packs.per_guest
            for rules in db.scalars(select(schema.rule_versions.c.text))
        )
        earned: dict[str, list[Mark]] = {}
        for sitting, mark in self._marks:
            guest = db.scalar(select(sittings.c.guest).where(sittings.c.id == sitting))
            if guest and mark.round not in self._undone:
                earned.setdefault(guest, []).append(mark)
        fixed = db.scalar(select(schema.evening.c.stage)) == "closed"
        awards = {one.mark: one.guests for one in AWARDS.load(db) if not one.taken_back}
        for row in db.execute(select(guests, WORTH.label("worth"))):
            if row.packs != drawn.pop(row.id, 0) or row.packs > most:
                yield tr("The packs of guest {guest} do not add up.", guest=row.id)
            if (row.credits != row.worth and not fixed) or row.chips_out != chips.get(row.id, 0):
                yield tr("The credits of guest {guest} do not add up.", guest=row.id)
            held = _marks_in(row.marks)
            for mark in awards:
                awards[mark] -= held.pop(mark, 0) if held else 0
            if held != Counter(earned.get(row.id, [])):
                yield tr("The game card of guest {guest} does not add up.", guest=row.id)
        for mark in (mark for mark, unheld in awards.items() if unheld):
            yield tr("The guests who hold {award} are not those who got it.", award=mark.round)
        yield from self._attribution()
        for guest in (guest for guest, packs in drawn.items() if packs):
            yield tr("Guest {guest} has entries, and is missing.", guest=guest)

    def _attribution(self) -> Iterator[str]:
        strays = (
            select(entries.c.station, entries.c.seq)
            .join(sittings, sittings.c.id == entries.c.sitting)
            .where(entries.c.guest.is_distinct_from(sittings.c.guest))
            .where(current_guest_in(entries.c.guest).is_distinct_from(sittings.c.guest))
        )
        for station, seq in self._db.execute(strays.limit(1)):
            yield tr("The ledger differs from entry {seq} of {station}.", station=station, seq=seq)
        giving = [key for key, game in GAMES.items() if game.gives_coupons]
        won = select(rounds.c.id).where(rounds.c.id == coupons.c.id, rounds.c.game.in_(giving))
        for guest in self._db.scalars(
            select(coupons.c.guest).where(coupons.c.state == "held", ~won.exists())
        ):
            yield tr("The packs of guest {guest} do not add up.", guest=guest)

    def _stream(self, query: Select[Any]) -> Iterator[Row[Any]]:
        return iter(self._db.execute(query, execution_options={"yield_per": 500}))

    def _count(self, table: Any) -> int:
        return self._db.scalar(select(func.count()).select_from(table)) or 0


def _marks_in(stored: str) -> Counter[Mark] | None:
    """In no order, since a merge puts one card after the other."""
    try:
        return Counter(msgspec.json.decode(stored, type=list[Mark]))
    except msgspec.DecodeError:
        return None


def _essence(entry: Any, stamp: Any = None) -> tuple[object, ...]:
    """All but the guest, whom the bank may know better than the table did."""
    what = entry.kind, entry.source, entry.target, entry.credits, entry.sitting, entry.round
    return (*what, entry.note, *(getattr(stamp or entry, name) for name in _STAMP))
