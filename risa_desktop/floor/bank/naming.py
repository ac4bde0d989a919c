"""Keeps every guest's shown name stored, so that reading one costs nothing."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, case, select

from risa_desktop.floor.names import search_text
from risa_desktop.floor.shown_names import Named, group_of, number_in, told_apart
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import guests

OPEN_NAME = case((guests.c.unlisted, ""), else_=guests.c.name).label("name")
"""For any page but the cashier's: it is empty for a guest who asked to be left off."""

_NAMES = select(
    *guests.c[
        "id", "name", "nickname", "unlisted", "list_key", "shown", "shown_group", "shown_number"
    ]
)
_UNSETTLED = Prepared(_NAMES.where(guests.c.shown.is_(None)))
_GROUP = Prepared(_NAMES.where(guests.c.shown_group == bindparam("group")))
_SETTLE = Prepared(guests.update().where(guests.c.id == bindparam("guest")))


class _Listed(Struct, array_like=True):
    """The stored row of a guest list, as far as its surname."""

    row: int
    name: str
    nickname: str = ""
    ticket: str = ""
    contact: str = ""
    surname: str = ""


_LISTED = msgspec.json.Decoder(_Listed)


def settle_names(db: Connection) -> None:
    """Give a shown name to each guest who has none, and mend those that it bears on."""
    if unsettled := _UNSETTLED.run(db, {}):
        groups = {group_of(_named(row)) for row in unsettled}
        _settle(db, groups | {row.shown_group for row in unsettled}, unsettled)


def settle_group(db: Connection, group: int | None) -> None:
    """After one of its guests has gone, the others may need less to tell them apart."""
    _settle(db, {group}, [])


def _settle(db: Connection, groups: set[int | None], unsettled: list[Any]) -> None:
    members = (row for group in groups - {None} for row in _GROUP.run(db, {"group": group}))
    rows = {row.id: row for row in (*(it for it in members if it.shown is not None), *unsettled)}
    named = {guest: _named(row) for guest, row in rows.items()}
    changes = (
        {
            "guest": guest,
            "shown": shown,
            "shown_number": number_in(shown) or rows[guest].shown_number,
            "shown_group": group_of(named[guest]),
            # An earlier version folded names otherwise.
            "search": search_text(rows[guest].name, rows[guest].nickname),
        }
        for guest, shown in told_apart(named).items()
        if shown != rows[guest].shown
    )
    _SETTLE.run(db, *changes)


def _named(row: Any) -> Named:
    listed = _LISTED.decode(row.list_key) if row.list_key else _Listed(0, "")
    # No part of the real name of one who is left off the leaderboard is shown.
    return Named(
        "" if row.unlisted else row.name,
        row.nickname,
        listed.surname,
        row.shown,
        row.shown_number,
        listed.row,
    )
