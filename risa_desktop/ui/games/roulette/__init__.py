"""The screen of roulette."""

from risa_desktop.ui.games import GameScreen
from risa_desktop.ui.games.roulette.felt import RouletteFelt
from risa_desktop.ui.games.roulette.help import keys, rules
from risa_desktop.ui.games.roulette.tab import RouletteTab

SCREEN = GameScreen(RouletteFelt, RouletteTab, rules, keys)
