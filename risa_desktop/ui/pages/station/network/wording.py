"""The link and the stations, in words."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from risa_desktop.floor.bank.copy_progress import Copies, CopyLine
from risa_desktop.floor.bank.tables.stations import StationLine
from risa_desktop.floor.station.courier import LinkStatus
from risa_desktop.floor.table.state import Waiting
from risa_desktop.refusal import Refused
from risa_desktop.ui.parts import theme
from risa_desktop.words import tr, tr_n

STICK_KEY = "Ctrl+B"


class State(NamedTuple):
    text: str
    colour: QColor


def in_other_evening(status: LinkStatus) -> bool:
    return status.problem is not None and status.problem.code in ("other_bank", "other_evening")


def needs_address(refused: Refused) -> bool:
    """Whether typing the bank's address may help."""
    return refused.code in ("no_bank_found", "nobody_there", "bad_address")


def link_state(status: LinkStatus) -> State:
    if in_other_evening(status):
        return State(tr("Other evening"), theme.BAD)
    if status.state == "online":
        return State(tr("Online"), theme.GOOD)
    if status.state == "offline":
        return State(tr("Offline"), theme.AMBER)
    if status.state == "refused":
        return State(tr("Refused", sense="link"), theme.BAD)
    return State(tr("Connecting"), theme.DIM)


def what_waits(waiting: Waiting) -> list[str]:
    """What matters most to a guest comes first."""
    parts = (
        (waiting.credits_home, tr_n("{n} credit waits", "{n} credits wait", waiting.credits_home)),
        (waiting.coupons, tr_n("{n} coupon waits", "{n} coupons wait", waiting.coupons)),
        (waiting.rounds, tr_n("{n} round waits", "{n} rounds wait", waiting.rounds)),
    )
    entries = [tr_n("{n} record waits", "{n} records wait", waiting.events)]
    return [text for count, text in parts if count] or (entries if waiting.events else [])


def station_state(line: StationLine) -> State:
    if line.revoked:
        return State(tr("Disconnected"), theme.DIM)
    if line.lost:
        return State(tr("Seats recovered"), theme.LILAC)
    if not line.in_reach:
        return State(tr("Out of reach"), theme.BAD)
    if line.behind or line.owed:
        return State(tr("Catching up"), theme.AMBER)
    return State(tr("Online"), theme.GOOD)


def copies_state(copies: Copies | None) -> State:
    if copies and copies.second_copy:
        return State(tr("The evening has a second copy"), theme.GOOD)
    if copies and copies.falling_behind:
        return State(tr("The second copy is falling behind"), theme.AMBER)
    return State(tr("The evening has no second copy"), theme.AMBER)


def copy_state(line: CopyLine) -> State:
    if line.state == "in_step":
        return State(tr("Up to date"), theme.GOOD)
    if line.state == "failed":
        return State(tr("Failed", sense="copy"), theme.BAD)
    if line.state == "same_disk":
        return State(tr("On this laptop's own disk"), theme.DIM)
    if line.state == "away":
        return State(tr("Out of reach"), theme.BAD)
    if not line.seconds_behind:
        return State(tr("Catching up"), theme.AMBER)
    return State(tr("{n} s behind", n=line.seconds_behind), theme.AMBER)


def last_contact(line: StationLine) -> str:
    if line.seconds_silent is None:
        return tr("never")
    if line.in_reach:
        return tr("just now")
    minutes, seconds = divmod(line.seconds_silent, 60)
    if minutes >= 120:
        return tr("{n} h ago", n=minutes // 60)
    return tr("{n} min ago", n=minutes) if minutes else tr("{n} s ago", n=seconds // 10 * 10)


def role_title(line: StationLine) -> str:
    if line.role == "own":
        return tr("Bank", sense="station")
    return tr("Table", sense="station") if line.role == "table" else tr("Cashier")


def check_ins_waiting(count: int) -> str:
    return tr_n(
        "{n} check-in made without the bank is not in this evening yet.",
        "{n} check-ins made without the bank are not in this evening yet.",
        count,
    )
