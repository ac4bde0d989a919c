"""Who was at a station around the time of a round, as the bank and a table can both tell."""

from msgspec import Struct
from sqlalchemy import Connection, Table, select

from risa_desktop.floor import past
from risa_desktop.floor.table_view import Who
from risa_desktop.wallet.schema import entries, sittings

_AROUND_MS = 30 * 60_000


class Sitter(Struct, frozen=True):
    id: str  # the sitting
    who: Who
    has_badge: bool
    has_left: bool


def sitters_around(db: Connection, people: Table, round_id: str) -> list[Sitter]:
    """The round's players, and one sitting of each other guest whose stake it may have held."""
    row, books = past.round_row(db, round_id), past.paid_round(db, round_id).books
    near = select(entries.c.sitting).where(
        entries.c.station == row.station,
        entries.c.time.between(row.time - _AROUND_MS, row.time + _AROUND_MS),
    )
    was_near = sittings.c.guest.is_not(None) & sittings.c.id.in_(near)
    here = (sittings.c.state == "open") | sittings.c.id.in_(list(books)) | was_near
    query = select(sittings).where(sittings.c.station == row.station, sittings.c.game != "", here)
    by_place = db.execute(query.order_by(sittings.c.place, sittings.c.id)).all()
    others = (one for one in by_place if one.id not in books)
    found = [one for one in by_place if one.id in books]
    found += sorted(others, key=lambda one: (one.game != row.game, one.state != "open"))
    seated = {one.guest or one.id for one in found if one.state == "open"}
    who, sitters = past.who_sat(db, people, [one.id for one in found]), dict[str, Sitter]()
    for one in found:
        person = one.guest or one.id
        sitter = Sitter(one.id, who[one.id], one.guest is not None, person not in seated)
        sitters.setdefault(one.id if one.id in books and person in sitters else person, sitter)
    return list(sitters.values())
