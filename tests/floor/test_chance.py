"""On-screen spins, throws and shuffles are uniform, and come from the operating system."""

import random
from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.rules.blackjack.moves import Card, Deal
from risa_desktop.rules.cards import DECK
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.dice.figures import FACES
from risa_desktop.rules.dice.state import Throw
from risa_desktop.rules.game import Player, Record, Stake
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.roulette.game import WHEEL, Bet, Spin
from risa_desktop.rules.round import begin
from tests.evenings import seat_new_guest, seat_of

OPENINGS = {
    "roulette": lambda player: (Bet(player, 10, "red"), Spin()),
    "dice": lambda player: (Stake(player, 10), Throw(player.id)),
    "blackjack": lambda player: (Stake(player, 10), Deal()),
}


def drawn(game, rng, times):
    """The chance moves of so many fresh rounds, drawn as a table draws them."""
    moves = OPENINGS[game](Player("a", 47, Record()))
    opened = begin(GAMES[game], default_rules().games[game], "screen").play(*moves)
    return [opened.with_chance(rng).moves[len(moves) :] for _ in range(times)]


def drawn_at_a_table(folder, game, surroundings=None):
    with open_station(folder, surroundings=surroundings) as station:
        table, sitting, rounds = station.table, seat_new_guest(station, game, "Jana", 500), []
        table.set_mode(game, "screen")
        for _ in range(6):
            for move in OPENINGS[game](seat_of(station, game, sitting).player):
                view = table.play(game, move)
            if view.round.status == "live":
                played = table.current_round(game)
                table.void(view.round.id, "only the first cards or dice count")
                rounds.append(tuple(move for move in played.moves if move.chance))
            else:
                rounds.append(view.previous.view)
        return rounds


def is_uniform(results, possible):
    """Pearson's test at about one in a thousand, by Wilson and Hilferty's approximation."""
    counts, possible = Counter(results), list(possible)
    assert counts.keys() <= set(possible)
    expected, freedom = counts.total() / len(possible), len(possible) - 1
    chi_square = sum((counts[result] - expected) ** 2 / expected for result in possible)
    spread = 2 / (9 * freedom)
    return ((chi_square / freedom) ** (1 / 3) - (1 - spread)) / sqrt(spread) < 3.1


def test_the_measure_notices_a_small_bias():
    rng = Random(1)
    assert not is_uniform((rng.randrange(256) % 37 for _ in range(40_000)), WHEEL)


def test_spins_are_uniform():
    assert is_uniform((land.number for (land,) in drawn("roulette", Random(1), 40_000)), WHEEL)


def test_throws_are_uniform_and_the_dice_independent():
    throws = [fall.dice for (fall,) in drawn("dice", Random(1), 10_000)]
    for first in range(5):
        assert is_uniform((dice[first : first + 2] for dice in throws), product(FACES, repeat=2))


def test_every_card_is_as_likely_at_each_place_of_a_deal():
    deals = drawn("blackjack", Random(1), 2600)
    assert all(isinstance(move, Card) for deal in deals for move in deal)
    for place in range(4):
        assert is_uniform((deal[place].card for deal in deals), DECK)


def test_a_table_draws_exactly_what_is_measured_here(tmp_path):
    at_the_table = drawn_at_a_table(tmp_path, "dice", Surroundings(chance=Random(2)))
    assert at_the_table == drawn("dice", Random(2), 6)


@pytest.mark.parametrize("game", OPENINGS)
def test_real_play_follows_the_operating_systems_randomness_alone(game, tmp_path, monkeypatch):
    def evening(name, system_seed):
        monkeypatch.setattr(random, "_urandom", Random(system_seed).randbytes)
        return drawn_at_a_table(tmp_path / name, game)

    assert evening("first", 1) == evening("same", 1) != evening("other", 2)
