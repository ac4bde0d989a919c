"""The screen of darts."""

from risa_desktop.ui.games import GameScreen
from risa_desktop.ui.games.darts.felt import DartsFelt
from risa_desktop.ui.games.darts.help import keys, rules
from risa_desktop.ui.games.darts.tab import DartsTab

SCREEN = GameScreen(DartsFelt, DartsTab, rules, keys)
