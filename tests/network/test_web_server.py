import socket
import time
from contextlib import ExitStack, closing

import httpx
import pytest
from starlette.responses import PlainTextResponse

from risa_desktop.network import listener
from risa_desktop.network.address import Address
from risa_desktop.network.own_hosts import was_reached
from risa_desktop.network.web_server import WebServer


@pytest.fixture
def server():
    with closing(WebServer(PlainTextResponse("here"), Address("127.0.0.1", 0))) as serving:
        yield serving


def answers(server):
    try:
        return httpx.get(f"http://{server.address}", trust_env=False).text == "here"
    except httpx.TransportError:
        return False


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_failed_accept_does_not_end_the_listening(server, monkeypatch):
    accept = listener.Listener.accept

    def fail_once(listening):
        monkeypatch.undo()
        accept(listening)[0].close()
        raise OSError(64, "The specified network name is no longer available")

    monkeypatch.setattr(listener.Listener, "accept", fail_once)
    assert not answers(server)
    assert answers(server)
    assert server.running


def test_a_server_that_loses_its_socket_says_so_and_listens_again(server):
    assert answers(server)
    server._listener.close()
    assert not server.running
    soon(lambda: server.running)
    assert answers(server)


def test_silent_sockets_count_towards_the_limit_until_they_close(server, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 3)
    with ExitStack() as silent:
        for _ in range(3):
            silent.enter_context(socket.create_connection(server.address))
        assert not answers(server)
    soon(lambda: answers(server))


def test_only_another_address_counts_as_having_reached_it(server):
    assert answers(server)
    assert not was_reached()
    try:
        other = socket.create_connection(server.address, source_address=("127.0.0.2", 0))
    except OSError:
        pytest.skip("this system has one loopback address")
    with other:
        soon(was_reached)
