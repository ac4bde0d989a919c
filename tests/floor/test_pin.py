"""Only a person removes the PIN."""

from contextlib import closing
from functools import partial

import argon2
import pytest
from msgspec import structs

from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.guests.guests import EditGuest, FindNames
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, Keep, start_evening
from risa_desktop.rules.restake import StakeChange
from tests.bank_lives import LaptopHall
from tests.evenings import refused, register, seat_new_guest, seat_of, spin
from tests.floor.refusals import refused_cleanly


@pytest.fixture
def hall(tmp_path, monkeypatch):
    quick = partial(argon2.PasswordHasher, time_cost=1, memory_cost=8, parallelism=1)
    monkeypatch.setattr(argon2, "PasswordHasher", quick)
    with closing(LaptopHall(tmp_path)) as opened:
        yield opened


def assert_pin(pin, *stations):
    for station in (*stations, *stations):
        station.sync()
    for station in stations:
        station.guard.lock()
        assert station.guard.has_pin == bool(pin), station.name
        station.guard.unlock(pin)


def reopen_after(hall, work):
    hall.stations.pop("cashier").close()
    work(hall.cashier.folder)
    return hall.serve("cashier")


@pytest.mark.parametrize("where", ["on the same laptop", "on a spare one"])
@pytest.mark.parametrize(("then", "now"), [("", "4747"), ("1701", "4747"), ("1701", "")])
def test_a_restore_keeps_the_latest_pin(hall, tmp_path, where, then, now):
    table, file = hall.join("table"), tmp_path / "early.zip"
    if then:
        hall.cashier.set_pin(then)
        assert_pin(then, hall.cashier, table)
    back_up(hall.cashier.folder.path, file)
    hall.cashier.set_pin(now or None)
    table.sync()
    if where == "on a spare one":
        hall.lose_bank()
        hall.restore(file)
    else:
        reopen_after(hall, lambda folder: restore(folder.path, file))
        assert_pin(now, hall.cashier)  # before any table has called
    assert_pin(now, table, hall.cashier, hall.join("late"))


@pytest.mark.parametrize("keep", [Keep(), Keep(rules=True), ALL_BUT_THE_PLAY])
def test_a_new_evening_keeps_it_until_a_person_removes_it(hall, keep):
    hall.cashier.set_pin("4747")
    reopen_after(hall, lambda folder: start_evening(folder, keep))
    table = hall.join("table")
    assert_pin("4747", hall.cashier, table)
    hall.cashier.set_pin(None)
    assert_pin("", hall.cashier, table)


@pytest.mark.parametrize("damage", [None, b"", b"\xff\x00", b"{}", b'{"format":1}\n'])
def test_a_table_falls_back_on_the_banks_pin(hall, damage):
    hall.cashier.set_pin("4747")
    table = hall.join("table")
    table.link.cut = True
    for _ in ("while it runs", "after a restart"):
        file = table.folder.pin_file
        file.unlink() if damage is None else file.write_bytes(damage)
        with refused("pin_needed"):
            table.guard.require()
        table = hall.start("table")
    assert_pin("4747", table)


def test_the_bank_takes_no_pin_that_it_has_not_signed(hall):
    hall.cashier.set_pin("4747")
    table = hall.join("table")
    report = table.table.report()
    made_up = structs.replace(report.pin, hashed="", edition=(9, 9))
    table.ask(Exchange(structs.replace(report, pin=made_up)))
    assert_pin("4747", hall.cashier, table)


def test_a_table_is_not_told_who_an_unlisted_guest_is(hall):
    guest, table = register(hall.cashier, "Zora Tajná"), hall.join("table")
    hall.cashier.ask(EditGuest(guest.id, "Zora Tajná", "Sloan", unlisted=True))
    assert [(it.name, it.nickname) for it in table.ask(Standings())] == [("", "")]
    assert [it.name for it in hall.cashier.ask(Standings())] == ["Zora Tajná"]
    found = {
        text: [(it.name, it.nickname) for it in table.ask(FindNames(text))]
        for text in ("", "zora", "slo", "tajna zora", "sloan")
    }
    assert found == {
        **{text: [] for text in ("", "zora", "slo")},
        "tajna zora": [("Zora Tajná", "")],
        "sloan": [("", "Sloan")],
    }
    table.sit("roulette", badge=guest.badge)
    assert "Zora" not in repr(table.table.view("roulette"))


def test_a_stake_of_an_older_round_is_changed_only_with_the_pin(hall):
    cashier = hall.cashier
    sitting = seat_new_guest(cashier, "roulette", "Jana")
    older, last = (spin(cashier, 1, (sitting, 10, "red")) for _ in range(2))
    cashier.set_pin("1701")
    with refused_cleanly("pin_needed", cashier.table):
        cashier.table.change_stake(older, StakeChange(sitting, sitting, 5), "it was five")
    cashier.table.change_stake(last, StakeChange(sitting, sitting, 5), "it was five")
    assert seat_of(cashier, "roulette", sitting).credits == 62


def test_another_evenings_bank_that_merely_has_no_pin_removes_none(hall, station):
    hall.cashier.set_pin("1701")
    table = hall.join("table")
    table.guard.follow_bank(station.table.identity.terms)
    assert table.guard.has_pin
