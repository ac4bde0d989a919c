"""The board with honours and crews, and a phone's card, on the tenfold and the usual evening."""

from contextlib import ExitStack
from itertools import cycle

from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.station.opening import open_station
from risa_desktop.network.phones.home.hall import read_hall
from risa_desktop.network.phones.home.page import home_of
from risa_desktop.network.phones.home.visits import own_of
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.prizes import AddPrizes
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.requests.show import IncludePart
from risa_desktop.wallet import schema
from tests.benchmarks import evenings
from tests.benchmarks.ratios import Ratio, by_turns
from tests.evenings import move_to
from tests.finale import go_to

CREW = 10  # guests, so the tenfold evening has ten times the crews


def prepare(station):
    """Everyone is in a crew, and has a phone."""
    guests = schema.guests
    with station.bank.transaction(writing=True) as transaction:
        db = transaction.db
        ids = db.scalars(select(guests.c.id).order_by(guests.c.id)).all()
        crews = [{"guest": guest, "crew": f"Crew {at // CREW}"} for at, guest in enumerate(ids)]
        db.execute(guests.update().where(guests.c.id == bindparam("guest")), crews)
        phones = [{"guest": it, "digest": passes.digest_of(it), "issue": 1} for it in ids]
        db.execute(schema.passes.insert(), phones)
    station.ask(IncludePart("honours", included=True))
    station.ask(AddPrizes("A tribble", 0, goes_to="raffle"))
    board = station.ask(GetHallBoard())
    assert len(board.honours) == 6 and board.crews


def hall_of(station):
    with station.bank.transaction() as transaction:
        return read_hall(transaction)


def cards(station):
    """Makes one guest's after another, from the bank and with nothing kept."""
    hall = hall_of(station)
    holders = cycle(hall.holders.values())

    def make():
        holder = next(holders)
        with station.bank.transaction() as transaction:
            assert home_of(hall, holder, own_of(transaction, hall, holder), "").night

    return make


def measure():
    with ExitStack() as stack:
        folders = map(evenings.copy_of, (evenings.tenfold(), evenings.usual()))
        stations = [stack.enter_context(open_station(stack.enter_context(it))) for it in folders]
        for station in stations:
            prepare(station)

        def asking(request):
            return by_turns(100, *(lambda s=s: s.ask(request) for s in stations))

        yield Ratio("tenfold: the board with honours and crews", *asking(GetHallBoard()), 3)
        for station in stations:
            move_to(station, "closed")
        yield Ratio("tenfold: a phone's card", *by_turns(300, *map(cards, stations)), 3)
        halls = by_turns(30, *(lambda s=s: hall_of(s) for s in stations))
        yield Ratio("tenfold: the one read that all phones share", *halls, None)
        for station in stations:
            go_to(station, next(it for it in station.ask(GetShow()).steps if it.kind == "prize"))
        yield Ratio("tenfold: the host's page at a draw", *asking(GetShow()), None)
