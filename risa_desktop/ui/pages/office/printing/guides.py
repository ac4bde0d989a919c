"""The staff's guides, from the Markdown in `resources/guides`."""

import re
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.station.station import Station
from risa_desktop.paths import RESOURCES
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.pages.office.checklist import survey
from risa_desktop.ui.pages.office.printing.checklist import checklist_leaves
from risa_desktop.ui.pages.office.printing.documents import Document, Maker
from risa_desktop.ui.pages.office.printing.markdown import draw_markdown, text_height
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded
from risa_desktop.ui.parts.paper import A4, BODY, INK, Leaf, display
from risa_desktop.words import Language, tr

_SIZES = range(42, 29, -2)
_ONE_LETTER_WORD = re.compile(r"\b([kosuvz]) ", re.IGNORECASE)  # must not end a Czech line
_HALF = round(A4.width()), round(A4.height() / 2)
_HALF_FRAME = QRectF(120, 100, 1830, 1285)
_HALF_TITLE = QRectF(220, 165, 1730, 110)
_HALF_BODY = QRectF(220, 290, 1730, 1095)
_GAP, _PADDING, _COMMON_SIZE = 50, 22, 31
_COLUMN = (_HALF_BODY.width() - _GAP) / 2


class Guides(Document):
    def __init__(self) -> None:
        super().__init__(tr("guides.pdf"))
        papers = {
            "": tr("All the guides"),
            "ready": tr("Ready for tonight"),
            "organiser": tr("The organiser's evening"),
            "trouble": tr("When something dies"),
            "cashier": tr("Cashier's guide"),
            "croupier": tr("Croupiers' guides"),
        }
        self.paper, self.language = self.choice(tr("Guide"), papers), self.language_choice()
        explanation = tr("Cut the croupiers' pages in half, and give each table its own game.")
        self.lay_out(explanation, self.paper, self.language)

    def maker(self) -> Maker:
        chosen, spoken = self.paper.currentData(), self.language.currentData()

        def make(station: Station, for_real: bool) -> list[Leaf]:
            leaves = checklist_leaves(survey(station), spoken) if chosen in ("", "ready") else []
            for name in ("organiser", "trouble", "cashier"):
                if chosen in ("", name):
                    leaves += guide_leaves(name, spoken)
            if chosen in ("", "croupier"):
                leaves += croupier_leaves(station.rules.on_offer, spoken)
            return leaves

        return make


class Chapter(NamedTuple):
    title: str
    text: str


def guide_source(name: str, language: Language) -> str:
    source = (RESOURCES / "guides" / f"{name}.{language}.md").read_text(encoding="utf-8")
    return _ONE_LETTER_WORD.sub("\\1\u00a0", source) if language == "cs" else source


def chapters(source: str, level: int) -> list[Chapter]:
    """Cut at each heading down to that level."""
    pieces = re.split(rf"^#{{1,{level}}} (.+)\n", source, flags=re.MULTILINE)[1:]
    return [Chapter(*pair) for pair in zip(pieces[::2], pieces[1::2], strict=True)]


def guide_leaves(name: str, language: Language) -> list[Leaf]:
    """A page for each top heading, in the largest letters that fit them all."""
    pages = chapters(guide_source(name, language), level=1)

    def fits(size: int) -> bool:
        return all(text_height(page.text, size, BODY.width()) <= BODY.height() for page in pages)

    size = next(filter(fits, _SIZES))

    def draw(painter: QPainter, number: int) -> None:
        counted = f"{number + 1} / {len(pages)}" if len(pages) > 1 else ""
        paper.draw_frame(painter, pages[number].title, counted, name)
        draw_markdown(painter, BODY, pages[number].text, size, paper.colour_of(name))

    return [partial(draw, number=number) for number in range(len(pages))]


def croupier_leaves(games: Collection[str], language: Language) -> list[Leaf]:
    """Half a page for each game. What the file says before its first game stands under each."""
    common, *guides = chapters(guide_source("croupier", language), level=2)
    halves = [
        partial(_draw_half, game=game, guide=guide, common=common.text)
        for game, guide in zip(GAMES, guides, strict=True)
        if game in games
    ]
    return paper.cut_out(halves, 1, 2, _HALF)


def _draw_half(painter: QPainter, game: str, guide: Chapter, common: str) -> None:
    """The game in a sentence, and its two ways to play side by side."""
    colour = paper.colour_of(game)
    paper.draw_corner(painter, _HALF_FRAME, game)
    draw_text(painter, _HALF_TITLE, guide.title, display(96), INK, LEFT)

    box = QRectF(_HALF_BODY)
    height = text_height(common, _COMMON_SIZE, box.width() - 2 * _PADDING)
    box.setTop(box.bottom() - height - 2 * _PADDING)
    painter.fillPath(rounded(box, _PADDING), theme.mixed(colour, paper.WHITE, 0.88))
    inside = box.adjusted(_PADDING, _PADDING, -_PADDING, 0)
    draw_markdown(painter, inside, common, _COMMON_SIZE, colour)

    lead, *ways = re.split(r"^(?=### )", guide.text, flags=re.MULTILINE)

    def ways_top(size: int) -> float:
        return _HALF_BODY.top() + text_height(lead, size, _HALF_BODY.width()) + size * 0.6

    def fits(size: int) -> bool:
        tallest = max(text_height(way, size, _COLUMN) for way in ways)
        return ways_top(size) + tallest + _PADDING <= box.top()

    size = next(filter(fits, _SIZES))
    draw_markdown(painter, _HALF_BODY, lead, size, colour)
    for place, way in enumerate(ways):
        column = QRectF(_HALF_BODY.left() + place * (_COLUMN + _GAP), ways_top(size), _COLUMN, 0)
        draw_markdown(painter, column, way, size, colour)
