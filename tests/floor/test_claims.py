"""A guest with 100 wins 900 at rings, and the round is then changed."""

import pytest

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.wallets import (
    CorrectBalance,
    DrawChips,
    GuestHistory,
    HandInChips,
)
from risa_desktop.floor.bank.tables.disputes import Notices, VoidRound
from risa_desktop.floor.bank.tables.stations import ListStations, RecoverStation
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.game import Stake, Withdraw
from risa_desktop.rules.rings import Mark
from risa_desktop.rules.roulette.game import Land, Lock
from tests.evenings import bet, change_rules, refused, seat_of, spin


@pytest.fixture
def bank_url(tmp_path):
    """The simulation takes claims to PostgreSQL."""
    return f"sqlite:///{tmp_path / 'hall-bank.sqlite'}"


@pytest.fixture
def jana(hall):
    card = hall.register("Jana")
    hall.bank.ask(CorrectBalance(card.id, 53, "to begin with"))
    yield card
    in_step(hall)
    assert verify(hall.path, hall.url).problems == []
    seats = [seat for line in hall.bank.ask(ListStations()) for seat in line.seats if seat.guest]
    told = hall.bank.ask(GuestHistory(card.id))[0].balance
    assert told + sum(seat.at_stake for seat in seats) == hall.card(card).credits


@pytest.fixture
def north(hall):
    return hall.join("north")


@pytest.fixture
def south(hall):
    return hall.join("south")


@pytest.fixture
def won(north, jana):
    """The round. She still sits at north."""
    paid = throw(north, north.sit("rings", badge=jana.badge), 100, won=True)
    north.sync()
    return paid


def stake(station, sitting, credits):
    station.table.play("rings", Stake(seat_of(station, "rings", sitting).player, credits))


def throw(station, sitting, credits, *, won):
    stake(station, sitting, credits)
    station.table.play("rings", Mark(won))
    return station.table.pay("rings").previous.id


def correct(station, round_id, *, won):
    station.table.correct(round_id)
    station.table.play("rings", Mark(won))
    station.table.pay("rings")
    return next(each.id for each in station.table.past_rounds("rings") if each.corrects == round_id)


def seat(station, game="rings"):
    (only,) = station.table.view(game).seats
    return only


def go(source, target, guest, game="rings", credits=None):
    source.table.leave(seat(source).id)
    source.sync()
    sitting = target.sit(game, badge=guest.badge, credits=credits)
    target.sync()
    return sitting


def in_step(hall):
    for station in [*hall.stations.values()] * 2:
        station.link.cut = False
        assert station.sync()


def outcome(hall, guest):
    """Her credits, and what the cashier was told."""
    in_step(hall)
    notices = reversed(hall.bank.ask(Notices()))
    return hall.card(guest).credits, [(n.text.code, n.text.values.get("credits")) for n in notices]


def test_the_office_voids_it_while_she_sits_at_another_table(hall, north, south, jana, won):
    go(north, south, jana)
    hall.bank.ask(VoidRound(won, "stood too near"))
    assert outcome(hall, jana) == (100, [])
    assert (seat(south).credits, seat(south).collected, seat(south).owes) == (100, 900, 0)
    stake(south, seat(south).id, 5)
    assert seat(south).collected == 0


@pytest.mark.parametrize("in_round", [False, True])
def test_she_sits_there_again_with_a_part_of_it(hall, north, jana, won, in_round):
    sitting = go(north, north, jana, credits=10)
    if in_round:
        stake(north, sitting, 10)
    north.table.void(won, "stood too near")
    assert seat(north).owes == 0
    assert outcome(hall, jana) == (100, [])
    assert seat(north).in_wallet == 100 - 10 * in_round


@pytest.mark.parametrize("bank", ["in reach", "away", "away, and a restart"])
def test_all_is_on_her_next_bet_and_that_is_taken_back(hall, north, jana, won, bank):
    sitting = seat(north).id
    stake(north, sitting, 1000)
    north.link.cut = bank != "in reach"
    assert north.table.void(won, "stood too near") == 900
    north.sync()
    if "restart" in bank:
        north = hall.start("north")
    assert seat(north).owes == 900
    assert north.table.play("rings", Withdraw(sitting)).seat(sitting).credits == 100
    assert outcome(hall, jana) == (100, [])


@pytest.mark.parametrize("table", ["north", "south"])
def test_it_is_corrected_to_a_loss_and_back(hall, north, south, jana, won, table):
    go(north, hall.stations[table], jana)
    lost = correct(north, won, won=False)
    assert outcome(hall, jana) == (0, [])
    correct(north, lost, won=True)
    assert outcome(hall, jana) == (1000, [])


