"""Granting a guest's credits to a seat, and taking them home again."""

import msgspec
from msgspec import Struct, structs
from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of
from risa_desktop.floor.bank.guests.guests import copy_of, guest_row, guest_with_badge
from risa_desktop.floor.bank.guests.wallets import call_home
from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.tables import claims
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.codes import ENDING_LENGTH, normal_code
from risa_desktop.floor.facts import Grant, belongs_to
from risa_desktop.floor.messages import Answer, Ask
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import MOST_CREDITS, Player, Record
from risa_desktop.rules.round import encode
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import entries, sittings, stations

SILENT_AFTER = 12_000
"""Milliseconds without contact after which a station counts as out of reach."""


class Sitting(Struct):
    """A row of `sittings`."""

    id: str
    station: str
    state: str
    guest: str | None = None
    game: str = ""
    place: int = 0
    in_seat: int = 0
    at_stake: int = 0
    recovered: int | None = None  # what its guest has been paid for it, since its table was lost
    granted: str | None = None
    wanted: bool = False  # the bank asks the table to release it


SITTINGS = select(*sittings.c[Sitting.__struct_fields__])
_SITTING = Prepared(SITTINGS.where(sittings.c.id == bindparam("id")))
_ADD = Prepared(sittings.insert().inline())
_SAVE = Prepared(sittings.update().where(sittings.c.id == bindparam("sitting")))
_WHERE_SEATED = (
    select(sittings, stations.c.name, stations.c.last_contact)
    .join(stations, stations.c.id == sittings.c.station)
    .where(sittings.c.guest == bindparam("guest"), IS_OPEN)
)


def load_sitting(transaction: BankTransaction, sitting: str) -> Sitting | None:
    row = _SITTING.first(transaction.db, id=sitting)
    return Sitting(*row) if row else None


def add_sitting(transaction: BankTransaction, sitting: Sitting) -> Sitting:
    _ADD.run(transaction.db, structs.asdict(sitting))
    return sitting


def save_sitting(transaction: BankTransaction, sitting: Sitting) -> None:
    row = structs.asdict(sitting)
    _SAVE.run(transaction.db, {"sitting": row.pop("id"), **row})
    transaction.touch(sitting.guest)


def signed_grant(
    transaction: BankTransaction, sitting: str, guest: str, credits: int, packs: int
) -> Grant:
    return Grant(guest, credits, packs, transaction.sign("grant", sitting, guest, credits, packs))


def answer_ask(transaction: BankTransaction, ask: Ask) -> Answer:
    """A refusal is an answer too, since the rest of the report must still be kept."""
    try:
        grant = _earlier_grant(transaction, ask) or _new_grant(transaction, ask)
    except Refused as refused:
        return Answer(ask.sitting, refusal=refused.refusal)
    return Answer(ask.sitting, grant, copy_of(transaction, grant.guest))


def _earlier_grant(transaction: BankTransaction, ask: Ask) -> Grant | None:
    sitting = load_sitting(transaction, ask.sitting)
    if not belongs_to(transaction.caller.station, ask.sitting) or (
        sitting and sitting.state != "granted"
    ):
        raise Refused("sitting_over", "This sitting is over. Scan the badge again.")
    return msgspec.json.decode(sitting.granted, type=Grant) if sitting and sitting.granted else None


def _new_grant(transaction: BankTransaction, ask: Ask) -> Grant:
    transaction.check_not_closed()
    transaction.check_caught_up()
    guest = (
        guest_with_badge(transaction, ask.badge)
        if ask.badge
        else current_guest(transaction, ask.guest or "")
    )
    row = guest_row(transaction, guest)
    if (
        not ask.badge
        and transaction.caller.role == "table"
        and transaction.rules.seats.ask_badge_ending
    ):
        codes = copy_of(transaction, guest).record.badges
        if normal_code(ask.ending) not in (normal_code(it)[-ENDING_LENGTH:] for it in codes):
            raise Refused("wrong_ending", "The badge does not end with these characters.")
    if not row.packs:
        raise Refused("not_checked_in", "The guest has not checked in at the cashier yet.")
    if row.seated_at is not None:
        _check_may_come(transaction, guest, ask.game)
        call_home(transaction, guest)
        raise seated_elsewhere(transaction, guest)
    credits = min(row.wallet, MOST_CREDITS) if ask.credits is None else ask.credits
    if credits > row.wallet:
        raise Refused("not_enough_credits", "The wallet holds only {credits}.", credits=row.wallet)
    grant = signed_grant(transaction, ask.sitting, guest, credits, row.packs)
    station = transaction.caller.station
    add_sitting(
        transaction,
        Sitting(ask.sitting, station, "granted", guest, in_seat=credits, granted=encode(grant)),
    )
    ends = accounts.wallet(guest), accounts.transit(ask.sitting)
    transaction.book(Entry("grant", *ends, credits, ask.sitting, guest=guest))
    transaction.touch(guest)
    return grant


