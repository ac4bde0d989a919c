"""What the bank refuses: at the wrong time, for bad input, and in the wrong folder."""

import json
import shutil
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import select

from risa_desktop.floor.bank.announcements import MOST_ANNOUNCEMENTS, Announce
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.erasure import EraseNames
from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.guests import GetGuest, MakeSpares, add_guest
from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.offered_check_ins import OfferCheckIns
from risa_desktop.floor.bank.guests.packs import DrawSimulatedPack, IssuePack, Register
from risa_desktop.floor.bank.guests.passes import RedeemTicket, StripCodes
from risa_desktop.floor.bank.guests.undo import UndoBooking, UndoLast
from risa_desktop.floor.bank.guests.wallets import (
    CorrectBalance,
    DrawChips,
    HandInChips,
    HandInNothing,
)
from risa_desktop.floor.bank.hall_phones import SetWifi
from risa_desktop.floor.bank.occasion import SetOccasion
from risa_desktop.floor.bank.recovery.shipping import FetchRecords
from risa_desktop.floor.bank.settings import OfferedCheckIn
from risa_desktop.floor.bank.tables.awards import AwardEveryone, TakeBackAward
from risa_desktop.floor.bank.tables.disputes import ChangeStake, GetRound, VoidRound
from risa_desktop.floor.bank.tables.stations import RenameStation, RevokeStation
from risa_desktop.floor.codes import new_badge
from risa_desktop.floor.facts import Admitted
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.messages import Ask
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.rank import Rank
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.requests.rule_log import ChangeRules
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import MOST_CREDITS, Award
from risa_desktop.rules.house import default_text
from risa_desktop.rules.restake import StakeChange
from risa_desktop.wallet import schema
from risa_desktop.wallet.database import open_url
from risa_desktop.wallet.ledger import Head
from tests.bank_lives import LaptopHall, rows_of
from tests.evenings import card_of, change_rules, move_to, refused, register, spin, throw_darts
from tests.fair import FAIR
from tests.floor.refusals import refused_cleanly
from tests.phones import deal_poker

TOAST = Award("Toast: Cheers", 3, "played Toast")


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


def assert_refused(station, code, *requests):
    station.sync()
    before = rows_of(station.bank.database)["entries"]
    for request in requests:
        with refused(code):
            station.ask(request)
    assert rows_of(station.bank.database)["entries"] == before


@pytest.fixture
def takings(hall):
    """Orders that take credits away or give a later pack, each of which is sound for now."""
    cashier = hall.cashier
    change_rules(cashier, f"[packs]\npaper_coupons = true\n{FAIR}")
    jana, petr = register(cashier, "Jana"), register(cashier, "Petr")
    given = cashier.ask(AwardEveryone("attractions", TOAST, 0))
    eva = register(cashier, "Eva")
    cashier.ask(HandInChips(petr.id, 10))
    return jana, (
        AwardEveryone("attractions", TOAST, 1),
        TakeBackAward(given.id),
        MergeGuests(jana.id, petr.id),
        RemoveGuest(eva.id),
        IssuePack(jana.id, paper=True),
        CorrectBalance(jana.id, -5, "miscounted"),
        UndoLast(cashier.ask(GetLastBooking()).booking.id, petr.id),
    )


def test_a_closed_evening_books_nothing(hall, takings):
    (jana, orders), north = takings, hall.join("north")
    move_to(hall.cashier, "closed")
    others = HandInChips(jana.id, 5), HandInNothing(jana.id), Register("Latecomer")
    assert_refused(hall.cashier, "evening_closed", *orders, *others)
    with refused("evening_closed"):
        north.sit("rings", badge=jana.badge)  # it has not heard yet
    assert card_of(hall.cashier, jana).seated_at is None


def test_nothing_is_taken_while_a_restored_bank_waits_for_a_table(hall, takings):
    jana, orders = takings
    hall.join("silent")
    hall.keeper.back_up()
    hall.lose_bank()
    spare = hall.restore(hall.stick)
    *others, undo = orders
    older = UndoBooking(undo.booking, undo.guest)
    assert_refused(spare, "catching_up", *others, older, DrawChips(jana.id, 5))
    with refused("catching_up"):
        spare.sit("rings", badge=jana.badge)


def test_no_chips_go_out_once_they_are_coming_in(station):
    jana = register(station, "Jana")
    move_to(station, "cash_in")
    assert_refused(station, "no_more_chips", DrawChips(jana.id, 5))
    assert_refused(station, "no_more_packs", Register("Eva", as_chips=True))


