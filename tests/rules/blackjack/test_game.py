import json
from collections import Counter
from random import Random

import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack.game import GAME
from risa_desktop.rules.blackjack.moves import Card, Deal, Double, Hit, Mark, NoNatural, Shoe, Stand
from risa_desktop.rules.game import HOUSE, Player, Position, Stake, Withdraw
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.judge import judge_line
from risa_desktop.rules.round import begin, encode, replay

SETTINGS = default_rules().games["blackjack"]
SEVEN = [Player(name, 500) for name in "abcdefg"]


def dealt(mode, players="ab", credits=47, **changes):
    stakes = (Stake(Player(player, credits), 10) for player in players)
    return begin(GAME, overridden(SETTINGS, changes, "blackjack"), mode).play(*stakes, Deal())


def from_shoe(played, cards):
    for card in cards.split():
        played = played.play(Card(played.state.due_on_screen, card))
    return played


def shown(to, ranks):
    return [Card(to, rank + "x") for rank in ranks]


def refusal(played, *moves):
    with pytest.raises(Refused) as caught:
        played.play(*moves)
    return caught.value.code


def returns(played):
    return {player: position.returned for player, position in played.books.items()}


def simulated(mode, count, settings=SETTINGS):
    rng, previous = Random(7), None
    for _ in range(count):
        played = begin(GAME, settings, mode)
        if previous and (shoe := GAME.carry_over(previous.state, played.state)):
            played = played.play(shoe)
        while not played.finished:
            played = played.play(GAME.simulate(played.state, SEVEN, rng)).with_chance(rng)
        yield (previous := played)


def test_cards_go_round_the_table_and_only_their_holder_sees_them():
    played = from_shoe(dealt("screen"), "2c 3c 4c 5c 6c 7c")
    own, spectator = GAME.view(played.state, "a"), GAME.view(played.state, None)
    assert [hand.holding.cards for hand in own.hands] == [("2c", "5c"), (None, None)]
    assert own.croupier.cards == spectator.croupier.cards == ("4c", None)
    other_cards = from_shoe(dealt("screen"), "Kd 9d 4c Qd 9h 2h")
    assert spectator == GAME.view(other_cards.state, None)
    assert GAME.offers(played.state, None) == GAME.offers(other_cards.state, None)


def test_no_step_of_a_replay_shows_the_hole_card_before_the_players_are_done():
    played = from_shoe(dealt("screen", "a"), "5c 9d 6c Kh").play(Double("a"))
    assert GAME.view(played.state, None).croupier.cards == ("9d", None)
    assert from_shoe(played, "Ts").books == {"a": Position(20, 40)}


def test_the_deal_follows_the_seats_and_not_the_order_of_staking():
    staked = begin(GAME, SETTINGS, "real").play(*(Stake(player, 10) for player in SEVEN[:2]))
    assert GAME.turn(staked.play(Deal(("b", "a"))).state) == "b"
    assert refusal(staked, Deal(("b", "b"))) == "wrong_order"


def test_a_natural_is_shown_and_paid_while_the_others_play():
    played = from_shoe(dealt("screen"), "As 3c Td Kh 6c 7c")
    assert returns(played) == {"a": 30, "b": 0}
    assert GAME.view(played.state, None).hands[0].holding.cards == ("As", "Kh")
    assert GAME.turn(played.state) == "b"


def test_on_screen_the_croupiers_natural_ends_the_round_before_anyone_acts():
    played = from_shoe(dealt("screen", tie="lose"), "As 3c Td Kh 6c Ac")
    assert played.finished
    assert returns(played) == {"a": 10, "b": 0}


def test_a_bust_is_shown_at_once_and_loses_though_the_croupier_busts():
    played = from_shoe(from_shoe(dealt("screen"), "Ks 3c 6d Qh 6c Tc").play(Hit("a")), "5s")
    assert GAME.view(played.state, None).hands[0].result == "bust"
    assert returns(from_shoe(played.play(Stand("b")), "9h")) == {"a": 0, "b": 20}


def test_what_is_not_allowed_is_neither_offered_nor_taken():
    played = from_shoe(dealt("screen", credits=19), "2c 3c 4c 5c 6c 7c")
    assert [offer.move for offer in GAME.offers(played.state, None)] == [Hit("a"), Stand("a")]
    assert refusal(played, Double("a")) == "cannot_double"
    assert refusal(played, Hit("b")) == "out_of_turn"
    assert refusal(played, Withdraw("a")) == refusal(played, Mark("a", "won")) == "not_now"
    assert refusal(played, Stake(SEVEN[2], 10)) == "cards_dealt"
    assert GAME.in_play(played.state, "a")
    assert GAME.walk_away(played.state, "a") is None
    assert refusal(dealt("real"), Hit("a"), Double("a")) == "double_too_late"


def test_seven_seats():
    full = begin(GAME, SETTINGS, "real").play(*(Stake(player, 10) for player in SEVEN))
    assert refusal(full, Stake(Player("h", 50), 10)) == "table_full"
    assert full.play(Stake(SEVEN[0], 20)).books["a"].staked == 20


def test_real_cards_are_entered_when_shown_and_in_any_order():
    played = dealt("real").play(*shown(HOUSE, "6"), Hit("a"), Stand("a"), Double("b"))
    played = played.play(*shown(HOUSE, "T"))
    assert GAME.view(played.state, None).must_draw
    played = played.play(*shown(HOUSE, "2"))
    assert refusal(played, *shown(HOUSE, "2")) == "croupier_stands"
    assert played.play(*shown("a", "AK8"), *shown("b", "KQ5")).books == {
        "a": Position(10, 20),
        "b": Position(20, 0),
    }


