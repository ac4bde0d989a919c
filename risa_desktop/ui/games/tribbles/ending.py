"""The end of a game: the four on a podium, and why each is paid or not."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.game import Position
from risa_desktop.rules.tribbles.settings import PLAYERS
from risa_desktop.rules.tribbles.view import PlaceView
from risa_desktop.rules.tribbles.wording import news, why_paid
from risa_desktop.ui.games.tribbles.fur import paint_tribble
from risa_desktop.ui.games.tribbles.scene import Scene, paint_plate, write, write_lines
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.scenery.backdrop import paint_view
from risa_desktop.ui.parts.scenery.light import downwards
from risa_desktop.ui.parts.seat import draw_player
from risa_desktop.ui.parts.sketch import Sketcher, draw_slow
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import language, number, signed, tr

HALL = STAGE.adjusted(24, 24, -24, -24)
_FLOOR = 548


def paint_ending(
    painter: QPainter, scene: Scene, books: Mapping[str, Position], share: float
) -> None:
    """The steps rise as `share` goes from 0 to 1, the last place first."""
    painter.setOpacity(part(share, 0.85, 1))  # it names the winner
    title = news(scene.view, scene.short_name)
    write(painter, QRectF(50, 34, 940, 52), title, 40, theme.AMBER)
    places = sorted(scene.view.places, key=lambda place: place.rank or PLAYERS + 1)
    for at, place in enumerate(places):
        start = 0.15 + 0.17 * (len(places) - 1 - at)
        risen = ease_out(part(share, start, start + 0.34))
        top = 212 + 34 * ((place.rank or PLAYERS) - 1)
        step = QRectF(44 + 240 * at, top, 232, _FLOOR - top)
        painter.save()
        painter.setOpacity(risen)
        painter.translate(0, 26 * (1 - risen))
        paint = partial(_paint_step, scene=scene, step=step, place=place, book=books[place.player])
        if share < 1:
            version = place, scene.who(place.player), scene.settings, language()
            scene.draw_cached(painter, ("step", at), step.adjusted(-3, -116, 3, 3), paint, version)
        else:
            paint(painter)
        painter.restore()
    painter.setOpacity(1)


def paint_hall(painter: QPainter) -> None:
    draw_slow(painter, HALL, _draw_hall)


def _draw_hall(painter: QPainter) -> None:
    if isinstance(painter, Sketcher):
        painter.fillPath(rounded(HALL, 26), downwards(HALL, theme.AURORA.sky))
    else:
        painter.setClipPath(rounded(HALL, 26))
        paint_view(painter, HALL, theme.AURORA, calm=True)


def _paint_step(
    painter: QPainter, scene: Scene, step: QRectF, place: PlaceView, book: Position
) -> None:
    def line(top: float, height: float) -> QRectF:
        return QRectF(step.left() + 10, step.top() + top, step.width() - 20, height)

    first, who = place.rank == 1, scene.who(place.player)
    paint_plate(painter, step, theme.AMBER if first else theme.LINE, 0.85)
    size = 50 if first else 34
    centre = QPointF(step.center().x(), step.top() - size)
    paint_tribble(painter, centre, size, coat=who.place if who else 0)
    rank = tr("Place {rank}", rank=place.rank) if place.rank else "–"
    write(painter, line(8, 30), rank, 26, theme.AMBER if first else theme.FELT_INK)
    draw_player(painter, step.topLeft() + QPointF(24, 24), 14, who)
    name = scene.name(place.player)
    draw_fitted(painter, line(42, 56), name, (40, 16), theme.TEXT, lettering=sentence_font)
    write(painter, line(100, 40), number(place.total), 38, theme.TEXT)
    write_lines(
        painter, line(step.height() - 92, 42), why_paid(place, scene.settings), 15, theme.DIM
    )
    if who and who.hologram:
        return
    text, ink = signed(book.net), theme.GOOD if book.returned else theme.BAD
    write(painter, line(step.height() - 48, 40), text, 34, ink)
