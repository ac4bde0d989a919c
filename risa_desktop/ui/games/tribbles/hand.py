"""The strip during a round: the covered or open hand, and a power that asks for its target."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.tribbles.cards import POWER_NAMES, Card, power_of
from risa_desktop.rules.tribbles.moves import Use
from risa_desktop.ui.games.tribbles.card import Back, front
from risa_desktop.ui.games.tribbles.choice import Choice
from risa_desktop.ui.games.tribbles.paytable import POWER_LIST, paint_power_list
from risa_desktop.ui.games.tribbles.scene import (
    STRIP,
    Scene,
    paint_key,
    paint_plate,
    write,
    write_lines,
)
from risa_desktop.ui.games.tribbles.signs import POWER_COLOURS, paint_sign
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import card_rect, paint_card
from risa_desktop.ui.parts.chip import paint_amount
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.seat import draw_player
from risa_desktop.words import language, tr

HAND_WIDTH = 98
_HAND = STRIP.adjusted(12, 12, -POWER_LIST.width() - 14, 0)
_TARGETS = _HAND.adjusted(122, 0, 0, 0)
_LIFT = QPointF(0, -10)


def option_areas(scene: Scene, choice: Choice) -> list[QRectF]:
    """Where each option lies. Where they overlap, later ones are on top."""
    if choice.card:
        return [card_rect(centre, HAND_WIDTH) for centre in _row(_TARGETS, len(choice.options))]
    centres = _hand_centres(scene)
    return [card_rect(centres[card] + _LIFT, HAND_WIDTH) for card in choice.cards]


def option_keys(scene: Scene, choice: Choice) -> list[str]:
    """Cards count from the left, and an opponent goes by the number of their place."""
    keys = []
    for at, option in enumerate(choice.options):
        who = scene.who(option) if isinstance(option, str) else None
        digit = (who.place if who else at) + 1
        keys.append("N" if option is False else str(digit) if digit < 10 else "")
    return keys


def paint_hand(painter: QPainter, scene: Scene, choice: Choice | None) -> None:
    paint_power_list(painter, scene)
    area = STRIP.adjusted(0, -6, -POWER_LIST.width(), 14)
    version = scene.view, scene.sitters, choice, language()
    scene.draw_cached(painter, "hand", area, lambda inner: _draw(inner, scene, choice), version)


def _draw(painter: QPainter, scene: Scene, choice: Choice | None) -> None:
    view = scene.view
    if choice and choice.card:
        _paint_question(painter, scene, choice, choice.card)
    elif view.viewer:
        _paint_open(painter, scene, choice)
    elif (place := view.place(view.turn)) and place.deck:
        for centre in _row(_HAND, place.hand_size, 0.6):
            paint_card(painter, centre, HAND_WIDTH, Back(place.deck))
        name = scene.short_name(place.player)
        inviting = scene.interactive and not is_hologram(place.player)
        text = tr("{name}: tap to play", name=name) if inviting else name
        banner = around(_HAND.center() + QPointF(0, 42), 340, 46)
        paint_plate(painter, banner, theme.AMBER, 1)
        write(painter, banner.adjusted(12, 0, -12, 0), text, 24, theme.AMBER)


def _row(area: QRectF, count: int, pitch: float = 1.1) -> list[QPointF]:
    step = min(HAND_WIDTH * pitch, (area.width() - HAND_WIDTH) / max(count - 1, 1))
    return [area.center() + QPointF((at - (count - 1) / 2) * step, 0) for at in range(count)]


def _hand_centres(scene: Scene) -> dict[Card, QPointF]:
    """Equal cards share a place, so that even a long hand stays legible."""
    cards = dict.fromkeys(scene.view.hand)
    return dict(zip(cards, _row(_HAND, len(cards)), strict=True))


def _paint_open(painter: QPainter, scene: Scene, choice: Choice | None) -> None:
    view, counts = scene.view, Counter(scene.view.hand)
    playable = choice.cards if choice else ()
    centres = _hand_centres(scene)
    for card in sorted(centres, key=lambda card: card in playable):
        fits = card in playable
        centre = centres[card] + _LIFT * fits
        face = front(card, scene.settings.values)
        dimmed = view.viewer == view.turn and not fits
        lit = choice is not None and card == choice.marked_card
        paint_card(painter, centre, HAND_WIDTH, face, lit=lit, dimmed=dimmed)
        if counts[card] > 1:
            paint_amount(painter, centre + QPointF(-26, 18), 20, f"{counts[card]}×")
        if card == view.drawn:
            paint_amount(painter, centre - QPointF(0, 18), 18, tr("Drawn"), theme.GOOD)
        if choice and fits and (key := option_keys(scene, choice)[playable.index(card)]):
            paint_key(painter, centre + QPointF(0, 76), key)


def _paint_question(painter: QPainter, scene: Scene, choice: Choice, card: Card) -> None:
    power, values = power_of(card), scene.settings.values
    paint_card(painter, STRIP.topLeft() + QPointF(66, 84), HAND_WIDTH, front(card, values), -3)
    options = list(enumerate(zip(choice.options, option_areas(scene, choice), strict=True)))
    for at, (use, area) in [*options, options[choice.at]]:
        marked = at == choice.at
        if isinstance(use, str) and power != "poison":
            paint_card(painter, area.center(), HAND_WIDTH, front(use, values), lit=marked)
        else:
            paint_plate(painter, area, theme.AMBER if marked else theme.LINE, 0.95)
            _paint_use(painter, scene, area, power, use)
        if key := option_keys(scene, choice)[at]:
            paint_key(painter, QPointF(area.center().x(), area.top() - 4), key)


def _paint_use(painter: QPainter, scene: Scene, area: QRectF, power: str, use: Use) -> None:
    sign = area.center() - QPointF(0, 22)
    if isinstance(use, str):
        draw_player(painter, sign, 24, scene.who(use))
        text = scene.short_name(use)
    else:
        paint_sign(painter, sign, 36, power, POWER_COLOURS[power] if use else theme.DIM)
        text = tr("Use {power}", power=POWER_NAMES[power]) if use else tr("No power")
    write_lines(painter, area.adjusted(4, 76, -4, -4), text, 15)
