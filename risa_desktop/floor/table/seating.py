"""Sitting down, chips, and leaving."""

from msgspec import structs
from sqlalchemy import bindparam, select

from risa_desktop.floor.codes import normal_code, random_code, scan_digest
from risa_desktop.floor.facts import Abandoned, Exchanged, Grant, Left, Moved, Seated
from risa_desktop.floor.matching import rows_fitting, scan_to_keep, whole_fit
from risa_desktop.floor.messages import GuestCopy, GuestRecord
from risa_desktop.floor.stages import check_may_draw_chips, check_not_closed, play_goes_on
from risa_desktop.floor.table import barring, collecting, holograms, playing, seat_wishes, views
from risa_desktop.floor.table.state import STRANGER, Seat, load_guest
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.checks import check_amount, needs_badge, table_full
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry, Kind, either_way
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import known_guests, sittings

_ADD = Prepared(sittings.insert().inline())
_CHANGE = Prepared(sittings.update().where(sittings.c.id == bindparam("sitting")))
_KNOWN = Prepared(select(sittings.c.id).where(sittings.c.id == bindparam("id")))
_ASKED = select(sittings.c.id).where(sittings.c.state == "asked")
_ASKED_FOR = Prepared(_ASKED.where(sittings.c.id == bindparam("id")))


def free_place(transaction: TableTransaction, game: str) -> int:
    """Not the place of someone who has left a round that still shows their cards.

    A hologram's place is given last.
    """
    check_not_closed(transaction.state.stage)
    most, live = game_named(game).most_seats, transaction.slot(game).live
    free = [
        p for p in range(most) if p not in {seat.place for seat in transaction.state.seats_at(game)}
    ]
    if not free:
        raise table_full(most)
    in_round = {who.place for who in live.who.values()} if live else set()
    lit = {each.place for each in transaction.state.holograms.get(game, ())}
    return min(free, key=lambda place: (place in lit, place in in_round))


def ask(transaction: TableTransaction, game: str) -> str:
    """A new sitting's id, which is on the disk before the bank hears of it."""
    transaction.state.identity.check_may_deal()
    free_place(transaction, game)
    spare, transaction.state.spare_sitting = transaction.state.spare_sitting, None
    return spare or _new_sitting(transaction)


def asked(transaction: TableTransaction) -> list[str]:
    return list(transaction.db.scalars(_ASKED))


def abandon(transaction: TableTransaction, sitting: str) -> None:
    if _ASKED_FOR.first(transaction.db, id=sitting):
        transaction.record(Abandoned(sitting))
        _CHANGE.run(transaction.db, {"sitting": sitting, "state": "closed"})


def disown(transaction: TableTransaction, sitting: str) -> None:
    """Send back a grant that a copy of this table asked for, or whose asking the disk has lost."""
    with transaction.reading() as db:
        known = _KNOWN.first(db, id=sitting)
    if not known:
        _add_sitting(transaction, sitting)
        abandon(transaction, sitting)


def take_grant(
    transaction: TableTransaction, sitting: str, game: str, grant: Grant, guest: GuestCopy
) -> None:
    """A grant that nobody awaits any more is ignored: the bank takes it back by itself."""
    if _ASKED_FOR.first(transaction.db, id=sitting):
        _seat(transaction, sitting, game, guest, grant)
        transaction.change_seat(transaction.state.seats[sitting], kept=guest.record.wallet)
        seat_wishes.note_access(transaction)
        transaction.save_guest(guest, from_bank=True)
        transaction.save_badges(guest)
        if transaction.state.identity.pairing:
            # It rides in this commit, so the next guest waits for the disk once less.
            transaction.state.spare_sitting = _new_sitting(transaction)


def walk_up(transaction: TableTransaction, game: str, chips: int) -> str:
    if game_named(game).needs_badge:
        raise needs_badge()
    check_may_draw_chips(transaction.state.stage)
    check_amount(chips)
    sitting = ask(transaction, game)
    _seat(transaction, sitting, game, None, None)
    exchange(transaction, sitting, -chips)
    return sitting


def seat_of(
    transaction: TableTransaction, badge: str | None = None, guest: str | None = None
) -> Seat | None:
    """Never a barred one: whoever shows a code there now has to ask the bank anew."""
    state = transaction.state
    seated = [
        (it.guest, it)
        for it in state.seats.values()
        if it.guest and it.id not in state.wishes.barred
    ]
    by_code = {code: seat for who, seat in seated for code in who.record.badges}
    if badge and (code := whole_fit(badge, by_code)):
        return by_code[code]
    ids = guest, badge and STRANGER + _digest(transaction, badge)
    return next((seat for who, seat in seated if who.id in ids), None)


