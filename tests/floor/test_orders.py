"""A further cashier's orders, when replies are lost."""

from hashlib import sha256

import pytest

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.tables.stations import RevokeStation
from risa_desktop.floor.station.orders import RELEASED_IDS
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.prizes import AddPrizes, Prizes
from risa_desktop.refusal import disk_full
from risa_desktop.rules.round import encode
from tests.evenings import refused


@pytest.fixture
def bank_url(tmp_path):
    return f"sqlite:///{tmp_path / 'hall-bank.sqlite'}"


@pytest.fixture
def desk(hall):
    return hall.join("desk", "desk")


@pytest.fixture
def jana(hall):
    return hall.register("Jana")


def unanswered(desk, order, fault="loses_replies"):
    setattr(desk.link, fault, True)
    with refused("no_answer"):
        desk.ask(order)
    setattr(desk.link, fault, False)


@pytest.mark.parametrize("fault", ["loses_replies", "cut"])
def test_the_desk_finds_out_by_itself_also_after_a_restart(hall, desk, jana, fault):
    unanswered(desk, HandInChips(jana.id, 100), fault)
    desk = hall.start("desk")
    assert [it.read_as(HandInChips) for it in desk.orders.waiting()] == [HandInChips(jana.id, 100)]
    assert desk.orders.news() == []
    desk.sync()
    desk = hall.start("desk")
    (order,) = desk.orders.news()
    assert (order.state, desk.orders.waiting(), hall.card(jana).wallet) == ("booked", [], 147)
    desk.orders.dismiss(order.id)
    assert hall.start("desk").orders.news() == []


@pytest.mark.parametrize("minutes", [0, 3, 60])
def test_doing_the_same_again_before_the_outcome_is_told_books_once(hall, desk, jana, minutes):
    unanswered(desk, HandInChips(jana.id, 100))
    desk = hall.start("desk")
    if minutes:
        desk.sync()
        desk.ask(Register("Petr"))
        hall.clock.seconds += 60 * minutes + 1
    desk.ask(HandInChips(jana.id, 100))
    assert (hall.card(jana).wallet, desk.orders.news()) == (147, [])
    desk.ask(HandInChips(jana.id, 100))
    assert hall.card(jana).wallet == 247


def test_the_same_after_another_dealing_with_the_guest_is_a_new_order(hall, desk, jana):
    unanswered(desk, HandInChips(jana.id, 20))
    desk.ask(DrawChips(jana.id, 20))
    hall.clock.seconds += 60
    desk.ask(HandInChips(jana.id, 20))
    assert hall.card(jana).wallet == 67
    assert [order.state for order in desk.orders.news()] == ["booked"]


def test_the_same_after_the_outcome_was_told_is_a_new_order(hall, desk, jana):
    unanswered(desk, HandInChips(jana.id, 20))
    desk.sync()
    desk.orders.mark_told(desk.orders.news()[0].id)
    desk.ask(HandInChips(jana.id, 20))
    assert hall.card(jana).wallet == 87


def test_a_guest_registered_without_an_answer_is_named_afterwards(hall, desk):
    unanswered(desk, Register("Worf"))
    desk.sync()
    assert [desk.orders.news()[0].answer] == [
        encode(card.id) for card in hall.bank.ask(FindGuests())
    ]


def test_an_order_of_the_offices_is_sent_again_too(hall, desk):
    unanswered(desk, AddPrizes("Tribble", 5), "cut")
    hall.start("desk").sync()
    assert [line.prize.name for line in hall.bank.ask(Prizes())] == ["Tribble"]


def test_an_order_refused_later_is_told_with_its_cause(hall, desk, jana):
    unanswered(desk, DrawChips(jana.id, 40), "cut")
    hall.bank.ask(DrawChips(jana.id, 10))
    desk.sync()
    (order,) = desk.orders.news()
    assert (order.state, order.refusal.code) == ("refused", "not_enough_credits")
    hall.bank.ask(HandInChips(jana.id, 10))
    with refused("never_arrived"):  # a copy that was held up on its way
        desk.link.deliver(order.read_as(DrawChips), order.id, "")
    assert hall.card(jana).wallet == 47
    desk.ask(DrawChips(jana.id, 40))
    assert hall.card(jana).wallet == 7


@pytest.mark.parametrize(
    ("fault", "state", "stage"), [("cut", "refused", "open"), ("loses_replies", "booked", "count")]
)
def test_an_order_about_the_evening_never_strikes_late(hall, desk, fault, state, stage):
    unanswered(desk, MoveToStage("open", "count"), fault)
    desk.sync()
    assert (desk.orders.news()[0].state, hall.bank.ask(GetEvening()).stage) == (state, stage)


def test_while_the_bank_is_away_a_new_order_is_plainly_not_booked(hall, desk, jana):
    unanswered(desk, HandInChips(jana.id, 20), "cut")
    desk.link.cut = True
    with refused("bank_away"):
        desk.ask(HandInChips(jana.id, 5))
    desk.link.cut = False
    desk.sync()
    desk.link.cut = True
    assert not desk.sync()
    with refused("bank_away"):
        desk.ask(DrawChips(jana.id, 5))
    desk.link.cut = False
    desk.sync()
    assert hall.card(jana).wallet == 67


def test_a_disconnected_desk_does_not_call_a_booked_order_refused(hall, desk, jana):
    other = hall.join("other", "desk")
    unanswered(desk, HandInChips(jana.id, 20))
    for station in (desk, other):
        hall.bank.ask(RevokeStation(station.id))
    with refused("no_answer"):
        desk.ask(HandInChips(jana.id, 20))
    with refused("revoked"):
        other.ask(HandInChips(jana.id, 20))
    assert (desk.orders.news(), other.orders.waiting()) == ([], [])


def test_an_order_that_cannot_be_stored_is_not_sent(hall, desk, jana, monkeypatch):
    def no_room():
        raise disk_full()

    monkeypatch.setattr(desk.table.database, "write", no_room)
    with refused("disk_full"):
        desk.ask(HandInChips(jana.id, 20))
    assert (hall.card(jana).wallet, desk.orders.waiting()) == (47, [])


def test_queued_orders_are_booked_in_turn_and_a_refused_one_is_news(hall, desk, jana):
    desk.link.cut = True
    for request in (*[HandInChips(jana.id, 20)] * 2, DrawChips(jana.id, 80), DrawChips(jana.id, 8)):
        desk.orders.queue(request, "Eva")
    hall.start("desk").sync()
    states = [order.state for order in hall.start("desk").orders.news()]
    assert (states, hall.card(jana).wallet) == (["refused"], 7)


def test_an_order_that_the_release_left_unanswered_is_booked_once(hall, desk, jana):
    order = HandInChips(jana.id, 20)
    desk.link.deliver(order, "RELEASED", "")
    with desk.table.database.write() as db:
        key = f"HandInChips {sha256(encode(order).encode()).hexdigest()}"
        RELEASED_IDS.save(db, {key: "RELEASED"})
    for wallet in (67, 87):
        hall.start("desk").ask(order)
        assert hall.card(jana).wallet == wallet