def test_each_bad_request_names_its_cause(station):
    jana = register(station, "Jana")
    for code, request in (
        ("no_such_round", GetRound("NOBODY-1")),
        ("rules_too_large", ChangeRules(default_text(), "#" * 2**21)),
        ("no_such_guest", GetGuest("nobody")),
        ("code_too_short", Register("Petr", badge="A1")),
        ("bad_wifi_name", SetWifi("x" * 33, "")),
        ("bad_wifi_password", SetWifi("Risa", "short")),
        ("real_evening", DrawSimulatedPack(jana.badge)),
        ("no_such_station", RenameStation("NOBODY", "North")),
        ("own_station", RevokeStation(station.id)),
        ("no_such_booking", UndoBooking(99, jana.id)),
        ("bad_amount", CorrectBalance(jana.id, MOST_CREDITS + 1, "too much")),
    ):
        assert_refused(station, code, request)
    with pytest.raises(Refused, match="The wallet holds only 47"):
        station.ask(CorrectBalance(jana.id, -48, "too much"))
    with refused("bad_pin"):
        station.set_pin("12")


def test_only_so_many_announcements_wait(station):
    for number in range(MOST_ANNOUNCEMENTS):
        station.ask(Announce(f"Number {number}"))
    assert_refused(station, "too_many_announcements", Announce("One more"))


def test_a_seat_is_granted_only_what_a_guest_who_has_come_holds(station):
    jana = register(station, "Jana")
    with station.bank.transaction(writing=True) as transaction:
        expected = add_guest(transaction, "Petr", "", None)
    for code, whom in (
        ("not_checked_in", {"guest": expected}),
        ("not_enough_credits", {"guest": jana.id, "credits": 48}),
        ("bad_amount", {"guest": jana.id, "credits": -5}),
    ):
        with refused(code):
            station.sit("rings", **whom)
    station.table.leave(over := station.sit("rings", guest=jana.id))
    station.sync()
    for sitting in (over, "OTHER-1"):
        reply = station.ask(Exchange(station.table.report(Ask(sitting, jana.badge))))
        assert reply.answer.refusal.code == "sitting_over"


def test_a_second_coupon_lapses_when_the_first_is_redeemed(hall):
    jana, tables = register(hall.cashier, "Jana", 0), (hall.join("north"), hall.join("south"))
    for table in tables:  # neither has heard of the other's win
        sitting = table.table.sit_without_bank("darts", jana.badge)
        throw_darts(table, sitting, "T20", "T20", "T20")
        table.table.leave(sitting)
    assert all(table.sync() for table in tables)
    hall.cashier.ask(IssuePack(jana.id))
    with hall.bank.transaction() as transaction:
        assert sorted(transaction.db.scalars(select(schema.coupons.c.state))) == [
            "lapsed",
            "redeemed",
        ]
    assert_refused(hall.cashier, "needs_coupon", IssuePack(jana.id))


def test_a_table_needs_the_pin_to_change_it_or_its_evening(hall):
    hall.cashier.set_pin("1701")
    north = hall.join("north")
    for guarded in (lambda: north.set_pin(None), north.follow_bank):
        with refused("pin_needed"):
            guarded()


def test_a_journal_file_of_another_evening_or_version_is_refused(hall, station, tmp_path):
    north, file = hall.join("north"), tmp_path / "north.jsonl"
    write_journal(north.table.database, north.table.identity, file)
    with refused("other_evening"):
        read_journal(file, station.ask)
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format": 99}))
    with refused("journal_too_new"):
        read_journal(file, hall.cashier.ask)


def test_a_table_of_another_evening_is_not_heard(hall, station):
    north = hall.join("north")
    north.table.count_chips("float", 500)
    hall.bank = station.bank
    assert not north.sync() and north.status.problem.code == "other_evening"
    assert not rows_of(station.bank.database)["chip_counts"]


def test_a_folder_opens_only_as_what_it_is(hall, tmp_path):
    joined = hall.join("north").folder
    hall.stations.pop("north").close()
    with open_station(tmp_path / "other") as other:
        alone = other.folder
    for code, opening in (
        ("joined_elsewhere", lambda: open_station(joined.path)),
        ("joined_elsewhere", lambda: open_bank(joined.path)),
        ("no_evening", lambda: open_bank(tmp_path / "empty")),
    ):
        with refused(code), opening():
            pass
    with refused("no_evening"):
        alone.bring_back(Folder(tmp_path / "empty"))
    alone.bank_file.unlink()
    with refused("bank_missing"), open_bank(alone.path):
        pass
    hall.stations.pop("cashier").close()
    shutil.copy(hall.cashier.folder.bank_file, alone.bank_file)
    with refused("other_evening"), open_station(alone.path):
        pass


def test_a_void_from_the_office_waits_for_the_winners_hand(hall):
    north, jana = hall.join("north"), register(hall.cashier, "Jana", 100)
    sitting = north.sit("roulette", badge=jana.badge)
    won = spin(north, 1, (sitting, 50, "red"))
    north.table.move_seat(sitting, "holdem")
    deal_poker(north, "holdem")
    north.sync()
    hall.cashier.ask(VoidRound(won, "wrong number"))
    north.sync()
    assert card_of(hall.cashier, jana).credits == 150
    north.table.void(north.table.view("holdem").round.id, "misdeal")
    north.sync()
    assert card_of(hall.cashier, jana).credits == 100
    assert rows_of(hall.bank.database)["void_orders"] == []


