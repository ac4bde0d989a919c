"""The dice game card, four to a page, for a table that crosses figures off in pen."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.floor.station.station import Station
from risa_desktop.rules.dice.figures import FIGURES, DiceSettings, Figure
from risa_desktop.ui.pages.office.printing.documents import Document, Maker, checked_count
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.die import paint_example
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.ui.parts.paper import FAINT, INK, Leaf, body, display
from risa_desktop.ui.parts.ranks import paint_rank
from risa_desktop.words import Language, speaking, tr

_SIZE = (950, 1380)
_LEFT, _WIDTH, _PITCH = 110, 800, 98


class DiceCards(Document):
    def __init__(self) -> None:
        super().__init__(tr("dice-cards.pdf"))
        self.language = self.language_choice()
        explanation = tr("Four to a page, for guests who like to cross their figures off in pen.")
        self.lay_out(explanation, self.count_line(40), self.language)

    def games(self) -> list[str]:
        return ["dice"]

    def maker(self) -> Maker:
        wanted, spoken = self.count.value(), self.language.currentData()

        def make(station: Station, for_real: bool) -> list[Leaf]:
            settings = station.rules.games["dice"]
            assert isinstance(settings, DiceSettings)
            return dice_card_leaves(settings, checked_count(wanted), spoken)

        return make


def dice_card_leaves(settings: DiceSettings, count: int, language: Language) -> list[Leaf]:
    card = partial(_draw_card, settings=settings, language=language)
    return paper.cut_out([card] * count, 2, 2, _SIZE)


def _draw_card(painter: QPainter, settings: DiceSettings, language: Language) -> None:
    def write(top: float, text: str, size: int = 27) -> None:
        draw_text(painter, QRectF(_LEFT, top, _WIDTH, 36), text, body(size), INK, LEFT)

    paper.draw_corner(painter, QRectF(36, 40, 874, 1300), "")
    with speaking(language):
        draw_text(
            painter, QRectF(_LEFT, 116, _WIDTH, 80), tr("Dice game card"), display(66), INK, LEFT
        )
        painter.fillRect(QRectF(_LEFT, 280, _WIDTH, 2), FAINT)
        write(240, tr("Name"), 24)
        for index, figure in enumerate(FIGURES.values()):
            area = QRectF(_LEFT, 310 + index * _PITCH, _WIDTH, _PITCH)
            if index % 2 == 0:
                painter.fillPath(rounded(area, 14), theme.mixed(theme.AMBER, paper.WHITE, 0.86))
            _draw_figure(painter, area, figure, settings.multiple(figure.key))
        stakes = tr("Stake {least}–{most}.", least=settings.min_stake, most=settings.max_stake)
        write(1216, f"{stakes} {tr('Returns include the stake.')}")
        write(1258, tr("Each figure pays once."))
        if settings.jackpot:
            write(1300, tr("The last figure also wins a jackpot of {n}.", n=settings.jackpot))


def _draw_figure(painter: QPainter, area: QRectF, figure: Figure, multiple: int) -> None:
    left, top = area.left(), area.top()
    painter.setPen(QPen(INK, 3))
    painter.setBrush(paper.WHITE)
    painter.drawRoundedRect(QRectF(left + 16, top + 22, 54, 54), 10, 10)
    draw_text(
        painter, QRectF(left + 88, top + 14, 224, 44), tr(figure.name), display(38), INK, LEFT
    )
    paint_rank(painter, QRectF(left + 320, top + 12, 90, 44), figure.key, paper.WHITE, INK)
    draw_text(
        painter, QRectF(left + 88, top + 60, 330, 30), tr(figure.needs), body(22), FAINT, LEFT
    )
    paint_example(painter, QRectF(left + 424, top + 28, 280, 42), figure.example, paper.WHITE, INK)
    draw_text(painter, QRectF(left + 712, top, 74, _PITCH), f"{multiple}×", display(46), INK, RIGHT)
