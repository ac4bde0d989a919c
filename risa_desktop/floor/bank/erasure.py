"""Erasing the guests' names: the bank forgets them, and asks each laptop to until it has."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, structs
from sqlalchemy import select

from risa_desktop.floor.bank.evening import set_stage
from risa_desktop.floor.bank.guests.former_guests import forget_former_guests
from risa_desktop.floor.bank.guests.guests import assign_badge, name_columns
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.recovery.lineage import trial_runs
from risa_desktop.floor.bank.settings import BANK_SETTINGS, ERASURES, NAMES_ERASED, Erasure
from risa_desktop.floor.bank.tables.stations import ListStations, find_station
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge, random_code
from risa_desktop.floor.messages import Role
from risa_desktop.floor.names import numbered_sort_key
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.schema import badges, guests

_Short = Annotated[str, Meta(max_length=4096)]


class EraseNames(Order[None], frozen=True):
    """Given again, it has every laptop and stick swept again."""

    guarded: ClassVar[bool] = True

    def answer(self, transaction: BankTransaction) -> None:
        if transaction.evening.stage != "closed":
            raise Refused("not_closed", "Names can be erased only from a closed evening.")
        evenings = transaction.evening.id, *trial_runs(transaction)
        others = [one for one in ERASURES.load(transaction.db) if one.evenings[0] != evenings[0]]
        erasure = Erasure(random_code(transaction.codes, 8), evenings)
        ERASURES.save(transaction.db, [*others, erasure])
        forget_names(transaction)


def is_ordered(transaction: BankTransaction) -> bool:
    """An evening that an earlier release erased has no order, and its laptops still hold names."""
    return any(one.evenings[0] == transaction.evening.id for one in ERASURES.load(transaction.db))


def forget_names(transaction: BankTransaction) -> None:
    """Ticket codes go too, since the ticket shop knows whose they are."""
    db = transaction.db
    if transaction.evening.stage != "closed":  # a trial run, or a bank that was set aside
        set_stage(transaction, "closed")
    db.execute(guests.update(), {**name_columns("", ""), "list_key": None, "crew": ""})
    for code in db.scalars(select(badges.c.code)).all():
        if not is_badge(code):
            db.execute(badges.delete().where(badges.c.code == code))
    for guest, badge in db.execute(select(guests.c.id, guests.c.badge)).all():
        if not is_badge(badge):
            transaction.change_guest(guest, badge=assign_badge(transaction, guest, None))
    forget_former_guests(transaction)
    for setting in BANK_SETTINGS:
        if setting.holds_names:
            setting.delete(db)
    NAMES_ERASED.save(db, True)
    if transaction.logged:
        log.start_afresh(log.driver(db), transaction.now)


class Sweep(Struct, frozen=True):
    """How far one laptop has come with an erasure."""

    erasure: str
    evenings: tuple[str, ...]
    laptop_is_clean: bool
    places: dict[str, bool]  # whether each is clean, as the laptop last told

    @property
    def is_done(self) -> bool:
        return self.laptop_is_clean and all(self.places.values())


class GetSweeps(Request[list[Sweep]], frozen=True):
    role: ClassVar[Role] = "table"
    when_revoked: ClassVar[bool] = True

    def answer(self, transaction: BankTransaction) -> list[Sweep]:
        sweeps, laptop = [], _laptop_of(transaction)
        for erasure in ERASURES.load(transaction.db):
            clean = erasure.swept.keys() >= {laptop, transaction.caller.station}
            sweeps.append(Sweep(erasure.id, erasure.evenings, clean, erasure.swept.get(laptop, {})))
        return sweeps


class NoteSwept(Request[None], frozen=True):
    """The caller's own files are clean. `stations` are all that its laptop has been."""

    role: ClassVar[Role] = "table"
    writes: ClassVar[bool] = True
    when_revoked: ClassVar[bool] = True
    erasure: str
    stations: Annotated[tuple[_Short, ...], Meta(max_length=1000)]
    places: Annotated[dict[_Short, bool], Meta(max_length=1000)]
    evenings: Annotated[tuple[_Short, ...], Meta(max_length=1000)] = ()  # that it has swept

    def answer(self, transaction: BankTransaction) -> None:
        erasures = ERASURES.load(transaction.db)
        known = [one for one in self.stations if find_station(transaction, one)]
        for at, erasure in enumerate(erasures):
            if erasure.id == self.erasure:
                further = [one for one in self.evenings if one not in erasure.evenings]
                if further and transaction.caller.role == "desk":  # the others must sweep again
                    fresh = random_code(transaction.codes, 8)
                    erasure = Erasure(fresh, (*erasure.evenings, *further))
                ids = *known, transaction.caller.station
                swept = erasure.swept | {one: erasure.swept.get(one, {}) for one in ids}
                swept[_laptop_of(transaction)] = self.places
                erasures[at] = structs.replace(erasure, swept=swept)
        ERASURES.save(transaction.db, erasures)
        transaction.changed = True


class Holder(Struct, frozen=True):
    """A laptop, or a place that one has written to."""

    laptop: str  # empty for a bank that has no table
    place: str  # empty for the laptop itself
    state: Literal["clean", "to_come", "disconnected"]


class GetErasure(Request[list[Holder]], frozen=True):
    """How far this evening's erasure has come, or an earlier one that a laptop has yet to obey."""

    def answer(self, transaction: BankTransaction) -> list[Holder]:
        for erasure in reversed(ERASURES.load(transaction.db)):
            holders = _holders(transaction, erasure)
            awaited = any(one.state == "to_come" for one in holders)
            if awaited or erasure.evenings[0] == transaction.evening.id:
                return holders
        return []


def _holders(transaction: BankTransaction, erasure: Erasure) -> list[Holder]:
    stations = sorted(ListStations().answer(transaction), key=lambda it: numbered_sort_key(it.name))
    own = next((one.name for one in stations if one.role == "own"), "")
    laptops = [(one.id, one.name, one.revoked) for one in stations if one.role != "own"]
    holders = []
    for laptop, name, revoked in ((BANK, own, False), *laptops):
        if (places := erasure.swept.get(laptop)) is None:
            holders.append(Holder(name, "", "disconnected" if revoked else "to_come"))
            continue
        for place, clean in {"": True, **places}.items():
            holders.append(Holder(name, place, "clean" if clean else "to_come"))
    return holders


def _laptop_of(transaction: BankTransaction) -> str:
    """The bank's laptop is one and the same, whether a window or a command runs there."""
    station = find_station(transaction, transaction.caller.station)
    return str(station.id) if station and station.role != "own" else BANK
