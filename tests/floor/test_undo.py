"""A cashier's bookings are taken back, and guests merged and removed."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.access import give_pass
from risa_desktop.floor.bank.guests.guests import (
    FindGuests,
    GetGuest,
    GuestByBadge,
    MakeSpares,
    ReplaceBadge,
    copy_of,
)
from risa_desktop.floor.bank.guests.merging import (
    FOLLOWING,
    MergeGuests,
    PacksBack,
    PreviewMerge,
    RemoveGuest,
)
from risa_desktop.floor.bank.guests.packs import AddBadge, CheckIn, IssuePack, Register
from risa_desktop.floor.bank.guests.passes import holder_of
from risa_desktop.floor.bank.guests.undo import UndoBooking, UndoLast
from risa_desktop.floor.bank.guests.wallets import (
    CorrectBalance,
    DrawChips,
    GuestHistory,
    HandInChips,
    HandInNothing,
)
from risa_desktop.floor.bank.tables.disputes import Notices, VoidRound
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import GetLastBooking, GuestBookings
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.dice.state import Mark
from risa_desktop.rules.game import Stake
from risa_desktop.wallet import schema
from risa_desktop.wallet.schema import bookings, former_guests
from tests.evenings import (
    card_of,
    change_rules,
    move_to,
    refused,
    register,
    seat_of,
    spin,
    throw_darts,
)
from tests.hall import Hall

CHIP_EVENING = "[packs]\nas_chips = true\npaper_coupons = true"


@pytest.fixture
def desk(station):
    yield station
    station.sync()
    assert verify(station.folder.path).problems == []


def undo(desk):
    last = desk.ask(GetLastBooking()).booking
    desk.ask(UndoLast(last.id, last.guest))


def win_coupon(desk, guest):
    sitting = desk.sit("darts", badge=guest.badge)
    won = throw_darts(desk, sitting, "T20", "T20", "T20")
    desk.table.leave(sitting)
    return won


@pytest.mark.parametrize(
    "order",
    [
        lambda guest: DrawChips(guest, 30),
        lambda guest: HandInChips(guest, 2000),
        lambda guest: HandInNothing(guest),
        lambda guest: CorrectBalance(guest, -20, "slip"),
        lambda guest: CorrectBalance(guest, 20, "slip"),
        lambda guest: ReplaceBadge(guest),
        lambda guest: AddBadge(guest, "T-10047"),
        lambda guest: IssuePack(guest, paper=True),
        lambda guest: IssuePack(guest, paper=True, as_chips=False),
        lambda guest: RemoveGuest(guest),
    ],
)
def test_an_undone_booking_leaves_no_trace_on_the_guest(desk, order):
    jana = register(desk, "Jana")
    desk.ask(DrawChips(jana.id, 10))
    change_rules(desk, CHIP_EVENING)

    def traces():
        with desk.bank.transaction() as transaction:
            copy = copy_of(transaction, jana.id)
        return desk.ask(GuestByBadge(jana.badge)), desk.ask(GuestHistory(jana.id)), copy

    before = traces()
    desk.ask(order(jana.id))
    undo(desk)
    assert traces() == before
    with refused("undone_already"):
        undo(desk)


@pytest.mark.parametrize("as_chips", [False, True])
def test_a_check_in_is_undone_with_its_pack(desk, as_chips):
    desk.ask(ImportGuests((Listed(2, "Eva", "", "T-10047"),)))
    listed, (spare,) = desk.ask(FindGuests()), desk.ask(MakeSpares(1))
    for order in (
        CheckIn("T-10047", as_chips),
        CheckIn(spare, as_chips),
        Register("Petr", "", spare, as_chips),
        AddBadge(listed[0].id, spare, as_chips),
    ):
        desk.ask(order)
        undo(desk)
        assert desk.ask(FindGuests()) == listed
        with refused("badge_spare"):
            desk.ask(GuestByBadge(spare))
    assert desk.ask(CheckIn("T-10047")).first_pack


def test_an_undone_pack_gives_the_coupon_back_unless_its_round_is_void(desk):
    jana = register(desk, "Jana", 0)
    won = win_coupon(desk, jana)
    desk.ask(IssuePack(jana.id))
    undo(desk)
    assert (card_of(desk, jana).packs, card_of(desk, jana).holds_coupon) == (1, True)
    desk.ask(IssuePack(jana.id, won.coupon))
    desk.ask(VoidRound(won.id, "stood too close"))
    undo(desk)
    assert (card_of(desk, jana).packs, card_of(desk, jana).holds_coupon) == (1, False)


def test_what_was_spent_is_explained_and_stays(desk):
    jana = register(desk, "Jana")
    desk.ask(HandInChips(jana.id, 100))
    sitting = desk.sit("roulette", badge=jana.badge)
    spin(desk, 2, (sitting, 60, "red"))
    with refused("spent_since") as caught:
        undo(desk)
    assert "takes 100 back, and the guest has only 87" in str(caught.value)
    assert card_of(desk, jana).credits == 87


def test_a_check_in_stays_once_the_guest_has_played(desk):
    jana = register(desk, "Jana")
    won = spin(desk, 1, (desk.sit("roulette", badge=jana.badge), 10, "red"))
    with refused("played_since"):
        undo(desk)
    desk.ask(VoidRound(won, "not her badge"))
    undo(desk)
    assert (card_of(desk, jana).packs, card_of(desk, jana).credits) == (0, 0)


def test_chips_that_came_back_are_not_credited_twice(desk):
    jana = register(desk, "Jana")
    desk.ask(DrawChips(jana.id, 40))
    desk.ask(HandInChips(jana.id, 40))
    with refused("chips_gone_since"):
        desk.ask(UndoBooking(desk.ask(GuestBookings(jana.id))[1].id, jana.id))


def test_an_older_booking_needs_the_pin_and_nothing_may_stand_on_it(desk):
    jana = register(desk, "Jana")
    desk.ask(HandInChips(jana.id, 100))
    desk.ask(HandInChips(jana.id, 5))
    _, older, check_in = desk.ask(GuestBookings(jana.id))
    desk.set_pin("4747")
    desk.guard.lock()
    with refused("not_last"):
        desk.ask(UndoLast(older.id, jana.id))
    with refused("pin_needed"):
        desk.ask(UndoBooking(older.id, jana.id))
    undo(desk)
    desk.guard.unlock("4747")
    with refused("booked_since"):
        desk.ask(UndoBooking(check_in.id, jana.id))
    desk.ask(UndoBooking(older.id, jana.id))
    assert card_of(desk, jana).credits == 47
    move_to(desk, "closed")
    with refused("evening_closed"):
        desk.ask(UndoBooking(check_in.id, jana.id))


def test_paper_coupons_need_the_rule_and_stop_at_four_packs(desk):
    jana = register(desk, "Jana")
    with refused("no_paper_coupons"):
        desk.ask(IssuePack(jana.id, paper=True))
    change_rules(desk, CHIP_EVENING)
    for _ in range(3):
        desk.ask(IssuePack(jana.id, paper=True))
    with refused("all_packs_drawn"):
        desk.ask(IssuePack(jana.id, paper=True))
    card = card_of(desk, jana)
    assert (card.packs, card.chips_out, card.chips_held) == (4, 141, 47)


def test_chips_confirmed_as_gone_are_not_awaited(desk):
    jana = register(desk, "Jana")
    desk.ask(DrawChips(jana.id, 47))
    throw_darts(desk, desk.sit("darts", badge=jana.badge), "miss", "miss", "miss")
    assert (card_of(desk, jana).chips_out, card_of(desk, jana).chips_held) == (47, 0)


def win_figure(desk, guest, figure):
    sitting, table = desk.sit("dice", badge=guest.badge), desk.table
    table.set_mode("dice", "real")
    table.play("dice", Stake(seat_of(desk, "dice", sitting).player, 5))
    table.play("dice", Mark(figure))
    paid = table.pay("dice").previous.id
    table.leave(sitting)
    return paid


def marks_of(desk, guest):
    with desk.bank.transaction() as transaction:
        return {mark.mark for mark in copy_of(transaction, guest.id).record.marks}


def test_a_merge_unites_credits_badges_and_cards_and_late_events_follow(desk):
    jana, twin = register(desk, "Jana"), register(desk, "Jana M.", nickname="Kira")
    won = win_figure(desk, twin, "away_team")
    win_figure(desk, jana, "admiral")
    sitting = desk.sit("roulette", badge=twin.badge)
    with refused("merge_seated"):
        desk.ask(MergeGuests(jana.id, twin.id))
    desk.table.leave(sitting)
    apart = desk.ask(FindGuests())

    foreseen = desk.ask(PreviewMerge(jana.id, twin.id))
    assert desk.ask(MergeGuests(jana.id, twin.id)) == foreseen
    undo(desk)
    assert desk.ask(FindGuests()) == apart
    assert marks_of(desk, jana) == {"admiral"}

    desk.ask(MergeGuests(jana.id, twin.id))
    (one,) = desk.ask(FindGuests())
    assert (one.name, one.nickname, one.packs, one.credits) == ("Jana", "Kira", 1, 47 + 20 + 15)
    assert desk.ask(GuestByBadge(twin.badge)) == desk.ask(GetGuest(twin.id)) == one
    assert marks_of(desk, jana) == {"admiral", "away_team"}
    assert desk.ask(GuestHistory(jana.id))[0].balance == one.credits

    desk.ask(VoidRound(won, "a die was cocked"))
    desk.ask(HandInChips(twin.id, 3))
    assert (card_of(desk, jana).credits, marks_of(desk, jana)) == (47 + 15 + 3, {"admiral"})
    with refused("same_guest"):
        desk.ask(MergeGuests(jana.id, twin.id))


@pytest.mark.parametrize(
    ("chips_back", "back"), [(True, PacksBack(1, 0, 47, 0)), (False, PacksBack(1, 0, 0, 47))]
)
def test_a_second_pack_as_chips_is_collected_or_listed(desk, chips_back, back):
    change_rules(desk, CHIP_EVENING)
    jana, twin = register(desk, "Jana"), register(desk, "Jana")
    assert desk.ask(MergeGuests(jana.id, twin.id, chips_back)).back == back
    assert card_of(desk, jana).chips_out == 94 - back.as_chips
    assert [it.text.code for it in desk.ask(Notices())] == ["merged_pack_spent"] * (not chips_back)


def test_a_merge_keeps_the_limit_of_packs(desk):
    change_rules(desk, "[packs]\npaper_coupons = true")
    jana, twin = register(desk, "Jana"), register(desk, "Jana")
    for guest in (jana, jana, jana, twin, twin):
        desk.ask(IssuePack(guest.id, paper=True))
    desk.ask(MergeGuests(jana.id, twin.id))
    assert (card_of(desk, jana).packs, card_of(desk, jana).credits) == (4, 188)


def test_an_undone_pack_does_not_set_the_size_of_one_that_is_taken_back(desk):
    jana, twin, petr = (register(desk, name) for name in ("Jana", "Jana", "Petr"))
    change_rules(desk, "[packs]\ncredits = 470\npaper_coupons = true")
    for guest in (jana, petr):
        desk.ask(IssuePack(guest.id, paper=True))
        undo(desk)
    assert desk.ask(MergeGuests(jana.id, twin.id)).back == PacksBack(1, 47)
    assert desk.ask(RemoveGuest(petr.id)) == PacksBack(1, 47)


@pytest.mark.parametrize("swapped", [False, True])
def test_a_merge_takes_back_the_second_first_pack_at_its_own_size(desk, swapped):
    jana = register(desk, "Jana")
    change_rules(desk, "[packs]\ncredits = 60")
    twin = desk.ask(Register("Jana"))
    change_rules(desk, "[packs]\ncredits = 100\npaper_coupons = true")
    desk.ask(IssuePack(jana.id, paper=True))
    pair = (twin, jana.id) if swapped else (jana.id, twin)
    assert desk.ask(MergeGuests(*pair)).back == PacksBack(1, 60)
    assert card_of(desk, jana).credits == 147


def test_packs_over_the_limit_are_the_newest_that_no_merge_has_taken_back(desk):
    def at_size(credits, order):
        change_rules(desk, f"[packs]\ncredits = {credits}\npaper_coupons = true")
        return desk.ask(order)

    jana, twin = at_size(10, Register("Jana")), at_size(20, Register("Jana"))
    for credits, guest in ((31, jana), (32, jana), (33, twin), (34, twin), (35, twin)):
        at_size(credits, IssuePack(guest, paper=True))
    third = at_size(70, Register("Jana"))
    assert desk.ask(MergeGuests(third, jana)).back == PacksBack(1, 70)
    assert desk.ask(MergeGuests(twin, third)).back == PacksBack(3, 20 + 35 + 34)
    assert desk.ask(GetGuest(twin)).credits == 10 + 31 + 32 + 33


def test_a_seat_is_called_home_under_a_merged_id_too(desk):
    jana, twin = register(desk, "Jana"), register(desk, "Jana")
    desk.ask(MergeGuests(jana.id, twin.id))
    desk.sit("roulette", badge=twin.badge)
    desk.ask(DrawChips(twin.id, 40))
    assert card_of(desk, jana).credits == 7


def test_an_undone_registration_frees_no_badge_that_another_has_by_now(desk):
    (spare,) = desk.ask(MakeSpares(1))
    petr = desk.ask(Register("Petr", "", spare))
    (check_in,) = desk.ask(GuestBookings(petr))
    desk.ask(RemoveGuest(petr))
    removal = desk.ask(GetLastBooking()).booking
    eva = desk.ask(Register("Eva", "", spare))
    for booking in (removal, check_in):
        desk.ask(UndoBooking(booking.id, petr))
    assert desk.ask(GuestByBadge(spare)).id == eva


def test_only_a_guest_who_has_not_played_is_removed(desk):
    jana, petr, eva = register(desk, "Jana"), register(desk, "Petr"), register(desk, "Eva", 60)
    desk.table.leave(desk.sit("roulette", badge=jana.badge))
    with refused("has_played"):
        desk.ask(RemoveGuest(jana.id))
    with refused("booked_since"):
        desk.ask(RemoveGuest(eva.id))
    desk.ask(RemoveGuest(petr.id))
    assert [it.name for it in desk.ask(FindGuests())] == ["Eva", "Jana"]
    with refused("no_such_badge"):
        desk.ask(CheckIn(petr.badge))


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (bookings.update().values(undone_by=None), "undoes no booking"),
        (bookings.update().values(undone_by=""), "not undone in full"),
        (former_guests.update().values(guest=None), "do not add up"),
    ],
)
def test_verify_checks_undos_and_merges(station, damage, problem):
    jana, twin = register(station, "Jana"), register(station, "Jana")
    station.ask(HandInChips(jana.id, 9))
    undo(station)
    station.ask(MergeGuests(jana.id, twin.id))
    with station.bank.database.write() as db:
        db.execute(damage)
    assert problem in " ".join(verify(station.folder.path).problems)


def test_a_merge_stays_once_an_older_booking_of_either_is_undone(desk):
    jana, twin = register(desk, "Jana", 500), register(desk, "Jana")
    desk.ask(HandInChips(twin.id, 100))
    desk.ask(MergeGuests(jana.id, twin.id))
    desk.ask(UndoBooking(desk.ask(GuestBookings(jana.id))[1].id, jana.id))
    with refused("mended_since"):
        undo(desk)


@pytest.mark.parametrize("checked_in", [True, False])
def test_chips_given_up_before_a_merge_come_back_to_the_guest_who_drew_them(desk, checked_in):
    desk.ask(ImportGuests((Listed(2, "Jana", "", "T-10047"),)))
    (jana,), twin = desk.ask(FindGuests()), register(desk, "Jana M.")
    if checked_in:
        desk.ask(CheckIn("T-10047"))
    desk.ask(DrawChips(twin.id, 47))
    desk.ask(HandInNothing(twin.id))
    nothing = desk.ask(GetLastBooking()).booking.id
    desk.ask(MergeGuests(jana.id, twin.id))
    with refused("booked_since"):
        desk.ask(UndoBooking(nothing, jana.id))
    undo(desk)
    desk.ask(UndoBooking(nothing, twin.id))
    assert [card_of(desk, guest).chips_held for guest in (jana, twin)] == [0, 47]


def test_a_phone_follows_a_merge_and_is_shut_out_when_they_part(desk):
    def holder():
        with desk.bank.transaction() as transaction:
            return getattr(holder_of(transaction, "digest"), "guest", None)

    jana, twin = register(desk, "Jana"), register(desk, "Jana")
    with desk.bank.transaction(writing=True) as transaction:
        give_pass(transaction, twin.id, "digest")
    desk.ask(MergeGuests(jana.id, twin.id))
    assert holder() == jana.id
    undo(desk)
    assert holder() is None


def test_a_merge_knows_every_table_that_names_a_guest():
    naming = {table for table in schema.metadata.tables.values() if "guest" in table.c}
    assert naming - set(FOLLOWING) == {schema.entries, schema.passes, schema.bests}


def test_a_removed_guest_is_back_if_a_table_had_seated_them(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        jana, away = hall.register("Jana"), hall.join("away")
        sitting = away.table.sit_without_bank("roulette", jana.badge)
        away.table.buy_in(sitting, 20)
        hall.bank.ask(RemoveGuest(jana.id))
        away.sync()
        assert hall.bank.ask(GuestByBadge(jana.badge)).credits == 20
        assert verify(hall.path, hall.url).problems == []
