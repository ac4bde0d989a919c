"""How a hologram plays Tribbles: as a sensible guest would, from its seat's view."""

from random import Random

from risa_desktop.rules.tribbles.guests import sensible_turn
from risa_desktop.rules.tribbles.layout import Layout, Piles
from risa_desktop.rules.tribbles.moves import Draw, Pass, Turn
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import TribblesView

_FACE_DOWN = "0 unseen"


def decide(view: TribblesView, settings: TribblesSettings, rng: Random) -> Turn:
    """No manner changes a card, because the payout is fitted to sensible play."""
    layout = _as_seen(view, settings)
    move = sensible_turn(layout, rng)
    return Draw(move.player) if isinstance(move, Pass) and not layout.has_drawn else move


def _as_seen(view: TribblesView, settings: TribblesSettings) -> Layout:
    assert view.chain
    piles = tuple(
        Piles(
            place.player,
            view.hand if place.player == view.viewer else (_FACE_DOWN,) * place.hand_size,
            (_FACE_DOWN,) * place.deck_size,
            place.discard,
            out=place.out,
        )
        for place in view.places
    )
    chain, turn = view.chain, [each.player for each in piles].index(view.turn or "")
    return Layout(
        settings,
        piles,
        turn,
        wanted=chain.wanted,
        clockwise=chain.clockwise,
        event=chain.event,
        has_drawn=chain.has_drawn,
        drawn=view.drawn,
    )
