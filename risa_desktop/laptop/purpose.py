"""What this laptop is for. It is asked at the first start, and decides what is shown."""

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.floor.preferences import DAMAGED
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.lock import chosen_games
from risa_desktop.laptop.preferences import HOSTING, PURPOSE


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


def laptops_play(station: Station) -> bool:
    """False at an evening with chips whose one laptop shows no game and shares no bank."""
    alone = station.role == "own" and not HOSTING.read(station.preferences).on
    return not (station.rules.means == "chips" and alone and not chosen_games(station))


def counts_chips(station: Station) -> bool:
    """Closing has these stages also with badges only, if a table has had to take chips."""
    return station.rules.means != "badges" or station.stage in ("cash_in", "count")