def test_a_real_natural_waits_only_for_the_croupiers_look():
    assert returns(dealt("real").play(*shown(HOUSE, "9"), *shown("b", "AK")))["b"] == 30
    waiting = dealt("real").play(*shown(HOUSE, "A"), *shown("b", "AK"))
    assert returns(waiting)["b"] == 0
    assert returns(waiting.play(NoNatural()))["b"] == 30
    assert refusal(waiting, NoNatural(), *shown(HOUSE, "K")) == "natural_ruled_out"
    assert refusal(waiting, *shown(HOUSE, "5")) == "hole_card_early"
    assert returns(waiting.play(*shown(HOUSE, "K"), *shown("a", "99"))) == {"a": 0, "b": 10}


@pytest.mark.parametrize(
    ("mark", "tie", "position"),
    [
        (Mark("a", "won"), "push", Position(10, 20)),
        (Mark("a", "won", doubled=True), "push", Position(20, 40)),
        (Mark("a", "lost", doubled=True), "push", Position(20, 0)),
        (Mark("a", "tied"), "push", Position(10, 10)),
        (Mark("a", "tied"), "lose", Position(10, 0)),
        (Mark("a", "natural"), "push", Position(10, 30)),
        (Mark("a", "both_naturals"), "lose", Position(10, 10)),
    ],
)
def test_marking_a_hand(mark, tie, position):
    played = dealt("real", "a", tie=tie).play(mark)
    assert played.finished
    assert played.books == {"a": position}
    assert GAME.view(played.state, None).hands[0].marked


def test_a_mark_passes_the_same_checks_as_play():
    assert refusal(dealt("real", credits=19), Mark("a", "won", True)) == "cannot_double"
    assert refusal(dealt("real"), Mark("a", "natural", True)) == "not_now"
    assert refusal(dealt("real"), Hit("a"), Mark("a", "natural")) == "not_now"
    assert refusal(dealt("real"), Double("a"), Mark("a", "won")) == "not_now"


def test_any_run_of_offered_moves_ends_the_round():
    rng = Random(3)
    for _ in range(150):
        played = dealt("real", "abc", credits=rng.choice((10, 47)))
        while not played.finished:
            GAME.view(played.state, None)
            moves = [offer.move for offer in GAME.offers(played.state, None)]
            kind = rng.choice([kind for kind in GAME.move_types if kind in map(type, moves)])
            if kind is not Mark or rng.random() < 0.2:
                played = played.play(rng.choice([move for move in moves if type(move) is kind]))


@pytest.mark.parametrize("mode", GAME.modes)
def test_simulated_rounds_replay_and_agree_with_the_judge(mode):
    for played in simulated(mode, 25):
        assert replay(GAME, encode(SETTINGS), mode, encode(played.moves)) == played
        if None not in played.state.croupier and all(
            None not in h.cards for h in played.state.hands
        ):
            hands = [json.loads(encode(hand)) for hand in played.state.hands]
            case = {"game": "blackjack", "dealer": played.state.croupier, "hands": hands}
            net = {player: position.net for player, position in played.books.items()}
            assert judge_line(json.dumps(case)) == {"net": net}


def test_the_shoe_lasts_from_round_to_round_and_never_reaches_the_cards_set_aside():
    seen, shuffles = Counter(), 0
    for played in simulated("screen", 40):
        if played.state.shuffled:
            seen, shuffles = Counter(), shuffles + 1
        seen.update(move.card for move in played.moves if isinstance(move, Card))
        assert max(seen.values()) <= 4
        assert GAME.view(played.state, None).cards_left == 208 - 13 - seen.total() > 0
    assert 4 <= shuffles <= 8


def test_one_deck_serves_seven_players():
    one_deck = overridden(SETTINGS, {"decks": 1, "set_aside": 26}, "blackjack")
    assert all(played.state.shuffled for played in simulated("screen", 10, one_deck))


def test_the_shoe_is_shuffled_after_a_broken_round_or_a_change_of_decks():
    [played] = simulated("screen", 1)
    fresh = GAME.begin(SETTINGS, "screen")
    assert GAME.carry_over(played.state, fresh) == Shoe(played.state.undealt)
    assert GAME.carry_over(played.rewound(12).state, fresh) is None
    two_decks = GAME.begin(overridden(SETTINGS, {"decks": 2}, "blackjack"), "screen")
    assert GAME.carry_over(played.state, two_decks) is None
    assert refusal(begin(GAME, SETTINGS, "screen"), Shoe("9" * 52)) == "wrong_shoe"


@pytest.mark.parametrize(
    ("dealer", "cards", "why"),
    [
        ("Td 8d", "As Kc 5d", "No card is drawn"),
        ("Td 8d", "Ks Kc 5d 2d", "No card is drawn"),
        ("Td 6d 5d", "Ks Kc 5c", "draws no more"),
        ("Td 6d", "Ks Kc", "has 16 and must draw"),
        ("Td 8d", "As As As As As", "no more of the card As"),
        ("Td 8d", "Kx Kc", "no card Kx"),
        ("Td 8d", "Ks", "wrong number"),
    ],
)
def test_the_judge_says_why_it_refuses(dealer, cards, why):
    hands = [{"player": HOUSE, "stake": 10, "cards": cards.split()}]
    case = {"game": "blackjack", "dealer": dealer.split(), "hands": hands}
    assert why in judge_line(json.dumps(case))["refused"]
