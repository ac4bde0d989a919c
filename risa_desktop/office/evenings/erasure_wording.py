"""How far an erasure has come, in words for the office and the command line."""

from collections.abc import Sequence

from risa_desktop.floor.bank.erasure import Holder
from risa_desktop.floor.names import station_title
from risa_desktop.words import tr, tr_n


def holder_line(holder: Holder) -> tuple[str, str, str]:
    """Its state, its laptop, and what it is."""
    return (
        _state(holder),
        station_title(holder.laptop) or tr("The bank"),
        holder.place or tr("The laptop itself"),
    )


def verdict(holders: Sequence[Holder]) -> str:
    if left := sum(holder.state != "clean" for holder in holders):
        return tr_n(
            "The names are erased at the bank. {n} laptop or folder may still hold them.",
            "The names are erased at the bank. {n} laptops or folders may still hold them.",
            left,
        )
    return tr("The names are erased everywhere. Borrowed laptops and sticks can go back.")


def _state(holder: Holder) -> str:
    if holder.state == "clean":
        return tr("Clean")
    if holder.place.endswith(".sqlite"):
        return tr("Damaged: delete this file")
    if holder.place:
        return tr("To come: plug it in")
    if holder.state == "disconnected":
        return tr("To come: was disconnected")
    return tr("To come: start it near the bank")