def _digest(transaction: TableTransaction, badge: str) -> str:
    identity = transaction.state.identity
    key = identity.terms.station_key if identity.terms else identity.station
    return scan_digest(key, scan_to_keep(badge))


def sit_without_bank(transaction: TableTransaction, game: str, badge: str) -> str:
    """Seat a badge on the last copy of its guest that this table saw, or as a stranger.

    The journal has the scan's digest, by which the bank decides whose the seat is.
    """
    if not normal_code(badge):
        raise Refused("no_such_badge", "Nobody has this badge.")
    rows = rows_fitting(transaction.db, badge, whole_list=False)
    sure = len({row.guest for row in rows}) == 1
    if sure and all(row.retired for row in rows):
        raise Refused("badge_retired", "This badge was replaced by a new one.")
    scan, digest = scan_to_keep(badge), _digest(transaction, badge)
    stranger = GuestCopy(STRANGER + digest, "", "", GuestRecord((scan,)))
    owner = rows[0].guest if sure else stranger.id
    if seat := seat_of(transaction, guest=owner):
        move(transaction, seat.id, game)
        return seat.id
    known = transaction.db.execute(select(known_guests).where(known_guests.c.id == owner)).first()
    guest = (known and load_guest(transaction.db, owner)) or stranger
    if known and known.changed <= transaction.state.delivered:
        # The bank has had all that this table knew, and the guest may have spent it since.
        record = structs.replace(guest.record, wallet=0, holds_coupon=False)
        guest = structs.replace(guest, record=record)
    sitting = ask(transaction, game)
    _seat(transaction, sitting, game, guest, None, digest)
    if scan not in guest.record.badges:
        transaction.save_guest(stranger)  # it takes the scan to the bank, beside the journal
    transaction.save_guest(guest)
    transaction.save_badges(guest)
    return sitting


def move(transaction: TableTransaction, sitting: str, game: str) -> None:
    seat = transaction.state.seat(sitting)
    seat_wishes.sit_out(transaction, sitting, False)
    if seat.game == game:
        return
    if game_named(game).needs_badge and seat.guest is None:
        raise needs_badge()
    _check_free(transaction, seat)
    if game_named(game).gives_coupons:  # a guest whom it refuses keeps the seat that they have
        blank = transaction.state.blank_round(transaction.slot(game))
        player = views.player_of(transaction.state, seat, blank)
        blank.played.game.stakes(blank.played.state, player)
    place = free_place(transaction, game)
    transaction.record(Moved(sitting, game, place))
    _CHANGE.run(transaction.db, {"sitting": sitting, "game": game, "place": place})
    before = seat.game
    seat.game, seat.place, seat.last_entry = game, place, None
    holograms.remove_if_alone(transaction, before)
    transaction.keep_awake(seat)


def exchange(transaction: TableTransaction, sitting: str, drawn: int) -> None:
    """Hand chips out of a seat, or take them in if `drawn` is negative."""
    seat = transaction.state.seat(sitting)
    barring.check_chips(transaction.state, sitting, drawn)
    if drawn > 0:
        _check_free(transaction, seat)
        if seat.guest_id:
            check_may_draw_chips(transaction.state.stage)
    elif seat.guest:
        check_not_closed(transaction.state.stage)
    if drawn > seat.credits:
        raise Refused("not_enough_credits", "The player has only {credits}.", credits=seat.credits)
    views.check_seat_can_take(seat, -drawn)
    kind: Kind = "chips_out" if drawn > 0 else "chips_in"
    ends = accounts.seat(sitting), accounts.chips(transaction.state.station)
    transaction.record(
        Exchanged(sitting), either_way(Entry(kind, *ends, drawn, sitting, guest=seat.guest_id))
    )
    if seat.guest:
        transaction.change_record(seat.guest, chips_out=seat.guest.record.chips_out + drawn)
    transaction.keep_awake(seat)


