import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Player
from risa_desktop.rules.poker.moves import (
    Board,
    Bonus,
    Call,
    Check,
    Entrant,
    Fold,
    GiveUp,
    Raise,
    Rank,
    Show,
    Start,
    TakePot,
)
from tests.rules.poker.hands import cards, empty, net, seen, started


def refusal(hand, *moves):
    with pytest.raises(Refused) as caught:
        hand.play(*moves)
    return caught.value.code


def test_everyone_folds_to_an_all_in():
    hand = started("holdem", [47, 47, 47]).play(Raise("A", 45), Fold("B"), Fold("C"))
    assert net(hand) == [4, -2, -2]
    assert seen(hand).player("A").stack == 51


def test_a_raise_is_bounded_by_the_stack_and_the_maximum():
    hand = started("draw", [47, 47, 12], max_raise=20)
    assert [offer.most for offer in hand.game.offers(hand.state, "C") if offer.most] == [10]
    assert refusal(hand, Raise("C", 11)) == "raise_over_stack"
    assert refusal(hand, Raise("C", 0)) == "raise_out_of_range"
    assert refusal(hand, Call("C"), Raise("A", 21)) == "raise_out_of_range"


def test_nobody_raises_when_no_one_could_answer():
    hand = started("draw", [10, 47]).play(Raise("A", 8))
    assert refusal(hand, Raise("B", 1)) == "nobody_to_answer"
    assert seen(hand.play(Call("B"))).phase == "show"


def test_nobody_raises_a_player_who_cannot_cover_even_the_bet():
    hand = started("holdem", [10, 47, 10], betting="open").play(Raise("A", 8))
    assert refusal(hand, Raise("B", 1)) == "nobody_to_answer"
    one_more = started("holdem", [10, 47, 11], betting="open").play(Raise("A", 8))
    assert seen(one_more.play(Raise("B", 5))).to_call == 9


def test_the_others_owe_a_short_big_blind_in_full():
    assert seen(started("draw", [47, 1, 47])).to_call == 2


def test_before_the_flop_a_fold_passes_the_right_to_bet_and_a_check_does_not():
    hand = started("holdem", [47, 47, 47])
    assert seen(hand.play(Fold("A"), Raise("B", 3))).turn == "C"
    assert (seen(hand.play(Check("A"))).street, seen(hand.play(Check("A"))).turn) == (1, "A")


def test_side_pots_show_once_the_bets_are_collected():
    hand = started("holdem", [5, 47, 47], betting="open").play(
        Bonus(10), Raise("A", 3), Raise("B", 7), Call("C")
    )
    pots = [(pot.amount, pot.contenders) for pot in seen(hand).pots]
    assert pots == [(25, ("A", "B", "C")), (14, ("B", "C"))]


def test_a_leaver_is_folded_out_of_turn():
    hand = started("holdem", [47, 47, 47]).play(Raise("A", 5))
    hand = hand.play(hand.game.walk_away(hand.state, "C"))
    assert not hand.game.in_play(hand.state, "C")
    assert seen(hand).turn == "B"
    assert seen(hand.play(Call("B"))).street == 1


def test_a_leaver_takes_along_a_bet_that_nobody_has_matched():
    hand = started("holdem", [47, 47, 47]).play(Raise("A", 20), GiveUp("A"))
    assert hand.books["A"].net == -2
    assert seen(hand).to_call == 0


def test_the_last_one_in_a_side_pot_keeps_it_on_leaving():
    hand = started("holdem", [5, 47, 47, 5], betting="open")
    hand = hand.play(Raise("A", 3), Raise("B", 7), Call("C"), Call("D"), Fold("B"), GiveUp("C"))
    assert net(hand.play(Rank((("A",),)))) == [15, -12, 2, -5]


