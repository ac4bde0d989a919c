"""What the rules make of holograms, and how they play."""

from random import Random

import pytest

from risa_desktop.paths import RESOURCES
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Player, Stake
from risa_desktop.rules.holograms import CAST, Hologram
from risa_desktop.rules.house import parse_rules
from risa_desktop.rules.poker.moves import Button, Call, Change, Check, Deal, Entrant, Fold, Start
from risa_desktop.rules.round import begin
from risa_desktop.rules.tribbles import moves as tribbles
from tests import duels

LUMEN, NOVA, ECHO = (Hologram(key, place).id for place, key in enumerate(duels.THREE, 1))
HANDS = {
    "jana": "Ks Kh Kd 2c 2d",  # a full house
    LUMEN: "As Ah Ad Ac 3d",  # four of a kind
    "petr": "9s 8h 6d 4c 3s",
}


def start_of(*players, credits=50):
    return Start(tuple(Entrant(Player(one, credits), at) for at, one in enumerate(players)))


def dealt(*players):
    played = begin(GAMES["draw"], duels.RULES.games["draw"], "screen")
    hands = Deal(tuple(tuple(HANDS[player].split()) for player in players))
    return played.play(Button(0), start_of(*players), hands)


def shown_down(played):
    while not played.finished:
        view = played.game.view(played.state, None)
        stay = (Call if view.to_call else Check)(view.turn)
        played = played.play(Change(view.turn, ()) if view.phase == "change" else stay)
    return {player: book.net for player, book in played.books.items()}


def test_a_bonus_needs_two_people_and_never_goes_to_a_hologram():
    assert shown_down(dealt("jana", LUMEN)) == {"jana": -2, LUMEN: 2}
    assert shown_down(dealt("jana", LUMEN, "petr")) == {"jana": 498, LUMEN: 4, "petr": -2}


def test_a_win_by_folds_asks_for_a_bonus_only_where_one_can_be_paid():
    assert dealt("jana", LUMEN).play(Call("jana"), Fold(LUMEN)).books["jana"].net == 2
    assert dealt("jana", LUMEN).play(Call("jana"), Fold(LUMEN)).finished
    assert dealt("jana", LUMEN, "petr").play(Fold("petr"), Fold("jana")).finished
    two_people = dealt("jana", LUMEN, "petr").play(Fold("petr"), Call("jana"), Fold(LUMEN))
    assert two_people.state.phase == "claim"


@pytest.mark.parametrize(
    ("game", "mode", "moves", "code"),
    [
        ("holdem", "screen", [start_of("house", LUMEN)], "holograms_alone"),
        ("draw", "real", [start_of("jana", LUMEN)], "holograms_on_screen"),
        ("draw", "screen", [start_of("jana", LUMEN, Hologram("lumen", 2).id)], "hologram_twice"),
        ("draw", "screen", [start_of(LUMEN, "jana")], "not_now"),
        ("tribbles", "screen", [Stake(Player(LUMEN, 50), 5)], "not_now"),
        ("tribbles", "screen", [tribbles.Start((LUMEN, NOVA, ECHO))], "holograms_alone"),
    ],
)
def test_a_replay_refuses_holograms_where_none_can_have_played(game, mode, moves, code):
    with pytest.raises(Refused) as refused:
        begin(GAMES[game], duels.RULES.games[game], mode).play(*moves)
    assert refused.value.code == code


def test_at_tribbles_a_hologram_takes_a_place_and_no_credits():
    settings = parse_rules("[tribbles]\ntiers = [[0, 2]]\nrounds = 1").games["tribbles"]
    start = Stake(Player("jana", 5), 5), tribbles.Start(("jana", LUMEN, NOVA, ECHO))
    rng, paid = Random(1), {}
    for _ in range(25):
        played = begin(GAMES["tribbles"], settings, "screen").play(*start)
        while not (played := played.with_chance(rng)).finished:
            move = duels.hologram_move(played, rng) or played.game.simulate(played.state, (), rng)
            played = played.play(move)
        assert {(b.staked, b.returned) for p, b in played.books.items() if p != "jana"} == {(0, 0)}
        paid[played.state.standings()[0].rank] = played.books["jana"].returned
    assert (paid[1], paid[4]) == (10, 0)


def test_the_same_cards_return_the_same_against_holograms_as_among_guests():
    among, against = (list(duels.tribbles_returns(count, 12, seed=7)) for count in (0, 3))
    assert against == among
    assert any(among)


@pytest.mark.parametrize("habit", ["calls", "raises by 10", "folds"])
def test_no_fixed_habit_beats_them_at_draw(habit):
    assert sum(duels.poker_nets("draw", duels.THREE, habit, 150, seed=7)) > 0


@pytest.mark.parametrize("poker", ["hold'em", "open hold'em"])
def test_one_who_always_calls_loses_at_holdem(poker):
    assert sum(duels.poker_nets(poker, duels.THREE, "calls", 60, seed=7)) > 0


def test_each_has_a_face_of_its_own():
    faces = {(RESOURCES / "phone" / f"hologram-{key}.svg").read_text("utf-8") for key in CAST}
    assert (
        len(faces)
        == len(CAST)
        > max(game.most_seats for game in GAMES.values() if game.takes_holograms)
    )


def test_a_rules_file_without_them_allows_them():
    terms = parse_rules("[packs]\ncredits = 47").holograms
    assert (terms.allowed, terms.credits, terms.budget) == (True, 50, 500)
