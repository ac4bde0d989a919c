"""Strips of frames through a whole round of each game, on the felt and on the table display.

The table is full and the names are long. Look at them: each frame should explain itself.

python -m tests.soak.strips --into DIR [--language en] [--size 1920x1080] [--rarity 3]
    [GAME[:real] ...]
"""

import gc
import os
from argparse import ArgumentParser
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.moments import moment_of, reveal_of
from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.parts import theme
from risa_desktop.words import set_language
from tests.evenings import seat_new_guest, seeded
from tests.fair import open_fair
from tests.ui.driver import Driver
from tests.ui.held_time import HeldTime

GIVEN = """Bohuslava Přemysl Květoslava Vítězslav Drahomíra Maxmilián Františka Břetislav Naděžda
    Svatopluk Anastázie Bartoloměj Jaroslava Kryštof Růžena Zbyněk Kateřina Vladimír Ludmila
    Čestmír"""
SURNAMES = "Křížová-Nováčková Šťastný Růžičková Dvořáček Příhodová Žďárský"
CREDITS, FEW = (480, 35, 1250, 90), (4, 3, 6)
CELL, COLUMNS, MOST_FRAMES, MOST_MOVES = (640, 360), 3, 12, 2500


def seat_everyone(station, game, arrivals):
    table, rules = station.table, GAMES[game]
    for seat in table.view(game).seats:
        if seat.barred:
            table.leave(seat.id)
    most = rules.most_seats - getattr(rules, "croupier_plays", False)
    for _ in range(most - len(table.view(game).seats)):
        count, credits = next(arrivals)
        names, surnames = GIVEN.split(), SURNAMES.split()
        given = names[count % len(names)]
        surname = surnames[(count + 2 * (count // len(names))) % len(surnames)]
        credits = 0 if rules.gives_coupons else credits
        seat_new_guest(station, game, f"{given} {surname}", credits)


def one_round(station, game, luck, arrivals):
    """The table after each move."""
    table = station.table
    seat_everyone(station, game, arrivals)
    views = [table.view(game)]
    while len(views) == 1 or views[-1].round.status != "blank":
        if views[-1].round.status == "due":
            table.pay(game)
        else:
            players = [seat.player for seat in views[-1].seats]
            table.play(game, GAMES[game].simulate(table.current_round(game).state, players, luck))
        views.append(table.view(game))
    return views


def worth_watching(views, options):
    end = views[-1]
    steps = reveal_of(end, end.shown, views[-2].shown)
    if end.game == "holdem" and end.shown.mode == "screen" and options.all_in:
        return any(step.moment.chances for step in steps)
    shown_down = end.game not in ("draw", "holdem") or end.shown.mode == "real" or len(steps) > 1
    return moment_of(end).rarity >= options.rarity and shown_down


def find_round(station, game, options):
    luck, arrivals, moves = Random(2), enumerate(cycle(FEW if options.all_in else CREDITS)), 0
    while moves < MOST_MOVES:
        views = one_round(station, game, luck, arrivals)
        if worth_watching(views, options):
            break
        moves += len(views)
    return views


def frames(driver, display, views):
    """Pairs of pictures. The felts are handed the round that was found, move by move."""
    tab = driver.page
    felts = tab.felt, display.felt
    time = HeldTime(*felts)

    def after(milliseconds):
        time.run(milliseconds)
        tab.update_prompt()
        QApplication.processEvents()
        return driver.window.grab(), display.grab()

    wanted = {round((len(views) - 2) * share) for share in (0, 0.3, 0.7, 1)}
    for at, view in enumerate(views[:-1]):
        for felt in felts:
            felt.show_table(view, animate=False)
        if at == 0:
            tab.idle.fall_idle()  # as it does by itself after half a minute
        if at in wanted:
            yield after(0)
    for felt in felts:
        felt.show_table(views[-1])
    steps = reveal_of(views[-1], views[-1].shown, views[-2].shown)
    while tab.felt.revealing and not (tab.felt.step and tab.felt.progress(tab.felt.step_name)):
        after(100)
    for step in steps:
        for _ in range(looks := 2 if step.milliseconds > 3000 else 1):
            yield after(step.milliseconds * 8 // 10 // looks)
        after(step.milliseconds * 2 // 10)
    yield after(150)
    after(1200)
    yield after(400)
    yield after(9000)


def save_strip(path, pictures):
    if len(pictures) > MOST_FRAMES:  # of a long reveal, its beginning and its end
        pictures = pictures[: MOST_FRAMES // 2] + pictures[-MOST_FRAMES // 2 :]
    (width, height), rows = CELL, -(-len(pictures) // COLUMNS)
    strip = QImage(COLUMNS * (width + 6), rows * (height + 6), QImage.Format.Format_RGB32)
    strip.fill(theme.LINE)
    with QPainter(strip) as painter:
        for index, picture in enumerate(pictures):
            row, column = divmod(index, COLUMNS)
            small = picture.scaled(*CELL, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(QRect(column * (width + 6), row * (height + 6), *CELL), small)
    strip.save(str(path))


def photograph(folder, way, options):
    game, _, mode = way.partition(":")
    with open_station(folder, surroundings=seeded(3)) as station:
        open_fair(station)
        station.table.set_mode(game, mode or GAMES[game].modes[0])
        empty = station.table.view(game)
        views = find_round(station, game, options)
        with closing(Driver(station, options.size)) as driver:
            driver.open(game)
            display = driver.wiring.screens.table_display
            display.resize(*options.size)
            display.show()
            driver.wait_until(lambda: display.felt)
            driver.settle()
            pairs = list(frames(driver, display, [empty, *views]))
    for screen, pictures in zip(("felt", "display"), zip(*pairs, strict=True), strict=True):
        name = f"{way.replace(':', '-')}-{screen}"
        save_strip(options.into / f"{name}.png", pictures)
        for count, picture in enumerate(pictures if options.frames else ()):
            picture.save(str(options.into / f"{name}-{count}.png"))
        print(f"{name}.png: {len(pictures)} frames")


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ways", nargs="*", metavar="GAME[:real]")
    parser.add_argument("--into", type=Path, required=True, metavar="DIR")
    parser.add_argument("--language", choices=("cs", "en"), default="cs")
    parser.add_argument(
        "--size", type=lambda text: tuple(map(int, text.split("x"))), default=(1366, 768)
    )
    parser.add_argument("--rarity", type=int, choices=range(5), default=1, help="of the win")
    parser.add_argument("--all-in", action="store_true", help="at hold'em, on few credits")
    parser.add_argument("--frames", action="store_true", help="also save each frame whole")
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # as in the program: a widget must not be collected on a worker's thread
    set_language(options.language)
    application = QApplication([])
    options.into.mkdir(parents=True, exist_ok=True)
    every_way = [f"{key}:{mode}" for key, game in GAMES.items() for mode in game.modes]
    for way in options.ways or every_way:
        with TemporaryDirectory() as folder:
            photograph(Path(folder), way, options)
    application.quit()


if __name__ == "__main__":
    main()
