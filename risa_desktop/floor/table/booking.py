"""Turning changes in a round's books into ledger entries."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from risa_desktop.floor.table.state import Seat, guest_of_sitting
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.rules.game import Position, is_guest
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry, Kind, either_way

_NOTHING = Position(0)


class Flow(NamedTuple):
    """Credits out of a round to a player, or into it if negative. No player is the house."""

    kind: Kind
    round: str
    player: str | None
    credits: int


def flows_between(
    round_id: str, before: Mapping[str, Position], after: Mapping[str, Position]
) -> Iterator[Flow]:
    for player in {**before, **after}:
        old, new = before.get(player, _NOTHING), after.get(player, _NOTHING)
        if staked := new.staked - old.staked:
            yield Flow("stake" if staked > 0 else "withdrawal", round_id, player, -staked)
        if returned := new.returned - old.returned:
            yield Flow("payout" if returned > 0 else "void", round_id, player, returned)


def house_share(round_id: str, books: Mapping[str, Position]) -> Flow:
    return Flow("house", round_id, None, -sum(position.net for position in books.values()))


def reversal(round_id: str, books: Mapping[str, Position], *, paid: bool) -> Iterator[Flow]:
    flows = [*flows_between(round_id, {}, books), *([house_share(round_id, books)] * paid)]
    return (Flow("void", round_id, flow.player, -flow.credits) for flow in flows)


def seat_of(transaction: TableTransaction, player: str | None) -> Seat | None:
    """A player's seat, also if the same guest has left and sat down here again."""
    seats = transaction.state.seats
    if player is None or not is_guest(player) or player in seats:
        return seats.get(player or "")
    guest = guest_of_sitting(transaction.db, player)
    return next((s for s in seats.values() if guest and s.guest and s.guest.id == guest.id), None)


def entries_for(
    transaction: TableTransaction, flows: Sequence[Flow], note: str = ""
) -> list[Entry]:
    """The house stands in for a player who has left, and the bank passes that on."""
    house, entries = accounts.house(transaction.state.station), []
    for kind, round_id, player, credits in flows:
        seat = seat_of(transaction, player)
        account, guest = (accounts.seat(seat.id), seat.guest_id) if seat else (house, None)
        pot = accounts.pot(round_id)
        entries += either_way(Entry(kind, pot, account, credits, player, round_id, guest, note))
    return entries


def mending_entries(transaction: TableTransaction, flows: Sequence[Flow], note: str) -> list[Entry]:
    """Like `entries_for`, but where a seat cannot give back enough, the rest is a claim."""
    entries = entries_for(transaction, flows, note)
    from_seats = [entry for entry in entries if accounts.kind_of(entry.source) == "seat"]
    ordered = [entry for entry in entries if accounts.kind_of(entry.source) != "seat"]
    for account, entry in {entry.source: entry for entry in from_seats}.items():
        held = transaction.state.seats[accounts.owner_of(account)].credits
        if (short := -held - sum(other.change_of(account) for other in entries)) > 0:
            house, about = accounts.house(transaction.state.station), (entry.sitting, entry.round)
            ordered.append(Entry("claim", house, account, short, *about, entry.guest, note))
    return ordered + from_seats
