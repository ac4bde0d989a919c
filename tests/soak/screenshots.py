"""Makes every picture in docs/images from the real window, with seeded cards and spins.

python -m tests.soak.screenshots [--into DIR] [SCENE ...]
"""

import gc
import os
from argparse import ArgumentParser
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.bank.guests.passes import GetPass
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.floor.bank.settings import Step
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.preferences import Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.phones.links import pass_link
from risa_desktop.office.demo import fill_demo
from risa_desktop.office.requests.hall_plan import PlanHall
from risa_desktop.office.requests.prizes import AddPrizes
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.pages.office.printing.guides import croupier_leaves, guide_leaves
from risa_desktop.ui.parts import paper, theme
from risa_desktop.words import set_language
from tests.evenings import bet, move_to, register, seat_new_guest, seeded, spin, throw_darts
from tests.finale import go_to
from tests.phones import chromium, host_phones, open_phone
from tests.self_service import Table, set_pin
from tests.ui.driver import Driver

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WINDOW, SCREEN, PHONE = (1366, 768), (1280, 720), (390, 700)
PAPER_HEIGHT, GAP = 720, 16
JPEG_QUALITY = 80
MOST_MOVES = 2000
GUESTS = (("Jana", 215), ("Worf", 480), ("Žofie", 132), ("Quark", 347), ("Petr", 96))
OTHERS = (("Eva", 260), ("Odo", 310), ("Marek", 145), ("Dax", 420))
BETS = ((25, "red"), (5, "17"), (10, "column2"), (20, "25-26-28-29"), (10, "odd"))


def roulette(folder):
    with evening(folder) as station:
        sittings, rng = seat_guests(station, "roulette", 5), Random(1)
        for _ in range(60):
            spin(station, rng.randrange(37))
        spin(
            station,
            17,
            *[(sitting, *placed) for sitting, placed in zip(sittings, BETS, strict=True)],
        )
        with window(station, "roulette") as driver:
            display = shown(driver, driver.wiring.screens.table_display)
            driver.wait_until(lambda: display.felt)
            yield "roulette.jpg", driver.window.grab()
            yield "table-display.jpg", display.grab()


def self_service(folder):
    with evening(folder) as station:
        jana = register(station, *GUESTS[0])
        set_pin(station)
        with window(station, "holdem") as driver:
            table = Table(driver, clock=None).switch_on("holdem")
            table.scan(jana)
            for label in ("Add a hologram", "Add a hologram", "Add a hologram", "Deal me in"):
                table.click(label)
            driver.wait_until(lambda: table.page.felt.skip() or "Your turn" in table.says())
            driver.settle()
            yield "self-service.jpg", driver.window.grab()


def blackjack(folder):
    with evening(folder) as station:
        seat_guests(station, "blackjack", 4)
        stakes = [key for stake in ("10", "50", "25", "20") for key in (*stake, "Enter")]
        yield photograph(station, "blackjack", *stakes, "Space", "S", "S", "H", "H", "S")


def dice(folder):
    with evening(folder) as station:
        seat_guests(station, "dice", 1)
        play_until(station, "dice", lambda view: len(view.seats[0].player.record.marks) > 2)
        yield photograph(station, "dice", "Space", "1", "2")


def draw(folder):
    with evening(folder) as station:
        seat_guests(station, "draw", 5)
        play_until(station, "draw", ends_in_showdown)
        yield photograph(station, "draw")


def holdem(folder):
    with evening(folder) as station:
        seat_guests(station, "holdem", 5)
        play_until(station, "holdem", ends_in_showdown)
        yield photograph(station, "holdem")
        station.preferences.set("phones", Serving(host=LOOPBACK, port=0))
        with window(station, "holdem") as driver:
            driver.press("Ctrl+P")
            driver.click("Turn phones on")
            yield "phones-sheet.png", driver.window.grab()


def tribbles(folder):
    with evening(folder) as station:
        seat_guests(station, "tribbles", 4)
        play_until(station, "tribbles", well_under_way)
        yield photograph(station, "tribbles", "Space")


def rings(folder):
    with evening(folder) as station:
        seat_guests(station, "rings", 1)
        yield photograph(station, "rings", "2", "0", "Enter", "M", "M", "M", "H")


def darts(folder):
    with evening(folder) as station:
        throw_darts(station, seat_new_guest(station, "darts", "Jana", 0), "T19", "S5", "D16")
        yield photograph(station, "darts")


def hall(folder):
    fill_demo(folder)
    with evening(folder) as station, window(station, "office") as driver:
        pause(2000)  # the dashboard's charts
        yield "dashboard.png", driver.window.grab()
        driver.click("Ready?")
        pause(500)
        yield "ready.png", driver.window.grab()
        driver.open("cashier")
        driver.press("Down", "Enter")
        yield "cashier.png", driver.window.grab()
        station.ask(PlanHall(42 * 60_000, 0, 100))
        board = shown(driver, driver.wiring.screens.leaderboard)
        driver.wait_until(lambda: board.board)
        pause(2000)
        yield "leaderboard.png", board.grab()
        station.ask(AddPrizes("A plush tribble", 0, goes_to="raffle"))
        move_to(station, "closed")
        go_to(station, Step("raffle", "prize", 1))
        driver.services.open_page.emit("office/show")
        pause(12_000)  # until the confetti has fallen
        yield "show.png", driver.window.grab()
        go_to(station, Step("podium", "place", 1))
        pause(4000)
        yield "podium.png", board.grab()


