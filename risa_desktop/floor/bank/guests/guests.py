"""Guests and their badges."""

from collections.abc import Iterator
from itertools import count, takewhile
from random import Random
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import ColumnElement, bindparam, exists, select, union_all

from risa_desktop.floor.bank.guests.access import end_access
from risa_desktop.floor.bank.guests.bookings import booking
from risa_desktop.floor.bank.guests.crews import CrewSpellings
from risa_desktop.floor.bank.guests.former_guests import current_guest
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import IS_OPEN, WALLET, BankTransaction
from risa_desktop.floor.codes import (
    SHORTEST_CODE,
    is_badge,
    new_badge,
    random_code,
    readings,
    stored_code,
)
from risa_desktop.floor.matching import code_row, is_mistyped_badge, rows_fitting, whole_row
from risa_desktop.floor.messages import GuestCopy, GuestRecord, Mark, Role
from risa_desktop.floor.name_parts import bare_words, search_words
from risa_desktop.floor.names import LONGEST_NAME, search_text, sort_key, tidy
from risa_desktop.floor.shown_names import beside_name, shown_name
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, coupons, former_guests, guests, sittings, stations

Limit = Annotated[int, Meta(ge=1, le=100_000)]

_HOLDS_COUPON = exists().where(coupons.c.guest == guests.c.id, coupons.c.state == "held")
_SEATED_AT = (
    select(stations.c.name)
    .join_from(sittings, stations, stations.c.id == sittings.c.station)
    .where(sittings.c.guest == guests.c.id, IS_OPEN)
    .limit(1)
    .scalar_subquery()
)
_GUESTS = select(
    guests, WALLET.label("wallet"), _HOLDS_COUPON.label("coupon"), _SEATED_AT.label("seated_at")
)
_GUEST = Prepared(_GUESTS.where(guests.c.id == bindparam("id")))
_BADGES = Prepared(
    select(badges.c.code, badges.c.retired)
    .where(badges.c.guest == bindparam("guest"))
    .order_by(badges.c.code)
)


class GuestCard(Struct, frozen=True):
    """What the cashier sees of a guest."""

    id: str
    name: str  # empty for a guest who came in on a spare badge
    nickname: str
    badge: str
    credits: int  # wallet and seat together
    wallet: int
    packs: int
    holds_coupon: bool
    chips_out: int
    seated_at: str | None  # the station's name
    unlisted: bool  # wants to be left off the leaderboard
    chips_held: int = 0  # drawn, and not known to be handed in or lost
    shown: str = ""  # what the hall calls them
    crew: str = ""
    out_of_competition: bool = False

    @property
    def called(self) -> str:
        return beside_name(self.name, self.nickname, self.shown)


class GuestName(Struct, frozen=True):
    """What a table may see of a guest who is not seated there."""

    id: str
    name: str
    nickname: str


def guest_row(transaction: BankTransaction, guest: str) -> Any:
    row = _GUEST.first(transaction.db, id=guest)
    if row is None:
        raise Refused("no_such_guest", "There is no such guest.")
    return row


def current_row(transaction: BankTransaction, guest: str) -> Any:
    """For an id from outside the bank, which may have been merged into another since."""
    return guest_row(transaction, current_guest(transaction, guest))


def marks_in(row: Any) -> tuple[Mark, ...]:
    return msgspec.json.decode(row.marks, type=tuple[Mark, ...])


def save_marks(transaction: BankTransaction, guest: str, marks: list[Mark]) -> None:
    transaction.change_guest(guest, marks=encode(marks))


def copy_of(transaction: BankTransaction, guest: str) -> GuestCopy:
    row = guest_row(transaction, guest)
    theirs = _BADGES.run(transaction.db, {"guest": guest})
    live = (badge.code for badge in theirs if not badge.retired)
    retired = tuple(badge.code for badge in theirs if badge.retired)
    codes = tuple(sorted(live, key=lambda code: code != row.badge))  # the one that is shown first
    record = GuestRecord(
        codes, row.packs, row.coupon, row.chips_out, row.wallet, marks_in(row), retired
    )
    return GuestCopy(row.id, "" if row.unlisted else row.name, row.nickname, record, row.shown)


def badge_row(transaction: BankTransaction, typed: str) -> Any:
    """None if no code fits, or those of several guests do."""
    rows = _fitting(transaction, typed)
    return rows[0] if len(rows) == 1 else None


def _fitting(transaction: BankTransaction, typed: str) -> list[Any]:
    """One row for each guest, and a live one if they have it."""
    rows = sorted(rows_fitting(transaction.db, typed), key=lambda row: not row.retired)
    return list({row.guest or row.code: row for row in rows}.values())


def _only_row(transaction: BankTransaction, typed: str) -> Any:
    rows = _fitting(transaction, typed)
    if len(rows) > 1:
        raise Refused(
            "code_fits_several", "This code fits several tickets. Find the guest by name."
        )
    return rows[0] if rows else None


