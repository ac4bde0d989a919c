"""The bank's checks of what a table reports. Nothing here writes."""

from collections.abc import Callable, Sequence

from risa_desktop.floor import past
from risa_desktop.floor.bank.tables.sittings import Sitting, signed_grant
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.facts import (
    Abandoned,
    AdmissionUndone,
    Admitted,
    Body,
    Booked,
    Cancelled,
    Collected,
    Counted,
    Exchanged,
    Left,
    Moved,
    RoundFact,
    Seated,
    SeatFact,
    Settled,
    Voided,
    belongs_to,
    check_paid,
    nets_in,
    undone_by,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import MOST_CREDITS, is_guest
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.wallet import accounts, ledger
from risa_desktop.wallet.ledger import Entry

_MOST_IN_AN_ENTRY = 100_000 * MOST_CREDITS  # the largest stake at the largest return, and more


class Validation:
    def __init__(
        self, transaction: BankTransaction, station: str, find: Callable[[str], Sitting | None]
    ) -> None:
        self._transaction, self._station, self._find = transaction, station, find

    def check(self, body: Body) -> None:
        fact, entries = body.fact, body.entries
        _need(all(0 < entry.credits <= _MOST_IN_AN_ENTRY for entry in entries))
        _need(isinstance(fact, RoundFact) or not any(entry.round for entry in entries))
        if isinstance(fact, Seated | Moved):
            _need(0 <= fact.place < game_named(fact.game).most_seats)
        if isinstance(fact, Seated | Abandoned):
            self._check_arrival(fact, entries)
        elif isinstance(fact, SeatFact):
            self._check_seat(fact, entries)
        elif isinstance(fact, RoundFact):
            self._check_round(fact, entries)
        elif isinstance(fact, Admitted):
            _need(not entries and 0 <= fact.credits <= MOST_CREDITS)
            _need(is_badge(fact.spare) if fact.spare else fact.guest)
        elif isinstance(fact, AdmissionUndone):
            _need(not entries)
        else:
            _need(not entries and not isinstance(fact, Booked))
            _need(not isinstance(fact, Counted) or 0 <= fact.credits <= MOST_CREDITS)
            _need(
                isinstance(fact, Counted) or belongs_to(self._station, getattr(fact, "round", ""))
            )

    def _check_arrival(self, fact: Seated | Abandoned, entries: Sequence[Entry]) -> None:
        known = self._find(fact.sitting)
        _need(belongs_to(self._station, fact.sitting))
        _need(known is None or (known.state != "closed" and not known.game))
        expected = []
        if isinstance(fact, Seated) and (grant := fact.grant):
            terms = grant.guest, grant.credits, grant.packs
            _need(grant == signed_grant(self._transaction, fact.sitting, *terms))
            _need(fact.guest == grant.guest)
            ends = accounts.transit(fact.sitting), accounts.seat(fact.sitting)
            expected = [("sit", *ends, grant.credits, fact.sitting)] if grant.credits else []
        elif isinstance(fact, Seated):
            _need(known is None)
        _need(_shapes(entries) == expected)

    def _check_seat(self, fact: SeatFact, entries: Sequence[Entry]) -> None:
        held = self._seated(fact.sitting).in_seat
        seat, tray = accounts.seat(fact.sitting), accounts.chips(self._station)
        if isinstance(fact, Exchanged):
            _need(len(entries) == 1 and held + entries[0].change_of(seat) >= 0)
            ways = [("chips_in", tray, seat), ("chips_out", seat, tray)]
            _need(_shapes(entries)[0] in [(*way, entries[0].credits, fact.sitting) for way in ways])
        elif isinstance(fact, Collected):
            taken = min(held, fact.owed)
            due = ("collection", seat, accounts.house(self._station), taken, fact.sitting)
            _need(0 < fact.owed <= _MOST_IN_AN_ENTRY)
            _need(_shapes(entries) == ([due] if taken else []))
        else:
            home = ("leave", seat, accounts.transit(fact.sitting), held, fact.sitting)
            _need(_shapes(entries) == ([home] if held and isinstance(fact, Left) else []))

    def _check_round(self, fact: RoundFact, entries: Sequence[Entry]) -> None:
        db = self._transaction.db
        undone = undone_by(fact)
        named = {fact.round, undone or fact.round}
        origin = getattr(fact, "origin", None) or fact.round
        _need(all(belongs_to(self._station, round_id) for round_id in (*named, origin)))
        if not isinstance(fact, Voided):
            _need(past.round_row(db, fact.round) is None)
        self._check_flows(entries, named, shortfalls=bool(undone) or isinstance(fact, Cancelled))
        if undone:
            past.paid_round(db, undone)
        if emptied := fact.round if isinstance(fact, Cancelled) else undone:
            _need(not nets_in(emptied, [*ledger.entries_of_round(db, emptied), *entries]))
        if isinstance(fact, Cancelled) and fact.play:
            fact.play.replayed()
        if isinstance(fact, Settled):
            check_paid(fact, [*ledger.entries_of_round(db, fact.round), *entries])
            _need(all(map(self._is_player, fact.books)))

    def _check_flows(self, entries: Sequence[Entry], named: set[str], *, shortfalls: bool) -> None:
        house = accounts.house(self._station)
        held: dict[str, int] = {}
        for entry in entries:
            _need(entry.round in named and (not entry.sitting or self._is_player(entry.sitting)))
            ends = {entry.source, entry.target}
            if entry.kind in ("shortfall", "claim"):
                _need(shortfalls and entry.source == house and entry.target != house)
                other = entry.target
            else:
                _need(entry.kind in ("stake", "withdrawal", "payout", "house", "void"))
                _need(len(ends) == 2 and accounts.pot(entry.round or "") in ends)
                (other,) = ends - {accounts.pot(entry.round or "")}
            if other != house:
                _need(accounts.kind_of(other) == "seat" and not is_hologram(entry.sitting))
                before = held.get(other, self._seated(accounts.owner_of(other)).in_seat)
                held[other] = before + entry.change_of(other)
                _need(held[other] >= 0)

    def _is_player(self, player: str) -> bool:
        known = is_guest(player) and belongs_to(self._station, player) and self._find(player)
        return bool(known) or not is_guest(player)

    def _seated(self, sitting_id: str) -> Sitting:
        sitting = self._find(sitting_id) if belongs_to(self._station, sitting_id) else None
        if sitting is None or sitting.state == "closed" or not sitting.game:
            raise _not_genuine()
        return sitting


def _shapes(entries: Sequence[Entry]) -> list[tuple[str, str, str, int, str | None]]:
    return [(e.kind, e.source, e.target, e.credits, e.sitting) for e in entries]


def _need(condition: object) -> None:
    if not condition:
        raise _not_genuine()


def _not_genuine() -> Refused:
    return Refused("not_genuine", "It does not agree with the bank's books.")
