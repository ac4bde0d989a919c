import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.darts import BOARD, GAME, POINTS, StepUp, Throw
from risa_desktop.rules.game import COUPON, Player, Record, Withdraw
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.round import begin

SETTINGS = default_rules().games["darts"]
EMPTY = begin(GAME, SETTINGS, "real")
READY = EMPTY.play(StepUp(Player("jana", 0, Record())))


def refusal(played, move):
    with pytest.raises(Refused) as caught:
        played.play(move)
    return caught.value.code


def test_the_board_has_62_fields_and_a_miss():
    assert sorted(BOARD) == list(range(1, 21))
    assert len(POINTS) == 63
    assert (POINTS["S19"], POINTS["D19"], POINTS["T19"]) == (19, 38, 57)


@pytest.mark.parametrize(("last", "marks"), [("S4", ()), ("S5", (COUPON,))])
def test_65_wins_and_64_does_not(last, marks):
    played = READY.play(Throw("T20"), Throw("miss"), Throw(last))
    assert played.finished
    assert played.books["jana"].marks == marks


def test_all_three_darts_are_thrown_even_after_the_target_is_reached():
    played = READY.play(Throw("T20"), Throw("50"))
    assert (played.state.needed, played.finished, played.books["jana"].marks) == (0, False, ())
    assert refusal(played.play(Throw("miss")), Throw("S1")) == "not_now"


@pytest.mark.parametrize(
    ("one", "other", "points"), [("T20", "S20", 20), ("25", "50", 25), ("D3", "miss", 0)]
)
def test_a_disputed_throw_counts_the_lower(one, other, points):
    assert Throw(one, other).points == Throw(other, one).points == points


@pytest.mark.parametrize("throw", [Throw("S21"), Throw("T25"), Throw("S1", ""), Throw("S1", "D0")])
def test_fields_that_the_board_lacks(throw):
    assert refusal(READY, throw) == "no_such_field"


@pytest.mark.parametrize(
    ("player", "code"),
    [
        (Player("a", 0), "needs_badge"),
        (Player("a", 1, Record()), "not_broke"),
        (Player("a", 0, Record(wallet=1)), "not_broke"),
        (Player("a", 0, Record(all_packs_drawn=True)), "all_packs_drawn"),
        (Player("a", 0, Record(holds_coupon=True)), "holds_coupon"),
        (Player("a", 0, Record(chips_out=5)), "chips_out"),
    ],
)
def test_who_may_not_throw(player, code):
    assert refusal(EMPTY, StepUp(player)) == code


def test_the_croupier_confirms_that_chips_are_gone():
    step = StepUp(Player("a", 0, Record(chips_out=5)), chips_gone=True)
    assert EMPTY.play(step).state.player == "a"


def test_one_guest_throws_at_a_time_and_may_step_back_before_the_first_dart():
    assert refusal(EMPTY, Throw("S1")) == "not_now"
    assert refusal(READY, StepUp(Player("petr", 0, Record()))) == "someone_throwing"
    assert READY.play(Withdraw("jana")).books == {}
    assert refusal(READY.play(Throw("S1")), Withdraw("jana")) == "not_now"


def test_a_target_out_of_reach_is_a_wrong_setting():
    with pytest.raises(Refused, match="180"):
        overridden(SETTINGS, {"target": 181}, "darts")
