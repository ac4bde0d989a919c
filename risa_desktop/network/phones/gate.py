"""Limits on connections, sizes and rates, applied before any HTTP is parsed."""

import asyncio
from collections import Counter
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from risa_desktop.network.phones.rate_limit import RateLimit

MOST_CONNECTIONS = 400  # the event loop that is safe on Windows takes 512 sockets
CONNECTIONS_PER_ADDRESS = 24
MOST_REQUEST_BYTES = 8 * 1024
REQUESTS_PER_SECOND = 30
BURST_SECONDS = 4
SILENT_SECONDS = 30.0  # without a finished request


class Gate:
    """The counts of one server, which only its event loop touches."""

    def __init__(self, silent_seconds: float | None = None) -> None:
        self.silent_seconds = silent_seconds
        self._open: Counter[str] = Counter()
        self._rate = RateLimit(1 / REQUESTS_PER_SECOND, REQUESTS_PER_SECOND * BURST_SECONDS)

    def admit(self, host: str) -> bool:
        if self._open[host] >= CONNECTIONS_PER_ADDRESS or self._open.total() >= MOST_CONNECTIONS:
            return False
        self._open[host] += 1
        return True

    def release(self, host: str) -> None:
        self._open -= Counter([host])

    def delay(self, host: str, requests: int) -> float:
        """How long these must wait to keep their address within its rate."""
        wait = self._rate.wait(host, requests)
        self._rate.charge(host, requests, most_seconds=SILENT_SECONDS)
        return wait

    def protocol(self) -> type[asyncio.Protocol]:
        return type("Gated", (_GatedProtocol,), {"gate": self})


class _GatedProtocol(H11Protocol):
    """A hasty sender is made to wait: refusing it would only bring its next request sooner."""

    gate: Gate
    _host: str | None = None
    _bytes = 0
    _silence: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if self.client and self.gate.admit(self.client[0]):
            self._host = self.client[0]
            self._await_request()
        else:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._host and self._silence:
            self.gate.release(self._host)
            self._silence.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._bytes += len(data)
        if self._host is None or self._bytes > MOST_REQUEST_BYTES:
            self.transport.abort()
        elif delay := self.gate.delay(self._host, max(1, data.count(b" HTTP/"))):
            self.transport.pause_reading()
            self.loop.call_later(delay, self._go_on, data)
        else:
            super().data_received(data)

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._await_request()
        super().on_response_complete()

    def _go_on(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()
            super().data_received(data)

    def _await_request(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._bytes = 0
        seconds = self.gate.silent_seconds or SILENT_SECONDS
        self._silence = self.loop.call_later(seconds, self.transport.abort)
