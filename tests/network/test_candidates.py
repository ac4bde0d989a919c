"""A restored, copied or taken-over bank takes no table from a bank that is running."""

import shutil
from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.succession import become_bank
from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.network.client import move_to
from risa_desktop.network.hosting import HostedBank
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from tests.evenings import card_of, register
from tests.loopback import Hall, eventually
from tests.network.test_takeover import join_again


@pytest.fixture
def real(tmp_path):
    with open_station(tmp_path / "real") as station:
        yield station


@pytest.fixture
def hall(real, tmp_path):
    with Hall(real.bank, tmp_path) as served:
        yield served


def restored(hall, real):
    back_up(real.folder.path, hall.folder / "backup.zip")
    restore(hall.folder / "second", hall.folder / "backup.zip")


def copied(hall, real):
    shutil.copytree(real.folder.path, hall.folder / "second")


def taken_over(hall, real):
    hall.station("second", role="desk").close()
    become_bank(hall.folder / "second")


def serve(station):
    return closing(HostedBank(station.bank, Address(LOOPBACK, 0)))


def has_stopped(station):
    return station.ask(GetLeftBehind()) is not None


@pytest.mark.parametrize("make", [restored, copied, taken_over])
def test_a_candidate_stops_for_the_running_bank_and_joins_it(hall, real, make):
    wheel, jana = hall.station("Wheel"), register(real, "Jana")
    make(hall, real)
    real.ask(HandInChips(jana.id, 100))
    second = hall.open("second")
    with serve(second) as hosted:
        move_to(wheel.table, str(hosted.address))
        assert not wheel.sync() and has_stopped(second)
    eventually(wheel.sync)  # it finds its way back
    cashier = join_again(hall, second, hall.address)
    assert cashier.sync() and card_of(cashier, jana).credits == 147
    assert real.sync() and not has_stopped(real)


def test_a_person_may_prefer_the_candidate_and_the_other_then_stops(hall, real):
    wheel = hall.station("Wheel")
    restored(hall, real)
    with hall.open("second") as second, serve(second):
        assert has_stopped(second)
    become_bank(second.folder.path)
    second = hall.open("second")
    with serve(second):
        eventually(lambda: has_stopped(real))
        eventually(wheel.sync)
    assert not has_stopped(second)


def test_a_spare_from_before_the_play_was_cleared_stops_too(hall, real):
    restored(hall, real)
    hall.stop()
    real.close()
    start_evening(real.folder, ALL_BUT_THE_PLAY)
    hall.serve(bank=hall.open("real").bank)
    second = hall.open("second")
    with serve(second):
        assert has_stopped(second)
    assert join_again(hall, second, hall.address).sync()


@pytest.mark.parametrize("night", [True, False])
def test_a_tried_spare_that_is_started_after_the_bank_has_died_asks_if_it_is_behind(
    hall, real, night, monkeypatch
):
    monkeypatch.setattr("risa_desktop.network.rivals.SEARCH_SECONDS", 0.01)
    desk, jana = hall.station("Desk", role="desk"), register(real, "Jana")
    restored(hall, real)
    for _ in range(20 * night):
        real.ask(HandInChips(jana.id, 5))
    desk.sync()
    hall.stop()
    with hall.open("second") as tried, serve(tried):
        pass
    second = hall.open("second")
    with serve(second) as hosted:
        move_to(desk.table, str(hosted.address))
        desk.bank_copy.catch_up()
        assert (desk.sync(), has_stopped(second)) == (not night, night)
    assert desk.bank_copy.summary().credits == 47 + 100 * night
