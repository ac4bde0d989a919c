"""Every game tells its story from what a spectator sees, and no reveal runs ahead of itself."""

import re
from random import Random

import msgspec
import pytest

from risa_desktop.floor.moments import moment_of, reveal_of
from risa_desktop.floor.table_view import RoundView, TableView, Who
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Player, Record
from risa_desktop.rules.house import parse_rules
from risa_desktop.rules.poker.chances import chances
from risa_desktop.rules.poker.wording import hand_name
from risa_desktop.rules.round import begin
from risa_desktop.rules.stories import STORIES
from risa_desktop.rules.story import LONGEST_REVEAL_MS
from tests.fair import FAIR

WAYS = [(key, mode) for key, game in GAMES.items() for mode in game.modes]


def as_table(played, viewer=None):
    game = played.game
    who = {player: Who(f"Guest {player}", at) for at, player in enumerate(played.books)}
    status = "paid" if played.finished else "live"
    view = game.view(played.state, viewer)
    shown = RoundView("r", "", status, played.mode, played.settings, view, (), played.books, who)
    return TableView(game.key, 0, (), shown, None, ())


def rounds(key, mode, count):
    """Each round as its states, one for every decision."""
    game, luck = GAMES[key], Random(3)
    settings = parse_rules(FAIR).games[key]
    settings = msgspec.structs.replace(settings, **game.setups(settings)[0])
    for _ in range(count):
        credits = [0] if game.gives_coupons else luck.choices((12, 30, 400), k=4)
        seated = [Player(f"p{at}", held, Record()) for at, held in enumerate(credits)]
        states = [begin(game, settings, mode)]
        while not states[-1].finished:
            move = game.simulate(states[-1].state, seated, luck)
            states.append(states[-1].play(move).with_chance(luck))
        yield states


def test_every_game_has_a_story():
    assert list(STORIES) == list(GAMES)


@pytest.mark.parametrize(("key", "mode"), WAYS)
def test_a_result_names_everyone_and_counts_every_winner(key, mode):
    for states in rounds(key, mode, 2 if key == "tribbles" else 25):
        *during, end = (moment_of(as_table(played)) for played in states)
        assert all(moment.headline and not moment.fates for moment in during)
        books = states[-1].books
        assert {fate.player: fate.net for fate in end.fates} == {
            player: book.net for player, book in books.items()
        }
        assert {fate.player for fate in end.winners} == {
            player for player, book in books.items() if book.net > 0 or book.coupon
        }


@pytest.mark.parametrize("key", ["blackjack", "draw", "holdem", "tribbles"])
def test_a_moment_is_the_same_whoever_holds_the_cards(key):
    """The laptop's felt has a player's own view while they look, and its words must not change."""
    for states in rounds(key, "screen", 1 if key == "tribbles" else 15):
        for played in states:
            public = moment_of(as_table(played))
            assert all(moment_of(as_table(played, viewer)) == public for viewer in played.books)


@pytest.mark.parametrize("key", ["blackjack", "draw", "holdem"])
def test_a_reveal_turns_cards_over_bit_by_bit_and_only_those_that_end_face_up(key):
    def cards(view):
        return set(re.findall(r'"([2-9TJQKA][cdhs])"', msgspec.json.encode(view).decode()))

    stepped = 0
    for *_, before, played in rounds(key, "screen", 40):
        table = as_table(played)
        steps = reveal_of(table, table.round, as_table(before).round)
        assert sum(step.milliseconds for step in steps) <= LONGEST_REVEAL_MS
        seen = [cards(step.view) for step in steps]
        assert seen == sorted(seen, key=len)
        assert not steps or seen[-1] == cards(table.round.view)
        stepped += len(steps) > 1 and seen[0] < seen[-1]
        for step in steps:
            told = msgspec.json.encode(step.view).decode()
            assert not re.search(r'"(won|bonus|returned)":[1-9]|"shares":{"', told)
            assert not step.moment.fates
    assert stepped > 5


def test_a_hand_is_named_only_once_its_cards_have_turned():
    named = 0
    for *_, before, played in rounds("draw", "screen", 20):
        table = as_table(played)
        for step in reveal_of(table, table.round, as_table(before).round):
            hand = hand_name(step.view.player(step.moment.player).best)
            assert (hand in step.moment.headline) == (step.act == "pause")
            named += step.act == "pause"
    assert named


def test_chances_at_an_all_in():
    aces, kings = ("As", "Ah"), ("Kd", "Kc")
    assert chances((aces, kings), ("2c", "7d", "9h", "Js")) == pytest.approx((42 / 44, 2 / 44))
    assert chances((aces, kings), ())[0] == pytest.approx(0.8126, abs=0.02)
    assert chances((("As", "Kd"), ("Ah", "Kc")), ("2c", "7d", "9h", "Js")) == (0.5, 0.5)
