"""Branches and rival banks in words, for the window and the commands alike."""

from typing import TYPE_CHECKING

from risa_desktop.floor.bank.settings import Figures
from risa_desktop.office.times import date, moment
from risa_desktop.words import later, tr

if TYPE_CHECKING:
    from risa_desktop.office.backups.branches import BranchLine

_STANDINGS = {
    "best": later("the one to restore"),
    "open": later("has bookings of its own"),
    "contained": later("contained in another"),
    "earlier": later("an earlier evening"),
    "empty": later("has no guests"),
    "unreadable": later("cannot be read"),
}


def figure_titles() -> list[str]:
    return [tr("Guests"), tr("Rounds"), tr("Credits"), tr("Last booking")]


def last_booking(figures: Figures) -> str:
    time = figures.last_booking
    return f"{date(time)} {moment(time)}" if time else "–"


def standing(line: "BranchLine") -> str:
    words = tr(_STANDINGS[line.standing])
    return f"{words}, {tr('damaged')}" if line.damaged and line.figures else words


def damaged_folder() -> str:
    return tr("The backup folder is damaged, so later bookings may be missing.")


def why_stopped(running: bool) -> str:
    """To the person at a candidate."""
    if running:
        return tr(
            "Another bank of this evening is running. This one has taken no table from it, and "
            "books nothing until you choose between them."
        )
    return tr(
        "The tables follow another bank, which may hold bookings that this one lacks. This one "
        "books nothing until you choose between them."
    )
