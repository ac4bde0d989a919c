"""What this laptop is for. It is asked once, at the first start."""

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.floor.preferences import DAMAGED
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.preferences import PURPOSE


def is_first_start(station: Station) -> bool:
    """Never for a folder that holds guests, play, a pairing or an earlier evening."""
    bank = station.bank
    if bank is None or PURPOSE.read(station.preferences) or DAMAGED.read(station.preferences):
        return False
    evening = bank.ask(GetEvening())
    if evening.guests or evening.rounds:
        return False
    if any(line.role != "own" or line.seats for line in bank.ask(ListStations())):
        return False
    return not station.folder.earlier_evenings()
