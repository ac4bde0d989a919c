from random import Random

import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.dice.game import GAME
from risa_desktop.rules.dice.state import Fall, GiveUp, Mark, TakeFigure, Throw
from risa_desktop.rules.game import JACKPOT, Player, Position, Record, Stake, Withdraw
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.round import begin, encode, replay

SETTINGS = default_rules().games["dice"]
NOTHING = (1, 1, 2, 2, 3, 4)
FLEET = (5, 5, 5, 3, 3, 1)


def staked(mode="screen", marks=()):
    return begin(GAME, SETTINGS, mode).play(Stake(Player("a", 47, Record(marks)), 10))


def refusal(played, *moves):
    with pytest.raises(Refused) as caught:
        played.play(*moves)
    return caught.value.code


def test_held_dice_stay_and_may_be_thrown_again():
    first = staked().play(Throw("a"), Fall(NOTHING))
    second = first.play(Throw("a", (0, 1, 5))).with_chance(Random(1))
    assert [second.state.dice[at] for at in (0, 1, 5)] == [1, 1, 4]
    assert second.play(Throw("a", (2,))).state.throws_left == 0
    assert refusal(first, Throw("a", (0,)), Fall(FLEET)) == "held_die_moved"


def test_three_throws_that_fit_nothing_lose():
    assert staked().play(*[Throw("a"), Fall(NOTHING)] * 3).books == {"a": Position(10)}


def test_after_the_last_throw_the_player_chooses_and_cannot_throw():
    last = staked().play(*[Throw("a"), Fall(FLEET)] * 3)
    figures = [offer.move.figure for offer in GAME.offers(last.state, None)]
    assert figures == ["commander", "full_deck", "fleet"]
    assert refusal(last, Throw("a")) == "not_now"
    assert last.play(TakeFigure("a", "full_deck")).books == {"a": Position(10, 20, ("full_deck",))}


def test_stopping_early():
    assert (
        staked().play(Throw("a"), Fall(FLEET), TakeFigure("a", "fleet")).books["a"].returned == 40
    )
    assert staked().play(Throw("a"), Fall(NOTHING), GiveUp("a")).finished
    assert refusal(staked(), Throw("a"), Fall(FLEET), GiveUp("a")) == "not_now"


@pytest.mark.parametrize(
    ("mode", "moves", "code"),
    [
        ("screen", [Throw("a", (0,))], "not_now"),
        ("screen", [Throw("b")], "not_now"),
        ("screen", [Fall(FLEET)], "not_now"),
        ("screen", [Mark("fleet")], "not_now"),
        ("screen", [Throw("a"), Fall(FLEET), Withdraw("a")], "not_now"),
        ("screen", [Throw("a"), Fall(FLEET), TakeFigure("a", "admiral")], "figure_not_thrown"),
        ("real", [Throw("a")], "not_now"),
        ("real", [Fall((1, 2, 3))], "not_six_dice"),
        ("real", [Fall((1, 2, 3, 4, 5, 7))], "not_six_dice"),
        ("real", [Mark("captain")], "figure_crossed"),
        ("real", [Mark("warp")], "no_such_figure"),
        ("real", [Stake(Player("b", 47, Record()), 5)], "someone_throwing"),
    ],
)
def test_refusals(mode, moves, code):
    assert refusal(staked(mode, ("captain",)), *moves) == code


def test_dice_needs_a_badge():
    assert refusal(begin(GAME, SETTINGS, "real"), Stake(Player("a", 47), 5)) == "needs_badge"


def test_the_jackpot_is_paid_once_even_if_a_figure_is_uncrossed_later():
    all_but_one = tuple(FIGURES)[1:]
    won = staked("real", all_but_one).play(Mark("commander"))
    assert won.books == {"a": Position(10, 5020, ("commander", JACKPOT))}
    assert staked("real", all_but_one).play(Mark(None)).books == {"a": Position(10)}
    again = Stake(Player("a", 47, Record((*all_but_one, JACKPOT))), 5)
    assert refusal(begin(GAME, SETTINGS, "real"), again) == "card_complete"


@pytest.mark.parametrize("mode", GAME.modes)
def test_a_simulated_guest_fills_the_card_with_each_figure_once(mode):
    rng, marks = Random(4), ()
    while JACKPOT not in marks:
        played = begin(GAME, SETTINGS, mode)
        while not played.finished:
            move = GAME.simulate(played.state, [Player("a", 47, Record(marks))], rng)
            played = played.play(move).with_chance(rng)
        assert replay(GAME, encode(SETTINGS), mode, encode(played.moves)) == played
        marks += played.books["a"].marks
    assert sorted(marks) == sorted([*FIGURES, JACKPOT])
