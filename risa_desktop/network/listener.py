"""A listening socket that admits no more connections than its event loop can watch."""

import errno
import socket
from typing import Any

from risa_desktop.network.address import Address
from risa_desktop.network.own_hosts import note_visit
from risa_desktop.refusal import Refused

# On Windows `select` takes 512 sockets, the loop's own among them, and one more ends the loop.
MOST_CONNECTIONS = 500

_WINDOWS_ADDRESS_IN_USE = 10048


class Listener(socket.socket):
    """It counts sockets and not requests, so a TLS handshake that never ends counts too."""

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self.address = Address(*self.getsockname()[:2])
        self._admitted: list[socket.socket] = []
        # Connections inherit it. Without it a reply's body waits 40 ms behind its headers.
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    @property
    def listening(self) -> bool:
        try:
            return bool(self.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN))
        except OSError as error:
            return error.errno == errno.ENOPROTOOPT  # macOS does not tell

    def accept(self) -> tuple[socket.socket, Any]:
        connection, peer = super().accept()
        if len(self._admitted) >= MOST_CONNECTIONS:
            self._admitted = [each for each in self._admitted if each.fileno() != -1]
        if len(self._admitted) >= MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError  # which the loop takes as nobody having come
        self._admitted.append(connection)
        note_visit(peer[0], connection.getsockname()[0])
        return connection, peer


def listen(address: Address) -> Listener:
    try:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        return Listener(
            socket.create_server(address, family=family, dualstack_ipv6=address.host == "::")
        )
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
