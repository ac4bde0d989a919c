"""People of the whole-night rehearsal: a further cashier, and a croupier whose guests use phones.

python -m tests.soak.staff cashier|croupier --data DIR [--rounds 0]

Each prints a line for what their screen confirmed, and works until killed. With `--rounds 0` they
only send their guests home, and wait until the bank has everything.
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
from risa_desktop.floor.station.opening import open_station
from risa_desktop.network.client import connect
from risa_desktop.refusal import Refused
from risa_desktop.rules.roulette.game import Spin
from tests.loopback import eventually

CHIPS = 30  # that each of the cashier's guests hands in
GAME = "roulette"
_PAUSE_SECONDS = 0.4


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
    from tests.phones import host_phones

    table = station.table
    if not table.view(GAME).round.id:
        table.set_mode(GAME, "screen")
    with closing(host_phones(station, GAME)):
        while True:
            time.sleep(2 * _PAUSE_SECONDS)
            with suppress(Refused):  # the last bet may just have been taken back
                if (view := table.view(GAME)).round.books:
                    view = view if view.round.status == "due" else table.play(GAME, Spin())
                    paid = (table.pay(GAME) if view.round.id else view).previous
                    print("round", paid.id, GAME, flush=True)


def go_home(station):
    if open_round := station.table.view(GAME).round.id:
        station.table.void(open_round, "closing")
    for seat in station.table.view(GAME).seats:
        station.table.leave(seat.id)
    eventually(lambda: station.sync() and not station.orders.waiting())


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=("cashier", "croupier"))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--rounds", type=int, choices=(0,))
    options = parser.parse_args()
    work = go_home if options.rounds == 0 else cashier if options.work == "cashier" else croupier
    with open_station(options.data, connect) as opened:
        opened.start()
        work(opened)
