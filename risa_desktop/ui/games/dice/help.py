"""The keys of dice, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.words import tr


def keys(mode: Mode) -> KeyList:
    on_screen = [
        ("Space", tr("Stake and throw, or throw again")),
        ("R", tr("Throw all six again, although a figure lies there")),
        ("1–6", tr("Hold or release a die")),
        ("S", tr("With 1 to 6: hold every die that shows that number")),
        ("X", tr("Give up the round")),
        ("T", tr("Hold the dice that the hint names")),
    ]
    real = [
        ("1–6", tr("Type the final six dice; Backspace takes one back")),
        ("X", tr("Mark a miss")),
    ]
    return [
        ("0–9 + -", tr("Set the stake")),
        *(on_screen if mode == "screen" else real),
        ("A–I", tr("Take or mark the figure with that letter")),
        ("Up Down Enter", tr("Choose among the figures that fit, and take it")),
        ("N", tr("Hint: the best chance, the best return, or none")),
    ]
