"""Banks, cashiers and tables find each other on loopback after the bank has changed hands."""

import shutil
from contextlib import closing

import pytest

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.settings import Step
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.succession import become_bank
from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.network.client import move_to
from risa_desktop.network.hosting import HostedBank
from risa_desktop.network.rejoining import find_successor, settle_as_cashier
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.prizes import AddPrizes
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.requests.show import CallNext
from risa_desktop.office.verify.verify import verify
from tests.evenings import card_of, refused, register, seat_of, spin
from tests.finale import go_to
from tests.loopback import Hall, eventually
from tests.programs import risa


@pytest.fixture
def old(tmp_path):
    with open_station(tmp_path / "old") as station:
        yield station


@pytest.fixture
def hall(old, tmp_path):
    with Hall(old.bank, tmp_path) as served:
        yield served


def join_again(hall, replaced, address=""):
    found = find_successor(replaced.bank, replaced.id, str(address), LOOPBACK)
    replaced.close()
    settle_as_cashier(replaced.folder, found)
    return hall.open(replaced.folder.path.name)


def test_tables_find_the_new_bank_and_the_old_one_hears_of_it_and_joins(hall, old):
    desk, wheel = hall.station("Desk", role="desk"), hall.station("Wheel")
    desk.start()
    jana = register(old, "Jana", 500)
    eventually(lambda: [g.credits for g in desk.bank_copy.ask(FindGuests())] == [500])
    hall.stop()
    desk.close()
    taken = risa("bank", "take-over", "--data", desk.folder.path)
    assert (taken.returncode, taken.stdout) == (0, ""), taken.stderr
    new = hall.open("Desk")
    hall.serve(bank=new.bank)
    eventually(wheel.sync)
    assert not new.ask(GetEvening()).catching_up

    old.ask(DrawChips(jana.id, 500))
    with closing(HostedBank(old.bank, Address(LOOPBACK, 0))) as back:
        assert eventually(lambda: old.ask(GetLeftBehind()))[0].guest_name == "Jana"
        move_to(wheel.table, str(back.address))
        with refused("stale_bank"):
            wheel.ask(GetEvening())
    cashier = join_again(hall, old)
    (notice,) = new.ask(Notices())
    assert (notice.guest_name, notice.text.values["what"].code) == ("Jana", "chips_out")
    assert (cashier.role, card_of(cashier, jana).credits) == ("desk", 500)
    assert cashier.bank_copy.summary().guests == 1
    assert verify(cashier.folder.earlier_evenings()[0].path).ok


def test_the_loser_of_two_takeovers_returns_as_the_cashier_that_it_was(hall, old):
    guests = {name: register(old, name) for name in ("East", "West")}
    for name in guests:
        hall.station(name, role="desk").close()
    for name in guests:
        hall.open(name).close()
    hall.stop()
    banks = []
    for name, guest in guests.items():
        become_bank(hall.folder / name)
        banks.append(bank := hall.open(name))
        sitting = bank.table.sit_without_bank("roulette", guest.badge, 10)
        bank.sync()
        spin(bank, 1, (sitting, 10, "red"))
        bank.table.leave(sitting)
        bank.sync()
    loser, winner = sorted(banks, key=lambda bank: bank.table.identity.rank)
    hall.serve(bank=winner.bank)
    assert winner.ask(GetEvening()).catching_up
    cashier = join_again(hall, loser, hall.address)
    assert cashier.id == loser.id and not winner.ask(GetEvening()).catching_up
    assert [guest.credits for guest in winner.ask(FindGuests())] == [67, 67]
    assert winner.ask(Notices()) == []
    assert verify(winner.folder.path).ok and verify(cashier.folder.path).ok


def test_a_copy_of_a_paired_folder_says_so_and_pairs_as_a_new_table(hall, old, tmp_path):
    jana, _ = register(old, "Jana"), hall.join("Wheel")
    shutil.copytree(tmp_path / "Wheel", tmp_path / "Second")
    copy = hall.open("Second")
    with refused("restored_table") as refusal:
        copy.sit("roulette", badge=jana.badge)
    assert "copy of another laptop" in str(refusal.value)
    assert card_of(old, jana).wallet == 47
    copy.close()
    hall.join("Second")
    (tmp_path / "Wheel").rename(tmp_path / "Moved")
    wheel, second = hall.open("Moved"), hall.open("Second")
    assert wheel.sync() and wheel.id != second.id
    assert seat_of(second, "roulette", second.sit("roulette", badge=jana.badge)).credits == 47
    assert len(old.ask(ListStations())) == 3


def test_a_takeover_keeps_the_show_where_it_was(hall, old):
    desk = hall.station("Desk", role="desk")
    desk.start()
    for name in ("Jana", "Petr", "Eva"):
        register(old, name)
    old.ask(AddPrizes("Mug", 0, goes_to="raffle"))
    old.ask(MoveToStage("open", "closed"))
    absent = go_to(old, Step("raffle", "prize", 1)).prize.winner
    old.ask(CallNext(1, absent))
    shown = old.ask(GetShow())
    eventually(lambda: desk.bank_copy.ask(GetShow()) == shown)
    hall.stop()
    desk.close()
    assert risa("bank", "take-over", "--data", desk.folder.path).returncode == 0
    assert hall.open("Desk").ask(GetShow()) == shown and shown.now.prize.absent == (absent,)
