"""Diplomas for the first three guests and crews, and for each honour."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from risa_desktop.office.requests.diplomas import Deserved, GetDiplomas
from risa_desktop.office.show_wording import (
    crew_place_title,
    honour_meaning,
    honour_title,
    honour_value,
    members_line,
    place_title,
)
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.printing.documents import Document, Maker
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import PITCH, fitted
from risa_desktop.ui.parts.medal import paint_honour_medal, paint_place_medal
from risa_desktop.ui.parts.paint import CENTRE, around, draw_text, rounded
from risa_desktop.ui.parts.paper import A4, FAINT, INK, WHITE, Leaf, body, display
from risa_desktop.ui.parts.scenery.emblem import print_emblem, print_shore
from risa_desktop.ui.parts.scenery.light import sparkle
from risa_desktop.words import Language, speaking, tr, tr_n

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station

_MIDDLE = A4.center().x()
_MEDAL = QPointF(_MIDDLE, 1130)
_SIGNATURE = QRectF(1250, 2660, 580, 90)
_PLUM = theme.SUNSET.sky[1]


class Diplomas(Document):
    def __init__(self) -> None:
        super().__init__(tr("diplomas.pdf"))
        kinds = {"": tr("All diplomas"), "place": tr("Podium"), "honour": tr("Honours")}
        self.kind = self.choice(tr("Diplomas"), kinds | {"crew": tr("Crews")})
        self.language = self.language_choice()
        explanation = tr(
            "For the first three guests and crews, and for each honour. A guest who is left off "
            "the leaderboard gets a line to write their name on."
        )
        self.lay_out(explanation, self.kind, self.language)

    def maker(self) -> Maker:
        kind, spoken = self.kind.currentData(), self.language.currentData()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            deserved = [it for it in station.ask(GetDiplomas()) if kind in ("", it.kind)]
            if not deserved:
                raise Refused("nobody_to_print", "Nobody has earned such a diploma.")
            date = station.occasion.date or datetime.now().date().isoformat()
            return [partial(draw_diploma, deserved=it, date=date, spoken=spoken) for it in deserved]

        return make


class _Block(NamedTuple):
    middle: float
    height: float
    text: str
    size: int
    lettering: Callable[[int], QFont] = display
    ink: QColor = INK


def draw_diploma(painter: QPainter, deserved: Deserved, date: str, spoken: Language) -> None:
    _draw_border(painter)
    if brand.current().logo:
        brand.draw_logo(painter, around(QPointF(_MIDDLE, 320), 700, 190), WHITE)
    else:
        print_emblem(painter, QPointF(_MIDDLE, 330), 130, INK)
    if deserved.honour:
        paint_honour_medal(painter, _MEDAL, 230, deserved.honour)
    else:
        paint_place_medal(painter, _MEDAL, 230, deserved.place, display(104))
    for side in (-1, 1):
        for x, y, radius in ((400, -90, 50), (530, 40, 32), (410, 150, 22)):
            painter.fillPath(sparkle(_MEDAL + QPointF(side * x, y), radius), theme.AMBER)
    with speaking(spoken):
        for block in _blocks(deserved, date):
            _draw_block(painter, block)
        draw_text(painter, _SIGNATURE, tr("For the organisers"), body(40), FAINT)
    if not (deserved.name or deserved.nickname):
        painter.fillRect(around(QPointF(_MIDDLE, 2130), 1400, 3), FAINT)
    print_shore(painter, QRectF(250, 2590, 520, 170), FAINT)
    painter.fillRect(_SIGNATURE.adjusted(0, 0, 0, 3 - _SIGNATURE.height()), FAINT)


def _blocks(deserved: Deserved, date: str) -> Iterator[_Block]:
    if deserved.honour:
        title, value = honour_title(deserved.honour), honour_value(deserved.honour, deserved.value)
        feat = f"{honour_meaning(deserved.honour)}: {value}"
    else:
        title = (crew_place_title if deserved.kind == "crew" else place_title)(deserved.place)
        feat = tr_n("{n} credit", "{n} credits", deserved.value)
    yield _Block(490, 110, brand.dated_name(replace(brand.current(), date=date)), 70, ink=FAINT)
    yield _Block(720, 300, tr("Diploma"), 280, ink=_PLUM)
    yield _Block(1660, 170, title, 140, ink=_PLUM)
    yield _Block(1810, 100, feat, 76, body)
    yield _Block(2070, 340, deserved.name or deserved.nickname, 210)
    beside = members_line(deserved.members) or (deserved.name and deserved.nickname)
    yield _Block(2380, 220, beside, 76, body, FAINT)


def _draw_block(painter: QPainter, block: _Block) -> None:
    size, lines = fitted(block.text, 1600, block.height, block.size, 30, block.lettering)
    pitch = size * PITCH
    for at, line in enumerate(lines):
        centre = QPointF(_MIDDLE, block.middle + (at - (len(lines) - 1) / 2) * pitch)
        area = around(centre, 1600, pitch)
        draw_line(painter, area, line, block.lettering(size), block.ink, CENTRE)


def _draw_border(painter: QPainter) -> None:
    for inset, width, colour in ((110, 26, theme.AMBER), (150, 7, theme.LILAC)):
        edge = rounded(A4.adjusted(inset, inset, -inset, -inset), 240 - inset)
        painter.strokePath(edge, QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
