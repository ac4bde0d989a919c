"""The sounds of the moments."""

from risa_desktop.rules.story import Act, Moment, Rarity
from risa_desktop.ui.kit.scores import Sound

STEP_SOUNDS: dict[Act, Sound] = {
    "spin": "ball",
    "roll": "dice",
    "deal": "card",
    "hand": "show",
    "card": "card",
}
RESULT_SOUNDS: dict[Rarity, Sound] = {
    Rarity.NONE: "no_win",
    Rarity.WIN: "win",
    Rarity.FINE: "fine",
    Rarity.RARE: "rare",
    Rarity.LEGEND: "jackpot",
}


def cue(before: Moment, now: Moment) -> Sound | None:
    """Bets have opened, or the turn has passed to somebody else."""
    if now.kind == "bets" and before.kind != "bets":
        return "open"
    if now.kind == "turn" and now.player != before.player:
        return "turn"
    return None
