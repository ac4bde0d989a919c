"""The ranking of the guests."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import Limit
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import COMPETES, BankTransaction
from risa_desktop.floor.messages import Role
from risa_desktop.floor.names import nameless_ending
from risa_desktop.floor.shown_names import beside_name
from risa_desktop.wallet.schema import guests


class Standing(Struct, frozen=True):
    place: int  # from 1; equal credits share a place
    guest: str
    name: str
    nickname: str
    credits: int
    packs: int
    unlisted: bool  # wants to be left off public screens, so a table gets no name
    ending: str = ""  # of a nameless guest's badge, for a desk
    beside: str = ""  # what is read beside the name
    crew: str = ""


class Standings(Request[list[Standing]], frozen=True):
    """The richest of those who have checked in and compete. Closing the evening fixes it."""

    role: ClassVar[Role] = "table"
    limit: Limit = 100

    def answer(self, transaction: BankTransaction) -> list[Standing]:
        columns = ("id", "name", "nickname", "credits", "packs", "unlisted", "shown", "crew")
        query = (
            select(*(guests.c[column] for column in columns), guests.c.badge)
            .where(COMPETES)
            .order_by(guests.c.credits.desc(), guests.c.sort_key, guests.c.id)
            .limit(self.limit)
        )
        rows, at_desk = transaction.db.execute(query).all(), transaction.caller.role == "desk"
        places = places_of(row.credits for row in rows)
        return [_standing(row, place, at_desk) for row, place in zip(rows, places, strict=True)]


def _standing(row: Any, place: int, at_desk: bool) -> Standing:
    hidden = row.unlisted and not at_desk
    name, nickname, crew = ("", "", "") if hidden else (row.name, row.nickname, row.crew)
    return Standing(
        place=place,
        guest=row.id,
        name=name,
        nickname=nickname,
        credits=row.credits,
        packs=row.packs,
        unlisted=row.unlisted,
        ending=nameless_ending(row.name, row.nickname, row.badge) if at_desk else "",
        beside=beside_name(name, nickname, row.shown),
        crew=crew,
    )


def places_of(values: Iterable[int]) -> list[int]:
    """For values that fall. Equal ones share a place."""
    first_with: dict[int, int] = {}
    return [first_with.setdefault(value, count) for count, value in enumerate(values, 1)]
