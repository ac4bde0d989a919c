"""What is not on screen is not loaded. Only a fresh process can tell."""

import builtins
import sys

from tests.benchmarks import window

LATER = {"pyqtgraph", "numpy", "tomlkit", "risa_desktop.office.demo", "risa_desktop.rules.lessons"}


def test_neither_a_game_nor_the_dashboard_loads_what_it_does_not_show(tmp_path):
    from risa_desktop.floor.station.opening import open_station  # not in the child
    from tests.evenings import register

    with open_station(tmp_path) as station:
        register(station, "Jana")
    at_a_game, in_the_office, drawn = window.in_fresh_process(__name__, tmp_path)
    assert at_a_game == in_the_office == []
    assert drawn


def visit_the_office(user):
    at_a_game = sorted(LATER & set(sys.modules))
    assert builtins.__import__.__name__ != "__feature_import__"  # which reads every source
    user.press("F11")
    user.wait_for_jobs()
    drawn = len(user.page.current.credits.plot.curves)
    return at_a_game, sorted(LATER & set(sys.modules)), drawn


if __name__ == "__main__":
    window.run(visit_the_office)
