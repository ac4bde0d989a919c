"""Finding a bank by mDNS. What is found is only a hint: the bank's key is the proof."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from queue import Empty, SimpleQueue

from zeroconf import Error, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from risa_desktop.floor.rank import Rank
from risa_desktop.network.address import LOOPBACK, Address, is_loopback, reachable_hosts

SERVICE = "_risa-bank._tcp.local."

_WATCH_SECONDS = 3.0
_RESOLVE_MILLISECONDS = 1000

_log = logging.getLogger(__name__)


class Announcer:
    """Announces a bank on the networks where it listens, and follows them as they change."""

    def __init__(
        self, bound: Address, fingerprint: str, generation: int, bank_id: str = ""
    ) -> None:
        self._bound = bound
        self._facts = {"key": fingerprint, "generation": str(generation), "bank": bank_id}
        self._stop = threading.Event()
        threading.Thread(target=self._run, name="announcer", daemon=True).start()

    def close(self) -> None:
        """Does not wait for the goodbye: every search starts afresh, and would not miss it."""
        self._stop.set()

    def _run(self) -> None:
        while not self._stop.is_set():
            hosts = _own_hosts(self._bound.host)
            try:
                if hosts:
                    with closing(_zeroconf(hosts)) as zeroconf:
                        # The name is random, so there is no need to probe for a twin first.
                        zeroconf.register_service(self._info(hosts), cooperating_responders=True)
                        self._wait_for_change(hosts)
                    continue
            except (OSError, Error) as error:
                _log.warning("The bank cannot be announced, so type its address: %r", error)
            self._wait_for_change(hosts)

    def _wait_for_change(self, hosts: list[str]) -> None:
        while not self._stop.wait(_WATCH_SECONDS) and _own_hosts(self._bound.host) == hosts:
            pass

    def _info(self, hosts: list[str]) -> ServiceInfo:
        name = f"risa-{secrets.token_hex(6)}"
        return ServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            port=self._bound.port,
            properties=self._facts,
            server=f"{name}.local.",
            parsed_addresses=hosts,
        )


def search(
    network: str, prefix: str, seconds: float, generation: int = 0, other_than: Rank | None = None
) -> Iterator[Address]:
    """Addresses, as they turn up, that announce a fingerprint with this beginning.

    `network` is this laptop's address on the one to search, or `EVERY_NETWORK`. Banks that were
    replaced before `generation` are left out, and so are those of the rank `other_than`.
    """
    names: SimpleQueue[str] = SimpleQueue()

    def note(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is not ServiceStateChange.Removed:
            names.put(name)

    if not (hosts := _own_hosts(network)):
        return
    seen: set[Address] = set()
    try:
        # Asking for direct replies opens no well-known port, so a firewall has nothing to ask.
        with (
            closing(_zeroconf(hosts, unicast=True)) as zeroconf,
            ServiceBrowser(zeroconf, SERVICE, [note]),
        ):
            deadline = time.monotonic() + seconds
            while (left := deadline - time.monotonic()) > 0:
                name = names.get(timeout=left)
                info = zeroconf.get_service_info(SERVICE, name, _RESOLVE_MILLISECONDS)
                wanted = info and _rank_of(info) != other_than
                for address in _addresses(info, prefix, generation) if info and wanted else ():
                    if address not in seen and is_loopback(address.host) == is_loopback(network):
                        seen.add(address)
                        yield address
    except Empty:
        pass
    except (OSError, Error) as error:
        _log.info("The search for the bank failed: %r", error)


def _addresses(info: ServiceInfo, prefix: str, generation: int) -> list[Address]:
    key, theirs = (info.properties.get(fact) or b"" for fact in (b"key", b"generation"))
    if key.startswith(prefix.encode()) and theirs.isdigit() and int(theirs) >= generation:
        return [Address(host, info.port or 0) for host in info.parsed_addresses(IPVersion.V4Only)]
    return []


def _rank_of(info: ServiceInfo) -> Rank:
    generation, bank = (info.properties.get(fact) or b"" for fact in (b"generation", b"bank"))
    return Rank(int(generation) if generation.isdigit() else 0, bank.decode(errors="replace"))


def _own_hosts(bound: str) -> list[str]:
    return [host for host in reachable_hosts(bound) if ":" not in host]


def _zeroconf(hosts: list[str], *, unicast: bool = False) -> Zeroconf:
    interfaces = [LOOPBACK] if is_loopback(hosts[0]) else hosts
    return Zeroconf(interfaces, unicast, ip_version=IPVersion.V4Only)
