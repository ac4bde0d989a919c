"""The bank changes hands, and no credit is lost or doubled."""

import shutil
from contextlib import closing

import pytest
from msgspec import structs

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import FindGuests, MakeSpares
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import CheckIn, Register
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.recovery.shipping import GetCopies
from risa_desktop.floor.bank.recovery.succession import GetOrigin, own_proof
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.stations import RevokeStation
from risa_desktop.floor.rank import Rank
from risa_desktop.office.verify.verify import verify
from tests.bank_lives import LaptopHall
from tests.evenings import bet, card_of, refused, register, seat_of, spin


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


@pytest.fixture(params=["file", "folder"])
def restore(request, hall):
    """Loses the bank, with a folder whose log has not kept up, or with just its backup."""

    def lose_and_restore():
        file = hall.keeper.last.file
        hall.lose_bank()
        return hall.restore(file if request.param == "file" else hall.stick)

    return lose_and_restore


def settle(hall, *stations):
    for station in (*stations, hall.cashier) * 2:
        assert station.sync(), station.status
    assert verify(hall.cashier.folder.path).problems == []


def proof_of(station):
    with station.bank.transaction() as transaction:
        return own_proof(transaction)


@pytest.mark.parametrize("still_seated", [True, False])
def test_a_stale_round_at_the_banks_own_table_doubles_nothing(hall, restore, still_seated):
    north, jana = hall.join("north"), register(hall.cashier, "Jana", 500)
    own = hall.cashier.sit("roulette", badge=jana.badge)
    bet(hall.cashier, own, 100, "red")
    hall.keeper.back_up()
    hall.cashier.table.leave(own)
    hall.cashier.sync()
    sitting = north.sit("rings", badge=jana.badge)
    if not still_seated:
        north.table.leave(sitting)
    spare = restore()
    settle(hall, north)
    if stale := spare.table.view("roulette").round.id:
        spare.table.void(stale, "from the backup")
    settle(hall, north)
    assert hall.card(jana).credits == 500
    assert bool(north.table.find_seat(guest=jana.id)) == still_seated


def test_a_claim_waits_for_the_tables_that_have_yet_to_resend(hall, restore):
    north, south = hall.join("north"), hall.join("south")
    jana = register(hall.cashier, "Jana", 100)
    sitting = north.sit("roulette", badge=jana.badge)
    won = spin(north, 1, (sitting, 100, "red"))
    north.table.leave(sitting)
    north.sync()
    hall.keeper.back_up()
    south.sit("rings", badge=jana.badge, credits=150)
    north.table.void(won, "wrong number")
    restore()
    settle(hall, north, south, south)
    assert hall.card(jana).credits == 100
    assert hall.notices("unexplained") == []


def test_a_spare_badge_scanned_before_its_table_has_resent_is_the_same_guest(hall, restore):
    north, (code,) = hall.join("north"), hall.bank.ask(MakeSpares(1))
    hall.keeper.back_up()
    guest = hall.bank.ask(Register("Petr", badge=code))
    sitting = north.sit("roulette", badge=code)
    spin(north, 1, (sitting, 10, "1"))
    north.table.leave(sitting)
    spare = restore()
    assert spare.ask(CheckIn(code)).guest == guest
    settle(hall, north)
    (card,) = spare.ask(FindGuests())
    assert (card.name, card.badge, card.credits, card.packs) == ("Petr", code, 397, 1)


@pytest.mark.parametrize(("lost", "left"), [(0, False), (0, True), (200, False), (200, True)])
def test_a_silent_table_that_returns_after_the_wait_doubles_nothing(hall, restore, lost, left):
    silent, north = hall.join("silent"), hall.join("north")
    jana = register(hall.cashier, "Jana", 500)
    hall.keeper.back_up()
    sitting = silent.sit("roulette", badge=jana.badge)
    if lost:
        spin(silent, 2, (sitting, lost, "red"))
    if left:
        silent.table.leave(sitting)
    restore().ask(WaiveCatchUp())
    assert seat_of(north, "rings", north.sit("rings", badge=jana.badge)).credits == 500
    settle(hall, silent, north)
    assert hall.card(jana).credits == 500 - lost
    assert bool(north.table.find_seat(guest=jana.id)) == (not lost)


@pytest.mark.parametrize("merged", [False, True])
def test_a_win_at_a_silent_table_is_not_paid_by_the_house_as_well(hall, restore, merged):
    silent, north = hall.join("silent"), hall.join("north")
    jana = register(hall.cashier, "Jana", 500)
    hall.keeper.back_up()
    sitting = silent.sit("roulette", badge=jana.badge)
    spin(silent, 1, (sitting, 200, "red"))
    silent.table.leave(sitting)
    silent.sync()
    sitting = north.sit("rings", badge=jana.badge)
    spare = restore()
    north.sync()
    spare.ask(WaiveCatchUp())
    if merged:
        north.table.leave(sitting)
        north.sync()
        spare.ask(MergeGuests(register(spare, "Jana M.").id, jana.id))
    settle(hall, silent, north)
    assert hall.card(jana).credits == 700


