"""A round is its moves: play them, store them, replay them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import or_
from random import Random
from typing import Any, Generic

import msgspec

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import AnyGame, Game, Mode, Move, Position, SettingsT, StateT, ViewT


@dataclass(frozen=True)
class Round(Generic[SettingsT, StateT, ViewT]):
    game: Game[SettingsT, StateT, ViewT]
    settings: SettingsT
    mode: Mode
    moves: tuple[Move, ...]
    state: StateT

    @cached_property
    def finished(self) -> bool:
        return self.game.finished(self.state)

    @cached_property
    def books(self) -> Mapping[str, Position]:
        return self.game.books(self.state)

    def play(self, *moves: Move) -> "Round[SettingsT, StateT, ViewT]":
        state = self.state
        for move in moves:
            if self.game.finished(state) or not isinstance(move, self.game.move_types):
                raise not_now()
            state = self.game.apply(state, move)
        return Round(self.game, self.settings, self.mode, self.moves + moves, state)

    def with_chance(self, rng: Random) -> "Round[SettingsT, StateT, ViewT]":
        """On screen, spin, deal or roll until someone has to decide."""
        current = self
        while current.mode == "screen" and not current.finished:
            move = self.game.chance(current.state, rng)
            if move is None:
                break
            current = current.play(move)
        return current

    def rewound(self, count: int) -> "Round[SettingsT, StateT, ViewT]":
        """The round as it stood after its first `count` moves."""
        return begin(self.game, self.settings, self.mode).play(*self.moves[:count])


AnyRound = Round[Any, Any, Any]


def begin(
    game: Game[SettingsT, StateT, ViewT], settings: SettingsT, mode: Mode
) -> Round[SettingsT, StateT, ViewT]:
    if mode not in game.modes:
        raise Refused("no_such_mode", "This game is not played that way.")
    return Round(game, settings, mode, (), game.begin(settings, mode))


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def join_moves(encoded: Iterable[str]) -> str:
    return f"[{','.join(encoded)}]"


def decode_moves(game: AnyGame, encoded: str | bytes) -> list[Move]:
    try:
        moves: list[Move] = _moves_decoder(game).decode(encoded)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _unreadable(error) from error
    return moves


def replay(game: AnyGame, settings: str, mode: Mode, moves: str) -> AnyRound:
    """Rebuild a stored round under the rules that it began with."""
    try:
        rules = msgspec.json.decode(settings, type=game.settings_type)
    except msgspec.DecodeError as error:
        raise _unreadable(error) from error
    return begin(game, rules, mode).play(*decode_moves(game, moves))


@cache
def _moves_decoder(game: AnyGame) -> "msgspec.json.Decoder[Any]":
    any_move: Any = reduce(or_, game.move_types)
    return msgspec.json.Decoder(list[any_move])


def _unreadable(error: Exception) -> Refused:
    return Refused("unreadable_round", "The round cannot be read: {detail}", detail=str(error))
