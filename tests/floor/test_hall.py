import shutil

import pytest
from sqlalchemy import event

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.bank.tables.disputes import GetRound, Notices, VoidRound
from risa_desktop.floor.bank.tables.stations import ListStations, RecoverStation, RevokeStation
from risa_desktop.floor.messages import Ask
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.floor.table.state import Waiting
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import disk_full
from tests.evenings import bet, change_rules, refused, seat_of, spin, throw_darts


@pytest.fixture
def jana(hall):
    yield hall.register("Jana")
    assert verify(hall.path, hall.url).problems == []


def test_a_guest_who_walks_off_is_released_unless_in_a_round(hall, jana):
    north, south = hall.join("north"), hall.join("south")
    sitting = north.sit("roulette", badge=jana.badge)
    bet(north, sitting, 10, "red")
    north.sync()
    with refused("seated_in_round"):
        south.sit("rings", badge=jana.badge)
    north.sync()
    assert seat_of(north, "roulette", sitting)
    north.table.void(north.table.view("roulette").round.id, "walked off")
    north.sync()
    assert seat_of(south, "rings", south.sit("rings", badge=jana.badge)).credits == 47


def test_a_guest_whom_darts_refuses_keeps_their_seat_at_another_laptop(hall, jana):
    north, darts = hall.join("north"), hall.join("darts")
    sitting = north.sit("roulette", badge=jana.badge)
    north.sync()
    with refused("not_broke"):
        darts.sit("darts", badge=jana.badge)
    north.sync()
    assert seat_of(north, "roulette", sitting).credits == 47
    spin(north, 0, (sitting, 47, "red"))
    north.sync()
    with refused("seated_elsewhere"):
        darts.sit("darts", badge=jana.badge)
    north.sync()
    assert seat_of(darts, "darts", darts.sit("darts", badge=jana.badge)).stakes


def test_the_screen_says_where_unreachable_credits_are(hall, jana):
    north, south = hall.join("north"), hall.join("south")
    north.sit("roulette", badge=jana.badge)
    hall.clock.seconds += 60
    with refused("seated_out_of_reach") as caught:
        south.sit("roulette", badge=jana.badge)
    assert "(47) are at north" in str(caught.value)


def test_seating_by_name_takes_the_badges_ending_unless_that_is_turned_off(hall, jana):
    north = hall.join("north")
    with refused("wrong_ending"):
        north.sit("roulette", guest=jana.id)
    north.table.leave(north.sit("roulette", guest=jana.id, ending=jana.badge[-3:].lower()))
    change_rules(hall.bank, "[seats]\nask_badge_ending = false")
    assert seat_of(north, "roulette", north.sit("roulette", guest=jana.id)).credits == 47


def test_a_grant_whose_reply_was_lost_goes_straight_back(hall, jana):
    north = hall.join("north")
    north.link.loses_replies = True
    with refused("bank_away"):
        north.sit("roulette", badge=jana.badge)
    assert hall.card(jana).wallet == 0
    hall.start("north").sync()
    assert (hall.card(jana).wallet, hall.card(jana).seated_at) == (47, None)


def test_an_id_stored_ahead_serves_once_and_outlives_a_crash(hall, jana):
    north = hall.join("north")
    first = north.sit("roulette", badge=jana.badge)
    north.table.leave(first)
    commits = []
    event.listen(north.table.database.engine, "commit", commits.append)
    north.link.loses_replies = True
    asked = north.table.ask_for_seat("dice")
    assert (asked != first, commits) == (True, [])
    assert north.table.ask_for_seat("dice") != asked
    with refused("bank_away"):
        north.link.call(Exchange(north.table.report(Ask(asked, jana.badge))), "", "")
    assert hall.card(jana).seated_at == "north"
    hall.start("north").sync()
    assert (hall.card(jana).wallet, hall.card(jana).seated_at) == (47, None)


def test_a_guest_plays_at_three_tables_during_an_outage(hall, jana):
    north, south, east = tables = [hall.join(name) for name in ("north", "south", "east")]
    sitting = north.sit("roulette", badge=jana.badge)
    for table in tables:
        table.link.cut = True
    spin(north, 1, (sitting, 20, "red"))
    north.table.cash_out(sitting, 50)
    assert north.table.leave(sitting) == 17
    sitting = south.table.sit_without_bank("roulette", jana.badge, 50)
    spin(south, 2, (sitting, 30, "red"))
    assert south.table.leave(sitting, with_chips=True) == 20
    sitting = east.table.sit_without_bank("roulette", jana.badge, 20)
    spin(east, 17, (sitting, 1, "17"))
    assert not north.sync()
    assert (north.status.state, north.status.waiting) == ("offline", Waiting(5, 1, 17))
    for table in reversed(tables):
        table.link.cut = False
        assert table.sync()
    east.table.leave(sitting)
    east.sync()
    card = hall.card(jana)
    assert (card.wallet, card.chips_out) == (47 + 20 - 30 + 35, 50 - 50 + 20 - 20)


