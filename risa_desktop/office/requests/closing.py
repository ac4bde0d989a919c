"""Closing the evening in stages."""

from typing import Any, ClassVar, Literal

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.evening import set_stage
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.tables.shifts import shift_of
from risa_desktop.floor.bank.tables.stations import ListStations, SeatLine, StationLine
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import STAGES, Stage
from risa_desktop.floor.names import nameless_ending
from risa_desktop.floor.shown_names import beside_name, both_names
from risa_desktop.office.requests.prizes import prizes_of
from risa_desktop.office.requests.trays import Tray, Trays
from risa_desktop.refusal import Refused
from risa_desktop.wallet.schema import accounts, guests

Cause = Literal[
    "silent", "in_round", "to_play", "seated", "holding_chips", "to_hand_in", "uncounted", "off"
]

_MATTERS: dict[Stage, tuple[Cause, ...]] = {
    "last_round": ("silent", "in_round", "to_play"),
    "cash_in": ("silent", "in_round", "seated", "holding_chips", "to_hand_in"),
    "count": ("silent", "in_round", "seated", "holding_chips", "to_hand_in", "uncounted", "off"),
    "closed": ("silent", "in_round", "seated", "holding_chips", "to_hand_in", "off"),
}
_FOR_CHIPS: tuple[Stage, ...] = ("cash_in", "count")


class Affected(Struct, frozen=True):
    name: str  # empty for a guest who has none, and for a walk-up player
    credits: int
    game: str = ""
    place: int = 0
    ending: str = ""  # of a nameless guest's badge


class Unfinished(Struct, frozen=True):
    """Something that the next stage would leave behind."""

    cause: Cause
    station_name: str
    guests: list[Affected] = []
    off: int = 0  # what a cashier's drawer holds beyond the books


class Closing(Struct, frozen=True):
    stage: Stage
    unfinished: list[Unfinished]
    names_erased: bool
    stages: tuple[Stage, ...] = STAGES  # those that this evening needs


class GetClosing(Request[Closing], frozen=True):
    def answer(self, transaction: BankTransaction) -> Closing:
        found = [
            one
            for station in ListStations().answer(transaction)
            for one in _left_at(transaction, station)
        ]
        trays = [tray for tray in Trays().answer(transaction) if tray.in_use]
        found += [Unfinished("off", it.station_name, off=it.off) for it in trays if it.off]
        found += [Unfinished("uncounted", t.station_name) for t in trays if not t.counted_finally]
        holders = select(guests).where(guests.c.chips_held > 0).order_by(guests.c.sort_key)
        if rows := transaction.db.execute(holders).all():
            # If everyone drew chips, and nobody saw who lost them, no guest owes any.
            cause: Cause = "to_hand_in" if transaction.rules.packs.as_chips else "holding_chips"
            found.append(Unfinished(cause, "", [_holder(row) for row in rows]))
        stage = transaction.evening.stage
        mattering = [one for one in found if one.cause in _MATTERS.get(stage, ())]
        with_chips = stage in _FOR_CHIPS or _used_chips(transaction, trays)
        stages = tuple(it for it in STAGES if with_chips or it not in _FOR_CHIPS)
        return Closing(stage, mattering, transaction.names_are_erased, stages)


class MoveToStage(Order[None], frozen=True):
    """`seen` is the stage on the organiser's screen, so that two desks do not skip one."""

    guarded: ClassVar[bool] = True
    seen: Stage
    stage: Stage

    def answer(self, transaction: BankTransaction) -> None:
        if transaction.evening.stage not in (self.seen, self.stage):
            raise Refused("stage_stale", "The stage has just been changed at another desk.")
        if self.stage != "closed" and any(prize.buyer for prize in prizes_of(transaction)):
            raise Refused(
                "prizes_sold",
                "Prizes have been sold. Undo those sales before reopening the evening.",
            )
        if self.stage != "closed" and any(prize.was_called for prize in prizes_of(transaction)):
            raise Refused(
                "prizes_won",
                "Prizes have been given out. Start the show over before reopening the evening.",
            )
        if self.stage != "closed" and transaction.names_are_erased:
            raise Refused("names_erased", "The names are erased, so the evening stays closed.")
        set_stage(transaction, self.stage)


def _used_chips(transaction: BankTransaction, trays_in_use: list[Tray]) -> bool:
    exchanged = select(accounts.c.name).where(accounts.c.name.startswith("chips:")).limit(1)
    return bool(
        trays_in_use or transaction.rules.packs.as_chips or transaction.db.scalar(exchanged)
    )


def _holder(row: Any) -> Affected:
    ending = nameless_ending(row.name, row.nickname, row.badge)
    names = both_names(row.name, beside_name(row.name, row.nickname, row.shown))
    return Affected(names or row.nickname or row.badge, row.chips_held, ending=ending)


def _left_at(transaction: BankTransaction, station: StationLine) -> list[Unfinished]:
    def these(cause: Cause, seats: list[SeatLine]) -> Unfinished:
        return Unfinished(
            cause,
            station.name,
            [Affected(s.name, s.credits, s.game, s.place, s.ending) for s in seats],
        )

    if station.lost or (station.revoked and not station.seats):
        return []
    reporting = (
        station.in_reach or station.id == transaction.caller.station or station.role == "own"
    )
    if not reporting or station.owed or station.behind:
        return [these("silent", station.seats)]
    playing = these("in_round", [seat for seat in station.seats if seat.at_stake])
    sitting = these(
        "seated", [seat for seat in station.seats if seat.credits and not seat.at_stake]
    )
    played = shift_of(transaction, station.id).last_played
    waiting = these(
        "to_play", [seat for seat in station.seats if seat.game not in played and not seat.at_stake]
    )
    return [one for one in (playing, waiting, sitting) if one.guests]