@pytest.mark.parametrize("collected_meanwhile", [False, True])
def test_it_is_corrected_back_before_her_table_reports(
    hall, north, south, jana, won, collected_meanwhile
):
    sitting = go(north, south, jana)
    stake(south, sitting, 5)
    lost = correct(north, won, won=False)
    in_step(hall)
    if collected_meanwhile:
        south.table.play("rings", Withdraw(sitting))
    correct(north, lost, won=True)
    north.sync()
    assert outcome(hall, jana) == (1000, [])
    assert seat(south).owes == 0


@pytest.mark.parametrize(
    ("number", "left", "told"), [(1, 1100, []), (2, 0, [("claim_borne", 900)])]
)
def test_the_claim_waits_for_her_round_whatever_that_pays(
    hall, north, south, jana, won, number, left, told
):
    sitting = go(north, south, jana, "roulette")
    south.table.set_mode("roulette", "real")
    bet(south, sitting, 1000, "red")
    north.table.void(won, "stood too near")
    assert outcome(hall, jana)[1] == []
    assert seat(south, "roulette").owes == 900
    for move in (Lock(), Land(number)):
        south.table.play("roulette", move)
    assert south.table.pay("roulette").seat(sitting).credits == left
    assert outcome(hall, jana) == (left, told)


def test_leaving_with_chips_does_not_outrun_the_claim(hall, north, jana, won):
    stake(north, seat(north).id, 1000)
    north.table.void(won, "stood too near")
    assert north.table.leave(seat(north).id, with_chips=True) == 100
    assert outcome(hall, jana) == (0, [])


def test_credits_on_their_way_home_are_claimed_when_they_arrive(hall, north, south, jana, won):
    south.table.leave(go(north, south, jana))
    north.table.void(won, "stood too near")
    north.sync()
    assert outcome(hall, jana) == (100, [])


@pytest.mark.parametrize("reported", [False, True])
def test_chips_in_her_pocket_are_never_claimed(hall, north, jana, won, reported):
    sitting = seat(north).id
    north.table.cash_out(sitting, 700)
    north.table.void(won, "stood too near")
    if reported:
        north.sync()
    north.table.buy_in(sitting, 400)
    hall.bank.ask(HandInChips(jana.id, 300 * reported or 1))
    assert outcome(hall, jana) == (700 if reported else 400, [("claim_borne", 599 + reported)])


@pytest.mark.parametrize("seated", [False, True])
def test_a_correction_in_her_favour_repays_the_house_first(hall, north, jana, won, seated):
    north.table.cash_out(seat(north).id, 700)
    if not seated:
        north.table.leave(seat(north).id)
    lost = correct(north, won, won=False)
    assert outcome(hall, jana) == (0, [("claim_borne", 700)])
    correct(north, lost, won=True)
    assert outcome(hall, jana) == (300, [("claim_borne", 700), ("claim_repaid", 700)])


def test_what_the_house_bore_is_remembered_with_that_round_alone(hall, north, jana, won):
    sitting = seat(north).id
    other = throw(north, sitting, 50, won=False)
    north.table.leave(sitting, with_chips=True)
    lost = correct(north, won, won=False)
    north.table.void(other, "never thrown")
    assert outcome(hall, jana)[0] == 50
    north.table.void(lost, "never thrown")
    assert outcome(hall, jana) == (50, [("claim_borne", 1000), ("claim_repaid", 100)])


def test_what_the_house_bore_follows_a_merge(hall, north, won, jana):
    north.table.leave(seat(north).id)
    north.sync()
    hall.bank.ask(DrawChips(jana.id, 1000))
    lost = correct(north, won, won=False)
    north.sync()
    twin = hall.register("Jana N.")
    hall.bank.ask(MergeGuests(twin.id, jana.id))
    correct(north, lost, won=True)
    assert outcome(hall, twin)[0] == 0


@pytest.mark.parametrize("collected_meanwhile", [False, True])
def test_a_recovered_seat_pays_the_claim_once(hall, north, south, jana, won, collected_meanwhile):
    sitting = go(north, south, jana)
    stake(south, sitting, 5)
    north.table.void(won, "stood too near")
    in_step(hall)
    south.table.play("rings", Withdraw(sitting))
    if not collected_meanwhile:
        south.sync()
    hall.bank.ask(RecoverStation(south.id))
    assert hall.card(jana).wallet == 100
    assert outcome(hall, jana) == (100, [])


def test_both_her_seats_are_asked_in_turn(hall, north, south, jana, won):
    north.table.cash_out(seat(north).id, 400)
    south.table.sit_without_bank("rings", jana.badge, 400)
    in_step(hall)
    north.table.void(won, "stood too near")
    assert outcome(hall, jana) == (100, [])


