"""Darts on a phone: the score, and whether it won a coupon."""

from risa_desktop.network.phones.scene import Cell, Felt, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.darts import DartsState
from risa_desktop.words import number, tr


def _scene(seat: PhoneSeat) -> Scene:
    view: DartsState = seat.shown.view
    if view.player != seat.id:
        return Scene("")
    felt = Felt(
        caption=tr("{total} of {target} points", total=view.total, target=view.settings.target),
        cells=tuple(Cell(f"{n}.", number(throw.points)) for n, throw in enumerate(view.throws, 1)),
    )
    if seat.shown.status != "paid":
        return Scene(tr("Play at the table"), felt=felt)
    if view.coupon:
        return Scene(tr("You win a coupon"), tone="won", felt=felt)
    return Scene(tr("No coupon this time"), tr("You may try again."), "lost", felt=felt)


PHONE = PhoneGame(_scene, _scene)
