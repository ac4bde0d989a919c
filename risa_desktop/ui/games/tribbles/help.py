"""The keys of Kill your Tribble, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.parts.peek import PEEK_KEY
from risa_desktop.ui.table.holograms import hologram_keys
from risa_desktop.words import tr


def keys(mode: Mode) -> KeyList:
    shared = [
        ("Enter", tr("The main button: the stake, the start, the next step")),
        ("Del", tr("Withdraw the picked player's stake")),
        ("X", tr("The picked player gives up the game")),
    ]
    if mode == "real":
        return [
            *shared,
            ("Up Down", tr("Pick a player's row")),
            (
                "1 2 3 4 5",
                tr("A poisoned card, or one that the winner played, from the lowest value"),
            ),
            ("Backspace", tr("Take the last card out of the count")),
            ("Left Right", tr("Pick a scored round, to change it")),
            ("Del", tr("Take the picked player's last poisoned card away")),
            ("N", tr("The round has no winner")),
        ]
    return [
        *shared,
        ("Space", tr("Take the turn: the hand opens if there is a choice")),
        (PEEK_KEY, tr("Hold to glance at the picked player's hand")),
        ("Left Right 1–9", tr("Pick a card, or the target of its power")),
        ("N", tr("Play the card without its power")),
        ("P", tr("Pass although a card fits, where the rules allow it")),
        ("Esc", tr("Pick another card, or cover the hand")),
        *hologram_keys(),
    ]
