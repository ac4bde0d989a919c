"""The lesson of Kill your Tribble: the chain, a pass, a poison, a round's score and the payout.

The decks are the organiser's, so no script can name a card. Simulated guests play a whole game
from a fixed seed, and the pictures are picked from it.
"""

import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from risa_desktop.rules.game import Move, Stake
from risa_desktop.rules.lesson import Lesson, Script, easy_stake
from risa_desktop.rules.round import AnyRound
from risa_desktop.rules.tribbles.cards import power_of, value_of
from risa_desktop.rules.tribbles.game import GAME
from risa_desktop.rules.tribbles.moves import Pass, Play, Shuffle, Turn
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.rules.tribbles.wording import news
from risa_desktop.words import number, tr, tr_n

_SEEDS, _GAMES_TRIED = range(100), 6
_CHAIN = 3  # cards of it that are acted out


class _Game(NamedTuple):
    """Each picture's moves, by their places in the game. Some decks give no pass or no poison."""

    moves: tuple[Move, ...]
    deal: range
    chain: range
    passing: range
    poison: range
    round_won: range
    has_winner: bool


def teach(settings: TribblesSettings) -> Lesson:
    script, game = _script(settings), _telling_game(settings)

    def picture(moves: range, line: Callable[[TribblesView], str]) -> None:
        if moves:
            script.skip(*game.moves[len(script.played.moves) : moves.start])
            for at in moves:
                script.play(game.moves[at])
            script.say(line(script.view))

    goal = tr("Four players, each with a deck of their own. Be the first to empty your hand.")
    chain = tr(
        "In turn, play the next value: {values}, and 1 again. Each card has a power too.",
        values=", ".join(map(number, settings.values)),
    )
    passing = tr("No card fits? Pass, and draw one. The next player may then start anew with a 1.")
    picture(game.deal, lambda _: goal)
    picture(game.chain, lambda _: chain)
    for moves, line in sorted(
        [(game.passing, lambda _: passing), (game.poison, _poison)], key=lambda each: each[0].start
    ):
        picture(moves, line)
    picture(game.round_won, _round_won)
    script.skip(*game.moves[len(script.played.moves) :])
    script.say(_payout(script.view, settings))
    return script.lesson()


def _poison(view: TribblesView) -> str:
    event = view.chain.event if view.chain else None
    assert event and event.moved
    return tr(
        "Poison takes the top card of an opponent's deck. {name} scores its {n} at once.",
        name=event.player,
        n=value_of(event.moved),
    )


def _round_won(view: TribblesView) -> str:
    if (score := view.scores[-1]).winner is None:
        return news(view, str)
    return tr(
        "{name} has no cards left, and alone scores all that they have played: {n}.",
        name=score.winner,
        n=score.played,
    )


def _payout(view: TribblesView, settings: TribblesSettings) -> str:
    best = max(view.places, key=lambda place: place.total)
    rounds = tr_n("After {n} round", "After {n} rounds", settings.rounds)
    paid = tr_n(
        "the best {n} is paid by score", "the best {n} are paid by score", settings.paid_places
    )
    least, multiple = settings.tiers[0]
    total, multiple = (best.total, best.multiple) if best.multiple else (least, multiple)
    return f"{rounds} {paid}: {tr('{total} returns {n}× the stake.', total=total, n=multiple)}"


def _script(settings: TribblesSettings) -> Script:
    return Script(GAME, settings, PLAYERS, 5 * easy_stake(settings))


@lru_cache(4)
def _telling_game(settings: TribblesSettings) -> _Game:
    """The first that has something for every picture, or else the fullest."""
    games = []
    neat = (seed for seed in _SEEDS if _opens_neatly(settings, seed))
    for seed in itertools.chain(itertools.islice(neat, _GAMES_TRIED), _SEEDS[:1]):
        games.append(_picked(list(_states(settings, Random(seed)))))
        if all(games[-1]):
            break
    return max(games, key=lambda game: sum(map(bool, game)))


def _opens_neatly(settings: TribblesSettings, seed: int) -> bool:
    """With a chain that no pass or poison interrupts."""
    moves = (played.moves[-1] for played in _states(settings, Random(seed)))
    turns = itertools.islice((move for move in moves if isinstance(move, Turn)), _CHAIN)
    return all(isinstance(move, Play) and not _poisons(move) for move in turns)


def _poisons(move: Move) -> bool:
    return isinstance(move, Play) and power_of(move.card) == "poison" and bool(move.use)


def _states(settings: TribblesSettings, rng: Random) -> Iterator[AnyRound]:
    """After each move of a whole game."""
    script = _script(settings)
    played, stakes = script.played, (Stake(each, easy_stake(settings)) for each in script.players)
    while not played.finished:
        move = next(stakes, None) or GAME.chance(played.state, rng)
        move = move or GAME.simulate(played.state, script.players, rng)
        assert move
        yield (played := played.play(move))


def _picked(states: list[AnyRound]) -> _Game:
    moves = states[-1].moves
    deal = next(at for at, move in enumerate(moves) if isinstance(move, Shuffle))
    won = next(at for at, played in enumerate(states) if played.state.scores)
    chain = range(deal + 1, min(deal + 1 + _CHAIN, won))

    def first(wanted: Callable[[Move], bool]) -> range:
        found = (range(at, at + 1) for at in range(chain.stop, won) if wanted(moves[at]))
        return next(found, range(0))

    return _Game(
        moves,
        range(deal, deal + 1),
        chain,
        first(lambda move: isinstance(move, Pass)),
        first(_poisons),
        range(won, won + 1),
        any(book.net > 0 for book in states[-1].books.values()),
    )
