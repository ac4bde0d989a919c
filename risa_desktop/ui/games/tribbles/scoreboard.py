"""The strip on the table display, which shows no hand: the card last played, and who leads."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.games.tribbles.card import front
from risa_desktop.ui.games.tribbles.scene import STRIP, Scene, paint_plate, write
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import paint_card, paint_card_place
from risa_desktop.ui.parts.paint import LEFT, around, draw_text
from risa_desktop.ui.parts.seat import draw_player
from risa_desktop.words import language, number, tr, tr_n

_CARD, _CARD_WIDTH = STRIP.topLeft() + QPointF(80, 96), 92
_SCORES = STRIP.adjusted(164, 32, -8, -8)


def paint_scoreboard(painter: QPainter, scene: Scene) -> None:
    version = scene.view, scene.sitters, language()
    scene.draw_cached(painter, "scoreboard", STRIP, partial(_draw, scene=scene), version)


def _draw(painter: QPainter, scene: Scene) -> None:
    view = scene.view
    write(painter, QRectF(STRIP.left() + 6, STRIP.top() + 2, 148, 26), tr("Just played"), 20)
    if view.chain and view.chain.event and (card := view.chain.event.card):
        paint_card(painter, _CARD, _CARD_WIDTH, front(card, scene.settings.values))
    else:
        paint_card_place(painter, _CARD, _CARD_WIDTH)
        if view.chain and view.chain.event:
            write(painter, around(_CARD, _CARD_WIDTH - 8, 30), tr("a pass"), 24)
    title = QRectF(_SCORES.left() + 6, STRIP.top() + 2, _SCORES.width(), 26)
    write(painter, title, tr("Points so far"), 20, align=LEFT)
    width = _SCORES.width() / len(view.places)
    for at, place in enumerate(sorted(view.places, key=lambda place: -place.total)):
        tile = QRectF(_SCORES.left() + at * width, _SCORES.top(), width - 6, _SCORES.height())
        leads = place.rank == 1 and place.total > 0
        paint_plate(painter, tile, theme.GOOD if leads else None, 0.8)
        draw_player(painter, tile.topLeft() + QPointF(24, 27), 16, scene.who(place.player))
        name, font = scene.short_name(place.player), theme.display_font(28, capitals=False)
        draw_text(painter, tile.adjusted(46, 6, -6, -78), name, font, theme.TEXT, LEFT, shrink=0.5)
        ink = theme.GOOD if leads else theme.TEXT
        write(painter, tile.adjusted(8, 46, -8, -36), number(place.total), 42, ink)
        left = tr_n("{n} card in hand", "{n} cards in hand", place.hand_size)
        write(painter, tile.adjusted(8, 92, -8, -5), left, 24, theme.PEACH)