def test_a_player_with_no_badge_pays_from_the_seat_too(hall, north, jana):
    sitting = north.table.walk_up("rings", 100)
    won = throw(north, sitting, 100, won=True)
    stake(north, sitting, 1000)
    north.table.void(won, "stood too near")
    north.sync()
    assert north.table.leave(sitting, with_chips=True) == 100
    assert outcome(hall, jana)[1] == []


def test_a_player_with_no_badge_who_has_left_is_listed(hall, north, jana):
    sitting = north.table.walk_up("rings", 110)
    won, lost = (throw(north, sitting, n, won=n == 100) for n in (100, 10))
    north.table.leave(sitting, with_chips=True)
    correct(north, correct(north, won, won=False), won=True)
    north.table.void(lost, "never thrown")
    told = [("claim_borne", 1000), ("claim_repaid", 1000), ("unpaid", 10)]
    assert outcome(hall, jana)[1] == told


def test_a_late_reply_does_not_collect_again(hall, north, south, jana, won):
    go(north, south, jana)
    north.table.void(won, "stood too near")
    north.sync()
    reply = south.link.call(Exchange(south.table.report()), "", "")
    for _ in range(2):
        south.table.receive(reply)
    assert seat(south).credits == 100


@pytest.mark.parametrize("table", ["north", "south"])
def test_a_correction_keeps_to_the_cap_on_wins(hall, north, south, jana, table):
    change_rules(hall.bank, "[rings]\nmax_wins = 1")
    lost = throw(north, north.sit("rings", badge=jana.badge), 10, won=False)
    there = hall.stations[table]
    throw(there, go(north, there, jana), 10, won=True)
    north.table.correct(lost)
    in_step(hall)
    north.table.play("rings", Mark(True))
    with refused("wins_capped"):
        north.table.pay("rings")
    assert outcome(hall, jana) == (180, [])


def test_a_win_past_the_cap_out_of_the_banks_sight_is_listed(hall, north, south, jana):
    change_rules(hall.bank, "[rings]\nmax_wins = 1")
    lost = throw(north, north.sit("rings", badge=jana.badge), 10, won=False)
    throw(south, go(north, south, jana), 10, won=True)
    correct(north, lost, won=True)
    assert outcome(hall, jana)[1] == [("past_limit", None)]


def test_a_correction_leaves_room_under_the_cap_for_the_round_in_play(hall, north, jana):
    change_rules(hall.bank, "[rings]\nmax_wins = 1")
    sitting = north.sit("rings", badge=jana.badge)
    lost = throw(north, sitting, 10, won=False)
    stake(north, sitting, 10)
    with refused("card_in_round"):
        correct(north, lost, won=True)


@pytest.mark.parametrize(("kept", "drawn"), [(0, 0), (90, 0), (90, 50)])
def test_chips_handed_in_come_to_her_seat_after_a_restart(hall, north, jana, kept, drawn):
    north.sit("rings", badge=jana.badge, credits=100 - kept)
    hall.start("north").sit("rings", badge=jana.badge)
    assert seat(hall.stations["north"]).credits == 100 - kept
    if drawn:
        hall.bank.ask(DrawChips(jana.id, drawn))
        in_step(hall)
    hall.bank.ask(HandInChips(jana.id, 20))
    if kept:
        in_step(hall)
    north = hall.start("north")
    north.sit("rings", badge=jana.badge)
    assert (seat(north).credits, seat(north).in_wallet) == (120 - drawn, 0)


def test_no_seat_grows_past_the_largest_amount(hall, north, jana):
    most = 1_000_000_000
    change_rules(hall.bank, f"[rings]\nmax_stake = {most}\nreturns = 10000")
    sitting = north.sit("rings", badge=jana.badge)
    throw(north, sitting, 100, won=True)
    lost = throw(north, sitting, 900_000, won=False)
    with refused("seat_too_rich"):
        correct(north, lost, won=True)
    north.table.cancel_correction("rings")
    throw(north, sitting, 100_000, won=True)
    with refused("seat_too_rich"):
        north.table.buy_in(sitting, 1)
    with refused("seat_too_rich"):
        throw(north, sitting, 5, won=True)
    north.table.play("rings", Withdraw(sitting))
    hall.bank.ask(HandInChips(jana.id, 7))
    go(north, north, jana, "roulette")
    assert (seat(north, "roulette").credits, seat(north, "roulette").in_wallet) == (most, 7)
    spin(north, 2, (seat(north, "roulette").id, 1, "red"))
    assert outcome(hall, jana) == (most + 6, [])
