"""Paper coupons, for a darts board with no laptop."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from risa_desktop.rules.house import PackSettings
from risa_desktop.ui.pages.office.printing.documents import Document, Maker, checked_count
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paint import LEFT, around, draw_text
from risa_desktop.ui.parts.paper import FAINT, INK, Leaf, body, display
from risa_desktop.words import Language, number, speaking, tr

_SIZE = (900, 550)
_LEFT, _WIDTH = 118, 440
_TARGET = QPointF(716, 268)


class Coupons(Document):
    def __init__(self) -> None:
        super().__init__(tr("coupons.pdf"))
        self.language = self.language_choice()
        explanation = tr(
            "For a darts board with no laptop, ten to a page. "
            "The cashier honours them if “Paper coupons” is on in the house rules."
        )
        self.lay_out(explanation, self.count_line(100), self.language)

    def maker(self) -> Maker:
        wanted, spoken = self.count.value(), self.language.currentData()
        return lambda station, for_real: coupon_leaves(
            station.rules.packs, checked_count(wanted), spoken
        )


def coupon_leaves(packs: PackSettings, count: int, language: Language) -> list[Leaf]:
    return paper.cut_out([partial(_draw, packs=packs, language=language)] * count, 2, 5, _SIZE)


def _draw(painter: QPainter, packs: PackSettings, language: Language) -> None:
    def write(top: int, text: str, size: int, width: int = _WIDTH) -> None:
        area = QRectF(_LEFT, top, width, size * 1.4)
        draw_text(painter, area, text, body(size), INK if size > 24 else FAINT, LEFT, shrink=0.6)

    paper.draw_corner(painter, QRectF(36, 40, 828, 470), "coupon")
    for side, colour in ((270, theme.AMBER), (222, theme.LILAC)):
        painter.setPen(QPen(colour, 16))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(around(_TARGET, side, side))
    draw_text(
        painter, around(_TARGET, 160, 130), number(packs.credits), display(110), INK, shrink=0.3
    )
    with speaking(language):
        draw_text(painter, QRectF(_LEFT, 110, _WIDTH, 140), tr("Coupon"), display(116), INK, LEFT)
        write(262, tr("for one starter pack"), 36)
        write(318, tr("Show it with your badge at the cashier."), 24)
        write(352, tr("Packs for one guest, the first included: {most}", most=packs.per_guest), 24)
        painter.fillRect(QRectF(_LEFT, 470, 746, 2), FAINT)
        write(478, tr("Croupier's signature"), 22)
