"""One HTTPS connection to the bank, which says nothing until it has seen the bank's key."""

import errno
import socket
import ssl
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http.client import HTTPException, HTTPSConnection

import msgspec

from risa_desktop import __version__
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.network import wire
from risa_desktop.network.address import Address
from risa_desktop.network.keys import fingerprint_in
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused

CONNECT_SECONDS = 2.5
_ON_MAC = sys.platform == "darwin"


class Silence(Exception):
    """No usable reply came."""


class Stranger(Silence):
    """Whoever has the address does not have the key."""


class Barred(Silence):
    """What a Mac reports to a program that its user has denied the local network."""


class Connection:
    """`http.client` knows no proxies or redirects, so nothing can lead it elsewhere."""

    def __init__(self, address: Address, fingerprint: str) -> None:
        """`fingerprint` may be only its beginning, as in a pairing code."""
        self.address = address
        self._http = HTTPSConnection(
            address.host, address.port, timeout=CONNECT_SECONDS, context=_context()
        )
        self._http.auto_open = False  # it would reconnect without this check
        try:
            self._http.connect()
            assert isinstance(self._http.sock, ssl.SSLSocket)
            self.fingerprint = fingerprint_in(self._http.sock.getpeercert(binary_form=True) or b"")
        except Exception as error:  # a stranger's certificate can be wrong in many ways
            self.close()
            no_route = isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH
            raise (Barred if no_route and _ON_MAC else Silence) from error
        if not self.fingerprint.startswith(fingerprint):
            self.close()
            raise Stranger

    @property
    def is_open(self) -> bool:
        return self._http.sock is not None

    def post(self, path: str, body: bytes, headers: Mapping[str, str], seconds: float) -> bytes:
        """The reply, or the bank's `Refused`. After `Silence` the connection is closed."""
        try:
            if self._http.sock:
                self._http.sock.settimeout(seconds)
            self._http.request("POST", path, body, {wire.VERSION_HEADER: __version__, **headers})
            response = self._http.getresponse()
            reply = response.read()
            if response.status == 200:
                return reply
            refusal = msgspec.json.decode(reply, type=Phrase)
        except (OSError, HTTPException, msgspec.DecodeError) as error:
            self.close()
            raise Silence from error
        raise (Refused if response.status == wire.REFUSED else Unreachable).of(refusal)

    def interrupt(self) -> None:
        """End another thread's `post`."""
        if tls := self._http.sock:
            with suppress(OSError):
                socket.socket.shutdown(tls, socket.SHUT_RDWR)  # its own would drop the encryption

    def close(self) -> None:
        self._http.close()


@cache
def _context() -> ssl.SSLContext:
    """The handshake proves that the peer holds its key. Names, dates and issuers play no part."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context
