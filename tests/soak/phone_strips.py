"""Strips of frames on a phone: a whole round of each game at a full table, and its lesson.

python -m tests.soak.phone_strips --into DIR [--language en] [--width 390] [--lessons] [GAME ...]
"""

import os
from argparse import ArgumentParser
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication, QImage, QPainter

from risa_desktop.floor.moments import moment_of, reveal_of
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.table.suspense import Reached
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.story import Rarity
from tests.evenings import seeded
from tests.phones import Served, chromium, open_phone
from tests.soak.strips import CREDITS, FEW, find_round, one_round, seat_everyone

HEIGHTS, COLUMNS = {320: 568, 390: 664}, 6
READING_MS = 6000  # for so long a page keeps the round before in view


def a_round(folder, game, browser, options):
    """The round is found at one table, and then played again at its twin with a phone on it."""
    with open_station(folder / "first", surroundings=seeded(3)) as station:
        found = find_round(station, game, options)
    end = found[-1]
    place = end.shown.who.get(moment_of(end).fates[0].player, end.seats[0].who).place
    place = (place + options.beside) % len(end.seats)
    with (
        open_station(folder / "twin", surroundings=seeded(3)) as station,
        Served(station) as served,
    ):
        table, luck, arrivals = station.table, Random(2), arriving(options)
        while table.view(game).outcomes != found[0].outcomes:
            one_round(station, game, luck, arrivals)
        seat_everyone(station, game, arrivals)
        me = next(seat.id for seat in table.view(game).seats if seat.who.place == place)
        page, look = follow(served, me, browser, options)
        yield look()
        page.wait_for_timeout(READING_MS if found[0].previous else 0)
        table.suspense.act_out(game, GAMES[game].modes[0] == "screen")
        wanted = {round((len(found) - 2) * share) for share in (0.1, 0.4, 0.7, 1)}
        for at in range(1, len(found)):
            before = table.view(game)
            if before.round.status == "due":
                table.pay(game)
            else:
                players = [seat.player for seat in before.seats]
                table.play(
                    game, GAMES[game].simulate(table.current_round(game).state, players, luck)
                )
            if at in wanted:
                yield look()
        now = table.view(game)
        steps = len(reveal_of(now, now.shown, before.shown))
        for begun in sorted({1, 2, steps - 1, steps} & set(range(1, steps + 1))):
            table.suspense.reach(game, Reached(now.shown.id, before.shown, begun))
            yield look()
        table.suspense.act_out(game, False)
        yield look()
        page.wait_for_timeout(3200)
        yield look()
        page.context.close()


def a_lesson(folder, game, browser, options):
    with open_station(folder, surroundings=seeded(3)) as station, Served(station) as served:
        seat_everyone(station, game, arriving(options))
        page, _ = follow(served, station.table.view(game).seats[0].id, browser, options)
        page.clock.install()
        page.locator(".offer").tap()
        page.wait_for_selector(".lesson .felt")
        for _ in range(page.locator(".steps i").count()):
            page.clock.run_for(3200)
            page.wait_for_timeout(500)
            yield page.screenshot()
            page.locator(".lesson .next").tap()
        page.context.close()


def arriving(options):
    return enumerate(cycle(FEW if options.all_in else CREDITS))


def follow(served, sitting, browser, options):
    phone = served.phone(options.language)
    phone.take_seat(served.server.keys.code_for(sitting))
    link = f"http://{served.server.address}/#key={phone.headers['risa-key']}"
    page = open_phone(browser, link, options.language, (options.width, HEIGHTS[options.width]))
    page.emulate_media(reduced_motion="no-preference")

    def look():
        page.wait_for_selector(f'body[data-scene="{phone.get("/scene").json()["tag"]}"]')
        page.wait_for_timeout(600)
        assert page.errors == []
        return page.screenshot()

    return page, look


def save_strip(path, shots):
    frames = [QImage.fromData(shot) for shot in shots]
    width, height = frames[0].width() + 6, frames[0].height() + 6
    rows = -(-len(frames) // COLUMNS)
    strip = QImage(COLUMNS * width, rows * height, QImage.Format.Format_RGB32)
    strip.fill("grey")
    with QPainter(strip) as painter:
        for at, frame in enumerate(frames):
            painter.drawImage(at % COLUMNS * width, at // COLUMNS * height, frame)
    strip.save(str(path))


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--into", type=Path, required=True, metavar="DIR")
    parser.add_argument("--language", choices=("cs", "en"), default="cs")
    parser.add_argument("--width", type=int, choices=HEIGHTS, default=320)
    parser.add_argument("--rarity", type=int, choices=list(Rarity), default=1, help="of the win")
    parser.add_argument("--all-in", action="store_true", help="at hold'em")
    parser.add_argument("--beside", action="store_true", help="follow the winner's neighbour")
    parser.add_argument("--lessons", action="store_true", help="in place of the rounds")
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    options.into.mkdir(parents=True, exist_ok=True)
    frames = a_lesson if options.lessons else a_round
    with chromium() as browser:
        for game in options.games or LESSONS:
            with TemporaryDirectory() as folder:
                shots = list(frames(Path(folder), game, browser, options))
            save_strip(
                options.into / f"{game}{'-lesson' * options.lessons}-{options.width}.png", shots
            )
    application.shutdown()


if __name__ == "__main__":
    main()
