"""The screen of dice."""

from risa_desktop.ui.games import GameScreen
from risa_desktop.ui.games.dice.felt import DiceFelt
from risa_desktop.ui.games.dice.help import keys, rules
from risa_desktop.ui.games.dice.tab import DiceTab

SCREEN = GameScreen(DiceFelt, DiceTab, rules, keys)
