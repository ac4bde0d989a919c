"""The keys of both poker games, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.parts.card_entry import card_keys
from risa_desktop.ui.table.holograms import hologram_keys
from risa_desktop.words import tr


def poker_keys(mode: Mode, draws: bool) -> KeyList:
    keys = [
        ("Space C", tr("Check or call")),
        ("F", tr("Fold")),
        ("A", tr("All check, or the rest call")),
        ("R", tr("Bet or raise; or type the amount and press Enter")),
        ("M", tr("The largest bet that is allowed")),
        ("B", tr("Add the house's bonus to the pot")),
        ("S", tr("Between hands: the picked player sits out, or comes back")),
        ("H", tr("The chart of hands")),
        ("Left Right", tr("After a showdown: light another hand's five cards")),
    ]
    if mode == "screen":
        change = [("1 2 3 4 5", tr("Mark a card to change"))] * draws
        return [
            ("L", tr("Hold to look at your cards, or hold them on the table")),
            *change,
            *keys,
            *hologram_keys(for_croupier=not draws),
        ]
    rank = ("R", tr("At a showdown: rank the hands by seat number; 0 is the croupier"))
    jump = ("Left Right", tr("Jump to the bettor, as a click does: those before check or call"))
    return [*keys, jump, *card_keys(suits=True), rank, ("Esc", tr("Go back one entry"))]