def leave(
    transaction: TableTransaction, sitting: str, *, with_chips: bool, returning: bool = False
) -> int:
    """Gives the credits that went home, or that the croupier is to hand over as chips."""
    seat = transaction.state.seat(sitting)
    slot = transaction.slot(seat.game)
    if slot.live and views.is_held(slot.live, sitting) and not slot.correction:
        played = slot.live.played
        if not played.finished and (parting := slot.game.walk_away(played.state, sitting)):
            playing.play(transaction, slot, parting)
    if views.is_held(slot.live, sitting) and transaction.visible:
        return 0  # their fold has ended the round, so they stay until it is paid
    _check_free(transaction, seat)
    collecting.collect(transaction, seat)
    credits = seat.credits
    if credits and with_chips:
        exchange(transaction, sitting, credits)
    elif credits and not seat.guest_id:
        raise Refused("no_wallet", "This player has no wallet, and leaves with chips.")
    ends = accounts.seat(sitting), accounts.transit(sitting)
    going_home = seat.credits
    home = either_way(Entry("leave", *ends, going_home, sitting, guest=seat.guest_id))
    transaction.record(Left(sitting), home)
    _CHANGE.run(transaction.db, {"sitting": sitting, "state": "closed"})
    if seat.guest:
        transaction.change_record(seat.guest, wallet=seat.guest.record.wallet + going_home)
    del transaction.state.seats[sitting]
    seat_wishes.forget(transaction, sitting)
    if not returning:
        holograms.remove_if_alone(transaction, seat.game)
    return credits


def release(transaction: TableTransaction, seat: Seat) -> None:
    """Send an unattended seat home, unless it is in a round or can only be paid in chips."""
    in_round = views.is_held(transaction.slot(seat.game).live, seat.id)
    if not in_round and (transaction.state.has_wallet(seat) or not seat.credits):
        leave(transaction, seat.id, with_chips=False)


def release_leavers(transaction: TableTransaction) -> None:
    for sitting in transaction.state.wishes.leaving:
        release(transaction, transaction.state.seat(sitting))


def release_idle(transaction: TableTransaction) -> None:
    release_leavers(transaction)
    state = transaction.state
    # While the evening closes, a guest sits down only to hand chips in.
    seconds = 60 * state.rules.seats.idle_minutes if play_goes_on(state.stage) else 60
    for seat in list(state.seats.values()):
        if seconds and transaction.surroundings.steady_clock() - seat.active_at >= seconds:
            release(transaction, seat)


def adopt_guest(transaction: TableTransaction, seat: Seat, guest: GuestCopy) -> None:
    """Take the bank's copy of a seated guest in place of the table's."""
    if seat.guest != guest:
        _CHANGE.run(transaction.db, {"sitting": seat.id, "guest": guest.id})
        seat.guest = guest
        transaction.change_seat(seat, kept=min(seat.kept_in_wallet, guest.record.wallet))
        transaction.save_guest(guest, from_bank=True)
        transaction.save_badges(guest)


def drop_guest(transaction: TableTransaction, seat: Seat) -> None:
    """The badge was not that guest's after all, so the player plays on for their own chips."""
    if seat.guest_id:
        adopt_guest(transaction, seat, GuestCopy(STRANGER + seat.id, "", "", GuestRecord(())))


def _new_sitting(transaction: TableTransaction) -> str:
    station = transaction.state.station
    sitting = f"{station}-{random_code(transaction.surroundings.codes, 8)}"
    _add_sitting(transaction, sitting)
    return sitting


def _add_sitting(transaction: TableTransaction, sitting: str) -> None:
    station = transaction.state.station
    row = {"id": sitting, "station": station, "state": "asked", "game": "", "place": 0}
    _ADD.run(transaction.db, {**row, "in_seat": 0, "at_stake": 0, "wanted": False})


def _seat(
    transaction: TableTransaction,
    sitting: str,
    game: str,
    guest: GuestCopy | None,
    grant: Grant | None,
    scan: str | None = None,
) -> None:
    place = free_place(transaction, game)
    values = {"state": "open", "game": game, "place": place, "guest": guest.id if guest else None}
    _CHANGE.run(transaction.db, {"sitting": sitting, **values})
    now = transaction.surroundings.steady_clock()
    seat = transaction.state.seats[sitting] = Seat(sitting, game, place, guest, 0, now)
    ends = accounts.transit(sitting), accounts.seat(sitting)
    entry = Entry("sit", *ends, grant.credits if grant else 0, sitting, guest=seat.guest_id)
    transaction.record(
        Seated(sitting, game, place, seat.guest_id, grant, scan=scan), either_way(entry)
    )


def _check_free(transaction: TableTransaction, seat: Seat) -> None:
    if views.is_held(transaction.slot(seat.game).live, seat.id):
        raise Refused("in_round", "The player is in a round. Finish it first.")
