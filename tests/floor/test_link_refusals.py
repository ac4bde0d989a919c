"""What a laptop refuses of its bank, and a bank of a laptop, when one is not what it seems."""

import shutil
from contextlib import closing

import pytest
from msgspec import structs

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.guests import EditGuest, FindGuests
from risa_desktop.floor.bank.guests.offered_check_ins import (
    DecideCheckIns,
    GetOfferedCheckIns,
)
from risa_desktop.floor.bank.link import unreachable
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.recovery.shipping import FetchRecords
from risa_desktop.floor.facts import Admitted
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.handover import read_journal, write_journal
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.floor.station.takeover import take_over
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from risa_desktop.wallet import schema
from risa_desktop.wallet.database import open_file
from tests.bank_lives import LaptopHall, rows_in, rows_of
from tests.evenings import move_to, refused, seat_of
from tests.floor.refusals import refused_cleanly
from tests.hall import Wire

NOT_GENUINE = Admitted(None, "no badge", 47)


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


def clear_play(hall):
    hall.stations.pop("cashier").close()
    start_evening(hall.cashier.folder, ALL_BUT_THE_PLAY)
    return hall.serve("cashier")


def test_a_replaced_bank_is_followed_by_no_table_copy_or_new_evening(hall):
    old, north, _ = hall.cashier, hall.join("north"), hall.join("east", "desk")
    west = hall.join("west", "desk")
    late = north.ask(Exchange(north.table.report()))
    hall.take_over("east")
    assert north.sync() and west.sync()
    with refused_cleanly("stale_bank", north.table):
        north.table.receive(late)

    hall.bank = old.bank
    assert not west.bank_copy.catch_up() and west.bank_copy.problem.code == "stale_bank"
    assert not north.sync()
    with refused("stale_bank"), old.bank.transaction(writing=True):
        pass
    hall.stations.pop("cashier").close()
    with refused("stale_bank"):
        start_evening(old.folder, ALL_BUT_THE_PLAY)
    assert old.folder.earlier_evenings() == []


@pytest.mark.parametrize(("starts", "followed"), [(1, True), (2, False)])
def test_a_restore_that_was_tried_and_put_away_takes_no_table(hall, starts, followed):
    north, jana = hall.join("north"), hall.register("Jana")
    file = hall.keeper.back_up().file
    north.sit("rings", badge=jana.badge)
    assert north.sync()
    spare = hall.restore(file)
    for _ in range(starts):
        spare = hall.serve("spare 1")
        spare.bank.note_served()
    assert north.sync() == followed
    assert (spare.ask(GetContest()) is None) == followed


def test_nothing_of_the_evening_before_passes_for_the_new_one(hall, monkeypatch):
    desk, _ = hall.join("desk", "desk"), hall.register("Jana")
    assert desk.sync()
    late = desk.ask(Exchange(desk.table.report()))
    clear_play(hall)
    assert not desk.bank_copy.catch_up()  # its table has yet to follow
    assert [card.credits for card in desk.bank_copy.ask(FindGuests())] == [47]

    def cut_before_the_copy(request, *more):
        if isinstance(request, FetchRecords):
            raise unreachable()
        return Wire.deliver(desk.link, request, *more)

    monkeypatch.setattr(desk.link, "deliver", cut_before_the_copy)
    assert desk.sync()
    with refused_cleanly("other_evening", desk.table):
        desk.table.receive(late)
    with refused("no_copy"):
        desk.bank_copy.ask(FindGuests())
    with refused("no_copy"):
        hall.take_over("desk")
    assert not desk.folder.bank_file.exists()


def test_a_check_in_for_the_evening_before_is_offered_and_booked_only_while_open(hall):
    desk, jana = hall.join("desk", "desk"), hall.register("Jana")
    desk.table.record_at_door(Admitted(jana.id, None, 47))
    cashier = clear_play(hall)
    assert desk.sync()
    (offer,) = cashier.ask(GetOfferedCheckIns())
    assert (offer.name, offer.station_name, hall.card(jana).credits) == ("Jana", "desk", 0)
    move_to(cashier, "closed")
    with refused_cleanly("evening_closed", hall.bank):
        hall.bank.ask(DecideCheckIns(book=(offer.id,)))
    move_to(cashier, "open")
    assert [cashier.ask(DecideCheckIns(book=(offer.id,))) for _ in range(2)] == [1, 0]
    assert (hall.card(jana).credits, cashier.ask(GetOfferedCheckIns())) == (47, [])