def test_a_coupon_won_out_of_reach_is_honoured_once(hall, jana):
    darts, petr = hall.join("darts"), hall.register("Petr")
    hall.bank.ask(DrawChips(jana.id, 47))
    darts.link.cut = True
    sitting = darts.table.sit_without_bank("darts", jana.badge)
    code = throw_darts(darts, sitting, "50", "25", "miss").coupon
    darts.table.leave(sitting)
    sitting = darts.table.sit_without_bank("darts", jana.badge)
    assert seat_of(darts, "darts", sitting).barred.code == "holds_coupon"
    with refused("no_such_coupon"):
        hall.bank.ask(IssuePack(petr.id, code))
    hall.bank.ask(IssuePack(jana.id, code.lower()))
    darts.link.cut = False
    darts.sync()
    with refused("coupon_used"):
        hall.bank.ask(IssuePack(jana.id, code))
    with refused("needs_coupon"):
        hall.bank.ask(IssuePack(jana.id))
    assert hall.card(jana).packs == 2


def test_a_recovered_table_that_comes_back_books_nothing_twice(hall, jana):
    north = hall.join("north")
    sitting = north.sit("roulette", badge=jana.badge)
    north.sync()
    spin(north, 1, (sitting, 20, "red"))
    assert hall.bank.ask(RecoverStation(north.id)) == 47
    assert hall.bank.ask(RecoverStation(north.id)) == 0
    hall.start("north").sync()
    (notice,) = hall.bank.ask(Notices())
    assert (hall.card(jana).credits, notice.text.code) == (67, "recovery_paid")
    assert [(line.lost, line.seats) for line in hall.bank.ask(ListStations())] == [(False, [])]


def test_a_journal_on_a_stick_is_booked_once_and_must_be_whole(hall, jana, tmp_path):
    north, stick = hall.join("north"), tmp_path / "stick.jsonl"
    sitting = north.sit("roulette", badge=jana.badge)
    spin(north, 1, (sitting, 20, "red"))
    north.table.leave(sitting)
    events = write_journal(north.table.database, north.table.identity, stick)
    whole = stick.read_bytes()
    for spoiled in (whole[:-20], whole.replace(b"Jana", b"Jane"), b"", b"name,badge\n"):
        stick.write_bytes(spoiled)
        with refused("not_a_journal"):
            read_journal(stick, hall.bank.ask)
    stick.write_bytes(whole.replace(b"\n", b"\r\n"))
    assert [read_journal(stick, hall.bank.ask).new_events for _ in "12"] == [events, 0]
    assert north.sync()
    assert hall.card(jana).wallet == 67


def test_the_bank_has_a_table_void_its_round(hall, jana):
    north = hall.join("north")
    sitting = north.sit("roulette", badge=jana.badge)
    paid = spin(north, 1, (sitting, 20, "red"))
    north.sync()
    hall.bank.ask(VoidRound(paid, "disputed"))
    north.sync()
    assert (hall.bank.ask(GetRound(paid)).status, hall.card(jana).credits) == ("voided", 47)


def test_the_pin_and_the_rules_reach_every_table_and_a_revoked_one_is_shut_out(hall):
    desk, north = hall.join("desk", "desk"), hall.join("north")
    change_rules(desk, "[packs]\ncredits = 50")
    desk.set_pin("1701")
    north.sync()
    assert (north.rules.packs.credits, north.guard.has_pin) == (50, True)
    hall.bank.ask(RevokeStation(north.id))
    assert not north.sync()
    assert north.status.problem.code == "revoked"


def test_a_copy_of_a_tables_folder_cannot_rewrite_its_journal(hall, jana):
    sitting = hall.join("north").sit("roulette", badge=jana.badge)
    hall.stations.pop("north").close()
    shutil.copytree(hall.path / "north", hall.path / "copy")
    for name, number in (("north", 2), ("copy", 1)):
        station = hall.start(name)
        spin(station, number, (sitting, 20, "red"))
        station.sync()
    assert (station.status.problem.code, hall.card(jana).credits) == ("restored_table", 27)


def test_chips_for_a_badge_that_already_has_a_seat_go_to_that_seat(hall, jana):
    north = hall.join("north")
    sitting = north.sit("rings", badge=jana.badge)
    assert north.table.sit_without_bank("roulette", jana.badge, 10) == sitting
    assert seat_of(north, "roulette", sitting).credits == 57


def test_a_grant_that_met_a_full_disk_goes_back_once_there_is_room(hall, jana, monkeypatch):
    north = hall.join("north")
    deliver = north.link.deliver

    def no_room():
        raise disk_full()

    def deliver_and_fill_the_disk(*call):
        monkeypatch.setattr(north.table.database, "write", no_room)
        return deliver(*call)

    monkeypatch.setattr(north.link, "deliver", deliver_and_fill_the_disk)
    with refused("disk_full"):
        north.sit("roulette", badge=jana.badge)
    monkeypatch.undo()
    north.table.release_idle()
    assert seat_of(north, "roulette", north.sit("roulette", badge=jana.badge)).credits == 47
