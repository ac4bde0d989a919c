"""A table's report, and the bank's reply. Tables ask; the bank only answers."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, ClassVar

from sqlalchemy import bindparam, exists, select

from risa_desktop.floor.bank.announcements import announcements_soon
from risa_desktop.floor.bank.calls import note_calls
from risa_desktop.floor.bank.guests.guests import copy_of
from risa_desktop.floor.bank.guests.passes import seat_keys
from risa_desktop.floor.bank.hall_phones import hall_phones, table_code
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.occasion import occasion_unless
from risa_desktop.floor.bank.pin import latest_pin
from risa_desktop.floor.bank.recovery import succession
from risa_desktop.floor.bank.recovery.lineage import check_not_forerunner
from risa_desktop.floor.bank.settings import Shift
from risa_desktop.floor.bank.tables import catching_up, claims
from risa_desktop.floor.bank.tables.after_closing import watching_places
from risa_desktop.floor.bank.tables.disputes import void_orders_for
from risa_desktop.floor.bank.tables.intake import Intake
from risa_desktop.floor.bank.tables.shifts import note_shift
from risa_desktop.floor.bank.tables.sittings import answer_ask, load_sitting
from risa_desktop.floor.bank.tables.stations import station_row
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.messages import (
    GuestCopy,
    HallPhones,
    Reply,
    Report,
    Role,
    SignedPin,
    Terms,
)
from risa_desktop.floor.rank import RankProof, stale_bank
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import guests, passes, sittings, stations

_CONTACT_PRECISION = 4_000  # milliseconds; spares the disk a write at each idle report
_SEATS = Prepared(
    select(*sittings.c["id", "guest", "wanted", "state", "barred"], passes.c.issue)
    .outerjoin_from(sittings, passes, passes.c.guest == sittings.c.guest)
    .where(
        IS_OPEN | (sittings.c.state == "recovered"),
        sittings.c.station == bindparam("station"),
    )
)
_UNLISTED = Prepared(
    select(guests.c.id).where(
        guests.c.unlisted,
        exists().where(sittings.c.guest == guests.c.id, sittings.c.station == bindparam("station")),
    )
)
_SAVE_STATION = Prepared(stations.update().where(stations.c.id == bindparam("station")))


class Exchange(Request[Reply], frozen=True):
    role: ClassVar[Role] = "table"
    writes: ClassVar[bool] = True
    when_replaced: ClassVar[bool] = True
    report: Report

    def known_bank(self) -> RankProof | None:
        return self.report.proof

    def answer(self, transaction: BankTransaction) -> Reply:
        report, station = self.report, station_row(transaction, transaction.caller.station)
        if transaction.evening.replaced and station.role != "own":
            raise stale_bank()
        if _has_forgotten(transaction, station, report):
            succession.begin_generation(transaction, "file", behind=station.id)
            station = station_row(transaction, station.id)
        _check_evening(transaction, report)
        if report.rank != transaction.evening.rank:
            _welcome(transaction, station, report)
        pin = latest_pin(transaction, report.pin)
        have, rejected = take_report(transaction, station, report, in_person=True)
        shift = Shift(transaction.caller.operator, report.last_played, report.self_service)
        note_shift(transaction, station.id, shift)
        calls = note_calls(transaction, station.id, report.calls)
        answer = None
        if report.ask and have.seq >= report.last and not transaction.evening.replaced:
            answer = answer_ask(transaction, report.ask)
        held = _SEATS.run(transaction.db, {"station": station.id})
        seats = [seat for seat in held if seat.state != "granted"]
        evening = transaction.evening
        phones = hall_phones(transaction)
        return Reply(
            evening.id,
            evening.generation,
            evening.changes + transaction.changed,
            have,
            rejected,
            _terms(transaction, station, report.terms, phones, pin),
            answer,
            {seat.id: copy_of(transaction, seat.guest) for seat in seats if seat.guest},
            tuple(seat.id for seat in seats if seat.wanted),
            void_orders_for(transaction, station.id),
            claims=claims.to_collect_at(transaction, station.id),
            departed=_guests_of(transaction, station.id, report.correcting)
            + (() if report.ask else _unlisted_at(transaction, station.id)),
            occasion=occasion_unless(transaction, report.occasion),
            announcements=announcements_soon(transaction),
            seat_keys=seat_keys(transaction, station.id) if phones.on else {},
            pass_issues={seat.id: seat.issue for seat in held if seat.issue},
            barred={seat.id: seat.barred for seat in held if seat.barred},
            walletless=tuple(seat.id for seat in seats if not seat.guest),
            granted=tuple(seat.id for seat in held if seat.state == "granted"),
            proof=_proof_for(transaction, report),
            replaced=evening.replaced,
            calls=calls,
        )


def _guests_of(
    transaction: BankTransaction, station: str, players: Sequence[str]
) -> tuple[GuestCopy, ...]:
    sat = (load_sitting(transaction, player) for player in players)
    return tuple(
        copy_of(transaction, s.guest) for s in sat if s and s.guest and s.station == station
    )


def _unlisted_at(transaction: BankTransaction, station: str) -> tuple[GuestCopy, ...]:
    """The table may still have their real names, from before they asked to be left off."""
    found = _UNLISTED.run(transaction.db, {"station": station})
    return tuple(copy_of(transaction, row.id) for row in found)


def other_evening(banks: str = "") -> Refused:
    """`banks` is the evening that the bank holds."""
    return Refused(
        "other_evening",
        "This laptop holds another evening than the bank. Start a new evening on it first.",
        evening=banks,
    )


def take_report(
    transaction: BankTransaction, station: Any, report: Report, *, in_person: bool
) -> tuple[Head, Phrase | None]:
    """Take in the events of a report that the station sent, or that came in a file."""
    copies = () if report.guests and transaction.names_are_erased else report.guests
    intake = Intake(transaction, station.id, copies)
    with watching_places(transaction, station.id) if report.events else nullcontext():
        rejected = intake.take(report.events)
    if rejected:
        transaction.notice_once(rejected, station=station.id)
    have = intake.head
    values = {"have": have.seq, "owed": max(0, report.last - have.seq)}
    progress: dict[str, Any] = dict(values)
    if station.catch_up != catching_up.CAUGHT_UP:
        # Only a table that knows of the restore has stopped taking the old bank's grants.
        knows = not in_person or report.rank == transaction.evening.rank
        done = knows and not values["owed"]
        progress["catch_up"] = catching_up.CAUGHT_UP if done else catching_up.RESENDING
    if in_person:
        progress["lost"] = False
    if any(getattr(station, key) != value for key, value in progress.items()):
        transaction.changed = True
    if in_person and abs(transaction.now - (station.last_contact or 0)) > _CONTACT_PRECISION:
        progress["last_contact"] = transaction.now
    if transaction.changed or "last_contact" in progress:
        _SAVE_STATION.run(transaction.db, {"station": station.id, **progress})
    if progress.get("catch_up") == catching_up.CAUGHT_UP:
        catching_up.reconcile(transaction)
    elif report.events and station.catch_up == catching_up.CAUGHT_UP:
        catching_up.follow_advances(transaction)
    return have, rejected


def _is_ahead(station: Any, report: Report) -> bool:
    """Whether a bank has confirmed more of the station's journal than this one has."""
    confirmed = report.events[0].seq - 1 if report.events else report.last
    return bool(confirmed > station.have)


