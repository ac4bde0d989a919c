from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.requests import statistics
from risa_desktop.office.requests.chip_tables import AddChipTable, CountChipTable
from risa_desktop.office.requests.statistics import (
    CroupierFigures,
    GetStatistics,
    LevelsSince,
    with_chips_won,
)
from risa_desktop.rules.roulette.game import Land
from tests.evenings import Clock, register, seat_new_guest, seeded, spin


def test_an_empty_evening(station):
    figures = station.ask(GetStatistics())
    assert (figures.guests, figures.packs, figures.tables, figures.croupiers) == (0, 0, [], [])
    assert station.ask(LevelsSince()) == []


def test_a_tables_result_counts_what_stands_and_croupiers_what_was_mended(station):
    seat = seat_new_guest(station, "roulette", "Jana")
    station.sign_on("Alena")
    spin(station, 2, (seat, 10, "red"))
    voided = spin(station, 1, (seat, 7, "red"))
    station.sign_on("Bára")
    station.table.void(voided, "wrong wheel")
    station.table.correct(spin(station, 2, (seat, 4, "red")))
    station.table.play("roulette", Land(1))
    station.table.pay("roulette")
    figures = station.ask(GetStatistics())
    (table,) = figures.tables
    assert (table.rounds, table.staked, table.result, table.flagged) == (2, 14, 6, False)
    assert figures.croupiers == [
        CroupierFigures("Bára", 2, 1, 1),
        CroupierFigures("Alena", 2, 0, 0),
    ]
    assert station.ask(LevelsSince())[-1].in_play == 47 - 6


def test_a_table_that_pays_far_above_its_stakes_lately_is_flagged(station, monkeypatch):
    seat = seat_new_guest(station, "roulette", "Jana", 3000)
    spin(station, 0, (seat, 1000, "red"))
    spin(station, 17, (seat, 20, "17"))
    assert not station.ask(GetStatistics()).tables[0].flagged
    monkeypatch.setattr(statistics, "RECENT_ROUNDS", 1)
    assert station.ask(GetStatistics()).tables[0].flagged


def test_levels_go_on_from_the_last_one_known_and_count_chips(station, monkeypatch):
    monkeypatch.setattr(statistics, "_POINTS", 2)
    guests = [register(station, f"Guest {n}") for n in range(5)]
    known = station.ask(LevelsSince())[-1]
    assert station.ask(LevelsSince(known)) == []
    station.ask(DrawChips(guests[0].id, 30))
    level = station.ask(LevelsSince(known))[-1]
    assert (level.in_play, level.chips_out, level.from_packs) == (235, 30, 235)
    station.ask(HandInChips(guests[0].id, 100))
    level = station.ask(LevelsSince(level))[-1]
    assert (level.in_play, level.chips_out) == (305, 0)
    assert station.ask(LevelsSince())[-1] == level


def test_chips_that_a_count_finds_at_a_table_are_no_longer_out(station):
    table = station.ask(AddChipTable("Roulette"))
    station.ask(CountChipTable(table, "float", 100))
    station.ask(DrawChips(register(station, "Jana").id, 30))
    station.ask(CountChipTable(table, "count", 125))
    figures = station.ask(GetStatistics())
    now = with_chips_won(station.ask(LevelsSince()), figures.chip_results)[-1]
    assert (figures.result, now.chips_out, now.in_play) == (25, 5, 22)


def test_a_wrong_clock_at_a_table_does_not_stretch_the_chart(tmp_path):
    clock = Clock()
    began = clock.seconds
    with open_station(tmp_path, None, seeded(1, clock)) as station:
        seat = seat_new_guest(station, "roulette", "Jana")
        for years in (-20, 20):
            clock.seconds = began + years * 31_536_000
            spin(station, 1, (seat, 1, "red"))
        clock.seconds = began + 600
        times = [level.time / 1000 for level in station.ask(LevelsSince())]
    assert times == sorted(times)
    assert (times[0], times[-1]) == (began, began + 600)
