"""The keys of darts, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.words import tr


def keys(mode: Mode) -> KeyList:
    return [
        ("Enter", tr("Start, enter a typed throw, or confirm the result")),
        ("0–9", tr("A single, 25 or 50")),
        ("D T", tr("Double or triple, before or after its number")),
        ("M", tr("Miss")),
        ("N", tr("Missed it: end the round with no coupon, and pick the next guest")),
        ("X", tr("A disputed throw: enter both fields")),
        ("Left Right", tr("Pick a dart, to enter it anew")),
        ("G", tr("Confirm that the guest's chips are gone")),
        ("Del", tr("The guest steps back before the first dart")),
    ]