def guest_with_badge(transaction: BankTransaction, typed: str) -> str:
    row = _only_row(transaction, typed)
    if row is None and is_mistyped_badge(transaction.db, typed):
        raise Refused("badge_mistyped", "The code is mistyped or misread. Try again.")
    if row is None and any(map(is_badge, readings(typed))):
        raise Refused("no_such_badge", "Nobody has this badge.")
    if row is None:
        raise Refused(
            "no_such_badge", "This ticket is not on the list. The cashier can register it."
        )
    if row.retired:
        raise Refused("badge_retired", "This badge was replaced by a new one.")
    if row.guest is None:
        raise Refused("badge_spare", "This is a spare badge. The cashier has to issue it first.")
    return str(row.guest)


def name_columns(name: str, nickname: str) -> dict[str, Any]:
    name, nickname = tidy(name), tidy(nickname)
    return {
        "name": name,
        "nickname": nickname,
        "sort_key": sort_key(name or nickname),
        "search": search_text(name, nickname),
        "shown": None,
    }


def new_guest_row(
    transaction: BankTransaction, name: str, nickname: str, badge: str
) -> dict[str, Any]:
    """A row for `guests`, with no pack yet. The badge needs a row of its own."""
    return {
        "id": random_code(transaction.codes, 10),
        **name_columns(name, nickname),
        "badge": badge,
        "marks": "[]",
        "packs": 0,
        "chips_out": 0,
        "chips_held": 0,
        "credits": 0,
        "unlisted": False,
        "list_key": None,
        "crew": "",
    }


def add_guest(transaction: BankTransaction, name: str, nickname: str, badge: str | None) -> str:
    row = new_guest_row(transaction, name, nickname, "")
    if badge and is_badge(badge):
        row["id"] = _id_for_spare(transaction, stored_code(badge))
    row["badge"] = assign_badge(transaction, row["id"], badge)
    transaction.db.execute(guests.insert(), row)
    return str(row["id"])


def add_badge(transaction: BankTransaction, guest: str, typed: str) -> None:
    """Their other codes go on working. A spare is the one that is shown from now on."""
    code = assign_badge(transaction, guest, typed)
    if is_badge(code):
        transaction.change_guest(guest, badge=code)


def ids_for_spare(transaction: BankTransaction, code: str) -> Iterator[str]:
    """Of the guests who come in on this spare, in turn.

    So a restored bank that issues the spare again makes the guest whom the tables know.
    """
    return (random_code(Random(transaction.sign("guest", code, use)), 10) for use in count())


def came_on_spare(transaction: BankTransaction, guest: str, code: str) -> bool:
    unused = _id_for_spare(transaction, code)
    return guest in takewhile(lambda id_: id_ != unused, ids_for_spare(transaction, code))


def _id_for_spare(transaction: BankTransaction, code: str) -> str:
    ids = ids_for_spare(transaction, code)
    taken = (select(table.c.id) for table in (guests, former_guests))
    known = union_all(*taken).subquery()
    return next(id_ for id_ in ids if not transaction.db.scalar(select(known).filter_by(id=id_)))


def assign_badge(transaction: BankTransaction, guest: str | None, typed: str | None) -> str:
    """Give a guest this spare or unknown code, or else a fresh one."""
    while typed is None:
        fresh = new_badge(transaction.codes)
        typed = None if code_row(transaction.db, fresh) else fresh
    # A badge of ours is all of its scan, which spares the search for one that is new.
    own = next(filter(is_badge, readings(typed)), None)
    known = whole_row(transaction.db, own) if own else _only_row(transaction, typed)
    code = known.code if known else stored_code(own or typed)
    if len(code) < SHORTEST_CODE:
        raise Refused(
            "code_too_short", "A code has at least {least} letters or digits.", least=SHORTEST_CODE
        )
    if not is_badge(code):
        transaction.check_takes_names()
    if known is None:
        transaction.db.execute(badges.insert(), {"code": code, "guest": guest, "retired": False})
    elif known.guest is None:
        transaction.db.execute(badges.update().where(badges.c.code == code), {"guest": guest})
    else:
        raise Refused("badge_taken", "This badge has been issued already.")
    written = readings(typed)[0]
    return code if is_badge(code) or len(written) > LONGEST_NAME else written


def _card(row: Any) -> GuestCard:
    return GuestCard(
        id=row.id,
        name=row.name,
        nickname=row.nickname,
        badge=row.badge,
        credits=row.credits,
        wallet=row.wallet,
        packs=row.packs,
        holds_coupon=row.coupon,
        chips_out=row.chips_out,
        seated_at=row.seated_at,
        unlisted=row.unlisted,
        chips_held=row.chips_held,
        shown=shown_name(row.name, row.nickname, row.shown),
        crew=row.crew,
        out_of_competition=row.out_of_competition,
    )


def _named(text: str) -> list[ColumnElement[bool]]:
    words = search_words(tidy(text[:LONGEST_NAME]))
    return [guests.c.search.contains(word, autoescape=True) for word in words]


