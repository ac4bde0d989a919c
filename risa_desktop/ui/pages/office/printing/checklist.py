"""The checklist “Ready for tonight” on paper."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.names import station_title
from risa_desktop.ui.pages.office.checklist import Survey, checks_of
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.parts import paper
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.paper import BODY, FAINT, INK, Leaf, body, display
from risa_desktop.ui.parts.tick import draw_tick
from risa_desktop.words import Language, speaking, tr

_CHECK, _STATION = 140, 76


def checklist_leaves(found: Survey, language: Language) -> list[Leaf]:
    """As it stands, with rings to tick in pen. Stations that do not fit go on further pages."""
    with speaking(language):
        title = tr("Ready for tonight")
        names = {one.id: station_title(one.name) for one in found.readiness.stations}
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
            draw_line(painter, line.adjusted(0, 0, -1160, 0), names[one.id], body(38))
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
