"""What every release's data must be able to do."""

from random import Random
from typing import get_args

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.messages import Stage
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.network.client import connect, move_to
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, SellPrize
from tests import evenings
from tests.benchmarks.play import steps
from tests.finale import check_honours_and_tickets, walk

FIRST_GAMES = ("roulette", "blackjack", "dice", "draw", "holdem", "tribbles", "rings", "darts")
JOINED = ("table", "desk")


def play_out(station, games):
    for game, round_id in {game: station.table.view(game).round.id for game in games}.items():
        for step in steps(station, game, Random(1)):
            ended = step().previous
            if ended and ended.id == round_id:
                break
        assert ended.status == "paid"


def open_joined(hall):
    """The table and the desk, which have not called the bank yet."""
    stations = [hall.enter_context(open_laptop(hall.folder / name, connect)) for name in JOINED]
    for station in stations:
        move_to(station.table, str(hall.address))  # the test's port is not that night's
    return stations


def hold_a_finale(own, *joined):
    """Closes, and gives a prize for a place, one for an honour, a raffle's and a sold one."""
    own.ask(AddPrizes("Cup", 0, goes_to="place"))
    own.ask(AddPrizes("Pin", 0, goes_to="honour", honour="games"))
    own.ask(AddPrizes("Hat", 0, goes_to="raffle"))
    own.ask(AddPrizes("Pen", 1))
    for stage in get_args(Stage)[1:]:
        evenings.move_to(own, stage)
        assert all(station.sync() for station in (own, *joined))
    honours = check_honours_and_tickets(own.bank)
    assert walk(own)[-1].step.part == "thanks"
    cup, pin, hat, pen = (line.prize for line in own.ask(Prizes())[-4:])
    ranking = own.ask(Standings())
    assert cup.winner in [it.guest for it in ranking if it.place == 1]
    assert honours["games"][pin.winner] == max(honours["games"].values())
    assert hat.winner in [it.guest for it in ranking]
    own.ask(SellPrize(pen.id, cup.winner, 1))
