"""Voiding a round and correcting its result, always by reversing entries."""

from collections import Counter
from collections.abc import Sequence

from risa_desktop.floor import past
from risa_desktop.floor.facts import Cancelled, Play, Settled, Voided
from risa_desktop.floor.table import booking, playing, views
from risa_desktop.floor.table.booking import Flow
from risa_desktop.floor.table.state import Corner, Ended, Live, guest_of_sitting
from risa_desktop.floor.table.work import Work
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.darts import COUPON
from risa_desktop.rules.dice.figures import JACKPOT, open_figures
from risa_desktop.wallet.schema import known_guests


def corner_playing(work: Work, round_id: str) -> Corner | None:
    corners = map(work.corner, GAMES)
    return next((c for c in corners if c.live and c.live.id == round_id), None)


def is_croupiers_own(work: Work, round_id: str) -> bool:
    """The last round with real equipment, which a croupier may mend without the organiser."""
    for corner in map(work.corner, GAMES):
        for recent in (corner.live, corner.previous):
            if recent and recent.id == round_id:
                return recent.played.mode == "real"
    return False


def void(work: Work, round_id: str, reason: str) -> int:
    """Gives the shortfall."""
    if (corner := corner_playing(work, round_id)) and (live := corner.live):
        flows = list(booking.reversal(live.id, live.booked, paid=False))
        fact = Cancelled(live.id, Play.of(live.played), reason)
        entries = booking.mending_entries(work, flows, reason)
        work.record(fact, entries)
        playing.close_live(work, corner, live)
        corner.previous = Ended(live.id, live.played, live.who, paid=False)
    else:
        undone = past.paid_round(work.db, round_id)
        corner = work.corner(undone.play.game)
        flows = list(booking.reversal(round_id, undone.books, paid=True))
        _check_nobody_is_committed(work, flows)
        _check_no_card_is_in_play(work, corner, undone)
        entries = booking.mending_entries(work, flows, reason)
        work.record(Voided(round_id, reason), entries)
        _forget(work, corner, undone)
    return sum(entry.credits for entry in entries if entry.kind == "shortfall")


def begin_correction(work: Work, round_id: str) -> None:
    """Open a paid round again just before its last entry. It stays paid until the new one is."""
    undone = past.paid_round(work.db, round_id)
    if undone.play.mode != "real":
        raise Refused("not_correctable", "A result drawn on screen can only be voided.")
    corner, played = work.corner(undone.play.game), undone.play.replayed()
    if corner.correction:
        raise views.correction_open()
    who = past.who_sat(work.db, known_guests, undone.books)
    corner.correction = Live(round_id, played.rewound(len(played.moves) - 1), {}, who, undone)
    corner.revision += 1
    work.visible = True


def cancel_correction(work: Work, corner: Corner) -> None:
    corner.correction = None
    corner.revision += 1
    work.visible = True


def pay_correction(work: Work, corner: Corner, live: Live) -> None:
    """One event reverses the old round and settles the new, so only the difference can be short."""
    if live.corrects is None or not live.played.finished:
        raise not_now()
    undone, books = past.paid_round(work.db, live.corrects.round), dict(live.played.books)
    round_id = work.state.next_round_id()
    flows = [
        *booking.reversal(undone.round, undone.books, paid=True),
        *booking.flows_between(round_id, {}, books),
        booking.house_share(round_id, books),
    ]
    outcome, origin = corner.game.outcome(live.played.state), undone.origin or undone.round
    fact = Settled(round_id, Play.of(live.played), books, outcome, undone.round, origin)
    _check_nobody_is_committed(work, flows)
    _check_no_card_is_in_play(work, corner, undone, fact)
    if corner.game.marks_pay_once:
        _check_marks_are_open(work, fact)
    playing.take_round_id(work)
    work.record(fact, booking.mending_entries(work, flows, ""))
    _forget(work, corner, undone)
    playing.remember_marks(work, fact)


def _forget(work: Work, corner: Corner, undone: Settled) -> None:
    for player, position in undone.books.items():
        if position.marks and (guest := guest_of_sitting(work.db, player)):
            marks = tuple(mark for mark in guest.record.marks if mark.round != undone.round)
            coupon = guest.record.holds_coupon and COUPON not in position.marks
            work.change_record(guest, marks=marks, holds_coupon=coupon)
    if corner.correction and corner.correction.id == undone.round:
        corner.correction = None
    work.state.load_past(work.db, corner)
    corner.revision += 1


def _check_nobody_is_committed(work: Work, flows: Sequence[Flow]) -> None:
    """A hand in progress counts on the credits that its players began it with."""
    changes = Counter[str | None]()
    for flow in flows:
        changes[flow.player] += flow.credits
    for player, change in changes.items():
        if change < 0 and (seat := booking.seat_of(work, player)):
            corner = work.corner(seat.game)
            if corner.game.stakes_grow and views.is_held(corner.live, seat.id):
                raise Refused(
                    "winner_in_round",
                    "A player who has to give credits back is in a hand. Finish the hand first.",
                )


def _check_no_card_is_in_play(work: Work, corner: Corner, *changed: Settled) -> None:
    """A round in progress pays figures and the jackpot by the card that it began with."""
    for fact in changed if corner.game.marks_pay_once else ():
        for player, position in fact.books.items():
            seat = booking.seat_of(work, player)
            if position.marks and seat and views.is_held(corner.live, seat.id):
                raise Refused(
                    "card_in_round",
                    "This changes the card of a guest who is playing. "
                    "Finish that round, or take its stake back, first.",
                )


def _check_marks_are_open(work: Work, fact: Settled) -> None:
    """The corrected round went by the card of its time, which later rounds may have changed."""
    for player, position in fact.books.items():
        if not (position.marks and (guest := guest_of_sitting(work.db, player))):
            continue
        others = tuple(
            mark.mark
            for mark in guest.record.marks
            if mark.game == fact.play.game and mark.round != fact.corrects
        )
        if set(others).intersection(position.marks):
            raise Refused("won_since", "The guest has won this figure in a later round.")
        card = others + position.marks
        if fact.play.game == "dice" and (JACKPOT in card) == bool(open_figures(card)):
            raise Refused(
                "card_changed",
                "The guest's card has changed since, so the jackpot would come out wrong.",
            )
