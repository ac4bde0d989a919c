"""The keys of roulette, for F1."""

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.words import tr


def keys(mode: Mode) -> KeyList:
    betting = [
        ("0–9 + -", tr("Set the stake")),
        ("R B", tr("Bet on red or black")),
        ("O E", tr("Bet on odd or even")),
        ("L H", tr("Bet on 1–18 or 19–36")),
        ("D C", tr("With 1, 2 or 3: bet on a dozen or a column")),
        ("Enter", tr("Choose any bet: type 17 or 17-21, or use the arrows; then Enter")),
        ("A", tr("Repeat the player's last bet")),
        ("G", tr("Repeat everyone's last bet")),
        ("Del", tr("Remove the player's bet")),
    ]
    if mode == "screen":
        return [*betting, ("X", tr("Lock the bets")), ("Space", tr("Spin the wheel"))]
    number = ("0–9 Enter", tr("Enter the number; Enter again pays"))
    single = ("S", tr("After a click on one number: it is a bet, and not the ball"))
    return [*betting, single, ("Space", tr("Lock the bets")), number]
