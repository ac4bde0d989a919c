"""Who sits here, along the foot of the felt: their credits, and whether they are ready."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table_view import SeatView, Who
from risa_desktop.laptop.guests_laptop import Sight
from risa_desktop.rules.holograms import manner_of
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.seat import name_of, stamp_seat_plate
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.words import tr

_HEIGHT, _WIDEST, _IN_ROW = 50, 230, 6

_Plate = tuple[Who | None, int | None, str, bool]


@guard_events
class SeatStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._plates: list[_Plate] = []
        self.setFixedHeight(px(_HEIGHT))

    def show_seats(self, sight: Sight, felt: AnyFelt) -> None:
        table, holder = sight.table, sight.guest.seat.id if sight.guest else None
        lit = None if felt.shows_seats else holder  # such a felt lights whose turn it is
        plates: list[_Plate] = [
            (seat.who, felt.credits_of(seat.id), _note(sight, seat), seat.id == lit)
            for seat in table.seats
        ]
        if table.round.to_act is None and len(plates) + len(table.holograms.seated) <= _IN_ROW:
            plates += [
                (table.who(it.id), None, manner_of(it.id), False) for it in table.holograms.seated
            ]
        if plates != self._plates:
            self._plates = plates
            said = (f"{name_of(who)} {note}".strip() for who, _, note, _ in plates)
            self.setAccessibleName(", ".join(said))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (count := len(self._plates)):
            return
        rows = 1 if count <= _IN_ROW else 2
        columns = ceil(count / rows)
        width, height = min(px(_WIDEST), self.width() / columns), self.height() / rows
        left = (self.width() - columns * width) / 2
        with QPainter(self) as painter:
            for at, (who, credits, note, active) in enumerate(self._plates):
                row, column = divmod(at, columns)
                area = QRectF(left + column * width, row * height, width, height)
                area.adjust(px(2), 1, -px(2), -1)
                shown = credits if width > px(110) else None
                stamp_seat_plate(painter, area, who, shown, note=note * (rows == 1), active=active)


def _note(sight: Sight, seat: SeatView) -> str:
    if seat.leaving:
        return tr("leaving")
    if seat.id in sight.going:
        return tr("leaves in {n} s", n=ceil(sight.going[seat.id]))
    if seat.id in sight.ready:
        return tr("ready", sense="a guest")
    if seat.sitting_out:
        return tr("sits out")
    return tr("by phone") if seat.id in sight.on_phones else ""
