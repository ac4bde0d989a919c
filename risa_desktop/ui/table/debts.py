"""Telling the croupier what the bank says of a seat: a debt, credits waiting, an ended badge."""

from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.words import tr


def flag_of(seat: SeatView) -> str:
    if seat.badge_ended:
        return tr("badge ended")
    if seat.owes:
        return tr("owes {n}", n=seat.owes)
    if seat.collected:
        return tr("repaid {n}", n=seat.collected)
    return tr("wallet +{n}", n=seat.in_wallet) if seat.in_wallet else ""


class Debts:
    def __init__(self) -> None:
        self._told: dict[str, SeatView] = {}

    def news(self, table: AnyTableView) -> str:
        """Why a seat has shrunk since the last call, is about to, or stakes no more."""
        before, self._told = self._told, {seat.id: seat for seat in table.seats}
        return " ".join(filter(None, (_news_of(s, before.get(s.id, s)) for s in table.seats)))


def _news_of(seat: SeatView, was: SeatView) -> str:
    if seat.barred and seat.badge_ended and not was.badge_ended:
        return f"{name_of(seat.who)}: {seat.barred.text()}"
    if seat.collected > was.collected:
        return tr(
            "{name} gives back {n}: an earlier round was voided or corrected.",
            name=name_of(seat.who),
            n=seat.collected - was.collected,
        )
    if seat.owes > was.owes:
        return tr(
            "{name} owes {n} for a round that was voided or corrected. "
            "It is taken from the seat after this round.",
            name=name_of(seat.who),
            n=seat.owes,
        )
    return ""
