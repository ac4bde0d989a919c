"""The parts of the self-test that run a server. Each listens on loopback alone."""

import re
from contextlib import closing
from http.client import HTTPConnection

from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.ui.shell.selftest.bench import Bench, expect, expect_verified, rehearse

_GAMES = ["roulette", "rings"]
_PATIENCE_SECONDS = 30
_MENTIONED_FILE = re.compile(rb"""["'(](?:\.?/)?([\w-]+\.(?:js|css|webp|svg|ttf))["')]""")


def bank(bench: Bench) -> str:
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.network.client import connect
    from risa_desktop.network.hosting import HostedBank
    from risa_desktop.network.joining import join
    from risa_desktop.network.pairing import IssueCode

    hall, table = bench.folder / "bank", bench.folder / "table"
    with (
        open_bank(hall, create=True) as opened,
        closing(HostedBank(opened, Address(LOOPBACK, 0))) as hosted,
    ):
        join(table, str(hosted.address), opened.ask(IssueCode("table")))
        rehearse(table, _GAMES, connect)
    expect_verified(hall, len(_GAMES))
    return f"a table paired and played over TLS at {hosted.address}"


def phones(bench: Bench) -> str:
    from risa_desktop.floor.station.opening import open_station
    from risa_desktop.network.phones.home.server import HomeServer
    from risa_desktop.network.phones.server import PhoneServer

    with open_station(bench.folder) as station:
        assert station.bank
        with (
            closing(PhoneServer(station, Address(LOOPBACK, 0))) as server,
            closing(HomeServer(station.bank, Address(LOOPBACK, 0))) as home,
        ):
            names = _files_of(server.address) | _files_of(home.address)
            _fetch(home.address, "home")
    return f"both pages and their {len(names)} files are served, a seat's at {server.address}"


def _files_of(address: Address) -> set[str]:
    names = [""]
    for name in names:  # it grows by what each file mentions
        body = _fetch(address, name)
        names += {found.decode() for found in _MENTIONED_FILE.findall(body)} - set(names)
    expect(len(names) > 1, "the page has no script")
    return set(names[1:])


def _fetch(address: Address, name: str) -> bytes:
    with closing(HTTPConnection(*address, timeout=_PATIENCE_SECONDS)) as connection:
        connection.request("GET", f"/{name}")
        reply = connection.getresponse()
        expect(reply.status == 200, f"/{name} answers {reply.status}")
        return reply.read()
