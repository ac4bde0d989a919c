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
from risa_desktop.rules.lesson import Example, Lesson, Script, easy_stake
from risa_desktop.rules.round import AnyRound
from risa_desktop.rules.tribbles.cards import DECKS, Cards, in_order, power_of, value_of
from risa_desktop.rules.tribbles.game import GAME
from risa_desktop.rules.tribbles.moves import Pass, Play, Shuffle, Turn
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.rules.tribbles.wording import news
from risa_desktop.words import number, signed, tr, tr_n

_SEEDS, _GAMES_TRIED = range(100), 6
_HAND = 5  # cards in an example
_CHAIN = 3  # cards of it that are acted out


class _Game(NamedTuple):
    """Each picture's moves, by their places in the game. Some decks give no pass or no poison."""

    moves: tuple[Move, ...]
    chain: range
    passing: range
    poison: range
    round_won: range
    has_winner: bool


def teach(settings: TribblesSettings) -> Lesson:
    script, game = _script(settings), _telling_game(settings)
    pictures: list[tuple[range, Callable[[Script], None]]] = [
        (game.chain[:-1], _chain),
        (game.chain[-1:], _turn),
        (game.passing, _passing),
        (game.poison, _poison),
        (game.round_won, _round_won),
    ]
    for moves, tell in sorted(pictures, key=lambda each: each[0].start):
        if moves:
            script.skip(*game.moves[len(script.played.moves) : moves.start])
            for at in moves:
                script.play(game.moves[at])
            tell(script)
    script.skip(*game.moves[len(script.played.moves) :])
    script.say(_payout(script.view, settings))
    return script.lesson()


def _chain(script: Script) -> None:
    cards = _one_of_each(script.played.settings)
    script.say(
        tr("Four players take turns, and lay cards in this order. After the last comes 1 again."),
        Example(" → ".join(number(value_of(card)) for card in cards), cards),
    )


def _turn(script: Script) -> None:
    event = script.view.chain.event
    if event.card:
        value = value_of(event.card)
        hand = _hand_without(script, value)
        hand = in_order((*hand[: _HAND - 1], event.card))
        fits = hand.index(event.card)
        others = tuple(at for at in range(len(hand)) if at != fits)
        script.say(
            tr("{n} is next, so play it from your hand. Be the first with an empty hand.", n=value),
            Example(tr("A hand like this"), hand, (fits,), others),
            about=event.player,
        )


def _passing(script: Script) -> None:
    chain = script.view.chain
    hand = _hand_without(script, chain.wanted, 1)[:_HAND]
    example = Example(tr("No {n} in the hand", n=chain.wanted), hand, (), tuple(range(len(hand))))
    script.say(
        tr("No card fits? Pass, and draw one. The next player may then start anew with a 1."),
        *([example] if hand else []),
        about=chain.event.player,
    )


def _poison(script: Script) -> None:
    event = script.view.chain.event
    points, loses = value_of(event.moved), tr("{name} loses this", name=event.opponent)
    script.say(
        tr("Each card has a power. Poison takes an opponent's top card, and you score its value."),
        Example(tr("{name} plays", name=event.player), (event.card,), (0,)),
        Example(f"{loses}: {event.player} {signed(points)}", (event.moved,)),
        about=event.player,
    )


def _round_won(script: Script) -> None:
    view: TribblesView = script.view
    if (winner := view.place(view.scores[-1].winner)) is None:
        script.say(news(view, str))
        return
    together = tr("These add up to {n}", n=view.scores[-1].played)
    if poisoned := winner.total - view.scores[-1].played:
        together += f" (+ Poison {number(poisoned)})"
    script.say(
        tr(
            "{name} has emptied the hand. Only this player scores the cards that they have played.",
            name=winner.player,
        ),
        Example(together, in_order(winner.played)),
        about=winner.player,
    )


def _payout(view: TribblesView, settings: TribblesSettings) -> str:
    least, multiple = settings.tiers[0]
    rounds = tr_n("After {n} round", "After {n} rounds", settings.rounds)
    paid = tr("{least} points return {n}× the stake.", least=least, n=multiple)
    best = max(view.places, key=lambda place: place.total)
    more = tr("{name} has more, and gets {n}×.", name=best.player, n=best.multiple)
    return f"{rounds}: {paid} {more}" if best.multiple > multiple else f"{rounds}: {paid}"


def _kinds(settings: TribblesSettings) -> Cards:
    """Of card, as the rules list them. A Clone would fit where its value does not."""
    cards = {card for deck in DECKS for card in settings.decks.cards(deck)}
    return in_order(tuple(card for card in cards if power_of(card) != "clone"))


def _one_of_each(settings: TribblesSettings) -> Cards:
    return tuple({value_of(card): card for card in _kinds(settings)}.values())


def _hand_without(script: Script, *values: int) -> Cards:
    """A made-up hand."""
    kinds = (card for card in _kinds(script.played.settings) if value_of(card) not in values)
    return tuple(kinds)[::2]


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
        chain,
        first(lambda move: isinstance(move, Pass)),
        first(_poisons),
        range(won, won + 1),
        any(book.net > 0 for book in states[-1].books.values()),
    )
