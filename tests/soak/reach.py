"""Counts how often the monkey gets to what only a particular sequence of presses leads to."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from functools import wraps
from unittest.mock import patch

from risa_desktop.floor.bank.calls import AnswerCall
from risa_desktop.floor.station.calls import Calls
from risa_desktop.floor.table import mending
from risa_desktop.floor.table.table import Table
from risa_desktop.office.requests.auction import TakeBid
from risa_desktop.office.requests.prizes import AddPrizes, SellPrize
from risa_desktop.office.requests.show import CallNext, GoToStep
from risa_desktop.ui.pages.office.means_sheet import MeansSheet
from risa_desktop.ui.pages.station.screens.finale import scene
from risa_desktop.ui.pages.station.screens.table_display import TableDisplay
from risa_desktop.ui.shell.first_start import FirstStartSheet
from risa_desktop.ui.table.idle import IdleScreen
from risa_desktop.ui.table.lesson_view import LessonView

GOALS = {
    "first starts": (FirstStartSheet, "__init__"),
    "answers to badges or chips": (MeansSheet, "_answer"),
    "pictures of lessons": (LessonView, "_show_picture"),
    "frames of idle tables": (IdleScreen, "_paint_side"),
    "frames of the table display": (TableDisplay, "paint"),
    "holograms' moves": (Table, "play_hologram"),
    "stakes mended": (mending, "change_stake"),
    "calls": (Calls, "call"),
    "calls answered": (AnswerCall, "answer"),
    "prizes added": (AddPrizes, "answer"),
    "steps of the show": (GoToStep, "answer"),
    "frames of the show": (scene, "draw_scene"),
    "absent winners": (CallNext, "answer"),
    "bids": (TakeBid, "answer"),
    "prizes sold": (SellPrize, "answer"),
}


@contextmanager
def reaching():
    """Gives the counts by goal. What was refused does not count."""
    reached = Counter(dict.fromkeys(GOALS, 0))

    def counting(goal, function):
        @wraps(function)
        def counted(*arguments, **named):
            result = function(*arguments, **named)
            reached[goal] += 1
            return result

        return counted

    with ExitStack() as stack:
        for goal, (owner, name) in GOALS.items():
            stack.enter_context(patch.object(owner, name, counting(goal, getattr(owner, name))))
        yield reached
