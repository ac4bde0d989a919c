"""A bank and its stations on real loopback sockets."""

import selectors
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress

from risa_desktop.laptop.opening import open_laptop
from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.network.client import connect
from risa_desktop.network.hosting import HostedBank
from risa_desktop.network.joining import join
from risa_desktop.network.pairing import IssueCode

PATIENCE_S = 30


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (outcome := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return outcome


class Hall(ExitStack):
    """Serves `bank`. The stations' threads are not started: `ask`, `sit` and `sync` deliver."""

    def __init__(self, bank, folder):
        super().__init__()
        self.bank, self.folder, self._hosted = bank, folder, None
        self.callback(self.stop)
        self.serve()

    def serve(self, port=0, bank=None):
        self.stop()
        self.bank = bank or self.bank
        self._hosted = HostedBank(self.bank, Address(LOOPBACK, port))
        self.address = self._hosted.address

    def stop(self):
        if self._hosted:
            self._hosted.close()
            self._hosted = None

    def code(self, role="table"):
        return self.bank.ask(IssueCode(role))

    def join(self, name, code=None, *, role="table", address=None, **options):
        address = str(address or self.address)
        return join(self.folder / name, address, code or self.code(role), name, **options)

    def open(self, name, surroundings=None):
        station = self.enter_context(open_laptop(self.folder / name, connect, surroundings))
        station.patience = 0
        station.sync()
        return station

    def station(self, name, **options):
        self.join(name, **options)
        return self.open(name)

    def wifi(self):
        return self.enter_context(closing(Wifi(self.address)))


class Wifi:
    """Relays to the bank. It can be cut for a while, or lose the next few replies."""

    _HANDSHAKE_END = 100  # bytes: the client's last flight is shorter, and any request is longer

    def __init__(self, target):
        self.replies_to_lose = self.connections = 0
        self.cut_until = 0.0  # by time.monotonic
        self.target, self._open = target, True
        self._listener = socket.create_server((LOOPBACK, 0))
        self.address = Address(*self._listener.getsockname())
        self._thread = threading.Thread(target=self._accept, daemon=True)
        self._thread.start()

    def close(self):
        self._open = False
        socket.create_connection(self.address).close()
        self._thread.join()
        self._listener.close()

    def _accept(self):
        while self._open:
            near, _ = self._listener.accept()
            self.connections += 1
            threading.Thread(target=self._relay, args=(near,), daemon=True).start()

    def _relay(self, near):
        with near, suppress(OSError), selectors.DefaultSelector() as ready:
            if not self._open:
                return
            with socket.create_connection(self.target) as far:
                for end in (near, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    ready.register(end, selectors.EVENT_READ)
                self._carry(ready, near, far)

    def _carry(self, ready, near, far):
        greeted, sent = False, 0
        while True:
            source = ready.select()[0][0].fileobj
            data = source.recv(65536)
            if not data or time.monotonic() < self.cut_until:
                return
            if source is near:
                sent += len(data) * greeted
            elif self.replies_to_lose and sent > self._HANDSHAKE_END:
                self.replies_to_lose -= 1
                return
            else:
                greeted = True
            (far if source is near else near).sendall(data)
