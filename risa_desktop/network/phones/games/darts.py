"""Darts on a phone: the score, and whether it won a coupon."""

from risa_desktop.network.phones.scene import Dartboard, Felt, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.darts import BOARD, DartsState
from risa_desktop.words import number, tr


def _scene(seat: PhoneSeat) -> Scene:
    view: DartsState = seat.shown.view
    if view.player != seat.id:
        return Scene("")
    felt = Felt(
        caption=tr("{total} of {target} points", total=view.total, target=view.settings.target),
        dartboard=Dartboard(BOARD, tuple(throw.counted for throw in view.throws)),
        lines=(" + ".join(number(throw.points) for throw in view.throws),),
    )
    if seat.shown.status != "paid":
        return Scene(tr("Throw your darts!"), felt=felt)
    if view.coupon:
        return Scene(tr("You win a coupon"), tone="won", felt=felt)
    return Scene(tr("No coupon this time"), tr("You may try again."), tone="lost", felt=felt)


PHONE = PhoneGame(_scene, _scene)
