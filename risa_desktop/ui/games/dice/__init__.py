"""The dice table."""

from risa_desktop.ui.games import GameScreen
from risa_desktop.ui.games.dice.felt import DiceFelt
from risa_desktop.ui.games.dice.guide import keys, rules
from risa_desktop.ui.games.dice.tab import DiceTab

SCREEN = GameScreen(felt=DiceFelt, tab=DiceTab, rules=rules, keys=keys)