def test_a_further_cashier_takes_over_with_its_journal_and_its_unanswered_order(hall):
    desk, north = hall.join("desk", "desk"), hall.join("north")
    jana, petr, eva = (register(hall.cashier, name, 500) for name in ("Jana", "Petr", "Eva"))
    spin(hall.cashier, 1, (hall.cashier.sit("roulette", badge=jana.badge), 100, "red"))
    hall.cashier.sync()
    at_desk = desk.sit("roulette", badge=petr.badge)
    desk.sync()
    desk.link.loses_replies = True
    with refused("no_answer"):
        desk.ask(DrawChips(eva.id, 200))
    desk.link.loses_replies = False
    desk.bank_copy.catch_up()
    assert hall.bank.ask(GetCopies()).second_copy
    spin(desk, 1, (at_desk, 50, "red"))
    hall.lose_bank()

    bank = hall.take_over("desk")
    assert (bank.role, bank.id, bank.folder.copy_file.exists()) == ("own", desk.id, False)
    assert [order.state for order in bank.orders.news()] == ["booked"]
    settle(hall, north)
    assert [hall.card(guest).credits for guest in (jana, petr, eva)] == [600, 550, 300]
    assert seat_of(bank, "roulette", at_desk).credits == 550
    assert seat_of(north, "rings", north.sit("rings", badge=jana.badge)).credits == 600
    assert not bank.ask(GetCopies()).second_copy


def test_only_a_cashier_with_a_copy_or_a_replaced_bank_takes_over(hall):
    hall.join("north")
    hall.join("desk", "desk").close()
    hall.stations["desk"].folder.drop_copy()
    for name, code in (
        ("north", "not_a_cashier"),
        ("desk", "no_copy"),
        ("cashier", "already_bank"),
    ):
        with refused(code):
            hall.take_over(name)
        assert (hall.start(name).role == "own") == (name == "cashier")


def test_a_replaced_bank_stops_once_a_station_tells_it_and_lists_what_is_lacking(hall):
    old, north, _ = hall.cashier, hall.join("north"), hall.join("desk", "desk")
    jana, petr = register(old, "Jana", 500), register(old, "Petr", 100)
    own = old.sit("roulette", badge=petr.badge)
    old.sync()
    hall.stations["desk"].sync()
    new = hall.take_over("desk")
    north.sync()
    old.ask(DrawChips(jana.id, 500))
    spin(old, 1, (own, 30, "red"))
    assert old.ask(GetLeftBehind()) is None

    hall.bank = old.bank
    assert not north.sync() and not old.sync()
    for old in (hall.stations["cashier"], None):
        old = old or hall.start("cashier")
        with refused("stale_bank"):
            old.ask(HandInChips(jana.id, 1))
        with refused("stale_bank"):
            old.table.cash_out(own, 1)
        assert [(line.guest_name, line.text.text()) for line in old.ask(GetLeftBehind())] == [
            ("Jana", "Chips were handed out: 500."),
            ("Petr", "Rounds on the bank's own laptop came to 30."),
        ]

    again = hall.take_over("cashier")
    assert proof_of(again).rank > proof_of(new).rank
    settle(hall, north)
    again.table.cash_out(own, 130)


def test_a_claim_that_the_new_bank_collects_itself_is_not_listed_to_be_redone(hall):
    old, north, desk = hall.cashier, hall.join("north"), hall.join("desk", "desk")
    jana = register(old, "Jana", 100)
    sitting = north.sit("roulette", badge=jana.badge)
    won = spin(north, 1, (sitting, 100, "red"))
    north.table.leave(sitting)
    north.table.void(won, "wrong number")
    with old.bank.transaction(writing=True) as transaction:
        transaction.change_evening(
            catching_up=True
        )  # so the claim is collected apart from its event
    north.sync()
    desk.sync()
    old.ask(WaiveCatchUp())
    assert card_of(old, jana).credits == 100
    new = hall.take_over("desk")
    settle(hall, north)
    old.bank.hear(proof_of(new))
    assert (old.ask(GetLeftBehind()), card_of(new, jana).credits) == ([], 100)


def test_only_a_signed_rank_stops_a_bank(hall):
    forged = structs.replace(proof_of(hall.cashier), rank=Rank(9, "X"))
    hall.bank.hear(forged)
    north = hall.join("north")
    north.table.change_identity(proof=forged)
    assert not north.sync()
    assert hall.register("Jana").credits == 47


@pytest.mark.parametrize("order", [1, -1])
def test_two_takeovers_at_once_end_as_one_bank(hall, order):
    north, names = hall.join("north"), ("east", "west")
    for name in names:
        hall.join(name, "desk")
    hall.lose_bank()
    banks = [hall.take_over(name) for name in names]
    first, second = sorted(banks, key=lambda bank: proof_of(bank).rank)[::order]
    for bank in (first, second) * 2:
        hall.bank = bank.bank
        north.sync()
    assert north.table.identity.rank == proof_of(first).rank
    assert (second.ask(GetLeftBehind()), first.ask(GetLeftBehind())) == ([], None)