@pytest.mark.parametrize("made_by", ["copying", "restoring"])
def test_a_double_of_a_cashier_neither_deals_nor_reports_nor_takes_over(hall, made_by):
    desk, jana, petr = hall.join("desk", "desk"), hall.register("Jana"), hall.register("Petr")
    sitting = desk.sit("rings", badge=jana.badge)
    hall.stations.pop("desk").close()
    if made_by == "copying":
        shutil.copytree(desk.folder.path, hall.path / "double")
    else:
        back_up(desk.folder.path, hall.path / "desk.zip")
        restore(hall.path / "double", hall.path / "desk.zip")
    double = hall.start("double")
    for deal in (
        lambda: double.sit("rings", badge=petr.badge),
        lambda: double.table.cash_out(sitting, 5),
        lambda: double.table.walk_up("rings", 5),
    ):
        with refused_cleanly("restored_table", double.table, hall.bank):
            deal()
    if made_by == "restoring":
        with refused_cleanly("restored_table", double.table):
            double.table.leave(sitting)
    assert not double.sync() and not double.bank_copy.catch_up()
    assert {double.status.problem.code, double.bank_copy.problem.code} == {"restored_table"}
    assert ("backup" in double.status.problem.text()) == (made_by == "restoring")
    assert seat_of(double, "rings", sitting).credits == 47
    with refused("restored_table"):
        hall.take_over("double")


def test_no_bank_is_made_out_of_nothing_by_taking_over(hall):
    hall.stations.pop("cashier").close()
    hall.cashier.folder.bank_file.unlink()
    for code, folder in (
        ("no_evening", Folder(hall.path / "new")),
        ("no_copy", hall.cashier.folder),
    ):
        with refused(code):
            take_over(folder)
        assert not folder.bank_file.exists()


def test_a_rejected_event_is_told_by_whichever_way_it_came(hall):
    north, file = hall.join("north"), hall.path / "north.jsonl"
    for station in (north, hall.cashier):
        station.table.record_at_door(NOT_GENUINE)
    assert not north.sync() and north.status.problem.code == "event_rejected"
    write_journal(north.table.database, north.table.identity, file)
    with refused("event_rejected"):
        read_journal(file, hall.bank.ask)
    assert len(hall.notices("event_rejected")) == 1
    hall.stations.pop("cashier").close()
    with refused("event_rejected"), open_bank(hall.cashier.folder.path):
        pass
    assert rows_in(hall.cashier.folder.bank_file)["journal"] == []


def test_a_table_gives_up_on_a_bank_that_takes_nothing(hall, monkeypatch):
    north, tries = hall.join("north"), iter(range(10))

    def without_events(request, *more):
        next(tries)
        report = structs.replace(request.report, events=(), last=0)
        return Wire.deliver(north.link, Exchange(report), *more)

    north.table.count_chips("float", 500)
    monkeypatch.setattr(north.link, "deliver", without_events)
    assert not north.sync()
    assert (north.status.problem.code, north.status.waiting.events) == ("stale_bank", 1)


def test_a_table_that_never_reached_its_bank_has_no_key_for_a_journal_file(hall, monkeypatch):
    def silence(*_):
        raise unreachable()

    monkeypatch.setattr(Wire, "deliver", silence)
    north, file = hall.join("north"), hall.path / "north.jsonl"
    with refused("never_connected"):
        write_journal(north.table.database, north.table.identity, file)
    assert not file.exists()


def test_a_copy_goes_on_from_records_and_starts_anew_if_it_lacks_a_row(hall, caplog):
    desk, jana = hall.join("desk", "desk"), hall.register("Jana")
    file, before = desk.folder.copy_file, desk.folder.copy_file.stat().st_ino
    assert desk.sync() and file.stat().st_ino == before
    with closing(open_file(file)) as copy, copy.write() as db:
        db.execute(schema.guests.delete())
    hall.bank.ask(EditGuest(jana.id, "Jana Malá", "", False))
    assert desk.sync() and "cannot be continued" in caplog.text
    assert rows_in(file) == rows_of(hall.bank.database)


def test_a_copy_is_kept_until_its_table_has_followed_the_restored_bank(hall):
    desk = hall.join("desk", "desk")
    file = hall.keeper.back_up().file
    hall.register("Jana")
    assert desk.sync()
    hall.restore(file)
    assert not desk.bank_copy.catch_up()
    assert len(desk.bank_copy.ask(FindGuests())) == 1


def test_no_empty_bank_stands_in_for_a_missing_copy(hall):
    desk = hall.join("desk", "desk")
    desk.bank_copy.drop()
    for use in (lambda: desk.bank_copy.ask(FindGuests()), lambda: hall.take_over("desk")):
        with refused("no_copy"):
            use()
        assert not list(desk.folder.path.glob("bank*"))
