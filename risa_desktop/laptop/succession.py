"""Making this laptop the bank, for the window and the command line alike."""

from pathlib import Path

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.preferences import Preferences
from risa_desktop.floor.station.opening import open_table_database
from risa_desktop.floor.station.takeover import take_over
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.opening import open_laptop
from risa_desktop.network.address import LOOPBACK, is_loopback, parse_address


def become_bank(path: Path, *, from_running: bool = False) -> None:
    """The station is closed. The window then shares the bank, on the old one's network."""
    folder = Folder(path)
    folder.check_has_evening()
    with folder.held():
        with open_table_database(folder) as (_, identity):
            pairing = identity.pairing if identity else None
        take_over(folder, from_running=from_running)
    open_laptop(path).close()  # it hands in its journal, and the orders that had no answer
    preferences = Preferences(folder.preferences_file)
    remember_hosting(preferences, on=True)
    if pairing and is_loopback(parse_address(pairing.address).host):
        remember_hosting(preferences, host=LOOPBACK)
