"""What the games are called."""

from risa_desktop.words import later, tr

_TITLES = {  # in full, and on a tab
    "roulette": (later("Roulette"), later("Roulette")),
    "blackjack": (later("Blackjack"), later("Blackjack")),
    "dice": (later("Dice"), later("Dice")),
    "draw": (later("Five-card draw"), later("Draw poker")),
    "holdem": (later("Texas hold'em"), later("Hold'em")),
    "tribbles": (later("Kill your Tribble"), later("Tribbles")),
    "rings": (later("Ring toss"), later("Rings")),
    "darts": (later("Magnetic darts"), later("Darts")),
}


def game_title(key: str) -> str:
    return tr(_TITLES[key][0]) if key in _TITLES else key


def short_title(key: str) -> str:
    return tr(_TITLES[key][1]) if key in _TITLES else key
