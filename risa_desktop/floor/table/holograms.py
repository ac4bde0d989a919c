"""Holograms' seats. They have no sitting and no account: the table's house stands behind them."""

from collections.abc import Iterable

from risa_desktop.floor.table.state import HOLOGRAMS, GameSlot, Live, TableState
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.floor.table_view import HologramSeats
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import Player
from risa_desktop.rules.holograms import (
    CAST,
    CROUPIERS_PLACE,
    Hologram,
    forbidden,
    hologram_of,
    only_on_screen,
)


def seats_of(state: TableState, slot: GameSlot, live: Live) -> HologramSeats:
    """Those that the next round will have. While they are barred, they keep out of sight."""
    if not slot.game.takes_holograms:
        return HologramSeats()
    if refused := _barred(state, slot, live):
        return HologramSeats(barred=refused.refusal)
    credits = state.rules.holograms.credits if slot.game.holograms_bet else 0
    return HologramSeats(_seated(state, slot), credits, len(_free_places(state, slot)))


def give_way(transaction: TableTransaction, slot: GameSlot) -> None:
    """As a round begins, one that has given its seat up and found no other goes for good."""
    _save(transaction, slot.game.key, _seated(transaction.state, slot))


def add(transaction: TableTransaction, slot: GameSlot, *, fill: bool) -> None:
    _check_welcome(transaction.state, slot)
    if not (places := _free_places(transaction.state, slot)):
        raise Refused("no_free_seat", "Every seat is taken.")
    _seat(transaction, slot, places if fill else places[:1])


def play_for_croupier(transaction: TableTransaction, slot: GameSlot, plays: bool) -> None:
    if not slot.game.croupier_plays:
        raise not_now()
    remove(transaction, slot.game.key, [CROUPIERS_PLACE])
    if plays:
        _check_welcome(transaction.state, slot)
        _seat(transaction, slot, [CROUPIERS_PLACE])


def remove(transaction: TableTransaction, game: str, places: Iterable[int]) -> None:
    """One that is in a round plays it out."""
    if transaction.state.holograms.get(game):
        seated, emptied = _seated(transaction.state, transaction.slot(game)), set(places)
        _save(transaction, game, [each for each in seated if each.place not in emptied])


def remove_if_alone(transaction: TableTransaction, game: str) -> None:
    """They go with the last guest, so that the next ones find none that they did not ask for."""
    if not transaction.state.seats_at(game):
        remove(transaction, game, range(len(CAST)))


def check_entrant(state: TableState, slot: GameSlot, live: Live, player: Player) -> bool:
    """Whether this hologram sits here, with these credits."""
    seats = seats_of(state, slot, live)
    if seats.barred:
        raise Refused.of(seats.barred)
    return hologram_of(player.id) in seats.seated and player == Player(player.id, seats.credits)


def _check_welcome(state: TableState, slot: GameSlot) -> None:
    if not slot.game.takes_holograms:
        raise Refused("no_holograms_here", "Holograms do not play this game.")
    if refused := _barred(state, slot, state.current(slot)):
        raise refused


def _barred(state: TableState, slot: GameSlot, live: Live) -> Refused | None:
    terms = state.rules.holograms
    if not terms.allowed:
        return forbidden()
    if live.played.mode != "screen":
        return only_on_screen()
    if slot.game.holograms_bet and state.holograms_lost >= terms.budget:
        return Refused(
            "holograms_spent",
            "This table's holograms have lost their budget of {budget}, and bet no more tonight.",
            budget=terms.budget,
        )
    return None


def _seated(state: TableState, slot: GameSlot) -> tuple[Hologram, ...]:
    """One whose place a guest has taken moves to any that has come free since."""
    asked_for = state.holograms.get(slot.game.key, ())
    guests = {seat.place for seat in state.seats_at(slot.game.key)} if asked_for else set()
    staying = [each for each in asked_for if each.place not in guests]
    moving = (each.key for each in asked_for if each.place in guests)
    taken = guests | {each.place for each in staying}
    free = (place for place in range(slot.game.most_seats) if place not in taken)
    return tuple(sorted([*staying, *map(Hologram, moving, free)], key=lambda each: each.place))


def _free_places(state: TableState, slot: GameSlot) -> list[int]:
    taken = {seat.place for seat in state.seats_at(slot.game.key)}
    taken |= {each.place for each in _seated(state, slot)}
    return [place for place in range(slot.game.most_seats) if place not in taken]


def _seat(transaction: TableTransaction, slot: GameSlot, places: Iterable[int]) -> None:
    seated = list(_seated(transaction.state, slot))
    for place in places:
        # The rarest manner comes next, so that three at a table all differ.
        manners = [each.manner for each in seated]
        idle = [key for key in CAST if key not in {each.key for each in seated}]
        transaction.surroundings.chance.shuffle(idle)
        seated.append(Hologram(min(idle, key=lambda key: manners.count(CAST[key])), place))
    _save(transaction, slot.game.key, seated)


def _save(transaction: TableTransaction, game: str, seated: Iterable[Hologram]) -> None:
    state, by_place = transaction.state, tuple(sorted(seated, key=lambda each: each.place))
    if by_place != state.holograms.get(game, ()):
        HOLOGRAMS.save(transaction.db, everyone := {**state.holograms, game: by_place})
        state.holograms = everyone
        transaction.visible = True
