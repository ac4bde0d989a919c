"""What phones cost a table and the bank. The phones are a process of their own, at normal priority.

Each has its own loopback address, and asks as its page does: a seat holds a poll open and drops it
for a tap, and a home page connects anew every three seconds. Spells with phones and without them
take turns.
"""

import asyncio
import json
import multiprocessing
import secrets
import time
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.access import give_pass
from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.network.address import LOOPBACK, Address, parse_address
from risa_desktop.network.client import connect
from risa_desktop.network.joining import join
from risa_desktop.network.pairing import IssueCode
from risa_desktop.network.phones.server import PhoneServer
from risa_desktop.rules.roulette.game import SPOTS, Bet, Land, Lock
from tests.benchmarks.ratios import Ratio, milliseconds
from tests.evenings import bet, seat_of
from tests.phones import bank_with_phones, host_phones
from tests.programs import free_port

BETTORS, BETTING_SECONDS, SPINS = 20, 2, 8
HOME_PHONES, POLL_SECONDS = 300, 3
SPELLS, SPELL_SECONDS = 3, 6


def measure():
    with TemporaryDirectory() as scratch, open_bank(Path(scratch, "bank"), create=True) as bank:
        folder, port = Path(scratch), free_port()
        guests = [bank.ask(GetGuest(bank.ask(Register(f"Guest {n}")))) for n in range(HOME_PHONES)]
        keys = [secrets.token_hex(16) for _ in guests]
        with bank.transaction(writing=True) as transaction:
            for guest, key in zip(guests, keys, strict=True):
                give_pass(transaction, guest.id, passes.digest_of(key))
        with bank_with_phones(folder / "bank", port) as (_, home), _phones() as phones:
            join(folder / "table", f"{LOOPBACK}:{port}", bank.ask(IssueCode()))
            with open_station(folder / "table", connect) as station:
                station.sync()
                station.start()
                badges = [guest.badge for guest in guests[:BETTORS]]
                yield from _betting(station, badges, phones)
                address = parse_address(home.removeprefix("http://"))
                with closing(host_phones(station, "dice")):
                    yield from _sitting_down(station, badges, phones, address, keys)


def _betting(station, badges, phones):
    """The croupier keeps moving the first guest's bet. With no phones, they enter all bets."""
    table, rng = station.table, Random(1)
    table.set_mode("roulette", "real")
    first, *others = seats = [station.sit("roulette", badge=badge) for badge in badges]
    keys = [table.seat_keys[sitting] for sitting in seats]
    alone, beside, taps, bare = [], [], [], []

    def keep_moving(samples, to_enter):
        began = time.monotonic()
        while (gone := (time.monotonic() - began) / BETTING_SECONDS) < 1:
            while len(to_enter) > (1 - gone) * len(others):
                bet(station, to_enter.pop(), 1, "red")
            time.sleep(rng.uniform(0.02, 0.06))
            move = Bet(seat_of(station, "roulette", first).player, 1, rng.choice(list(SPOTS)))
            samples.append(milliseconds(partial(table.play, "roulette", move)))

    def spin():
        for move in (Lock(), Land(1)):
            table.play("roulette", move)
        table.pay("roulette")

    for _ in range(SPINS):
        keep_moving(alone, list(others))
        spin()
        with closing(PhoneServer(station, Address(LOOPBACK, 0))) as server:
            phones.send((_bet_together, server.address, keys))
            phones.recv()  # all are connected, and the first has bet
            keep_moving(beside, [])
            tapped, asked = phones.recv()
            assert len(table.view("roulette").round.books) == BETTORS
            taps, bare = taps + tapped, bare + asked
            spin()
    for sitting in seats:
        table.leave(sitting)
    what = f"while {BETTORS} phones bet within {BETTING_SECONDS} s"
    yield Ratio(
        f"a croupier's move {what}, beside one with none", median(beside), median(alone), 1.5
    )
    yield Ratio("the same, 99th percentile", _worst(beside), _worst(alone), None)
    yield Ratio(f"a tap {what}, beside a bare request", median(taps), median(bare), 10)


