"""A finished round with one player's stake taken out, changed, or given to its real owner."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import Struct, structs

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount, Move, Player, Record, Withdraw
from risa_desktop.rules.round import AnyRound


class StakeChange(Struct, frozen=True, omit_defaults=True):
    """This is stored with the bank's order, so its fields never change."""

    player: str
    owner: str | None  # whose the stake was; None takes it out
    amount: Amount | None = None
    spot: str | None = None


def entry_of(played: AnyRound, player: str) -> Any:
    """The move by which this player's stake lay as it did in the end."""
    if not (played.game.stakes_apart and player in played.books):
        raise Refused("no_such_stake", "That stake cannot be changed alone. Void the round.")
    return next(move for move in reversed(played.moves) if player in _entrants(move))


def restaked(played: AnyRound, change: StakeChange, record: Record | None) -> AnyRound | None:
    """`record` is the owner's. Gives `None` if no stake is left, so that the round is void."""
    entry = entry_of(played, change.player)
    if change.owner is None:
        return _without(played, change.player) if len(played.books) > 1 else None
    if change.owner != change.player and change.owner in played.books:
        raise already_in_round()
    asked: dict[str, object] = {"amount": change.amount, "spot": change.spot}
    values = {key: v for key, v in asked.items() if v is not None and v != getattr(entry, key, v)}
    if values and played.mode != "real":
        raise Refused("stake_on_screen", "A stake on screen can only be taken out or given away.")
    if change.owner != change.player:
        # What they held then is not known. It is enough for a double, and a lack becomes a claim.
        credits = max(entry.player.credits, 2 * (change.amount or entry.amount))
        values["player"] = Player(change.owner, credits, record)
    elif not values:
        raise Refused("stake_unchanged", "Nothing is changed yet.")
    both = {change.player, change.owner}
    moves = (
        structs.replace(entry, **values) if move is entry else _renamed(move, change)
        for move in played.moves
        if move is entry or not _places_or_withdraws(move, both)
    )
    return played.rewound(0).play(*moves)


def already_in_round() -> Refused:
    return Refused("already_in_round", "That guest has a stake of their own in this round.")


def _without(played: AnyRound, player: str) -> AnyRound:
    rest = played.rewound(0)
    for move in played.moves:
        if player not in (*_entrants(move), *structs.astuple(move)):
            with suppress(Refused):  # such as a card that the croupier drew for this hand alone
                rest = rest.play(_renamed(move, StakeChange(player, None)))
    others = {each: position for each, position in played.books.items() if each != player}
    if not rest.finished or rest.books != others:
        raise Refused("stake_bound", "The other results depend on that hand. Void the round.")
    return rest


def _renamed(move: Move, change: StakeChange) -> Move:
    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(each for each in map(renamed, value) if each is not None)
        return change.owner if value == change.player else value

    return type(move)(*map(renamed, structs.astuple(move)))


def _places_or_withdraws(move: Move, players: Iterable[str]) -> bool:
    named = [move.player] if isinstance(move, Withdraw) else _entrants(move)
    return any(player in named for player in players)


def _entrants(move: Move) -> list[str]:
    return [player.id for player in move.entrants()]
