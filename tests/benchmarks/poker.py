"""Whole six-player hands of hold'em, through our rules and through pokerkit."""

from random import Random

from pokerkit import Automation, NoLimitTexasHoldem

from risa_desktop.rules.game import Player
from risa_desktop.rules.poker.holdem import GAME, HoldemSettings
from risa_desktop.rules.poker.moves import Button, Call, Check, Entrant, Fold, Raise, Start
from risa_desktop.rules.round import begin
from tests.benchmarks.ratios import Ratio, by_turns

HANDS, PLAYERS, STACK, ANTE = 100, 6, 1000, 2
SETTINGS = HoldemSettings(ante=ANTE, max_raise=100, betting="open")


def measure():
    """Each side shuffles and deals its own cards, checks every action, and settles the pots."""
    rng = Random(1)
    scripts = [script(rng) for _ in range(HANDS)]
    ours, theirs = by_turns(
        5,
        lambda: [play_ours(actions, rng) for actions in scripts],
        lambda: [play_pokerkit(actions) for actions in scripts],
    )
    rates = 1000 * HANDS / ours, 1000 * HANDS / theirs
    yield Ratio("six-player hold'em, beside pokerkit", *rates, 10, "hands/s", at_least=True)


def script(rng):
    """The actions of one hand: (seat, word, amount), with bets, raises and folds."""
    rules = _started().with_chance(rng)
    actions = []
    while not rules.finished:
        view = GAME.view(rules.state, None)
        luck = rng.random()
        if luck < 0.12 and len(actions) < 40:
            word = "raise"
        elif view.to_call:
            word = "fold" if luck > 0.8 else "call"
        else:
            word = "check"
        # A raise of one size is always large enough for pokerkit.
        actions.append((view.turn, word, 10))
        rules = rules.play(_move(*actions[-1])).with_chance(rng)
    return actions


def play_ours(actions, rng):
    hand = _started().with_chance(rng)
    for action in actions:
        hand = hand.play(_move(*action)).with_chance(rng)
    assert hand.finished
    return [position.net for position in hand.books.values()]


def play_pokerkit(actions):
    state = NoLimitTexasHoldem.create_state(tuple(Automation), False, ANTE, 0, 1, STACK, PLAYERS)
    for seat, word, amount in actions:
        assert state.actor_index == int(seat)
        if word == "raise":
            state.complete_bet_or_raise_to(max(state.bets) + amount)
        elif word == "fold":
            state.fold()
        else:
            state.check_or_call()
    assert not state.status
    return state.payoffs


def _started():
    entrants = tuple(Entrant(Player(str(seat), STACK), seat) for seat in range(PLAYERS))
    return begin(GAME, SETTINGS, "screen").play(Button(PLAYERS - 1), Start(entrants))


def _move(seat, word, amount):
    if word == "raise":
        return Raise(seat, amount)
    return {"check": Check, "call": Call, "fold": Fold}[word](seat)
