"""The sounds of the moments."""

from risa_desktop.rules.story import Act, Rarity
from risa_desktop.ui.kit.sounds import Sound

STEP_SOUNDS: dict[Act, Sound] = {
    "spin": "ball",
    "roll": "dice",
    "deal": "card",
    "hand": "card",
    "card": "card",
}
RESULT_SOUNDS: dict[Rarity, Sound] = {
    Rarity.WIN: "win",
    Rarity.FINE: "win",
    Rarity.RARE: "jackpot",
    Rarity.LEGEND: "jackpot",
}
