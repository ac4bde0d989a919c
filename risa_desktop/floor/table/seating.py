"""Sitting down, chips, and leaving."""

from msgspec import structs
from sqlalchemy import bindparam, select

from risa_desktop.floor.codes import normal_code, random_code
from risa_desktop.floor.facts import Abandoned, Exchanged, Grant, Left, Moved, Seated
from risa_desktop.floor.messages import GuestCopy, GuestRecord
from risa_desktop.floor.stages import check_may_draw_chips, check_not_closed, play_goes_on
from risa_desktop.floor.table import playing, views
from risa_desktop.floor.table.state import STRANGER, Seat, load_guest
from risa_desktop.floor.table.work import Work, restored_table
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.checks import check_amount, needs_badge, table_full
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry, Kind, either_way
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, known_guests, sittings

_ADD = Prepared(sittings.insert().inline())
_CHANGE = Prepared(sittings.update().where(sittings.c.id == bindparam("sitting")))
_ASKED = select(sittings.c.id).where(sittings.c.state == "asked")
_ASKED_FOR = Prepared(_ASKED.where(sittings.c.id == bindparam("id")))


def free_place(work: Work, game: str) -> int:
    """Not the place of someone who has left a round that still shows their cards."""
    check_not_closed(work.state.stage)
    most, live = game_named(game).most_seats, work.corner(game).live
    free = [p for p in range(most) if p not in {seat.place for seat in work.state.seats_at(game)}]
    if not free:
        raise table_full(most)
    in_round = {who.place for who in live.who.values()} if live else set()
    return next((place for place in free if place not in in_round), free[0])


def ask(work: Work, game: str) -> str:
    """A new sitting's id, which is on the disk before the bank hears of it."""
    if work.state.identity.restored:
        raise restored_table()
    free_place(work, game)
    spare, work.state.spare_sitting = work.state.spare_sitting, None
    return spare or _new_sitting(work)


def asked(work: Work) -> list[str]:
    return list(work.db.scalars(_ASKED))


def abandon(work: Work, sitting: str) -> None:
    if _ASKED_FOR.first(work.db, id=sitting):
        work.record(Abandoned(sitting))
        _CHANGE.run(work.db, {"sitting": sitting, "state": "closed"})


def take_grant(work: Work, sitting: str, game: str, grant: Grant, guest: GuestCopy) -> None:
    """A grant that nobody awaits any more is ignored: the bank takes it back by itself."""
    if _ASKED_FOR.first(work.db, id=sitting):
        _seat(work, sitting, game, guest, grant)
        work.state.seats[sitting].kept_in_wallet = guest.record.wallet
        work.save_guest(guest, from_bank=True)
        work.save_badges(guest)
        if work.state.identity.pairing:
            # It rides in this commit, so the next guest waits for the disk once less.
            work.state.spare_sitting = _new_sitting(work)


def walk_up(work: Work, game: str, chips: int) -> str:
    if game_named(game).needs_badge:
        raise needs_badge()
    check_may_draw_chips(work.state.stage)
    check_amount(chips)
    sitting = ask(work, game)
    _seat(work, sitting, game, None, None)
    exchange(work, sitting, -chips)
    return sitting


def sit_without_bank(work: Work, game: str, badge: str) -> str:
    """Seat a badge on the last copy of its guest that this table saw, or as a stranger."""
    code = normal_code(badge)
    if not code:
        raise Refused("no_such_badge", "Nobody has this badge.")
    query = select(badges.c.retired, known_guests.c.id, known_guests.c.changed)
    query = query.join_from(badges, known_guests, known_guests.c.id == badges.c.guest)
    known = work.db.execute(query.where(badges.c.code == code)).first()
    if known and known.retired:
        raise Refused("badge_retired", "This badge was replaced by a new one.")
    guest = (known and load_guest(work.db, known.id)) or GuestCopy(
        STRANGER + code, "", "", GuestRecord((code,))
    )
    if known and known.changed <= work.state.delivered:
        # The bank has had all that this table knew, and the guest may have spent it since.
        record = structs.replace(guest.record, wallet=0, holds_coupon=False)
        guest = structs.replace(guest, record=record)
    sitting = ask(work, game)
    _seat(work, sitting, game, guest, None)
    work.save_guest(guest)
    work.save_badges(guest)
    return sitting


def move(work: Work, sitting: str, game: str) -> None:
    seat = work.state.seat(sitting)
    if seat.game == game:
        return
    if game_named(game).needs_badge and seat.guest is None:
        raise needs_badge()
    _check_free(work, seat)
    place = free_place(work, game)
    work.record(Moved(sitting, game, place))
    _CHANGE.run(work.db, {"sitting": sitting, "game": game, "place": place})
    seat.game, seat.place, seat.last_entry = game, place, None
    work.keep_awake(seat)


