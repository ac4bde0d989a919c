"""From a key to the painted page, for every tab and page: the first time, and again.

The first time depends on what was opened before. So there are two tours, each in fresh processes,
and the worse one counts. What a page leaves to a job, such as a preview, is reported too.
A game and the podium leave their scenery to one, and must not pause the window while it comes.
"""

import time
from collections import defaultdict
from functools import partial
from statistics import median

from tests.benchmarks import window
from tests.benchmarks.ratios import Ratio

RUNS, LIMIT = 3, 10
TOURS = {"cashier": 1, "roulette": -1}  # the tab at the start, and the way through the others
LAPS = ("first", "again")


def measure():
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.preferences import Preferences
    from risa_desktop.rules.catalogue import GAMES
    from tests.benchmarks import evenings

    samples = defaultdict(lambda: defaultdict(list))
    with evenings.copy_of(evenings.usual()) as folder:
        for start in [*TOURS] * RUNS:
            Preferences(Folder(folder).preferences_file).set("page", start)
            for place, lap, *times in window.in_fresh_process(__name__, folder):
                samples[lap, place][start].append(times)
    for lap, place in sorted(samples, key=lambda case: LAPS.index(case[0])):
        tours = [[*map(median, zip(*runs, strict=True))] for runs in samples[lap, place].values()]
        painted, whole, _, frame = max(tours, key=lambda times: times[0] / times[3])
        yield Ratio(f"a key to the page, {lap}: {place}", painted, frame, LIMIT)
        if whole > painted + frame:
            yield Ratio(f"a key to the end of the page's jobs, {lap}: {place}", whole, frame, None)
        if lap == "first" and place in (*GAMES, "standings"):
            *_, pause, frame = max(tours, key=lambda times: times[2] / times[3])
            yield Ratio(f"the longest pause until the scenery: {place}", pause, frame, LIMIT)


def visit(user, action):
    user.rest(0.05)
    frame, began = user.frame(), time.perf_counter()
    action()
    user.wait_for_page()
    painted = time.perf_counter()
    pause = user.wait_for_jobs()
    return 1000 * (painted - began), 1000 * (time.perf_counter() - began), 1000 * pause, frame


def turn_pages(user, key):
    """Down the menu by its key, and then straight to the pages that this evening's menu lacks."""
    tab, seen = user.page, []
    first = tab.bookmark.part
    while True:
        times = visit(user, partial(user.press, "Alt+Down"))
        if tab.bookmark.part == first:
            break
        seen.append(tab.bookmark.part)
        yield f"{key}/{seen[-1]}", times
    for part in (part for part in tab.parts if part not in (first, *seen)):
        yield f"{key}/{part}", visit(user, partial(tab.open_part, part))
    visit(user, partial(tab.open_part, first))


def tour(user):
    console, rows = user.window.console, []
    start = console.current
    others = [key for key in console.tabs if key != start][:: TOURS[start]]
    for lap, keys in zip(LAPS, (others, [start, *others]), strict=True):
        for key in keys:
            rows.append((key, lap, *visit(user, partial(user.press, console.tabs[key].shortcut))))
            assert console.current == key
            if key in ("office", "station"):
                rows += [(place, lap, *times) for place, times in turn_pages(user, key)]
    return rows


if __name__ == "__main__":
    window.run(tour)
