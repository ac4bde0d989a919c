"""Who leads: by credits, for an honour, and among the crews. Equal values share a place."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Select, bindparam, func, select

from risa_desktop.floor.bank.guests.standings import places_of
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import COMPETES, BankTransaction
from risa_desktop.floor.names import nameless_ending, sort_key
from risa_desktop.rules.honours import COMEBACK, HONOURS
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import bests, guests

_RICH = select(guests.c.id, guests.c.credits.label("value")).where(COMPETES)
_CAME_BACK = _RICH.where(guests.c.packs > 1, guests.c.credits > 0)
_BEST = (
    select(guests.c.id, bests.c.value)
    .join_from(bests, guests, guests.c.id == bests.c.guest)
    .where(COMPETES, bests.c.honour == bindparam("honour"))
)
_MATES = guests.alias()
_COUNTED = (
    select(_MATES.c.credits)
    .where(_MATES.c.crew == guests.c.crew, ~_MATES.c.out_of_competition, _MATES.c.packs > 0)
    .order_by(_MATES.c.credits.desc())
    .limit(bindparam("counted"))
    .correlate(guests)
    .subquery()
)
_CREWS = Prepared(
    select(
        guests.c.crew,
        select(func.sum(_COUNTED.c.credits)).scalar_subquery().label("score"),
        func.count().label("members"),
    )
    .where(guests.c.crew > "", COMPETES)
    .group_by(guests.c.crew)
)


class Entrant(Struct, frozen=True):
    place: int
    guest: str  # for a crew, its richest member
    value: int


class CrewScore(Struct, frozen=True):
    place: int
    name: str
    score: int
    members: int  # who have checked in, and compete


class _Contest:
    def __init__(self, query: Select[Any]) -> None:
        value = query.selected_columns.value
        self.all = Prepared(query.order_by(value.desc(), guests.c.sort_key, guests.c.id))
        self.top = Prepared(query.order_by(value.desc()).limit(1))
        level = query.where(value == bindparam("level"))
        self.some_at = Prepared(level.limit(bindparam("most")))
        self.count_at = Prepared(select(func.count().label("n")).select_from(level.subquery()))


_BY_CREDITS, _BY_COMEBACK, _BY_BEST = map(_Contest, (_RICH, _CAME_BACK, _BEST))


def by_credits(transaction: BankTransaction) -> list[Entrant]:
    return _placed(_BY_CREDITS.all.run(transaction.db, {}))


def by_honour(transaction: BankTransaction, honour: str) -> list[Entrant]:
    return _placed(_contest(honour).all.run(transaction.db, {"honour": honour}))


def record_of(transaction: BankTransaction, honour: str) -> int | None:
    """The value that holds the honour, if anybody has earned it."""
    row = _contest(honour).top.first(transaction.db, honour=honour)
    return row.value if row else None


def holders_of(
    transaction: BankTransaction, honour: str, record: int, most: int
) -> tuple[list[str], int]:
    """Some of those who share it, and how many they are."""
    contest, which = _contest(honour), {"honour": honour, "level": record}
    some = [row.id for row in contest.some_at.run(transaction.db, {**which, "most": most})]
    if len(some) < most:
        return some, len(some)
    return some, contest.count_at.first(transaction.db, **which).n


def crew_scores(transaction: BankTransaction) -> list[CrewScore]:
    rows = _CREWS.run(transaction.db, {"counted": transaction.rules.crews.counted})
    rows.sort(key=lambda row: (-row.score, -row.members, row.crew))
    places = places_of(row.score for row in rows)
    return [
        CrewScore(place, row.crew, int(row.score), row.members)
        for place, row in zip(places, rows, strict=True)
    ]


def counted_members(transaction: BankTransaction, crew: str) -> list[str]:
    """The richest first."""
    members = select(guests.c.id).where(guests.c.crew == crew, COMPETES)
    order = guests.c.credits.desc(), guests.c.sort_key, guests.c.id
    return list(
        transaction.db.scalars(members.order_by(*order).limit(transaction.rules.crews.counted))
    )


def by_crew(transaction: BankTransaction) -> list[Entrant]:
    crews = sorted(crew_scores(transaction), key=lambda crew: (crew.place, sort_key(crew.name)))
    return [Entrant(it.place, counted_members(transaction, it.name)[0], it.score) for it in crews]


class Honoured(Struct, frozen=True):
    honour: str
    name: str
    nickname: str
    value: int
    ending: str  # of a nameless guest's badge
    unlisted: bool


class Honours(Request[list[Honoured]], frozen=True):
    """Everyone who holds one, for the office."""

    def answer(self, transaction: BankTransaction) -> list[Honoured]:
        rows = {row.id: row for row in transaction.db.execute(select(guests))}
        honoured = []
        for honour in HONOURS:
            for holder in by_honour(transaction, honour):
                if holder.place == 1:
                    row = rows[holder.guest]
                    ending = nameless_ending(row.name, row.nickname, row.badge)
                    honoured.append(
                        Honoured(honour, row.name, row.nickname, holder.value, ending, row.unlisted)
                    )
        return honoured


def _contest(honour: str) -> _Contest:
    return _BY_COMEBACK if honour == COMEBACK.key else _BY_BEST


def _placed(rows: Sequence[Any]) -> list[Entrant]:
    places = places_of(row.value for row in rows)
    return [Entrant(place, *row) for place, row in zip(places, rows, strict=True)]