def test_a_cashier_whose_copy_is_ahead_of_the_restored_bank_tells_what_is_missing(hall):
    desk, jana = hall.join("desk", "desk"), hall.register("Jana")
    hall.keeper.back_up()
    hall.bank.ask(HandInChips(jana.id, 300))
    petr = hall.register("Petr")
    desk.sync()
    hall.lose_bank()
    hall.restore(hall.keeper.last.file)
    for _ in range(2):
        desk.sync()
        assert [text.values["what"].text() for _, text in hall.notices("left_behind")] == [
            "Chips were handed in: 300.",
            f"A new guest was registered ({petr.badge}).",
            "A starter pack was issued: 47.",
        ]
    assert [guest.credits for guest in desk.bank_copy.ask(FindGuests())] == [47]


def test_a_cashiers_copy_shows_that_an_older_file_was_put_in_place(hall):
    desk, jana = hall.join("desk", "desk"), hall.register("Jana")
    file = hall.cashier.folder.bank_file
    hall.stations.pop("cashier").close()
    older = file.read_bytes()
    hall.serve("cashier").ask(HandInChips(jana.id, 300))
    desk.sync()
    hall.stations.pop("cashier").close()
    file.write_bytes(older)
    hall.serve("cashier")
    assert desk.sync() and desk.sync()
    assert [name for name, _ in hall.notices("left_behind")] == ["Jana"]
    assert not hall.bank.ask(GetEvening()).catching_up


@pytest.mark.parametrize("checkpointed", [True, False])
def test_the_seats_of_an_own_table_that_lost_its_wal_are_recovered(hall, tmp_path, checkpointed):
    jana = register(hall.cashier, "Jana", 500)
    cashier = hall.serve("cashier") if checkpointed else hall.cashier
    sitting = cashier.sit("roulette", badge=jana.badge)
    spin(cashier, 1, (sitting, 100, "red"))
    bet(cashier, sitting, 50, "red")
    cashier.sync()
    lost = shutil.ignore_patterns("table.sqlite-wal", "*-shm", "*.lock")
    shutil.copytree(cashier.folder.path, tmp_path / "crashed", ignore=lost)
    again = hall.serve("crashed")
    assert card_of(again, jana).wallet == 600
    assert seat_of(again, "roulette", again.sit("roulette", badge=jana.badge)).credits == 600
    settle(hall)


def test_a_grant_that_an_unnoticed_copy_asked_for_goes_home(hall, monkeypatch):
    monkeypatch.setattr("risa_desktop.floor.place.Place.is_copy_of", lambda *_: False)
    jana, petr = hall.register("Jana"), hall.register("Petr")
    hall.join("north").close()
    shutil.copytree(hall.path / "north", hall.path / "copy")
    north, copy = hall.start("north"), hall.start("copy")
    north.sit("rings", badge=petr.badge)
    north.sync()
    with refused("restored_table"):
        copy.sit("rings", badge=jana.badge)
    settle(hall, north)
    assert (hall.card(jana).wallet, copy.table.identity.copied) == (47, True)


@pytest.mark.parametrize("hears", ["the courier", "the copy"])
def test_a_disconnected_cashier_drops_its_copy_and_cannot_take_over(hall, hears):
    desk = hall.join("desk", "desk")
    hall.bank.ask(RevokeStation(desk.id))
    assert not (desk.sync() if hears == "the courier" else desk.bank_copy.catch_up())
    assert not list(desk.folder.path.glob("bank*"))
    with refused("no_copy"):
        hall.take_over("desk")


def test_a_restored_file_asks_before_it_takes_tables_from_a_bank_that_it_never_knew(hall):
    """Whatever the clocks say."""
    north, jana = hall.join("north"), hall.register("Jana")
    file = hall.keeper.back_up().file
    hall.restore(file).ask(HandInChips(jana.id, 300))
    assert north.sync()
    hall.clock.seconds += 86_400
    second = hall.restore(file)
    assert not north.sync() and second.ask(GetContest()).candidate
    with refused("stale_bank"):
        second.ask(HandInChips(jana.id, 1))
    hall.take_over("spare 2")
    settle(hall, north)


@pytest.mark.parametrize("moved", [True, False])
def test_a_copy_of_the_banks_folder_is_a_bank_of_its_own_and_a_moved_one_is_not(hall, moved):
    hall.join("north")
    rank = proof_of(hall.cashier).rank
    hall.stations.pop("cashier").close()
    (shutil.move if moved else shutil.copytree)(hall.path / "cashier", hall.path / "second")
    second = hall.serve("second")
    assert (proof_of(second).rank == rank, second.ask(GetOrigin()) is None) == (moved, moved)
    settle(hall, hall.stations["north"])