class GetGuest(Request[GuestCard], frozen=True):
    guest: str

    def answer(self, transaction: BankTransaction) -> GuestCard:
        return _card(current_row(transaction, self.guest))


class GuestByBadge(Request[GuestCard], frozen=True):
    brief: ClassVar[bool] = True
    badge: str

    def answer(self, transaction: BankTransaction) -> GuestCard:
        return _card(guest_row(transaction, guest_with_badge(transaction, self.badge)))


def named_discreetly(transaction: BankTransaction, text: str) -> list[ColumnElement[bool]]:
    """A guest who asked to be left off fits only whole, so no name is found by trial."""
    parts, words = _named(text), bare_words(text)
    hidden = select(*guests.c["id", "name", "nickname"]).where(guests.c.unlisted, *parts)
    rows = transaction.db.execute(hidden) if words else ()
    whole = [row.id for row in rows if words in map(bare_words, row[1:])]
    return [*parts, ~guests.c.unlisted | guests.c.id.in_(whole)]


class FindGuests(Request[list[GuestCard]], frozen=True):
    """By a whole badge, or by parts of name and nickname in any order. No text finds all."""

    text: str = ""
    limit: Limit = 30
    discreet: bool = False  # see `named_discreetly`

    def answer(self, transaction: BankTransaction) -> list[GuestCard]:
        fits = named_discreetly(transaction, self.text) if self.discreet else _named(self.text)
        query = _GUESTS.where(*fits).order_by(guests.c.sort_key).limit(self.limit)
        named = transaction.db.execute(query).all()
        badge = whole_row(transaction.db, self.text) if named else badge_row(transaction, self.text)
        holder = [guest_row(transaction, badge.guest)] if badge and badge.guest else []
        return [*{row.id: _card(row) for row in (*holder, *named)}.values()]


class FindNames(Request[list[GuestName]], frozen=True):
    """A table's search, which gives no badge away.

    A guest who asked to be left off is found only by their whole name or nickname, and the answer
    has only that one.
    """

    role: ClassVar[Role] = "table"
    text: str
    limit: Annotated[int, Meta(ge=1, le=50)] = 10

    def answer(self, transaction: BankTransaction) -> list[GuestName]:
        query = select(*guests.c["id", "name", "nickname", "shown"]).where(*_named(self.text))
        query, words = query.order_by(guests.c.sort_key), bare_words(self.text)
        found = []
        for row in transaction.db.execute(query.where(guests.c.unlisted)) if words else ():
            typed = [it if bare_words(it) == words else "" for it in row[1:3]]
            if any(typed):
                found.append(GuestName(row.id, *typed))
        listed = transaction.db.execute(query.where(~guests.c.unlisted).limit(self.limit))
        found += [
            GuestName(row.id, row.name, beside_name(*row[1:]) or row.nickname) for row in listed
        ]
        return found[: self.limit]


class Namesakes(Request[list[GuestCard]], frozen=True):
    """Guests who have this name already, case, accents and degrees aside."""

    name: str

    def answer(self, transaction: BankTransaction) -> list[GuestCard]:
        words = bare_words(self.name)
        rows = transaction.db.execute(_GUESTS.where(*_named(" ".join(words)))) if words else ()
        return [_card(row) for row in rows if bare_words(row.name) == words]


class EditGuest(Order[None], frozen=True):
    guest: str
    name: str
    nickname: str
    unlisted: bool
    crew: str | None = None  # None leaves it as it is, here and below
    out_of_competition: bool | None = None

    def answer(self, transaction: BankTransaction) -> None:
        row = current_row(transaction, self.guest)
        if self.crew is not None and self.crew != row.crew:
            transaction.change_guest(row.id, crew=CrewSpellings(transaction, row.id).of(self.crew))
        if self.out_of_competition not in (None, row.out_of_competition):
            transaction.change_guest(row.id, out_of_competition=self.out_of_competition)
        if (self.name, self.nickname, self.unlisted) != (row.name, row.nickname, row.unlisted):
            names = name_columns(self.name, self.nickname)
            transaction.change_guest(row.id, **names, unlisted=self.unlisted)


class ReplaceBadge(Order[str], frozen=True):
    """Retire the guest's codes, and give them this spare or a fresh code."""

    guest: str
    spare: str | None = None

    def answer(self, transaction: BankTransaction) -> str:
        guest = current_row(transaction, self.guest).id
        with booking(transaction, "badge", guest):
            transaction.db.execute(
                badges.update().where(badges.c.guest == guest), {"retired": True}
            )
            badge = assign_badge(transaction, guest, self.spare)
            transaction.change_guest(guest, badge=badge)
        end_access(transaction, guest, "replaced")
        return badge


class MakeSpares(Order[list[str]], frozen=True):
    count: Annotated[int, Meta(ge=1, le=2000)]

    def answer(self, transaction: BankTransaction) -> list[str]:
        return [assign_badge(transaction, None, None) for _ in range(self.count)]
