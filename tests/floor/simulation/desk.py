"""Steps of a desk that forgives: undo, merge, and the door while the bank is away."""

from contextlib import contextmanager

from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.floor.bank.guests.undo import UndoBooking, UndoLast
from risa_desktop.laptop.clerk import Clerk
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import GetLastBooking, GuestBookings
from risa_desktop.office.requests.guest_import import ImportGuests
from tests.floor.simulation import cashier
from tests.floor.simulation.model import PACK

TICKETS = ("T-10047", "T-20047", "T-30047")


def begin(sim):
    sim.bank.ask(ImportGuests(tuple(Listed(2, f"Holder of {it}", "", it) for it in TICKETS)))
    sim.tickets = list(TICKETS)
    with sim.faultless():
        sim.desk.sync()


def undo(sim, kind, booking):
    """The model goes by what the sheet tells the cashier."""

    def undone(_):
        sim.seen[f"undone {booking.kind}"] += 1
        if booking.kind == "merge":
            sim.model.parted(booking.guest)
        elif booking.kind == "correction":
            sim.model.booked(booking.guest, -booking.credits)
        else:
            packs = booking.kind in ("check_in", "pack")
            sim.model.booked(booking.guest, booking.chips, -booking.chips, -packs)

    if booking.kind != "pack_again":  # the sheet does not say what the house bore of it
        sim.order(kind(booking.id, booking.guest), undone)


def undo_last(sim):
    if last := sim.bank.ask(GetLastBooking(), Caller(sim.desk.id, "desk")):
        undo(sim, UndoLast, last.booking)


def slip_and_undo(sim):
    sim.rng.choice([cashier.exchange_chips, cashier.redeem, cashier.register_late, merge])(sim)
    undo_last(sim)


def undo_older(sim):
    if bookings := sim.bank.ask(GuestBookings(sim.rng.choice(sim.guests).id)):
        undo(sim, UndoBooking, sim.rng.choice(bookings))


def merge(sim):
    """Three guests never go, or the hall would soon be empty."""
    regulars, known = {it.id for it in sim.guests[:3]}, {it.id for it in sim.guests}
    cards = sim.bank.ask(FindGuests(limit=1000))
    free = [
        it.id for it in cards if it.id in known and (not it.seated_at or sim.rng.random() < 0.1)
    ]
    if len(free) < 2 or set(free) <= regulars:
        cashier.register_late(sim)
        return
    goes = sim.rng.choice([it for it in free if it not in regulars])
    stays = sim.rng.choice([it for it in free if it != goes])

    def merged(merger):
        back = merger.back
        assert back.from_wallet + back.as_chips + back.borne == PACK * back.packs
        sim.model.merged(stays, goes, back.packs, back.as_chips, back.borne)
        sim.seen["merges"] += 1

    if not sim.unsure:
        sim.order(MergeGuests(stays, goes, sim.rng.random() < 0.7), merged)


@contextmanager
def cut_off(sim):
    sim.dead.add("desk")
    sim.desk.sync()
    try:
        yield
    finally:
        if sim.rng.random() < 0.7:
            sim.dead.discard("desk")


def check_in_without_the_bank(sim):
    """The guest may show the same ticket at the bank's own desk too."""
    if not sim.tickets or "stage cash_in" in sim.seen:  # no pack is given once play is over
        return
    ticket, chips, clerk = sim.tickets.pop(), sim.rng.choice([0, PACK]), Clerk(sim.desk)
    guest = sim.bank.ask(GuestByBadge(ticket))
    with cut_off(sim):
        assert clerk.scan(ticket, as_chips=bool(chips)).booked
        if sim.rng.random() < 0.2:
            last = clerk.ask(GetLastBooking()).booking
            clerk.ask(UndoLast(last.id, last.guest))
            sim.seen["undone at the door"] += 1
            return
    sim.model.admitted(guest.id, chips)
    sim.guests.append(guest)
    sim.seen["checked in without the bank"] += 1
    chips = sim.rng.choice([0, PACK])
    if sim.rng.random() < 0.5:
        assert sim.bank.ask(CheckIn(ticket, bool(chips))).first_pack
        sim.model.admitted_twice(guest.id, chips)
        sim.seen["checked in at two desks"] += 1


IN_HALL = {
    undo_last: 1.5,
    slip_and_undo: 3,
    undo_older: 2,
    merge: 2.5,
    check_in_without_the_bank: 2,
}