def _sitting_down(station, badges, phones, home, keys):
    alone, beside, rng, waiting = [], [], Random(1), cycle(badges)

    def keep_sitting(samples):
        deadline = time.monotonic() + SPELL_SECONDS
        while time.monotonic() < deadline:
            time.sleep(rng.uniform(0.05, 0.15))
            badge = next(waiting)
            samples.append(milliseconds(partial(station.sit, "dice", badge=badge)))
            time.sleep(0.03)
            station.table.leave(station.table.find_seat(badge=badge).id)
            station.sync()

    for _ in range(SPELLS):
        keep_sitting(alone)
        phones.send((_stay_home, home, keys))
        phones.recv()  # each has its page
        keep_sitting(beside)
        answered = phones.recv()
        assert answered > 0.8 * HOME_PHONES * SPELL_SECONDS / POLL_SECONDS, "the phones were idle"
    what = f"sitting down with {HOME_PHONES} phones on their home page, beside it with none"
    yield Ratio(what, median(beside), median(alone), 1.5)
    yield Ratio("the same, 99th percentile", _worst(beside), _worst(alone), None)


def _worst(samples):
    return quantiles(samples, n=100)[-1]


# The phones' own process.


@contextmanager
def _phones():
    spawning = multiprocessing.get_context("spawn")
    near, far = spawning.Pipe()
    process = spawning.Process(target=_obey, args=(far,))
    process.start()
    far.close()
    try:
        yield near
    finally:
        process.kill()
        process.join()


def _obey(pipe):
    while True:
        deed, address, keys = pipe.recv()
        phones = [_Phone(address, number, key) for number, key in enumerate(keys)]
        pipe.send(asyncio.run(deed(phones, lambda: pipe.send(None))))


class _Phone:
    def __init__(self, address, number, key):
        self._address, self._key = address, key
        self._own = f"127.1.{number // 250}.{1 + number % 250}"
        self.reply = {"tag": ""}

    async def connect(self):
        return await asyncio.open_connection(*self._address, local_addr=(self._own, 0))

    async def ask(self, line, path, body=None):
        reader, writer = line
        content = json.dumps(body).encode() if body else b""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nhost: risa\r\nrisa-key: {self._key}"
        writer.write(f"{head}\r\ncontent-length: {len(content)}\r\n\r\n".encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        assert head[9:12] in (b"200", b"204"), head
        length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
        return await reader.readexactly(int(length or 0))

    async def poll(self, path, *, once=False):
        line = await self.connect()
        try:
            while True:
                if reply := await self.ask(line, f"{path}?seen={self.reply['tag']}"):
                    self.reply = json.loads(reply)
                if once:
                    return
        finally:
            line[1].close()


async def _bet_together(phones, begun):
    taps, bare, rng = [], [], Random(secrets.token_hex())

    async def timed(samples, asking):
        began = time.perf_counter()
        reply = await asking
        samples.append(1000 * (time.perf_counter() - began))
        return reply

    async def place(phone, wait):
        polling, line = asyncio.create_task(phone.poll("/scene")), await phone.connect()
        await asyncio.sleep(wait)
        polling.cancel()
        scene = phone.reply["scene"]
        move = next(each["move"] for each in scene["choices"] if each.get("spot") == "")
        tap = {"ticket": scene["ticket"], "move": move, "amount": 1, "spot": rng.choice([*SPOTS])}
        phone.reply = json.loads(await timed(taps, phone.ask(line, "/tap", tap)))
        line[1].close()
        return asyncio.create_task(phone.poll("/scene"))

    async def keep_asking(phone):
        line = await phone.connect()
        while True:
            await asyncio.sleep(rng.uniform(0.05, 0.15))
            await timed(bare, phone.ask(line, "/risa.svg"))

    for phone in phones:
        await phone.poll("/scene", once=True)
    polls = [await place(phones[0], 0), asyncio.create_task(keep_asking(phones[0]))]
    begun()
    polls += await asyncio.gather(*(place(p, rng.uniform(0, BETTING_SECONDS)) for p in phones[1:]))
    await asyncio.sleep(0.3)
    assert not any(poll.done() for poll in polls)
    return taps, bare


async def _stay_home(phones, begun):
    rng, answered = Random(1), []
    began = time.monotonic() + POLL_SECONDS

    async def keep_up(phone):
        await asyncio.sleep(rng.uniform(0, POLL_SECONDS))
        while time.monotonic() < began + SPELL_SECONDS + 0.3:
            await phone.poll("/home", once=True)
            assert "wallet" in phone.reply
            answered.append(time.monotonic())
            await asyncio.sleep(POLL_SECONDS * rng.uniform(0.8, 1.2))

    asyncio.get_running_loop().call_later(POLL_SECONDS, begun)
    await asyncio.gather(*map(keep_up, phones))
    return sum(began <= moment <= began + SPELL_SECONDS for moment in answered)
