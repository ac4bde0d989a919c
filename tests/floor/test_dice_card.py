"""A guest's dice card across tables, restarts and an outage."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.disputes import Notices
from risa_desktop.refusal import Refused
from risa_desktop.rules.dice.state import Mark
from risa_desktop.rules.game import Stake
from tests.evenings import seat_of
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
