"""Voiding a round, and correcting its result or one of its stakes, always by reversing entries."""

from collections import Counter
from collections.abc import Sequence

from risa_desktop.floor import past
from risa_desktop.floor.facts import Cancelled, Play, Settled, Voided
from risa_desktop.floor.hologram_losses import lost_in
from risa_desktop.floor.table import booking, playing, views
from risa_desktop.floor.table.booking import Flow
from risa_desktop.floor.table.state import Ended, GameSlot, Live, guest_of_sitting
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import Record, is_guest
from risa_desktop.rules.restake import StakeChange, already_in_round, restaked
from risa_desktop.rules.round import AnyRound
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import known_guests
from risa_desktop.words import tr


def slot_playing(transaction: TableTransaction, round_id: str) -> GameSlot | None:
    slots = map(transaction.slot, GAMES)
    return next((c for c in slots if c.live and c.live.id == round_id), None)


def is_croupiers_own(transaction: TableTransaction, round_id: str) -> bool:
    """The last round with real equipment, which a croupier may mend without the organiser."""
    for slot in map(transaction.slot, GAMES):
        for recent in (slot.live, slot.previous):
            if recent and recent.id == round_id:
                return recent.played.mode == "real"
    return False


def void(transaction: TableTransaction, round_id: str, reason: str) -> int:
    """Gives what the seats could not give back."""
    if (slot := slot_playing(transaction, round_id)) and (live := slot.live):
        flows = list(booking.reversal(live.id, live.booked, paid=False))
        fact = Cancelled(live.id, Play.of(live.played), reason)
        entries = booking.mending_entries(transaction, flows, reason)
        transaction.record(fact, entries)
        playing.close_live(transaction, slot, live)
        slot.previous = Ended(live.id, live.played, live.who, paid=False)
    else:
        undone = past.paid_round(transaction.db, round_id)
        slot = transaction.slot(undone.play.game)
        flows = list(booking.reversal(round_id, undone.books, paid=True))
        _check_nobody_is_committed(transaction, flows)
        _check_no_card_is_in_play(transaction, slot, undone)
        entries = booking.mending_entries(transaction, flows, reason)
        transaction.record(Voided(round_id, reason), entries)
        _forget(transaction, slot, undone)
    return _claimed(entries)


def reopen(transaction: TableTransaction, slot: GameSlot, ended: Ended) -> None:
    """Take back the move that ended a round on screen: void the round, and stake it again."""
    for player, position in ended.played.books.items():
        if not is_guest(player):
            continue
        seat = transaction.state.seats.get(player)
        if seat is None or seat.game != slot.game.key or seat.credits < position.returned:
            raise Refused(
                "round_has_dispersed",
                "A player has left, or taken their winnings away. The round can only be voided.",
            )
    void(transaction, ended.id, tr("The last move was taken back."))
    playing.resume(transaction, slot, ended)


def begin_correction(transaction: TableTransaction, round_id: str) -> None:
    """Open a paid round again just before its last entry. It stays paid until the new one is."""
    undone = past.paid_round(transaction.db, round_id)
    if undone.play.mode != "real":
        raise Refused("not_correctable", "A result drawn on screen can only be voided.")
    slot, played = transaction.slot(undone.play.game), undone.play.replayed()
    if slot.correction:
        raise views.correction_open()
    row = past.round_row(transaction.db, round_id)
    who = past.who_played(transaction.db, known_guests, row, undone.books)
    slot.correction = Live(round_id, played.rewound(len(played.moves) - 1), {}, who, undone)
    slot.revision += 1
    transaction.visible = True


def departed_players(transaction: TableTransaction) -> tuple[str, ...]:
    """Of the rounds that are being corrected."""
    slots, seats = transaction.state.slots.values(), transaction.state.seats
    return tuple(p for s in slots if s.correction for p in s.correction.who if p not in seats)


def cancel_correction(transaction: TableTransaction, slot: GameSlot) -> None:
    slot.correction = None
    slot.revision += 1
    transaction.visible = True


def pay_correction(transaction: TableTransaction, slot: GameSlot, live: Live, reason: str) -> None:
    if live.corrects is None or not live.played.finished:
        raise not_now()
    _replace(transaction, slot, past.paid_round(transaction.db, live.id), live.played, reason)


def change_stake(
    transaction: TableTransaction, round_id: str, change: StakeChange, reason: str
) -> int:
    """Gives what the seats could not give back."""
    undone = past.paid_round(transaction.db, round_id)
    record = None
    if change.owner and change.owner not in undone.books:
        record = _record_of_owner(transaction, undone, change.owner)
    played = restaked(undone.play.replayed(), change, record)
    if played is None:
        return void(transaction, round_id, reason)
    return _replace(transaction, transaction.slot(undone.play.game), undone, played, reason)


