"""Crews, lots and the raffle, at the bank."""

from collections import Counter

import pytest
from msgspec.structs import replace

from risa_desktop.floor.bank.erasure import EraseNames
from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.settings import BOARD, Prize, Step
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from risa_desktop.office.requests import draws
from risa_desktop.office.requests.auction import TakeBid, WithdrawBid
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, RemovePrize, SellPrize
from risa_desktop.office.requests.rankings import Honours
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.requests.show import (
    CallBack,
    CallNext,
    GoToStep,
    IncludePart,
    StartShowOver,
)
from risa_desktop.rules.round import encode
from tests.evenings import (
    Clock,
    card_of,
    change_rules,
    move_to,
    refused,
    register,
    seeded,
    spin,
    throw_darts,
)
from tests.finale import enlist, go_to, walk
from tests.hall import Hall


def holders(station):
    return {line.prize.name: line.holder for line in station.ask(Prizes())}


def test_an_evening_that_uses_none_of_it_has_only_the_podium(station):
    spin(station, 17, (station.sit("roulette", badge=register(station, "Jana").badge), 1, "17"))
    board = station.ask(GetHallBoard())
    assert (board.crews, board.honours, board.scene) == ([], [], None)
    podium = [Step("podium"), Step("podium", "place", 1)]
    assert station.ask(GetShow()).steps == [BOARD, *podium, Step("thanks")]
    with refused("show_not_closed"):
        station.ask(GoToStep(BOARD, podium[1]))


def test_a_crew_counts_its_richest_members_who_compete(bank_url, tmp_path):
    hall = Hall(tmp_path, bank_url)
    desk = hall.join("desk", "desk")
    change_rules(desk, "[crews]\ncounted = 2")
    for name, credits, crew in (("A", 50, "Defiant"), ("B", 30, "DEFIANT"), ("C", 20, "defiant ")):
        enlist(desk, name, credits, crew)
    enlist(desk, "D", 80, "Voyager")
    enlist(desk, "Volunteer", 900, "Voyager", out_of_competition=True)
    enlist(desk, "E", 10, "Titan")
    crews = [(it.place, it.name, it.score, it.members) for it in desk.ask(GetHallBoard()).crews]
    assert crews == [(1, "Defiant", 80, 3), (1, "Voyager", 80, 1), (3, "Titan", 10, 1)]
    desk.ask(AddPrizes("Keg", 0, goes_to="crew", place=3))
    desk.ask(AddPrizes("Mug", 0, goes_to="raffle"))
    move_to(desk, "closed")
    walk(desk)
    assert holders(desk)["Keg"] == "Titan" and holders(desk)["Mug"] in list("ABCDE")
    hall.close()


def test_a_guest_out_of_competition_leaves_also_a_frozen_board(station):
    volunteer = register(station, "Volunteer")
    spin(station, 17, (station.sit("roulette", badge=volunteer.badge), 10, "17"))
    register(station, "Jana")
    station.ask(FreezeHall(True))
    station.ask(EditGuest(volunteer.id, "Volunteer", "", False, out_of_competition=True))
    for ranking in (station.ask(GetHallBoard()).leaders, station.ask(Standings())):
        assert [(it.place, it.name) for it in ranking] == [(1, "Jana")]
    assert station.ask(Honours()) == []


def test_equals_share_the_prizes_of_the_places_that_they_fill(station):
    for name, credits in (("A", 90), ("B", 90), ("C", 70), ("D", 60), ("E", 50)):
        register(station, name, credits)
    for name, place in (("Silver", 2), ("Gold", 1), ("Bronze", 3), ("Potato", 4), ("None", 9)):
        station.ask(AddPrizes(name, 0, goes_to="place", place=place))
    move_to(station, "closed")
    shown = [it.prize.name if it.prize else it.step.number for it in walk(station)]
    assert shown == ["Potato", 0, 3, "Bronze", 1, "Gold", "Silver", 0]
    won = holders(station)
    assert {won["Gold"], won["Silver"]} == {"A", "B"}
    assert (won["Bronze"], won["Potato"], won["None"]) == ("C", "D", "")


def test_an_absent_winners_prize_passes_down_the_line_and_can_come_back(station):
    jana, petr = register(station, "Jana", 90), register(station, "Petr", 50)
    station.ask(AddPrizes("Cup", 0, goes_to="place"))
    move_to(station, "closed")
    go_to(station, Step("podium", "prize", 1))
    for _ in range(2):  # a second press passes it no further
        station.ask(CallNext(1, jana.id))
    assert holders(station) == {"Cup": "Petr"}
    station.ask(CallNext(1, petr.id))
    assert holders(station) == {"Cup": ""}
    station.ask(CallBack(1, petr.id))
    assert holders(station) == {"Cup": "Petr"}
    for code, order in (
        ("prize_won", RemovePrize(1)),
        ("not_for_sale", SellPrize(1, jana.id, 5)),
        ("prizes_won", MoveToStage("closed", "open")),
    ):
        with refused(code):
            station.ask(order)
    station.ask(StartShowOver())
    move_to(station, "open")


def test_nobody_wins_the_raffle_twice_or_after_being_absent(station):
    for name in "ABCD":
        register(station, name)
    enlist(station, "Volunteer", 47, "", out_of_competition=True)
    station.ask(AddPrizes("Mug", 0, 5, goes_to="raffle"))
    move_to(station, "closed")
    absent = go_to(station, Step("raffle", "prize", 1))
    station.ask(CallNext(1, absent.prize.winner))
    walk(station)
    winners = [line.holder for line in station.ask(Prizes())]
    assert sorted([*winners[:3], absent.winners[0].name]) == list("ABCD")
    assert winners[3:] == ["", ""]


