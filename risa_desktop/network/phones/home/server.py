"""The bank's HTTP service for phones. Pages poll it, and it keeps no connection open."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.hall_phones import hall_phones, note_home_port
from risa_desktop.floor.occasion import Occasion
from risa_desktop.network.address import Address
from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.network.phones.home.visits import Visitor, Visits
from risa_desktop.network.phones.page_server import PageServer
from risa_desktop.network.phones.scenes import rule_pages
from risa_desktop.network.phones.web import (
    host_of,
    key_of,
    language_of,
    on_free_port,
    read,
    sent,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.words import speaking

_SILENT_SECONDS = 10
_PORTS_TRIED = 10

Code = Annotated[str, Meta(max_length=64)]


class Join(Struct, frozen=True):
    code: Code


class Sit(Struct, frozen=True):
    table: Code


class HomeServer(PageServer):
    """Listens from its making until `close`."""

    def __init__(self, bank: Bank, address: Address) -> None:
        self.visits = Visits(bank)
        routes = [
            Route("/home", self._home),
            Route("/join", self._join, methods=["POST"]),
            Route("/sit", self._sit, methods=["POST"]),
            Route("/rules", self._rules),
        ]
        super().__init__(
            "home.html", routes, address, silent_seconds=_SILENT_SECONDS, keep_alive=False
        )

    async def _home(self, request: Request) -> Response:
        home = await self._in_lane(partial(self.visits.home, _visitor(request)))
        return (
            Response(status_code=204)
            if home.tag == request.query_params.get("seen")
            else sent(home)
        )

    async def _join(self, request: Request) -> Response:
        join, visitor = await read(request, Join), _visitor(request)
        if join is None or not visitor.key:
            return Response(status_code=400)
        try:
            with self._guessing(request):
                await self._in_lane(partial(self.visits.join, join.code, visitor.key))
        except Refused as refused:
            home = await self._in_lane(partial(self.visits.home, visitor._replace(key="")))
            home.refusal = _text(refused, visitor)
            return sent(home, 409)
        return sent(await self._in_lane(partial(self.visits.home, visitor)))

    async def _sit(self, request: Request) -> Response:
        sit, visitor = await read(request, Sit), _visitor(request)
        if sit is None or not visitor.key:
            return Response(status_code=400)
        try:
            with self._guessing(request):
                return sent(await self._in_lane(partial(self.visits.ticket, visitor, sit.table)))
        except Refused as refused:
            return sent({"refusal": _text(refused, visitor)}, 409)

    async def _rules(self, request: Request) -> Response:
        if (game := request.query_params.get("game", "")) not in GAMES:
            return sent(None, 404)

        def work() -> object:
            with speaking(language_of(request)):
                return rule_pages(game, self.visits.hall().rules.games[game])

        return sent(await self._in_lane(work))

    def _occasion(self) -> Occasion:
        return self.visits.hall().occasion


def serve_home(bank: Bank, address: Address, *, as_before: bool = True) -> HomeServer:
    """Phones keep their pass by the page's address, so the port that it last had comes first."""
    host, first = address
    ports = list(range(first, 0, -1)[:_PORTS_TRIED]) if first else [0]
    with bank.transaction() as transaction:
        if as_before and (before := hall_phones(transaction).port):
            ports.insert(0, before)
    server = on_free_port(lambda port: HomeServer(bank, Address(host, port)), ports)
    try:
        with bank.transaction(writing=True) as transaction:
            note_home_port(transaction, server.address.port)
    except BaseException:
        server.close()
        raise
    return server


def _visitor(request: Request) -> Visitor:
    return Visitor(key_of(request), language_of(request), host_of(request))


def _text(refused: Refused, visitor: Visitor) -> str:
    with speaking(visitor.language):
        return for_guest(refused.refusal)
