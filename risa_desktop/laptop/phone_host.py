"""Serves the pages for phones, while the organiser or this table's croupier has them turned on."""

import logging
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from risa_desktop.floor.bank.hall_phones import PostNotice
from risa_desktop.floor.bank.settings import TableNotice
from risa_desktop.floor.changes import Topic
from risa_desktop.floor.messages import HallPhones
from risa_desktop.floor.preferences import SELF_SERVICE
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table_view import Who
from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.network.address import Address, reachable_hosts
from risa_desktop.network.phones import links
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES

if TYPE_CHECKING:
    from risa_desktop.network.phones.home.server import HomeServer
    from risa_desktop.network.phones.server import PhoneServer
    from risa_desktop.network.web_server import Trouble

_PORTS_TRIED = 10
_LOOK_SECONDS = 5  # nothing announces that this laptop's address has changed
_MOST_HOSTS = 16

_log = logging.getLogger(__name__)


class Invitation(NamedTuple):
    who: Who
    link: str


class PhoneHost:
    """Properties and `show_game` never wait. The other methods do, so they belong on the worker."""

    def __init__(self, station: Station) -> None:
        self.server: PhoneServer | None = None
        self.home: HomeServer | None = None
        self.problem: Phrase | None = None  # why a page is not served, though it should be
        self._station, self._game, self._own_host = station, "", ""
        self._lock = threading.RLock()
        self._resumed = self._closed = False
        self._stirred, self._starting = threading.Event(), threading.Lock()
        self._follower = threading.Thread(target=self._keep_following, name="phones", daemon=True)
        self._unsubscribe = station.subscribe(self._hear)

    @property
    def hall(self) -> HallPhones:
        return links.hall_of(self._station)

    @property
    def serving(self) -> Serving:
        return PHONES.read(self._station.preferences)

    @property
    def has_croupier(self) -> bool:
        return not SELF_SERVICE.read(self._station.preferences)

    @property
    def home_page(self) -> str:
        """Its address, or nothing if guests have none to go to."""
        return links.home_page(self._station, self._own_host)

    @property
    def table_link(self) -> str:
        """Where a guest goes to seat themselves here, if they may."""
        terms = self._station.table.identity.terms
        may = terms and self.server and self.serving.self_seating
        return links.table_link(self.home_page, terms.table_code) if terms and may else ""

    @property
    def trouble(self) -> "Trouble | None":
        """Once phones reach the home page, a table that has had none may just have had no guest."""
        troubles = [each.trouble for each in (self.home, self.server) if each]
        return "stopped" if "stopped" in troubles else next(iter(troubles), None)

    def show_game(self, game: str) -> None:
        """Guests who seat themselves do so at the game that the croupier has open, if any."""
        self._game = game if game in GAMES else ""
        self._stirred.set()

    def resume(self) -> None:
        self._resumed = True
        self._hear("terms")
        self.follow()

    def switch_on(self) -> None:
        with self._lock:
            self._serve_table()
            self.choose(on=True)

    def switch_off(self) -> None:
        """Every phone loses its seat, unless the organiser has phones on for the hall."""
        self.choose(on=False)

    def choose(self, **changes: object) -> None:
        with self._lock:
            self._remember(**changes)
            self._hear("terms")
            self._apply()

    def follow(self) -> None:
        """Serve what is turned on, and tell the bank what this table offers."""
        with self._lock:
            self._apply()
            notice = self._notice()
        if (home := self.home) and home.address.port != self.hall.port:
            self._station.sync()
        if self.hall.on and self._station.status.state != "offline" and not self._closed:
            with suppress(Refused):  # the next look tries again
                darts = self._station.link.call(PostNotice(notice), "", self._station.operator)
                if server := self.server:
                    server.table.darts = tuple(darts)

    def close(self) -> None:
        self._unsubscribe()
        with self._lock, self._starting:
            self._closed = True
        self._stirred.set()
        if self._follower.ident:
            self._follower.join()
        for server in (self.server, self.home):
            if server:
                server.close()
        self.server = self.home = None

    def _hear(self, topic: Topic) -> None:
        if topic in ("terms", "link") and self._resumed:
            self._stirred.set()
            with self._starting:
                wanted = self.hall.on or self.serving.on
                if wanted and not (self._follower.ident or self._closed):
                    self._follower.start()

    def _keep_following(self) -> None:
        while not self._closed:
            self._stirred.clear()
            try:
                self.follow()
                self.problem = None
            except Refused as refused:
                self.problem = refused.refusal
            except Exception:
                _log.exception("The pages for phones could not be served")
            self._stirred.wait(_LOOK_SECONDS)

    def _apply(self) -> None:
        if self._closed:
            return
        hall, serving, bank = self.hall, self.serving, self._station.bank
        if hall.on or serving.on:
            self._serve_table()
            self._own_host = next(iter(reachable_hosts(serving.host)), "")
        elif server := self.server:
            self.server = None
            server.keys.reset_all()
            server.close()
        if hall.on and bank and not self.home:
            from risa_desktop.network.phones.home.server import serve_home

            self.home = serve_home(bank, Address(serving.host, serving.home_port))
        elif not hall.on and (home := self.home):
            self.home = None
            home.close()
        if server := self.server:
            server.self_seating.game = self._game if serving.self_seating else ""
            server.table.open_game = self._game
            server.table.turn_seconds = serving.turn_seconds

    def _notice(self) -> TableNotice:
        if (server := self.server) is None:
            return TableNotice(self._game)
        hosts = tuple(address.host for address in server.addresses())[:_MOST_HOSTS]
        return TableNotice(self._game, hosts, server.address.port)

    def _remember(self, **changes: object) -> None:
        if (changed := structs.replace(self.serving, **changes)) != self.serving:
            PHONES.write(self._station.preferences, changed)

    def _serve_table(self) -> None:
        if not (self.server or self._closed):
            self.server = self._listen()
            # Phones that are out there look for the same port after a restart.
            self._remember(port=self.server.address.port)

    def _listen(self) -> "PhoneServer":
        from risa_desktop.network.phones.server import PhoneServer
        from risa_desktop.network.phones.web import on_free_port

        host, first = self.serving.host, self.serving.port
        ports = range(first, first + _PORTS_TRIED)
        return on_free_port(lambda port: PhoneServer(self._station, Address(host, port)), ports)
