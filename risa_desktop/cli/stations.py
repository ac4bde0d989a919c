"""Opening the data folder for a command, whether it runs alone or has joined a bank."""

from argparse import Namespace
from typing import TYPE_CHECKING

from risa_desktop.cli.options import data_folder

if TYPE_CHECKING:
    from risa_desktop.floor.bank.link import BankLink
    from risa_desktop.floor.station.station import Station
    from risa_desktop.floor.surroundings import Surroundings
    from risa_desktop.floor.table.table import Table


def station_for(options: Namespace, surroundings: "Surroundings | None" = None) -> "Station":
    from risa_desktop.laptop.opening import open_laptop

    return open_laptop(data_folder(options), connect, surroundings)


def connect(table: "Table") -> "BankLink":
    from risa_desktop.network import client

    return client.connect(table)
