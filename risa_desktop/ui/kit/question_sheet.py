"""A question that fills its page, with a card for each answer."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.choice_card import ChoiceCard
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Item, row
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.theme import px


class QuestionSheet(Sheet):
    def __init__(self, page: Page, question: str, cards: list[ChoiceCard], *foot: Item) -> None:
        super().__init__(page, "", None)
        self.setAccessibleName(question)
        self._cards = {str(digit): card for digit, card in enumerate(cards, 1)}
        answers = row(gap=12)
        for card in cards:
            answers.addWidget(card, 1)
        self.panel.ground = QColor(Qt.GlobalColor.transparent)
        self.panel.body.setContentsMargins(px(24), px(14), px(24), px(4))
        self.add(row(None, Label(question, "huge", theme.PEACH), None))
        self.panel.body.addLayout(answers, 7)
        self.add(self.refusal)
        self.panel.body.addStretch(4)
        self.add(row(None, *foot, None, gap=16))
        self.open()

    def key_pressed(self, name: str) -> bool:
        """A card takes its digit, also where it shows Enter as its key."""
        return name in self._cards and self.press_pill(self._cards[name].button.key)

    def scanned(self, code: str) -> None:
        """It must not reach the page behind."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, QRectF(self.rect()), theme.SUNSET, calm=False)
