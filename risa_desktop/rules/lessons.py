"""The list of the games' lessons. A game that is not listed has none."""

from risa_desktop.rules import darts_lesson, rings_lesson
from risa_desktop.rules.blackjack import lesson as blackjack
from risa_desktop.rules.dice import lesson as dice
from risa_desktop.rules.lesson import Teach
from risa_desktop.rules.poker import lesson as poker
from risa_desktop.rules.roulette import lesson as roulette
from risa_desktop.rules.tribbles import lesson as tribbles

LESSONS: dict[str, Teach] = {
    "roulette": roulette.teach,
    "blackjack": blackjack.teach,
    "dice": dice.teach,
    "draw": poker.teach_draw,
    "holdem": poker.teach_holdem,
    "tribbles": tribbles.teach,
    "rings": rings_lesson.teach,
    "darts": darts_lesson.teach,
}
