"""What a call is for, and how far it has got."""

from risa_desktop.floor.messages import Reason
from risa_desktop.floor.station.calls import CallState
from risa_desktop.floor.station.station import Station
from risa_desktop.words import later, tr

_REASONS: dict[Reason, str] = {
    "question": later("A question"),
    "dispute": later("A dispute"),
    "chips": later("Chips"),
    "laptop": later("Trouble with the laptop"),
    "relief": later("The croupier needs a break"),
    "stuck": later("The table is stuck"),
    "battery": later("The battery is low"),
}


def reason_text(reason: Reason) -> str:
    return tr(_REASONS[reason])


def progress_text(station: Station, call: CallState) -> str:
    if call.state == "answered":
        return tr("Somebody is on the way.")
    if call.state == "heard" or station.status.state == "online":
        return tr("Staff have been called.")
    return tr("The call cannot get through just now. Please fetch somebody from the cashier.")
