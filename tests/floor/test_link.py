"""What goes between a table and its bank, and when."""

import threading
from contextlib import closing

import pytest

from risa_desktop.floor.bank.calls import AnswerCall, GetCalls
from risa_desktop.floor.bank.erasure import GetSweeps
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, DrawChips
from risa_desktop.floor.bank.recovery.rivalry import GetContest, as_rival, meet
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.tables.disputes import GetRound, Notices, VoidRound
from risa_desktop.floor.bank.tables.stations import ListStations, RecoverStation, RevokeStation
from risa_desktop.floor.station import bank_copy, courier
from risa_desktop.floor.station.calls import AGAIN_SECONDS
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.rules.roulette.game import Land, Lock, Spin
from risa_desktop.wallet.database import open_file
from tests.bank_lives import LaptopHall, rows_of
from tests.evenings import bet, change_rules, move_to, refused, register, spin, throw_darts


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


def line_of(hall, station):
    return next(line for line in hall.bank.ask(ListStations()) if line.id == station.id)


def test_a_table_that_reports_is_in_reach_and_no_longer_lost(hall):
    north = hall.join("north")
    hall.clock.seconds += 60
    hall.bank.ask(RecoverStation(north.id))
    assert (line_of(hall, north).in_reach, line_of(hall, north).lost) == (False, True)
    assert north.sync()
    assert (line_of(hall, north).in_reach, line_of(hall, north).lost) == (True, False)


def test_a_disconnected_table_hears_only_what_to_erase(hall):
    north = hall.join("north")
    hall.bank.ask(RevokeStation(north.id))
    assert north.ask(GetSweeps()) == []
    with refused("revoked"):
        north.ask(GetEvening())


def test_a_restored_bank_learns_a_table_and_its_guest_from_a_journal_file(hall):
    known, file = hall.join("known"), hall.path / "north.jsonl"
    hall.keeper.back_up()
    change_rules(hall.cashier, "[roulette.returns]\neven_money = 3")
    north, jana = hall.join("north"), hall.register("Jana")
    spin(north, 1, (north.sit("roulette", badge=jana.badge), 10, "red"))
    write_journal(north.table.database, north.table.identity, file)
    hall.restore(hall.keeper.last.file)
    assert read_journal(file, hall.bank.ask).station_name == "north"
    assert [(card.name, card.credits) for card in hall.bank.ask(FindGuests())] == [("Jana", 67)]
    assert [notice.text.code for notice in hall.bank.ask(Notices())] == ["strange_rules"]
    assert hall.bank.ask(GetEvening()).catching_up
    assert known.sync() and not hall.bank.ask(GetEvening()).catching_up


def test_a_bank_opens_beside_a_table_that_was_killed_as_it_was_made(hall):
    hall.register("Jana")
    hall.stations.pop("cashier").close()
    hall.cashier.folder.table_file.unlink()
    open_file(hall.cashier.folder.table_file).close()
    with open_bank(hall.cashier.folder.path) as bank:
        assert bank.ask(GetEvening()).guests == 1


def test_a_result_that_the_felt_has_yet_to_show_stays_out_of_the_report(hall):
    north = hall.join("north")
    north.table.set_mode("roulette", "screen")
    north.table.suspense.act_out("roulette", True)
    bet(north, north.sit("roulette", badge=hall.register("Jana").badge), 10, "red")
    public = north.table.report()
    north.table.play("roulette", Lock())
    ended = north.table.play("roulette", Spin()).previous.id
    assert north.table.report(public_only=True) == public
    north.table.suspense.reveal("roulette", ended)
    assert north.table.report(public_only=True).last > public.last


def test_a_whole_exchange_also_reports_what_the_bank_asked_for_during_a_reveal(hall):
    north = hall.join("north")
    sitting = north.sit("roulette", badge=hall.register("Jana").badge)
    paid = spin(north, 1, (sitting, 10, "red"))
    assert north.sync()
    north.table.suspense.act_out("dice", True)
    north.table.suspense.begin("dice", "on the felt", north.table.delivered)
    hall.bank.ask(VoidRound(paid, "wrong number"))
    assert north.sync() and hall.bank.ask(GetRound(paid)).status == "voided"


def test_a_move_and_the_end_of_the_program_wait_for_no_poll(hall, monkeypatch):
    for module in (courier, bank_copy):
        monkeypatch.setattr(module, "POLL_SECONDS", 60)
    desk, heard = hall.join("desk", "desk"), threading.Event()
    hall.bank.changes.subscribe(lambda _: heard.set())
    desk.start()
    desk.table.count_chips("float", 500)
    assert heard.wait(20)
    closing_it = threading.Thread(target=desk.close)
    closing_it.start()
    closing_it.join(20)
    assert not closing_it.is_alive()


