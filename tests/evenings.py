"""Short ways to set an evening up, through the same calls that the window makes."""

from contextlib import contextmanager
from random import Random

import pytest

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.rule_log import ChangeRules
from risa_desktop.refusal import Refused
from risa_desktop.rules.darts import StepUp, Throw
from risa_desktop.rules.roulette.game import Bet, Land, Lock


class Clock:
    """Stands still until a test moves it."""

    def __init__(self, seconds=1_800_000_000.0):
        self.seconds = seconds

    def __call__(self):
        return self.seconds


def seeded(seed, clock=None):
    """Surroundings whose spins, cards and codes repeat."""
    clocks = {"wall_clock": clock, "steady_clock": clock} if clock else {}
    return Surroundings(Random(f"chance {seed}"), Random(f"codes {seed}"), **clocks)


def register(station, name, credits=None, nickname=""):
    """A new guest's card: with their first pack, or with just these credits."""
    card = station.ask(GetGuest(station.ask(Register(name, nickname))))
    if credits not in (None, card.credits):
        station.ask(CorrectBalance(card.id, credits - card.credits, "to begin with"))
    return card_of(station, card)


def card_of(station, card):
    return station.ask(GetGuest(card.id))


def seat_new_guest(station, game, name, credits=None):
    return station.sit(game, badge=register(station, name, credits).badge)


def seat_of(station, game, sitting):
    return station.table.view(game).seat(sitting)


def change_rules(station, toml):
    """The default rules with these changes, such as `[packs]\\ncredits = 100`."""
    station.ask(ChangeRules(station.ask(GetEvening()).rules, toml))


def move_to(station, stage):
    station.ask(MoveToStage(station.ask(GetEvening()).stage, stage))


def bet(station, sitting, amount, spot):
    player = seat_of(station, "roulette", sitting).player
    return station.table.play("roulette", Bet(player, amount, spot))


def spin(station, number, *bets):
    """One paid round on a real wheel. A bet is (sitting, amount, spot). Gives the round's id."""
    table = station.table
    table.set_mode("roulette", "real")
    for placed in bets:
        bet(station, *placed)
    table.play("roulette", Lock())
    table.play("roulette", Land(number))
    return table.pay("roulette").previous.id


def throw_darts(station, sitting, *fields):
    """One paid game. Gives its view."""
    table = station.table
    table.play("darts", StepUp(seat_of(station, "darts", sitting).player, chips_gone=True))
    for field in fields:
        table.play("darts", Throw(field))
    return table.pay("darts").previous


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code
