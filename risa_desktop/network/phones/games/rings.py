"""The ring toss on a phone: the stake, and which rings are left."""

from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.scene import Cell, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.rings import RingsState
from risa_desktop.words import tr


def _scene(seat: PhoneSeat) -> Scene:
    view: RingsState = seat.shown.view
    scene = plain_scene(seat)
    if scene.felt and not view.marked:
        scene.felt.cells = tuple(_ring(view, at) for at in range(view.settings.throws))
    return scene


def _ring(view: RingsState, at: int) -> Cell:
    label = tr("Ring {n}", n=at + 1)
    if at < view.misses:
        return Cell(label, "0", look="dimmed")
    if at == view.misses and view.won:
        return Cell(label, f"{view.settings.returns}×", tr("a hit"), "lit")
    return Cell(label, "–")


PHONE = PhoneGame(_scene, _scene)
