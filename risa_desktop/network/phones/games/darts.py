"""Darts on a phone: the score, and whether it won a coupon."""

from risa_desktop.network.phones.scene import Cell, Felt, Marker, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.darts import DartsState
from risa_desktop.words import number, tr


def _scene(seat: PhoneSeat) -> Scene:
    view: DartsState = seat.shown.view
    if view.player != seat.id:
        return Scene("")
    felt = Felt(
        caption=tr("{total} of {target} points", total=view.total, target=view.settings.target),
        marker=Marker("", number(view.total)),
        cells=tuple(_dart(view, at) for at in range(view.settings.throws)),
    )
    if seat.shown.status != "paid":
        return Scene(tr("Play at the table"), felt=felt)
    if view.coupon:
        return Scene(tr("You win a coupon"), tone="won", felt=felt)
    return Scene(tr("No coupon this time"), tr("You may try again."), tone="lost", felt=felt)


def _dart(view: DartsState, at: int) -> Cell:
    label = tr("Dart {n}", n=at + 1)
    if at >= len(view.throws):
        return Cell(label, "–")
    field, points = view.throws[at].counted, view.throws[at].points
    times = {"D": 2, "T": 3}.get(field[0])
    return Cell(label, number(points), f"{times} × {field[1:]}" if times else "")


PHONE = PhoneGame(_scene, _scene)
