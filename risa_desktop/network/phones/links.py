"""What the QR codes hold. A secret goes in the fragment, which a browser sends to nobody."""

import re

from risa_desktop.floor.messages import HallPhones
from risa_desktop.floor.station.station import Station
from risa_desktop.network.address import Address, is_loopback, parse_address


def hall_of(station: Station) -> HallPhones:
    terms = station.table.identity.terms
    return terms.phones if terms else HallPhones()


def page_at(host: str, port: int) -> str:
    return f"http://{Address(host, port)}/"


def home_page(station: Station, own_host: str) -> str:
    """The address of the guests' home page, or nothing if there is none to reach."""
    hall, pairing = hall_of(station), station.table.identity.pairing
    host = parse_address(pairing.address).host if pairing else own_host
    host = own_host if is_loopback(host) else host
    return page_at(host, hall.port) if hall.on and hall.port and host else ""


def table_link(home: str, code: str) -> str:
    return f"{home}#table={code}" if home and code else ""


def pass_link(home: str, code: str) -> str:
    return f"{home}#code={code}" if home else ""


def wifi_code(hall: HallPhones) -> str:
    """In the form that the cameras of Android and iOS take for a network to join."""
    name, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (hall.wifi, hall.password))
    if not name:
        return ""
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