def _check_may_come(transaction: BankTransaction, guest: str, key: str) -> None:
    """A guest whom a game for coupons will refuse keeps the seat that they have."""
    if (game := GAMES.get(key)) is None or not game.gives_coupons:
        return
    row, rules = guest_row(transaction, guest), transaction.rules
    seats = transaction.db.execute(_WHERE_SEATED, {"guest": guest})
    record = Record((), row.packs >= rules.packs.per_guest, row.coupon, wallet=row.wallet)
    player = Player(guest, sum(seat.in_seat + seat.at_stake for seat in seats), record)
    game.stakes(game.begin(rules.games[key], game.modes[0]), player)


def is_in_reach(transaction: BankTransaction, last_contact: int | None) -> bool:
    return last_contact is not None and abs(transaction.now - last_contact) <= SILENT_AFTER


def seated_elsewhere(transaction: BankTransaction, guest: str) -> Refused:
    seat = transaction.db.execute(_WHERE_SEATED, {"guest": guest}).all()[0]
    where = {"station": seat.name, "credits": seat.in_seat + seat.at_stake}
    if not is_in_reach(transaction, seat.last_contact):
        return Refused(
            "seated_out_of_reach",
            "The guest's credits ({credits}) are at {station}, which cannot be reached.",
            **where,
        )
    if seat.at_stake:
        return Refused("seated_in_round", "The guest is in a round at {station}.", **where)
    return Refused(
        "seated_elsewhere",
        "The guest's credits ({credits}) are still at {station}. Scan again in a moment.",
        **where,
    )


def close_sitting(transaction: BankTransaction, sitting: Sitting) -> None:
    """Its table is done with it: whatever is in transit goes home."""
    transit = accounts.transit(sitting.id)
    returned = transaction.balance(transit)
    if sitting.recovered is not None:
        _settle_recovered(transaction, sitting, 0)
    elif sitting.guest:
        wallet = accounts.wallet(sitting.guest)
        transaction.book(Entry("home", transit, wallet, returned, sitting.id, guest=sitting.guest))
    elif returned:
        transaction.notice(no_wallet(returned), station=sitting.station)
        transaction.book(Entry("recovery", transit, accounts.house(BANK), returned, sitting.id))
    sitting.state, sitting.in_seat, sitting.wanted = "closed", 0, False


def in_transit(transaction: BankTransaction, sitting: Sitting) -> int:
    """Between wallet and seat, whatever a recovery has paid out of it."""
    transit = accounts.transit(sitting.id)
    credits = transaction.balance(transit)
    if sitting.guest and sitting.recovered is not None:
        theirs = (
            entries.c.guest.in_(ids_of(transaction, sitting.guest)),
            entries.c.kind == "recovery",
        )
        booked = select(*entries.c[Entry.__struct_fields__]).where(*theirs)
        credits -= sum(Entry(*row).change_of(transit) for row in transaction.db.execute(booked))
    return credits


def no_wallet(credits: int) -> Phrase:
    return Phrase(
        "no_wallet",
        "A seat sent {credits} home, and the bank does not know its guest.",
        {"credits": credits},
    )


def settle_recovered_seats(transaction: BankTransaction, station: str) -> None:
    """For a table whose journal came in a file, and which may never close its seats."""
    recovered = SITTINGS.where(sittings.c.station == station, sittings.c.state == "recovered")
    for row in transaction.db.execute(recovered).all():
        sitting, at_table = Sitting(*row), transaction.balance(accounts.seat(row.id)) + row.at_stake
        _settle_recovered(transaction, sitting, at_table)
        save_sitting(transaction, sitting)
    claims.collect_all(transaction)


def _settle_recovered(transaction: BankTransaction, sitting: Sitting, at_table: int) -> None:
    """Its guest gets what it really held beyond what they were paid, or owes what it lacked.

    The caller saves the sitting, and collects the claim.
    """
    assert sitting.recovered is not None and sitting.guest
    guest, transit, house = sitting.guest, accounts.transit(sitting.id), accounts.house(BANK)
    paid, held = sitting.recovered, in_transit(transaction, sitting) + at_table
    left, origin = transaction.balance(transit) + at_table, claims.RECOVERY_PREFIX + sitting.id
    transaction.book(Entry("recovery", transit, house, left, sitting.id, guest=guest))
    if held == paid:
        return
    sitting.recovered = held
    values: dict[str, int | str | Phrase] = {
        "paid": paid,
        "held": held,
        "credits": abs(held - paid),
    }
    if held > paid:
        text = Phrase(
            "recovery_paid",
            "A recovered seat was paid as {paid}, and really held {held}. "
            "The guest's wallet got the other {credits}.",
            values,
        )
        ends = house, accounts.wallet(guest)
        transaction.book(Entry("recovery_settled", *ends, held - paid, guest=guest))
        claims.repay_first(transaction, origin, guest, held - paid)
    else:
        text = Phrase(
            "recovery_owed",
            "A recovered seat was paid as {paid}, and really held {held}. "
            "The other {credits} are taken back from the guest's wallet or seat.",
            values,
        )
        claims.owe(transaction, sitting.station, origin, guest, paid - held)
    transaction.notice(text, guest=guest, station=sitting.station)


class CallHome(Order[None], frozen=True):
    """Ask the table where this guest sits to send their credits home, once they are not in play."""

    guest: str

    def answer(self, transaction: BankTransaction) -> None:
        call_home(transaction, current_guest(transaction, self.guest))
