"""The organiser's and the croupiers' papers: the checklist, and guides written in Markdown."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEventLoop, QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPainter,
    QPalette,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from risa_desktop.paths import RESOURCES
from risa_desktop.ui.pages.office.checklist import Survey, checks_of
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.paper import BODY, FAINT, INK, Leaf, body, display
from risa_desktop.ui.parts.tick import draw_tick
from risa_desktop.words import Language, speaking, tr

_SIZES = range(44, 27, -2)
_LONG_SIZE = 34
_CHECK, _STATION = 140, 76


def guide_leaves(name: str, language: Language) -> list[Leaf]:
    """On one page if the letters can stay readable. The file's first line is its title."""
    source = (RESOURCES / "guides" / f"{name}.{language}.md").read_text(encoding="utf-8")
    heading, _, text = source.partition("\n")
    colour = paper.colour_of(name)
    fitting = (size for size in _SIZES if _document(text, size, colour).pageCount() == 1)
    size = next(fitting, _LONG_SIZE)
    count = _document(text, size, colour).pageCount()

    def draw(painter: QPainter, number: int) -> None:
        counted = f"{number + 1} / {count}" if count > 1 else ""
        paper.draw_frame(painter, heading.lstrip("# "), counted, name)
        context = QAbstractTextDocumentLayout.PaintContext()
        page = QRectF(QPointF(0, number * BODY.height()), BODY.size())
        context.palette.setColor(QPalette.ColorRole.Text, INK)  # type: ignore[attr-defined]
        painter.translate(BODY.topLeft() - page.topLeft())
        painter.setClipRect(page)
        document = _document(text, size, colour)  # anew, since it belongs to its thread
        document.documentLayout().draw(painter, context)

    return [partial(draw, number=number) for number in range(count)]


def _document(text: str, size: int, colour: QColor) -> QTextDocument:
    QEventLoop()  # gives a job's thread the dispatcher without which the layout's timers complain
    document = QTextDocument()
    document.setDefaultFont(body(size))
    document.setDocumentMargin(0)
    document.setIndentWidth(size * 1.8)
    document.setUseDesignMetrics(True)
    document.setMarkdown(text)
    _set_type(document, size)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule_table(frame, size, colour)
    document.setPageSize(QSizeF(BODY.size()))
    return document


def _set_type(document: QTextDocument, size: int) -> None:
    """Keys are bold, and in the text's own font."""
    keys, block = [], document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), QTextBlockFormat()
        spacing.setTopMargin(0)
        spacing.setBottomMargin(0 if cursor.currentTable() else size * 0.35)
        cursor.mergeBlockFormat(spacing)
        for run in block.textFormats():
            if run.format.fontFixedPitch():  # type: ignore[attr-defined]
                keys.append((block.position() + run.start, run.length))  # type: ignore[attr-defined]
        block = block.next()
    cap, cursor = QTextCharFormat(), QTextCursor(document)
    cap.setFont(body(size, bold=True))
    for start, length in keys:
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(cap)


def _rule_table(table: QTextTable, size: int, colour: QColor) -> None:
    look = table.format()
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
    look.setBorder(0)
    look.setCellSpacing(0)
    look.setCellPadding(size * 0.3)
    look.setTopMargin(size * 0.5)
    look.setBottomMargin(size * 0.7)
    look.setWidth(BODY.width())
    look.setHeaderRowCount(1)
    if table.columns() == 2:  # a cause, and its longer remedy
        shares = [QTextLength(QTextLength.Type.PercentageLength, share) for share in (34, 66)]
        look.setColumnWidthConstraints(shares)
    table.setFormat(look)
    for line in range(0, table.rows(), 2):
        for column in range(table.columns()):
            cell = table.cellAt(line, column)
            ground = cell.format()
            ground.setBackground(theme.mixed(colour, paper.WHITE, 0.85 if line else 0.3))
            cell.setFormat(ground)


def checklist_leaves(found: Survey, language: Language) -> list[Leaf]:
    """As it stands, with rings to tick in pen. Stations that do not fit go on further pages."""
    with speaking(language):
        title = tr("Ready for tonight")
        checks, heads = checks_of(found), (tr("Online"), tr("Croupier"), tr("Float"))
    stations = found.readiness.stations
    below = BODY.top() + len(checks) * _CHECK + 40
    first, later = (int((BODY.bottom() - top) / _STATION) - 1 for top in (below, BODY.top()))

    def draw(painter: QPainter, start: int) -> None:
        paper.draw_frame(painter, title, "", "ready")
        for index, check in enumerate(() if start else checks):
            line = QRectF(BODY.left(), BODY.top() + index * _CHECK, BODY.width(), _CHECK)
            draw_tick(painter, QPointF(line.left() + 36, line.center().y()), 32, check.done, INK)
            draw_text(painter, line.adjusted(104, 0, -1160, 0), check.title, display(54), INK, LEFT)
            detail = line.adjusted(570, 14, 0, -14)
            draw_fitted(painter, detail, check.detail, (38, 24), INK, LEFT, lettering=body)
            _underline(painter, line)
        line = QRectF(BODY.left(), BODY.top() if start else below, BODY.width(), _STATION)
        for cell, head in zip(_cells(line), heads, strict=True):
            draw_text(painter, cell, head, display(36), FAINT, LEFT)
        for one in stations[start : start + (later if start else first)]:
            line.translate(0, _STATION)
            draw_line(painter, line.adjusted(0, 0, -1160, 0), one.name, body(38))
            ticks = one.in_reach, bool(one.croupier), one.has_float
            for cell, done in zip(_cells(line), ticks, strict=True):
                draw_tick(painter, QPointF(cell.left() + 22, cell.center().y()), 20, done, INK)
            name = _cells(line)[1].adjusted(64, 0, 0, 0)
            draw_line(painter, name, one.croupier, body(34))
            _underline(painter, line)

    return [partial(draw, start=start) for start in (0, *range(first, len(stations), later))]


def _cells(line: QRectF) -> Sequence[QRectF]:
    spans = (570, 220), (810, 580), (1410, 290)
    return [QRectF(line.left() + left, line.top(), width, line.height()) for left, width in spans]


def _underline(painter: QPainter, line: QRectF) -> None:
    painter.fillRect(QRectF(line.left(), line.bottom() - 1, line.width(), 2), paper.RULE)
