from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests.guests import (
    FindGuests,
    FindNames,
    GuestByBadge,
    MakeSpares,
    Namesakes,
    ReplaceBadge,
)
from risa_desktop.floor.bank.guests.packs import CheckIn, IssuePack, Register, RegisterSimulated
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.wallets import (
    CorrectBalance,
    DrawChips,
    GuestHistory,
    HandInChips,
)
from risa_desktop.office.requests.rule_log import ChangeRules
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Withdraw
from risa_desktop.rules.house import default_text
from risa_desktop.wallet.database import open_url
from tests.evenings import (
    bet,
    card_of,
    refused,
    register,
    seat_of,
    spin,
    throw_darts,
)


def test_guests_are_found_by_badge_name_or_nickname_whatever_the_accents(hall):
    desk = hall.join("desk", "desk")
    jana = register(desk, "Jana Nováková", nickname="Žofie")
    register(desk, "100% _Petr_")
    assert (jana.credits, jana.packs) == (47, 1)
    for text in (jana.badge.lower(), "NOVAKOVA jan", "zofie"):
        assert desk.ask(FindGuests(text)) == [jana]
    assert [guest.name for guest in desk.ask(FindGuests("%"))] == ["100% _Petr_"]
    assert desk.ask(Namesakes("novakova  JANA")) == [jana]
    assert desk.ask(Namesakes("Jana")) == []


def test_a_guest_draws_four_packs_and_each_later_one_takes_a_coupon(hall):
    desk = hall.join("desk", "desk")
    jana = register(desk, "Jana")
    for packs in (2, 3, 4):
        desk.ask(DrawChips(jana.id, 47))
        with refused("needs_coupon"):
            desk.ask(IssuePack(jana.id))
        sitting = desk.sit("darts", badge=jana.badge)
        throw_darts(desk, sitting, "T20", "S5", "miss")
        assert seat_of(desk, "darts", sitting).barred.code == "holds_coupon"
        desk.ask(IssuePack(jana.id))
        assert (card_of(desk, jana).packs, card_of(desk, jana).wallet) == (packs, 47)
    desk.ask(DrawChips(jana.id, 47))
    sitting = desk.sit("darts", badge=jana.badge)
    assert seat_of(desk, "darts", sitting).barred.code == "all_packs_drawn"
    with refused("all_packs_drawn"):
        desk.ask(IssuePack(jana.id))


def test_one_scan_at_the_door_issues_one_pack(hall):
    (spare,) = hall.bank.ask(MakeSpares(1))
    first, second = hall.bank.ask(CheckIn(spare)), hall.bank.ask(CheckIn(spare))
    assert (first.guest, first.first_pack, second.first_pack) == (second.guest, True, False)
    assert hall.bank.ask(GuestByBadge(spare)).credits == 47


def test_a_lost_badge_stops_working(station):
    jana = register(station, "Jana")
    fresh = station.ask(ReplaceBadge(jana.id))
    with refused("badge_retired"):
        station.sit("roulette", badge=jana.badge)
    assert seat_of(station, "roulette", station.sit("roulette", badge=fresh)).credits == 47


def test_drawing_chips_calls_the_guests_seat_home(station):
    jana = register(station, "Jana")
    sitting = station.sit("roulette", badge=jana.badge)
    bet(station, sitting, 5, "odd")
    station.table.play("roulette", Withdraw(sitting))
    spin(station, 1, (sitting, 25, "red"))
    station.ask(DrawChips(jana.id, 70))
    station.ask(HandInChips(jana.id, 5))
    station.ask(CorrectBalance(jana.id, -7, "counted twice"))
    history = [
        (line.kind, line.change, line.balance) for line in station.ask(GuestHistory(jana.id))
    ]
    assert history[::-1] == [
        ("pack", 47, 47),
        ("stake", -25, 22),
        ("payout", 50, 72),
        ("chips_out", -70, 2),
        ("chips_in", 5, 7),
        ("correction", -7, 0),
    ]
    assert card_of(station, jana).chips_out == 65


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (lambda guest: DrawChips(guest, 48), "not_enough_credits"),
        (lambda guest: DrawChips(guest, -5), "bad_amount"),
        (lambda guest: HandInChips(guest, 10**30), "bad_amount"),
        (lambda guest: CorrectBalance(guest, 5, " "), "needs_reason"),
        (lambda guest: CorrectBalance(guest, -48, "why"), "not_enough_credits"),
        (lambda guest: Register(" "), "needs_name"),
        (lambda guest: ChangeRules(default_text(), "[packs]\ncredits = 0"), "wrong_setting"),
    ],
)
def test_a_bad_order_changes_nothing(station, order, code):
    jana = register(station, "Jana")
    with refused(code):
        station.ask(order(jana.id))
    assert station.ask(FindGuests()) == [jana]


def test_an_order_whose_reply_was_lost_is_booked_once_even_across_a_restart(hall):
    desk, jana = hall.join("desk", "desk"), hall.register("Jana")
    desk.link.loses_replies = True
    with refused("no_answer"):
        desk.ask(DrawChips(jana.id, 10))
    desk = hall.start("desk")
    desk.ask(DrawChips(jana.id, 10))
    assert hall.card(jana).wallet == 37
    desk.ask(DrawChips(jana.id, 10))
    assert hall.card(jana).wallet == 27


def test_a_table_cannot_do_the_cashiers_work_or_see_badges(hall):
    table, jana = hall.join("table"), hall.register("Jana")
    for request in (IssuePack(jana.id), CorrectBalance(jana.id, 5, "why"), FindGuests("Jana")):
        with refused("desk_only"):
            table.ask(request)
    with refused("real_evening"):
        table.ask(RegisterSimulated("Petr", ""))
    assert jana.badge not in repr(table.ask(FindNames("jana")))


def test_two_banks_on_one_database_never_overdraw(hall):
    jana = hall.register("Jana")

    def draw(bank):
        with suppress(Refused):
            bank.ask(DrawChips(jana.id, 2))
            return 2
        return 0

    with closing(Bank(open_url(hall.url))) as second, ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(draw, [hall.bank, second] * 20)) == 46
    assert hall.card(jana).wallet == 1


def test_equal_credits_share_a_place_and_seated_credits_count(station):
    for name, credits in (("Cyril", 10), ("Bára", 90), ("Adam", 90), ("Dana", 100)):
        badge = register(station, name, credits).badge
    station.sit("roulette", badge=badge)
    ranking = [(line.place, line.name) for line in station.ask(Standings())]
    assert ranking == [(1, "Dana"), (2, "Adam"), (2, "Bára"), (4, "Cyril")]
