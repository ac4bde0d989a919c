"""What is written on and beside the cards."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from risa_desktop.rules.poker.verdicts import rank_key
from risa_desktop.rules.poker.wording import hand_name
from risa_desktop.rules.story import chance_text
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.furniture import paint_button, paint_tag
from risa_desktop.ui.games.poker.scene import Draft, Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card_motion import Spread
from risa_desktop.ui.parts.chip_motion import stamp_tag
from risa_desktop.words import tr


def paint_tags(painter: QPainter, scene: Scene, draft: Draft) -> None:
    view, ranks = scene.view, draft.ranks or {}
    for player, chair in scene.seated:
        spot = chair.tag
        if draft.ranks is not None and not player.folded and player.id not in ranks:
            paint_button(painter, chair.cards, rank_key(player), theme.IVORY)
        if player.id == draft.in_the_middle(view):
            spot = layout.change_spot(2) - QPointF(0, 94)
            for slot in range(0 if draft.drew else view.terms.hole_cards):
                colour = theme.AMBER if slot in draft.marked else theme.IVORY
                paint_button(
                    painter, layout.change_spot(slot) + QPointF(0, 62), str(slot + 1), colour
                )
        if text := ranks.get(player.id, hand_name(player.best) if player.best else ""):
            paint_tag(painter, spot, text, bright=bool(player.won) or player.id in ranks)


def paint_chances(painter: QPainter, scene: Scene, chances: Mapping[str, float]) -> None:
    """Where the bets lay."""
    for player, share in chances.items():
        if chair := scene.chairs.get(player):
            colour = theme.GOOD if share == max(chances.values()) else theme.TEXT
            at = QPointF((4 * chair.bet.x() + chair.cards.x()) / 5, chair.bet.y() + 8)
            stamp_tag(painter, at, 36, chance_text(share), colour)


def paint_kickers(painter: QPainter, scene: Scene, spread: Spread, winner: str) -> None:
    kickers = [pot.kicker for pot in scene.view.pots if pot.kicker and winner in pot.shares]
    for laid in spread.values():
        if laid.face in kickers:
            below = laid.centre + QPointF(0, laid.width * 0.52)
            paint_tag(painter, below, tr("kicker"), bright=True, size=12)
