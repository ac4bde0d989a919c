"""One stake is mended, and every other result stands."""

from random import Random

import pytest

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Player, Record, Withdraw
from risa_desktop.rules.house import default_text, parse_rules
from risa_desktop.rules.restake import StakeChange, restaked
from risa_desktop.rules.roulette.game import Bet, Land, Lock
from risa_desktop.rules.round import begin
from tests.evenings import refused
from tests.fair import FAIR

RULES = parse_rules(default_text().replace("list = []", "") + FAIR)
SEATED = [Player(name, 500, Record()) for name in ("a", "b", "c")]


def played_out(key, mode, rng):
    game = GAMES[key]
    played = begin(game, RULES.games[key], mode)
    while not played.finished:
        played = played.play(game.simulate(played.state, SEATED, rng)).with_chance(rng)
    return played


@pytest.mark.parametrize("mode", ["screen", "real"])
@pytest.mark.parametrize("key", ["roulette", "blackjack", "attractions"])
def test_any_stake_can_be_taken_out_or_given_away(key, mode):
    rng = Random(29)
    for _ in range(150):
        played = played_out(key, mode, rng)
        for player, position in played.books.items():
            others = {each: book for each, book in played.books.items() if each != player}
            without = restaked(played, StakeChange(player, None), None)
            assert (without.books if without else {}) == others
            given = restaked(played, StakeChange(player, "z"), Record())
            assert given.finished and given.books == others | {"z": position}


def test_only_the_bet_that_lay_there_in_the_end_is_mended():
    a, b, _ = SEATED
    moves = Bet(a, 5, "red"), Bet(b, 5, "odd"), Bet(a, 7, "2"), Withdraw("b"), Lock(), Land(2)
    played = begin(GAMES["roulette"], RULES.games["roulette"], "real").play(*moves)
    assert restaked(played, StakeChange("a", "b", 9), Record()).books["b"].returned == 9 * 36


def test_what_cannot_be_mended_alone_is_refused():
    spun = played_out("roulette", "screen", Random(1))
    with refused("stake_on_screen"):
        restaked(spun, StakeChange("a", "a", spot="0-1"), None)
    with refused("already_in_round"):
        restaked(spun, StakeChange("a", "b"), Record())
    with refused("no_such_stake"):
        restaked(played_out("holdem", "screen", Random(1)), StakeChange("a", None), None)
