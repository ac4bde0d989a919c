import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Player, Record, Stake, Withdraw
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.rings import GAME, WIN, Mark, Toss
from risa_desktop.rules.round import begin

SETTINGS = default_rules().games["rings"]
EMPTY = begin(GAME, SETTINGS, "real")
STAKED = EMPTY.play(Stake(Player("jana", 47), 5))


def refusal(played, move):
    with pytest.raises(Refused) as caught:
        played.play(move)
    return caught.value.code


@pytest.mark.parametrize("misses", range(7))
def test_the_first_hit_returns_ten_times_and_ends_the_game(misses):
    played = STAKED.play(*[Toss(False)] * misses, Toss(True))
    assert (played.books["jana"].returned, played.books["jana"].marks) == (50, (WIN,))
    assert refusal(played, Toss(True)) == "not_now"


def test_seven_misses_lose():
    six = STAKED.play(*[Toss(False)] * 6)
    assert not six.finished
    assert six.play(Toss(False)).finished
    assert six.play(Toss(False)).books["jana"].net == -5


@pytest.mark.parametrize(("won", "net"), [(True, 45), (False, -5)])
def test_one_entry_settles_the_whole_game(won, net):
    assert STAKED.play(Mark(won)).books["jana"].net == net
    assert STAKED.play(Toss(False), Mark(won)).books["jana"].net == net


@pytest.mark.parametrize(
    ("credits", "amount", "code"),
    [
        (47, 4, "stake_too_low"),
        (2000, 1001, "stake_too_high"),
        (47, 48, "not_enough_credits"),
        (4, 4, "cannot_afford"),
    ],
)
def test_stakes_have_limits(credits, amount, code):
    assert refusal(EMPTY, Stake(Player("jana", credits), amount)) == code


def test_the_stake_can_be_withdrawn_until_the_first_ring():
    assert refusal(EMPTY, Toss(True)) == "not_now"
    assert refusal(STAKED, Stake(Player("petr", 47), 5)) == "someone_throwing"
    assert STAKED.play(Withdraw("jana")).books == {}
    assert refusal(STAKED.play(Toss(False)), Withdraw("jana")) == "not_now"


def test_wins_are_capped_only_where_the_rules_say_so():
    veteran = Stake(Player("jana", 47, Record(marks=(WIN, WIN))), 5)
    assert EMPTY.play(veteran).books["jana"].staked == 5
    capped = begin(GAME, overridden(SETTINGS, {"max_wins": 2}, "rings"), "real")
    assert refusal(capped, veteran) == "wins_capped"
    assert refusal(capped, Stake(Player("walk-up", 47), 5)) == "needs_badge"
    assert capped.play(Stake(Player("petr", 47, Record(marks=(WIN,))), 5)).state.player == "petr"
