"""One round of cards, from stacked decks."""

import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.tribbles.layout import Layout, Piles, drop_out, take_turn
from risa_desktop.rules.tribbles.moves import Draw, Pass, Play

SETTINGS = default_rules().games["tribbles"]
DUD = "1000 reverse"


def table(**given):
    """Each player's (hand, deck, discard). The others hold and draw only duds."""
    idle = ([DUD] * 2, [DUD] * 5)
    piles = (Piles(name, *map(tuple, given.get(name, idle))) for name in "ABCD")
    return Layout(SETTINGS, tuple(piles), turn=0)


def after(layout, *moves):
    for move in moves:
        layout = take_turn(layout, move)
    return layout


def whose(layout):
    return layout.piles[layout.turn].player


def refusal(layout, *moves):
    with pytest.raises(Refused) as refused:
        after(layout, *moves)
    return refused.value.code


@pytest.mark.parametrize(("power", "used"), [("go", "A"), ("skip", "C"), ("reverse", "D")])
def test_a_power_changes_who_is_next_only_when_it_is_used(power, used):
    layout = table(A=([f"1 {power}", DUD], [DUD]))
    assert whose(after(layout, Play("A", f"1 {power}", True))) == used
    assert whose(after(layout, Play("A", f"1 {power}"))) == "B"


def test_whoever_holds_the_next_value_must_play():
    layout = table(A=(["1 go", DUD], [DUD]))
    assert refusal(layout, Pass("A")) == refusal(layout, Draw("A")) == "must_play"
    assert refusal(layout, Play("A", DUD)) == "does_not_fit"
    assert refusal(layout, Play("A", "1 skip")) == "not_in_hand"
    assert refusal(layout, Pass("B")) == "out_of_turn"


def test_a_broken_chain_may_be_restarted_but_need_not_be():
    layout = table(A=(["1 go", DUD], [DUD]), C=(["1 skip", DUD], ["10 go", DUD]))
    broken = after(layout, Play("A", "1 go"), Pass("B"))
    assert after(broken, Play("C", "1 skip")).wanted == 10
    assert after(broken, Draw("C"), Play("C", "10 go")).wanted == 100
    assert refusal(broken, Draw("C"), Play("C", "1 skip")) == "not_the_drawn_card"
    assert refusal(broken, Draw("C"), Draw("C")) == "not_now"


def test_a_skipped_player_does_not_break_the_chain():
    layout = table(A=(["1 skip", DUD], [DUD]), C=(["1 go", DUD], [DUD]))
    assert refusal(layout, Play("A", "1 skip", True), Play("C", "1 go")) == "does_not_fit"


def test_a_clone_follows_its_value_only_at_once():
    hands = table(A=(["10000 skip", DUD], [DUD]), B=(["10000 clone", DUD], ["10000 clone", DUD]))
    layout = after(Layout(SETTINGS, hands.piles, 0, wanted=10000), Play("A", "10000 skip"))
    assert after(layout, Play("B", "10000 clone")).wanted == 1
    assert not after(layout, Pass("B")).fits("10000 clone")


def test_poisoning_the_last_card_of_a_deck_puts_its_owner_out():
    layout = table(A=(["1 poison", DUD], [DUD]), B=([DUD], ["100 rescue"]))
    poisoned = after(layout, Play("A", "1 poison", "B"))
    assert (poisoned.piles[0].poisoned, poisoned.piles[1].discard) == (100, ("100 rescue",))
    assert poisoned.piles[1].out
    assert whose(poisoned) == "C"
    assert refusal(layout, Play("A", "1 poison", "A")) == "wrong_use"


def test_a_rescue_onto_an_empty_deck_keeps_the_player_in():
    layout = table(A=([DUD], ["1 rescue"], ["10 go"]))
    own = after(layout, Draw("A"), Play("A", "1 rescue", "10 go")).piles[0]
    assert (own.deck, own.discard, own.out) == (("10 go",), (), False)


def test_an_empty_deck_comes_before_a_go_turn():
    layout = after(table(A=([DUD], ["1 go"])), Draw("A"), Play("A", "1 go", True))
    assert layout.piles[0].out
    assert whose(layout) == "B"


def test_discarding_the_last_card_wins_and_does_not_score_it():
    layout = after(table(A=(["1 discard", DUD], [DUD])), Play("A", "1 discard", DUD))
    assert (layout.winner, layout.points_played()) == ("A", 1)
    assert refusal(layout, Pass("B")) == "not_now"


def test_the_last_player_plays_on_alone_and_may_drop_out_too():
    short = ([DUD], [DUD])
    layout = table(A=short, B=short, C=short, D=([DUD], [DUD] * 2))
    alone = after(layout, *map(Pass, "ABCD"))
    assert (whose(alone), alone.over) == ("D", False)
    ended = after(alone, Pass("D"))
    assert (ended.over, ended.winner) == (True, None)


def test_leaving_on_turn_breaks_the_chain_only_after_a_pass():
    layout = after(table(A=(["1 go", DUD], [DUD])), Play("A", "1 go"))
    assert (whose(drop_out(layout, 1)), drop_out(layout, 1).broken) == ("C", False)
    assert drop_out(after(layout, Draw("B")), 1).broken
