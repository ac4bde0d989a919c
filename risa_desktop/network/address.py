"""Addresses as people type them, and where a server is found."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from risa_desktop.network.own_hosts import own_hosts
from risa_desktop.refusal import Refused
from risa_desktop.words import top_row_digits

DEFAULT_PORT = 4747
HOME_PORT = 4746  # of the guests' home page
EVERY_NETWORK = "0.0.0.0"
LOOPBACK = "127.0.0.1"


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The least that must be typed."""
        return str(self).removesuffix(f":{DEFAULT_PORT}")


def parse_address(typed: str) -> Address:
    text = typed.strip().lower().removeprefix("https://").removesuffix("/")
    digits = top_row_digits(text).replace(",", ".")  # a Czech keypad has a decimal comma
    if re.fullmatch(r"[\d.:]+", digits):
        text = digits
    unreadable = Refused(
        "bad_address",
        "“{address}” is not an address. One looks like 192.168.1.20:4747.",
        address=typed[:60],
    )
    if not re.fullmatch(r"([a-z0-9_.-]{1,253}|\[[0-9a-f:.]+\])(:[0-9]{1,5})?", text):
        raise unreadable
    try:
        parts = urlsplit(f"//{text}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
        if re.fullmatch(r"[0-9.]+", host):
            ip_address(host)  # the system would read "192.168.1" as some other address
    except ValueError as error:
        raise unreadable from error
    if port == 0:
        raise unreadable
    return Address(host, port or DEFAULT_PORT)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reachable_hosts(bound: str) -> list[str]:
    """Where others find a server that is bound to this IP address, the likeliest first."""
    return [it.address for it in own_hosts()] if ip_address(bound).is_unspecified else [bound]
