"""This laptop's own addresses, and at which of them the hall finds it.

A borrowed laptop often has several: a virtual machine's, a hotspot's, a VPN's. What is learnt here
holds for all the program's servers, since they share the networks and the firewall.
"""

import re
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

_VPN = re.compile(r"(?i)^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|tailscale|zerotier|nordlynx")
_VIRTUAL = re.compile(r"(?i)^(vbox|vmnet|virbr|docker|br-|bridge)|virtual|vmware|vethernet|\*")
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for documentation, so only a default route leads there
_MOST_VISITORS = 2000

_visitors: dict[str, str] = {}  # each other computer, and the address at which it last connected
_chosen = ""


class OwnHost(NamedTuple):
    address: str
    network: str  # the system's name for it


def note_visit(visitor: str, host: str) -> None:
    visitor, host = (it.removeprefix("::ffff:") for it in (visitor, host))
    if visitor != host and (visitor in _visitors or len(_visitors) < _MOST_VISITORS):
        _visitors[visitor] = host


def was_reached() -> bool:
    """By another computer, which a firewall would have prevented."""
    return bool(_visitors)


def prefer(host: str) -> None:
    """A person's choice, which comes first while this laptop has that address. Empty for none."""
    global _chosen
    _chosen = host


def own_hosts() -> list[OwnHost]:
    """The likeliest first. It can take a moment."""
    import psutil

    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = {
        entry.address: (name, bool(entry.ptp or entry.netmask == "255.255.255.255"))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working
        and entry.family == socket.AF_INET
        and not entry.address.startswith("127.")
    }
    visited, default = list(_visitors.values()), _default_network(found) if len(found) > 1 else ""

    def unlikeliness(host: str) -> tuple[object, ...]:
        name, is_tunnel = found[host]
        return (
            host != _chosen,
            -visited.count(host),
            host.startswith("169.254."),  # no router has answered
            is_tunnel or bool(_VPN.search(name)),  # a VPN takes the default route too
            name != default,
            bool(_VIRTUAL.search(name)),
            host.endswith(".1"),  # the laptop made that network itself
            host.startswith("172."),  # mostly virtual machines
            ip_address(host),
        )

    return [OwnHost(host, found[host][0]) for host in sorted(found, key=unlikeliness)]


def _default_network(found: Mapping[str, tuple[str, bool]]) -> str:
    """The name of the one that the default route takes, if any."""
    with suppress(OSError):
        if sys.platform == "linux":
            routes = map(str.split, Path("/proc/self/net/route").read_text().splitlines()[1:])
            defaults = [(int(it[6]), it[0]) for it in routes if it[1] == it[7] == "00000000"]
            return min(defaults, default=(0, ""))[1]  # by their metrics
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)  # sends nothing: the system only picks a route
            return found.get(probe.getsockname()[0], ("",))[0]
    return ""
