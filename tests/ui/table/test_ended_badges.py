"""A croupier's side of a badge that the cashier has replaced or undone."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.guests import GuestByBadge, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import AddBadge, Register
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.verify.verify import verify
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        yield hall
        assert verify(hall.path, hall.url).problems == []


@pytest.fixture
def croupier(hall, open_window):
    driver = open_window(hall.join("wheel"))
    driver.open("roulette")
    yield driver
    driver.close()


def connect(croupier, *, cut=False):
    croupier.station.link.cut = cut
    croupier.station.sync()
    croupier.settle()


def wrong_spare_seen_and_undone(hall, croupier):
    jana, (spare,) = hall.register("Jana"), hall.bank.ask(MakeSpares(1))
    hall.bank.ask(AddBadge(jana.id, spare))
    croupier.scan(spare)
    croupier.press("F4")
    connect(croupier)
    last = hall.bank.ask(GetLastBooking()).booking
    hall.bank.ask(UndoLast(last.id, last.guest))
    connect(croupier, cut=True)
    return jana, spare


def test_a_finder_stakes_no_more_and_the_guest_sits_down_again(hall, croupier):
    jana = hall.register("Jana")
    croupier.scan(jana.badge)
    fresh = hall.bank.ask(ReplaceBadge(jana.id))
    connect(croupier)
    assert "The cashier has replaced this badge" in croupier.text()
    croupier.press("5", "R")
    assert [seat.credits for seat in croupier.page.table.seats] == [47]
    croupier.scan(jana.badge)
    assert "was replaced by a new one" in croupier.text()
    croupier.station.patience = 4
    croupier.scan(fresh)
    croupier.press("5", "R")
    assert [seat.credits for seat in croupier.page.table.seats] == [42]


def test_a_spare_bought_in_offline_is_its_real_holders(hall, croupier):
    jana, spare = wrong_spare_seen_and_undone(hall, croupier)
    hall.bank.ask(Register("Petr", badge=spare))
    croupier.scan(spare)
    croupier.press(*"200", "Enter")
    connect(croupier)
    assert (hall.card(jana).credits, hall.bank.ask(GuestByBadge(spare)).credits) == (47, 247)
    assert croupier.page.seat.who.name == "Petr"
    assert [it.text.code for it in hall.bank.ask(Notices())] == ["seated_as_another"]


def test_a_spare_that_is_nobodys_again_plays_on_for_chips(hall, croupier):
    jana, spare = wrong_spare_seen_and_undone(hall, croupier)
    croupier.scan(spare)
    croupier.press(*"200", "Enter")
    connect(croupier)
    assert "Jana" not in croupier.page.seat.who.title
    croupier.press("F4")
    croupier.press("Enter")
    assert "leaves with chips: 200" in croupier.text()
    connect(croupier)
    assert (hall.card(jana).credits, hall.bank.ask(Notices())) == (47, [])


def test_a_finder_who_bought_in_offline_leaves_with_their_own_chips(hall, croupier):
    jana = hall.register("Jana")
    croupier.scan(jana.badge)
    croupier.press("F4")
    connect(croupier)
    hall.bank.ask(ReplaceBadge(jana.id))
    connect(croupier, cut=True)
    croupier.scan(jana.badge)
    croupier.press(*"200", "Enter")
    connect(croupier)
    assert "let them leave with chips" in croupier.text()
    croupier.press("F4", "Enter")
    connect(croupier)
    assert (hall.card(jana).credits, hall.card(jana).seated_at) == (47, None)
