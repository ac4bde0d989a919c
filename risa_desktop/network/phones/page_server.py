"""What the table's and the bank's servers for phones have in common."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop.floor.occasion import Occasion
from risa_desktop.network.address import Address
from risa_desktop.network.phones.gate import Gate
from risa_desktop.network.phones.page_files import page_routes
from risa_desktop.network.phones.rate_limit import RateLimit
from risa_desktop.network.phones.web import host_of, logo_reply
from risa_desktop.network.web_server import Hosted, WebServer
from risa_desktop.refusal import Refused

T = TypeVar("T")

FREE_GUESSES, GUESS_SECONDS = 5, 10

_WRONG_CODES = frozenset(
    {"badge_is_no_pass", "code_spent", "no_such_phone_code", "no_such_table_code", "ticket_spent"}
)


class PageServer(Hosted):
    """Serves one page with its files, its logo and its `routes`, from its making until `close`."""

    def __init__(
        self,
        page: str,
        routes: Sequence[Route],
        address: Address,
        *,
        silent_seconds: float | None = None,
        keep_alive: bool = True,
    ) -> None:
        # However many phones ask, a croupier or a cashier never queues behind more than one.
        self._lane = ThreadPoolExecutor(1, "risa-phones")
        self._guesses = RateLimit(GUESS_SECONDS, FREE_GUESSES)
        app = Starlette(routes=[*routes, Route("/logo.png", self._logo), *page_routes(page)])
        protocol = Gate(silent_seconds).protocol()
        super().__init__(WebServer(app, address, protocol=protocol, keep_alive=keep_alive))

    def close(self) -> None:
        super().close()
        self._lane.shutdown()

    def _occasion(self) -> Occasion:
        """It is read in the lane."""
        raise NotImplementedError

    async def _in_lane(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._lane.submit(work))

    async def _logo(self, request: Request) -> Response:
        return logo_reply(await self._in_lane(self._occasion))

    @contextmanager
    def _guessing(self, request: Request) -> Iterator[None]:
        """Around the check of a code. After a few wrong ones, an address has to wait.

        A guess is charged before it is looked at, so that many sent at once all count. A right
        code is given back, also when it is refused for another cause.
        """
        host = host_of(request)
        if wait := self._guesses.wait(host):
            raise Refused(
                "too_many_guesses",
                "Too many wrong codes. Try again in {seconds} s.",
                seconds=int(wait) + 1,
            )
        self._guesses.charge(host)
        try:
            yield
        except Refused as refused:
            if refused.code not in _WRONG_CODES:
                self._guesses.refund(host)
            raise
        self._guesses.refund(host)
