"""The table's side of the exchange with the bank. The outbox is the journal itself."""

from msgspec import structs
from sqlalchemy import Connection

from risa_desktop.floor.bank.exchange import other_evening
from risa_desktop.floor.facts import Seated, VoidRefused, body_of
from risa_desktop.floor.messages import MOST_EVENTS, Ask, GuestCopy, Reply, Report, VoidOrder
from risa_desktop.floor.occasion import digest_of
from risa_desktop.floor.rank import stale_bank
from risa_desktop.floor.table import collecting, mending, seat_wishes, seating
from risa_desktop.floor.table.state import (
    DELIVERED,
    OCCASION,
    OPTIONS,
    STRANGER,
    Identity,
    Waiting,
    load_guest,
    restored_table,
)
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.refusal import Refused
from risa_desktop.wallet import ledger
from risa_desktop.wallet.ledger import Event

_MOST_CHARACTERS = 400_000
"""Of the events in one report, unless a single one is longer."""


def report_after(db: Connection, identity: Identity, seq: int, ask: Ask | None = None) -> Report:
    last = ledger.head_of(db, identity.station).seq
    events: list[Event] = []
    guests: dict[str, GuestCopy | None] = {}
    room = _MOST_CHARACTERS
    for event in ledger.events_after(db, identity.station, seq, MOST_EVENTS):
        room -= len(event.body)
        if events and room < 0:
            break
        events.append(event)
        if isinstance(fact := body_of(event).fact, Seated):
            for known in filter(None, (fact.guest, fact.scan and STRANGER + fact.scan)):
                guests[known] = load_guest(db, known)
    terms = identity.terms.digest if identity.terms else ""
    copies = tuple(filter(None, guests.values()))
    return Report(
        identity.evening,
        identity.generation,
        last,
        terms,
        tuple(events),
        copies,
        ask,
        proof=identity.proof,
    )


def cut_after(report: Report, seq: int) -> Report:
    """As if the journal ended with that event."""
    events = tuple(event for event in report.events if event.seq <= seq)
    return structs.replace(report, events=events, last=min(report.last, seq))


def receive(transaction: TableTransaction, reply: Reply) -> None:
    """Replies may come late, twice or out of order: only the newest speaks for the bank."""
    state = transaction.state
    _check_bank(transaction, reply)
    if (reply.rank, reply.changes) >= state.heard:
        state.heard = (reply.rank, reply.changes)
        transaction.change_identity(
            evening=reply.evening,
            generation=reply.generation,
            proof=reply.proof,
            bank_replaced=reply.replaced,
        )
        _note_delivered(transaction, reply.have.seq)
        if reply.terms and reply.terms != state.identity.terms:
            transaction.change_identity(terms=reply.terms)
            if reply.terms.stage == "open" and state.options.last_played:
                state.options.last_played.clear()
                OPTIONS.save(transaction.db, state.options)
            transaction.visible = True
        if reply.occasion:
            OCCASION.save(transaction.db, reply.occasion)
            state.occasion, state.occasion_digest = reply.occasion, digest_of(reply.occasion)
        if reply.have == state.head:
            for sitting in reply.seated.keys() & state.seats.keys():
                seating.adopt_guest(transaction, state.seats[sitting], reply.seated[sitting])
            for sitting in state.seats.keys() & reply.walletless:
                seating.drop_guest(transaction, state.seats[sitting])
        for sitting in reply.granted:
            seating.disown(transaction, sitting)
        state.last_reply = reply
        seat_wishes.note_access(transaction)
        if reply.have == state.head:
            for guest in reply.departed:
                _renew_copy(transaction, guest)
        collecting.follow_bank(transaction, reply.have.seq, reply.claims)
        for sitting in reply.releases:
            if seat := state.seats.get(sitting):
                seating.release(transaction, seat)


def obey_void(transaction: TableTransaction, order: VoidOrder) -> None:
    transaction.operator = order.operator
    try:
        if order.change:
            mending.change_stake(transaction, order.round, order.change, order.reason)
        else:
            mending.void(transaction, order.round, order.reason)
    except Refused as refused:
        # After these, the order succeeds or stops once the round or the journal moves on.
        if refused.code not in ("winner_in_round", "card_in_round", "already_voided"):
            transaction.record(VoidRefused(order.round, refused.refusal))


def _renew_copy(transaction: TableTransaction, guest: GuestCopy) -> None:
    with transaction.reading() as db:
        known = load_guest(db, guest.id)
    if known and known != guest:
        transaction.save_guest(guest, from_bank=True)
        if known.name != guest.name:  # the last result on a felt has it too
            for slot in transaction.state.slots.values():
                transaction.state.load_past(transaction.db, slot)


def _check_bank(transaction: TableTransaction, reply: Reply) -> None:
    state = transaction.state
    if state.identity.evening not in (None, reply.evening):
        raise other_evening()
    if reply.rank < state.identity.rank:
        raise stale_bank()
    if reply.have.seq and reply.have != state.head:
        with transaction.reading() as db:
            if not ledger.passes_through(db, state.station, reply.have):
                raise restored_table()


def _note_delivered(transaction: TableTransaction, seq: int) -> None:
    state = transaction.state
    if seq == state.delivered:
        return
    DELIVERED.save(transaction.db, seq)
    if seq < state.delivered:
        again = ledger.all_events(transaction.db, state.station, seq)
        state.undelivered.clear()
        state.undelivered.extend((event.seq, Waiting.of(body_of(event))) for event in again)
    while state.undelivered and state.undelivered[0][0] <= seq:
        state.undelivered.popleft()
    state.delivered = seq
