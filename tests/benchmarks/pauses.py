"""The longest that the window stops answering during each long job, on both evenings.

Each job runs for the first time in its process, from its page, with no file dialog.
"""

import time
from collections import defaultdict
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from tests.benchmarks import window
from tests.benchmarks.ratios import Ratio

LIMIT = 10


def measure(runs=(("usual", 3, 300), ("tenfold", 1, 3000))):
    from tests.benchmarks import evenings
    from tests.benchmarks.guest_import import write_list

    for name, times, guests in runs:
        samples = defaultdict(list)
        for _ in range(times):
            with evenings.copy_of(getattr(evenings, name)()) as folder:
                write_list(folder.parent / "guests.xlsx", guests)
                for job, *costs in window.in_fresh_process(__name__, folder, folder.parent):
                    samples[job].append(costs)
        for job, costs in samples.items():
            pause, frame = map(median, zip(*costs, strict=True))
            yield Ratio(f"the longest pause, {name} evening: {job}", pause, frame, LIMIT)


def longest_pause(user, action):
    """The longest gap between the ticks of a timer, from the action to the end of its work."""
    from PySide6.QtCore import Qt, QTimer

    before, ticks = user.frame(), [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    action()
    user.wait_for_page()
    user.wait_for_jobs()
    timer.stop()
    ticks.append(time.perf_counter())
    pause = 1000 * max(later - earlier for earlier, later in pairwise(ticks))
    return pause, min(before, user.frame())


def jobs(user, scratch):
    """Yields each job's name and what starts it, and then checks that it was done."""
    from risa_desktop.floor.bank.guests.guests import FindGuests
    from risa_desktop.ui.pages.office.erasing import ask_to_erase
    from tests.evenings import move_to

    station = user.window.services.station

    def turn_to(part):
        user.window.services.open_page.emit(f"office/{part}")
        user.wait_for_jobs()
        return user.page.current

    def saving(job, save, name):
        yield job, partial(save, scratch / name)
        assert (scratch / name).stat().st_size

    yield from saving("badges", turn_to("printing").save, "badges.pdf")
    page = turn_to("exports")
    yield from saving("the report", page.save_report, "report.pdf")
    yield from saving("the standings as xlsx", page.save_standings, "standings.xlsx")
    for kind in ("csv", "xlsx"):
        yield from saving(f"the journal as {kind}", page.save_journal, f"journal.{kind}")

    page = turn_to("forecast")
    yield "the forecast", partial(user.press, "Return")
    assert page._runs

    page = turn_to("guest_list")
    yield "reading a guest list", partial(page.open_file, scratch / "guests.xlsx")
    yield "importing it", partial(user.press, "Return")
    assert station.ask(FindGuests("Růžičková 1"))

    move_to(station, "closed")
    page = turn_to("evenings")
    ask_to_erase(page)
    user.wait_for_jobs()

    def erase():
        user.press("Ctrl+Return")
        user.wait_while(lambda: not (host._sweeper and host._sweeper.is_clean))

    host = user.window._host
    yield "erasing the names", erase
    assert not station.ask(FindGuests("Růžičková 1"))


def script(user, scratch):
    return [(job, *longest_pause(user, start)) for job, start in jobs(user, Path(scratch))]


if __name__ == "__main__":
    window.run(script)
