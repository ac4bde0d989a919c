"""Branches and rival banks in words, for the window and the commands alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from risa_desktop.floor.bank.settings import Figures
from risa_desktop.office.times import clock, date, moment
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
    return tr("damaged") if line.damaged and line.figures else tr(_STANDINGS[line.standing])


def which_bank(line: "BranchLine") -> str:
    if not line.figures:
        return "–"
    if not line.origin:
        return tr("the original bank")
    time = clock(line.origin.decided)
    if line.origin.source == "cashier":
        return tr("took over at {time}", time=time)
    if line.origin.source == "copy":
        return tr("a copy, started at {time}", time=time)
    if line.origin.source == "itself":
        return tr("the bank again from {time}", time=time)
    return tr("restored at {time}", time=time)


def damage_in(lines: Sequence["BranchLine"]) -> list[str]:
    """A sentence for each branch that a restore would take or offer, and that is damaged."""
    told = []
    for line in lines:
        if line.damaged and line.figures and line.standing in ("best", "open"):
            words = tr(
                "What one bank wrote is damaged ({bank}). It can be restored up to {time}, and "
                "may have held much more.",
                bank=which_bank(line),
                time=moment(line.figures.last_booking),
            )
            if line.wrote_until:
                words += " " + tr("It went on until {time}.", time=moment(line.wrote_until))
            told.append(words)
    return told


def damaged_folder() -> str:
    return tr("The backup folder is damaged, so later bookings may be missing.")


def why_stopped(running: bool) -> str:
    """To the person at a candidate."""
    if running:
        return tr(
            "This laptop heard another bank of this evening running, and took no table from it. "
            "It books nothing until you choose between them."
        )
    return tr(
        "The tables follow another bank, which may hold bookings that this one lacks. This one "
        "books nothing until you choose between them."
    )
