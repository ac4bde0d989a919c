import socket
import threading
from contextlib import ExitStack, suppress

import pytest

from risa_desktop.network.phones import gate
from risa_desktop.rules.blackjack.moves import Deal
from tests.loopback import eventually

REQUEST = b"GET /scene HTTP/1.1\r\nhost: table\r\n\r\n"


def connect(served, source="127.0.0.2"):
    """From a second loopback address, as another phone would be."""
    try:
        socket.create_server((source, 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    return socket.create_connection(served.server.address, 20, (source, 0))


def answer(connection, request=REQUEST):
    with suppress(ConnectionError):
        connection.sendall(request)
        return connection.recv(12)
    return b""


def test_one_address_cannot_take_every_connection(served):
    with ExitStack() as held:
        for _ in range(gate.CONNECTIONS_PER_ADDRESS):
            assert answer(held.enter_context(connect(served))) == b"HTTP/1.1 200"
        assert answer(held.enter_context(connect(served))) == b""
        assert served.phone().get("/").is_success
    with ExitStack() as held:
        eventually(lambda: answer(held.enter_context(connect(served))))


def test_a_request_that_is_too_large_or_never_ends_is_dropped(served, monkeypatch):
    head = b"POST /tap HTTP/1.1\r\nhost: table\r\ncontent-length: 999999\r\n\r\n"
    with connect(served) as connection:
        assert answer(connection, head + b" " * gate.MOST_REQUEST_BYTES) == b""
    monkeypatch.setattr(gate, "SILENT_SECONDS", 0.05)
    for beginning in (b"", b"GET /", head):
        with connect(served) as connection:
            assert answer(connection, beginning) == b""


def test_an_address_past_its_rate_waits_and_no_other_does():
    counts, burst = gate.Gate(), gate.REQUESTS_PER_SECOND * gate.BURST_SECONDS
    assert counts.delay("hasty", burst - 1) == 0
    assert counts.delay("hasty", 100 * gate.REQUESTS_PER_SECOND) > 90
    assert counts.delay("calm", 1) == 0


def test_only_the_page_is_served(served):
    phone = served.phone()
    assert "default-src 'self'" in phone.get("/").headers["content-security-policy"]
    for path in ("/phones.json", "/%2e%2e/house_rules.toml", "/fonts/"):
        assert phone.get(path).status_code == 404


def test_the_table_keeps_playing_through_a_flood(station, served):
    jana, flooder = (served.guest("blackjack", name, 900) for name in ("Jana", "Q"))
    seated = REQUEST.replace(b"host", f"risa-key: {flooder.headers['risa-key']}\r\nhost".encode())
    connect(served).close()
    over, sent = threading.Event(), []

    def flood(request):
        for _ in range(2000):
            if over.wait(0.001):
                return
            with suppress(OSError), connect(served) as connection:
                connection.settimeout(0.02)
                sent.append(request)
                answer(connection, request)

    requests = [REQUEST, seated, seated * 50, b"\0" * 20_000] * 2
    threads = [threading.Thread(target=flood, args=(request,)) for request in requests]
    for thread in threads:
        thread.start()
    try:
        eventually(lambda: len(sent) > 500)
        for _ in range(5):
            assert jana.tap("Stake {n}", 10).is_success
            if station.table.play("blackjack", Deal()).round.to_act:
                assert jana.tap("Stand").is_success
    finally:
        over.set()
        for thread in threads:
            thread.join()
    assert len(station.table.past_rounds("blackjack")) == 5
