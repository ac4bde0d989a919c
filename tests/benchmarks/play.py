"""A busy table to measure."""

from contextlib import suppress
from itertools import count

from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from tests.evenings import register

PLAYERS = {"roulette": 12, "blackjack": 7, "draw": 6, "holdem": 6, "tribbles": 4}


def steps(station, game, rng, mode=None):
    """Endless play. Gives each next step as a function that stores it."""
    table, names = station.table, count(1)
    if not table.view(game).round.id:
        table.set_mode(game, mode or GAMES[game].modes[0])
    while True:
        view = table.view(game)
        if view.round.status == "blank":
            for seat in view.seats:
                if seat.barred:
                    table.leave(seat.id)
            while len(table.view(game).seats) < PLAYERS.get(game, 1):
                guest = register(station, f"Guest {next(names)}", 0 if game == "darts" else 5000)
                with suppress(Refused):
                    station.sit(game, badge=guest.badge)
            view = table.view(game)
        if view.round.status == "due":
            yield lambda: table.pay(game)
        else:
            players = [seat.player for seat in view.seats]
            move = GAMES[game].simulate(table.current_round(game).state, players, rng)
            yield lambda move=move: table.play(game, move)
