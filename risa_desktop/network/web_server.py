"""An ASGI application, served on a thread of this program."""

import asyncio
import logging
import socket
import ssl
import threading
import time
from contextlib import suppress
from typing import Literal

import uvicorn
from starlette.types import ASGIApp

from risa_desktop.network.address import Address, reachable_hosts
from risa_desktop.network.listener import Listener, listen
from risa_desktop.network.own_hosts import was_reached
from risa_desktop.refusal import Refused

_IDLE_SECONDS = 120
_RETRY_SECONDS = 0.5
_STOPPED_SECONDS = 3
_UNREACHED_SECONDS = 120  # time enough to walk to the first table and type its code

Trouble = Literal["stopped", "unreached"]

_log = logging.getLogger(__name__)


class WebServer:
    """Listens from its making until `close`. Port 0 takes any free one: see `address`.

    If the system takes its socket away, it listens again at the same address as soon as it can.
    """

    def __init__(
        self,
        app: ASGIApp,
        address: Address,
        tls: ssl.SSLContext | None = None,
        protocol: type[asyncio.Protocol] | None = None,
        *,
        keep_alive: bool = True,
    ) -> None:
        config = uvicorn.Config(
            app,
            http=protocol or "h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            headers=None if keep_alive else [("connection", "close")],
        )
        config.load()
        config.ssl = tls
        self._config, self._listener = config, listen(address)
        self.address = self._listener.address
        self._began, self._lost = time.monotonic(), 0.0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_serving, name="web server", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and self._listener.listening

    @property
    def trouble(self) -> Trouble | None:
        """A firewall is invisible from inside, so all that shows is that nobody comes."""
        now = time.monotonic()
        if self._lost and not self.running:
            return "stopped" if now - self._lost > _STOPPED_SECONDS else None
        return None if was_reached() or now - self._began < _UNREACHED_SECONDS else "unreached"

    def addresses(self) -> list[Address]:
        """Where others find it, the likeliest first. None while this computer is on no network."""
        return [Address(host, self.address.port) for host in reachable_hosts(self.address.host)]

    def close(self) -> None:
        """Returns once the requests under way have been worked out."""
        self._closing.set()
        self._thread.join()

    def _keep_serving(self) -> None:
        while True:
            if self._listener.listening:
                self._lost = 0.0
                self._serve()
            self._lost = self._lost or time.monotonic()
            self._listener.close()
            if self._closing.wait(_RETRY_SECONDS):
                return
            with suppress(Refused):
                self._listener = listen(self.address)

    def _serve(self) -> None:
        server = _Server(self._config, self._listener, self._closing)
        try:
            # Windows' default loop closes its listening socket after one failed accept.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(server.serve([self._listener]))
        except Exception:
            _log.exception("The server at %s failed", self.address)


class Hosted:
    """A service with a `WebServer` of its own."""

    def __init__(self, server: WebServer) -> None:
        self._server, self.address = server, server.address

    @property
    def running(self) -> bool:
        return self._server.running

    @property
    def trouble(self) -> Trouble | None:
        return self._server.trouble

    def addresses(self) -> list[Address]:
        return self._server.addresses()

    def close(self) -> None:
        self._server.close()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listener: Listener, closing: threading.Event):
        super().__init__(config)
        self._listener, self._closing = listener, closing

    async def on_tick(self, counter: int) -> bool:
        ended = self._closing.is_set() or not self._listener.listening
        return ended or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A polite end of TLS waits half a minute for idle or vanished peers.
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        self.config.timeout_graceful_shutdown = 2
        await super().shutdown(sockets)
