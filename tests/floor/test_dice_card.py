"""A guest's dice card across tables, restarts and an outage."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.tables.disputes import GetRound, Notices, VoidRound
from risa_desktop.refusal import Refused
from risa_desktop.rules.dice.figures import open_figures
from risa_desktop.rules.dice.state import Mark
from risa_desktop.rules.game import JACKPOT, Stake, Withdraw
from tests.evenings import refused, seat_new_guest, seat_of
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as opened:
        yield opened


def win_and_leave(station, sitting, figure):
    table = station.table
    table.set_mode("dice", "real")
    table.play("dice", Stake(seat_of(station, "dice", sitting).player, 10))
    table.play("dice", Mark(figure))
    table.pay("dice")
    table.leave(sitting, with_chips=not seat_of(station, "dice", sitting).has_wallet)


def test_the_card_follows_the_guest_to_another_table_and_through_a_restart(hall):
    first, second, guest = hall.join("first"), hall.join("second"), hall.register("Jana")
    win_and_leave(first, first.sit("dice", badge=guest.badge), "fleet")
    first.sync()
    sitting = second.sit("dice", badge=guest.badge)
    with pytest.raises(Refused, match="already crossed off"):
        win_and_leave(hall.start("second"), sitting, "fleet")


def test_with_the_bank_away_the_last_copy_counts_and_a_figure_paid_twice_is_listed(hall):
    first, second, guest = hall.join("first"), hall.join("second"), hall.register("Jana")
    for station, figure in ((first, "fleet"), (second, "captain")):
        win_and_leave(station, station.sit("dice", badge=guest.badge), figure)
        station.sync()
    assert hall.bank.ask(Notices()) == []

    first.link.cut = True
    sitting = first.table.sit_without_bank("dice", guest.badge, 20)
    assert seat_of(first, "dice", sitting).player.record.marks == ("fleet",)
    win_and_leave(first, sitting, "captain")
    first.link.cut = False
    first.sync()
    [notice] = hall.bank.ask(Notices())
    assert (notice.text.code, notice.guest_name) == ("paid_twice", "Jana")


def throw_for(station, sitting, figure):
    station.table.play("dice", Stake(seat_of(station, "dice", sitting).player, 5))
    station.table.play("dice", Mark(figure))
    return station.table.pay("dice").previous.id


def test_a_correction_waits_for_the_throw_that_still_has_the_figure_open(station):
    table, sitting = station.table, seat_new_guest(station, "dice", "Jana")
    table.set_mode("dice", "real")
    missed = throw_for(station, sitting, None)
    table.play("dice", Stake(seat_of(station, "dice", sitting).player, 5))
    table.correct(missed)
    table.play("dice", Mark("fleet"))
    with refused("card_in_round"):
        table.pay("dice")
    table.cancel_correction("dice")
    table.play("dice", Withdraw(sitting))
    table.correct(missed)
    table.play("dice", Mark("fleet"))
    assert table.pay("dice").seat(sitting).player.record.marks == ("fleet",)


def test_the_banks_void_waits_for_the_throw_that_counts_on_the_crossed_figure(station):
    table, sitting = station.table, seat_new_guest(station, "dice", "Jana")
    table.set_mode("dice", "real")
    won = throw_for(station, sitting, "fleet")
    table.play("dice", Stake(seat_of(station, "dice", sitting).player, 5))
    station.ask(VoidRound(won, "disputed"))
    assert station.ask(GetRound(won)).status == "paid"
    table.play("dice", Withdraw(sitting))
    station.sync()
    assert (station.ask(GetRound(won)).status, station.ask(Notices())) == ("voided", [])


def test_a_correction_neither_skips_the_jackpot_nor_pays_it_on_an_incomplete_card(station):
    table, sitting = station.table, seat_new_guest(station, "dice", "Jana")
    table.set_mode("dice", "real")
    first, *others, last_but_one, last = open_figures(())
    won = [throw_for(station, sitting, figure) for figure in (first, *others)]
    with_two_open = throw_for(station, sitting, None)
    throw_for(station, sitting, last_but_one)
    with_one_open = throw_for(station, sitting, None)

    def refuses_to_make_it_a_win(missed):
        table.correct(missed)
        table.play("dice", Mark(last))
        with refused("card_changed"):
            table.pay("dice")
        table.cancel_correction("dice")

    refuses_to_make_it_a_win(with_two_open)
    table.void(won[0], "mistake")
    refuses_to_make_it_a_win(with_one_open)
    throw_for(station, sitting, first)
    table.correct(with_one_open)
    table.play("dice", Mark(last))
    assert JACKPOT in table.pay("dice").seat(sitting).player.record.marks
