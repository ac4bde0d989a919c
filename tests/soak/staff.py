"""People of the whole-night rehearsal: a further cashier, a croupier whose guests use phones, and
the laptop of a table that has no croupier.

python -m tests.soak.staff cashier|croupier|self-service --data DIR [--game GAME]

Each prints a line for what their screen confirmed, and works until killed.
"""

import json
import os
import time
from argparse import ArgumentParser
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from risa_desktop.floor.bank.guests.guests import ReplaceBadge
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.laptop.hologram_player import HologramPlayer
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.laptop.self_service import SelfService
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.refusal import Refused
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.roulette.game import Spin

CHIPS = 30  # that each of the cashier's guests hands in
GAME = "roulette"  # the croupier's
WITH_HOLOGRAMS = "holograms"  # ends the line of such a round
_PAUSE_SECONDS = 0.4
_PIN = "2468"


def cashier(station):
    def confirmed(kind, value):
        print(json.dumps([kind, name, value, time.time()]), flush=True)
        time.sleep(_PAUSE_SECONDS)

    for number in count():
        name = f"Door {os.getpid()}/{number}"
        try:
            confirmed("guest", guest := station.ask(Register(name)))
            confirmed("chips", station.ask(HandInChips(guest, CHIPS)))
            confirmed("badge", station.ask(ReplaceBadge(guest)))
        except Refused:
            time.sleep(_PAUSE_SECONDS)
        if news := station.orders.news():
            station.orders.dismiss(*(order.id for order in news))


def croupier(station):
    table = station.table
    if not table.view(GAME).round.id:
        table.set_mode(GAME, "screen")
    with closing(_serve_phones(station, GAME)):
        while True:
            time.sleep(_PAUSE_SECONDS)
            with suppress(Refused):  # the last bet may just have been taken back
                if (view := table.view(GAME)).round.books:
                    view = view if view.round.status == "due" else table.play(GAME, Spin())
                    paid = (table.pay(GAME) if view.round.id else view).previous
                    print("round", paid.id, GAME, flush=True)


def self_service(station, game):
    """What the window does there: it looks at the table several times a second."""
    with closing(_serve_phones(station, game)) as phones, closing(HologramPlayer(station)) as cast:
        cast.pace, service = 0.05, SelfService(station, phones)
        if not station.guard.has_pin:
            station.set_pin(_PIN)
        if not service.game:
            station.guard.unlock(_PIN)
            service.switch_on(game)
        last = station.table.view(game).previous
        while True:
            time.sleep(0.1)
            ended = service.laptop.look().table.previous
            if ended and ended.status == "paid" and not (last and last.id == ended.id):
                company = [WITH_HOLOGRAMS] * any(map(is_hologram, ended.books))
                print("round", ended.id, game, *company, flush=True)
            last = ended


def _serve_phones(station, game):
    """As `tests.phones` does, which would load a browser's driver into each of these processes."""
    if PHONES.read(station.preferences).host != LOOPBACK:
        PHONES.write(station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
    phones = PhoneHost(station)
    phones.show_game(game)
    phones.resume()
    return phones


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=("cashier", "croupier", "self-service"))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--game")
    options = parser.parse_args()
    with open_laptop(options.data, connect) as opened:
        opened.start()
        if options.work == "self-service":
            self_service(opened, options.game)
        else:
            (cashier if options.work == "cashier" else croupier)(opened)
