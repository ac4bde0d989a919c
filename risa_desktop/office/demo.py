"""A lively sample evening."""

import time
from pathlib import Path
from random import Random

from risa_desktop.floor.bank.guests.guests import EditGuest, FindGuests
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.rehearsal import Rehearsal
from risa_desktop.office.sample_names import sample_name
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.roulette.game import Bet
from risa_desktop.words import tr

_GUESTS, _ROUNDS, _SECONDS_A_ROUND = 40, 80, 90
_HOLOGRAMS = 3  # beside one guest, so that each game can be tried alone
_BETS = ("red", "17", "dozen3", "25-26-28-29", "odd")


def fill_demo(path: Path) -> None:
    """Two hours of history in an empty folder, with guests at the tables and bets on the felt."""
    now, rng = [time.time() - _ROUNDS * _SECONDS_A_ROUND], Random(47)
    with open_station(path, surroundings=Surroundings(rng, Random(47), lambda: now[0])) as station:
        station.sign_on("Alena")
        rehearsal = Rehearsal(station, rng, 47, [game for game in GAMES if game != "tribbles"])
        rehearsal.admit(_GUESTS)
        _tell_guests_apart(station, rng)
        for _ in rehearsal.play(_ROUNDS):
            now[0] += _SECONDS_A_ROUND
        rehearsal.send_everyone_home()
        _fill_tables(station, rng)
        station.sync()


def _tell_guests_apart(station: Station, rng: Random) -> None:
    taken: set[str] = set()
    for guest in station.ask(FindGuests(limit=_GUESTS)):
        while taken.intersection(names := sample_name(rng)):
            pass
        taken.update(filter(None, names))
        station.ask(EditGuest(guest.id, *names, unlisted=False))
        station.ask(CorrectBalance(guest.id, rng.randrange(20, 400), tr("A prize from the quiz")))


def _fill_tables(station: Station, rng: Random) -> None:
    guests = [guest for guest in station.ask(FindGuests(limit=_GUESTS)) if guest.credits >= 25]
    rng.shuffle(guests)
    for game in station.rules.on_offer:
        station.table.set_mode(game, GAMES[game].modes[0])
        rules = GAMES[game]
        wanted = 0 if game == "darts" else 1 if rules.takes_holograms else rules.habits.most
        for _ in range(min(len(guests), wanted)):
            station.sit(game, badge=guests.pop().badge)
        for _ in range(_HOLOGRAMS * rules.takes_holograms):
            station.table.add_hologram(game)
        if rules.croupier_plays:
            station.table.let_hologram_play_for_croupier(game, True)
    for seat, spot in zip(station.table.view("roulette").seats, _BETS, strict=False):
        station.table.play("roulette", Bet(seat.player, rng.choice((5, 10, 25)), spot))
