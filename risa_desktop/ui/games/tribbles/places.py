"""A player's corner of the table: name, score, covered hand and three piles."""

from collections.abc import Collection
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.holograms import manner_of
from risa_desktop.rules.tribbles.cards import value_of
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import PlaceView
from risa_desktop.rules.tribbles.wording import next_tier, place_note
from risa_desktop.ui.games.tribbles.card import Back, front
from risa_desktop.ui.games.tribbles.fur import paint_tribble
from risa_desktop.ui.games.tribbles.scene import Scene, paint_plate, write
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import paint_card, paint_card_place
from risa_desktop.ui.parts.card_motion import Laid
from risa_desktop.ui.parts.chip import paint_amount, paint_stack
from risa_desktop.ui.parts.paint import RIGHT, around
from risa_desktop.ui.parts.seat import draw_seat_plate
from risa_desktop.words import language, number, tr

Pile = Literal["hand", "deck", "played", "discard"]
CARD_WIDTH = 68
CORNERS = tuple(QRectF(x, y, 352, 178) for x, y in ((34, 32), (654, 32), (654, 217), (34, 217)))
_ACROSS: dict[Pile, float] = {"hand": 52, "deck": 142, "played": 224, "discard": 306}


def pile_centre(corner: int, pile: Pile) -> QPointF:
    return CORNERS[corner].topLeft() + QPointF(_ACROSS[pile], 105)


def name_plate(corner: int) -> QRectF:
    return QRectF(CORNERS[corner].left() + 8, CORNERS[corner].top() + 7, 212, 44)


def fan(corner: int, place: PlaceView) -> list[Laid]:
    count, centre = min(place.hand_size, 12), pile_centre(corner, "hand")
    leans = [(at - (count - 1) / 2) / max(count, 5) for at in range(count)]
    back = Back(place.deck or "go")
    return [Laid(back, centre + QPointF(28 * x, 14 * x * x), 52, 30 * x) for x in leans]


def print_corner(painter: QPainter, corner: int, chips: bool) -> None:
    """Before and after a game, `chips` lie in the place of the hand."""
    paint_plate(painter, CORNERS[corner], opacity=0.2)
    for pile in ("deck", "played", "discard"):
        paint_card_place(painter, pile_centre(corner, pile), CARD_WIDTH)
    write(painter, _label(corner, "deck"), tr("Deck", sense="tribbles"), 14)
    write(painter, _label(corner, "discard"), tr("Discards", sense="pile"), 14)
    if not chips:
        write(painter, _label(corner, "hand"), tr("Hand", sense="tribbles"), 14)


def paint_corner(
    painter: QPainter, scene: Scene, corner: int, awaited: Collection[tuple[int, Pile]]
) -> None:
    """A pile that is `awaited` is drawn without the card that is still on its way."""
    sitter, view = scene.sitters[corner], scene.view
    in_focus = scene.picked if view.stage == "staking" else view.turn
    active = sitter is not None and sitter.player == in_focus
    piles = {pile for at, pile in awaited if at == corner}
    scene.draw_cached(
        painter,
        ("corner", corner),
        CORNERS[corner].adjusted(-4, -4, 4, 4),
        lambda inner: _draw_corner(inner, scene, corner, active, piles),
        (sitter, active, piles, view.stage, scene.settings, language()),
    )


def _draw_corner(
    painter: QPainter, scene: Scene, corner: int, active: bool, awaited: Collection[Pile]
) -> None:
    area, sitter, view = CORNERS[corner], scene.sitters[corner], scene.view
    head = name_plate(corner)
    place = sitter.place if sitter else None
    if points := sum(map(value_of, place.played if place else ())):
        write(painter, _label(corner, "played"), tr("Played {n}", n=points), 16, theme.TEXT)
    else:
        write(painter, _label(corner, "played"), tr("Played", sense="pile"), 14)
    if sitter is None:
        write(painter, head.adjusted(0, 0, 124, 0), tr("Free seat"), 22)
        return
    if active:
        paint_plate(painter, area, theme.AMBER, 0)
    note = place_note(view, place) if place else manner_of(sitter.player) or place_note(view, None)
    gone = place is not None and place.left
    draw_seat_plate(painter, head, sitter.who, None, note=note, active=active, dimmed=gone)
    if place and view.stage == "staking":
        paint_stack(painter, pile_centre(corner, "hand") - QPointF(0, 4), 21, place.stake)
    elif place:
        paint_score(painter, QRectF(head.right() + 6, head.top(), 118, 44), place, scene.settings)
        _paint_piles(painter, scene, corner, place, awaited)


def paint_score(
    painter: QPainter, area: QRectF, place: PlaceView, settings: TribblesSettings
) -> None:
    """The running total, in gold for whoever leads, and the next tier under it."""
    paint_plate(painter, area, opacity=0.7)
    tier = QRectF(area.left() + 6, area.bottom() - 17, area.width() - 15, 14)
    write(painter, tier, next_tier(place, settings), 14, theme.PEACH, RIGHT)
    area = area.adjusted(0, 1, 0, -16)
    paint_tribble(painter, QPointF(area.left() + 19, area.center().y() + 1), 9, coat=0)
    colour = theme.AMBER if place.rank == 1 and place.total else theme.TEXT
    write(painter, area.adjusted(38, 0, -9, 0), number(place.total), 25, colour, RIGHT)


def _paint_piles(
    painter: QPainter, scene: Scene, corner: int, place: PlaceView, awaited: Collection[Pile]
) -> None:
    values, out = scene.settings.values, place.out or place.left
    if place.deck is None:
        return
    holding = scene.view.stage != "over"
    if holding and "hand" not in awaited:
        for laid in fan(corner, place):
            paint_card(painter, laid.centre, laid.width, laid.face, laid.angle, dimmed=out)
    for level in range(min(4, -(-place.deck_size // 6))):
        centre = pile_centre(corner, "deck") - QPointF(level, level) * 1.2
        paint_card(painter, centre, CARD_WIDTH, Back(place.deck), dimmed=out)
    cutting = scene.view.chain is None  # until the first deal, the cuts lie on the played pile
    face_up: dict[Pile, tuple[str, ...]] = {
        "played": place.cuts if cutting else place.played,
        "discard": place.discard,
    }
    for pile, cards in face_up.items():
        cards = cards[: -1 if pile in awaited else None]
        for at, card in list(enumerate(cards))[-3:]:
            angle = (at * 5 + corner * 3) % 9 - 4
            paint_card(painter, pile_centre(corner, pile), CARD_WIDTH, front(card, values), angle)
    figures: dict[Pile, int] = {
        "hand": place.hand_size * holding,
        "deck": place.deck_size,
        "discard": len(place.discard),
    }
    for pile, figure in figures.items():
        if figure:
            low = pile == "deck" and figure <= 3
            spot = pile_centre(corner, pile) + QPointF(27, -36 if pile == "deck" else 12)
            paint_amount(painter, spot, 19, str(figure), theme.BAD if low else theme.TEXT)


def _label(corner: int, pile: Pile) -> QRectF:
    return around(pile_centre(corner, pile) + QPointF(0, 62), 90, 16)