def exchange(work: Work, sitting: str, drawn: int) -> None:
    """Hand chips out of a seat, or take them in if `drawn` is negative."""
    seat = work.state.seat(sitting)
    if drawn > 0:
        _check_free(work, seat)
        if seat.guest_id:
            check_may_draw_chips(work.state.stage)
    elif seat.guest:
        check_not_closed(work.state.stage)
    if drawn > seat.credits:
        raise Refused("not_enough_credits", "The player has only {credits}.", credits=seat.credits)
    kind: Kind = "chips_out" if drawn > 0 else "chips_in"
    ends = accounts.seat(sitting), accounts.chips(work.state.station)
    work.record(
        Exchanged(sitting), either_way(Entry(kind, *ends, drawn, sitting, guest=seat.guest_id))
    )
    if seat.guest:
        work.change_record(seat.guest, chips_out=seat.guest.record.chips_out + drawn)
    work.keep_awake(seat)


def leave(work: Work, sitting: str, *, with_chips: bool) -> int:
    """Gives the credits that went home, or that the croupier is to hand over as chips."""
    seat = work.state.seat(sitting)
    corner = work.corner(seat.game)
    if corner.live and views.is_held(corner.live, sitting) and not corner.correction:
        played = corner.live.played
        if not played.finished and (parting := corner.game.walk_away(played.state, sitting)):
            playing.play(work, corner, parting)
    if views.is_held(corner.live, sitting) and work.visible:
        return 0  # their fold has ended the round, so they stay until it is paid
    _check_free(work, seat)
    credits = seat.credits
    if credits and with_chips:
        exchange(work, sitting, credits)
    elif credits and not seat.guest_id:
        raise Refused("no_wallet", "This player has no wallet, and leaves with chips.")
    ends = accounts.seat(sitting), accounts.transit(sitting)
    going_home = seat.credits
    home = either_way(Entry("leave", *ends, going_home, sitting, guest=seat.guest_id))
    work.record(Left(sitting), home)
    _CHANGE.run(work.db, {"sitting": sitting, "state": "closed"})
    if seat.guest:
        work.change_record(seat.guest, wallet=seat.guest.record.wallet + going_home)
    del work.state.seats[sitting]
    return credits


def release(work: Work, seat: Seat) -> None:
    """Send an unattended seat home, unless it is in a round or can only be paid in chips."""
    in_round = views.is_held(work.corner(seat.game).live, seat.id)
    if not in_round and (seat.guest_id or not seat.credits):
        leave(work, seat.id, with_chips=False)


def release_idle(work: Work) -> None:
    state = work.state
    # While the evening closes, a guest sits down only to hand chips in.
    seconds = 60 * state.rules.seats.idle_minutes if play_goes_on(state.stage) else 60
    for seat in list(state.seats.values()):
        if seconds and work.surroundings.steady_clock() - seat.active_at >= seconds:
            release(work, seat)


def adopt_guest(work: Work, seat: Seat, guest: GuestCopy) -> None:
    """Take the bank's copy of a seated guest in place of the table's."""
    if seat.guest != guest:
        _CHANGE.run(work.db, {"sitting": seat.id, "guest": guest.id})
        seat.guest = guest
        work.save_guest(guest, from_bank=True)
        work.save_badges(guest)


def _new_sitting(work: Work) -> str:
    station = work.state.station
    sitting = f"{station}-{random_code(work.surroundings.codes, 8)}"
    row = {"id": sitting, "station": station, "state": "asked", "game": "", "place": 0}
    _ADD.run(work.db, {**row, "in_seat": 0, "at_stake": 0, "wanted": False})
    return sitting


def _seat(
    work: Work, sitting: str, game: str, guest: GuestCopy | None, grant: Grant | None
) -> None:
    place = free_place(work, game)
    values = {"state": "open", "game": game, "place": place, "guest": guest.id if guest else None}
    _CHANGE.run(work.db, {"sitting": sitting, **values})
    now = work.surroundings.steady_clock()
    seat = work.state.seats[sitting] = Seat(sitting, game, place, guest, 0, now)
    badge = guest.record.badges[0] if guest and not seat.guest_id else None
    ends = accounts.transit(sitting), accounts.seat(sitting)
    entry = Entry("sit", *ends, grant.credits if grant else 0, sitting, guest=seat.guest_id)
    work.record(Seated(sitting, game, place, seat.guest_id, grant, badge), either_way(entry))


def _check_free(work: Work, seat: Seat) -> None:
    if views.is_held(work.corner(seat.game).live, seat.id):
        raise Refused("in_round", "The player is in a round. Finish it first.")