def _has_forgotten(transaction: BankTransaction, station: Any, report: Report) -> bool:
    """Whether this bank is an older copy of the file, put in place without a restore."""
    same_bank = (report.evening, report.rank) == (transaction.evening.id, transaction.evening.rank)
    return same_bank and station.catch_up == catching_up.CAUGHT_UP and _is_ahead(station, report)


def _check_evening(transaction: BankTransaction, report: Report) -> None:
    if report.evening is not None and report.evening != transaction.evening.id:
        check_not_forerunner(transaction, report.evening, report.rank)
        raise other_evening(transaction.evening.id)


def _welcome(transaction: BankTransaction, station: Any, report: Report) -> None:
    """The station comes from another bank, and follows this one from the reply on."""
    if report.rank > transaction.evening.rank:
        if report.proof or station.catch_up != catching_up.UNHEARD:
            raise stale_bank()
        # Its bank is of the first release, which gave no proofs, and so cannot stop this one.
        succession.begin_generation(transaction, "file", over=[report.rank])
    if station.role != "own":
        knows_more = _is_ahead(station, report) or report.changes > transaction.evening.changes
        if knows_more and succession.was_put_away(transaction):
            raise succession.Outdated(report.proof or RankProof(report.rank, ()))
        succession.confirm(transaction)


def _proof_for(transaction: BankTransaction, report: Report) -> RankProof | None:
    if not transaction.evening.bank_id:
        return None
    same = report.proof and report.rank == transaction.evening.rank
    return report.proof if same else succession.own_proof(transaction)


def _terms(
    transaction: BankTransaction, station: Any, reported: str, phones: HallPhones, pin: SignedPin
) -> Terms | None:
    evening = transaction.evening
    held = evening.stage, evening.pin, evening.rehearsal, station.name
    versions = evening.generation, evening.rules_version, pin.edition
    digest = transaction.sign("terms", *versions, *held, phones)
    if digest == reported:
        return None
    return Terms(
        digest,
        transaction.rules.text,
        *held,
        transaction.sign("station", station.id),
        phones=phones,
        table_code=table_code(transaction, station.id),
        signed_pin=pin,
    )
