"""A game's rules on paper, in the words that F1 shows and with the numbers in force."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from risa_desktop.floor.station.station import Station
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.guide import Example, Section
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import HouseRules
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.pages.office.printing.documents import Document, Maker
from risa_desktop.ui.pages.office.printing.examples import (
    draw_example,
    example_height,
    example_width,
)
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded, wrapped
from risa_desktop.ui.parts.paper import BODY, INK, Leaf, body, display
from risa_desktop.words import Language, speaking, tr

_SIZES = range(72, 33, -2)
_LARGEST_IN_TABLE = 54


class RuleSheets(Document):
    def __init__(self) -> None:
        super().__init__(tr("rules.pdf"))
        games = {"": tr("All games"), **{key: game_title(key) for key in GAMES}}
        self.game, self.language = self.choice(tr("Game"), games), self.language_choice()
        self.lay_out(tr("Made from the house rules in force."), self.game, self.language)

    def games(self) -> list[str]:
        return [self.game.currentData()] if self.game.currentData() else list(GAMES)

    def maker(self) -> Maker:
        games = self.games()
        spoken: Language = self.language.currentData()

        def make(station: Station, for_real: bool) -> list[Leaf]:
            if not set(games) & set(station.rules.on_offer):
                raise Refused("not_on_offer", "The rules in force do not offer this game.")
            return [leaf for game in games for leaf in rule_leaves(game, station.rules, spoken)]

        return make


class _Block(NamedTuple):
    height: float
    draw: Leaf  # from its own top left corner
    gap: float = 0  # above it
    stays_with_next: bool = False


def rule_leaves(game: str, rules: HouseRules, language: Language) -> list[Leaf]:
    with speaking(language):
        title, note = game_title(game), tr("Credits have no money value.")
        sections = GUIDES[game].sheet(rules.games[game])
    together = [section for section in sections if not section.own_sheet]
    leaves = _leaves(game, title, note, together) if together else []
    for section in (section for section in sections if section.own_sheet):
        leaves += _leaves(game, section.title, note, [replace(section, title="")])
    return leaves


def _leaves(game: str, title: str, note: str, sections: Sequence[Section]) -> list[Leaf]:
    pages = _largest_layout(sections, paper.colour_of(game))

    def draw(painter: QPainter, number: int) -> None:
        counted = f"   {number + 1} / {len(pages)}" if len(pages) > 1 else ""
        paper.draw_frame(painter, title, note + counted, game)
        painter.translate(BODY.topLeft())
        for block in pages[number]:
            painter.translate(0, block.gap)
            block.draw(painter)
            painter.translate(0, block.height)

    return [partial(draw, number=number) for number in range(len(pages))]


def _largest_layout(sections: Sequence[Section], colour: QColor) -> list[list[_Block]]:
    """As few pages as readable letters allow, since a sheet stands on its table."""

    def at(size: int) -> list[list[_Block]]:
        return _pages([block for it in sections for block in _blocks(it, size, colour)])

    fewest = len(at(_SIZES[-1]))
    return next(pages for pages in map(at, _SIZES) if len(pages) <= fewest)


def _pages(blocks: Sequence[_Block]) -> list[list[_Block]]:
    pages: list[list[_Block]] = [[]]
    for block in blocks:
        page = pages[-1]
        if sum(it.gap + it.height for it in (*page, block)) > BODY.height():
            cut = len(page)
            while cut and page[cut - 1].stays_with_next:
                cut -= 1
            cut = cut or len(page)
            pages[-1:] = page[:cut], page[cut:]
        pages[-1].append(block)
    return pages


def _blocks(section: Section, size: int, colour: QColor) -> Iterator[_Block]:
    if section.title:
        yield _heading(section.title, size, colour)
    for paragraph in section.paragraphs:
        yield _line_block([paragraph], [BODY.width()], body(size), 0)._replace(gap=size * 0.4)
    size = min(size, _LARGEST_IN_TABLE)
    drawn = example_width(section.examples[0], size) + size if section.examples else 0
    widths = _column_widths(section.table, size, BODY.width() - drawn)
    if drawn:
        widths.insert(1, drawn)
    for index, cells in enumerate(section.table):
        ground = theme.mixed(colour, paper.WHITE, 0.85 if index else 0.3)
        font, shade = body(size, not index), None if index % 2 else ground
        example = section.examples[index - 1] if drawn and index else None
        texts = [cells[0], "", *cells[1:]] if drawn else cells
        row = _line_block(texts, widths, font, size * 0.5, shade, example)
        last = index == len(section.table) - 1
        yield row._replace(gap=0 if index else size * 0.6, stays_with_next=not last)


def _heading(title: str, size: int, colour: QColor) -> _Block:
    font, height = display(min(80, round(size * 1.4))), size * 1.7
    left = QFontMetricsF(font).horizontalAdvance(title) + size * 0.6

    def draw(painter: QPainter) -> None:
        draw_text(painter, QRectF(0, 0, BODY.width(), height), title, font, INK, LEFT)
        if left < BODY.width():
            bar = QRectF(left, height / 2 - 8, BODY.width() - left, 16)
            painter.fillPath(rounded(bar, 8), colour)

    return _Block(height, draw, size, stays_with_next=True)


def _line_block(
    cells: Sequence[str],
    widths: Sequence[float],
    font: QFont,
    padding: float,
    ground: QColor | None = None,
    example: Example | None = None,
) -> _Block:
    """Texts side by side, each wrapped to its width. An example fills the second column."""
    metrics, pitch = QFontMetricsF(font), font.pixelSize() * 1.36
    columns = [
        wrapped(cell, metrics, width - 2 * padding + 1)
        for cell, width in zip(cells, widths, strict=False)
    ]
    drawn = example_height(example, font.pixelSize()) if example else 0
    height = max(max(map(len, columns)) * pitch, drawn) + padding * 0.7

    def draw(painter: QPainter) -> None:
        if ground is not None:
            painter.fillPath(rounded(QRectF(0, 0, BODY.width(), height), 10), ground)
        if example:
            draw_example(
                painter, QPointF(widths[0] + padding, height / 2), example, font.pixelSize()
            )
        for column, lines in enumerate(columns):
            top = (height - len(lines) * pitch) / 2 if example else padding * 0.35
            area = QRectF(sum(widths[:column]) + padding, top, BODY.width() + 2, pitch)
            for index, line in enumerate(lines):
                draw_text(painter, area.translated(0, index * pitch), line, font, INK, LEFT)

    return _Block(height, draw)


def _column_widths(table: Sequence[Sequence[str]], size: int, room: float) -> list[float]:
    """Narrow columns get what they ask for, and the wide ones share the rest."""
    metrics = QFontMetricsF(body(size, bold=True))
    wanted = [max(map(metrics.horizontalAdvance, it)) + size for it in zip(*table, strict=False)]
    widths = wanted.copy()
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], room / (len(wanted) - done))
        room -= widths[column]
    return [width + room / len(widths) for width in widths]
