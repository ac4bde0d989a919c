"""An ASGI application, served on a thread of this program."""

import asyncio
import errno
import socket
import ssl
import threading

import uvicorn
from starlette.types import ASGIApp

from risa_desktop.network.address import Address, reachable_hosts
from risa_desktop.refusal import Refused

MOST_CONNECTIONS = 500

_IDLE_SECONDS = 120
_WINDOWS_ADDRESS_IN_USE = 10048


class WebServer:
    """Listens from its making until `close`. Port 0 takes any free one: see `address`."""

    def __init__(
        self,
        app: ASGIApp,
        address: Address,
        tls: ssl.SSLContext | None = None,
        protocol: type[asyncio.Protocol] | None = None,
    ) -> None:
        config = uvicorn.Config(
            app,
            http=protocol or "h11",
            ws="none",
            loop="asyncio",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            limit_concurrency=MOST_CONNECTIONS,
        )
        config.load()
        config.ssl = tls
        listener = _listen(address)
        self.address = Address(*listener.getsockname()[:2])
        self._server = _Server(config)
        self._thread = threading.Thread(
            target=self._server.run, args=([listener],), name="web server", daemon=True
        )
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def addresses(self) -> list[Address]:
        """Where others find it, the likeliest first. None while this computer is on no network."""
        return [Address(host, self.address.port) for host in reachable_hosts(self.address.host)]

    def close(self) -> None:
        """Returns once the requests under way have been worked out."""
        self._server.should_exit = True
        self._thread.join()


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A polite end of TLS waits half a minute for idle or vanished peers.
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        self.config.timeout_graceful_shutdown = 2
        await super().shutdown(sockets)


def _listen(address: Address) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        listener = socket.create_server(address, family=family, dualstack_ipv6=address.host == "::")
    except (OSError, TypeError, ValueError, OverflowError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WINDOWS_ADDRESS_IN_USE):
            raise Refused(
                "port_in_use",
                "Port {port} is in use. Close the program that has it, or choose another port.",
                port=str(address.port),
            ) from error
        raise Refused(
            "cannot_listen",
            "This computer cannot listen at {address} ({detail}).",
            address=str(address),
            detail=str(getattr(error, "strerror", error)).partition(" (")[0],
        ) from error
    # Connections inherit it. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
