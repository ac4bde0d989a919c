"""The parts of the self-test that run a server. Each listens on loopback alone."""

from contextlib import closing

from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.ui.selftest.bench import Bench, expect_sound_books, rehearse

_GAMES = ["roulette", "rings"]


def bank(bench: Bench) -> str:
    from risa_desktop.floor.opening import open_bank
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
    expect_sound_books(hall, len(_GAMES))
    return f"a table paired and played over TLS at {hosted.address}"
