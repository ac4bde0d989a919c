"""What F1 shows at a game. Play needs none of it, so it is imported when it is asked for."""

from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.help import Help, KeyList, Pictures
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.lesson_view import lesson_for


def game_help(felt: AnyFelt, keys: KeyList) -> Help:
    game, lesson = felt.table.game, lesson_for(felt)
    rules = GUIDES[game].sheet(felt.table.round.settings)
    return Help(game_title(game), rules, keys, Pictures(lesson, lesson.step) if lesson else None)
