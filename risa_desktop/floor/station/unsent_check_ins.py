"""What a desk's door has yet to deliver, also once its evening is put aside."""

from typing import NamedTuple

from sqlalchemy import Connection

from risa_desktop.floor.bank.guests.door import NameGuest
from risa_desktop.floor.bank.guests.offered_check_ins import MOST_AT_ONCE, OfferCheckIns
from risa_desktop.floor.bank.link import stored_name
from risa_desktop.floor.bank.settings import OfferedCheckIn
from risa_desktop.floor.facts import AdmissionUndone, Admitted, body_of
from risa_desktop.floor.station.orders import ORDERS
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.floor.table.state import DELIVERED
from risa_desktop.rules.round import encode
from risa_desktop.wallet import ledger
from risa_desktop.wallet.ledger import Event


class DoorCheckIn(NamedTuple):
    event: Event
    fact: Admitted
    undone: bool = False


def check_ins_after(db: Connection, station: str, seq: int) -> list[DoorCheckIn]:
    found: dict[int, DoorCheckIn] = {}
    for event in ledger.all_events(db, station, seq):
        if isinstance(fact := body_of(event).fact, Admitted):
            found[event.seq] = DoorCheckIn(event, fact)
        elif isinstance(fact, AdmissionUndone) and fact.seq in found:
            found[fact.seq] = found[fact.seq]._replace(undone=True)
    return list(found.values())


def offer_unsent(old: Connection, new: Connection, station: str) -> None:
    """Queue them in the next evening's file, so that they turn to it in the same commit."""
    unsent, orders = _unsent(old, station), list(ORDERS.load(new))
    for start in range(0, len(unsent), MOST_AT_ONCE):
        part = tuple(unsent[start : start + MOST_AT_ONCE])
        last, body = part[-1], encode(OfferCheckIns(part))
        if all(order.id != last.id for order in orders):
            kind = stored_name(OfferCheckIns)
            orders.append(StoredOrder(last.id, kind, body, last.operator, last.time, queued=True))
    if unsent:
        ORDERS.save(new, tuple(orders))


def _unsent(db: Connection, station: str) -> list[OfferedCheckIn]:
    waiting = (order.read_as(NameGuest) for order in ORDERS.load(db) if order.state == "waiting")
    names = {it.badge: (it.name, it.nickname) for it in waiting if it}
    return [
        OfferedCheckIn(
            event.seal, event.time, event.operator, fact, *names.get(fact.spare or "", ("", ""))
        )
        for event, fact, undone in check_ins_after(db, station, DELIVERED.load(db))
        if not undone
    ]
