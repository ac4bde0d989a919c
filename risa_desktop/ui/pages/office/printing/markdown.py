"""Sets Markdown in the paper's type. `Keys` and **buttons** are bold, and so is *emphasis*."""

from PySide6.QtCore import QEventLoop, QRectF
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

from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paper import INK, body, display


def text_height(text: str, size: int, width: float) -> float:
    return _document(text, size, width, INK).size().height()


def draw_markdown(painter: QPainter, area: QRectF, text: str, size: int, colour: QColor) -> None:
    """From the top of `area`. `colour` tints the keys and the tables."""
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, INK)  # type: ignore[attr-defined]
    document = _document(text, size, area.width(), colour)
    painter.save()
    painter.translate(area.topLeft())
    document.documentLayout().draw(painter, context)
    painter.restore()


def _document(text: str, size: int, width: float, colour: QColor) -> QTextDocument:
    """Made anew for each use, since it belongs to its thread."""
    QEventLoop()  # gives a job's thread the dispatcher without which the layout's timers complain
    document = QTextDocument()
    document.setDefaultFont(body(size))
    document.setDocumentMargin(0)
    document.setIndentWidth(size * 1.5)
    document.setUseDesignMetrics(True)
    document.setMarkdown(text)
    _set_type(document, size, colour)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule_table(frame, size, width, colour)
    document.setTextWidth(width)
    return document


def _set_type(document: QTextDocument, size: int, colour: QColor) -> None:
    heading, bold, key = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
    heading.setFont(display(round(size * 1.5)))
    bold.setFont(body(size, bold=True))
    key.setFont(body(size, bold=True))
    key.setBackground(theme.mixed(colour, paper.WHITE, 0.5))
    runs, block = [], document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), QTextBlockFormat()
        is_heading = block.blockFormat().headingLevel() > 0
        spacing.setTopMargin(size * is_heading)
        spacing.setBottomMargin(0 if cursor.currentTable() else size * 0.35)
        cursor.mergeBlockFormat(spacing)
        for run in block.textFormats():
            was = run.format  # type: ignore[attr-defined]
            if is_heading or was.fontFixedPitch() or was.fontItalic():
                look = heading if is_heading else key if was.fontFixedPitch() else bold
                runs.append((block.position() + run.start, run.length, look))  # type: ignore[attr-defined]
        block = block.next()
    cursor = QTextCursor(document)
    for start, length, look in runs:
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)


def _rule_table(table: QTextTable, size: int, width: float, colour: QColor) -> None:
    look = table.format()
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
    look.setBorder(0)
    look.setCellSpacing(0)
    look.setCellPadding(size * 0.3)
    look.setTopMargin(size * 0.2)
    look.setBottomMargin(size * 0.7)
    look.setWidth(width)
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
