from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.office.requests.trays import OwnTray, Trays
from tests.evenings import register


def test_a_count_shows_the_difference_of_each_shift(station):
    table = station.table
    table.count_chips("float", 1000)
    station.ask(DrawChips(register(station, "Jana").id, 40))
    table.count_chips("refill", 500)
    table.walk_up("roulette", 15)
    assert station.ask(OwnTray()).expected == 1475
    table.count_chips("count", 1500)
    table.count_chips("final", 1400)
    (tray,) = station.ask(Trays())
    assert [line.difference for line in tray.lines] == [None, None, 25, -100]
    assert (tray.difference, tray.expected, tray.counted_finally) == (-75, 1400, True)


def test_a_mistyped_float_or_count_is_mended_by_entering_it_again(station):
    for kind, credits in (("float", 10), ("float", 1000), ("count", 99), ("count", 990)):
        station.table.count_chips(kind, credits)
    assert station.ask(OwnTray()).off == -10
    station.table.count_chips("float", 500)
    assert (station.ask(OwnTray()).off, station.ask(OwnTray()).by_the_books) == (0, 500)


def test_with_no_float_a_count_has_no_result(station):
    station.table.count_chips("count", 300)
    assert station.ask(OwnTray()).difference is None


def test_chips_taken_in_after_the_final_count_call_for_another(station):
    station.table.count_chips("final", 300)
    station.table.walk_up("roulette", 15)
    assert not station.ask(OwnTray()).counted_finally