def test_a_trouble_that_was_answered_calls_again_only_after_a_while(hall):
    north = hall.join("north")

    def calls_after(seconds):
        hall.clock.seconds += seconds
        north.calls.call_while("battery", True)
        assert north.sync()
        return hall.bank.ask(GetCalls())

    (call,) = calls_after(0)
    hall.bank.ask(AnswerCall(call.id))
    assert calls_after(0) == calls_after(AGAIN_SECONDS - 1) == []
    assert [call.reason for call in calls_after(1)] == ["battery"]


def test_chips_drawn_after_a_game_for_a_coupon_are_not_lost_with_it_and_a_pack_frees_the_seat(hall):
    north, jana = hall.join("north"), register(hall.cashier, "Jana", 0)
    throw_darts(north, north.sit("darts", badge=jana.badge), "T20", "T20", "T20")
    hall.bank.ask(CorrectBalance(jana.id, 20, "owed"))
    hall.bank.ask(DrawChips(jana.id, 20))
    assert north.sync() and hall.card(jana).chips_held == 20
    hall.bank.ask(IssuePack(jana.id))
    assert north.sync() and hall.card(jana).seated_at is None


def test_the_house_bears_only_the_claim_that_a_table_looked_for(hall):
    north, south, jana = hall.join("north"), hall.join("south"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    first, second = (spin(north, 1, (sitting, 10, "red")) for _ in range(2))
    north.table.leave(sitting, with_chips=True)
    assert north.sync()
    sitting = south.sit("rings", badge=jana.badge)
    north.table.void(first, "wrong number")
    assert north.sync()
    south.table.receive(south.ask(Exchange(south.table.report())))  # and finds the seat empty
    north.table.void(second, "wrong number")
    assert north.sync()
    south.table.buy_in(sitting, 30)
    assert south.sync() and hall.card(jana).credits == 20


def test_closing_twice_leaves_the_standings_fixed(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    spin(north, 1, (north.sit("roulette", badge=jana.badge), 10, "red"))
    for _ in range(2):
        move_to(hall.cashier, "closed")
        assert north.sync()
    assert (hall.card(jana).wallet, hall.bank.ask(Standings())[0].credits) == (57, 47)


def test_a_table_that_forgets_the_names_keeps_only_those_who_sit_there(hall):
    north, jana, petr = hall.join("north"), hall.register("Jana"), hall.register("Petr")
    north.sit("rings", badge=jana.badge)
    north.table.leave(north.sit("rings", badge=petr.badge))
    north.forget_names()
    known = rows_of(north.table.database)["known_guests"]
    assert [(row.id, row.name) for row in known] == [(jana.id, "")]


def test_an_order_waits_no_longer_than_its_patience_for_a_silent_table(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    north.sit("rings", badge=jana.badge)
    with refused("credits_at_table"):
        hall.cashier.ask(DrawChips(jana.id, 5))
    assert north.sync() and hall.card(jana).wallet == 47


def test_a_bank_that_a_running_one_has_stopped_shows_the_figures_of_both(hall):
    old, _ = hall.bank, hall.join("desk", "desk")
    hall.take_over("desk")
    north = hall.join("north")
    spin(north, 1, (north.sit("roulette", badge=hall.register("Jana").badge), 10, "red"))
    assert north.sync()
    with hall.bank.transaction() as theirs, old.rising() as ours:
        meet(ours, as_rival(theirs))
    contest = old.ask(GetContest())
    assert (contest.ours.rounds, contest.theirs.rounds, contest.theirs.credits) == (0, 1, 57)


def test_a_claim_leaves_the_seat_with_the_payout_and_the_view_is_newer(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    won = spin(north, 1, (sitting, 40, "red"))
    before = bet(north, sitting, 87, "red")
    assert north.table.void(won, "wrong number") == 40
    north.table.play("roulette", Lock())
    north.table.play("roulette", Land(1))
    after = north.table.pay("roulette")
    assert (after.seat(sitting).credits, after.seat(sitting).collected) == (134, 40)
    assert after.version > before.version


def test_the_house_takes_back_what_it_bore_only_once(hall):
    north, jana = hall.join("north"), hall.register("Jana")
    sitting = north.sit("roulette", badge=jana.badge)
    paid = spin(north, 1, (sitting, 10, "red"))
    north.table.leave(sitting, with_chips=True)
    for number, borne in ((2, 20), (1, 0)):
        north.table.correct(paid)
        north.table.play("roulette", Land(number))
        paid = north.table.pay("roulette").previous.id
        assert north.sync()
        assert sum(claim.borne for claim in rows_of(hall.bank.database)["claims"]) == borne
    assert (paid, north.table.waiting().events) == (f"{north.id}-3", 0)


def test_a_restored_bank_is_a_candidate_until_a_table_other_than_its_own_follows(hall):
    north = hall.join("north")
    spare = hall.restore(hall.keeper.back_up().file)
    assert spare.sync() and spare.ask(GetOrigin()).candidate
    assert north.sync() and not spare.ask(GetOrigin()).candidate
