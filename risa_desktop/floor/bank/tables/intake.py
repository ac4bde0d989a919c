"""Taking in a table's journal: each event is checked, copied as it is, and acted on."""

from collections.abc import Sequence

from msgspec import structs

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests.door import follow_door
from risa_desktop.floor.bank.guests.former_guests import current_guest
from risa_desktop.floor.bank.guests.wallets import note_chips
from risa_desktop.floor.bank.tables import catching_up, claims, round_effects
from risa_desktop.floor.bank.tables.changed_rounds import pass_on, take_collection
from risa_desktop.floor.bank.tables.offline_seats import OfflineSeats
from risa_desktop.floor.bank.tables.sittings import (
    Sitting,
    add_sitting,
    close_sitting,
    in_transit,
    load_sitting,
    save_sitting,
)
from risa_desktop.floor.bank.tables.validation import Validation
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import (
    Abandoned,
    Body,
    Cancelled,
    Collected,
    Counted,
    DoorFact,
    Exchanged,
    Left,
    Moved,
    RoundFact,
    Seated,
    Settled,
    Staked,
    VoidRefused,
    body_of,
    nets_in,
)
from risa_desktop.floor.messages import GuestCopy
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import is_guest
from risa_desktop.wallet import accounts, ledger
from risa_desktop.wallet.ledger import Entry, Event, Head
from risa_desktop.wallet.schema import chip_counts

_LATEST_TIME = 2**46


class Intake:
    def __init__(
        self, transaction: BankTransaction, station: str, copies: Sequence[GuestCopy]
    ) -> None:
        self._transaction, self._station = transaction, station
        self._copies = {copy.id: copy for copy in copies}
        self._offline_seats = OfflineSeats(transaction, station, copies)
        self._sittings: dict[str, Sitting] = {}
        self._validation = Validation(transaction, station, self._find)
        self.head = ledger.head_of(transaction.db, station)

    def take(self, events: Sequence[Event]) -> Phrase | None:
        """Take those that come next. Stops at one that is not genuine, and says why."""
        rejected = None
        for event in events:
            if event.seq != self.head.seq + 1:
                continue
            try:
                body = self._checked(event)
            except Refused as refused:
                rejected = Phrase(
                    "event_rejected",
                    "The bank rejects entry {seq} of this station's journal. {why}",
                    {"seq": event.seq, "why": refused.refusal},
                )
                break
            self._apply(event, body)
            self.head = Head(event.seq, event.seal)
        self._save_sittings()
        return rejected

    def _save_sittings(self) -> None:
        for sitting in self._sittings.values():
            save_sitting(self._transaction, sitting)

    def _collect(self, debtor: str, missing_at_seat: int = 0) -> None:
        if claims.has_open(self._transaction, debtor):
            self._save_sittings()
            claims.collect(self._transaction, debtor, missing_at_seat)

    def _checked(self, event: Event) -> Body:
        if not (event.follows(self._station, self.head) and abs(event.time) < _LATEST_TIME):
            raise Refused("broken_chain", "It does not follow from the entry before it.")
        body = body_of(event)
        self._validation.check(body)
        return body

    def _find(self, sitting_id: str) -> Sitting | None:
        if sitting_id not in self._sittings and (
            found := load_sitting(self._transaction, sitting_id)
        ):
            self._sittings[sitting_id] = found
        return self._sittings.get(sitting_id)

    def _guest_of(self, player: str | None) -> str | None:
        sitting = self._find(player) if player and is_guest(player) else None
        return sitting.guest if sitting else None

    def _apply(self, event: Event, body: Body) -> None:
        transaction, fact = self._transaction, body.fact
        if isinstance(fact, Seated):
            self._seat(fact)
        elif isinstance(fact, Staked):
            self._count_stakes(fact.round, body.entries, 1)
        elif isinstance(fact, Settled | Cancelled):
            self._count_stakes(fact.round, ledger.entries_of_round(transaction.db, fact.round), -1)
        entries = [structs.replace(e, guest=self._guest_of(e.sitting)) for e in body.entries]
        ledger.append(transaction.db, self._station, event, entries)
        transaction.changed = True
        for entry in entries:
            for account in (entry.source, entry.target):
                if accounts.kind_of(account) == "seat":
                    self._sitting(accounts.owner_of(account)).in_seat += entry.change_of(account)
        if isinstance(fact, RoundFact):
            origin = round_effects.follow_round(transaction, self._station, fact, self._guest_of)
            past.index(transaction.db, self._station, event, fact)
            for debtor in pass_on(transaction, self._station, fact, origin, entries, self._find):
                self._collect(debtor)
        elif isinstance(fact, Left | Abandoned):
            close_sitting(transaction, self._sitting(fact.sitting))
            self._collect(self._guest_of(fact.sitting) or fact.sitting)
        elif isinstance(fact, Collected):
            sitting, taken = self._sitting(fact.sitting), sum(entry.credits for entry in entries)
            take_collection(transaction, sitting, taken)
            if sitting.recovered is None:
                self._collect(sitting.guest or sitting.id, fact.owed - taken)
        elif isinstance(fact, Moved):
            sitting = self._sitting(fact.sitting)
            sitting.game, sitting.place = fact.game, fact.place
        elif isinstance(fact, Exchanged) and (guest := entries[0].guest):
            drawn = entries[0].change_of(accounts.chips(self._station))
            note_chips(transaction, guest, drawn)
        elif isinstance(fact, VoidRefused):
            round_effects.drop_void_order(transaction, fact.round)
            transaction.notice(fact.why, station=self._station)
        elif isinstance(fact, DoorFact):
            self._save_sittings()  # an undo asks whether the guest has sat
            follow_door(transaction, self._station, event, fact)
        elif isinstance(fact, Counted):
            row = {"station": self._station, "operator": event.operator, "time": event.time}
            booked = transaction.balance(accounts.chips(self._station))
            count = {"kind": fact.kind, "credits": fact.credits, "booked": booked}
            transaction.db.execute(chip_counts.insert(), row | count)

    def _sitting(self, sitting_id: str) -> Sitting:
        """An ask that was abandoned before it arrived gets a row too, so it is never granted."""
        if self._find(sitting_id) is None:
            fresh = Sitting(sitting_id, self._station, "granted")
            self._sittings[sitting_id] = add_sitting(self._transaction, fresh)
        return self._sittings[sitting_id]

    def _seat(self, fact: Seated) -> None:
        transaction, sitting = self._transaction, self._sitting(fact.sitting)
        if sitting.granted is None:
            guest = self._offline_seats.guest_of(fact)
            sitting.guest = guest and catching_up.known_guest(
                transaction, guest, self._copies.get(guest)
            )
        if fact.grant and (sitting.granted is None or not self._is_funded(fact)):
            sitting.guest = current_guest(transaction, fact.grant.guest)
            sitting.wanted |= catching_up.believe_grant(
                transaction, fact.sitting, fact.grant, in_transit(transaction, sitting)
            )
        sitting.game, sitting.place, sitting.in_seat = fact.game, fact.place, 0
        if sitting.state == "granted":
            sitting.state = "open"

    def _is_funded(self, fact: Seated) -> bool:
        """Not if a restored bank granted anew what the bank before it had granted otherwise."""
        sent = in_transit(self._transaction, self._sitting(fact.sitting))
        return fact.grant is not None and sent == fact.grant.credits

    def _count_stakes(self, round_id: str, entries: Sequence[Entry], sign: int) -> None:
        for player, net in nets_in(round_id, entries).items():
            if player and is_guest(player):
                self._sitting(player).at_stake -= sign * net
