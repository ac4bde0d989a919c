"""The bank believes nothing that a table could not have done. Each forgery fails one check."""

import pytest
from msgspec import structs

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.bank.tables.sittings import signed_grant
from risa_desktop.floor.facts import (
    Abandoned,
    AdmissionUndone,
    Admitted,
    Collected,
    Counted,
    Exchanged,
    Grant,
    Left,
    Moved,
    Seated,
    Staked,
    Voided,
    VoidRefused,
    body_of,
    encode_body,
)
from risa_desktop.floor.messages import Ask
from risa_desktop.office.verify.verify import verify
from risa_desktop.phrase import Phrase
from risa_desktop.wallet import accounts, ledger
from risa_desktop.wallet.ledger import Entry
from tests.evenings import spin, throw_darts


@pytest.fixture
def jana(hall):
    yield hall.register("Jana")
    assert verify(hall.path, hall.url).problems == []


def of_seats(station, own, other, guest):
    seat, tray, house = accounts.seat(own), accounts.chips(station), accounts.house(station)
    bought = Entry("chips_in", tray, seat, 5, own)
    yield Exchanged(own), [structs.replace(bought, credits=-5)]
    yield Exchanged(own), [structs.replace(bought, round=f"{station}-9")]
    yield Exchanged(own), [Entry("chips_in", house, accounts.wallet(guest), 47, own)]
    yield Exchanged(own), [Entry("chips_out", seat, tray, 68, own)]
    yield Moved(own, "roulette", 99), []
    yield Collected(own, 0), []
    yield Collected(own, 5), [Entry("collection", seat, house, 6, own)]
    yield Left(own), []
    yield Left(other), [Entry("leave", accounts.seat(other), accounts.transit(other), 47, other)]
    yield Counted("float", 5), [bought]
    yield Counted("float", -1), []
    yield Admitted(guest, None, -1), []
    yield Admitted(None, "no badge", 47), []
    yield AdmissionUndone(1), [bought]


def of_arrivals(hall, station, own, granted, guest):
    fresh = f"{station}-FORGED"
    taken = [Entry("sit", accounts.transit(fresh), accounts.seat(fresh), 5, fresh)]
    with hall.bank.transaction() as transaction:
        grant = signed_grant(transaction, fresh, guest, 5, 1)
    yield Seated(fresh, "roulette", 1, guest, Grant(guest, 5, 1, "0" * 32)), taken
    yield Seated(fresh, "roulette", 1, "another guest", grant), taken
    yield Seated(fresh, "roulette", 1), taken
    yield Seated(granted, "roulette", 1), []
    yield Abandoned("OTHER-1"), []
    yield Abandoned(own), []


def of_rounds(station, own, other, paid, played_elsewhere):
    seat, house, new = accounts.seat(own), accounts.house(station), f"{station}-9"
    pot, unnamed = accounts.pot(new), f"{station}-8"
    for kind, source, target, credits in (
        ("stake", seat, pot, 68),
        ("stake", accounts.seat(other), pot, 5),
        ("stake", house, seat, 5),
        ("pack", seat, pot, 5),
        ("claim", house, seat, 5),
        ("payout", pot, accounts.transit(own), 5),
    ):
        yield Staked(new), [Entry(kind, source, target, credits, own, new)]
    yield Staked(new), [Entry("stake", seat, accounts.pot(unnamed), 5, own, unnamed)]
    yield Staked("OTHER-9"), []
    yield Staked(paid), []
    yield Voided(paid, "the winnings stay"), []
    yield VoidRefused("OTHER-9", Phrase("no", "No.")), []
    yield structs.replace(played_elsewhere, round=new), []


def offer(station, *events):
    return station.ask(Exchange(structs.replace(station.table.report(), events=events)))


def test_the_bank_rejects_what_a_table_may_not_do(hall, jana):
    north, south = hall.join("north"), hall.join("south")
    petr, eva, broke = map(hall.register, ("Petr", "Eva", "Broke"))
    own, other = north.sit("roulette", badge=jana.badge), south.sit("roulette", badge=petr.badge)
    paid = spin(north, 1, (own, 20, "red"))
    hall.bank.ask(CorrectBalance(broke.id, -47, "lost"))
    throw_darts(south, south.sit("darts", badge=broke.badge), "S1", "S1", "S1")
    darts = body_of(south.table.report().events[-1]).fact
    assert north.sync() and south.sync()
    granted = f"{north.id}-ASKED"
    head = north.ask(Exchange(north.table.report(Ask(granted, eva.badge)))).have
    for fact, entries in (
        *of_seats(north.id, own, other, jana.id),
        *of_arrivals(hall, north.id, own, granted, jana.id),
        *of_rounds(north.id, own, other, paid, darts),
    ):
        reply = offer(north, ledger.event_after(north.id, head, 0, "", encode_body(fact, entries)))
        assert reply.have == head, (fact, entries)
        assert reply.rejected.values["why"].code == "not_genuine", (fact, entries)
    assert [hall.card(guest).credits for guest in (jana, petr, eva)] == [67, 47, 47]


def test_an_event_must_carry_the_seal_of_those_before_it(hall, jana):
    north = hall.join("north")
    north.table.count_chips("float", 500)
    (event,) = north.table.report().events
    out_of_time = ledger.event_after(north.id, ledger.Head(), 2**46, "", event.body)
    for forged in (structs.replace(event, operator="someone else"), out_of_time):
        assert offer(north, forged).rejected.values["why"].code == "broken_chain"


def test_the_bank_replays_a_round_before_it_believes_the_payout(hall, jana):
    north = hall.join("north")
    spin(north, 1, (north.sit("roulette", badge=jana.badge), 20, "red"))
    *honest, last = north.table.report().events
    body = body_of(last)
    doubled = [structs.replace(entry, credits=2 * entry.credits) for entry in body.entries]
    event = ledger.event_after(north.id, honest[-1].head, 0, "", encode_body(body.fact, doubled))
    assert offer(north, *honest, event).rejected.values["why"].code == "wrong_payout"
