"""Erasing what a table's file knows of who its guests are."""

from msgspec import structs
from sqlalchemy import Connection, select

from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.table.state import load_guest
from risa_desktop.rules.round import encode
from risa_desktop.wallet.schema import badges, known_guests, sittings


def forget_guests(db: Connection) -> None:
    """One who still sits there keeps their seat and their badge, without name or ticket."""
    seated = select(sittings.c.guest).where(
        sittings.c.state == "open", sittings.c.guest.is_not(None)
    )
    db.execute(known_guests.delete().where(known_guests.c.id.not_in(seated)))
    db.execute(badges.delete())
    for guest in db.scalars(select(known_guests.c.id)).all():
        copy = load_guest(db, guest)
        assert copy
        codes = tuple(filter(is_badge, copy.record.badges)) or ("",)
        record = encode(structs.replace(copy.record, badges=codes, retired=()))
        own = known_guests.update().where(known_guests.c.id == guest)
        db.execute(own, {"name": "", "nickname": "", "shown": None, "record": record})
