"""The phones' HTTP service. A phone asks for its scene, and the answer waits until that changes."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop.floor.station import Station
from risa_desktop.network.address import Address
from risa_desktop.network.phones.desk import PhoneDesk
from risa_desktop.network.phones.gate import Gate
from risa_desktop.network.phones.page_files import page_routes
from risa_desktop.network.phones.passes import Passes
from risa_desktop.network.phones.scene import Scene, Tap
from risa_desktop.network.phones.scenes import no_seat, page_words
from risa_desktop.network.web_server import WebServer
from risa_desktop.refusal import Refusal, Refused
from risa_desktop.words import Language, speaking

T = TypeVar("T")

KEY_HEADER, LANGUAGE_HEADER = "risa-key", "risa-language"
POLL_SECONDS = 10
_GLANCE_SECONDS = 0.5  # nothing announces that the table was locked


class Claim(msgspec.Struct, frozen=True):
    code: str


class Reply(msgspec.Struct, omit_defaults=True):
    scene: Scene
    words: dict[str, str]
    tag: str  # of the scene: the next poll waits for another
    refusal: str = ""


class PhoneServer:
    """Listens from its making until `close`."""

    def __init__(self, station: Station, address: Address) -> None:
        self.passes = Passes(station.folder.path / "phones.json")
        self._desk = PhoneDesk(station, self.passes)
        # However many phones ask, the croupier never queues behind more than one of them.
        self._lane = ThreadPoolExecutor(1, "risa-phones")
        self._changed = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        routes = [
            *page_routes(),
            Route("/scene", self._poll),
            Route("/claim", self._claim, methods=["POST"]),
            Route("/tap", self._tap, methods=["POST"]),
        ]
        self._server = WebServer(Starlette(routes=routes), address, protocol=Gate().protocol())
        self.address = self._server.address
        self._unsubscribe = station.subscribe(lambda topic: self._wake())

    def addresses(self) -> list[Address]:
        return self._server.addresses()

    def reset(self, sitting: str) -> None:
        self.passes.reset(sitting)
        self._wake()

    def close(self) -> None:
        self._closing = True
        self._unsubscribe()
        self._wake()
        self._server.close()
        self._lane.shutdown()

    async def _poll(self, request: Request) -> Response:
        self._loop = loop = asyncio.get_running_loop()
        deadline, seen = loop.time() + POLL_SECONDS, request.query_params.get("seen")
        while True:
            changed, locked = self._changed, self._desk.locked
            reply = await self._reply(request)
            if reply.tag != seen:
                return _sent(reply)
            while not changed.is_set() and locked == self._desk.locked:
                if self._closing or loop.time() >= deadline:
                    return _sent(reply)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _GLANCE_SECONDS)
            if self._closing or loop.time() >= deadline or await request.is_disconnected():
                return _sent(reply)

    async def _claim(self, request: Request) -> Response:
        claim, key = await _read(request, Claim), _key(request)
        if claim is None or not key:
            return Response(status_code=400)
        try:
            await self._in_lane(partial(self.passes.claim, claim.code, key))
        except Refused as refused:
            # A phone that has a seat has only sent its code again.
            if not self.passes.sitting_of(key):
                return _sent(await self._reply(request, refused.refusal), 409)
        self._wake()
        return _sent(await self._reply(request))

    async def _tap(self, request: Request) -> Response:
        tap, key = await _read(request, Tap), _key(request)
        if tap is None:
            return Response(status_code=400)
        if not self.passes.sitting_of(key):
            return _sent(await self._reply(request), 403)
        try:
            await self._in_lane(partial(self._desk.tap, key, tap))
        except Refused as refused:
            return _sent(await self._reply(request, refused.refusal), 409)
        return _sent(await self._reply(request))

    async def _reply(self, request: Request, refusal: Refusal | None = None) -> Reply:
        key = _key(request)
        language: Language = "cs" if request.headers.get(LANGUAGE_HEADER) == "cs" else "en"

        def build(scene_of: Callable[[], Scene]) -> Reply:
            with speaking(language):
                scene = scene_of()
                tag = sha256(msgspec.json.encode(scene)).hexdigest()[:16]
                return Reply(scene, page_words(), tag, refusal.text() if refusal else "")

        if not self.passes.sitting_of(key):
            return build(no_seat)  # a stranger never gets as far as the table
        return await self._in_lane(partial(build, partial(self._desk.scene, key)))

    async def _in_lane(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._lane.submit(work))

    def _wake(self) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop has just closed
                self._loop.call_soon_threadsafe(self._ring)

    def _ring(self) -> None:
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()


def _key(request: Request) -> str:
    key = request.headers.get(KEY_HEADER, "")
    return key if re.fullmatch("[0-9a-f]{32}", key) else ""


async def _read(request: Request, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(await request.body(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, ClientDisconnect):
        return None


def _sent(reply: Reply, status: int = 200) -> Response:
    headers = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
    return Response(msgspec.json.encode(reply), status, headers, "application/json")
