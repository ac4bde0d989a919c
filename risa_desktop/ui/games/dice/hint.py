"""The optional hint. It is worked out off the GUI thread."""

from fractions import Fraction

from PySide6.QtCore import QObject, Signal

from risa_desktop.rules.dice.figures import DICE, Dice, DiceSettings
from risa_desktop.rules.dice.odds import Advice, Aim, advise
from risa_desktop.ui.kit.page import Page
from risa_desktop.words import tr

Question = tuple[DiceSettings, tuple[str, ...], Dice, int]
"""The settings, the open figures, the dice and the throws left."""

_NEXT_AIM: dict[Aim | None, Aim | None] = {None: "chance", "chance": "return", "return": None}


class Hint(QObject):
    changed = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.aim: Aim | None = None
        self.advice: Advice | None = None
        self._page = page
        self._asked: tuple[Question, Aim] | None = None

    def next_aim(self) -> None:
        self.aim = _NEXT_AIM[self.aim]

    def ask(self, question: Question | None) -> None:
        asked = (question, self.aim) if question and self.aim else None
        if asked == self._asked:
            return
        self._asked, self.advice = asked, None
        self.changed.emit()

        def answered(advice: Advice) -> None:
            if asked == self._asked:
                self.advice = advice
                self.changed.emit()

        if asked:
            self._page.start_job(lambda job: advise(*asked[0], asked[1]), answered)

    def label(self) -> str:
        names = {None: tr("Hint"), "chance": tr("Hint: chance"), "return": tr("Hint: return")}
        return names[self.aim]

    def text(self) -> str:
        if not (self.advice and self._asked):
            return ""
        dice, hold = self._asked[0][2], self.advice.hold
        if not dice:
            step = tr("With best play")
        elif len(hold) == DICE:
            step = tr("Stop here")
        elif hold:
            step = tr("Hold {dice}", dice=" ".join(map(str, sorted(dice[at] for at in hold))))
        else:
            step = tr("Throw all six")
        return tr(
            "{step}: chance {chance} %, return {returns} %",
            step=step,
            chance=_percent(self.advice.chance),
            returns=round(self.advice.returns * 100),
        )


def _percent(chance: Fraction) -> int:
    """Only a certainty reads as 0 or 100."""
    return int(chance * 100) if chance in (0, 1) else max(1, min(round(chance * 100), 99))
