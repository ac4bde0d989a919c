"""A joined station's link to its bank. TLS is loaded by the first call, not at start-up."""

import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import quote

import msgspec
from msgspec import structs

from risa_desktop.floor.bank.link import BankLink, Request, Unreachable, decode_result, unreachable
from risa_desktop.floor.table.state import Pairing
from risa_desktop.floor.table.table import Table
from risa_desktop.network import wire
from risa_desktop.network.address import (
    EVERY_NETWORK,
    LOOPBACK,
    Address,
    is_loopback,
    parse_address,
)
from risa_desktop.refusal import Refused

if TYPE_CHECKING:
    from risa_desktop.network.connection import Connection

T = TypeVar("T")

REPLY_SECONDS = {"table": 5.0, "desk": 60.0}  # by the role that a request needs
SEARCH_SECONDS = 2.5
SEARCH_PAUSE_SECONDS = 5.0

_BYTES_A_SECOND = 20_000  # a long report is given more time, to travel and to be checked


def connect(table: Table) -> BankLink:
    return NetworkLink(table)


class NetworkLink:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._lock = threading.Lock()
        self._idle: list[Connection] = []
        self._busy: set[Connection] = set()
        self._next_search = 0.0
        self._closed = False

    def call(self, request: Request[T], call_id: str, operator: str) -> T:
        pairing, body = _pairing_of(self._table), msgspec.json.encode(request)
        if len(body) > wire.MOST_BYTES[pairing.role]:
            raise wire.too_large(wire.MOST_BYTES[pairing.role])
        headers = {
            wire.CREDENTIAL_HEADER: pairing.credential,
            wire.CALL_HEADER: call_id,
            wire.OPERATOR_HEADER: quote(operator),
        }
        if proof := self._table.identity.proof:
            headers[wire.RANK_HEADER] = quote(msgspec.json.encode(proof), safe='[]{}",:')
        # Reading and reporting can be repeated, and an order can if it has an id.
        attempts = 1 if request.once and not call_id else 2
        seconds = (
            REPLY_SECONDS["table" if request.brief else request.role] + len(body) / _BYTES_A_SECOND
        )
        path = wire.ASK_PATH + type(request).__name__
        try:
            return decode_result(
                request, self._post(pairing, path, body, headers, seconds, attempts)
            )
        except Refused as refused:
            if isinstance(refused, Unreachable) or refused.code == "stale_bank":
                self._start_search()
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._drop_idle()

    def _post(
        self,
        pairing: Pairing,
        path: str,
        body: bytes,
        headers: dict[str, str],
        seconds: float,
        attempts: int,
    ) -> bytes:
        from risa_desktop.network.connection import Silence

        for _ in range(attempts):
            connection = self._take(pairing)
            with self._lock:
                self._busy.add(connection)
            try:
                return connection.post(path, body, headers, seconds)
            except Silence:
                self._drop_idle()  # they went the same way
            finally:
                self._give_back(connection)
        raise unreachable()

    def _take(self, pairing: Pairing) -> "Connection":
        with self._lock:
            while self._idle:
                connection = self._idle.pop()
                if str(connection.address) == pairing.address:
                    return connection
                connection.close()
        try:
            return _open(parse_address(pairing.address), pairing)
        except Unreachable:
            with self._lock:  # nobody need wait out a long request to a bank that is gone
                for waiting in self._busy:
                    waiting.interrupt()
            raise

    def _give_back(self, connection: "Connection") -> None:
        with self._lock:
            self._busy.discard(connection)
            if connection.is_open:
                self._idle.append(connection)
        if self._closed:
            self._drop_idle()

    def _drop_idle(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _start_search(self) -> None:
        with self._lock:
            if self._closed or time.monotonic() < self._next_search:
                return
            self._next_search = float("inf")
        threading.Thread(target=self._search, name="bank search", daemon=True).start()

    def _search(self) -> None:
        from risa_desktop.network.discovery import search

        pairing, generation = _pairing_of(self._table), self._table.identity.generation
        network = LOOPBACK if is_loopback(parse_address(pairing.address).host) else EVERY_NETWORK
        try:
            for address in search(network, pairing.fingerprint, SEARCH_SECONDS, generation):
                with suppress(Refused):
                    _open(address, pairing).close()
                    with self._lock:  # the table's database is open until the link is closed
                        if not self._closed and _pairing_of(self._table) == pairing:
                            _remember(self._table, address)
                    break
        finally:
            self._next_search = time.monotonic() + SEARCH_PAUSE_SECONDS


def move_to(table: Table, typed: str) -> None:
    """Use a newly typed address from now on, if this station's bank is really there."""
    address = parse_address(typed)
    try:
        _open(address, _pairing_of(table)).close()
    except Unreachable as silence:
        if silence.code in ("other_bank", "no_local_network"):
            raise
        raise nobody_at(address) from silence
    _remember(table, address)


def nobody_at(address: Address) -> Refused:
    return Refused(
        "nobody_there",
        "No bank answers at {address}. Check the address, the Wi-Fi and the bank's firewall.",
        address=str(address),
    )


def no_local_network(address: Address) -> Refused:
    return Refused(
        "no_local_network",
        "This Mac has no route to {address}. Allow the program in System Settings, under Privacy "
        "& Security, Local Network. If it is allowed, check the Wi-Fi and the bank's laptop.",
        address=str(address),
    )


def _open(address: Address, pairing: Pairing) -> "Connection":
    from risa_desktop.network.connection import Barred, Connection, Silence, Stranger

    try:
        return Connection(address, pairing.fingerprint)
    except Stranger as stranger:
        other = Refused(
            "other_bank",
            "The bank at {address} holds another evening than this laptop.",
            address=str(address),
        )
        raise Unreachable.of(other.refusal) from stranger
    except Barred as barred:
        raise Unreachable.of(no_local_network(address).refusal) from barred
    except Silence as silence:
        raise unreachable() from silence


def _pairing_of(table: Table) -> Pairing:
    assert table.identity.pairing
    return table.identity.pairing


def _remember(table: Table, address: Address) -> None:
    table.change_identity(pairing=structs.replace(_pairing_of(table), address=str(address)))
