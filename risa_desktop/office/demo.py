"""A lively sample evening."""

import time
from pathlib import Path
from random import Random

from risa_desktop.floor.bank.guests import EditGuest, FindGuests
from risa_desktop.floor.bank.wallets import HandInChips
from risa_desktop.floor.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.rehearsal import HABITS, Rehearsal
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.roulette import Bet

_GUESTS, _ROUNDS, _SECONDS_A_ROUND = 48, 70, 100
_BETS = ("red", "17", "dozen3", "25-26-28-29", "odd")


def fill_demo(path: Path) -> None:
    """Two hours of history in an empty folder, with guests at every table and bets on the felt."""
    now = [time.time() - _ROUNDS * _SECONDS_A_ROUND]
    rng = Random(47)
    with open_station(path, surroundings=Surroundings(rng, Random(47), lambda: now[0])) as station:
        station.sign_on("Alena")
        rehearsal = Rehearsal(station, rng, 47, [game for game in GAMES if game != "tribbles"])
        rehearsal.admit(_GUESTS)
        nicknames = set()
        for guest in station.ask(FindGuests(limit=_GUESTS)):
            station.ask(HandInChips(guest.id, rng.randrange(20, 400)))
            if guest.nickname and guest.nickname in nicknames:
                station.ask(EditGuest(guest.id, guest.name, "", False))
            nicknames.add(guest.nickname)
        for _ in rehearsal.play(_ROUNDS):
            now[0] += _SECONDS_A_ROUND
        rehearsal.send_everyone_home()
        for game in GAMES:
            station.table.set_mode(game, GAMES[game].modes[0])
        free = iter([g for g in station.ask(FindGuests(limit=_GUESTS)) if g.credits >= 40])
        for game in (game for game in GAMES if game != "darts"):
            for _, guest in zip(range(HABITS[game][2]), free, strict=False):
                station.sit(game, badge=guest.badge)
        for seat, spot in zip(station.table.view("roulette").seats, _BETS, strict=False):
            station.table.play("roulette", Bet(seat.player, rng.choice((5, 10, 25)), spot))
        station.sync()