def _record_of_owner(transaction: TableTransaction, undone: Settled, owner: str) -> Record | None:
    db = transaction.db
    if (guest := guest_of_sitting(db, owner)) is None:
        transaction.state.seat(owner)  # one with no badge can be paid only while they sit here
        return None
    players = filter(None, (guest_of_sitting(db, player) for player in undone.books))
    if any(player.id == guest.id for player in players):
        raise already_in_round()
    return Record(tuple(each.mark for each in guest.record.marks if each.game == undone.play.game))


def _replace(
    transaction: TableTransaction, slot: GameSlot, undone: Settled, played: AnyRound, reason: str
) -> int:
    """One event reverses the old round and settles the new, so only the difference can be short."""
    books = dict(played.books)
    round_id = transaction.state.next_round_id()
    flows = [
        *booking.reversal(undone.round, undone.books, paid=True),
        *booking.flows_between(round_id, {}, books),
        booking.house_share(round_id, books),
    ]
    outcome, origin = slot.game.outcome(played.state), undone.origin or undone.round
    fact = Settled(round_id, Play.of(played), books, outcome, undone.round, origin, reason)
    _check_nobody_is_committed(transaction, flows)
    _check_no_card_is_in_play(transaction, slot, undone, fact)
    _check_marks_are_open(transaction, slot, played, fact)
    for player, position in books.items():
        if seat := booking.seat_of(transaction, player):
            before = undone.books.get(player)
            views.check_seat_can_take(seat, position.net - (before.net if before else 0))
    playing.take_round_id(transaction)
    entries = booking.mending_entries(transaction, flows, reason)
    transaction.record(fact, entries)
    _forget(transaction, slot, undone)
    playing.remember_marks(transaction, fact)
    return _claimed(entries)


def _claimed(entries: Sequence[Entry]) -> int:
    return sum(entry.credits for entry in entries if entry.kind == "claim")


def _forget(transaction: TableTransaction, slot: GameSlot, undone: Settled) -> None:
    for player, position in undone.books.items():
        if position.marks and (guest := guest_of_sitting(transaction.db, player)):
            marks = tuple(mark for mark in guest.record.marks if mark.round != undone.round)
            coupon = guest.record.holds_coupon and not position.coupon
            transaction.change_record(guest, marks=marks, holds_coupon=coupon)
    if slot.correction and slot.correction.id == undone.round:
        slot.correction = None
    transaction.state.holograms_lost -= lost_in(undone.books)
    transaction.state.load_past(transaction.db, slot)
    slot.revision += 1


def _check_nobody_is_committed(transaction: TableTransaction, flows: Sequence[Flow]) -> None:
    """A hand in progress counts on the credits that its players began it with."""
    changes = Counter[str | None]()
    for flow in flows:
        changes[flow.player] += flow.credits
    for player, change in changes.items():
        if change < 0 and (seat := booking.seat_of(transaction, player)):
            slot = transaction.slot(seat.game)
            if slot.game.stakes_grow and views.is_held(slot.live, seat.id):
                raise Refused(
                    "winner_in_round",
                    "A player who has to give credits back is in a hand. Finish the hand first.",
                )


def _check_no_card_is_in_play(
    transaction: TableTransaction, slot: GameSlot, *changed: Settled
) -> None:
    """A round in progress pays by the card that it began with."""
    for fact in changed if slot.game.marks_pay_once else ():
        for player, position in fact.books.items():
            seat = booking.seat_of(transaction, player)
            if position.marks and seat and views.is_held(slot.live, seat.id):
                raise _card_in_round()


def _card_in_round() -> Refused:
    return Refused(
        "card_in_round",
        "This changes the card of a guest who is playing. "
        "Finish that round, or take its stake back, first.",
    )


def _check_marks_are_open(
    transaction: TableTransaction, slot: GameSlot, played: AnyRound, fact: Settled
) -> None:
    """The corrected round went by the card of its time, which later rounds may have changed."""
    for player, position in fact.books.items():
        if not (position.marks and (guest := guest_of_sitting(transaction.db, player))):
            continue
        others = tuple(
            mark.mark
            for mark in guest.record.marks
            if mark.game == fact.play.game and mark.round != fact.corrects
        )
        slot.game.check_marks(others, position.marks)
        marks = others + position.marks
        slot.game.check_mark_limit(played.settings, marks)
        seat = booking.seat_of(transaction, player)
        if seat and slot.live and views.is_held(slot.live, seat.id):
            try:  # the round that they are in was begun without these marks, and may earn them too
                slot.game.check_mark_limit(slot.live.played.settings, marks + position.marks)
            except Refused as refused:
                raise _card_in_round() from refused
