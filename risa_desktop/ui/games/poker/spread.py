"""The cards on the table, as a spread that `CardMotion` can move between."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF

from risa_desktop.rules.poker.ranking import by_strength
from risa_desktop.rules.poker.state import BOARD_CARDS
from risa_desktop.rules.poker.view import PlayerView
from risa_desktop.ui.games.poker import layout
from risa_desktop.ui.games.poker.scene import Draft, Scene
from risa_desktop.ui.parts.card_motion import Laid, Spread

_Keyed = Iterator[tuple[Hashable, Laid]]


def spread_of(scene: Scene, draft: Draft, spotlight: str | None, *, secrets: bool) -> Spread:
    """`spotlight` lights that player's five cards. A motion is kept, so it gets no `secrets`."""
    star = scene.view.player(spotlight)
    five = star.best.cards if star and star.best and scene.view.phase == "done" else ()
    spread = dict([*_holes(scene, draft, five, secrets), *_board(scene, draft, five)])
    if (featured := scene.view.player(scene.featured)) and featured.best:
        five = featured.best.cards
    for slot, card in enumerate(() if scene.view.terms.board_deals else five):
        spread["shown", slot] = Laid(card, layout.shown_spot(slot), layout.SHOWN_WIDTH)
    return spread


def plain(spread: Spread) -> Spread:
    """For a motion: nothing is lit or dimmed before every card has turned."""
    return {key: replace(laid, lit=False, dimmed=False) for key, laid in spread.items()}


def _holes(scene: Scene, draft: Draft, five: tuple[str, ...], secrets: bool) -> _Keyed:
    view = scene.view
    count = view.terms.hole_cards
    width = layout.HOLE_WIDTH if view.terms.board_deals else layout.DRAW_WIDTH
    changer = draft.in_the_middle(view)
    holders = [
        (player, chair, _order(player, player.id == changer, secrets))
        for player, chair in scene.seated
        if player.cards
    ]
    for position in range(count):
        for player, chair, order in holders:
            slot = order[position]
            face = player.cards[slot] if player.shown or secrets else None
            centre, angle = layout.hole_spot(chair, position, count)
            laid = Laid(face, centre, width, angle)
            if player.id == changer:
                marked, new = slot in draft.marked, slot in (player.changed or ())
                centre = layout.change_spot(slot) - QPointF(0, 16 * marked)
                laid = Laid(face, centre, layout.CHANGE_WIDTH, lit=new, dimmed=marked)
            elif draft.typed is not None and draft.owner == player.id:
                laid = _typed(laid, draft.typed, slot)
            elif view.phase == "done" and face:
                laid = replace(laid, lit=face in five, dimmed=_left_out(player, face))
            yield (scene.hand_id, player.id, slot, slot in (player.changed or ())), laid


def _order(player: PlayerView, changing: bool, secrets: bool) -> list[int]:
    """The slots from left to right: sorted where the cards show, unless slots are being marked."""
    faces = [card for card in player.cards if card]
    if changing or not faces or not (player.shown or secrets):
        return list(range(len(player.cards)))
    return [faces.index(card) for card in by_strength(faces)]


def _board(scene: Scene, draft: Draft, five: tuple[str, ...]) -> _Keyed:
    view = scene.view
    # Real cards lie face down here until they are entered.
    unknown = sum(view.terms.board_deals[: view.street]) if scene.real else 0
    for slot in range(min(BOARD_CARDS, max(len(view.board), unknown))):
        face = view.board[slot] if view.board else None
        laid = Laid(face, layout.board_spot(slot), layout.BOARD_WIDTH)
        if draft.typed is not None and draft.owner is None:
            laid = _typed(laid, draft.typed, slot)
        elif view.phase == "done":
            lit = face in five
            laid = replace(laid, lit=lit, dimmed=bool(five) and not lit)
        yield (scene.hand_id, slot), laid


def _typed(laid: Laid, typed: tuple[str, ...], slot: int) -> Laid:
    return replace(laid, face=typed[slot] if slot < len(typed) else None, lit=slot == len(typed))


def _left_out(player: PlayerView, card: str) -> bool:
    five = player.best.cards if player.best else ()
    return bool(five) and card not in five
