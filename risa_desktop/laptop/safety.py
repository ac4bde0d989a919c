"""Whether the evening would outlive the bank's laptop, as a cashier's laptop sees it. No Qt."""

import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from risa_desktop.floor.bank.copy_progress import Copies
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.offered_check_ins import GetOfferedCheckIns
from risa_desktop.floor.bank.recovery.shipping import GetCopies
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.settings import Origin
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.preferences import BACKUP_FOLDER
from risa_desktop.laptop.sticks import stick_for_backups
from risa_desktop.office.backups.wording import damaged_folder
from risa_desktop.office.times import moment
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

GONE_AFTER_SECONDS = 8.0
"""A bank that is silent for less is more likely behind a hiccup of the Wi-Fi."""


class Safety(Struct, frozen=True):
    copies: Copies | None = None  # known on the bank's laptop
    at_stake: bool = False  # the evening is real, and has guests
    origin: Origin | None = None  # of a restore or a takeover, until a cashier has dealt with it
    may_take_over: bool = False
    candidate: bool = False  # no station has followed the bank on this laptop
    stick: Path | None = None  # one that is plugged in, and could be the missing second copy
    check_ins_offered: int = 0


class SafetyWatch:
    """`last` never waits, and `look` reads only this laptop's own disk."""

    def __init__(self, station: Station) -> None:
        self.last = Safety()
        self._station = station
        self._in_touch_at = time.monotonic()

    def look(self) -> None:
        station = self._station
        if station.status.state == "online":
            self._in_touch_at = time.monotonic()
        with suppress(Refused):
            if bank := station.bank:
                evening = bank.ask(GetEvening())
                at_stake = bool(evening.guests) and not evening.rehearsal
                copies, origin = bank.ask(GetCopies()), bank.ask(GetOrigin())
                candidate = bool(origin and origin.candidate)
                self.last = Safety(
                    copies,
                    at_stake,
                    _unseen(origin),
                    candidate=candidate,
                    stick=self._stick_to_offer(copies),
                    check_ins_offered=len(bank.ask(GetOfferedCheckIns())),
                )
            elif station.bank_copy:
                origin = _unseen(station.bank_copy.ask(GetOrigin()))
                self.last = Safety(
                    origin=origin,
                    may_take_over=self._bank_is_gone(),
                    check_ins_offered=len(station.bank_copy.ask(GetOfferedCheckIns())),
                )

    def _stick_to_offer(self, copies: Copies) -> Path | None:
        stick = None if copies.second_copy else stick_for_backups(self._station.folder.path)
        in_use = stick and Path(BACKUP_FOLDER.read(self._station.preferences)).is_relative_to(stick)
        return None if in_use and not any(line.problem for line in copies.lines) else stick

    def _bank_is_gone(self) -> bool:
        status = self._station.status
        stale = status.problem is not None and status.problem.code == "stale_bank"
        silence = time.monotonic() - self._in_touch_at
        return (status.state == "offline" or stale) and silence >= GONE_AFTER_SECONDS


def missing_since(origin: Origin) -> str:
    if origin.source == "itself":
        return tr("This is the bank again. It lacks what was booked at the other bank meanwhile.")
    if not origin.as_of:
        return tr("The bank comes from an older copy, and may lack the latest bookings.")
    reach = tr("The bank has everything up to {time}.", time=moment(origin.as_of))
    if origin.chosen:
        reach = tr(
            "The bank has its own bookings up to {time}, and lacks those of another bank "
            "on the stick.",
            time=moment(origin.as_of),
        )
    if origin.source == "copy":
        return f"{tr('This folder was copied from another bank.')} {reach}"
    return f"{reach} {damaged_folder()}" if origin.damaged else reach


def what_to_redo(origin: Origin) -> str:
    redo = tr(
        "Tables resend their rounds. Redo what cashiers booked later, unless the guest's history "
        "has it: check-ins, packs, coupons, chips, new badges, rules and prizes."
    )
    own_table = (
        tr("Later rounds on the bank's own laptop are lost. Void a round that is still open here.")
        if origin.source == "file"
        else tr("Later rounds on the old bank's own laptop are lost.")
    )
    return f"{redo} {own_table}"


def _unseen(origin: Origin | None) -> Origin | None:
    return origin if origin and not origin.seen else None
