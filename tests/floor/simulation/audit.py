"""The end of a simulated evening, and what must hold then."""

from contextlib import suppress

from sqlalchemy import func, select

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.wallet import accounts, ledger, schema
from tests.evenings import move_to
from tests.finale import check_honours_and_tickets
from tests.floor.simulation.croupier import leave
from tests.floor.simulation.mishaps import deliver_late
from tests.floor.simulation.screens import listed_for_the_cashier


def end_evening(sim):
    sim.faults, sim.dead = [], set()
    for station in sim.tables:
        for game in sim.screens[station.id].games:
            if round_id := station.table.view(game).round.id:
                station.table.void(round_id, "closing")
    for _ in range(2):
        sim.read_screens()
        for station in sim.tables:
            for _, seat in sim.seats(station):
                leave(sim, station, seat)
        for station in sim.stations.values():
            assert station.sync(), station.status
        sim.read_screens()
        while sim.late:
            with suppress(Refused):
                deliver_late(sim)
    for station in sim.stations.values():
        assert station.sync(), station.status
    sim.read_screens()
    assert not sim.unsure


def check_books(sim):
    verdict = verify(sim.path, sim.url)
    assert verdict.ok, verdict.problems
    with sim.bank.transaction() as transaction:
        db = transaction.db
        assert not transaction.evening.catching_up
        balances = dict(db.execute(select(schema.accounts)).all())
        assert sum(balances.values()) == 0
        resting = {accounts.kind_of(name) for name, credits in balances.items() if credits}
        assert resting <= {"house", "chips", "wallet"}
        assert sim.reported <= set(db.scalars(select(schema.rounds.c.id)))
        assert db.scalar(select(func.max(schema.guests.c.packs))) <= 4
        for name, station in sim.stations.items():
            assert verify(sim.path / name).ok
            with station.table.database.read() as own:
                events = list(ledger.all_events(own, station.id))
                tray = accounts.chips(station.id)
                assert name == "desk" or ledger.balance(own, tray) == balances.get(tray, 0)
            assert events == list(ledger.all_events(db, station.id))
    sim.seen["rounds"] += verdict.rounds


def check_honours(sim):
    """Closing fixes them, and they are checked then. Reopening counts what has come since."""
    if sim.bank.ask(GetEvening()).stage == "closed":
        move_to(sim.bank, "cash_in")
    check_honours_and_tickets(sim.bank)


def check_guests(sim):
    listed, cards = listed_for_the_cashier(sim.bank), sim.bank.ask(FindGuests(limit=1000))
    for card in cards:
        guest = sim.model.whole(card.id)
        assert sim.restores or not listed[card.id].restore
        if guest.forgotten and guest.sat_as_stranger:
            sim.seen["guests not checked"] += 1  # the bank may never learn whose that seat was
            continue
        sim.model.check(card.id, card.wallet, card.chips_out, card.packs, listed[card.id])
        sim.seen["guests checked"] += 1
        sim.seen["guests whom the house bore"] += listed[card.id].borne > 0
        sim.seen["guests with four packs"] += card.packs == 4
    remembered = {name for name, guest in sim.model.guests.items() if name and not guest.forgotten}
    for name in remembered - {card.id for card in cards}:
        if sim.model.current(name) != name:
            continue  # merged into another
        whole = sim.model.whole(name)  # their registration was undone
        if whole.sat_as_stranger:  # on a badge that was nobody's by then, so only for chips
            assert not whole.at_door.packs
            whole = whole.at_cashier
        assert not (whole.packs or whole.credits or whole.chips)