@pytest.mark.parametrize(
    ("key", "tables", "first_seats"),
    [
        ("draw", ["012", "012", "012", "012"], "0120"),
        ("draw", ["012", "12", "12"], "012"),
        ("draw", ["012", "02", "02"], "020"),
        ("draw", ["012", "01", "01"], "010"),
        ("draw", ["02", "012", "012"], "020"),
        ("holdem", ["012", "012", "012", "012"], "1201"),
        ("holdem", ["012", "02", "02"], "102"),
    ],
)
def test_the_button_moves_on_by_one_as_players_come_and_go(key, tables, first_seats):
    previous, firsts = None, ""
    for places in tables:
        hand = empty(key)
        if previous:
            hand = hand.play(hand.game.carry_over(previous.state, hand.state))
        hand = hand.play(Start(tuple(Entrant(Player(at, 47), int(at)) for at in places)))
        firsts += hand.state.seats[0].id
        for player in places:
            if move := hand.game.walk_away(hand.state, player):
                hand = hand.play(move)
        previous = hand
    assert firsts == first_seats


def test_a_voided_hand_leaves_the_button_where_it_was():
    voided, hand = started("holdem", [47, 47, 47]), empty("holdem")
    assert hand.game.carry_over(voided.state, hand.state) == voided.moves[0]


def all_in(key, stacks):
    hand = started(key, stacks, **({"betting": "open"} if key == "holdem" else {}))
    while (view := seen(hand)).phase == "bet":
        offers = hand.game.offers(hand.state, view.turn)
        hand = hand.play(Raise(view.turn, offers[1].most) if offers[1].most else offers[0].move)
    return hand


def test_a_ranking_must_reach_every_pot():
    hand = all_in("holdem", [5, 20, 20])
    assert refusal(hand, Rank((("A",),))) == "pot_unranked"
    assert refusal(hand, Rank((("A",), ("A", "B")))) == "ranked_twice"
    assert net(hand.play(Rank((("A",), ("B", "C"))))) == [10, -5, -5]
    assert net(hand.play(Rank((("C",),)))) == [-5, -20, 25]


def test_a_ranking_pays_the_bonuses_that_it_names():
    hand = all_in("draw", [10, 10, 10])
    named = {"B": "four_of_a_kind", "C": "full_house"}
    assert net(hand.play(Rank((("B",),), named))) == [-10, 1020, 490]
    assert refusal(hand, Rank((("A",),), named)) == "bonus_out_of_order"
    assert refusal(hand, Rank((("C",),), named)) == "bonus_out_of_order"
    assert refusal(hand, Rank((("B",),), {"B": "flush"})) == "no_such_bonus"


def test_a_ranking_respects_the_cards_already_entered():
    hand = all_in("draw", [10, 10, 10]).play(
        Show("A", cards("9s 9c 9d 4h 4s")), Show("B", cards("Ks Kc 2d 3h 5s"))
    )
    assert refusal(hand, Rank((("B",),))) == "ranking_contradicts"
    assert refusal(hand, Rank((("A", "B"),))) == "ranking_contradicts"
    assert net(hand.play(Rank((("A",),)))) == [520, -10, -10]


def test_a_real_card_is_entered_once():
    hand = all_in("holdem", [10, 10]).play(Board(cards("2c 7d 9h Js 3d")))
    assert refusal(hand, Show("A", cards("As 7d"))) == "card_twice"
    assert refusal(hand, Show("A", cards("As As"))) == "card_twice"
    assert refusal(hand, Show("A", cards("As"))) == "wrong_card_count"
    assert refusal(hand, Show("A", cards("As Kx"))) == "no_such_card"


def test_a_winner_by_folds_shows_real_cards_for_the_bonus():
    hand = started("draw", [47, 47]).play(Fold("A"))
    assert net(hand.play(TakePot("B", show=False))) == [-1, 1]
    hand = hand.play(TakePot("B", show=True))
    assert net(hand.play(Show("B", cards("As Ks Qs Js Ts")))) == [-1, 5001]
    assert net(hand.play(hand.game.walk_away(hand.state, "B"))) == [-1, 1]
