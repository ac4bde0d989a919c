"""Badges, chips, or both?"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.rules.house import Means
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.question_sheet import QuestionSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_stack
from risa_desktop.ui.parts.choice_card import ChoiceCard
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import later, tr

_ANSWERS: dict[Means, tuple[str, str]] = {
    "badges": (
        later("Badges"),
        later("Every table has a laptop. Guests show their badge, and need no real chips."),
    ),
    "chips": (
        later("Chips"),
        later(
            "The tables play with real chips. Only the cashier scans badges, and ranks the guests."
        ),
    ),
    "both": (
        later("Both"),
        later(
            "Some tables have a laptop. For the others, the cashier exchanges credits for chips."
        ),
    ),
}


class MeansSheet(QuestionSheet):
    """`choose` waits for the bank. Enter takes `usual`."""

    def __init__(
        self,
        page: Page,
        usual: Means,
        note: str,
        choose: Callable[[Means], object],
        done: Callable[[Means], object],
    ) -> None:
        self._choose, self._done = choose, done
        colours, cards = (theme.AMBER, theme.PEACH, theme.LILAC), []
        for place, (means, (title, text)) in enumerate(_ANSWERS.items()):
            key, colour = "Enter" if means == usual else str(place + 1), colours[place]
            button = Pill(tr(title), key, partial(self._answer, means), main=True)
            cards.append(ChoiceCard(_Picture(means, colour), colour, tr(text), button))
        back = Pill(tr("Back", sense="return"), "Esc", lambda: self.dismiss(), quiet=True)
        super().__init__(page, tr("Badges, chips, or both?"), cards, Label(note), back)

    def _answer(self, means: Means) -> None:
        choose, done = self._choose, self._done
        self.commit(lambda: choose(means), lambda _: done(means), at_bank=True)


class _Picture(QWidget):
    def __init__(self, means: Means, colour: QColor) -> None:
        super().__init__()
        self._means, self._colour = means, colour
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(90))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, both = min(self.width() / 340, self.height() / 190), self._means == "both"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            if self._means != "chips":
                self._paint_badge(painter, QPointF(-42, -10) if both else QPointF())
            if self._means != "badges":
                centre, radius = (QPointF(92, 46), 30) if both else (QPointF(0, 42), 42)
                paint_stack(painter, centre, radius, 499, labelled=False)

    def _paint_badge(self, painter: QPainter, centre: QPointF) -> None:
        painter.save()
        painter.translate(centre)
        painter.rotate(-5)
        painter.fillPath(rounded(QRectF(-108, -62, 216, 132), 10), theme.IVORY)
        painter.fillPath(rounded(QRectF(-98, -50, 196, 16), 8), self._colour)
        painter.fillPath(rounded(QRectF(-16, -76, 32, 22), 5), theme.DIM)
        draw_text(
            painter, QRectF(-94, -22, 108, 46), "Jana", theme.display_font(40), theme.INK, LEFT
        )
        painter.fillPath(rounded(QRectF(-94, 34, 84, 8), 4), theme.DIM)
        painter.setPen(QPen(theme.INK, 4))
        for x, y in ((26, -18), (72, -18), (26, 28)):
            painter.drawRect(x, y, 22, 22)
            painter.fillRect(x + 7, y + 7, 8, 8, theme.INK)
        for cell in (4, 22, 31, 36, 38, 39, 41, 43, 44, 49, 51, 59, 60, 62, 67, 70, 77, 78, 80):
            painter.fillRect(24 + cell % 9 * 8, -20 + cell // 9 * 8, 8, 8, theme.INK)
        painter.restore()
