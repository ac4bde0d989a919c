"""The keys of blackjack, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.parts.card_entry import card_keys
from risa_desktop.ui.parts.peek import PEEK_KEY
from risa_desktop.words import tr


def keys(mode: Mode) -> KeyList:
    shared = [
        ("0–9 + -", tr("Set the stake")),
        ("Enter", tr("Place the stake, and go to the next player")),
        ("Del", tr("Take the stake back")),
        ("Space", tr("Deal")),
        ("R", tr("Repeat everyone's last stake, and deal")),
        ("H S D", tr("Hit, stand, double")),
    ]
    if mode == "screen":
        return [*shared, (PEEK_KEY, tr("Hold to look at your cards")), ("O", tr("Open hands"))]
    return [
        *shared,
        *card_keys(suits=False),
        ("Left Right Up", tr("Pick another hand or the croupier's, also to change its result")),
        ("M", tr("Switch between entering cards and marking hands")),
        ("W P T N", tr("Mark a hand won, lost, tied or blackjack; D first if doubled")),
        ("X", tr("Mark all the other hands lost")),
        ("B", tr("Mark a blackjack against the croupier's, where the button is shown")),
    ]
