"""Whole games: properties of random legal play, and the score sheet of real cards."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Player, Stake, Withdraw
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.round import begin, encode, replay
from risa_desktop.rules.tribbles.cards import value_of
from risa_desktop.rules.tribbles.game import GAME
from risa_desktop.rules.tribbles.moves import (
    Cut,
    Deal,
    Draw,
    Leave,
    Lot,
    Pass,
    Play,
    Poisoned,
    Shuffle,
    Start,
    Tally,
)

TIERS = [[100, 1], [1000, 2], [10_000, 50]]
SETTINGS = overridden(default_rules().games["tribbles"], {"tiers": TIERS}, "rules")
THIN = [["1 discard", 3], ["10 poison", 3], ["100 rescue", 1], ["10000 clone", 1]]
THIN_DECKS = dict.fromkeys(("poison", "go", "discard", "rescue"), THIN)
STAKES = [Stake(Player(name, 100), 10) for name in "ABCD"]


def started(mode, settings=SETTINGS):
    return begin(GAME, settings, mode).play(*STAKES, Start())


def random_game(seed):
    """Every position of a game of random open moves. Thin decks run out, and some players leave."""
    rng = Random(seed)
    settings = overridden(SETTINGS, {"decks": THIN_DECKS} if seed % 2 else {}, "rules")
    positions = [started("screen", settings).with_chance(rng)]
    while not (now := positions[-1]).finished:
        assert len(positions) < 2000, "the game does not end"
        moves = [offer.move for offer in GAME.offers(now.state, GAME.turn(now.state))]
        leaves = seed % 3 == 0 and rng.random() < 0.02
        move = rng.choice([move for move in moves if isinstance(move, Leave) == leaves])
        positions.append(now.play(move).with_chance(rng))
    return positions


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(30)]


def in_play(games, every=1):
    return [p for game in games for p in game if p.state.stage == "playing"][::every]


def test_every_game_ends_and_replays_to_the_same_state(games):
    for game in games:
        last = game[-1]
        assert len(last.state.scores) == 4 or all(seat.left for seat in last.state.seats)
        assert replay(GAME, encode(last.settings), "screen", encode(last.moves)).state == last.state
    assert any(score.winner is None for game in games for score in game[-1].state.scores)


def test_no_card_is_made_or_lost(games):
    for position in in_play(games):
        for seat, piles in zip(position.state.seats, position.state.layout.piles, strict=True):
            held = piles.hand + piles.deck + piles.played + piles.discard
            assert Counter(held) == Counter(position.settings.decks.cards(seat.deck))


def test_totals_are_all_that_was_poisoned_and_the_winners_cards(games):
    for game in games:
        earned = Counter()
        for before, now in pairwise(game):
            move, layout = now.moves[-1], now.state.layout
            if isinstance(move, Play) and move.card.endswith("poison") and move.use:
                victim = before.state.layout.piles[before.state.seat_of(move.use)]
                earned[move.player] += value_of(victim.deck[0])
            if isinstance(move, Play) and layout.winner:
                earned[move.player] += sum(map(value_of, layout.piles[layout.turn].played))
            places = GAME.view(now.state, None).places
            assert [place.total for place in places] == [earned[place.player] for place in places]


def test_discard_piles_stay_and_the_winner_leads_clockwise(games):
    for game in games:
        for before, now in pairwise(game):
            if isinstance(now.moves[-1], Shuffle) and (old := before.state.layout):
                new = now.state.layout
                assert [p.discard for p in new.piles] == [p.discard for p in old.piles]
                assert (new.wanted, new.clockwise, new.broken) == (1, True, False)
                leader = old.winner or before.state.seats[before.state.leader].player
                assert GAME.turn(now.state) == leader or not now.state.stays(leader)


def reshuffled(state, viewer, rng):
    """The same position, with every card that the viewer cannot see dealt anew."""
    layout, all_piles = state.layout, []
    for piles in layout.piles:
        known = piles.hand if piles.player == viewer else ()
        hidden = [*piles.hand[len(known) :], *piles.deck]
        rng.shuffle(hidden)
        cards, size = (*known, *hidden), len(piles.hand)
        all_piles.append(replace(piles, hand=cards[:size], deck=cards[size:]))
    drawn = layout.drawn and all_piles[layout.turn].hand[-1]
    return replace(state, layout=replace(layout, piles=tuple(all_piles), drawn=drawn))


def test_no_view_or_offer_tells_of_another_hand_or_the_order_of_a_deck(games):
    rng = Random(1)
    for position in in_play(games, every=7):
        for viewer in (None, "stranger", *"ABCD"):
            one, other = position.state, reshuffled(position.state, viewer, rng)
            assert GAME.view(one, viewer) == GAME.view(other, viewer)
            assert GAME.offers(one, viewer) == GAME.offers(other, viewer)


def test_exactly_the_offered_turns_are_accepted(games):
    for position in in_play(games, every=61):
        player = GAME.turn(position.state)
        piles = position.state.layout.piles[position.state.layout.turn]
        uses = {False, True, *"ABCD", *piles.hand, *piles.discard}
        plays = [Play(player, card, use) for card in {*piles.hand, "1 go"} for use in uses]
        accepted = set()
        for move in (Draw(player), Pass(player), *plays):
            try:
                position.play(move)
            except Refused:
                continue
            accepted.add(move)
        offered = {offer.move for offer in GAME.offers(position.state, player)}
        assert accepted == {move for move in offered if not isinstance(move, Leave)}


def test_only_the_highest_cut_again():
    cutting = started("screen").play(Lot(("go", "poison", "rescue", "discard")))
    tied = cutting.play(Cut(("1 go", "100 poison", "10 go", "100 rescue")))
    assert GAME.view(tied.play(Cut(("1 go", "10 go"))).state, None).leader == "D"
    with pytest.raises(Refused, match="not the cards"):
        tied.play(Cut(("1 go", "10 clone")))
    with pytest.raises(Refused, match="not the cards"):
        tied.play(Cut(("1 go", "10 go")), Deal(), Shuffle((("1 go",) * 28,) * 4))


def test_the_game_starts_with_four_stakes_in_the_order_given():
    staked = begin(GAME, SETTINGS, "real").play(*STAKES)
    with pytest.raises(Refused, match="four players"):
        staked.play(Withdraw("B"), Start())
    with pytest.raises(Refused, match="full"):
        staked.play(Stake(Player("E", 100), 10))
    raised = staked.play(Stake(Player("A", 100), 25), Start(tuple("DCBA")))
    assert [(name, p.staked) for name, p in raised.books.items()][::3] == [("D", 10), ("A", 25)]
    with pytest.raises(Refused, match="under way"):
        raised.play(STAKES[0])


def test_the_score_sheet_ranks_and_pays():
    sheet = started("real").play(
        Poisoned("B", 100),
        Tally("A", ("1", "1000", "10000")),
        Poisoned("C", 1000),
        Tally(),
        Poisoned("D", 10_000),
        Leave("D"),
        Tally("B", ("10",)),
    )
    assert (GAME.in_play(sheet.state, "D"), GAME.walk_away(sheet.state, "A")) == (False, Leave("A"))
    paid = sheet.play(Tally("C", ("1",)))
    assert [p.total for p in GAME.view(paid.state, None).places] == [11_001, 110, 1001, 10_000]
    assert {name: p.net for name, p in paid.books.items()} == {"A": 490, "B": 0, "C": 10, "D": -10}


@pytest.mark.parametrize(
    "move",
    [
        Poisoned("A", 5),
        Poisoned("D", 1),
        Tally("D", ("1",)),
        Tally("A"),
        Tally("A", ("x",)),
        Tally(None, ("1",)),
        Pass("A"),
        Deal(),
        Withdraw("A"),
        Leave("D"),
    ],
)
def test_the_score_sheet_refuses(move):
    with pytest.raises(Refused):
        started("real").play(Leave("D")).play(move)


@pytest.mark.parametrize("mode", GAME.modes)
def test_when_all_leave_the_house_keeps_the_stakes(mode):
    ended = started(mode).with_chance(Random(0)).play(*map(Leave, "ABCD"))
    assert ended.finished
    assert [position.net for position in ended.books.values()] == [-10] * 4


@pytest.mark.parametrize("mode", GAME.modes)
def test_simulated_guests_finish_a_game_but_do_not_start_one_short(mode):
    rng, seated = Random(2), [stake.player for stake in STAKES]
    game = begin(GAME, SETTINGS, mode)
    assert GAME.simulate(game.state, [*seated[:3], Player("poor", 4)], rng) is None
    while not game.finished:
        game = game.play(GAME.simulate(game.state, seated, rng)).with_chance(rng)
    assert len(game.state.scores) == 4
