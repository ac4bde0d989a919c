import json
from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from pokerkit import StandardHighHand

from risa_desktop.rules.cards import DECK
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.judge import judge_line
from risa_desktop.rules.poker.draw import GAME
from risa_desktop.rules.poker.odds import best_draw, bonus_reach, hand_bonus_odds
from risa_desktop.rules.poker.ranking import best_hand, category_at, deciding_kicker, standing
from risa_desktop.rules.poker.wording import hand_name
from tests.rules.poker.hands import cards


def test_each_category_has_its_known_number_of_distinct_hands():
    counts = Counter(map(category_at, range(1, 7463)))
    assert list(counts.values()) == [1, 9, 156, 156, 1277, 10, 858, 858, 2860, 1277]


@pytest.mark.parametrize(
    ("held", "name", "five"),
    [
        ("Ts Js Qs Ks As 9s 2d", "Royal flush", "AKQJT"),
        ("Ah 2h 3h 4h 5h Kh Kd", "Straight flush: A to 5", "5432A"),
        ("9s 9c 9d 9h 2c Kd Ks", "Four of a kind: nines", "9999K"),
        ("4s 4c 4d Kh Kc 2d 2s", "Full house: fours and kings", "444KK"),
        ("2c 7c 9c Jc Qc 3c As", "Flush: queen high", "QJ973"),
        ("6c 7d 8h 9s Tc Td 2s", "Straight: 6 to 10", "T9876"),
        ("6c 6d 6h As Tc", "Three of a kind: sixes", "666AT"),
        ("Kc Kd 9h 9s 5s 5c 6d", "Two pair: kings and nines", "KK996"),
        ("2c 2d Ah 9s 5s", "Pair: twos", "22A95"),
        ("Qc Kd Ah 2s 3s", "High card: ace", "AKQ32"),
    ],
)
def test_a_hand_is_named_and_its_five_cards_found(held, name, five):
    best = best_hand(cards(held))
    assert (hand_name(best), "".join(card[0] for card in best.cards)) == (name, five)


@pytest.mark.parametrize(
    ("winner", "beaten", "kicker"),
    [
        ("As Ac Kd 9h 3s", "Ah Ad Kc 8h 4s", "9h"),
        ("As Ac Kd 9h 3s", "Kh Ks Ad 8h 4s", None),
        ("Ks Kc 9d 9h 3s", "Kh Kd 8c 8h As", None),
        ("Ks Kc 9d 9h 3s", "Kh Kd 9c 9s 2s", "3s"),
        ("As Js 9s 4s 3s", "Ah Jh 9h 4h 2h", "3s"),
        ("Ks Kc Kd 9h 9s", "Ks Kc Kd 8h 8s", None),
    ],
)
def test_only_a_side_card_is_called_the_kicker(winner, beaten, kicker):
    assert deciding_kicker(best_hand(cards(winner)), best_hand(cards(beaten))) == kicker


@pytest.mark.parametrize(("hole", "shared"), [(2, 5), (5, 0)])
def test_random_showdowns_agree_with_pokerkit(hole, shared):
    rng = Random(hole)
    for _ in range(250):
        # A short deck brings out ties and the rare hands.
        deck = rng.choice([DECK, DECK[-28:], DECK[:20] + DECK[-8:]])
        deck = rng.sample(deck, len(deck))
        board = deck[20 : 20 + shared]
        hands = {name: deck[at * hole : (at + 1) * hole] for at, name in enumerate("ABCD")}
        seats = [{"player": name, "put_in": 12, "cards": held} for name, held in hands.items()]
        verdict = judge_line(json.dumps({"game": "showdown", "board": board, "seats": seats}))
        theirs = {
            name: StandardHighHand.from_game("".join(held), "".join(board))
            for name, held in hands.items()
        }
        winners = {name for name, hand in theirs.items() if hand == max(theirs.values())}
        assert {name for name, gain in verdict["net"].items() if gain > -12} == winners


def test_the_best_draw_matches_a_count_of_every_draw():
    bonuses = GAME.terms(default_rules().games["draw"]).bonuses
    for held, thrown in [("9s 9c 9d", "4h 2s"), ("Ts Js Qs Ks", "Kd"), ("8s 8c", "As 4h 2s")]:
        deal = cards(f"{held} {thrown}")
        draws = combinations([card for card in DECK if card not in deal], len(cards(thrown)))
        paid = [bonuses.get(category_at(standing(cards(held) + drawn)), 0) for drawn in draws]
        assert best_draw(deal, bonus_reach(bonuses)) == pytest.approx(fmean(paid))


def test_the_odds_of_a_royal_flush_alone_are_the_known_ones():
    only_royal = {"full_house": 0, "four_of_a_kind": 0, "straight_flush": 0, "royal_flush": 23081}
    settings = overridden(default_rules().games["draw"], {"bonuses": only_royal}, "draw")
    odds = hand_bonus_odds(settings)
    # Drawing for nothing else, a royal flush comes once in 23 081 hands.
    assert abs(odds.per_hand - 1) < 3 * odds.error < 0.75


@pytest.mark.parametrize(
    "changes",
    [
        {"actions": [["A", "raise", True], ["B", "fold"]]},
        {"actions": [["A", "raise"], ["B", "fold"]]},
        {"actions": [["A", "call"]]},
        {"actions": [["B", "fold"]]},
        {"actions": [["A", "fold"], ["B", "check"]]},
        {"actions": []},
        {"board": ["2c", "7d", "9h", "Js", "As"]},
        {"board": ["2c"]},
        {"bonus": -1},
        {"seats": []},
        {"seats": [{"player": "A", "credits": 5}] * 2},
        {"seats": [{"player": name, "credits": 0} for name in "AB"]},
        {"seats": [{"player": name, "credits": 5} for name in "ABCDEFGHIJK"]},
    ],
)
def test_the_judge_refuses_a_broken_hand(changes):
    seats = [
        {"player": "A", "credits": 47, "cards": ["As", "Ac"]},
        {"player": "B", "credits": 47, "cards": ["Ks", "Kc"]},
    ]
    case = {"game": "holdem", "seats": seats, "actions": [["A", "fold"]]}
    assert judge_line(json.dumps(case)) == {"net": {"A": -2, "B": 2}}
    assert judge_line(json.dumps(case | changes))["refused"]
