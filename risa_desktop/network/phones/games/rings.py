"""The ring toss on a phone: the stake, and which rings are left."""

from typing import Literal

from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.scene import Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.rings import RingsState
from risa_desktop.words import tr


def _scene(seat: PhoneSeat) -> Scene:
    view: RingsState = seat.shown.view
    scene = plain_scene(seat)
    if scene.felt and seat.shown.status == "paid":
        scene.felt.caption = tr("Paid out")
    elif scene.felt:
        scene.headline, scene.felt.caption = tr("Throw your rings!"), tr("Stake")
    if scene.felt and not view.marked:
        scene.felt.rings = tuple(_ring(view, at) for at in range(view.settings.throws))
    return scene


def _ring(view: RingsState, at: int) -> Literal["waiting", "missed", "hit"]:
    if at < view.misses:
        return "missed"
    return "hit" if at == view.misses and view.won else "waiting"


PHONE = PhoneGame(_scene, _scene)