def test_a_phone_is_told_why_its_code_or_ticket_opens_nothing(hall):
    jana, (spare,) = hall.register("Jana"), hall.bank.ask(MakeSpares(1))
    (strip,) = hall.bank.ask(StripCodes((spare,)))
    for code, typed in (("badge_is_no_pass", jana.badge), ("badge_spare", strip)):
        with refused(code), hall.bank.transaction(writing=True) as transaction:
            passes.join(transaction, typed, "digest")
    assert_refused(hall.cashier, "ticket_spent", RedeemTicket(f"{jana.id}.9999999999999.0"))
    assert rows_of(hall.bank.database)["passes"] == []


def test_a_phone_that_is_shut_out_takes_its_guests_strip_along(hall):
    jana = hall.register("Jana")
    (strip,) = hall.bank.ask(StripCodes((jana.badge,)))
    with hall.bank.transaction(writing=True) as transaction:
        passes.join(transaction, strip, "digest")
        assert passes.holder_of(transaction, "digest").guest == jana.id
    hall.bank.ask(passes.RevokePass(jana.id))
    with hall.bank.transaction(writing=True) as transaction:
        assert passes.holder_of(transaction, "digest") is None
        with refused("no_such_phone_code"):
            passes.join(transaction, strip, "digest")


def test_a_late_order_brings_no_erased_name_back(hall):
    move_to(hall.cashier, "closed")
    hall.bank.ask(EraseNames())
    late = OfferedCheckIn("1", 0, "", Admitted(None, None, 47), "Jana")
    for code, order in (
        ("takes_no_names", OfferCheckIns((late,))),
        ("evening_closed", Register("Jana")),
    ):
        with refused_cleanly(code, hall.bank):
            hall.bank.ask(order)


def test_a_booking_stays_once_something_that_is_no_booking_stands_on_it(hall):
    bank, north = hall.bank, hall.join("north")

    def undoing(order):
        bank.ask(order)
        last = bank.ask(GetLastBooking()).booking
        return UndoBooking(last.id, last.guest)

    change_rules(hall.cashier, f"[packs]\npaper_coupons = true\n{FAIR}")
    jana, twin, petr = map(hall.register, ("Jana", "Jana M.", "Petr"))
    removal = undoing(RemoveGuest(petr.id))
    north.table.sit_without_bank("rings", petr.badge)
    assert north.sync()
    merge = undoing(MergeGuests(jana.id, twin.id))
    bank.ask(AwardEveryone("attractions", TOAST, 0))
    check_in = undoing(Register("Eva"))
    hall.keeper.back_up()
    bank.ask(IssuePack(check_in.guest, paper=True))  # which only the table will remember
    north.table.leave(north.sit("rings", badge=bank.ask(GetGuest(check_in.guest)).badge))
    hall.lose_bank()
    hall.restore(hall.keeper.last.file)
    assert north.sync()
    for undo in (removal, merge, check_in):
        with refused_cleanly("played_since", hall.bank):
            hall.bank.ask(undo)


def test_a_round_takes_one_order_at_a_time_and_is_not_read_from_a_damaged_index(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    paid = spin(north, 1, (sitting, 10, "red"))
    assert north.sync()
    with refused_cleanly("stake_unchanged", hall.bank):
        hall.bank.ask(ChangeStake(paid, StakeChange(sitting, sitting, 10), "it was ten"))
    hall.bank.ask(VoidRound(paid, "wrong number"))
    with refused_cleanly("round_has_order", hall.bank):
        hall.bank.ask(ChangeStake(paid, StakeChange(sitting, sitting, 5), "it was five"))
    with hall.bank.database.write() as db:
        db.execute(schema.rounds.update(), {"seq": 1})
    with refused("no_such_round"):
        hall.bank.ask(GetRound(paid))


def test_a_bank_on_postgresql_ships_no_log(postgres_url):
    with closing(Bank(open_url(postgres_url))) as bank, refused("no_log"):
        bank.ask(FetchRecords("", Rank(), Head()))


def test_a_table_is_told_what_a_wallet_holds_and_that_a_badge_is_nobodys(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    with pytest.raises(Refused, match="The wallet holds only 47"):
        north.sit("rings", badge=jana.badge, credits=48)
    with pytest.raises(Refused, match="Nobody has this badge"):
        north.sit("rings", badge=new_badge(Random(1)))
    assert north.status.state == "online"


def test_a_logo_has_a_size(hall):
    def logo(width, height):
        header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + width.to_bytes(4) + height.to_bytes(4)
        return SetOccasion(Occasion(logo=header))

    bad = (0, 1), (1, 0), (901, 1), (1, 451)
    assert_refused(hall.cashier, "bad_logo", *(logo(*size) for size in bad))
    hall.cashier.ask(largest := logo(900, 450))
    assert hall.cashier.occasion == largest.occasion
