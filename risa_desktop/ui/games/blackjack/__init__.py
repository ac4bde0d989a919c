"""The blackjack table."""

from risa_desktop.ui.games import GameScreen
from risa_desktop.ui.games.blackjack.felt import BlackjackFelt
from risa_desktop.ui.games.blackjack.guide import keys, rules
from risa_desktop.ui.games.blackjack.tab import BlackjackTab

SCREEN = GameScreen(felt=BlackjackFelt, tab=BlackjackTab, rules=rules, keys=keys)
