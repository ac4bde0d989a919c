"""An order and its outcome, in words that say what the cashier has left to do."""

from typing import Any

from risa_desktop.floor.bank.guests.door import NameGuest
from risa_desktop.floor.bank.guests.guests import ReplaceBadge
from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.offered_check_ins import DecideCheckIns, OfferCheckIns
from risa_desktop.floor.bank.guests.packs import AddBadge, CheckIn, IssuePack, Register
from risa_desktop.floor.bank.guests.undo import UndoBooking, UndoLast
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, DrawChips, HandInChips
from risa_desktop.floor.bank.link import Request, decode_result
from risa_desktop.floor.bank.tables.disputes import ChangeStake, VoidRound
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.laptop.opening import every_request
from risa_desktop.office.requests.prizes import SellPrize
from risa_desktop.office.times import clock
from risa_desktop.words import signed, tr


def news_of(order: StoredOrder, name: str, packs_are_chips: bool) -> str:
    request = order.read_as(*every_request())
    what = " · ".join(filter(None, (clock(order.time), name, _what(order, request))))
    if order.state == "waiting":
        return tr("Waiting for the bank: {what}. Do not enter it again.", what=what)
    if order.refusal:
        text = tr("Not booked: {what}. {why}", what=what, why=order.refusal.reworded().text())
        return f"▲ {text} {_to_mend(request)}".rstrip()
    result = decode_result(request, order.answer) if request else None
    to_do = _left_to_do(request, result, packs_are_chips)
    return f"{tr('Booked: {what}.', what=what)} {to_do}".rstrip()


def _what(order: StoredOrder, request: Request[Any] | None) -> str:
    match request:
        case HandInChips(credits=credits):
            return tr("{n} in chips handed in", n=credits)
        case DrawChips(credits=credits):
            return tr("{n} in chips drawn", n=credits)
        case CorrectBalance(change=change):
            return tr("a correction of {n}", n=signed(change))
        case Register(name=name, nickname=nickname):
            return tr("the new guest {name}", name=name or nickname).rstrip()
        case NameGuest(badge=badge, name=name, nickname=nickname):
            names = ", ".join(filter(None, (name, nickname)))
            return tr("the name {name} for the badge {code}", name=names, code=badge)
        case None:
            return f"{order.name} {order.body}"  # all that the cashier has to go by
        case CheckIn():
            return tr("a check-in")
        case OfferCheckIns() | DecideCheckIns():
            return tr("the check-ins from the door")
        case IssuePack():
            return tr("a starter pack")
        case ReplaceBadge() | AddBadge():
            return tr("a new badge")
        case UndoLast() | UndoBooking():
            return tr("taking a booking back")
        case MergeGuests():
            return tr("merging two guests")
        case RemoveGuest():
            return tr("removing a guest")
        case VoidRound(round=round_id):
            return tr("voiding round {round}", round=round_id)
        case ChangeStake(round=round_id):
            return tr("changing a stake of round {round}", round=round_id)
        case SellPrize(credits=credits):
            return tr("a prize for {n}", n=credits)
    return tr("the change that you made")


def _to_mend(request: Request[Any] | None) -> str:
    match request:
        case HandInChips():
            return tr("Give the chips back.")
        case NameGuest():
            return tr("Find the guest, and enter their name again.")
        case None:
            return tr("Enter it again.")
    return ""


def _left_to_do(request: Request[Any] | None, result: object, packs_are_chips: bool) -> str:
    match request:
        case DrawChips():
            return tr("Hand the chips over now.")
        case Register(as_chips=chips) | CheckIn(as_chips=chips) | IssuePack(as_chips=chips):
            as_chips = packs_are_chips if chips is None else chips
            if as_chips and getattr(result, "first_pack", True):
                return tr("Hand the chips over now.")
        case ReplaceBadge():
            return tr("The badge is {code}.", code=result)
    return ""
