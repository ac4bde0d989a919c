"""Honours and tickets, against a count that is made from the journal alone."""

import pytest

from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.requests.rankings import Honours
from tests.evenings import move_to, register, spin, throw_darts
from tests.finale import check_honours_and_tickets
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path, bank_url):
    opened = Hall(tmp_path, bank_url)
    yield opened
    opened.close()


def test_honours_follow_voids_merges_undos_and_the_closing(hall):
    desk, table = hall.join("desk", "desk"), hall.join("table")

    def held():
        assert table.sync()
        check_honours_and_tickets(hall.bank)
        return sorted((it.honour, it.name, it.value) for it in desk.ask(Honours()))

    def undo():
        last = desk.ask(GetLastBooking()).booking
        desk.ask(UndoLast(last.id, last.guest))

    jana, petr, double = (register(desk, name) for name in ("Jana", "Petr", "Jana 2"))
    assert held() == []
    seats = [table.sit("roulette", badge=it.badge) for it in (jana, petr, double)]
    spin(table, 1, (seats[0], 5, "red"), (seats[1], 5, "red"), (seats[2], 47, "black"))
    lucky = spin(table, 17, (seats[1], 2, "17"))
    assert ("gain", "Petr", 70) in held()
    table.table.void(lucky, "the ball jumped")
    assert [it for it in held() if it[0] == "gain"] == [("gain", "Jana", 5), ("gain", "Petr", 5)]

    thrower = table.sit("darts", badge=double.badge)
    throw_darts(table, thrower, "T20", "S5", "miss")
    for seat in (seats[0], thrower):
        table.table.leave(seat)
    assert {("darts", "Jana 2", 65), ("games", "Jana 2", 2)} <= set(held())
    desk.ask(IssuePack(double.id))
    assert ("comeback", "Jana 2", 47) in held()
    undo()
    apart = held()
    assert "comeback" not in [it[0] for it in apart]
    desk.ask(MergeGuests(jana.id, double.id))
    assert {("darts", "Jana", 65), ("games", "Jana", 2), ("gain", "Jana", 5)} <= set(held())
    undo()
    assert held() == apart

    spin(table, 17, (seats[1], 1, "17"))  # which reaches the bank too late
    fixed = desk.ask(Honours())
    move_to(desk, "closed")
    assert table.sync() and desk.ask(Honours()) == fixed
    move_to(desk, "open")
    assert ("gain", "Petr", 35) in held()
