"""The list of the games' stories."""

from risa_desktop.rules.attractions import story as attractions
from risa_desktop.rules.blackjack import story as blackjack
from risa_desktop.rules.darts_story import STORY as DARTS
from risa_desktop.rules.dice import story as dice
from risa_desktop.rules.poker import story as poker
from risa_desktop.rules.rings_story import STORY as RINGS
from risa_desktop.rules.roulette import story as roulette
from risa_desktop.rules.story import AnyStory
from risa_desktop.rules.tribbles import story as tribbles

STORIES: dict[str, AnyStory] = {
    "roulette": roulette.STORY,
    "blackjack": blackjack.STORY,
    "dice": dice.STORY,
    "draw": poker.DRAW_STORY,
    "holdem": poker.HOLDEM_STORY,
    "tribbles": tribbles.STORY,
    "rings": RINGS,
    "darts": DARTS,
    "attractions": attractions.STORY,
}
