"""Whose turn it is on the board of an evening with chips, and the lesson that it may be."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from risa_desktop.rules.house import HouseRules
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.pages.station.screens.turns import TURN_SECONDS, Turn

if TYPE_CHECKING:
    from risa_desktop.ui.table.lesson_view import LessonView


class Rotation:
    def __init__(self, screen: QWidget) -> None:
        self.turn: Turn = "ranking"
        self.lesson: LessonView | None = None
        self._screen = screen
        self._ends: float | None = 0.0  # a lesson has its turn until it has ended
        self._lessons_given = 0

    def follow(self, turns: Sequence[Turn], rules: HouseRules) -> bool:
        """Goes on to the next of these if it is time. Says whether it did."""
        due = self._ends is not None and time.monotonic() >= self._ends
        if self.turn in turns and not (due and len(turns) > 1):
            return False
        self.turn = turns[(turns.index(self.turn) + 1) % len(turns) if self.turn in turns else 0]
        self._ends = time.monotonic() + TURN_SECONDS
        if self.lesson:
            self.lesson.hide()
            self.lesson.deleteLater()
            self.lesson = None
        if self.turn == "lesson":
            self._teach(rules)
        return True

    def end_turn(self) -> None:
        self._ends = 0.0

    def place_lesson(self, area: QRect) -> None:
        if self.lesson:
            self.lesson.setGeometry(area)
            self.lesson.show()

    def _teach(self, rules: HouseRules) -> None:
        from risa_desktop.rules.lessons import LESSONS
        from risa_desktop.ui.table.lesson_view import LessonView

        games = [game for game in rules.on_offer if game in LESSONS]
        game = games[self._lessons_given % len(games)]
        self._lessons_given += 1
        self.lesson, self._ends = (
            LessonView(game, rules.games[game], game_screen(game).felt()),
            None,
        )
        self.lesson.setParent(self._screen)
        self.lesson.ended.connect(self.end_turn)