def test_seeded_draws_follow_the_tickets_odds(station, monkeypatch):
    idle, one, two = (register(station, name) for name in ("Idle", "One", "Two"))
    spin(station, 0, *((station.sit("roulette", badge=it.badge), 47, "red") for it in (one, two)))
    throw_darts(station, station.sit("darts", badge=two.badge), "miss", "miss", "miss")
    station.sync()
    wins, times = Counter(), 1800
    monkeypatch.setattr(draws, "put_back", lambda _, prize: wins.update([prize.winner]))
    with station.bank.transaction() as transaction:
        for number in range(times):
            draws.draw(transaction, Prize(number, "Mug", 0, goes_to="raffle"))
    due = {idle.id: times / 6, one.id: times * 2 / 6, two.id: times * 3 / 6}
    # Chi-squared with two degrees of freedom passes this once in a thousand times.
    assert sum((wins[guest] - n) ** 2 / n for guest, n in due.items()) < 13.8


def test_a_bank_that_never_heard_of_a_draw_makes_the_same_one(station, tmp_path):
    for number in range(20):
        register(station, f"Guest {number}")
    station.ask(AddPrizes("Mug", 0, 3, goes_to="raffle"))
    move_to(station, "closed")
    back_up(station.folder.path, tmp_path / "before.zip")
    walk(station)
    restore(tmp_path / "other", tmp_path / "before.zip")
    with open_station(tmp_path / "other") as other:
        assert not any(holders(other).values())
        walk(other)
        assert other.ask(Prizes()) == station.ask(Prizes())


def test_a_guest_who_is_left_off_is_unnamed_in_every_step(station):
    shy = register(station, "Zora Tajná", nickname="Sloan")
    spin(station, 17, (station.sit("roulette", badge=shy.badge), 10, "17"))
    station.ask(EditGuest(shy.id, "Zora Tajná", "Sloan", unlisted=True, crew="Defiant"))
    for way in ("sale", "place", "honour", "crew", "raffle"):
        station.ask(AddPrizes(way, 5, goes_to=way, honour="gain"))
    told = [encode(station.ask(GetHallBoard()))]
    move_to(station, "cash_in")
    station.sync()
    move_to(station, "closed")
    station.ask(TakeBid(1, shy.id, 5))
    for step in station.ask(GetShow()).steps[1:]:
        told += [encode(go_to(station, step)), encode(station.ask(GetShow()))]
    assert not [text for text in told if "Zora" in text or "Sloan" in text]
    assert sum(f'"ending":"{shy.badge[-3:]}"' in text for text in told) > 8


def test_a_part_is_left_out_also_while_it_is_on(station):
    enlist(station, "Jana", 50, "Defiant")
    move_to(station, "closed")
    go_to(station, Step("crews"))
    station.ask(IncludePart("crews", included=False))
    assert station.ask(GetShow()).following.step == Step("podium")
    with refused("show_stale"):
        station.ask(GoToStep(BOARD, Step("thanks")))


def test_a_withdrawn_bid_leaves_the_one_before(station):
    jana, petr = register(station, "Jana"), register(station, "Petr")
    station.ask(AddPrizes("Tribble", 5))
    move_to(station, "closed")
    for order in (TakeBid(1, jana.id, 10), TakeBid(1, petr.id, 20), WithdrawBid(1, 20)):
        station.ask(order)
    (bidder,) = go_to(station, Step("auction", "lot", 1)).winners
    assert (bidder.name, bidder.value) == ("Jana", 10)


@pytest.fixture
def given_out(station):
    jana = enlist(station, "Jana", 47, "Novákovi")
    spin(station, 17, (station.sit("roulette", badge=jana.badge), 1, "17"))
    station.ask(AddPrizes("Cup", 0, goes_to="honour", honour="gain"))
    station.ask(AddPrizes("Keg", 0, goes_to="crew"))
    move_to(station, "closed")
    walk(station)
    assert holders(station) == {"Cup": "Jana", "Keg": "Novákovi"}
    return jana


def test_clearing_the_play_keeps_crews_and_prizes_and_no_winner(station, given_out):
    prizes = [replace(it.prize, winner=None, among=0) for it in station.ask(Prizes())]
    station.close()
    start_evening(station.folder, ALL_BUT_THE_PLAY)
    with open_station(station.folder.path) as anew:
        assert [it.prize for it in anew.ask(Prizes())] == prizes
        assert card_of(anew, given_out).crew == "Novákovi"
        view = anew.ask(GetShow())
        assert (view.now.step, view.parts["honours"], anew.ask(Honours())) == (BOARD, True, [])


def test_erasing_the_names_erases_the_crews(station, given_out):
    station.ask(EraseNames())
    told = [station.ask(it) for it in (Prizes(), GetShow(), GetHallBoard(), Standings(), Honours())]
    assert "Novákovi" not in encode(told) and "Jana" not in encode(told)
    with refused("takes_no_names"):
        station.ask(EditGuest(given_out.id, "", "", False, crew="Novákovi"))


def test_an_evening_that_closed_early_does_not_freeze_after_its_finale(tmp_path):
    clock = Clock()
    with open_station(tmp_path, surroundings=seeded(1, clock)) as station:
        register(station, "Jana")
        station.ask(PlanHall(3_600_000, 10, 100))
        move_to(station, "closed")
        walk(station)
        clock.seconds += 3300
        assert not station.ask(GetHallBoard()).freeze_due