def phones(folder):
    pictures = []
    with evening(folder) as station, chromium() as browser:
        for link, drawn in phone_pages(station):
            page = open_phone(browser, link, size=PHONE)
            page.wait_for_selector(drawn)
            page.wait_for_timeout(1000)
            pictures.append(QImage.fromData(page.screenshot()))
    yield "phones.png", side_by_side(pictures)


def guides(folder):
    theme.load_fonts()
    leaves = [guide_leaves(name, "cs")[0] for name in ("organiser", "cashier")]
    leaves.append(croupier_leaves(GAMES, "cs")[0])
    yield "guides.png", side_by_side([paper.picture_of(leaf, PAPER_HEIGHT) for leaf in leaves])


def side_by_side(pictures):
    width, height = pictures[0].width() + GAP, pictures[0].height() + GAP
    strip = QImage(len(pictures) * width + GAP, height + GAP, QImage.Format.Format_RGB32)
    strip.fill(theme.DIM)
    with QPainter(strip) as painter:
        for place, picture in enumerate(pictures):
            painter.drawImage(GAP + place * width, GAP, picture)
    return strip


def phone_pages(station):
    """Each page's address, and something that it draws."""
    station.ask(SwitchPhones(True))
    guest = register(station, "Kira", 120)
    sitting = station.sit("roulette", badge=guest.badge)
    for number, placed in ((17, (10, "black")), (4, (5, "odd")), (26, (5, "26-29"))):
        spin(station, number, (sitting, *placed))
    station.table.leave(sitting)
    with closing(host_phones(station, "roulette")) as host:

        def seat_link(sitting):
            return f"http://{host.server.address}/#{host.server.keys.code_for(sitting)}"

        yield pass_link(host.home_page, station.ask(GetPass(guest.id)).code), ".wallet"
        me = seat_new_guest(station, "roulette", *GUESTS[4])
        bet(station, me, 25, "17-20")
        yield seat_link(me), ".marker"
        tables = ("holdem", GUESTS[:4], has_flop), ("tribbles", OTHERS, well_under_way)
        for game, guests, ready in tables:  # no name twice, or it would be shown with a number
            me, *_ = [seat_new_guest(station, game, *guest) for guest in guests]
            play_until(station, game, ready, on_turn=me)
            yield seat_link(me), ".hand > *"


SCENES = {
    scene.__name__: scene
    for scene in (
        roulette,
        blackjack,
        dice,
        draw,
        holdem,
        tribbles,
        rings,
        darts,
        hall,
        phones,
        self_service,
        guides,
    )
}


def evening(folder):
    return open_station(folder, surroundings=seeded(3))


def seat_guests(station, game, count):
    return [seat_new_guest(station, game, *guest) for guest in GUESTS[:count]]


def play_until(station, game, ready, on_turn=None):
    """Simulated players move until the table looks as wanted."""
    table, rng = station.table, Random(2)
    for _ in range(MOST_MOVES):
        view = table.view(game, on_turn)
        if on_turn in (None, view.round.to_act) and ready(view):
            return
        played = table.current_round(game)
        players = [seat.player for seat in view.seats]
        table.play(game, played.game.simulate(played.state, players, rng))
    raise SystemExit(f"{game} never looked as wanted: try another seed")


def ends_in_showdown(view):
    ended = view.previous and view.round.status == "blank"
    return ended and sum(bool(player.shown) for player in view.previous.view.players) > 2


def has_flop(view):
    return len(view.round.view.board) >= 3


def well_under_way(view):
    played = sum(len(place.played) for place in view.round.view.places)
    return played > 7 and view.round.view.stage == "playing" and view.round.view.chain.wanted == 10


@contextmanager
def window(station, page):
    with closing(Driver(station, WINDOW)) as driver:
        driver.open(page)
        yield driver


def photograph(station, game, *keys):
    with window(station, game) as driver:
        driver.press(*keys)
        return f"{game}.jpg", driver.window.grab()


def shown(driver, screen):
    screen.resize(*SCREEN)
    screen.show()
    driver.settle()
    return screen


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--into", type=Path, default=IMAGES, metavar="DIR")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # as in the program: a widget must not be collected on a worker's thread
    set_language("en")
    application = QApplication([])
    options.into.mkdir(parents=True, exist_ok=True)
    for scene in options.scenes or SCENES:
        with TemporaryDirectory() as folder:
            for name, picture in SCENES[scene](Path(folder)):
                path = options.into / name
                if not picture.save(str(path), None, JPEG_QUALITY if path.suffix == ".jpg" else 0):
                    raise SystemExit(f"cannot write {path}")
                print(f"{name}: {path.stat().st_size // 1000} kB")
    application.quit()


if __name__ == "__main__":
    main()
